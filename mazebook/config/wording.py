"""Every printed word, in each language."""

from collections.abc import Mapping

from mazebook.kinds.registry import KINDS

LANGUAGES = {"en": "English", "es": "Spanish", "fr": "French", "de": "German"}

_WORDS: dict[str, tuple[str, ...]] = {
    "mazes": ("Mazes", "Laberintos", "Labyrinthes", "Labyrinthe"),
    "maze": ("Maze {number}", "Laberinto {number}", "Labyrinthe {number}", "Labyrinth {number}"),
    "start": ("Start", "Inicio", "Départ", "Start"),
    "finish": ("Finish", "Meta", "Arrivée", "Ziel"),
    "chapter": ("Chapter {number}", "Capítulo {number}", "Chapitre {number}", "Kapitel {number}"),
    "contents": ("Contents", "Índice", "Sommaire", "Inhalt"),
    "answers": ("Answers", "Soluciones", "Solutions", "Lösungen"),
    "answer_on_page": (
        "Answer on page {page}",
        "Solución en la página {page}",
        "Solution page {page}",
        "Lösung auf Seite {page}",
    ),
    "on_page": ("page {page}", "página {page}", "page {page}", "Seite {page}"),
    "show_answers": ("Show answers", "Mostrar soluciones", "Afficher les solutions", "Lösungen zeigen"),
    "name": ("Name", "Nombre", "Nom", "Name"),
    "date": ("Date", "Fecha", "Date", "Datum"),
    "everyone": ("Everyone", "Toda la clase", "Toute la classe", "Alle"),
    "pupil": ("Explorer", "Explorador", "Explorateur", "Entdecker"),
    "beginner": ("Beginner", "Principiante", "Débutant", "Anfänger"),
    "easy": ("Easy", "Fácil", "Facile", "Leicht"),
    "medium": ("Medium", "Medio", "Moyen", "Mittel"),
    "hard": ("Hard", "Difícil", "Difficile", "Schwer"),
    "expert": ("Expert", "Experto", "Expert", "Experte"),
    "fiendish": ("Fiendish", "Diabólico", "Diabolique", "Teuflisch"),
    "trail": (
        "Write down what you pass on the way.",
        "Escribe lo que encuentres por el camino.",
        "Écris ce que tu trouves en chemin.",
        "Schreibe auf, was du unterwegs findest.",
    ),
    "trail_shortest": (
        "Take the shortest way, and write down what you pass.",
        "Sigue el camino más corto y escribe lo que encuentres.",
        "Prends le chemin le plus court et écris ce que tu trouves.",
        "Nimm den kürzesten Weg und schreibe auf, was du findest.",
    ),
    "copyright": ("Copyright © {year} {author}",) * 4,
    "rights": (
        "All rights reserved. No part of this book may be reproduced without the author’s permission.",
        "Todos los derechos reservados. Queda prohibido reproducir este libro sin permiso del autor.",
        "Tous droits réservés. Toute reproduction de ce livre sans l’accord de l’auteur est interdite.",
        "Alle Rechte vorbehalten. Kein Teil dieses Buches darf ohne Genehmigung vervielfältigt werden.",
    ),
    "isbn": ("ISBN {isbn}",) * 4,
    "picture_credit": (
        "Pictures: Fluent Emoji, © Microsoft Corporation, MIT License.",
        "Ilustraciones: Fluent Emoji, © Microsoft Corporation, licencia MIT.",
        "Illustrations : Fluent Emoji, © Microsoft Corporation, licence MIT.",
        "Bilder: Fluent Emoji, © Microsoft Corporation, MIT-Lizenz.",
    ),
    "belongs_to": (
        "This book belongs to",
        "Este libro pertenece a",
        "Ce livre appartient à",
        "Dieses Buch gehört",
    ),
    "how_to_play": ("How to play", "Cómo se juega", "Comment jouer", "So wird gespielt"),
    "how_route": (
        "Go in where the arrow points in, and draw a line to the finish. Never cross a wall.",
        "Entra por la flecha de inicio y traza una línea hasta la meta. No cruces ninguna pared.",
        "Entre par la flèche de départ et trace un chemin jusqu’à l’arrivée, sans traverser de mur.",
        "Beginne am Startpfeil und zeichne einen Weg bis zum Ziel. Überquere dabei keine Wand.",
    ),
    "how_stuck": (
        "At a dead end, go back to the last fork and try another way. A pencil is best.",
        "Si no hay salida, vuelve al último cruce y prueba otro camino. Es mejor usar lápiz.",
        "Dans une impasse, reviens au dernier croisement et essaie un autre chemin. Un crayon est idéal.",
        "Geh in einer Sackgasse zur letzten Gabelung und nimm einen anderen Weg, am besten mit Bleistift.",
    ),
    "how_center": (
        "Some mazes have no way out: their finish is in the middle.",
        "Algunos laberintos no tienen salida: la meta está en el centro.",
        "Certains labyrinthes n’ont pas de sortie : l’arrivée est au centre.",
        "Manche Labyrinthe haben keinen Ausgang: Ihr Ziel liegt in der Mitte.",
    ),
    "how_inside": (
        "Some mazes begin inside, at the ring or the picture.",
        "Algunos laberintos empiezan dentro, en el aro o en el dibujo.",
        "Certains labyrinthes commencent à l’intérieur, sur le rond ou sur l’image.",
        "Manche Labyrinthe beginnen innen, beim Ring oder beim Bild.",
    ),
    "how_bridges": (
        "Some paths cross on bridges. Go straight over or straight under, but never turn there.",
        "Algunos caminos se cruzan en puentes. Pasa recto por encima o por debajo, sin girar.",
        "Certains chemins se croisent sur des ponts. Passe tout droit dessus ou dessous, sans tourner.",
        "Manche Wege kreuzen sich auf Brücken. Geh geradeaus darüber oder darunter, aber bieg dort nicht ab.",
    ),
    "how_stars": (
        "The more stars a maze has, the harder it is.",
        "Cuantas más estrellas tenga un laberinto, más difícil es.",
        "Plus un labyrinthe a d’étoiles, plus il est difficile.",
        "Je mehr Sterne ein Labyrinth hat, desto schwerer ist es.",
    ),
    "certificate": ("Maze Master", "Genio de los laberintos", "As des labyrinthes", "Labyrinth-Profi"),
    "awarded_to": (
        "This certificate is awarded to",
        "Este diploma se concede a",
        "Ce diplôme est décerné à",
        "Diese Urkunde erhält",
    ),
    "awarded_for": (
        "for finding the way through every maze in {title}",
        "por encontrar el camino en todos los laberintos de {title}",
        "pour avoir résolu tous les labyrinthes de {title}",
        "für das Lösen aller Labyrinthe in {title}",
    ),
    "maze_count": ("{count} mazes", "{count} laberintos", "{count} labyrinthes", "{count} Labyrinthe"),
    "blurb": (
        "Sharpen your pencil and find the way through.\nMind the dead ends!",
        "Saca punta al lápiz y encuentra la salida.\n¡Cuidado con los callejones!",
        "Taille ton crayon et trouve la sortie.\nGare aux impasses !",
        "Spitz den Bleistift und finde den Weg.\nVorsicht, Sackgassen!",
    ),
    "with_answers": ("With answers", "Con soluciones", "Avec les solutions", "Mit Lösungen"),
    "look_inside": ("A look inside", "Un vistazo al interior", "Un aperçu des pages", "Ein Blick ins Innere"),
    "answer": ("Answer", "Solución", "Solution", "Lösung"),
    "what_you_get": ("What you get", "Qué incluye", "Ce que vous recevez", "Das ist enthalten"),
    "page_count": ("{count} pages", "{count} páginas", "{count} pages", "{count} Seiten"),
    "printable": ("PDF to print", "PDF para imprimir", "PDF à imprimer", "PDF zum Ausdrucken"),
    "image_files": ("Also as {formats}", "También en {formats}", "Aussi en {formats}", "Auch als {formats}"),
    "large_print": (
        "Large print, {size} pt",
        "Letra grande, {size} pt",
        "Gros caractères, {size} pt",
        "Großdruck, {size} pt",
    ),
    **{key: each for kind in KINDS.values() for key, each in kind.words.items()},
}
WORD_KEYS = tuple(_WORDS)


def words(language: str, replacements: Mapping[str, str]) -> dict[str, str]:
    column = list(LANGUAGES).index(language)
    return {key: each[column] for key, each in _WORDS.items()} | dict(replacements)
