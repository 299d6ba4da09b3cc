"""What a rule's sheet says. `rule` is the instruction, and one of the phrases goes into it."""

WORDS = {
    "rule": (
        "Find the way through. Step only on {what}. Go up, down, left or right.",
        "Busca el camino. Pisa solo {what}. No vayas en diagonal.",
        "Trouve le chemin. Passe seulement par {what}. Pas de diagonale.",
        "Finde den Weg. Geh nur über {what}. Geh nie schräg.",
    ),
    "rule_even": ("even numbers", "números pares", "les nombres pairs", "gerade Zahlen"),
    "rule_odd": ("odd numbers", "números impares", "les nombres impairs", "ungerade Zahlen"),
    "rule_primes": ("prime numbers", "números primos", "les nombres premiers", "Primzahlen"),
    "rule_squares": ("square numbers", "cuadrados perfectos", "les carrés parfaits", "Quadratzahlen"),
    "rule_multiples": (
        "multiples of {it}",
        "múltiplos de {it}",
        "les multiples de {it}",
        "Vielfache von {it}",
    ),
    "rule_equals": (
        "squares that make {it}",
        "casillas que den {it}",
        "les cases qui font {it}",
        "Felder, die {it} ergeben",
    ),
    "rule_listed": ("“{it}”", "«{it}»", "«\xa0{it}\xa0»", "„{it}“"),
    "how_rule": (
        "With no walls, step only on squares that fit the rule: here, even numbers. No diagonal steps.",
        "Sin paredes, pisa solo las casillas que cumplen la regla: aquí, los pares. Nunca en diagonal.",
        "Sans murs, passe seulement par les cases qui suivent la règle : ici, les nombres pairs.",
        "Ohne Wände gehst du nur über Felder, die zur Regel passen: hier gerade Zahlen. Nie schräg.",
    ),
}
