# A world's own sentences take the place of `book.collect` and `book.collect_hazards`. Each is at most 65 letters.
en:
  kind.collect: Collect them all
  book.collect: Collect all {count} things on the way.
  book.collect_one: Collect the little picture on the way.
  book.collect_hazards: Keep away from anything in a thick ring.
  book.collect_once: Never touch your own line.
  book.how_collect: Pick up everything on your way. Stay out of the thick rings, and never touch your own line.
  help.collect: Walk over everything there is to collect, and then to the finish. A thick ring bars the way, and so does your own line. Going back puts things back.
  refusal.hazard: Danger! Keep away from here, and find another way.
  refusal.twice: You have been there already. Never touch your own line.
  note.missed: This is the finish, but you have left something behind. Go back and try another way.
  collect.item: a thing to collect

es:
  kind.collect: Recógelo todo
  book.collect: Recoge las {count} cosas por el camino.
  book.collect_one: Recoge el dibujito por el camino.
  book.collect_hazards: No entres en ningún aro grueso.
  book.collect_once: No pases dos veces por un sitio.
  book.how_collect: Solo un camino pasa por todo lo que hay que recoger y por ningún aro grueso. Tu línea no puede tocarse.
  help.collect: Pasa por todo lo que hay que recoger y ve luego a la meta. Un aro grueso corta el paso, y tu propia línea también. Si retrocedes, las cosas vuelven a su sitio.
  refusal.hazard: ¡Peligro! No te acerques y busca otro camino.
  refusal.twice: Ya has estado ahí. No pases dos veces por un sitio.
  note.missed: Esta es la meta, pero te has dejado algo. Vuelve atrás y prueba otro camino.
  collect.item: una cosa que recoger

fr:
  kind.collect: Ramasse tout
  book.collect: Ramasse les {count} objets en chemin.
  book.collect_one: Ramasse le petit dessin en chemin.
  book.collect_hazards: Évite tout cercle épais.
  book.collect_once: Ne repasse jamais au même endroit.
  book.how_collect: Un seul chemin passe par tous les objets et par aucun cercle épais. Ton trait ne doit jamais se toucher.
  help.collect: Passe sur tout ce qu’il faut ramasser, puis va à l’arrivée. Un cercle épais barre le chemin, et ton propre trait aussi. Si tu recules, les objets reprennent leur place.
  refusal.hazard: "Danger\_! N’approche pas, et cherche un autre chemin."
  refusal.twice: Ton trait passe déjà là. Ne repasse jamais au même endroit.
  note.missed: C’est l’arrivée, mais tu as oublié quelque chose. Recule et essaie un autre chemin.
  collect.item: un objet à ramasser

de:
  kind.collect: Sammle alles ein
  book.collect: Sammle unterwegs alle {count} Dinge ein.
  book.collect_one: Sammle unterwegs das kleine Bild ein.
  book.collect_hazards: Meide jeden dicken Ring.
  book.collect_once: Betritt keine Stelle zweimal.
  book.how_collect: Nur ein Weg führt über alle Dinge und durch keinen dicken Ring. Deine Linie darf sich nie berühren.
  help.collect: Geh über alles, was einzusammeln ist, und dann ins Ziel. Ein dicker Ring versperrt den Weg, deine eigene Linie auch. Gehst du zurück, legst du die Dinge wieder hin.
  refusal.hazard: Gefahr! Bleib hier weg und such einen anderen Weg.
  refusal.twice: Da warst du schon. Betritt keine Stelle zweimal.
  note.missed: Das ist das Ziel, aber du hast etwas liegen lassen. Geh zurück und nimm einen anderen Weg.
  collect.item: ein Ding zum Einsammeln
