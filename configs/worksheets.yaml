# A named sheet for every pupil, and a marking sheet. Put your own list in class.csv
# (the sample's names are made up), then run: mazebook build THIS-FILE
# Print book.pdf for the class and answers.pdf for yourself.

version: 2
title: Word maze
seed: 2026                 # next week: mazebook build THIS-FILE --seed week-2
paper: a4                  # or letter
theme: kids                # minimal uses the least ink
ink: black
name_line: true
answers: separate

pages:
  - roster: class.csv      # or class.xlsx, or a text file with one name a line
    age: 8                 # 3 to adult: sets the size and the thickness of the walls
    text: "{first_name}, help the monkey find the banana. The right way spells a word!"
    markers: {start: 🐒, finish: 🍌}
    style: rounded
    trail: JUNGLE          # or {count_by: 3}; remove it for a plain maze
    # count: 3                       # a packet of three for each pupil
    # per_page: 2                    # two to a page, with a line to cut along
    # shape: {text: "{first_name}"}  # a maze in the shape of each name
