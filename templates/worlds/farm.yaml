title:
  en: Down on the Farm
  es: En la granja
  fr: À la ferme
  de: Auf dem Bauernhof
outline: "#3b2a20"
sign: board
sign_fill: "#fff3d6"
way: {sort: path, fill: "#fdeec3", edge: "#8f6031", verge: "#d5ec9a", lines: "#dfc085"}

moods:
  - sky: ["#7fcdf5", "#dcf4ff"]
    in_the_sky: [sun, cloud, cloud 0.9, birds]
    horizon:
      - {shape: hills, fill: "#b4dfa6", height: 1}
      - {shape: hills, fill: "#9bd372", height: 0.55, things: [oak, poplar]}
    ground: ["#a5d965", "#7fc452"]
    texture: grass
    lines: "#5fa844"
    patches:
      - {fill: "#b98a5a", pattern: furrows, lines: "#9a6c42", things: [cabbage 0.55]}
      - {fill: "#f7e493", pattern: furrows, lines: "#e6c863", things: [wheat 0.55]}
  - sky: ["#ffb98a", "#fff0bf"]
    in_the_sky: [sun, birds, cloud]
    horizon:
      - {shape: hills, fill: "#e8c98f", height: 1}
      - {shape: trees, fill: "#d9a052", height: 0.55}
    ground: ["#cdd45c", "#a0b845"]
    texture: grass
    lines: "#85993a"
    patches:
      - {fill: "#a87a52", pattern: furrows, lines: "#8a6040", things: [pumpkin 0.55]}
    groups:
      - {things: [autumn-tree], count: 3..4, overlaps: true, weight: 3}
      - {things: [hay-bale 0.55], count: 2..3}
  - sky: ["#a3c4fa", "#f5eaff"]
    in_the_sky: [balloon, cloud, cloud 0.8]
    horizon:
      - {shape: peaks, fill: "#b8c4e3", height: 1.1, cap: "#ffffff"}
      - {shape: hills, fill: "#8fd490", height: 0.5, things: [pine]}
    ground: ["#8fdb7f", "#5cbd6a"]
    texture: grass
    lines: "#43a055"
    patches:
      - {fill: "#74c765", pattern: grass, lines: "#4fa64a", things: [tulip 0.5, sunflower 0.65]}

stories:
  - hero: tractor
    goal: barn
    title:
      en: Back to the Barn
      es: De vuelta al granero
      fr: Retour à la grange
      de: Zurück zur Scheune
    text:
      en: The work is done. Drive the tractor to the barn.
      es: Se acabó la faena. Lleva el tractor al granero.
      fr: Le travail est fini. Ramène le tracteur à la grange.
      de: Die Arbeit ist getan. Fahr den Traktor zur Scheune.
  - hero: hen
    goal: henhouse
    title:
      en: Home to Roost
      es: A dormir al gallinero
      fr: Au poulailler !
      de: Ab in den Hühnerstall
    text:
      en: Help the hen find her way home to the henhouse.
      es: Ayuda a la gallina a volver al gallinero.
      fr: Aide la poule à rentrer au poulailler.
      de: Hilf der Henne, den Weg zum Stall zu finden.
  - hero: pig
    goal: apple-tree
    title:
      en: The Hungry Piglet
      es: El cerdito hambriento
      fr: Le cochon gourmand
      de: Das hungrige Ferkel
    text:
      en: Sniff, sniff! Lead the piglet to the apple tree.
      es: ¡Qué bien huele! Guía al cerdito hasta el manzano.
      fr: Ça sent bon ! Guide le cochon jusqu’au pommier.
      de: Wie das duftet! Führ das Ferkel zum Apfelbaum.
  - hero: sheep
    goal: haystack
    title:
      en: The Little Lost Lamb
      es: El corderito perdido
      fr: L’agneau égaré
      de: Das verirrte Lämmchen
    text:
      en: Show the lamb the way to its supper of hay.
      es: Enséñale al corderito el camino hasta el heno.
      fr: Montre à l’agneau le chemin jusqu’au foin.
      de: Zeig dem Lämmchen den Weg zum Heu.

collect:
  item: apple
  fetch:
    en: Gather all {count} apples on your way.
    es: Recoge las {count} manzanas por el camino.
    fr: Ramasse les {count} pommes en chemin.
    de: Sammle unterwegs alle {count} Äpfel ein.
  hazard: fox
  avoid:
    en: Keep away from foxes!
    es: ¡Cuidado con los zorros!
    fr: Gare aux renards !
    de: Hüte dich vor Füchsen!

skyline: [cottage 1.3, oak, oak 1.1, poplar, poplar 1.1, apple-tree, windmill 1.7, fence 0.8]
landmarks: [barn, windmill, pond, cottage 1.6]
dead_ends: [gate, stump 0.8, log, boulders]
groups:
  - {things: [oak, oak, poplar], count: 3..5, overlaps: true, weight: 2}
  - {things: [apple-tree], count: 2..4, overlaps: true}
  - {things: [sheep], count: 3..5}
  - {things: [cow], count: 2..3}
  - {things: [pig], count: 2..3}
  - {things: [horse 1.05], count: 1..2, weight: 0}
  - {things: [girl, dog 0.5], count: 2, weight: 0}
  - {things: [scarecrow], count: 1, weight: 0}
  - {things: [hen, chick, chick], count: 3..4, weight: 0}
  - {things: [duck 0.52], count: 2..3, weight: 0}
  - {things: [bush, flower-bush], count: 2..3, overlaps: true}
small: [daisy, daisy, rock 0.38, bush 0.5]
foreground: [bush 1.2, flower-bush 1.1, sunflower 1.2]
to_spot: [mouse 0.45, butterfly, snail 0.42, ladybird 0.4, boot, cat 0.55, hedgehog 0.5]
