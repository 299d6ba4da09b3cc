# The gallery explains how to play a quiz together with the kind `rule`.
en:
  kind.quiz: Quiz
  book.quiz: Work out each box and follow the arrow with the right answer, all the way to the end.
  book.how_quiz: In a quiz, each box asks a question. Leave it by the arrow with the right answer.
  refusal.answer: "{it} is not the answer. Try again."

es:
  kind.quiz: Preguntas
  book.quiz: Resuelve cada casilla y sigue la flecha de la respuesta correcta hasta llegar al final.
  book.how_quiz: Cada casilla hace una pregunta. Sal por la flecha que lleva la respuesta correcta.
  refusal.answer: "{it} no es la respuesta. Prueba otra vez."

fr:
  kind.quiz: Quiz
  book.quiz: Réponds à chaque case et suis la flèche de la bonne réponse, jusqu’à l’arrivée.
  book.how_quiz: Dans un quiz, chaque case pose une question. Sors par la flèche de la bonne réponse.
  refusal.answer: "{it} n’est pas la bonne réponse. Réessaie."

de:
  kind.quiz: Quiz
  book.quiz: Löse jedes Kästchen und folge dem Pfeil mit der richtigen Antwort bis ins Ziel.
  book.how_quiz: Im Quiz stellt jedes Kästchen eine Frage. Nimm den Pfeil mit der richtigen Antwort.
  refusal.answer: "{it} stimmt nicht. Versuch es noch einmal."
