title:
  en: Deep in the Jungle
  es: En plena selva
  fr: Au cœur de la jungle
  de: Tief im Dschungel
outline: "#1f3a2c"
sign: board
sign_fill: "#fff0c9"
way: {sort: river, fill: "#a5e4fa", edge: "#23799e", verge: "#f5e3a8", lines: "#ffffff"}

moods:
  - sky: ["#8fdcf0", "#effbe0"]
    in_the_sky: [sun, cloud, birds]
    horizon:
      - {shape: peaks, fill: "#9cd0c4", height: 1.2}
      - {shape: trees, fill: "#5cb878", height: 0.8}
    ground: ["#86cf5f", "#45a356"]
    texture: grass
    lines: "#35894a"
  - sky: ["#ff9f7a", "#ffe9a3"]
    in_the_sky: [sun, birds, birds, cloud 0.9]
    horizon:
      - {shape: trees, fill: "#c9bd6f", height: 1.2}
      - {shape: trees, fill: "#7fab52", height: 0.7}
    ground: ["#b0cf52", "#659e40"]
    texture: grass
    lines: "#548738"
  - sky: ["#b9a8f0", "#ffe3ee"]
    in_the_sky: [rainbow, cloud, cloud 0.8]
    horizon:
      - {shape: hills, fill: "#8fc4c0", height: 1.2, things: [palm]}
      - {shape: trees, fill: "#4aab8a", height: 0.65}
    ground: ["#6fcc8a", "#2f9672"]
    texture: grass
    lines: "#257f60"

stories:
  - hero: monkey-in-a-canoe
    goal: banana-tree
    title:
      en: Going Bananas
      es: ¡A por los plátanos!
      fr: À nous les bananes !
      de: Auf zu den Bananen!
    text:
      en: Paddle down the river to the banana tree.
      es: Rema río abajo hasta el platanero.
      fr: Descends la rivière jusqu’au bananier.
      de: Paddle den Fluss hinab bis zur Bananenstaude.
  - hero: crocodile
    goal: nest
    title:
      en: Mother Crocodile
      es: Mamá cocodrilo
      fr: Maman crocodile
      de: Mama Krokodil
    text:
      en: Her eggs are about to hatch. Swim to the nest!
      es: Sus huevos van a abrirse. ¡Nada hasta el nido!
      fr: Ses œufs vont éclore. Nage jusqu’au nid !
      de: Gleich schlüpfen die Kleinen. Schwimm zum Nest!
  - hero: frog
    goal: water-lily
    title:
      en: Splish, Splash, Frog
      es: La rana saltarina
      fr: Plouf, la grenouille !
      de: Plitsch, platsch, Frosch
    text:
      en: Which stream leads the frog to the water lily?
      es: ¿Qué arroyo lleva a la rana hasta el nenúfar?
      fr: Quel ruisseau mène la grenouille au nénuphar ?
      de: Welcher Bach führt den Frosch zur Seerose?
  - hero: elephant
    goal: waterfall
    title:
      en: Bath Time for Elephant
      es: El baño del elefante
      fr: Le bain de l’éléphant
      de: Der Elefant geht baden
    text:
      en: Wade along the river to the waterfall.
      es: Avanza por el río hasta la cascada.
      fr: Suis la rivière jusqu’à la cascade.
      de: Wate durch den Fluss bis zum Wasserfall.

collect:
  item: mango
  fetch:
    en: Fish all {count} mangoes out of the river.
    es: Saca del río los {count} mangos.
    fr: Repêche les {count} mangues.
    de: Fisch alle {count} Mangos aus dem Fluss.
  hazard: snake
  avoid:
    en: Keep away from snakes!
    es: ¡Cuidado con las serpientes!
    fr: Gare aux serpents !
    de: Hüte dich vor Schlangen!

skyline: [palm 1.5, palm 1.3, jungle-tree 1.5, hut 1.3, big-leaves 0.8]
landmarks: [temple, waterfall, hut, elephant]
dead_ends: [boulders, log, hippo 0.95, crocodile 1]
groups:
  - {things: [palm 1.5, big-leaves 0.9, palm 1.2], count: 3..5, overlaps: true, weight: 3}
  - {things: [jungle-tree 1.6, fern 0.9, jungle-tree 1.2], count: 3..5, overlaps: true, weight: 4}
  - {things: [big-leaves 1.1, fern 1, jungle-flower], count: 4..6, overlaps: true, weight: 3}
  - {things: [tiger], count: 1..2, weight: 0}
  - {things: [monkey 0.7], count: 2..3, weight: 0}
  - {things: [flamingo 0.85], count: 2..3, weight: 0}
  - {things: [parrot 0.6], count: 1..2, weight: 0}
covered: 70%
small: [fern 0.55, jungle-flower 0.36, reeds 0.55, big-leaves 0.6]
foreground: [big-leaves 1.4, fern 1.4, jungle-flower 0.8]
to_spot: [toucan 0.52, butterfly, lizard, pineapple, beetle, snail 0.42, crown]
