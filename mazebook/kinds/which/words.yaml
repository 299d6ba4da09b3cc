en:
  kind.which: Which start?
  book.which: Only one of the starts leads to the finish. Which one?
  book.how_which: Where the starts have letters, only one gets through. The others go a long way first.
  help.starts_title: Several starts
  help.starts: Only one of them gets through. Tap a start or its letter to try it, and another whenever you like.

es:
  kind.which: ¿Qué entrada?
  book.which: Solo una de las entradas lleva a la meta. ¿Cuál?
  book.how_which: Si las entradas llevan letras, solo una llega a la meta. Las demás también van muy lejos.
  help.starts_title: Varias entradas
  help.starts: Solo una llega a la meta. Toca una entrada o su letra para probarla, y cambia cuando quieras.

fr:
  kind.which: "Quel départ\_?"
  book.which: Un seul des départs mène à l’arrivée. Lequel ?
  book.how_which: Quand les départs portent des lettres, un seul aboutit. Les autres vont loin eux aussi.
  help.starts_title: Plusieurs départs
  help.starts: Un seul aboutit. Touche un départ ou sa lettre pour l’essayer, et changes-en quand tu veux.

de:
  kind.which: Welcher Eingang?
  book.which: Nur einer der Eingänge führt ans Ziel. Welcher?
  book.how_which: Tragen die Eingänge Buchstaben, führt nur einer ans Ziel. Auch die anderen führen weit.
  help.starts_title: Mehrere Eingänge
  help.starts: Nur einer führt ans Ziel. Tippe auf einen Eingang oder seinen Buchstaben und wechsle, wann du willst.
