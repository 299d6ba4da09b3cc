# The studio’s words in Spanish, with the keys of en.yaml. A model’s translation, not checked by a native speaker.

language: Español

frame:
  language: Idioma
  leave: Empezar o abrir otro libro
  undo: Deshacer
  undo_keys: Deshacer (Ctrl+Z)
  redo: Rehacer
  redo_keys: Rehacer (Ctrl+Mayús+Z)
  text: Texto
  text_unsaved: Texto (sin guardar)
  text_hint: El archivo del libro, tal como está escrito
  build: Generar
  build_hint: Crear los archivos del libro
  check: Revisar
  check_hint: Generar el libro, resolver cada laberinto en su página y comprobar las normas de la imprenta
  download: Descargar
  close: Cerrar
  dismiss: Cerrar el aviso
  saving: Guardando…
  saved: Guardado en {file}
  unopened: No se puede abrir {file}
  stopped: El estudio se ha detenido y los cambios no se guardan
  restart: El estudio se ha detenido. Vuelve a ejecutar «mazebook studio» y sigue en la pestaña que se abra.
  overtaken: El archivo del libro se ha modificado en otro sitio y tu último cambio no se ha guardado. Hazlo de nuevo.
  quoted: «{it}»
  labelled: "{label}: {it}"

start:
  heading: ¿De qué trata tu libro?
  lead: Elige uno o varios temas. Después podrás cambiar cualquier página.
  lead_adults: Elige temas para los laberintos con forma, o ninguno. Después podrás cambiar cualquier página.
  solvers: ¿Para quién es?
  children: Niños
  adults: Adultos
  from_age: "Edad:"
  to_age: a
  to_age_label: Edad máxima
  mazes: ¿Cuántos laberintos?
  least: "{printer} exige al menos {count}."
  use: ¿Para qué lo quieres?
  home: Para imprimir en casa
  pack: Para venderlo como descarga
  printed: Para venderlo impreso
  paper: Papel
  printer: Imprenta
  ink: Tinta
  black: Negro
  color: Color
  title: Título
  author: Autor
  optional: opcional
  make: Crear mi libro
  making: Creando tu libro…
  no_topic: Elige al menos un tema.
  others: O empieza con
  worksheets: Fichas de clase
  worksheets_hint: Una para cada alumno, con su nombre
  gallery: Una galería
  gallery_hint: Laberintos para jugar en la web
  earlier: Tus libros
  folder: Cada libro nuevo tiene su propia carpeta en {folder}

count:
  puzzle: {one: "{count} pasatiempo", other: "{count} pasatiempos"}
  page: {one: "{count} página", other: "{count} páginas"}
  pupil: {one: "{count} alumno", other: "{count} alumnos"}
  question: {one: "{count} pregunta", other: "{count} preguntas"}
  level: {one: "{count} nivel", other: "{count} niveles"}

outline:
  name: Partes del libro
  book: El libro
  book_hint: Título, papel, cubierta
  defaults: Todos los bloques
  defaults_hint: Lo que comparten
  entries: Bloques
  entry: Bloque {number}
  add: Añadir un bloque
  own_page: Una página tuya
  age: "edad: {age}"
  size: tamaño {size}
  range: "{from} a {to}"
  problem: tiene un problema
  up: Subir
  down: Bajar
  copy: Duplicar este bloque
  remove: Eliminar este bloque
  removed: Se ha eliminado el bloque {number}. Puedes recuperarlo con Deshacer.

chapter:
  add: Añadir un capítulo
  heading: Añadir un capítulo sobre un tema
  topic: Tema
  onward: Como al final del libro
  own_ages: Otra edad
  use: Añadir el capítulo
  added:
    one: «{title}» está al final del libro, con {count} laberinto. Puedes quitarlo con Deshacer.
    other: «{title}» está al final del libro, con {count} laberintos. Puedes quitarlo con Deshacer.

form:
  config: El archivo del libro
  entry: Bloque {number} de {total}
  level: "Nivel: {name}"
  sections: Secciones
  hint: Señala un campo para ver para qué sirve.
  defaults_hint: Lo que elijas aquí vale para todo bloque que no diga otra cosa.
  unopened: No se puede abrir el archivo del libro. Si se ha movido o renombrado, devuélvelo a su sitio o ábrelo de nuevo.
  open: Abrir un libro
  unread: El archivo del libro no se puede leer, así que no hay formulario.
  mend: Corregir el texto
  whole_class: Volver a toda la clase
  add: "{label}: añadir otro"
  add_turn: "{label}: añadir otro para alternar"
  remove_turn: "{label}: quitar el número {number}"
  reset: "{label}: volver a lo habitual"
  more: Más…
  choose: Elegir…
  change: Cambiar
  another: Otro…
  automatic: Automático
  below: Como se indica abajo
  example: p. ej., {it}
  at_end: "{label} al final"
  up_to: hasta {it}
  throughout: siempre
  own_page: Una página tuya…
  new_seed: Cambiarlos todos
  color: "{label}: elegir un color"
  add_picture: Añadir un dibujo
  remove_picture: Quitar {name}
  settings_removed: También se han quitado sus ajustes. Puedes recuperarlos con Deshacer.
  kind_lacks:
    one: Este tipo no admite {labels}. Puedes recuperarlo con Deshacer.
    other: Este tipo no admite {labels}. Puedes recuperarlos con Deshacer.
  choice_lacks:
    one: "{labels} no encajaba con esta opción. Puedes recuperarlo con Deshacer."
    other: "{labels} no encajaban con esta opción. Puedes recuperarlos con Deshacer."
  world_lacks:
    one: "{labels} no encajaba en un mundo. Puedes recuperarlo con Deshacer."
    other: "{labels} no encajaban en un mundo. Puedes recuperarlos con Deshacer."
  topic: Elegir un tema…
  topics_at: Temas para {age} años
  other_topics: Para otras edades. Aquí preguntan algo adecuado a esta
  mix_in: Mezclar con otro tema…
  topic_options: Opciones…
  remove_topic: Quitar {name}

pages:
  name: Páginas
  extent: "{puzzles} en {pages}"
  none: Aún no hay páginas
  making: Creando los laberintos…
  across: Páginas por fila
  cover: Cubierta
  page: Página {number}
  answers: Soluciones, página {number}
  edit: "{page}: editar"
  edit_maze: "{page}: editar {title}"
  maze: el laberinto {number}
  another: Otro laberinto
  answer: Solución
  show_answer: Mostrar la solución
  reprint: Reimprimir
  reprint_for: Descargar solo las fichas de {name}
  mend_first: Corrige primero lo que se indica encima de las páginas.

findings:
  to_mend: {one: "Hay {count} cosa que corregir.", other: "Hay {count} cosas que corregir."}
  from_before: Las páginas de abajo son las de antes.
  file: El archivo
  text: El texto
  page: "{file}, página {number}"

job:
  cancel: Cancelar
  hide: Ocultar el resultado
  last: Los últimos archivos generados
  outdated: Estos archivos son anteriores a tu último cambio
  ready: Tus archivos están listos
  reprinted: Las fichas de {name} están listas
  ready_warned: {one: "Tus archivos están listos, con {count} aviso", other: "Tus archivos están listos, con {count} avisos"}
  passed: Revisión superada
  passed_warned: {one: "Revisión superada, con {count} aviso", other: "Revisión superada, con {count} avisos"}
  errors: {one: "La revisión ha encontrado {count} error", other: "La revisión ha encontrado {count} errores"}
  cancelled: Cancelado
  failed: No se ha podido generar el libro
  kept: "{what}. Estos archivos son de la vez anterior"
  gallery: Abrir la galería

stage:
  other: Trabajando
  Starting: Empezando
  Making mazes: Creando los laberintos
  Laying out pages: Maquetando las páginas
  Drawing pages: Dibujando las páginas
  Drawing scenery: Dibujando los paisajes
  Drawing SVGs: Dibujando los SVG
  Drawing PNGs: Dibujando los PNG
  Drawing the gallery: Dibujando la galería
  Drawing the listing: Dibujando las imágenes para la tienda
  Proofing pages: Revisando las páginas
  Waiting for another build of this folder: Esperando a que esta carpeta quede libre

zip:
  pack: El paquete para compradores (zip)
  pdfs: Todos los PDF (zip)
  book: El libro (zip)
  gallery: La galería (zip)
  listing: Las imágenes para la tienda (zip)
  pictures: Los laberintos como imágenes (zip)

picker:
  find: Buscar un dibujo
  drawing: Ilustraciones
  emoji: Emojis
  icon: Siluetas
  find_example: "En inglés: cat, space, fruit…"
  nothing: No hay nada con ese nombre. Prueba con una palabra sencilla en inglés.
  own: Los tuyos
  choose_picture: Elegir una imagen…
  choose_file: Elegir un archivo…
  drop: o arrastra aquí el archivo
  drop_page: o arrastra aquí una imagen o un archivo Markdown
  wrong_sort: «{file}» no es el tipo de archivo que va aquí. Elige otro.
  word: O una palabra
  use: Usar

drop:
  in_entry: Usar {file} en el bloque {number} como…
  in_defaults: Usar {file} en todos los bloques como…
  in_book: Usar {file} en el libro como…
  this_page: Esta página
  own_page: Una página aparte
  table: ¿Qué contiene {file}?
  class: Una lista de clase
  kept: "{file} ya está en la carpeta del libro."
  all_kept: Los {count} archivos ya están en la carpeta del libro. Puedes elegirlos en cualquier campo.

story:
  write: Escribe una historia
  change: Cambia la historia
  example: "# Un título\n\nÉrase una vez… Una línea en blanco empieza un párrafo nuevo."
  use: Usar esta historia
  discard: Descartar lo que he escrito
  kept: Tu historia aún no está en el libro. Se ha guardado como {file}.

text:
  aside: El formulario modifica este archivo, y también puedes hacerlo con cualquier editor de texto.
  newer: El archivo ha cambiado desde que empezaste a escribir y ahora dice esto. Copia lo que quieras conservar.
  discard: Descartar mi texto
  save: Guardar
  replace: Sustituir el archivo por mi texto

class:
  title: Tu clase
  invitation: Pega la lista de tu clase
  sources: Puede venir de una hoja de cálculo, del cuaderno de clase o de un correo.
  aside: Los nombres no salen de este equipo.
  name: Nombre completo
  first_name: Nombre
  surname: Apellidos
  level: Nivel
  id: Identificador
  text_size: Letra grande, en puntos
  example_name: Lucía García
  example_level: Rojo
  read: En la ficha
  greeted: Se le saluda como {name}
  unset: Pega o arrastra los nombres…
  listed: "{pupils} en {file}"
  kept: Tu clase ya está en {file}.
  give_work: En la pestaña Clase puedes dar tareas propias a {levels}.
  work: Tarea para {level}
  own_work: Tarea propia para {level}…
  add_level: Añadir un nivel…
  new_level: Un nivel
  level_name: Su nombre en la lista
  remove_level: Quitar el nivel {level}

table:
  unset: Escribe, pega o arrastra las tuyas…
  edit: Editar {file}…
  kept: "{title} ya están en {file}."
  or_type: También puedes arrastrar aquí un archivo o escribir abajo.
  headings: Tiene encabezados
  split: Separar por las comas
  add_column: Añadir una columna
  discard: Descartar mis cambios
  new: Empezar otra lista
  last: Recuperar la tabla anterior
  everywhere: Usarla en todos los bloques que tienen la lista anterior
  use: Usar {rows}
  use_keys: Ctrl+Intro
  use_list: Usar esta lista
  unused: Tu tabla aún no está en el libro. Ábrela de nuevo para seguir con ella.
  left_out_count: "{count} sin usar"
  to_mend: {one: "{count} fila que corregir", other: "{count} filas que corregir"}
  ignore: Ignorar
  role: Contenido de la columna {column}
  heading: Encabezado de la columna {column}
  column: Columna {letter}
  tick: Usar la fila {row}
  cell: Fila {row}, columna {column}
  left_out: No se usa
  add_level: Añadir «{level}» como nivel
  is_right: Está bien así
  encoding: Este archivo no indica qué alfabeto usa. Si ves letras raras, elige su codificación
  guessed: Automática

encoding:
  windows-1252: Europa occidental
  windows-1250: Europa central
  windows-1254: Turco
  windows-1257: Báltico
  mac-roman: Occidental, de un Mac antiguo
  windows-1251: Cirílico
  koi8-r: Cirílico (KOI8-R)
  windows-1253: Griego
  windows-1255: Hebreo
  windows-1256: Árabe
  windows-874: Tailandés
  shift-jis: Japonés
  euc-jp: Japonés (EUC)
  gbk: Chino simplificado
  big5: Chino tradicional
  euc-kr: Coreano

# The rest translates the form, as mazebook/app/studio/form.py explains.

tab: {Book: Libro, Cover: Cubierta, Pages: Páginas, Print: Impresión, Gallery: Galería, More: Más, Puzzle: Pasatiempo, Page: Página, Class: Clase}

part:
  file: Archivo
  emoji: Emoji
  icon: Silueta
  image: Imagen
  text: Texto
  font: Tipo de letra
  joined: Letras unidas
  start: Salida
  finish: Meta
  wall: Paredes
  answer: Solución
  accent: Detalles
  fill: Relleno
  background: Fondo
  ask: Preguntar solo
  numbers: Números
  bases: Bases
  up_to: Números hasta
  tables: Tablas
  steps: En saltos de
  denominators: Denominadores
  percents: Porcentajes
  nearest: Con precisión de
  places: Cifras decimales
  minutes: Saltos en minutos
  carry: Con llevadas
  pictures: Con dibujos
  negatives: Soluciones negativas
  age: Como para la edad
  decimal: Separador decimal
  currency: Moneda
  times: Por
  divide: Entre

choice:
  "true": Sí
  "false": "No"
  auto: Automático
  cover: Cubierta
  title: Portada
  copyright: Créditos
  belongs-to: Este libro es de
  how-to-play: Cómo se juega
  contents: Índice
  certificate: Diploma
  pupil: Un cuadernillo por alumno
  sheet: Un montón por ficha
  even: Pares
  odd: Impares
  primes: Primos
  squares: Cuadrados
  top: Arriba
  bottom: Abajo
  left: Izquierda
  right: Derecha
  top-left: Arriba a la izquierda
  top-right: Arriba a la derecha
  bottom-left: Abajo a la izquierda
  bottom-right: Abajo a la derecha
  center: Centro
  none: Ninguno
  town: Ciudad
  farm: Granja
  jungle: Selva
  burrow: Madriguera
  reef: Arrecife
  space: Espacio
  snow: Nieve
  haunted: Embrujado
  railway: Ferrocarril
  garden: Jardín
  pirates: Piratas
  dinosaurs: Dinosaurios
  village: Pueblo nevado
  sweets: País de los dulces
  count: Contar
  add: Sumas
  subtract: Restas
  multiply: Multiplicaciones
  divide: Divisiones
  negatives: Números negativos
  decimals: Decimales
  fractions: Fracciones
  percentages: Porcentajes
  money: Dinero
  time: La hora
  rounding: Redondeo
  factors: Divisores
  powers: Potencias
  order: Operaciones combinadas
  equations: Ecuaciones
  pictures: Dibujos
  steps: Series
  sums: Cuentas
  missing: El número que falta
  times: El factor que falta
  remainders: Restos
  below-zero: Bajo cero
  one-step: Un paso
  two-steps: Dos pasos
  bars: Barras
  convert: Convertir
  tens: Por 10, 100, 1000
  of: De una cantidad
  equivalent: Equivalentes
  increase: Aumentos y descuentos
  reverse: Hallar el total
  coins: Monedas
  change: El cambio
  clocks: Relojes
  later: Antes y después
  durations: Duraciones
  nearest: A un orden de unidades
  figures: Cifras significativas
  multiples: Múltiplos
  hcf: m.c.d.
  lcm: m.c.m.
  higher: Otras potencias
  laws: Propiedades
  standard-form: Notación científica
  roots: Raíces
  no-brackets: Sin paréntesis
  brackets: Con paréntesis
  both-sides: En los dos miembros
  point: Punto (0.5)
  comma: Coma (0,5)
  cross: Aspa (×)
  dot: Punto (·)
  obelus: Óbelo (÷)
  colon: Dos puntos (:)
  o-clock: En punto
  quarter-past: Y cuarto
  half-past: Y media
  quarter-to: Menos cuarto

settings.title: {label: Título, help: El título del libro.}
settings.subtitle: {label: Subtítulo, help: Una línea bajo el título.}
settings.volume: {label: Volumen, help: "El número del libro en una serie, en la cubierta, el lomo y la portada."}
settings.author: {label: Autor, help: El nombre de quien firma el libro.}
settings.theme:
  label: Diseño
  help: Un diseño, o una carpeta de plantillas.
  choice: {classic: Clásico, kids: Infantil, minimal: Sencillo}
settings.paper:
  label: Papel
  help: Un nombre, o unas medidas como 6x9in. Una descarga puede tener varios, con los mismos laberintos.
  choice: {letter: Carta, half-letter: Media carta, legal: Legal, tabloid: Tabloide}
settings.ink:
  label: Tinta
  help: Si no eliges, color en casa y negro en imprenta. El color estándar de KDP es más barato.
  choice: {color: Color, black: Negro, standard-color: Color estándar}
settings.answers:
  label: Soluciones
  help: Dónde van las soluciones.
  choice: {back: Al final, after: Tras cada uno, separate: En otro archivo, none: Sin soluciones}
settings.answers_per_page:
  label: Soluciones por página
  help: Cuántas soluciones caben como mucho en una página. Si no eliges, 4, y las de una clase ocupan una o dos páginas.
  choice: {most: Las que quepan}
settings.language:
  label: Idioma
  help: El idioma de los textos impresos.
  choice: {en: Inglés, es: Español, fr: Francés, de: Alemán}
settings.seed: {label: Semilla, help: Un número o una palabra cualquiera. Otra semilla da otros laberintos.}
settings.cover:
  label: Cubierta
  help: Cubierta, lomo y contracubierta, en un archivo aparte. Para una imprenta se hace siempre.
  part:
    layout: Composición
    world: Fondo
    stickers: Pegatinas
    samples: Números de los laberintos de muestra
    image: Tu propia ilustración
    blurb: Texto de la contracubierta
    title: Imprimir el título
    maze: Número del laberinto de delante
    mascot: Mascota
    badge: Sello
    highlight: Palabra más grande
    spine: Ancho del lomo, si lo da la imprenta
    barcode: Código de barras del ISBN
settings.cover.layout.choice: {journey: Viaje, portrait: Retrato, cards: Tarjetas, sober: Sobria}
settings.cover.badge.example: De 4 a 8 años
settings.isbn: {label: ISBN, help: El ISBN de la página de créditos y del código de barras de la cubierta.}
settings.front_matter: {label: Antes de los laberintos, help: Las primeras páginas. Una descarga puede empezar por su cubierta.}
settings.back_matter: {label: Al final, help: Las últimas páginas. La cubierta no puede ser una de ellas.}
settings.name_line:
  label: Línea para nombre y fecha
  help: Una línea para el nombre y la fecha. Da hojas sueltas, sin portada ni números de página.
settings.stars:
  label: Estrellas
  help: Imprime las estrellas de cada laberinto y su dificultad. También pueden repartirse de una a cinco dentro del libro.
  choice: {book: Según este libro, steep: Para laberintos largos}
settings.single_sided:
  label: A una sola cara
  help: Deja en blanco el reverso de cada pasatiempo, o le pone un estampado.
  choice: {pattern: Con estampado}
settings.font:
  label: Tipo de letra
  help: Uno de los incluidos, o un archivo .ttf u .otf que no sea variable.
  choice: {andika: Andika, atkinson-hyperlegible: Atkinson Hyperlegible, fredoka: Fredoka, young-serif: Young Serif}
settings.text_size: {label: Letra más pequeña, help: "Ningún texto será menor que esto, por ejemplo 18pt."}
settings.signs:
  label: Signos matemáticos
  help: El separador decimal, la moneda y los signos de multiplicar y dividir. Siguen al idioma.
settings.colors:
  label: Colores
  help: "Tus colores, con un código como #cc3300 o su nombre en inglés. El fondo puede ser «transparent»."
settings.print:
  label: Quién lo imprime
  help: Decide los márgenes, el número de páginas admitido y la cubierta.
  choice: {home: Tú, kdp: Amazon KDP, lulu: Lulu}
settings.binding:
  label: Encuadernación
  help: La tapa dura es de KDP; la espiral y las grapas, de Lulu.
  choice: {paperback: Tapa blanda, hardcover: Tapa dura, coil: Espiral, saddle: Grapas}
settings.stock:
  label: Tipo de papel
  help: El papel de la imprenta, del que depende el ancho del lomo.
  choice: {white: Blanco, cream: Crema}
settings.bleed: {label: A sangre, help: Las imágenes llegan hasta el borde de la página. Hace falta una imprenta.}
settings.booklet: {label: Cuadernillo para doblar, help: "Crea también booklet.pdf, para doblarlo en casa."}
settings.year: {label: Año, help: El año de la página de créditos.}
settings.max_pages: {label: Máximo de páginas, help: Contándolas todas. Un bloque con «fill» como cantidad crece hasta llenarlas.}
settings.outputs:
  label: Archivos que crear
  help: Qué archivos se generan.
  choice: {svg: SVG, png: PNG, html: HTML, pdf: PDF, site: Sitio web, pages: Cada página como imagen, listing: Imágenes para una tienda}
settings.site:
  label: Crear un sitio web
  help: Una galería donde los visitantes juegan con los laberintos y los imprimen.
  part: {url: Su dirección, answers: Mostrar las soluciones, names: Mostrar los nombres de los alumnos}
settings.site.answers.help: Si no eliges, solo cuando el libro las tiene y no hay lista de clase.
settings.qr: {label: Códigos QR, help: Un código en cada pasatiempo lleva a su página en la web. Hace falta la dirección del sitio.}
settings.collate: {label: Orden de las fichas de una clase, help: Cómo se ordenan las fichas cuando su bloque no lo dice.}
settings.avoid: {label: No repetir los laberintos de, help: "El manifest.json de cada volumen anterior, cuyos laberintos no volverán a salir."}
settings.wording: {label: Textos impresos, help: Tus propias palabras en lugar de las que se imprimen.}
settings.version: {label: Versión, help: De ella dependen los valores habituales. Indícala para conservar siempre tus laberintos.}
settings.templates: {label: Plantillas, help: Una carpeta de plantillas que sustituyen a las del diseño.}

entry.kind: {label: Tipo de pasatiempo, help: "Un laberinto, u otro pasatiempo que se resuelve trazando una línea."}
entry.picture: {label: Dibujo oculto, help: Lo que dibuja el recorrido.}
entry.keys: {label: Llaves, help: Cuántas llaves y puertas hay.}
entry.floors: {label: Pisos, help: Cuántos pisos hay.}
entry.starts: {label: Entradas, help: Cuántas entradas hay.}
entry.items: {label: Objetos, help: Cuántas cosas hay que recoger.}
entry.hazards: {label: Peligros, help: Cuántas cosas hay que evitar.}
entry.rule:
  label: Regla
  help: Qué casillas valen.
  part:
    numbers: Números
    multiples_of: Múltiplos de
    equals: Cuentas que dan
    using: Con estas operaciones
    factors_of: Divisores de
    money: Dinero que suma
    rounds_to: Se redondean a
    time: Relojes que marcan
    up_to: Números hasta
    right: Valen (una por línea)
    wrong: No valen (una por línea)
    called: Cómo se llaman las que valen
entry.rule.called.example: animales
entry.questions:
  label: Preguntas
  help: Un tema de matemáticas, o un archivo con tus preguntas.
  table:
    title: Tus preguntas
    invitation: Pega tus preguntas
    sources: Pueden venir de una hoja de cálculo, Kahoot, Blooket, Quizlet, Anki o Moodle.
    aside: Si no hay ninguna respuesta incorrecta, se usan las de otras filas.
    readHeading: En las flechas
    examples: ¿Cuál es la capital de Francia? | París | Lyon | Niza
  role: {question: Pregunta, right: Respuesta correcta, wrong: Respuesta incorrecta, option: Opción}
entry.path:
  label: Camino
  help: El camino que hay que repasar.
  choice: {straight: Recto, wave: Ondas, zigzag: Zigzag, loops: Bucles, spiral: Espiral}
entry.guide: {label: Guía, help: La línea que recorre el camino., choice: {dotted: De puntos, none: Ninguna}}
entry.secret: {label: "Palabra secreta", help: "Una palabra que forman las letras de las casillas del camino. Cada letra es una pregunta."}
entry.choices: {label: "Máximo de respuestas por casilla", help: "El máximo de flechas que salen de una casilla. Con 2, un error se nota en la casilla siguiente."}
entry.working: {label: "Líneas para las cuentas", help: "Líneas numeradas bajo las preguntas, para hacer las cuentas."}
entry.world:
  label: Mundo
  help: El lugar donde está el laberinto, con caminos, paisaje, un protagonista y una meta.
entry.shape: {label: Forma, help: "La silueta del laberinto: una figura, un emoji, un icono, una palabra o un dibujo tuyo."}
entry.tone: {label: Imagen en las paredes, help: "Una foto, un dibujo o un emoji, que las paredes dibujan con su grosor."}
entry.roster:
  label: Lista de clase
  help: Con una lista de clase, cada alumno tiene su ficha.
  part: {same_maze: El mismo laberinto para todos, name_order: Orden del nombre}
entry.roster.name_order.choice: {given-first: Primero el nombre, family-first: Primero los apellidos}
entry.title: {label: Título, help: "El título de cada pasatiempo. {number} los numera y {name} es el nombre del alumno."}
entry.text: {label: Historia o instrucciones, help: "Una línea bajo el título, que admite las mismas marcas."}
entry.count: {label: Cantidad, help: "Un número de laberintos, o «fill»: tantos como quepan en el máximo de páginas."}
entry.age: {label: Edad, help: De 3 años a «adult». Decide el tamaño y las paredes., example: 6 o 5..8}
entry.size: {label: Tamaño, help: "Columnas x filas, como 12x16. Con 8x10..20x25 crece de un laberinto al siguiente."}
entry.per_page: {label: Por página, help: Cuántos laberintos comparten una página.}
entry.difficulty:
  label: Dificultad
  help: Lo enrevesado que es, entre los laberintos del mismo tamaño, trama y método.
  choice: {any: Cualquiera}
entry.grid: {label: Trama, help: La forma de las casillas.}
entry.style:
  label: Paredes
  help: Cómo se dibujan las paredes.
  choice: {lines: Líneas, rounded: Redondeadas, tubes: Tubos, sketch: A mano, path: Sendero, ramparts: Murallas}
entry.material:
  label: Material
  help: De qué están hechas las murallas. Automático los usa por turnos.
  choice: {auto: Automático, sandstone: Arenisca, whitewash: Cal blanca, brick: Ladrillo, granite: Granito, marble: Mármol, basalt: Basalto}
entry.markers:
  label: Salida y meta
  help: Lo que hay al principio y al final del recorrido.
  choice: {arrows: Flechas, labels: Rótulos, none: Nada}
  part: {size: Tamaño de esos dibujos, item: Para recoger, hazard: Para evitar}
entry.page: {label: Una página tuya, help: "Una página tuya en vez de laberintos: una historia en Markdown o una imagen."}
entry.chapter: {label: Capítulo que empieza aquí, help: El título del capítulo que empieza aquí.}
entry.scenery: {label: Paisaje, help: Un mundo cuyo cielo y paisaje llenan la página alrededor de un laberinto con paredes.}
entry.spot: {label: Cosas que buscar, help: "Cuántas clases de cosas se esconden en un mundo, para buscarlas y contarlas."}
entry.decorate: {label: Adornos, help: "Emojis, imágenes o una carpeta de ellas, para el espacio libre junto al laberinto."}
entry.frame: {label: Marco, help: "Una imagen, o un emoji que se repite, alrededor de la página."}
entry.scene: {label: Escena, help: Una imagen a toda página y el lugar del laberinto en ella., part: {box: Lugar del laberinto}}
entry.scene.box.help: Izquierda, arriba, derecha y abajo.
entry.trail:
  label: Palabra en el recorrido
  help: Una palabra, una serie de números o una lista a lo largo del recorrido, entre señuelos.
  example: SELVA
  part: {count_by: Contar de tantos en tantos, from: Desde, length: Longitud, items: O una lista (una por línea), decoys: Sus señuelos}
entry.decoys:
  label: Señuelos
  help: Letras falsas fuera del recorrido. Los niveles fáciles pueden tener menos.
  choice: {all: Todos, graded: Según el nivel}
entry.rating: {label: Estrellas, help: "Tu propio número de estrellas, de 1 a 5."}
entry.level: {label: Palabra junto a las estrellas, help: "Tu propia palabra junto a las estrellas, como Calentamiento."}
entry.text_size: {label: Letra más pequeña, help: "Ningún texto de sus páginas será menor que esto, por ejemplo 18pt."}
entry.colors: {label: Colores, help: "Colores solo para estos laberintos, en lugar de los del libro."}
entry.art: {label: Imprimir el dibujo de la forma, help: "Si el contorno es liso, imprime el dibujo de la forma con el laberinto."}
entry.outline:
  label: Contorno
  help: Escalonado con casillas enteras, o la línea real de la forma.
  choice: {cells: Escalonado, smooth: Liso}
entry.rotate: {label: Girar para que quepa, help: Gira un laberinto ancho para que llene una página vertical.}
entry.levels: {label: Niveles, help: "Los niveles de la lista de clase, cada uno con su propia tarea."}
entry.collate: {label: Orden, help: "Un cuadernillo por alumno, o un montón por ficha."}
entry.generator:
  label: Método
  help: El algoritmo que traza el laberinto.
  choice:
    dfs: En profundidad
    hunt-and-kill: Caza y captura
    origin-shift: Origen móvil
    solution-first: Solución primero
    multi-head: Varias cabezas
    prim: Prim
    kruskal: Kruskal
    wilson: Wilson
    aldous-broder: Aldous-Broder
    growing-tree: Árbol creciente
    eller: Eller
    sidewinder: Sidewinder
    binary-tree: Árbol binario
    division: División
entry.gates:
  label: Accesos
  help: Dónde están la salida y la meta.
  choice: {top-bottom: De arriba abajo, left-right: De izquierda a derecha, corners: En las esquinas, farthest: Lo más lejos posible, through: Por toda la figura}
  part: {chamber: Sala central}
entry.wall: {label: Grosor de las paredes, help: "En pt, mm, cm o in. Si no lo indicas, depende del tamaño de las casillas."}
entry.corridor: {label: Ancho de los pasillos, help: "El ancho mínimo, como 10mm. Sin un tamaño, el laberinto es el mayor que lo respeta."}
entry.braid: {label: Circuitos, help: "Qué parte de los callejones se abre para formar circuitos, como 30% o 0.3."}
entry.one_route:
  label: Circuitos fuera del recorrido
  help: Así solo hay una solución. En automático se hace cuando hay una palabra en el recorrido.
entry.weave: {label: Puentes, help: "Qué parte de los cruces posibles se hace, como 80%. Requiere cuadrados o caminos."}
entry.effort: {label: Esfuerzo, help: "En lugar de una dificultad: el trabajo que debe costar resolverlo, como 200."}
entry.percentile: {label: Percentil, help: A qué punto apuntar dentro de la dificultad elegida.}
entry.fair: {label: Solo recorridos interesantes, help: "Acepta solo un recorrido que serpentee, se bifurque y se aleje del borde."}
entry.fit: {label: Ajustar el tamaño a la edad, help: Reduce el tamaño hasta que los pasillos sean adecuados para esa edad en esta página.}
entry.seed: {label: Semilla, help: "La semilla propia del bloque, a la que no afecta la del libro."}
entry.reroll: {label: Laberintos sustituidos, help: "Los laberintos que se sustituyen, por su puesto en el bloque, desde el 1."}
