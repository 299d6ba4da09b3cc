# A week of maths for a class in three groups. Put your own list in groups.csv (the sample's
# names are made up). book.pdf has Monday's pile, then Tuesday's; answers.pdf has a page for each day.
version: 2
title: Maths week
seed: week-1               # next week: mazebook build THIS-FILE --seed week-2
paper: a4
theme: kids
ink: black
name_line: true
answers: separate

defaults:
  roster: groups.csv       # {file: groups.csv, same_maze: true} gives each group one sheet: less to mark
  collate: sheet

pages:
  - title: Monday
    markers: {start: rabbit, finish: carrot}
    levels:
      Red: {age: 6, rule: even}
      Blue: {age: 7, rule: {multiples_of: 5}}
      Green: {age: 8, rule: {multiples_of: 7}}

  - title: Tuesday
    markers: {start: dog, finish: bone}
    levels:
      Red: {age: 6, questions: {add: 1..5}}
      Blue: {age: 7, questions: {add: 1..20}}
      Green: {age: 8, questions: {multiply: 2..10}}

  - title: Wednesday
    text: "{first_name}, count your way to the cheese."
    markers: {start: mouse, finish: cheese wedge}
    style: rounded
    age: 7
    levels:
      Red: {difficulty: easy, trail: {count_by: 2, length: 8}}
      Blue: {difficulty: medium, trail: {count_by: 3}}
      Green: {difficulty: hard, trail: {count_by: 0.5}}

  - title: Thursday
    markers: {start: honeybee, finish: blossom}
    levels:
      Red: {age: 5, rule: {equals: 5}}
      Blue: {age: 7, rule: {equals: 10}}
      Green: {age: 8, rule: {equals: 24}}

  - title: Friday
    markers: {start: rocket, finish: ringed planet}
    levels:
      Red: {age: 6, questions: {subtract: 1..10}}
      Blue: {age: 7, questions: {multiply: [2, 5, 10]}}
      Green: {age: 8, questions: {divide: 2..10}}
