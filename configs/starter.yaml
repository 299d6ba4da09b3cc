# A maze book to start from. Change anything, then run: mazebook build THIS-FILE
# "mazebook list" shows every name that you can use.

version: 2
title: The Little Book of Mazes
subtitle: Twenty puzzles, from a stroll to an expedition
author: Your Name Here
seed: 2026                 # any number or word: another seed, other mazes
paper: letter              # or a4, a5, 6x9in, "a4 landscape"
theme: classic             # or kids, minimal
answers: back              # or after, separate, none
answers_per_page: 4

pages:
  - chapter: First steps
    count: 4
    per_page: 4
    size: 8x10             # columns x rows
    difficulty: easy

  - count: 4
    size: 12x15..16x20     # a..b ramps across the entry
    difficulty: easy..medium
    generator: hunt-and-kill
    markers: labels

  - chapter: Twists and turns
    count: 8
    size: 18x23..24x30
    difficulty: medium..hard
    style: [lines, rounded]    # a list takes turns

  - chapter: The deep end
    count: 4
    size: 30x37..40x50
    difficulty: expert
    title: Expedition {number}
