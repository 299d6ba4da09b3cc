en:
  kind.trace: Tracing
  book.trace: Follow the road with your pencil.
  book.how_trace: Start on the arrow and draw along the road to its end. Try not to touch the sides!
  help.tracing: Put a finger on the dot and follow the road. A wobble does no harm. If you leave the road, the dot waits for you.
  trait.straight: Straight
  trait.wave: Wave
  trait.zigzag: Zigzag
  trait.loops: Loops
  trait.spiral: Spiral

es:
  kind.trace: Trazos
  book.trace: Sigue el camino con tu lápiz.
  book.how_trace: Empieza en la flecha y sigue el camino hasta el final. ¡Intenta no tocar los bordes!
  help.tracing: Pon el dedo en el punto y sigue el camino. No importa si te tuerces un poco. Si te sales, el punto te espera.
  trait.straight: Recta
  trait.wave: Ondas
  trait.zigzag: Zigzag
  trait.loops: Bucles
  trait.spiral: Espiral

fr:
  kind.trace: Graphisme
  book.trace: Suis le chemin avec ton crayon.
  book.how_trace: Pars de la flèche et suis le chemin jusqu’au bout. Essaie de ne pas toucher les bords !
  help.tracing: Pose un doigt sur le point et suis le chemin. Un petit écart n’est pas grave. Si tu sors du chemin, le point t’attend.
  trait.straight: Ligne droite
  trait.wave: Vagues
  trait.zigzag: Zigzag
  trait.loops: Boucles
  trait.spiral: Spirale

de:
  kind.trace: Nachspuren
  book.trace: Fahre den Weg mit dem Stift nach.
  book.how_trace: Beginne beim Pfeil und fahre den Weg bis zum Ende nach. Berühre den Rand nicht!
  help.tracing: Leg einen Finger auf den Punkt und folge dem Weg. Wackeln macht nichts. Kommst du vom Weg ab, wartet der Punkt auf dich.
  trait.straight: Gerade
  trait.wave: Wellen
  trait.zigzag: Zickzack
  trait.loops: Schleifen
  trait.spiral: Spirale
