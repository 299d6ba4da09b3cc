# These are the words that books print. A config's `wording` replaces any of them by its name.
# What stands in braces is filled in. Each kind has its own words in its folder.
book:
  mazes: Mazes
  maze: Maze {number}
  start: Start
  finish: Finish
  volume: Volume {number}
  chapter: Chapter {number}
  contents: Contents
  answers: Answers
  answer_on_page: Answer on page {page}
  on_page: page {page}
  show_answers: Show answers
  name: Name
  date: Date
  everyone: Everyone
  secret_word: Secret word
  route_answers: Answers along the route
  pupil: Explorer
  beginner: Beginner
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  fiendish: Fiendish
  trail: Write down what you pass on the way.
  trail_shortest: Take the shortest way, and write down what you pass.
  world_task: Find the way from the start to the finish.
  under_bridges: You may go over and under the bridges.
  spot: Can you find…
  copyright: Copyright © {year} {author}
  rights: All rights reserved. No part of this book may be reproduced without the author’s permission.
  isbn: ISBN {isbn}
  picture_credit: "Pictures: Fluent Emoji, © Microsoft Corporation, MIT License."
  icon_credit: "Adapted from icons made by {authors}, game-icons.net, CC BY 3.0 (creativecommons.org/licenses/by/3.0)."
  belongs_to: This book belongs to
  how_to_play: How to play
  how_route: Go in where the arrow points in, and draw a line to the finish. Never cross a wall.
  how_roads: Follow the road from the start to the finish. Never leave it to cut across the ground.
  how_stuck: At a dead end, go back to the last fork and try another way. A pencil is best.
  how_center: "Some mazes have no way out: their finish is in the middle."
  how_inside: Some mazes begin inside, at the ring or the picture.
  how_bridges: Some paths cross on bridges. Go straight over or straight under, but never turn there.
  how_stars: The more stars a maze has, the harder it is.
  certificate: Maze Master
  awarded_to: This certificate is awarded to
  awarded_for: for finding the way through every maze in {title}
  maze_count: "{count} mazes"
  blurb: "Sharpen your pencil and find the way through.\nMind the dead ends!"
  with_answers: With answers
  look_inside: A look inside
  answer: Answer
  what_you_get: What you get
  page_count: "{count} pages"
  printable: PDF to print
  image_files: Also as {formats}
  large_print: Large print, {size} pt
