# A gallery to browse, play and print. Build it, then open output/gallery/site/index.html.
version: 2
title: The Maze Gallery
subtitle: Honeycombs, rings, bridges and beasts, from first steps to fiendish.
seed: gallery # change it for a whole new set of mazes
paper: a4

outputs: [site]
site: true
# Once you know where the site will live, give its address instead. That adds a sitemap and
# social previews, and lets each printed maze carry a QR code that leads to its page.
#   site: {url: "https://you.github.io/mazes"}
#   qr: true

pages:
  - chapter: First steps
    title: Snack time
    text: The mouse can smell cheese. Which way is it?
    size: 9x9
    difficulty: beginner
    style: rounded
    markers: {start: 🐭, finish: 🧀}
  - title: Honeycomb
    text: Every cell has six sides. Take the bee to the flower.
    grid: hex
    size: 9x10
    difficulty: easy
    markers: {start: 🐝, finish: 🌼}
  - title: Bullseye
    text: Find your way to the very middle.
    grid: polar
    size: 7
    difficulty: medium
  - title: Over and under
    text: Paths cross by bridges here. Keep straight on, and you come out on the other side.
    size: 10x10
    weave: 80%
    style: tubes
    difficulty: hard

  # A list takes turns, so one entry can make a varied run of mazes.
  - chapter: Shapes
    count: 4
    title: [Sweetheart, Wish upon it, Lifebuoy, Rough diamond]
    shape: [heart, star, ring, diamond]
    size: [22, 34, 24, 26]
    grid: [square, hex, square, square]
    generator: [dfs, hunt-and-kill, growing-tree, wilson]
    style: [rounded, lines, rounded, sketch]
    difficulty: [easy, medium, hard, medium]
  - count: 4
    title: [Long neck, Flutter by, Go with the flow, Lift off]
    shape: [{emoji: sauropod}, {emoji: butterfly}, {emoji: tropical fish}, {emoji: rocket}]
    grid: [square, hex, contour, square]
    size: 28
    generator: [hunt-and-kill, kruskal, multi-head, dfs]
    difficulty: [medium, hard, easy, expert]

  - chapter: Beyond squares
    count: 4
    title: [Shards, Bathroom floor, Coral reef, The hive]
    grid: [triangle, octagon, organic, hex]
    shape: [rectangle, rectangle, circle, hexagon]
    size: [26x15, 12x12, 22, 22]
    generator: [growing-tree, dfs, hunt-and-kill, origin-shift]
    difficulty: [easy, medium, hard, expert]

  - chapter: With a twist
    title: Three ways in
    kind: which
    size: 14x14
    difficulty: hard
  - title: Leapfrog
    kind: jump
    difficulty: medium
  - title: One-way streets
    kind: one-way
    size: 12x12
    style: rounded
    difficulty: hard
  - title: Upstairs, downstairs
    kind: floors
    size: 13x6
    difficulty: medium
  - title: Lock and key
    kind: keys
    size: 12x12
    difficulty: easy
  - title: Guess who
    kind: reveal
    picture: 🐱
    size: 28x28

  - chapter: The deep end
    title: Roundabouts
    text: This one has loops, so keeping a hand on the wall may not save you.
    size: 44x44
    braid: 50%
    style: rounded
    generator: prim
    difficulty: hard
  - title: Spaghetti junction
    size: 28x28
    weave: 100%
    style: tubes
    difficulty: expert
  - title: The labyrinth
    grid: polar
    size: 18
    difficulty: fiendish
  - title: The long way home
    text: Try it in blind mode, if you dare.
    size: 44x44
    generator: solution-first
    difficulty: expert
  - title: False friends
    text: The turns that look right mostly are not.
    size: 48x48
    difficulty: fiendish
