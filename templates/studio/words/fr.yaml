# The studio’s words in French, with the keys of en.yaml. A model’s translation, not checked by a native speaker.

language: Français

frame:
  language: Langue
  leave: Commencer ou ouvrir un autre livre
  undo: Annuler
  undo_keys: Annuler (Ctrl+Z)
  redo: Rétablir
  redo_keys: Rétablir (Ctrl+Maj+Z)
  text: Texte
  text_unsaved: Texte (non enregistré)
  text_hint: Le fichier du livre, tel qu’il est écrit
  build: Générer
  build_hint: Créer les fichiers du livre
  check: Vérifier
  check_hint: Générer le livre, résoudre chaque labyrinthe sur sa page et contrôler les règles de l’imprimeur
  download: Télécharger
  close: Fermer
  dismiss: Fermer le message
  saving: Enregistrement…
  saved: Enregistré dans {file}
  unopened: Impossible d’ouvrir {file}
  stopped: "Le studio est arrêté : rien n’est plus enregistré"
  restart: Le studio est arrêté. Relancez « mazebook studio » et continuez dans l’onglet qui s’ouvre.
  overtaken: Le fichier du livre a été modifié ailleurs, et votre dernier changement n’a pas été enregistré. Refaites-le.
  quoted: « {it} »
  labelled: "{label} : {it}"

start:
  heading: De quoi parle votre livre ?
  lead: Choisissez un ou plusieurs thèmes. Vous pourrez ensuite modifier chaque page.
  lead_adults: Choisissez des thèmes pour les silhouettes, ou aucun. Vous pourrez ensuite modifier chaque page.
  solvers: Pour qui ?
  children: Enfants
  adults: Adultes
  from_age: "Âge :"
  to_age: à
  to_age_label: Âge maximal
  mazes: Combien de labyrinthes ?
  least: "{printer} en demande au moins {count}."
  use: Pour quel usage ?
  home: À imprimer chez soi
  pack: À vendre en téléchargement
  printed: À vendre en livre imprimé
  paper: Papier
  printer: Imprimeur
  ink: Encre
  black: Noir
  color: Couleur
  title: Titre
  author: Auteur
  optional: facultatif
  make: Créer mon livre
  making: Création du livre…
  no_topic: Choisissez au moins un thème.
  others: Ou commencez par
  worksheets: Des fiches
  worksheets_hint: Une par élève, à son nom
  gallery: Une galerie
  gallery_hint: Pour jouer sur un site web
  earlier: Vos livres
  folder: Chaque nouveau livre a son propre dossier dans {folder}

count:
  puzzle: {one: "{count} jeu", other: "{count} jeux"}
  page: {one: "{count} page", other: "{count} pages"}
  pupil: {one: "{count} élève", other: "{count} élèves"}
  question: {one: "{count} question", other: "{count} questions"}
  level: {one: "{count} niveau", other: "{count} niveaux"}

outline:
  name: Parties du livre
  book: Le livre
  book_hint: Titre, papier, couverture
  defaults: Tous les blocs
  defaults_hint: Leurs points communs
  entries: Blocs
  entry: Bloc {number}
  add: Ajouter un bloc
  own_page: Une page à vous
  age: "âge : {age}"
  size: taille {size}
  range: "{from} à {to}"
  problem: présente un problème
  up: Monter
  down: Descendre
  copy: Dupliquer ce bloc
  remove: Supprimer ce bloc
  removed: Le bloc {number} est supprimé. « Annuler » le rétablit.

chapter:
  add: Ajouter un chapitre
  heading: Ajouter un chapitre sur un thème
  topic: Thème
  onward: Comme à la fin du livre
  own_ages: Autre âge
  use: Ajouter le chapitre
  added:
    one: « {title} » est à la fin du livre, avec {count} labyrinthe. « Annuler » le retire.
    other: « {title} » est à la fin du livre, avec {count} labyrinthes. « Annuler » le retire.

form:
  config: Le fichier du livre
  entry: Bloc {number} sur {total}
  level: "Niveau : {name}"
  sections: Rubriques
  hint: Survolez un champ pour savoir à quoi il sert.
  defaults_hint: Ces réglages valent pour tout bloc qui n’en dit pas autrement.
  unopened: Impossible d’ouvrir le fichier du livre. S’il a été déplacé ou renommé, remettez-le en place ou rouvrez-le.
  open: Ouvrir un livre
  unread: Le fichier du livre est illisible, il n’y a donc pas de formulaire.
  mend: Corriger le texte
  whole_class: Revenir à toute la classe
  add: "{label} : en ajouter un"
  add_turn: "{label} : en ajouter un pour alterner"
  remove_turn: "{label} : retirer le numéro {number}"
  reset: "{label} : revenir au réglage habituel"
  more: Plus…
  choose: Choisir…
  change: Changer
  another: Autre…
  automatic: Automatique
  below: Comme ci-dessous
  example: ex. {it}
  at_end: "{label} à la fin"
  up_to: jusqu’à {it}
  throughout: partout
  own_page: Une page à vous…
  new_seed: Tout renouveler
  color: "{label} : choisir une couleur"
  add_picture: Ajouter une image
  remove_picture: Retirer {name}
  settings_removed: Ses réglages sont retirés aussi. « Annuler » les rétablit.
  kind_lacks:
    one: Ce type de jeu n’a pas le réglage {labels}. « Annuler » le rétablit.
    other: Ce type de jeu n’a pas les réglages {labels}. « Annuler » les rétablit.
  choice_lacks:
    one: Le réglage {labels} ne convenait pas à ce choix. « Annuler » le rétablit.
    other: Les réglages {labels} ne convenaient pas à ce choix. « Annuler » les rétablit.
  world_lacks:
    one: Le réglage {labels} ne convenait pas à un monde. « Annuler » le rétablit.
    other: Les réglages {labels} ne convenaient pas à un monde. « Annuler » les rétablit.
  topic: Choisir un thème…
  topics_at: Thèmes pour {age} ans
  other_topics: Pour d’autres âges. Les questions s’adaptent à celui-ci
  mix_in: Mélanger avec un autre thème…
  topic_options: Options…
  remove_topic: Retirer {name}

pages:
  name: Pages
  extent: "{puzzles} sur {pages}"
  none: Pas encore de pages
  making: Création des labyrinthes…
  across: Pages par rangée
  cover: Couverture
  page: Page {number}
  answers: Solutions, page {number}
  edit: "{page} : modifier"
  edit_maze: "{page} : modifier {title}"
  maze: le labyrinthe {number}
  another: Un autre
  answer: Solution
  show_answer: Afficher la solution
  reprint: Réimprimer
  reprint_for: Télécharger seulement les fiches de {name}
  mend_first: Corrigez d’abord ce qui est signalé au-dessus des pages.

findings:
  to_mend: {one: "{count} point à corriger.", other: "{count} points à corriger."}
  from_before: Les pages ci-dessous sont celles d’avant.
  file: Le fichier
  text: Le texte
  page: "{file}, page {number}"

job:
  cancel: Arrêter
  hide: Masquer le résultat
  last: Les derniers fichiers générés
  outdated: Ces fichiers datent d’avant votre dernier changement
  ready: Vos fichiers sont prêts
  reprinted: Les fiches de {name} sont prêtes
  ready_warned: {one: "Vos fichiers sont prêts, avec {count} avertissement", other: "Vos fichiers sont prêts, avec {count} avertissements"}
  passed: Vérification réussie
  passed_warned: {one: "Vérification réussie, avec {count} avertissement", other: "Vérification réussie, avec {count} avertissements"}
  errors: {one: "La vérification a trouvé {count} erreur", other: "La vérification a trouvé {count} erreurs"}
  cancelled: Arrêté
  failed: Le livre n’a pas pu être généré
  kept: "{what}. Ces fichiers sont ceux de la dernière fois"
  gallery: Ouvrir la galerie

stage:
  other: En cours
  Starting: Démarrage
  Making mazes: Création des labyrinthes
  Laying out pages: Mise en page
  Drawing pages: Dessin des pages
  Drawing scenery: Dessin des décors
  Drawing SVGs: Dessin des SVG
  Drawing PNGs: Dessin des PNG
  Drawing the gallery: Dessin de la galerie
  Drawing the listing: Dessin des images pour la boutique
  Proofing pages: Vérification des pages
  Waiting for another build of this folder: En attente, ce dossier est occupé

zip:
  pack: Le lot pour les acheteurs (zip)
  pdfs: Tous les PDF (zip)
  book: Le livre (zip)
  gallery: La galerie (zip)
  listing: Les images pour la boutique (zip)
  pictures: Les labyrinthes en images (zip)

picker:
  find: Chercher une image
  drawing: Dessins
  emoji: Émojis
  icon: Silhouettes
  find_example: "En anglais : cat, space, fruit…"
  nothing: Rien ne porte ce nom. Essayez un mot simple, en anglais.
  own: Les vôtres
  choose_picture: Choisir une image…
  choose_file: Choisir un fichier…
  drop: ou déposez le fichier ici
  drop_page: ou déposez ici une image ou un fichier Markdown
  wrong_sort: « {file} » n’est pas le type de fichier attendu ici. Choisissez-en un autre.
  word: Ou un mot
  use: Utiliser

drop:
  in_entry: Utiliser {file} dans le bloc {number} comme…
  in_defaults: Utiliser {file} dans tous les blocs comme…
  in_book: Utiliser {file} dans le livre comme…
  this_page: Cette page
  own_page: Une page à part
  table: Que contient {file} ?
  class: Une liste d’élèves
  kept: "{file} est maintenant dans le dossier du livre."
  all_kept: Les {count} fichiers sont dans le dossier du livre. Vous pouvez les choisir dans n’importe quel champ.

story:
  write: Écrire une histoire
  change: Modifier l’histoire
  example: "# Un titre\n\nIl était une fois… Une ligne vide commence un nouveau paragraphe."
  use: Utiliser cette histoire
  discard: Abandonner ma saisie
  kept: Votre histoire n’est pas encore dans le livre. Elle est conservée sous le nom {file}.

text:
  aside: Le formulaire modifie ce fichier, et tout éditeur de texte le peut aussi.
  newer: Le fichier a changé depuis le début de votre saisie. Voici ce qu’il contient. Copiez ce que vous voulez garder.
  discard: Abandonner mon texte
  save: Enregistrer
  replace: Remplacer le fichier par mon texte

class:
  title: Votre classe
  invitation: Collez la liste de vos élèves
  sources: Elle peut venir d’un tableur, d’un registre d’appel ou d’un e-mail.
  aside: Les noms restent sur cet ordinateur.
  name: Nom complet
  first_name: Prénom
  surname: Nom de famille
  level: Niveau
  id: Identifiant
  text_size: Gros caractères, en points
  example_name: Léa Martin
  example_level: Rouge
  read: Sur la fiche
  greeted: La fiche l’appelle {name}
  unset: Collez ou déposez les noms…
  listed: "{pupils} dans {file}"
  kept: Votre classe est maintenant dans {file}.
  give_work: L’onglet Classe permet de donner un travail à part à {levels}.
  work: Travail pour {level}
  own_work: Travail à part pour {level}…
  add_level: Ajouter un niveau…
  new_level: Un niveau
  level_name: Son nom dans la liste
  remove_level: Retirer le niveau {level}

table:
  unset: Saisissez, collez ou déposez les vôtres…
  edit: Modifier {file}…
  kept: "{title} sont maintenant dans {file}."
  or_type: Vous pouvez aussi déposer un fichier ici, ou écrire ci-dessous.
  headings: Avec des en-têtes
  split: Séparer aux virgules
  add_column: Ajouter une colonne
  discard: Abandonner mes changements
  new: Nouvelle liste
  last: Retrouver le tableau précédent
  everywhere: L’utiliser dans tous les blocs qui ont l’ancienne liste
  use: Valider {rows}
  use_keys: Ctrl+Entrée
  use_list: Valider cette liste
  unused: Votre tableau n’est pas encore dans le livre. Rouvrez-le pour continuer.
  left_out_count: "{count} de côté"
  to_mend: {one: "{count} ligne à corriger", other: "{count} lignes à corriger"}
  ignore: Ignorer
  role: Contenu de la colonne {column}
  heading: En-tête de la colonne {column}
  column: Colonne {letter}
  tick: Utiliser la ligne {row}
  cell: Ligne {row}, colonne {column}
  left_out: Ligne écartée
  add_level: Ajouter le niveau « {level} »
  is_right: C’est correct
  encoding: Ce fichier n’indique pas son alphabet. Si des lettres semblent fausses, choisissez son encodage
  guessed: Automatique

encoding:
  windows-1252: Europe de l’Ouest
  windows-1250: Europe centrale
  windows-1254: Turc
  windows-1257: Balte
  mac-roman: Occidental, d’un ancien Mac
  windows-1251: Cyrillique
  koi8-r: Cyrillique (KOI8-R)
  windows-1253: Grec
  windows-1255: Hébreu
  windows-1256: Arabe
  windows-874: Thaï
  shift-jis: Japonais
  euc-jp: Japonais (EUC)
  gbk: Chinois simplifié
  big5: Chinois traditionnel
  euc-kr: Coréen

# The rest translates the form, as mazebook/app/studio/form.py explains.

tab: {Book: Livre, Cover: Couverture, Pages: Pages, Print: Impression, Gallery: Galerie, More: Plus, Puzzle: Jeu, Page: Page, Class: Classe}

part:
  file: Fichier
  emoji: Émoji
  icon: Silhouette
  image: Image
  text: Texte
  font: Police
  joined: Lettres liées
  start: Départ
  finish: Arrivée
  wall: Murs
  answer: Solution
  accent: Détails
  fill: Remplissage
  background: Fond
  ask: Demander seulement
  numbers: Nombres
  bases: Bases
  up_to: Nombres jusqu’à
  tables: Tables
  steps: Par bonds de
  denominators: Dénominateurs
  percents: Pourcentages
  nearest: À la précision de
  places: Décimales
  minutes: Pas en minutes
  carry: Avec retenue
  pictures: Avec des images
  negatives: Solutions négatives
  age: Comme pour l’âge
  decimal: Séparateur décimal
  currency: Devise
  times: Fois
  divide: Divisé par

choice:
  "true": Oui
  "false": Non
  auto: Automatique
  cover: Couverture
  title: Page de titre
  copyright: Copyright
  belongs-to: Ce livre appartient à
  how-to-play: Comment jouer
  contents: Sommaire
  certificate: Diplôme
  pupil: Un dossier par élève
  sheet: Une pile par fiche
  even: Pairs
  odd: Impairs
  primes: Premiers
  squares: Carrés
  top: En haut
  bottom: En bas
  left: À gauche
  right: À droite
  top-left: En haut à gauche
  top-right: En haut à droite
  bottom-left: En bas à gauche
  bottom-right: En bas à droite
  center: Au centre
  none: Aucun
  town: Ville
  farm: Ferme
  jungle: Jungle
  burrow: Terrier
  reef: Récif
  space: Espace
  snow: Neige
  haunted: Hanté
  railway: Chemin de fer
  garden: Jardin
  pirates: Pirates
  dinosaurs: Dinosaures
  village: Village en hiver
  sweets: Pays des bonbons
  count: Compter
  add: Additions
  subtract: Soustractions
  multiply: Multiplications
  divide: Divisions
  negatives: Nombres relatifs
  decimals: Nombres décimaux
  fractions: Fractions
  percentages: Pourcentages
  money: Monnaie
  time: Heures et durées
  rounding: Arrondis
  factors: Diviseurs
  powers: Puissances
  order: Priorités de calcul
  equations: Équations
  pictures: Images
  steps: Suites
  sums: Calculs
  missing: Calculs à trou
  times: Produits à trou
  remainders: Restes
  below-zero: Sous zéro
  one-step: Une étape
  two-steps: Deux étapes
  bars: Bandes
  convert: Conversions
  tens: Par 10, 100, 1000
  of: D’une quantité
  equivalent: Fractions égales
  increase: Hausses et baisses
  reverse: Retrouver le total
  coins: Pièces
  change: Rendre la monnaie
  clocks: Horloges
  later: Plus tôt, plus tard
  durations: Durées
  nearest: À un rang
  figures: Chiffres significatifs
  multiples: Multiples
  hcf: PGCD
  lcm: PPCM
  higher: Autres puissances
  laws: Règles de calcul
  standard-form: Notation scientifique
  roots: Racines
  no-brackets: Sans parenthèses
  brackets: Avec parenthèses
  both-sides: Dans les deux membres
  point: Point (0.5)
  comma: Virgule (0,5)
  cross: Croix (×)
  dot: Point (·)
  obelus: Obélus (÷)
  colon: Deux-points (:)
  o-clock: Heure pile
  quarter-past: Et quart
  half-past: Et demie
  quarter-to: Moins le quart

settings.title: {label: Titre, help: Le titre du livre.}
settings.subtitle: {label: Sous-titre, help: Une ligne sous le titre.}
settings.volume: {label: Tome, help: "Le numéro du livre dans une série, sur la couverture, le dos et la page de titre."}
settings.author: {label: Auteur, help: Le nom de la personne qui signe le livre.}
settings.theme:
  label: Présentation
  help: Une présentation, ou un dossier de modèles.
  choice: {classic: Classique, kids: Enfants, minimal: Épurée}
settings.paper:
  label: Papier
  help: Un nom, ou un format comme 6x9in. Un téléchargement peut en avoir plusieurs, avec les mêmes labyrinthes.
  choice: {letter: Lettre US, half-letter: Demi-lettre, legal: Légal US, tabloid: Tabloïd}
settings.ink:
  label: Encre
  help: Par défaut, couleur chez soi et noir chez un imprimeur. La couleur standard de KDP coûte moins cher.
  choice: {color: Couleur, black: Noir, standard-color: Couleur standard}
settings.answers:
  label: Solutions
  help: Où placer les solutions.
  choice: {back: À la fin, after: Après chaque jeu, separate: Dans un autre fichier, none: Aucune}
settings.answers_per_page:
  label: Solutions par page
  help: Le nombre maximal de solutions sur une page. Par défaut 4, et celles d’une classe tiennent sur une ou deux pages.
  choice: {most: Le plus possible}
settings.language:
  label: Langue
  help: La langue des textes imprimés.
  choice: {en: Anglais, es: Espagnol, fr: Français, de: Allemand}
settings.seed: {label: Tirage, help: Un nombre ou un mot quelconque. Un autre tirage donne d’autres labyrinthes.}
settings.cover:
  label: Couverture
  help: Le devant, le dos et la quatrième, dans un fichier à part. Un imprimeur en reçoit toujours une.
  part:
    layout: Composition
    world: Arrière-plan
    stickers: Autocollants
    samples: Numéros des labyrinthes en aperçu
    image: Votre propre illustration
    blurb: Texte de la quatrième
    title: Imprimer le titre
    maze: Numéro du labyrinthe de devant
    mascot: Mascotte
    badge: Pastille
    highlight: Mot en plus gros
    spine: Largeur du dos, si l’imprimeur la donne
    barcode: Code-barres de l’ISBN
settings.cover.layout.choice: {journey: Voyage, portrait: Portrait, cards: Cartes, sober: Sobre}
settings.cover.badge.example: De 4 à 8 ans
settings.isbn: {label: ISBN, help: L’ISBN de la page de copyright et du code-barres de la couverture.}
settings.front_matter: {label: Avant les labyrinthes, help: Les premières pages. Un téléchargement peut s’ouvrir sur sa couverture.}
settings.back_matter: {label: À la fin, help: Les dernières pages. La couverture ne peut pas en faire partie.}
settings.name_line:
  label: Une ligne pour le nom et la date
  help: Elle donne des feuilles volantes, sans page de titre ni numéros de page.
settings.stars:
  label: Étoiles
  help: Imprime les étoiles de chaque labyrinthe et sa difficulté. On peut aussi les répartir de une à cinq dans ce livre.
  choice: {book: À l’échelle de ce livre, steep: Pour les longs labyrinthes}
settings.single_sided:
  label: Recto seul
  help: Laisse blanc le verso de chaque jeu, ou y met un motif.
  choice: {pattern: Avec un motif}
settings.font:
  label: Police
  help: Une police fournie, ou un fichier .ttf ou .otf non variable.
  choice: {andika: Andika, atkinson-hyperlegible: Atkinson Hyperlegible, fredoka: Fredoka, young-serif: Young Serif}
settings.text_size: {label: Taille minimale du texte, help: "Aucun texte ne sera plus petit, par exemple 18pt."}
settings.signs:
  label: Signes mathématiques
  help: Le séparateur décimal, la devise et les signes de multiplication et de division. Ils suivent la langue.
settings.colors:
  label: Couleurs
  help: "Vos couleurs, par un code comme #cc3300 ou leur nom anglais. Le fond peut être « transparent »."
settings.print:
  label: Imprimé par
  help: Détermine les marges, le nombre de pages admis et la couverture.
  choice: {home: Vous, kdp: Amazon KDP, lulu: Lulu}
settings.binding:
  label: Reliure
  help: Le livre relié se fait chez KDP, la spirale et les agrafes chez Lulu.
  choice: {paperback: Broché, hardcover: Relié, coil: Spirale, saddle: Agrafé}
settings.stock:
  label: Type de papier
  help: Le papier de l’imprimeur, dont dépend la largeur du dos.
  choice: {white: Blanc, cream: Crème}
settings.bleed: {label: Fond perdu, help: Les images vont jusqu’au bord de la page. Il faut un imprimeur.}
settings.booklet: {label: Un livret à plier, help: "Crée aussi booklet.pdf, à plier chez soi."}
settings.year: {label: Année, help: L’année de la page de copyright.}
settings.max_pages: {label: Nombre maximal de pages, help: Toutes comprises. Un bloc dont le nombre est « fill » grandit jusqu’à les remplir.}
settings.outputs:
  label: Fichiers à créer
  help: Les fichiers qui seront générés.
  choice: {svg: SVG, png: PNG, html: HTML, pdf: PDF, site: Site web, pages: Chaque page en image, listing: Images pour une boutique}
settings.site:
  label: Créer un site web
  help: Une galerie où les visiteurs jouent aux labyrinthes et les impriment.
  part: {url: Son adresse, answers: Montrer les solutions, names: Montrer le nom des élèves}
settings.site.answers.help: Par défaut, seulement si le livre les contient et n’a pas de liste d’élèves.
settings.qr: {label: Codes QR, help: "Sur chaque jeu, un code mène à sa page du site. Il faut l’adresse du site."}
settings.collate: {label: Ordre des fiches d’une classe, help: L’ordre des fiches quand leur bloc ne le précise pas.}
settings.avoid: {label: Éviter les labyrinthes de, help: "Le manifest.json de chaque tome précédent, dont les labyrinthes ne reviendront pas."}
settings.wording: {label: Textes imprimés, help: Vos propres mots à la place de ceux qui sont imprimés.}
settings.version: {label: Version, help: Elle fixe les réglages habituels. Indiquez-la pour garder vos labyrinthes à jamais.}
settings.templates: {label: Modèles, help: Un dossier de modèles qui remplacent ceux de la présentation.}

entry.kind: {label: Type de jeu, help: "Un labyrinthe, ou un autre jeu qui se résout d’un trait."}
entry.picture: {label: Dessin caché, help: Ce que dessine le trajet.}
entry.keys: {label: Clés, help: Le nombre de clés et de portes.}
entry.floors: {label: Étages, help: Le nombre d’étages.}
entry.starts: {label: Départs, help: Le nombre de départs.}
entry.items: {label: Objets, help: Le nombre de choses à ramasser.}
entry.hazards: {label: Dangers, help: Le nombre de choses à éviter.}
entry.rule:
  label: Règle
  help: Les cases qui conviennent.
  part:
    numbers: Nombres
    multiples_of: Multiples de
    equals: Calculs qui font
    using: Avec ces opérations
    factors_of: Diviseurs de
    money: Sommes d’argent qui font
    rounds_to: S’arrondissent à
    time: Horloges qui indiquent
    up_to: Nombres jusqu’à
    right: Les bons (un par ligne)
    wrong: Les intrus (un par ligne)
    called: Comment appeler les bons
entry.rule.called.example: animaux
entry.questions:
  label: Questions
  help: Un thème de mathématiques, ou un fichier de vos propres questions.
  table:
    title: Vos questions
    invitation: Collez vos questions
    sources: Elles peuvent venir d’un tableur, de Kahoot, Blooket, Quizlet, Anki ou Moodle.
    aside: S’il n’y a aucune mauvaise réponse, celles des autres lignes en tiennent lieu.
    readHeading: Sur les flèches
    examples: Quelle est la capitale de la France ? | Paris | Lyon | Nice
  role: {question: Question, right: Bonne réponse, wrong: Mauvaise réponse, option: Proposition}
entry.path:
  label: Chemin
  help: Le chemin à suivre au crayon.
  choice: {straight: Droit, wave: Vagues, zigzag: Zigzag, loops: Boucles, spiral: Spirale}
entry.guide: {label: Guide, help: La ligne au milieu du chemin., choice: {dotted: Pointillés, none: Aucun}}
entry.secret: {label: "Mot secret", help: "Un mot que forment les lettres des cases du chemin. Chaque lettre est une question."}
entry.choices: {label: "Réponses par case, au plus", help: "Le nombre de flèches qui sortent d’une case, au plus. Avec 2, une erreur se voit dès la case suivante."}
entry.working: {label: "Lignes pour les calculs", help: "Des lignes numérotées sous le quiz, pour les calculs."}
entry.world:
  label: Monde
  help: Le lieu du labyrinthe, avec des routes, un décor, un héros et un but.
entry.shape: {label: Forme, help: "La silhouette du labyrinthe : une figure, un émoji, une icône, un mot ou votre dessin."}
entry.tone: {label: Image dans les murs, help: "Une photo, un dessin ou un émoji, que les murs dessinent par leur épaisseur."}
entry.roster:
  label: Liste d’élèves
  help: Avec une liste, chaque élève a sa fiche.
  part: {same_maze: Le même labyrinthe pour tous, name_order: Ordre du nom}
entry.roster.name_order.choice: {given-first: Prénom d’abord, family-first: Nom de famille d’abord}
entry.title: {label: Titre, help: "Le titre de chaque jeu. {number} les numérote, et {name} est le nom de l’élève."}
entry.text: {label: Histoire ou consigne, help: "Une ligne sous le titre, qui accepte les mêmes repères."}
entry.count: {label: Nombre, help: "Un nombre de labyrinthes, ou « fill » : autant que le permet le maximum de pages."}
entry.age: {label: Âge, help: De 3 ans à « adult ». Il règle la taille et les murs., example: 6 ou 5..8}
entry.size: {label: Taille, help: "Colonnes x lignes, comme 12x16. Avec 8x10..20x25, elle grandit d’un labyrinthe à l’autre."}
entry.per_page: {label: Par page, help: Le nombre de labyrinthes sur une même page.}
entry.difficulty:
  label: Difficulté
  help: À quel point il est retors, parmi ceux de même taille, grille et méthode.
  choice: {any: Peu importe}
entry.grid: {label: Grille, help: La forme des cases.}
entry.style:
  label: Murs
  help: La façon de dessiner les murs.
  choice: {lines: Traits, rounded: Arrondis, tubes: Tubes, sketch: À main levée, path: Sentier, ramparts: Remparts}
entry.material:
  label: Matériau
  help: Ce dont les remparts sont bâtis. Automatique les prend à tour de rôle.
  choice: {auto: Automatique, sandstone: Grès, whitewash: Chaux blanche, brick: Brique, granite: Granit, marble: Marbre, basalt: Basalte}
entry.markers:
  label: Départ et arrivée
  help: Ce qui se trouve à l’entrée et à la sortie.
  choice: {arrows: Flèches, labels: Mots, none: Rien}
  part: {size: Taille de ces images, item: À ramasser, hazard: À éviter}
entry.page: {label: Une page à vous, help: "Votre page au lieu de labyrinthes : une histoire en Markdown, ou une image."}
entry.chapter: {label: Chapitre qui commence ici, help: Le titre du chapitre qui commence ici.}
entry.scenery: {label: Paysage, help: Un monde dont le ciel et le paysage remplissent la page autour d’un labyrinthe à murs.}
entry.spot: {label: Cherche et trouve, help: "Combien de sortes de choses se cachent dans un monde, à trouver et à compter."}
entry.decorate: {label: Décorations, help: "Des émojis, des images ou un dossier d’images, pour la place libre autour du labyrinthe."}
entry.frame: {label: Cadre, help: "Une image, ou un émoji répété, autour de la page."}
entry.scene: {label: Décor, help: "Une image en pleine page, et la place qu’y prend le labyrinthe.", part: {box: Place du labyrinthe}}
entry.scene.box.help: Gauche, haut, droite et bas.
entry.trail:
  label: Mot sur le trajet
  help: Un mot, une suite de nombres ou une liste le long du trajet, parmi des leurres.
  example: JUNGLE
  part: {count_by: Compter par bonds de, from: À partir de, length: Longueur, items: Ou une liste (un par ligne), decoys: Ses leurres}
entry.decoys:
  label: Leurres
  help: De fausses lettres hors du trajet. Les niveaux faciles peuvent en avoir moins.
  choice: {all: Tous, graded: Selon le niveau}
entry.rating: {label: Étoiles, help: "Votre propre nombre d’étoiles, de 1 à 5."}
entry.level: {label: Mot à côté des étoiles, help: "Votre propre mot à côté des étoiles, comme Échauffement."}
entry.text_size: {label: Taille minimale du texte, help: "Aucun texte de ses pages ne sera plus petit, par exemple 18pt."}
entry.colors: {label: Couleurs, help: "Des couleurs pour ces seuls labyrinthes, à la place de celles du livre."}
entry.art: {label: Imprimer l’image de la forme, help: "Si le contour est lisse, imprime l’image de la forme avec le labyrinthe."}
entry.outline:
  label: Contour
  help: Un escalier de cases entières, ou le vrai tracé de la forme.
  choice: {cells: En escalier, smooth: Lisse}
entry.rotate: {label: Pivoter au besoin, help: Fait pivoter un labyrinthe large pour remplir une page en hauteur.}
entry.levels: {label: Niveaux, help: "Les niveaux de la liste d’élèves, chacun avec son propre travail."}
entry.collate: {label: Ordre, help: "Un dossier par élève, ou une pile par fiche."}
entry.generator:
  label: Méthode
  help: L’algorithme qui creuse le labyrinthe.
  choice:
    dfs: En profondeur
    hunt-and-kill: Chasse et capture
    origin-shift: Origine mobile
    solution-first: Solution d’abord
    multi-head: Plusieurs têtes
    prim: Prim
    kruskal: Kruskal
    wilson: Wilson
    aldous-broder: Aldous-Broder
    growing-tree: Arbre qui pousse
    eller: Eller
    sidewinder: Sidewinder
    binary-tree: Arbre binaire
    division: Division
entry.gates:
  label: Accès
  help: Où se trouvent le départ et l’arrivée.
  choice: {top-bottom: De haut en bas, left-right: De gauche à droite, corners: Dans les coins, farthest: Le plus loin possible, through: À travers toute la forme}
  part: {chamber: Salle centrale}
entry.wall: {label: Épaisseur des murs, help: "En pt, mm, cm ou in. Par défaut, elle suit la taille des cases."}
entry.corridor: {label: Largeur des couloirs, help: "La largeur minimale, comme 10mm. Sans taille, le labyrinthe est le plus grand qui la respecte."}
entry.braid: {label: Boucles, help: "La part des impasses ouvertes pour former des boucles, comme 30% ou 0.3."}
entry.one_route:
  label: Boucles hors du trajet
  help: Il n’y a ainsi qu’une solution. En automatique, c’est le cas s’il y a un mot sur le trajet.
entry.weave: {label: Ponts, help: "La part des croisements possibles qui sont faits, comme 80%. Il faut des carrés ou des routes."}
entry.effort: {label: Effort, help: "Au lieu d’une difficulté : le travail que doit demander la résolution, comme 200."}
entry.percentile: {label: Centile, help: Où viser à l’intérieur de la difficulté choisie.}
entry.fair: {label: Trajets intéressants seulement, help: "N’accepte qu’un trajet qui serpente, bifurque et s’éloigne du bord."}
entry.fit: {label: Adapter la taille à l’âge, help: Réduit la taille jusqu’à ce que les couloirs conviennent à cet âge sur cette page.}
entry.seed: {label: Tirage, help: "Le tirage propre à ce bloc, indépendant de celui du livre."}
entry.reroll: {label: Labyrinthes remplacés, help: "Les labyrinthes à remplacer, par leur rang dans le bloc, à partir de 1."}
