# The studio’s words in German, with the keys of en.yaml. A model’s translation, not checked by a native speaker.

language: Deutsch

frame:
  language: Sprache
  leave: Ein anderes Buch beginnen oder öffnen
  undo: Rückgängig
  undo_keys: Rückgängig (Strg+Z)
  redo: Wiederholen
  redo_keys: Wiederholen (Strg+Umschalt+Z)
  text: Text
  text_unsaved: Text (nicht gespeichert)
  text_hint: Die Buchdatei, so wie sie geschrieben ist
  build: Erstellen
  build_hint: Die Dateien des Buchs erstellen
  check: Prüfen
  check_hint: Das Buch erstellen, jedes Labyrinth auf seiner Seite lösen und die Vorgaben der Druckerei prüfen
  download: Herunterladen
  close: Schließen
  dismiss: Hinweis schließen
  saving: Wird gespeichert…
  saved: Gespeichert in {file}
  unopened: "{file} lässt sich nicht öffnen"
  stopped: Das Studio ist beendet, Änderungen werden nicht gespeichert
  restart: Das Studio ist beendet. Starten Sie „mazebook studio“ neu und arbeiten Sie im neuen Tab weiter.
  overtaken: Die Buchdatei wurde anderswo geändert, daher ist Ihre letzte Änderung nicht gespeichert. Bitte wiederholen Sie sie.
  quoted: „{it}“
  labelled: "{label}: {it}"

start:
  heading: Worum geht es in Ihrem Buch?
  lead: Wählen Sie ein Thema oder mehrere. Jede Seite lässt sich danach ändern.
  lead_adults: Wählen Sie Themen für die Bildlabyrinthe oder keines. Jede Seite lässt sich danach ändern.
  solvers: Für wen ist es?
  children: Kinder
  adults: Erwachsene
  from_age: Alter
  to_age: bis
  to_age_label: Alter bis
  mazes: Wie viele Labyrinthe?
  least: "{printer} verlangt mindestens {count}."
  use: Was haben Sie damit vor?
  home: Zu Hause ausdrucken
  pack: Als Download verkaufen
  printed: Als gedrucktes Buch verkaufen
  paper: Papier
  printer: Druckerei
  ink: Druck
  black: Schwarz
  color: Farbe
  title: Titel
  author: Autor
  optional: optional
  make: Mein Buch erstellen
  making: Ihr Buch entsteht…
  no_topic: Wählen Sie mindestens ein Thema.
  others: Oder lieber
  worksheets: Arbeitsblätter
  worksheets_hint: Für jedes Kind eines mit Namen
  gallery: Eine Galerie
  gallery_hint: Zum Spielen auf einer Website
  earlier: Ihre Bücher
  folder: Jedes neue Buch bekommt einen eigenen Ordner in {folder}

count:
  puzzle: {one: "{count} Rätsel", other: "{count} Rätsel"}
  page: {one: "{count} Seite", other: "{count} Seiten"}
  pupil: {one: "{count} Kind", other: "{count} Kinder"}
  question: {one: "{count} Frage", other: "{count} Fragen"}
  level: {one: "{count} Niveau", other: "{count} Niveaus"}

outline:
  name: Teile des Buchs
  book: Das Buch
  book_hint: Titel, Papier, Umschlag
  defaults: Alle Einträge
  defaults_hint: Was für alle gilt
  entries: Einträge
  entry: Eintrag {number}
  add: Neuer Eintrag
  own_page: Eigene Seite
  age: Alter {age}
  size: Größe {size}
  range: "{from} bis {to}"
  problem: hat ein Problem
  up: Nach oben
  down: Nach unten
  copy: Diesen Eintrag kopieren
  remove: Diesen Eintrag entfernen
  removed: Eintrag {number} ist entfernt. „Rückgängig“ holt ihn zurück.

chapter:
  add: Neues Kapitel
  heading: Ein Kapitel zu einem Thema hinzufügen
  topic: Thema
  onward: Wie am Ende des Buchs
  own_ages: Anderes Alter
  use: Kapitel hinzufügen
  added:
    one: „{title}“ steht mit {count} Labyrinth am Ende des Buchs. „Rückgängig“ entfernt es wieder.
    other: „{title}“ steht mit {count} Labyrinthen am Ende des Buchs. „Rückgängig“ entfernt es wieder.

form:
  config: Die Buchdatei
  entry: Eintrag {number} von {total}
  level: "Niveau: {name}"
  sections: Bereiche
  hint: Zeigen Sie auf ein Feld, um zu sehen, was es bewirkt.
  defaults_hint: Was hier steht, gilt für jeden Eintrag, der nichts anderes angibt.
  unopened: Die Buchdatei lässt sich nicht öffnen. Falls sie verschoben oder umbenannt wurde, legen Sie sie zurück oder öffnen Sie sie neu.
  open: Ein Buch öffnen
  unread: Die Buchdatei ist nicht lesbar, daher gibt es kein Formular.
  mend: Text korrigieren
  whole_class: Zurück zur ganzen Klasse
  add: "{label}: Wert hinzufügen"
  add_turn: "{label}: Wert zum Abwechseln hinzufügen"
  remove_turn: "{label}: Nummer {number} entfernen"
  reset: "{label}: zurücksetzen"
  more: Mehr…
  choose: Auswählen…
  change: Ändern
  another: Andere…
  automatic: Automatisch
  below: Wie unten angegeben
  example: z. B. {it}
  at_end: "{label} am Ende"
  up_to: bis {it}
  throughout: durchgehend
  own_page: Eine eigene Seite…
  new_seed: Alle neu würfeln
  color: "{label}: Farbe wählen"
  add_picture: Bild hinzufügen
  remove_picture: "{name} entfernen"
  settings_removed: Die zugehörigen Einstellungen sind ebenfalls entfernt. „Rückgängig“ holt sie zurück.
  kind_lacks:
    one: "{labels} gibt es bei dieser Rätselart nicht. „Rückgängig“ holt die Einstellung zurück."
    other: "{labels} gibt es bei dieser Rätselart nicht. „Rückgängig“ holt die Einstellungen zurück."
  choice_lacks:
    one: "{labels} passte nicht zu dieser Wahl. „Rückgängig“ holt die Einstellung zurück."
    other: "{labels} passten nicht zu dieser Wahl. „Rückgängig“ holt die Einstellungen zurück."
  world_lacks:
    one: "{labels} passte nicht zu einer Welt. „Rückgängig“ holt die Einstellung zurück."
    other: "{labels} passten nicht zu einer Welt. „Rückgängig“ holt die Einstellungen zurück."
  topic: Thema wählen…
  topics_at: Themen für {age} Jahre
  other_topics: Für ein anderes Alter. Die Aufgaben passen sich diesem an
  mix_in: Weiteres Thema dazumischen…
  topic_options: Optionen…
  remove_topic: "{name} entfernen"

pages:
  name: Seiten
  extent: "{puzzles} auf {pages}"
  none: Noch keine Seiten
  making: Die Labyrinthe entstehen…
  across: Seiten pro Reihe
  cover: Umschlag
  page: Seite {number}
  answers: Lösungen, Seite {number}
  edit: "{page}: bearbeiten"
  edit_maze: "{page}: {title} bearbeiten"
  maze: Labyrinth {number}
  another: Neu würfeln
  answer: Lösung
  show_answer: Lösung zeigen
  reprint: Nachdrucken
  reprint_for: Nur die Blätter von {name} herunterladen
  mend_first: Korrigieren Sie zuerst, was über den Seiten aufgeführt ist.

findings:
  to_mend: {one: "{count} Stelle ist zu korrigieren.", other: "{count} Stellen sind zu korrigieren."}
  from_before: Die Seiten unten zeigen den Stand davor.
  file: Die Datei
  text: Der Text
  page: "{file}, Seite {number}"

job:
  cancel: Abbrechen
  hide: Ergebnis ausblenden
  last: Die zuletzt erstellten Dateien
  outdated: Diese Dateien sind älter als Ihre letzte Änderung
  ready: Ihre Dateien sind fertig
  reprinted: Die Blätter von {name} sind fertig
  ready_warned: {one: "Ihre Dateien sind fertig, mit {count} Hinweis", other: "Ihre Dateien sind fertig, mit {count} Hinweisen"}
  passed: Prüfung bestanden
  passed_warned: {one: "Prüfung bestanden, mit {count} Hinweis", other: "Prüfung bestanden, mit {count} Hinweisen"}
  errors: {one: "Die Prüfung hat {count} Fehler gefunden", other: "Die Prüfung hat {count} Fehler gefunden"}
  cancelled: Abgebrochen
  failed: Das Buch ließ sich nicht erstellen
  kept: "{what}. Diese Dateien sind vom letzten Mal"
  gallery: Galerie öffnen

stage:
  other: In Arbeit
  Starting: Es geht los
  Making mazes: Die Labyrinthe entstehen
  Laying out pages: Die Seiten werden gesetzt
  Drawing pages: Die Seiten werden gezeichnet
  Drawing scenery: Die Landschaften werden gezeichnet
  Drawing SVGs: Die SVG-Bilder werden gezeichnet
  Drawing PNGs: Die PNG-Bilder werden gezeichnet
  Drawing the gallery: Die Galerie wird gezeichnet
  Drawing the listing: Die Shop-Bilder werden gezeichnet
  Proofing pages: Die Seiten werden geprüft
  Waiting for another build of this folder: Warten, bis dieser Ordner frei ist

zip:
  pack: Das Paket zum Verkauf (ZIP)
  pdfs: Alle PDFs (ZIP)
  book: Das Buch (ZIP)
  gallery: Die Galerie (ZIP)
  listing: Die Shop-Bilder (ZIP)
  pictures: Die Labyrinthe als Bilder (ZIP)

picker:
  find: Bild suchen
  drawing: Zeichnungen
  emoji: Emojis
  icon: Silhouetten
  find_example: "Auf Englisch: cat, space, fruit…"
  nothing: Dazu gibt es nichts. Versuchen Sie ein einfaches englisches Wort.
  own: Eigene
  choose_picture: Bild auswählen…
  choose_file: Datei auswählen…
  drop: oder hierher ziehen
  drop_page: oder ein Bild oder eine Markdown-Datei hierher ziehen
  wrong_sort: Eine Datei wie „{file}“ passt hier nicht. Wählen Sie eine andere.
  word: Oder ein Wort
  use: Übernehmen

drop:
  in_entry: "{file} in Eintrag {number} verwenden als…"
  in_defaults: "{file} in allen Einträgen verwenden als…"
  in_book: "{file} im Buch verwenden als…"
  this_page: Diese Seite
  own_page: Eigene Seite
  table: Was steht in {file}?
  class: Eine Klassenliste
  kept: "{file} liegt jetzt im Ordner des Buchs."
  all_kept: "{count} Dateien liegen jetzt im Ordner des Buchs. Sie können sie in jedem Feld auswählen."

story:
  write: Eine Geschichte schreiben
  change: Die Geschichte ändern
  example: "# Eine Überschrift\n\nEs war einmal… Eine Leerzeile beginnt einen neuen Absatz."
  use: Geschichte übernehmen
  discard: Eingabe verwerfen
  kept: Ihre Geschichte steht noch nicht im Buch. Sie ist als {file} gespeichert.

text:
  aside: Das Formular bearbeitet diese Datei, und jeder Texteditor kann das auch.
  newer: Die Datei hat sich geändert, seit Sie schreiben. Jetzt steht dies darin. Kopieren Sie, was Sie behalten möchten.
  discard: Meinen Text verwerfen
  save: Speichern
  replace: Datei durch meinen Text ersetzen

class:
  title: Ihre Klasse
  invitation: Fügen Sie Ihre Klassenliste ein
  sources: Sie kann aus einer Tabelle, dem Klassenbuch oder einer E-Mail stammen.
  aside: Die Namen bleiben auf diesem Computer.
  name: Name
  first_name: Vorname
  surname: Nachname
  level: Niveau
  id: Kennung
  text_size: Großdruck, in Punkt
  example_name: Mia Schneider
  example_level: Rot
  read: Auf dem Blatt
  greeted: Wird mit {name} angesprochen
  unset: Namen einfügen oder hierher ziehen…
  listed: "{pupils} in {file}"
  kept: Ihre Klasse steht jetzt in {file}.
  give_work: Unter „Klasse“ können Sie {levels} eigene Aufgaben geben.
  work: Aufgabe für {level}
  own_work: Eigene Aufgabe für {level}…
  add_level: Niveau hinzufügen…
  new_level: Ein Niveau
  level_name: Sein Name in der Liste
  remove_level: Niveau {level} entfernen

table:
  unset: Eigene eingeben oder einfügen…
  edit: "{file} bearbeiten…"
  kept: "{title} stehen jetzt in {file}."
  or_type: Sie können auch eine Datei hierher ziehen oder unten schreiben.
  headings: Mit Überschriften
  split: An den Kommas trennen
  add_column: Spalte hinzufügen
  discard: Änderungen verwerfen
  new: Neue Liste
  last: Die vorige Tabelle zurückholen
  everywhere: In allen Einträgen mit der alten Liste verwenden
  use: "{rows} übernehmen"
  use_keys: Strg+Eingabe
  use_list: Liste übernehmen
  unused: Ihre Tabelle steht noch nicht im Buch. Öffnen Sie sie wieder, um weiterzumachen.
  left_out_count: "{count} ausgelassen"
  to_mend: {one: "{count} Zeile zu korrigieren", other: "{count} Zeilen zu korrigieren"}
  ignore: Ignorieren
  role: Inhalt von Spalte {column}
  heading: Überschrift von Spalte {column}
  column: Spalte {letter}
  tick: Zeile {row} verwenden
  cell: Zeile {row}, Spalte {column}
  left_out: Ausgelassen
  add_level: „{level}“ als Niveau hinzufügen
  is_right: Das stimmt so
  encoding: Diese Datei nennt ihren Zeichensatz nicht. Wenn Buchstaben falsch aussehen, wählen Sie ihn hier
  guessed: Automatisch

encoding:
  windows-1252: Westeuropäisch
  windows-1250: Mitteleuropäisch
  windows-1254: Türkisch
  windows-1257: Baltisch
  mac-roman: Westlich, von einem alten Mac
  windows-1251: Kyrillisch
  koi8-r: Kyrillisch (KOI8-R)
  windows-1253: Griechisch
  windows-1255: Hebräisch
  windows-1256: Arabisch
  windows-874: Thai
  shift-jis: Japanisch
  euc-jp: Japanisch (EUC)
  gbk: Chinesisch, vereinfacht
  big5: Chinesisch, traditionell
  euc-kr: Koreanisch

# The rest translates the form, as mazebook/app/studio/form.py explains.

tab: {Book: Buch, Cover: Umschlag, Pages: Seiten, Print: Druck, Gallery: Galerie, More: Mehr, Puzzle: Rätsel, Page: Seite, Class: Klasse}

part:
  file: Datei
  emoji: Emoji
  icon: Silhouette
  image: Bild
  text: Text
  font: Schrift
  joined: Verbundene Buchstaben
  start: Start
  finish: Ziel
  wall: Wände
  answer: Lösung
  accent: Akzent
  fill: Füllung
  background: Hintergrund
  ask: Nur diese Aufgaben
  numbers: Zahlen
  bases: Basen
  up_to: Zahlen bis
  tables: Reihen
  steps: In Schritten von
  denominators: Nenner
  percents: Prozentsätze
  nearest: Runden auf
  places: Nachkommastellen
  minutes: Minutenschritte
  carry: Mit Übertrag
  pictures: Mit Bildern
  negatives: Negative Lösungen
  age: Wie für das Alter
  decimal: Dezimalzeichen
  currency: Währung
  times: Mal
  divide: Geteilt

choice:
  "true": Ja
  "false": Nein
  auto: Automatisch
  cover: Umschlag
  title: Titelseite
  copyright: Impressum
  belongs-to: Dieses Buch gehört
  how-to-play: So geht’s
  contents: Inhalt
  certificate: Urkunde
  pupil: Ein Satz pro Kind
  sheet: Ein Stapel pro Blatt
  even: Gerade Zahlen
  odd: Ungerade Zahlen
  primes: Primzahlen
  squares: Quadratzahlen
  top: Oben
  bottom: Unten
  left: Links
  right: Rechts
  top-left: Oben links
  top-right: Oben rechts
  bottom-left: Unten links
  bottom-right: Unten rechts
  center: Mitte
  none: Keine
  town: Stadt
  farm: Bauernhof
  jungle: Dschungel
  burrow: Erdbau
  reef: Riff
  space: Weltall
  snow: Schnee
  haunted: Spuk
  railway: Eisenbahn
  garden: Garten
  pirates: Piraten
  dinosaurs: Dinosaurier
  village: Winterdorf
  sweets: Zuckerland
  count: Zählen
  add: Plus
  subtract: Minus
  multiply: Mal
  divide: Geteilt
  negatives: Negative Zahlen
  decimals: Dezimalzahlen
  fractions: Brüche
  percentages: Prozente
  money: Geld
  time: Zeit
  rounding: Runden
  factors: Teiler
  powers: Potenzen
  order: Punkt vor Strich
  equations: Gleichungen
  pictures: Bilder
  steps: In Schritten zählen
  sums: Aufgaben
  missing: Lückenaufgaben
  times: Fehlender Faktor
  remainders: Reste
  below-zero: Unter null
  one-step: Ein Schritt
  two-steps: Zwei Schritte
  bars: Streifen
  convert: Umwandeln
  tens: Mit 10, 100, 1000
  of: Anteil einer Zahl
  equivalent: Erweitern
  increase: Mehr und weniger
  reverse: Grundwert
  coins: Münzen
  change: Rückgeld
  clocks: Uhren
  later: Früher und später
  durations: Zeitspannen
  nearest: Auf eine Stelle
  figures: Gültige Ziffern
  multiples: Vielfache
  hcf: ggT
  lcm: kgV
  higher: Höhere Potenzen
  laws: Potenzgesetze
  standard-form: Zehnerpotenzen
  roots: Wurzeln
  no-brackets: Ohne Klammern
  brackets: Mit Klammern
  both-sides: Auf beiden Seiten
  point: Punkt (0.5)
  comma: Komma (0,5)
  cross: Kreuz (×)
  dot: Punkt (·)
  obelus: Obelus (÷)
  colon: Doppelpunkt (:)
  o-clock: Volle Stunde
  quarter-past: Viertel nach
  half-past: Halb
  quarter-to: Viertel vor

settings.title: {label: Titel, help: Der Titel des Buchs.}
settings.subtitle: {label: Untertitel, help: Eine Zeile unter dem Titel.}
settings.volume: {label: Band, help: "Die Nummer des Buchs in einer Reihe, auf Umschlag, Rücken und Titelseite."}
settings.author: {label: Autor, help: Der Name der Autorin oder des Autors.}
settings.theme:
  label: Gestaltung
  help: Eine Gestaltung oder ein Ordner mit Vorlagen.
  choice: {classic: Klassisch, kids: Kinder, minimal: Schlicht}
settings.paper:
  label: Papier
  help: Ein Name oder ein Format wie 6x9in. Ein Download kann mehrere haben, mit denselben Labyrinthen.
  choice: {letter: US Letter, half-letter: Half Letter, legal: US Legal, tabloid: Tabloid}
settings.ink:
  label: Druckfarbe
  help: Ohne Angabe zu Hause farbig, in der Druckerei schwarz. Die Standardfarbe von KDP ist günstiger.
  choice: {color: Farbe, black: Schwarz, standard-color: Standardfarbe}
settings.answers:
  label: Lösungen
  help: Wo die Lösungen stehen.
  choice: {back: Hinten, after: Nach jedem Rätsel, separate: In eigener Datei, none: Keine}
settings.answers_per_page:
  label: Lösungen pro Seite
  help: So viele Lösungen stehen höchstens auf einer Seite. Ohne Angabe 4, und die einer Klasse passen auf ein bis zwei Seiten.
  choice: {most: Möglichst viele}
settings.language:
  label: Sprache
  help: Die Sprache der gedruckten Texte.
  choice: {en: Englisch, es: Spanisch, fr: Französisch, de: Deutsch}
settings.seed: {label: Zufallswert, help: Irgendeine Zahl oder ein Wort. Ein anderer Wert ergibt andere Labyrinthe.}
settings.cover:
  label: Umschlag
  help: Vorderseite, Rücken und Rückseite in einer eigenen Datei. Eine Druckerei bekommt immer einen.
  part:
    layout: Aufbau
    world: Kulisse
    stickers: Sticker
    samples: Nummern der Beispiellabyrinthe
    image: Eigenes Titelbild
    blurb: Text auf der Rückseite
    title: Titel drucken
    maze: Nummer des Labyrinths vorn
    mascot: Maskottchen
    badge: Plakette
    highlight: Größtes Wort
    spine: Rückenbreite, falls vorgegeben
    barcode: Strichcode der ISBN
settings.cover.layout.choice: {journey: Reise, portrait: Porträt, cards: Karten, sober: Sachlich}
settings.cover.badge.example: 4–8 Jahre
settings.isbn: {label: ISBN, help: Die ISBN im Impressum und im Strichcode auf dem Umschlag.}
settings.front_matter: {label: Vor den Labyrinthen, help: Die ersten Seiten. Ein Download kann mit seinem Umschlag beginnen.}
settings.back_matter: {label: Am Ende, help: Die letzten Seiten. Der Umschlag kann nicht dazugehören.}
settings.name_line:
  label: Zeile für Name und Datum
  help: Sie ergibt lose Blätter, ohne Titelseite und Seitenzahlen.
settings.stars:
  label: Sterne
  help: Druckt zu jedem Labyrinth Sterne und Schwierigkeit. Ein bis fünf Sterne lassen sich auch über dieses Buch verteilen.
  choice: {book: Gemessen an diesem Buch, steep: Für lange Labyrinthe}
settings.single_sided:
  label: Einseitig
  help: Die Rückseite jedes Rätsels bleibt leer oder bekommt ein Muster.
  choice: {pattern: Mit Muster}
settings.font:
  label: Schrift
  help: Eine mitgelieferte Schrift oder eine nicht variable .ttf- oder .otf-Datei.
  choice: {andika: Andika, atkinson-hyperlegible: Atkinson Hyperlegible, fredoka: Fredoka, young-serif: Young Serif}
settings.text_size: {label: Kleinste Schrift, help: "Kein Text wird kleiner gedruckt, zum Beispiel 18pt."}
settings.signs:
  label: Rechenzeichen
  help: Dezimalzeichen, Währung und die Zeichen für mal und geteilt. Sie folgen der Sprache.
settings.colors:
  label: Farben
  help: "Eigene Farben, als Code wie #cc3300 oder mit englischem Namen. Der Hintergrund darf „transparent“ sein."
settings.print:
  label: Wer druckt
  help: Davon hängen Ränder, erlaubte Seitenzahl und Umschlag ab.
  choice: {home: Sie selbst, kdp: Amazon KDP, lulu: Lulu}
settings.binding:
  label: Bindung
  help: Hardcover gibt es bei KDP, Spiralbindung und Heftung bei Lulu.
  choice: {paperback: Taschenbuch, hardcover: Hardcover, coil: Spiralbindung, saddle: Geheftet}
settings.stock:
  label: Papiersorte
  help: Das Papier der Druckerei. Es bestimmt die Rückenbreite.
  choice: {white: Weiß, cream: Creme}
settings.bleed: {label: Randlos drucken, help: Bilder reichen bis an den Seitenrand. Das geht nur in einer Druckerei.}
settings.booklet: {label: Heft zum Falten, help: "Erstellt auch booklet.pdf, zum Falten zu Hause."}
settings.year: {label: Jahr, help: Das Jahr im Impressum.}
settings.max_pages: {label: Höchste Seitenzahl, help: "Alle Seiten zählen mit. Ein Eintrag mit der Anzahl „fill“ wächst, bis sie voll sind."}
settings.outputs:
  label: Gewünschte Dateien
  help: Welche Dateien erstellt werden.
  choice: {svg: SVG, png: PNG, html: HTML, pdf: PDF, site: Website, pages: Jede Seite als Bild, listing: Bilder für einen Shop}
settings.site:
  label: Website erstellen
  help: Eine Galerie, in der Besucher die Labyrinthe spielen und ausdrucken.
  part: {url: Ihre Adresse, answers: Lösungen zeigen, names: Namen der Kinder zeigen}
settings.site.answers.help: Ohne Angabe nur, wenn das Buch Lösungen und keine Klassenliste hat.
settings.qr: {label: QR-Codes, help: Ein Code an jedem Rätsel führt zu seiner Seite im Web. Dazu braucht die Website eine Adresse.}
settings.collate: {label: Reihenfolge der Arbeitsblätter, help: "Wie die Blätter einer Klasse sortiert werden, wenn ihr Eintrag nichts angibt."}
settings.avoid: {label: Labyrinthe nicht wiederholen aus, help: Die manifest.json jedes früheren Bands. Dessen Labyrinthe kommen nicht wieder vor.}
settings.wording: {label: Gedruckte Texte, help: Eigene Worte anstelle der vorgegebenen.}
settings.version: {label: Version, help: "Sie bestimmt die Voreinstellungen. Geben Sie sie an, damit Ihre Labyrinthe für immer bleiben."}
settings.templates: {label: Vorlagen, help: "Ein Ordner mit Vorlagen, die die der Gestaltung ersetzen."}

entry.kind: {label: Rätselart, help: "Ein Labyrinth oder ein anderes Rätsel, das man mit einer Linie löst."}
entry.picture: {label: Verstecktes Bild, help: Was der Lösungsweg zeichnet.}
entry.keys: {label: Schlüssel, help: Wie viele Schlüssel und Türen es gibt.}
entry.floors: {label: Stockwerke, help: Wie viele Stockwerke es gibt.}
entry.starts: {label: Eingänge, help: Wie viele Eingänge es gibt.}
entry.items: {label: Fundstücke, help: Wie viele Dinge einzusammeln sind.}
entry.hazards: {label: Gefahren, help: Wie vielen Dingen man ausweichen muss.}
entry.rule:
  label: Regel
  help: Welche Felder passen.
  part:
    numbers: Zahlen
    multiples_of: Vielfache von
    equals: Aufgaben mit Ergebnis
    using: Mit diesen Rechenarten
    factors_of: Teiler von
    money: Geld, zusammen
    rounds_to: Ergeben gerundet
    time: Uhren zeigen
    up_to: Zahlen bis
    right: Richtig (eines pro Zeile)
    wrong: Falsch (eines pro Zeile)
    called: Oberbegriff für die richtigen
entry.rule.called.example: Tiere
entry.questions:
  label: Fragen
  help: Ein Thema der Mathematik oder eine Datei mit eigenen Fragen.
  table:
    title: Ihre Fragen
    invitation: Fügen Sie Ihre Fragen ein
    sources: Sie können aus einer Tabelle, Kahoot, Blooket, Quizlet, Anki oder Moodle stammen.
    aside: Gibt es gar keine falschen Antworten, dienen die anderer Zeilen dazu.
    readHeading: An den Pfeilen
    examples: Wie heißt die Hauptstadt von Frankreich? | Paris | Lyon | Nizza
  role: {question: Frage, right: Richtige Antwort, wrong: Falsche Antwort, option: Antwortmöglichkeit}
entry.path:
  label: Weg
  help: Der Weg zum Nachspuren.
  choice: {straight: Gerade, wave: Wellen, zigzag: Zickzack, loops: Schleifen, spiral: Spirale}
entry.guide: {label: Hilfslinie, help: Die Linie in der Mitte des Wegs., choice: {dotted: Gepunktet, none: Keine}}
entry.secret: {label: "Lösungswort", help: "Ein Wort aus den Buchstaben der Kästchen auf dem Weg. Jeder Buchstabe ist eine Frage."}
entry.choices: {label: "Höchstzahl der Antworten", help: "So viele Pfeile führen höchstens aus einem Kästchen. Bei 2 zeigt sich ein Fehler im nächsten Kästchen."}
entry.working: {label: "Zeilen für den Rechenweg", help: "Nummerierte Zeilen unter dem Quiz, für den Rechenweg."}
entry.world:
  label: Welt
  help: Der Schauplatz des Labyrinths, mit Wegen, Landschaft, einer Hauptfigur und einem Ziel.
entry.shape: {label: Form, help: "Der Umriss des Labyrinths: eine Figur, ein Emoji, eine Silhouette, ein Wort oder Ihre Zeichnung."}
entry.tone: {label: Bild in den Wänden, help: "Ein Foto, eine Zeichnung oder ein Emoji, das die Wände durch ihre Stärke zeichnen."}
entry.roster:
  label: Klassenliste
  help: Mit einer Klassenliste bekommt jedes Kind sein Blatt.
  part: {same_maze: Dasselbe Labyrinth für alle, name_order: Reihenfolge im Namen}
entry.roster.name_order.choice: {given-first: Vorname zuerst, family-first: Nachname zuerst}
entry.title: {label: Titel, help: "Die Überschrift jedes Rätsels. {number} zählt mit, {name} ist der Name des Kinds."}
entry.text: {label: Geschichte oder Aufgabe, help: "Eine Zeile unter der Überschrift, mit denselben Platzhaltern."}
entry.count: {label: Anzahl, help: "Eine Zahl von Labyrinthen oder „fill“: so viele, wie die höchste Seitenzahl erlaubt."}
entry.age: {label: Alter, help: Von 3 bis „adult“. Es bestimmt Größe und Wände., example: 6 oder 5..8}
entry.size: {label: Größe, help: "Spalten x Zeilen, etwa 12x16. Mit 8x10..20x25 wächst sie von Labyrinth zu Labyrinth."}
entry.per_page: {label: Pro Seite, help: Wie viele Labyrinthe sich eine Seite teilen.}
entry.difficulty:
  label: Schwierigkeit
  help: Wie knifflig es ist, verglichen mit Labyrinthen gleicher Größe, Raster und Verfahren.
  choice: {any: Beliebig}
entry.grid: {label: Raster, help: Die Form der Felder.}
entry.style:
  label: Wände
  help: Wie die Wände gezeichnet werden.
  choice: {lines: Linien, rounded: Abgerundet, tubes: Röhren, sketch: Freihand, path: Pfad, ramparts: Zitadelle}
entry.material:
  label: Baustoff
  help: Woraus die Zitadelle gebaut ist. Automatisch nimmt jeden der Reihe nach.
  choice: {auto: Automatisch, sandstone: Sandstein, whitewash: Weißer Kalk, brick: Backstein, granite: Granit, marble: Marmor, basalt: Basalt}
entry.markers:
  label: Start und Ziel
  help: Was am Eingang und am Ausgang steht.
  choice: {arrows: Pfeile, labels: Wörter, none: Nichts}
  part: {size: Größe dieser Bilder, item: Zum Einsammeln, hazard: Zum Ausweichen}
entry.page: {label: Eigene Seite, help: "Eine eigene Seite statt Labyrinthen: eine Geschichte in Markdown oder ein Bild."}
entry.chapter: {label: "Kapitel, das hier beginnt", help: "Der Titel des Kapitels, das hier beginnt."}
entry.scenery: {label: Landschaft, help: "Eine Welt, deren Himmel und Landschaft die Seite um ein Labyrinth mit Wänden füllen."}
entry.spot: {label: Suchbilder, help: "Wie viele Arten von Dingen in einer Welt versteckt sind, zum Suchen und Zählen."}
entry.decorate: {label: Verzierungen, help: "Emojis, Bilder oder ein Ordner davon, für den freien Platz um das Labyrinth."}
entry.frame: {label: Rahmen, help: Ein Bild oder ein wiederholtes Emoji rund um die Seite.}
entry.scene: {label: Szene, help: Ein ganzseitiges Bild und der Platz des Labyrinths darauf., part: {box: Platz des Labyrinths}}
entry.scene.box.help: Links, oben, rechts und unten.
entry.trail:
  label: Wort auf dem Weg
  help: Ein Wort, eine Zahlenreihe oder eine Liste entlang des Wegs, zwischen falschen Fährten.
  example: URWALD
  part: {count_by: In Schritten von, from: Ab, length: Länge, items: Oder eine Liste (eines pro Zeile), decoys: Falsche Fährten dazu}
entry.decoys:
  label: Falsche Fährten
  help: Falsche Buchstaben abseits des Wegs. Leichte Stufen können weniger bekommen.
  choice: {all: Alle, graded: Je nach Stufe}
entry.rating: {label: Sterne, help: "Ihre eigene Zahl von Sternen, von 1 bis 5."}
entry.level: {label: Wort neben den Sternen, help: "Ihr eigenes Wort neben den Sternen, etwa Aufwärmen."}
entry.text_size: {label: Kleinste Schrift, help: "Kein Text auf seinen Seiten wird kleiner gedruckt, zum Beispiel 18pt."}
entry.colors: {label: Farben, help: "Farben nur für diese Labyrinthe, anstelle der Farben des Buchs."}
entry.art: {label: Bild der Form mitdrucken, help: Druckt bei glattem Umriss das Bild der Form mit dem Labyrinth.}
entry.outline:
  label: Umriss
  help: Stufen aus ganzen Feldern oder die echte Linie der Form.
  choice: {cells: Gestuft, smooth: Glatt}
entry.rotate: {label: Passend drehen, help: "Dreht ein breites Labyrinth, damit es eine Seite im Hochformat füllt."}
entry.levels: {label: Niveaus, help: "Die Niveaus der Klassenliste, jedes mit eigener Aufgabe."}
entry.collate: {label: Reihenfolge, help: Ein Satz pro Kind oder ein Stapel pro Blatt.}
entry.generator:
  label: Verfahren
  help: Der Algorithmus, der das Labyrinth anlegt.
  choice:
    dfs: Tiefensuche
    hunt-and-kill: Hunt and Kill
    origin-shift: Origin Shift
    solution-first: Lösung zuerst
    multi-head: Mehrere Köpfe
    prim: Prim
    kruskal: Kruskal
    wilson: Wilson
    aldous-broder: Aldous-Broder
    growing-tree: Wachsender Baum
    eller: Eller
    sidewinder: Sidewinder
    binary-tree: Binärbaum
    division: Teilung
entry.gates:
  label: Zugänge
  help: Wo Start und Ziel liegen.
  choice: {top-bottom: Von oben nach unten, left-right: Von links nach rechts, corners: In den Ecken, farthest: Möglichst weit entfernt, through: Durch die ganze Form}
  part: {chamber: Kammer in der Mitte}
entry.wall: {label: Wandstärke, help: "In pt, mm, cm oder in. Ohne Angabe richtet sie sich nach der Größe der Felder."}
entry.corridor: {label: Gangbreite, help: "Die Mindestbreite, etwa 10mm. Ohne Größe wird das Labyrinth so groß, wie sie es erlaubt."}
entry.braid: {label: Rundwege, help: "Der Anteil der Sackgassen, die zu Rundwegen geöffnet werden, etwa 30% oder 0.3."}
entry.one_route:
  label: Rundwege nur abseits
  help: So gibt es nur einen Lösungsweg. „Automatisch“ tut das bei einem Wort auf dem Weg.
entry.weave: {label: Brücken, help: "Der Anteil der möglichen Brücken, die gebaut werden, etwa 80%. Nur mit Quadraten oder Wegen."}
entry.effort: {label: Aufwand, help: "Statt einer Schwierigkeit: wie viel Arbeit das Lösen machen soll, etwa 200."}
entry.percentile: {label: Perzentil, help: Wo es innerhalb der gewählten Schwierigkeit liegen soll.}
entry.fair: {label: Nur spannende Wege, help: "Nimmt nur einen Weg, der sich windet, verzweigt und den Rand verlässt."}
entry.fit: {label: Größe ans Alter anpassen, help: "Verkleinert das Labyrinth, bis die Gänge auf dieser Seite zum Alter passen."}
entry.seed: {label: Zufallswert, help: Der eigene Zufallswert des Eintrags. Der des Buchs wirkt dann nicht auf ihn.}
entry.reroll: {label: Ersetzte Labyrinthe, help: "Die zu ersetzenden Labyrinthe, nach ihrem Platz im Eintrag, ab 1."}
