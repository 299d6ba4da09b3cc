# These are the words that books print in Spanish. en.yaml has the same names.
book:
  mazes: Laberintos
  maze: Laberinto {number}
  start: Inicio
  finish: Meta
  volume: Volumen {number}
  chapter: Capítulo {number}
  contents: Índice
  answers: Soluciones
  answer_on_page: Solución en la página {page}
  on_page: página {page}
  show_answers: Mostrar soluciones
  name: Nombre
  date: Fecha
  everyone: Toda la clase
  secret_word: Palabra secreta
  route_answers: Respuestas del camino
  pupil: Explorador
  beginner: Principiante
  easy: Fácil
  medium: Medio
  hard: Difícil
  expert: Experto
  fiendish: Diabólico
  trail: Escribe lo que encuentres por el camino.
  trail_shortest: Sigue el camino más corto y escribe lo que encuentres.
  world_task: Encuentra el camino desde el inicio hasta la meta.
  under_bridges: Puedes pasar por encima y por debajo de los puentes.
  spot: ¿Los encuentras?
  copyright: Copyright © {year} {author}
  rights: Todos los derechos reservados. Queda prohibido reproducir este libro sin permiso del autor.
  isbn: ISBN {isbn}
  picture_credit: "Ilustraciones: Fluent Emoji, © Microsoft Corporation, licencia MIT."
  icon_credit: "Adaptado de iconos de {authors}, game-icons.net, CC BY 3.0 (creativecommons.org/licenses/by/3.0)."
  belongs_to: Este libro pertenece a
  how_to_play: Cómo se juega
  how_route: Entra por la flecha de inicio y traza una línea hasta la meta. No cruces ninguna pared.
  how_roads: Sigue el camino desde el inicio hasta la meta. No te salgas de él para atajar.
  how_stuck: Si no hay salida, vuelve al último cruce y prueba otro camino. Es mejor usar lápiz.
  how_center: "Algunos laberintos no tienen salida: la meta está en el centro."
  how_inside: Algunos laberintos empiezan dentro, en el aro o en el dibujo.
  how_bridges: Algunos caminos se cruzan en puentes. Pasa recto por encima o por debajo, sin girar.
  how_stars: Cuantas más estrellas tenga un laberinto, más difícil es.
  certificate: Genio de los laberintos
  awarded_to: Este diploma se concede a
  awarded_for: por encontrar el camino en todos los laberintos de {title}
  maze_count: "{count} laberintos"
  blurb: "Saca punta al lápiz y encuentra la salida.\n¡Cuidado con los callejones!"
  with_answers: Con soluciones
  look_inside: Un vistazo al interior
  answer: Solución
  what_you_get: Qué incluye
  page_count: "{count} páginas"
  printable: PDF para imprimir
  image_files: También en {formats}
  large_print: Letra grande, {size} pt
