# Five lessons for a class of thirteen-year-olds, each pupil with a sheet of their own. Put your own list in
# groups.csv (the sample's names are made up). answers.pdf has each pupil's answers in a line.
version: 2
title: Number and algebra
seed: term-1
paper: a4
theme: minimal
ink: black
stars: false
answers: separate

defaults:
  roster: {file: groups.csv, text_size_column: Print size}
  collate: sheet
  age: 13
  levels:
    Red: {age: 11}         # this group works two years below
    Blue: {}
    Green: {age: 14}

pages:
  - title: Negative numbers
    questions: negatives
    secret: [THERMOMETER, TEMPERATURE, UNDERGROUND, SUBTRACTION]    # each pupil gets one of these

  - title: Fractions
    questions: fractions
    levels:
      Red: {age: 11, size: 4x4}
      Blue: {size: 4x4}
      Green: {age: 14, size: 4x4}
    working: true

  - title: Percentages and decimals
    questions: {mix: [percentages, decimals]}
    secret: [PROPORTION, PERCENTAGE, HUNDREDTHS, COMPARISON]

  - title: Powers and the order of operations
    questions: {mix: [powers, order]}
    secret: [EXPONENTIAL, CALCULATION, EXPRESSIONS, MATHEMATICS]

  - title: Solve for x
    questions: equations
    levels:
      Red: {age: 11, size: 3x5}
      Blue: {size: 3x5}
      Green: {age: 14, size: 3x5}
    working: true
