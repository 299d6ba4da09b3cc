# These are the words that books print in German. en.yaml has the same names.
book:
  mazes: Labyrinthe
  maze: Labyrinth {number}
  start: Start
  finish: Ziel
  volume: Band {number}
  chapter: Kapitel {number}
  contents: Inhalt
  answers: Lösungen
  answer_on_page: Lösung auf Seite {page}
  on_page: Seite {page}
  show_answers: Lösungen zeigen
  name: Name
  date: Datum
  everyone: Alle
  secret_word: Lösungswort
  route_answers: Antworten auf dem Weg
  pupil: Entdecker
  beginner: Anfänger
  easy: Leicht
  medium: Mittel
  hard: Schwer
  expert: Experte
  fiendish: Teuflisch
  trail: Schreibe auf, was du unterwegs findest.
  trail_shortest: Nimm den kürzesten Weg und schreibe auf, was du findest.
  world_task: Finde den Weg vom Start bis zum Ziel.
  under_bridges: Du darfst über die Brücken und unter ihnen hindurch.
  spot: Findest du sie?
  copyright: Copyright © {year} {author}
  rights: Alle Rechte vorbehalten. Kein Teil dieses Buches darf ohne Genehmigung vervielfältigt werden.
  isbn: ISBN {isbn}
  picture_credit: "Bilder: Fluent Emoji, © Microsoft Corporation, MIT-Lizenz."
  icon_credit: "Bearbeitet nach Icons von {authors}, game-icons.net, CC BY 3.0 (creativecommons.org/licenses/by/3.0)."
  belongs_to: Dieses Buch gehört
  how_to_play: So wird gespielt
  how_route: Beginne am Startpfeil und zeichne einen Weg bis zum Ziel. Überquere dabei keine Wand.
  how_roads: Folge dem Weg vom Start bis zum Ziel. Verlass ihn nie, um abzukürzen.
  how_stuck: Geh in einer Sackgasse zur letzten Gabelung und nimm einen anderen Weg, am besten mit Bleistift.
  how_center: "Manche Labyrinthe haben keinen Ausgang: Ihr Ziel liegt in der Mitte."
  how_inside: Manche Labyrinthe beginnen innen, beim Ring oder beim Bild.
  how_bridges: Manche Wege kreuzen sich auf Brücken. Geh geradeaus darüber oder darunter, aber bieg dort nicht ab.
  how_stars: Je mehr Sterne ein Labyrinth hat, desto schwerer ist es.
  certificate: Labyrinth-Profi
  awarded_to: Diese Urkunde erhält
  awarded_for: für das Lösen aller Labyrinthe in {title}
  maze_count: "{count} Labyrinthe"
  blurb: "Spitz den Bleistift und finde den Weg.\nVorsicht, Sackgassen!"
  with_answers: Mit Lösungen
  look_inside: Ein Blick ins Innere
  answer: Lösung
  what_you_get: Das ist enthalten
  page_count: "{count} Seiten"
  printable: PDF zum Ausdrucken
  image_files: Auch als {formats}
  large_print: Großdruck, {size} pt
