title:
  en: In the Garden
  es: En el jardín
  fr: Au jardin
  de: Im Garten
outline: "#33302a"
sign: cloud
way: {sort: stones, fill: "#fff1d0", edge: "#6f5f38", verge: "#d9f2a8", lines: "#d6d3d0"}

moods:
  - sky: ["#86d3f7", "#e6f8ff"]
    in_the_sky: [sun, cloud, butterfly 0.5, cloud 0.9]
    horizon:
      - {shape: trees, fill: "#9cd98f", height: 1.15}
      - {shape: trees, fill: "#74c46f", height: 0.6}
    ground: ["#aee06f", "#7cc95a"]
    texture: grass
    lines: "#5cab45"
    patches:
      - {fill: "#a87a52", pattern: dots, lines: "#8a6040", things: [tulip 0.62]}
  - sky: ["#f7b8d9", "#fff3d9"]
    in_the_sky: [rainbow, cloud, cloud 0.8]
    horizon:
      - {shape: hills, fill: "#c9e8b8", height: 1, things: [round-tree]}
      - {shape: trees, fill: "#86d19c", height: 0.55}
    ground: ["#9be39a", "#62c485"]
    texture: grass
    lines: "#48a86c"
    patches:
      - {fill: "#a87a52", pattern: furrows, lines: "#8a6040", things: [cabbage 0.55]}
  - sky: ["#ffc97a", "#fff8d6"]
    in_the_sky: [sun, birds, cloud]
    horizon:
      - {shape: hills, fill: "#e3dc9c", height: 1.05}
      - {shape: trees, fill: "#a8c95c", height: 0.6}
    ground: ["#cbe062", "#96c247"]
    texture: grass
    lines: "#7aa338"
    groups:
      - {things: [sunflower], count: 3..4, overlaps: true, weight: 2}

stories:
  - hero: bee
    goal: beehive
    title:
      en: Busy Little Bee
      es: La abejita trabajadora
      fr: La petite abeille
      de: Die fleißige Biene
    text:
      en: Buzz along the stepping stones to the hive.
      es: Zumba de piedra en piedra hasta la colmena.
      fr: Bourdonne de pierre en pierre jusqu’à la ruche.
      de: Summ über die Trittsteine zum Bienenstock.
  - hero: ladybird
    goal: toadstool-house
    title:
      en: Fly Away Home
      es: La mariquita vuelve a casa
      fr: Coccinelle rentre chez elle
      de: Marienkäfer will heim
    text:
      en: Find the way to the house with the spotted roof.
      es: Busca el camino a la casa del tejado de lunares.
      fr: Trouve le chemin de la maison au toit à pois.
      de: Finde den Weg zum Haus mit dem Tupfendach.
  - hero: snail
    goal: strawberries
    title:
      en: Slow and Steady
      es: Despacito, caracol
      fr: Doucement, l’escargot
      de: Immer mit der Ruhe
    text:
      en: Help the snail slide to the sweet strawberries.
      es: Ayuda al caracol a llegar hasta las fresas.
      fr: Aide l’escargot à glisser jusqu’aux fraises.
      de: Hilf der Schnecke, zu den Erdbeeren zu kriechen.
  - hero: caterpillar
    goal: apple
    title:
      en: A Crunchy Lunch
      es: Un almuerzo crujiente
      fr: Un déjeuner croquant
      de: Ein knackiges Mittagessen
    text:
      en: Wriggle through the garden to the juicy apple.
      es: Cruza el jardín hasta la manzana.
      fr: Traverse le jardin jusqu’à la grosse pomme.
      de: Krabble durch den Garten zum saftigen Apfel.

collect:
  item: blossom
  fetch:
    en: Visit all {count} pink blossoms on your way.
    es: Visita las {count} flores rosas por el camino.
    fr: Visite les {count} fleurs roses en chemin.
    de: Besuch unterwegs alle {count} rosa Blüten.
  hazard: frog
  avoid:
    en: Keep away from frogs!
    es: ¡Cuidado con las ranas!
    fr: Gare aux grenouilles !
    de: Hüte dich vor Fröschen!

skyline: [picket-fence 1.1, picket-fence 1.1, sunflower 1.4, sunflower 1.2, shed 1.5, flower-bush 0.9, round-tree 1.4]
landmarks: [wheelbarrow, pond, birdbath, toadstool-house 1.4, shed]
dead_ends: [flowerpot, watering-can 0.95, gnome, boot 0.75]
groups:
  - {things: [tulip], count: 3..6, overlaps: true, weight: 3}
  - {things: [big-flower], count: 3..5, overlaps: true, weight: 3}
  - {things: [toadstool 0.55, toadstool], count: 2..4, overlaps: true}
  - {things: [strawberries 0.7], count: 2..3, overlaps: true}
  - {things: [flower-bush 0.85], count: 2..3, overlaps: true}
  - {things: [bee 0.45], count: 2..3, weight: 0}
  - {things: [hedgehog 0.65], count: 1, weight: 0}
small: [daisy 0.42, clover, leaf 0.34, daisy 0.36, tulip 0.5]
foreground: [big-flower 1.4, tulip 1.3, big-leaves 1.2]
to_spot: [ladybird 0.42, snail 0.45, worm 0.48, ant 0.42, caterpillar 0.52, acorn 0.38, mouse 0.48, beetle]
