# Eight kinds of puzzle in one book, each from easy to expert.
version: 2
title: Mazes with a Twist
subtitle: Keys, ladders, arrows and hidden pictures
author: Your Name Here
seed: variety # change it for a whole new book
paper: letter
stars: book # one to five stars across this book
front_matter: [title, how-to-play, contents]
cover: true

pages:
  - chapter: Warming up
    count: 4
    difficulty: easy..hard
    grid: [square, hex, polar, square]
    weave: [0, 0, 0, 80%]
    style: [lines, rounded, lines, tubes]

  - chapter: Which way in?
    kind: which
    count: 4
    difficulty: easy..expert
    starts: [3, 3, 4, 5]
    grid: [square, hex, polar, square]

  - chapter: Lock and key
    kind: keys
    count: 4
    difficulty: easy..expert
    keys: 2..5
    size: [10x13, 20, 16x20, 20x26]
    shape: [rectangle, {emoji: house}, rectangle, rectangle]
    generator: [dfs, growing-tree, hunt-and-kill, multi-head]

  - chapter: One-way streets
    kind: one-way
    count: 4
    difficulty: easy..expert
    style: [tubes, rounded, lines, lines]
    grid: [square, square, polar, square]

  - chapter: Upstairs, downstairs
    kind: floors
    count: 4
    difficulty: easy..expert
    floors: [2, 2, 3, 4]

  - chapter: Collect them all
    kind: collect
    count: 4
    difficulty: easy..expert
    items: 3..8
    hazards: 0..3
    size: 9x11..16x20

  - chapter: Number jumps
    kind: jump
    count: 4
    difficulty: easy..expert

  - chapter: Hidden pictures
    kind: reveal
    count: 4
    difficulty: easy..expert
    picture: [heart, 🐱, 🦖, 🚀]
