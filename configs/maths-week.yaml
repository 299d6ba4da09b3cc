# A week of maths for a class of eight-year-olds in three groups. Put your own list in groups.csv (the
# sample's names are made up). book.pdf has Monday's pile, then Tuesday's; answers.pdf has each day's marking.
version: 2
title: Maths week
seed: week-1               # next week: mazebook build THIS-FILE --seed week-2
paper: a4
theme: kids
ink: black
stars: false               # so that no sheet shows its group
answers: separate
signs: {currency: £}

defaults:
  roster:
    file: groups.csv       # add same_maze: true to give each group one sheet
    text_size_column: Print size    # a pupil with 18 there gets the same puzzle in 18 pt type
  collate: sheet

pages:
  - title: "Monday: Times tables"
    markers: {start: rabbit, finish: carrot}
    levels:
      Red: {age: 7, rule: {multiples_of: 5}}
      Blue: {age: 8, rule: {multiples_of: 4}}
      Green: {age: 9, rule: {multiples_of: 7}}

  - title: "Tuesday: Adding and taking away"
    markers: {start: dog, finish: bone}
    questions: {mix: [add, subtract]}
    levels:
      Red: {age: 7, secret: [PUPPIES, POODLES, BEAGLES]}    # a list is dealt among the pupils
      Blue: {age: 8, secret: [LABRADOR, SPANIELS, TERRIERS]}
      Green: {age: 9, secret: [SHEEPDOGS, DALMATIAN, GREYHOUND]}

  - title: "Wednesday: Telling the time"
    markers: {start: mouse, finish: cheese wedge}
    questions: time
    levels:
      Red: {age: 7}
      Blue: {age: 8}
      Green: {age: 9}

  - title: "Thursday: Fractions"
    markers: {start: honeybee, finish: blossom}
    questions: fractions
    levels:
      Red: {age: 7}
      Blue: {age: 8}
      Green: {age: 9}

  - title: "Friday: Money"
    markers: {start: rocket, finish: ringed planet}
    questions: money
    levels:
      Red: {age: 7, secret: [ROCKETS, PLANETS, JUPITER]}
      Blue: {age: 8, secret: [ASTEROID, GALAXIES, UNIVERSE]}
      Green: {age: 9, secret: [ASTRONAUT, TELESCOPE, SATELLITE]}
