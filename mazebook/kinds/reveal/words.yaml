# On the gallery's Instructions page, this kind's help follows that of another.
help_follows: which

en:
  kind.reveal: Hidden picture
  book.reveal: Find the way through, then shade every step of it. What do you see?
  book.how_reveal: Some mazes hide a picture. Shade the way through, but no dead ends, and it appears.
  help.pictures_title: Hidden pictures
  help.pictures: Your way is shaded as you go, and a dead end is rubbed out as you leave it. At the finish the picture is whole.

es:
  kind.reveal: Dibujo oculto
  book.reveal: Encuentra el camino y colorea todas sus casillas. ¿Qué ves?
  book.how_reveal: Algunos laberintos esconden un dibujo. Colorea el camino, sin los callejones, y aparecerá.
  help.pictures_title: Dibujos ocultos
  help.pictures: Tu camino se colorea según avanzas, y los callejones se borran al salir de ellos. En la meta, el dibujo está completo.

fr:
  kind.reveal: Dessin caché
  book.reveal: Trouve le chemin, puis colorie toutes ses cases. Que vois-tu ?
  book.how_reveal: Certains labyrinthes cachent un dessin. Colorie le chemin, sans les impasses, et il apparaît.
  help.pictures_title: Dessins cachés
  help.pictures: Ton chemin se colorie à mesure, et une impasse s’efface quand tu en sors. À l’arrivée, le dessin est complet.

de:
  kind.reveal: Verstecktes Bild
  book.reveal: Finde den Weg und male ihn ganz aus. Was siehst du?
  book.how_reveal: Manche Labyrinthe verbergen ein Bild. Male den Weg aus, ohne Sackgassen, und es erscheint.
  help.pictures_title: Versteckte Bilder
  help.pictures: Dein Weg wird beim Gehen ausgemalt, und Sackgassen verschwinden, wenn du sie verlässt. Im Ziel ist das Bild fertig.
