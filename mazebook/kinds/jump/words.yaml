en:
  kind.jump: Number jump
  book.jump: "From the ring to the star: jump exactly the number you stand on, along a row or a column."
  book.how_jump: In a number maze, a 2 means two squares up, down, left or right. Land exactly on the star.
  help.jumps_title: Jumps
  help.jumps: Some puzzles have no walls, and a rule that says where you may jump. The squares that you can reach are tinted. Tap one, drag your ring to it, or press the arrow key that points to it.

es:
  kind.jump: Saltos numéricos
  book.jump: "Del aro a la estrella: salta tantas casillas como indica la tuya, por su fila o su columna."
  book.how_jump: En un laberinto de números, un 2 son dos casillas en línea recta. Cae justo en la estrella.
  help.jumps_title: Saltos
  help.jumps: Algunos retos no tienen paredes, sino una regla que dice adónde puedes saltar. Las casillas a tu alcance salen en color. Toca una, arrastra tu aro hasta ella o pulsa la flecha que la señala.

fr:
  kind.jump: Sauts de nombres
  book.jump: "Du rond à l’étoile : saute d’autant de cases que l’indique la tienne, en ligne ou en colonne."
  book.how_jump: Dans un labyrinthe de nombres, un 2 vaut deux cases en ligne droite. Tombe pile sur l’étoile.
  help.jumps_title: Sauts
  help.jumps: Certains jeux n’ont pas de murs, mais une règle qui dit où sauter. Les cases à ta portée sont colorées. Touches-en une, fais-y glisser ton rond, ou appuie sur la flèche qui la désigne.

de:
  kind.jump: Zahlensprung
  book.jump: "Vom Ring zum Stern: Spring genau so weit, wie dein Feld zeigt, waagerecht oder senkrecht."
  book.how_jump: "Im Zahlenlabyrinth heißt eine 2: zwei Felder in gerader Linie. Lande genau auf dem Stern."
  help.jumps_title: Sprünge
  help.jumps: Manche Rätsel haben keine Wände, sondern eine Regel, wohin du springen darfst. Erreichbare Felder sind farbig. Tippe auf eines, zieh deinen Ring dorthin oder drücke die passende Pfeiltaste.
