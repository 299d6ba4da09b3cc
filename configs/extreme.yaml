# Forty mazes for adults, ready for KDP. Put in your own name and seed, then run: mazebook check THIS-FILE
# docs/difficulty.md says what makes a maze fiendish.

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
answers_per_page: 4        # at most: a key too fine to read at that size gets more room
cover:
  highlight: Extreme
  blurb: >
    The first chapter is hard. After the second, every maze is built to mislead: its wrong turns
    run deep and set off toward the goal, whichever end you start from. There are honeycombs,
    wheels, bridges and hidden chambers, and exactly one way through each. Use a pencil.

pages:
  - chapter: The Outer Walls
    count: 8
    size: 28x33..35x42
    difficulty: hard
    style: [lines, rounded]

  - chapter: The Long Way Round
    count: 8
    size: 35x42..40x49
    difficulty: expert
    style: [lines, rounded]

  - chapter: Over and Under
    count: 8
    size: 42x49..45x55
    weave: 40%..100%
    style: [lines, rounded]
    difficulty: fiendish

  - chapter: False Friends
    count: 8
    size: [50x55, 46x61, 31, 50x61, 51x62, 49x66, 33, 53x65]
    grid: [square, hex, polar, square, organic, hex, polar, square]
    gates: [corners, auto, auto, {start: top, finish: center, chamber: 6}, auto, auto, auto, left-right]
    difficulty: fiendish

  - chapter: The Abyss
    count: 7
    size: [58x66, 56x72, 37, 60x74, 58x80, 39, 64x78]
    grid: [square, hex, polar]
    difficulty: fiendish
  - title: The Minotaur’s Chamber
    size: 70x86
    gates: {start: top-left, finish: center, chamber: 8}
    difficulty: fiendish
