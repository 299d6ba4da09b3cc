title:
  en: A Spooky Night
  es: Una noche de miedo
  fr: Une nuit à frissons
  de: Eine schaurige Nacht
outline: "#231a38"
sign: board
sign_fill: "#fff0d4"
way: {sort: stones, fill: "#f7efdf", edge: "#2f2447", verge: "#c9b8e8", lines: "#cdc6dc"}

moods:
  - sky: ["#2a2360", "#8f5fb5"]
    in_the_sky: [full-moon, bat, star 0.24, bat 0.5]
    horizon:
      - {shape: hills, fill: "#5a4694", height: 0.95, things: [bare-tree]}
      - {shape: hills, fill: "#6c5aa6", height: 0.45}
    ground: ["#8a7cbf", "#62559c"]
    texture: grass
    lines: "#4a3f80"
  - sky: ["#6f3a8f", "#ffa052"]
    in_the_sky: [moon, bat, bat 0.5]
    horizon:
      - {shape: peaks, fill: "#8f5590", height: 1.1}
      - {shape: trees, fill: "#634a80", height: 0.5}
    ground: ["#a3a35f", "#6f7f5c"]
    texture: grass
    lines: "#58664a"
    patches:
      - {fill: "#80604f", pattern: furrows, lines: "#664a3f", things: [pumpkin]}
  - sky: ["#14335c", "#4f9ea8"]
    in_the_sky: [full-moon, star 0.26, bat, star 0.2]
    horizon:
      - {shape: trees, fill: "#2f5f7f", height: 1.05, things: [bare-tree]}
      - {shape: hills, fill: "#47858c", height: 0.4}
    ground: ["#62a8a0", "#3f7a8c"]
    texture: grass
    lines: "#30626f"

stories:
  - hero: ghost
    goal: haunted-house
    title:
      en: Little Ghost Is Late
      es: El fantasmita llega tarde
      fr: Petit fantôme est en retard
      de: Das kleine Gespenst hat’s eilig
    text:
      en: Float home before the clock strikes twelve!
      es: ¡Vuelve a casa antes de que den las doce!
      fr: Rentre au manoir avant les douze coups de minuit !
      de: Schweb nach Hause, bevor es zwölf schlägt!
  - hero: witch
    goal: cauldron
    title:
      en: The Witch’s Brew
      es: La poción de la bruja
      fr: La potion de la sorcière
      de: Der Hexentrank
    text:
      en: The pot is boiling over. Fly to the cauldron!
      es: La poción se derrama. ¡Vuela hasta el caldero!
      fr: La potion déborde. Vole jusqu’au chaudron !
      de: Der Trank kocht über. Flieg zum Kessel!
  - hero: cat
    goal: lantern-pumpkin
    title:
      en: The Grinning Pumpkin
      es: La calabaza sonriente
      fr: La citrouille qui sourit
      de: Der grinsende Kürbis
    text:
      en: Creep along the stones to the glowing pumpkin.
      es: Ve de piedra en piedra hasta la calabaza.
      fr: Va de pierre en pierre jusqu’à la citrouille.
      de: Schleich über die Steine zum leuchtenden Kürbis.
  - hero: bat
    goal: tower
    title:
      en: Bedtime for Bat
      es: El murciélago tiene sueño
      fr: Dodo, chauve-souris !
      de: Gute Nacht, Fledermaus
    text:
      en: Flutter back to the tower before the sun comes up.
      es: Vuelve a la torre antes de que salga el sol.
      fr: Regagne la tour avant le lever du soleil.
      de: Flattere zum Turm, bevor die Sonne aufgeht.

collect:
  item: sweet
  fetch:
    en: Gather all {count} treats on your way.
    es: Recoge los {count} caramelos por el camino.
    fr: Ramasse les {count} bonbons en chemin.
    de: Sammle unterwegs alle {count} Bonbons ein.
  hazard: spider
  avoid:
    en: Keep away from spiders!
    es: ¡Cuidado con las arañas!
    fr: Gare aux araignées !
    de: Hüte dich vor Spinnen!

skyline: [bare-tree 1.5, haunted-house 1.8, gravestone 0.55, tower 1.7, pumpkin 0.5, bare-tree 1.2]
landmarks: [haunted-house, tower, cauldron 1.1]
dead_ends: [iron-gate, lantern-pumpkin 0.8, stump 0.8]
groups:
  - {things: [bare-tree], count: 2..3, overlaps: true, weight: 3}
  - {things: [gravestone], count: 2..4}
  - {things: [pumpkin, pumpkin 0.4], count: 3..5, overlaps: true, weight: 2}
  - {things: [ghost], count: 1..2, weight: 2}
  - {things: [bat], count: 2..4}
  - {things: [toadstool], count: 2..4, overlaps: true}
small: [toadstool 0.34, rock 0.38, pumpkin 0.36]
foreground: [bare-tree 1.7, pumpkin 0.9, rock 1]
to_spot: [owl, frog 0.45, top-hat, candle, lollipop, bone 0.45, mouse 0.45]
