en:
  kind.floors: Floors
  book.floors: A ladder leads to the one with the same letter, a floor up or down.
  book.how_floors: At a ladder, lift your pencil and go on from the same letter. You must go down as well as up.
  help.floors: Stand on a ladder and its other end gets a ring. Tap either end, or the Climb button, and go on from there.

es:
  kind.floors: Pisos
  book.floors: Cada escalera lleva a la que tiene la misma letra, un piso más arriba o más abajo.
  book.how_floors: En una escalera, levanta el lápiz y sigue desde la misma letra. Tendrás que subir y bajar.
  help.floors: Ponte en una escalera y un aro marcará su otro extremo. Toca cualquiera de los dos, o el botón Subir o Bajar, y sigue desde allí.

fr:
  kind.floors: Étages
  book.floors: Chaque échelle mène à celle qui porte la même lettre, un étage plus haut ou plus bas.
  book.how_floors: À une échelle, lève ton crayon et repars de la même lettre. Il faut monter et aussi descendre.
  help.floors: "Place-toi sur une échelle\_: un rond marque son autre bout. Touche l’un des deux bouts, ou le bouton Monter ou Descendre, et repars de là."

de:
  kind.floors: Stockwerke
  book.floors: Jede Leiter führt zu der mit demselben Buchstaben, ein Stockwerk höher oder tiefer.
  book.how_floors: Heb an einer Leiter den Stift und mach beim selben Buchstaben weiter. Es geht auf und ab.
  help.floors: Stehst du auf einer Leiter, bekommt ihr anderes Ende einen Ring. Tippe auf ein Ende oder auf „Hinauf“ oder „Hinab“ und geh dort weiter.
