title:
  en: Under the Ground
  es: Bajo tierra
  fr: Sous la terre
  de: Unter der Erde
view: side
outline: "#35231a"
sign: cloud
way: {sort: tunnel, fill: "#fde9bd", edge: "#4a2c19", lines: "#e3c48a", in_black: gray}

moods:
  - sky: ["#7fcdf5", "#dcf4ff"]
    in_the_sky: [sun, cloud, cloud 0.9, birds]
    horizon:
      - {shape: hills, fill: "#b4dfa6", height: 0.95}
      - {shape: hills, fill: "#8fd062", height: 0.5}
    turf: "#6fbf4a"
    ground: ["#c08f5c", "#8a5c3c"]
    texture: strata
    lines: "#75492e"
  - sky: ["#ffb48f", "#fff0c4"]
    in_the_sky: [sun, birds, cloud]
    horizon:
      - {shape: trees, fill: "#eab873", height: 1}
      - {shape: hills, fill: "#c9cc5f", height: 0.45}
    turf: "#a9b845"
    ground: ["#cf8f62", "#9c553f"]
    texture: strata
    lines: "#7f4232"
  - sky: ["#4f5aa8", "#b9a8e0"]
    in_the_sky: [moon, star, star 0.22]
    horizon:
      - {shape: trees, fill: "#6a8fa8", height: 1}
      - {shape: hills, fill: "#5fa888", height: 0.45}
    turf: "#4a9e72"
    ground: ["#a88573", "#735560"]
    texture: strata
    lines: "#5c424f"

stories:
  - hero: rabbit
    goal: carrot-basket
    title:
      en: Down the Rabbit Hole
      es: La madriguera del conejo
      fr: Dans le terrier du lapin
      de: Im Kaninchenbau
    text:
      en: Which tunnel leads the rabbit to the carrots?
      es: ¿Qué túnel lleva al conejo hasta las zanahorias?
      fr: Quel tunnel mène le lapin aux carottes ?
      de: Welcher Gang führt das Kaninchen zu den Möhren?
  - hero: mole
    goal: treasure
    title:
      en: Mole Digs Deep
      es: El topo buscatesoros
      fr: La taupe et le trésor
      de: Der Maulwurf auf Schatzsuche
    text:
      en: Take the mole down to the treasure chest.
      es: Lleva al topo hasta el cofre del tesoro.
      fr: Emmène la taupe jusqu’au coffre au trésor.
      de: Bring den Maulwurf hinab zur Schatztruhe.
  - hero: mouse
    goal: cheese
    title:
      en: A Nibble of Cheese
      es: Un bocado de queso
      fr: Un bon petit fromage
      de: Ein Häppchen Käse
    text:
      en: Help the mouse scurry down to the cheese.
      es: Ayuda al ratón a bajar hasta el queso.
      fr: Aide la souris à descendre jusqu’au fromage.
      de: Hilf der Maus, hinunter zum Käse zu flitzen.
  - hero: hedgehog
    goal: bed
    title:
      en: Time for Bed, Hedgehog
      es: A la cama, erizo
      fr: Au lit, petit hérisson
      de: Ab ins Bett, kleiner Igel
    text:
      en: The hedgehog is sleepy. Find the way to its bed.
      es: El erizo tiene sueño. Busca el camino a su cama.
      fr: Le hérisson a sommeil. Trouve le chemin de son lit.
      de: Der Igel ist müde. Finde den Weg zu seinem Bett.

collect:
  item: carrot
  fetch:
    en: Fetch all {count} carrots on your way.
    es: Recoge las {count} zanahorias por el camino.
    fr: Ramasse les {count} carottes en chemin.
    de: Hol unterwegs alle {count} Möhren.
  hazard: fox
  avoid:
    en: Keep away from foxes!
    es: ¡Cuidado con los zorros!
    fr: Gare aux renards !
    de: Hüte dich vor Füchsen!

skyline: [oak 1.5, bush 0.8, toadstool 0.5, tulip 0.6, big-flower 0.65, stump 0.6, molehill, fence 0.9, flower-bush 0.8, apple-tree 1.4]
behind: [skeleton 3, ammonite 1.5]
landmarks: [skeleton, urn 1.2, ammonite 1.1, fish-bones 1.3]
dead_ends: [boulders, log]
groups:
  - {things: [pebbles 0.7, pebbles 0.5], count: 2..3, weight: 2}
  - {things: [worm], count: 1..2, weight: 2}
  - {things: [potatoes], count: 2..3}
  - {things: [ammonite, bone], count: 2..3}
  - {things: [crystals 0.65], count: 2..3}
  - {things: [ant 0.45], count: 3..4}
  - {things: [fish-bones], count: 1, weight: 0}
  - {things: [beetle 0.5], count: 1..2, weight: 0}
covered: 34%
small: [pebbles 0.4, pebbles 0.32, pebbles 0.4, bone 0.4]
foreground: [boulders 1.3, rock 1.1]
to_spot: [acorn 0.4, bottle, coin 0.36, boot, crown, snail 0.45, sock]
