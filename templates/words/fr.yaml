# These are the words that books print in French. en.yaml has the same names.
book:
  mazes: Labyrinthes
  maze: Labyrinthe {number}
  start: Départ
  finish: Arrivée
  volume: Tome {number}
  chapter: Chapitre {number}
  contents: Sommaire
  answers: Solutions
  answer_on_page: Solution page {page}
  on_page: page {page}
  show_answers: Afficher les solutions
  name: Nom
  date: Date
  everyone: Toute la classe
  secret_word: Mot secret
  route_answers: Réponses sur le chemin
  pupil: Explorateur
  beginner: Débutant
  easy: Facile
  medium: Moyen
  hard: Difficile
  expert: Expert
  fiendish: Diabolique
  trail: Écris ce que tu trouves en chemin.
  trail_shortest: Prends le chemin le plus court et écris ce que tu trouves.
  world_task: Trouve le chemin du départ jusqu’à l’arrivée.
  under_bridges: Tu peux passer sur les ponts et sous les ponts.
  spot: Les vois-tu ?
  copyright: Copyright © {year} {author}
  rights: Tous droits réservés. Toute reproduction de ce livre sans l’accord de l’auteur est interdite.
  isbn: ISBN {isbn}
  picture_credit: "Illustrations : Fluent Emoji, © Microsoft Corporation, licence MIT."
  icon_credit: "D’après des icônes de {authors}, game-icons.net, CC BY 3.0 (creativecommons.org/licenses/by/3.0)."
  belongs_to: Ce livre appartient à
  how_to_play: Comment jouer
  how_route: Entre par la flèche de départ et trace un chemin jusqu’à l’arrivée, sans traverser de mur.
  how_roads: Suis la route du départ jusqu’à l’arrivée, sans jamais la quitter pour couper.
  how_stuck: Dans une impasse, reviens au dernier croisement et essaie un autre chemin. Un crayon est idéal.
  how_center: "Certains labyrinthes n’ont pas de sortie : l’arrivée est au centre."
  how_inside: Certains labyrinthes commencent à l’intérieur, sur le rond ou sur l’image.
  how_bridges: Certains chemins se croisent sur des ponts. Passe tout droit dessus ou dessous, sans tourner.
  how_stars: Plus un labyrinthe a d’étoiles, plus il est difficile.
  certificate: As des labyrinthes
  awarded_to: Ce diplôme est décerné à
  awarded_for: pour avoir résolu tous les labyrinthes de {title}
  maze_count: "{count} labyrinthes"
  blurb: "Taille ton crayon et trouve la sortie.\nGare aux impasses !"
  with_answers: Avec les solutions
  look_inside: Un aperçu des pages
  answer: Solution
  what_you_get: Ce que vous recevez
  page_count: "{count} pages"
  printable: PDF à imprimer
  image_files: Aussi en {formats}
  large_print: Gros caractères, {size} pt
