en:
  kind.one-way: One-way
  book.one_way: Pass an arrow only in the direction that it points.
  book.how_one_way: Arrows make one-way streets. Never go against one, even if that way is shorter.
  help.arrows_title: One-way arrows
  help.arrows: Pass an arrow only the way it points. If you wish you hadn’t, undo or tap your trail.
  refusal.arrow: That is against the arrow.

es:
  kind.one-way: Sentido único
  book.one_way: Cruza cada flecha solo en el sentido que indica.
  book.how_one_way: Las flechas marcan calles de sentido único. No vayas nunca en contra, aunque sea más corto.
  help.arrows_title: Flechas de sentido único
  help.arrows: Cruza cada flecha solo en el sentido que indica. Si te arrepientes, deshaz o toca tu rastro.
  refusal.arrow: Eso es ir contra la flecha.

fr:
  kind.one-way: Sens unique
  book.one_way: Ne franchis une flèche que dans le sens qu’elle indique.
  book.how_one_way: Les flèches sont des sens uniques. Ne va jamais à contresens, même si c’est plus court.
  help.arrows_title: Sens uniques
  help.arrows: Ne franchis une flèche que dans son sens. Si tu le regrettes, annule ou touche ta trace.
  refusal.arrow: C’est à contresens de la flèche.

de:
  kind.one-way: Einbahnstraßen
  book.one_way: Geh über einen Pfeil nur in die Richtung, in die er zeigt.
  book.how_one_way: Pfeile sind Einbahnstraßen. Geh nie gegen einen Pfeil, auch wenn der Weg kürzer ist.
  help.arrows_title: Einbahnpfeile
  help.arrows: Geh über einen Pfeil nur in seine Richtung. War es ein Fehler, drücke „Zurück“ oder tippe auf deine Spur.
  refusal.arrow: Das geht gegen den Pfeil.
