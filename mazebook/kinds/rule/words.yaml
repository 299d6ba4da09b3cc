# `book.rule` is the instruction. One of the `book.rule_` phrases takes the place of its {what}.
en:
  kind.rule: Rule
  book.rule: Find the way through. Step only on {what}. Go up, down, left or right.
  book.rule_even: even numbers
  book.rule_odd: odd numbers
  book.rule_primes: prime numbers
  book.rule_squares: square numbers
  book.rule_multiples: multiples of {it}
  book.rule_equals: squares that make {it}
  book.rule_factors_of: factors of {it}
  book.rule_rounds_to: numbers that round to {it}
  book.rule_time: clocks that show {it}
  book.rule_o_clock: clocks that show o’clock
  book.rule_quarter_past: clocks that show quarter past
  book.rule_half_past: clocks that show half past
  book.rule_quarter_to: clocks that show quarter to
  book.rule_listed: “{it}”
  book.how_rule: "With no walls, step only on squares that fit the rule: here, even numbers. No diagonal steps."
  help.rules_title: Rules and quizzes
  help.rules: "Take one step at a time: tap the next square, or the arrow with your answer, or press the arrow key that points there."
  help.rules_told: After a wrong one you stay where you are and try again.
  help.rules_untold: Only at the finish do you learn whether every step was right.
  refusal.rule: "{it} does not fit the rule. Try another square."

es:
  kind.rule: Regla
  book.rule: Busca el camino. Pisa solo {what}. No vayas en diagonal.
  book.rule_even: números pares
  book.rule_odd: números impares
  book.rule_primes: números primos
  book.rule_squares: cuadrados perfectos
  book.rule_multiples: múltiplos de {it}
  book.rule_equals: casillas que den {it}
  book.rule_factors_of: divisores de {it}
  book.rule_rounds_to: números que se redondean a {it}
  book.rule_time: relojes que marcan la hora {it}
  book.rule_o_clock: relojes que marcan una hora en punto
  book.rule_quarter_past: relojes que marcan y cuarto
  book.rule_half_past: relojes que marcan y media
  book.rule_quarter_to: relojes que marcan menos cuarto
  book.rule_listed: «{it}»
  book.how_rule: "Sin paredes, pisa solo las casillas que cumplen la regla: aquí, los pares. Nunca en diagonal."
  help.rules_title: Reglas y preguntas
  help.rules: "Ve paso a paso: toca la siguiente casilla o la flecha con tu respuesta, o pulsa la tecla que apunta hacia allí."
  help.rules_told: Si fallas, te quedas donde estás y vuelves a probar.
  help.rules_untold: Solo en la meta sabrás si todos los pasos eran correctos.
  refusal.rule: "{it} no cumple la regla. Prueba otra casilla."

fr:
  kind.rule: Règle
  book.rule: Trouve le chemin. Passe seulement par {what}. Pas de diagonale.
  book.rule_even: les nombres pairs
  book.rule_odd: les nombres impairs
  book.rule_primes: les nombres premiers
  book.rule_squares: les carrés parfaits
  book.rule_multiples: les multiples de {it}
  book.rule_equals: les cases qui font {it}
  book.rule_factors_of: les diviseurs de {it}
  book.rule_rounds_to: les nombres qui s’arrondissent à {it}
  book.rule_time: les horloges qui indiquent {it}
  book.rule_o_clock: les horloges qui indiquent une heure pile
  book.rule_quarter_past: les horloges qui indiquent et quart
  book.rule_half_past: les horloges qui indiquent et demie
  book.rule_quarter_to: les horloges qui indiquent moins le quart
  book.rule_listed: "«\_{it}\_»"
  book.how_rule: "Sans murs, passe seulement par les cases qui suivent la règle : ici, les nombres pairs."
  help.rules_title: Règles et quiz
  help.rules: "Avance pas à pas\_: touche la case suivante ou la flèche de ta réponse, ou appuie sur la flèche du clavier qui y mène."
  help.rules_told: Après une erreur, tu restes sur place et tu réessaies.
  help.rules_untold: Tu ne sauras qu’à l’arrivée si tous tes pas étaient justes.
  refusal.rule: "{it} ne suit pas la règle. Essaie une autre case."

de:
  kind.rule: Regel
  book.rule: Finde den Weg. Geh nur über {what}. Geh nie schräg.
  book.rule_even: gerade Zahlen
  book.rule_odd: ungerade Zahlen
  book.rule_primes: Primzahlen
  book.rule_squares: Quadratzahlen
  book.rule_multiples: Vielfache von {it}
  book.rule_equals: Felder, die {it} ergeben
  book.rule_factors_of: Teiler von {it}
  book.rule_rounds_to: Zahlen, die gerundet {it} ergeben
  book.rule_time: Uhren, die {it} zeigen
  book.rule_o_clock: Uhren, die eine volle Stunde zeigen
  book.rule_quarter_past: Uhren, die Viertel nach zeigen
  book.rule_half_past: Uhren, die eine halbe Stunde zeigen
  book.rule_quarter_to: Uhren, die Viertel vor zeigen
  book.rule_listed: „{it}“
  book.how_rule: "Ohne Wände gehst du nur über Felder, die zur Regel passen: hier gerade Zahlen. Nie schräg."
  help.rules_title: Regeln und Quiz
  help.rules: "Geh Schritt für Schritt: Tippe auf das nächste Feld oder den Pfeil mit deiner Antwort, oder drücke die passende Pfeiltaste."
  help.rules_told: Nach einem Fehler bleibst du stehen und versuchst es noch einmal.
  help.rules_untold: Erst im Ziel erfährst du, ob jeder Schritt richtig war.
  refusal.rule: "{it} passt nicht zur Regel. Nimm ein anderes Feld."
