# The gallery explains how to play a quiz together with the kind `rule`.
en:
  kind.quiz: Quiz
  book.quiz: Follow the arrow with each box’s answer. Stuck? Check this box, then those before it.
  book.quiz_simplest: Give fractions in their simplest form, and as mixed numbers where you can.
  book.how_quiz: "Each box asks a question. Leave it by the arrow with the right answer. If no arrow has it, you have slipped: go back."
  book.working: Your working
  book.secret: Write the letters of your boxes to find the secret word.
  refusal.answer: "{it} is not the answer. Try again."

es:
  kind.quiz: Preguntas
  book.quiz: Sigue la flecha con la respuesta de cada casilla. ¿No está? Repasa esta y las anteriores.
  book.quiz_simplest: Simplifica las fracciones, y escribe números mixtos si puedes.
  book.how_quiz: "Cada casilla hace una pregunta. Sal por la flecha con la respuesta correcta. Si no hay ninguna, hubo un error: vuelve atrás."
  book.working: Tus cuentas
  book.secret: Escribe las letras de tus casillas y descubre la palabra secreta.
  refusal.answer: "{it} no es la respuesta. Prueba otra vez."

fr:
  kind.quiz: Quiz
  book.quiz: À chaque case, suis la flèche de ta réponse. Sinon, vérifie cette case, puis celles d’avant.
  book.quiz_simplest: Simplifie les fractions, et sépare leur partie entière.
  book.how_quiz: "Chaque case pose une question. Sors par la flèche de la bonne réponse. S’il n’y en a pas, il y a eu une erreur, alors recule."
  book.working: Tes calculs
  book.secret: Écris les lettres de tes cases pour trouver le mot secret.
  refusal.answer: "{it} n’est pas la bonne réponse. Réessaie."

de:
  kind.quiz: Quiz
  book.quiz: Folge dem Pfeil mit deiner Antwort. Passt keiner? Prüfe dieses Kästchen, dann die davor.
  book.quiz_simplest: Kürze Brüche vollständig, und schreibe sie wenn möglich als gemischte Zahl.
  book.how_quiz: "Jedes Kästchen stellt eine Frage. Nimm den Pfeil mit der richtigen Antwort. Passt keiner, war vorher ein Fehler, also geh zurück."
  book.working: Dein Rechenweg
  book.secret: Die Buchstaben deiner Kästchen ergeben das Lösungswort.
  refusal.answer: "{it} stimmt nicht. Versuch es noch einmal."
