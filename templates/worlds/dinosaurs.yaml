title:
  en: Land of the Dinosaurs
  es: Tierra de dinosaurios
  fr: Au temps des dinosaures
  de: Im Land der Dinosaurier
outline: "#33291f"
sign: board
sign_fill: "#fdf0d5"
way: {sort: claws, fill: "#ffeccb", edge: "#85502e", verge: "#e3c98a", lines: "#e8c48f"}

moods:
  - sky: ["#ffa877", "#ffefb3"]
    in_the_sky: [sun, pterosaur 0.9, cloud]
    horizon:
      - {shape: peaks, fill: "#cf9a94", height: 1.25}
      - {shape: trees, fill: "#9cb85c", height: 0.5}
    ground: ["#c2d15f", "#86ad4a"]
    texture: grass
    lines: "#6f943d"
    patches:
      - {fill: "#7fd6dc", pattern: ripples, lines: "#ffffff"}
  - sky: ["#7fd0ee", "#eafbe8"]
    in_the_sky: [pterosaur 1.2, cloud, cloud 0.9]
    horizon:
      - {shape: peaks, fill: "#a3bfd4", height: 1.2}
      - {shape: hills, fill: "#86c98f", height: 0.5, things: [cycad, palm]}
    ground: ["#8fd486", "#4fab78"]
    texture: grass
    lines: "#3d9162"
  - sky: ["#b594e0", "#ffd9c9"]
    in_the_sky: [comet 1.1, pterosaur 0.8, cloud]
    horizon:
      - {shape: peaks, fill: "#b584a8", height: 1.3}
      - {shape: dunes, fill: "#dc9c80", height: 0.5}
    ground: ["#e8b26f", "#c9855a"]
    texture: strata
    lines: "#a86845"
    groups:
      - {things: [cactus 0.85, cactus 0.65], count: 2..3}

stories:
  - hero: tyrannosaur
    goal: nest
    title:
      en: Stomp, Stomp, Roar!
      es: ¡Pisa, pisa y ruge!
      fr: Boum, boum, grrr !
      de: Stampf, stampf, brüll!
    text:
      en: Stomp along the trail to the nest.
      es: Avanza a pisotones hasta el nido.
      fr: Avance à grands pas jusqu’au nid.
      de: Stampf den Pfad entlang bis zum Nest.
  - hero: hatchling
    goal: longneck
    title:
      en: Where Is My Mother?
      es: ¿Dónde está mamá?
      fr: Où est ma maman ?
      de: Wo ist meine Mama?
    text:
      en: The baby has just hatched. Take it to its mother.
      es: El bebé acaba de nacer. Llévalo con su mamá.
      fr: Le bébé vient d’éclore. Emmène-le à sa maman.
      de: Das Baby ist gerade geschlüpft. Bring es zur Mama.
  - hero: triceratops
    goal: waterfall
    title:
      en: Thirsty Triceratops
      es: El tricerátops tiene sed
      fr: Le tricératops a soif
      de: Der durstige Triceratops
    text:
      en: Which trail leads to the cool waterfall?
      es: ¿Qué sendero lleva a la cascada?
      fr: Quelle piste mène à la cascade ?
      de: Welcher Pfad führt zum kühlen Wasserfall?
  - hero: stegosaur
    goal: cave
    title:
      en: Sleepy Stegosaurus
      es: El estegosaurio dormilón
      fr: Le stégosaure a sommeil
      de: Der müde Stegosaurus
    text:
      en: Yawn! Plod along the trail to the cosy cave.
      es: ¡Qué sueño! Llévalo paso a paso a su cueva.
      fr: Il bâille ! Conduis-le pas à pas jusqu’à sa grotte.
      de: Gähn! Trotte den Pfad entlang zur warmen Höhle.

collect:
  item: speckled-egg
  fetch:
    en: Rescue all {count} eggs on your way.
    es: Rescata los {count} huevos por el camino.
    fr: Sauve les {count} œufs en chemin.
    de: Rette unterwegs alle {count} Eier.
  hazard: lava-vent
  avoid:
    en: Keep out of the lava!
    es: ¡No pises la lava!
    fr: Ne marche pas dans la lave !
    de: Tritt nicht in die Lava!

skyline: [volcano 1.9, palm 1.4, cycad 1, longneck 1.6, boulders 0.8, cycad 0.8]
landmarks: [longneck, tyrannosaur, cave, stegosaur 1.4]
dead_ends: [boulders, log, stump]
groups:
  - {things: [palm 1.5, cycad, palm 1.2], count: 2..3, weight: 2}
  - {things: [fern, big-leaves 0.7], count: 3..4, overlaps: true, weight: 2}
  - {things: [triceratops 1.3], count: 1..2}
  - {things: [stegosaur 1.35], count: 1..2}
  - {things: [longneck 1.6], count: 1..2}
  - {things: [pterosaur 0.9], count: 1..2, weight: 0}
  - {things: [ankylosaur 1.2], count: 1}
  - {things: [boulders 0.8, rock 0.6], count: 2, overlaps: true}
small: [fern 0.5, rock 0.4, jungle-flower 0.34]
foreground: [fern 1.4, big-leaves 1.3, boulders 1.2]
to_spot: [bone 0.45, ammonite 0.42, lizard, crystals 0.45, beetle, snail 0.45, toadstool]
