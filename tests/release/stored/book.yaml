title: First Volume
subtitle: Kept as it was built
author: An Author
year: 2026
isbn: 978-0-306-40615-7
seed: stored
paper: a5
outputs: [svg, pdf]
front_matter: [title, copyright, belongs-to, how-to-play, contents]
back_matter: [certificate]
cover: true
pages:
  - chapter: Openers
    count: 2
    size: 5x6
    difficulty: easy..hard
    text: Mind the gap.
  - per_page: 2
    count: 2
    size: [4, 6]
    grid: [polar, square]
    weave: [0, 1]
    trail: GO
