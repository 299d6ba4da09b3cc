# This benchmark is a paperback of 100 graded mazes in black, with its cover.

version: 2
title: The Grand Tour of Mazes
subtitle: From a garden stroll to the heart of the labyrinth
author: Your Name Here
seed: grand tour           # change this, or your book has the same mazes as everyone else's
print: kdp
paper: 8.5x11in
theme: classic
front_matter: [title, copyright, belongs-to, how-to-play, contents]
back_matter: [certificate]
cover:
  blurb: >
    Set out along the garden path, and end in the heart of the labyrinth.
    On the way are honeycombs, wheels, bridges and a whole menagerie: one hundred mazes
    in six chapters, each a step up from the last. Every maze has a page to itself
    and exactly one way through. All you need is a pencil.

defaults:
  markers: labels

pages:
  - chapter: The Garden Path
    count: 16
    size: 10x12..17x20
    difficulty: easy
    style: [rounded, lines, tubes, sketch]

  - chapter: Honeycombs and Wheels
    count: 6
    size: [13x17, 9, 11x13, 9, 15x18, 9]
    grid: [hex, polar, octagon, polar, organic, polar]
    style: [lines, rounded, lines, lines, rounded, tubes]
    difficulty: medium
  - count: 12
    size: [17x23, 12, 13x15, 12, 19x22, 12]
    grid: [hex, polar, octagon, polar, organic, polar]
    style: [lines, rounded, lines, lines, rounded, tubes]
    difficulty: medium

  - chapter: Over and Under
    count: 7
    size: 23x27
    difficulty: medium
    weave: 60%
    style: [tubes, lines]
  - count: 7
    size: 28x33
    difficulty: medium
    weave: 60%
    style: [tubes, lines]

  - chapter: The Menagerie
    count: 14
    size: [42, 42, 52, 44, 42, 42, 42, 46, 42, 36, 42, 44, 42, 42]
    gates: top-bottom
    difficulty: medium
    shape: [🐳, 🐘, 🐢, 🦋, 🐇, 🐟, 🦕, 🐈, 🦆, 🐌, 🐧, 🐪, 🐬, 🐓]
    title: [The Whale, The Elephant, The Turtle, The Butterfly, The Rabbit, The Fish, The Dinosaur,
            The Cat, The Duck, The Snail, The Penguin, The Camel, The Dolphin, The Rooster]
    style: rounded

  - chapter: The Crystal Cave
    count: 20
    size: [42, 32, 38, 42, 34]
    grid: [square, hex, square, hex, triangle]
    shape: [heart, hexagon, ring, star, hexagon]
    difficulty: hard

  - chapter: The Heart of the Labyrinth
    count: 9
    size: 32x38
    difficulty: expert
    style: [lines, rounded, sketch]
  - count: 8
    size: 38x45
    difficulty: expert
    gates: corners
    style: [lines, rounded]
  - title: The Last Labyrinth
    size: 26
    grid: polar
    difficulty: expert
