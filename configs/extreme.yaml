# Forty showpieces for adults, ready for KDP. Put in your own name and seed, then run: mazebook check THIS-FILE
# docs/pictures.md has the engravings, grains and citadels, and docs/difficulty.md says what makes a maze fiendish.

version: 2
title: Extreme Mazes
subtitle: Forty labyrinths, from hard to fiendish
author: Your Name Here
seed: no way out           # change this, or your book has the same mazes as everyone else's
print: kdp
paper: 8.5x11in
theme: classic
stars: book                # on the usual scale nearly all of these would have five
wording: {beginner: Hard, easy: Harder, medium: Severe, hard: Brutal, expert: Fiendish}
front_matter: [title, copyright, how-to-play, contents]
answers_per_page: most     # as many as can still be read
cover:
  highlight: Extreme
  samples: [1, 2, 7]
  blurb: >
    Forty mazes in ten manners: engravings that turn into beasts when you step back, citadels
    above the sea, wood grain, whirlpools and knots. The first chapter is hard. By the last, the mazes are built
    to mislead. Each has exactly one way through. Use a pencil.

defaults: {difficulty: fiendish}

# Ten manners take turns: a citadel, an engraving, a grain, tubes, a silhouette, heavy walls, spirals, a lattice, a disc and a thread.
pages:
  - chapter: The Outer Walls
    title: City of Domes
    text: Keep to the pale walks on top of the walls, and take the stairs between them.
    style: ramparts
    material: sandstone
    size: 18x23
  - {title: The Stag, tone: {icon: deer-head}, difficulty: easy}
  - {title: Against the Grain, grid: flow, size: 38x48, difficulty: expert}
  - {title: Basketwork, text: Go over and under the bridges., weave: 100%, style: tubes, size: 27x33}
  - {title: The Griffin, shape: {icon: griffin-symbol}, size: 56, difficulty: hard}
  - {title: Bracken, grid: hex, style: rounded, size: 25x35, wall: 3.5pt}
  - {title: Whirlpools, grid: vortex, size: 42x52}
  - {title: From a Notebook, style: sketch, size: 28x34, generator: kruskal}
  - {title: Rose Window, grid: polar, size: 19}
  - {title: Loose Threads, text: Follow the black thread. It passes under wherever it is broken., style: path, weave: 50%, size: 28x35}

  - {chapter: The Long Way Round, title: The Sea Fortress, style: ramparts, material: granite, size: 22x28}
  - {title: The Owl’s Stare, tone: 🦉, difficulty: medium}
  - {title: Watered Silk, grid: flow, size: 48x60}
  - {title: Worm Casts, grid: organic, style: tubes, size: 32x40}
  - {title: Scarab, shape: {icon: scarab-beetle}, grid: contour, size: 66}
  - {title: Stencil, style: rounded, size: 34x42, wall: 5pt}
  - {title: Starry Night, grid: vortex, shape: star, size: 68}
  - {title: Tiled Court, grid: octagon, size: 26x32}
  - {title: Honeycomb, grid: hex, shape: circle, size: 48}
  - {title: Frost, text: Follow the black line., grid: triangle, style: path, size: 50x36}

  - {chapter: False Friends, title: The Island of Pagodas, style: ramparts, material: basalt, size: 25x32}
  - {title: The Eagle, tone: {icon: eagle-head}, grid: vortex, difficulty: hard}
  - {title: Marbled Paper, grid: flow, size: 54x68}
  - {title: River Delta, grid: flow, style: tubes, size: 48x60}
  - {title: The Pagoda, shape: {icon: pagoda}, size: 62}
  - {title: Cracked Glaze, grid: organic, size: 34x42, generator: wilson, wall: 2.2pt}
  - {title: Eddies, grid: vortex, size: 52x64}
  - {title: Cut Glass, grid: triangle, size: 60x44}
  - {title: The Ring, shape: ring, grid: contour, size: 58}
  - {title: Wheel within Wheel, text: Follow the black line to the centre., grid: polar, style: path, size: 26}

  - {chapter: The Abyss, title: The Acropolis, style: ramparts, material: marble, size: 27x35}
  - {title: The Kraken, tone: {icon: octopus}}
  - {title: Deep Water, grid: flow, size: 58x72}
  - {title: Brain Coral, grid: hex, style: tubes, size: 44x62}
  - {title: Thermopylae, shape: {icon: spartan-helmet}, size: 70}
  - {title: The Vault, size: 45x55, gates: {start: top, finish: center, chamber: 7}, wall: 4pt}
  - {title: Maelstrom, grid: vortex, size: 60x74}
  - {title: Shards, grid: triangle, size: 74x54}
  - {title: The Great Wheel, grid: polar, size: 36, gates: {start: top, finish: center, chamber: 5}}
  - {title: Ariadne’s Thread, text: Follow the black thread to the Minotaur’s chamber., style: path, size: 56x68, gates: {start: top-left, finish: center}}
