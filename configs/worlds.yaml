# An activity book for ages 4 to 8, in which every page is a place. It is ready for KDP, with its cover.
# Each world brings its own heroes, titles and tasks. "mazebook check THIS-FILE" proofs the files.

version: 2
title: Amazing Places
subtitle: 24 maze adventures in 12 worlds
author: Your Name Here
seed: wander               # make it your own, or others can print your mazes
print: kdp
paper: 8.5x11in
bleed: true                # the pictures run to the edge of the page
ink: color                 # black costs less to print, and gives pages to colour in
theme: kids
front_matter: [title, copyright, belongs-to, how-to-play]
back_matter: [certificate]
stars: book
cover:
  badge: Ages 4–8
  blurb: Drive a fire engine through the town, dive down to a wreck and fly to the Moon. There are things to fetch and things to find on the way.

pages:
  - world: [town, farm, burrow, reef]
    count: 4
    age: 4
  - world: [garden, snow, space, dinosaurs]
    count: 4
    age: 5
    spot: 3                # three sorts of thing to find and count
  - world: [pirates, jungle, railway, haunted]
    count: 4
    age: 6
    difficulty: medium..hard
    spot: [4, 0]
  - world: [burrow, space]
    count: 2
    age: 7
    kind: collect          # fetch every item, and keep away from the hazards
    hazards: 2
  - world: snow
    age: 7
    kind: which
  - world: town
    age: 7
    kind: one-way
  - world: [farm, railway, garden]
    count: 3
    age: 8
    weave: 50%             # bridges
  - world: haunted
    age: 8
    kind: keys
  - world: [reef, jungle, dinosaurs, pirates]
    count: 4
    age: 8
    difficulty: hard..expert
    spot: [5, 0]
