# Every grid, shape, style and marker, a page or two each.

version: 2
title: Amazing Shapes
subtitle: Dinosaurs, names, bridges and honeycombs
seed: showcase
theme: kids
front_matter: [title, how-to-play, contents]
back_matter: [certificate]
answers_per_page: 4
defaults:
  difficulty: medium

pages:
  - chapter: Kinds of grid
    count: 4
    per_page: 4
    grid: [square, hex, triangle, octagon]
    size: [10x11, 9x12, 15x10, 7x8]
    title: [Squares, Hexagons, Triangles, Octagons]

  - title: The hidden cheese
    text: The mouse can smell it. Can you find the way to the middle?
    grid: polar
    size: 10
    markers: {start: 🐭, finish: 🧀}

  - title: Pebble beach
    grid: organic
    size: 15x17
    style: rounded
    markers: {start: 🦀, finish: 🐚}

  - chapter: Shapes
    count: 6
    per_page: 6
    shape: [circle, diamond, triangle, hexagon, star, ring]
    grid: [square, contour, triangle, hex, square, polar]
    size: [13, 15, 15, 11, 16, 7]
    title: [Circle, Diamond, Triangle, Hexagon, Star, Ring]

  - title: Busy bee
    text: Help the bee through the honeycomb to the flower.
    shape: heart
    grid: hex
    size: 21
    markers: {start: 🐝, finish: 🌻}

  - title: Long neck
    text: A hungry dinosaur has swallowed a leaf. Where does it go?
    shape: {emoji: sauropod}
    size: 24
    markers: {start: 🌿, finish: 🥚, size: 2.6cm}
    decorate: 🌞🌴🦋🌋

  - title: Go with the flow
    shape: 🐠
    grid: contour
    size: 24
    markers: {start: 🦐, finish: 🐚, size: 2.4cm}
    decorate: [bubbles, 🐬, 🦀]

  - title: Prickly
    shape: {emoji: cactus}
    grid: organic
    size: 32

  - title: Rocket
    shape: 🚀
    size: 32
    style: tubes

  - title: Star bright
    shape: star
    grid: triangle
    size: 30
    markers: {start: 🌙, finish: ⭐}

  - title: Butterfly
    shape: 🦋
    grid: hex
    size: 34
    markers: labels

  - title: From a drawing
    text: Any drawing of your own can be a maze.
    shape: {image: fish.svg}
    size: 40
    markers: {start: fish.svg, finish: 🌊}

  - count: 2
    per_page: 2
    title: [A name, A word]
    shape: [{text: Zoë}, {text: PLAY}]
    size: [36, 48]
    fair: false              # letters this thin are mostly rim

  - chapter: Styles and tricks
    count: 4
    per_page: 4
    style: [lines, rounded, tubes, sketch]
    size: 10x11
    title: [Lines, Rounded, Tubes, Sketch]

  - title: Over and under
    text: Paths cross on bridges. Go straight over or straight under.
    style: tubes
    weave: 80%
    size: 14x15
    markers: {start: 🚗, finish: 🏠}

  - title: Loops
    text: There is more than one way through. Which is the shortest?
    braid: 50%
    difficulty: expert
    style: sketch
    size: 14x16
    frame: 🌸

  - title: Spell it
    trail: ROCKET
    style: rounded
    size: 11x11
    markers: {start: 🚀, finish: 🪐}

  - title: Follow the line
    shape: 🍎
    grid: contour
    style: path
    size: 16

  - title: Leapfrog
    kind: jump
