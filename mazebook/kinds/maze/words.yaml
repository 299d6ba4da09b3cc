# The plain maze's rules are among the book's own words, since every kind with walls shares them.
en:
  kind.maze: Maze
  trait.woven: Woven

es:
  kind.maze: Laberinto
  trait.woven: Con puentes

fr:
  kind.maze: Labyrinthe
  trait.woven: Avec des ponts

de:
  kind.maze: Labyrinth
  trait.woven: Mit Brücken
