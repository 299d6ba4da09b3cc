title:
  en: Under the Sea
  es: En el fondo del mar
  fr: Au fond de la mer
  de: Tief im Meer
view: side
outline: "#1c2f52"
sign: cloud
way: {sort: current, fill: "#e6fbff", edge: "#15598f", verge: "#a8e8f7", lines: "#93d6f0", in_black: gray}
rays: true

moods:
  - ground: ["#7fdcf2", "#2388c9"]
    floor:
      - {shape: rocks, fill: "#7f8fd0", cap: "#a3b0e6", height: 36%, things: [seaweed 1.2, coral, fan-coral, sponges]}
      - {shape: hills, fill: "#f5dfa3", cap: "#fff0c4", height: 21%, things: [coral 1.1, seaweed 1.3, brain-coral]}
    texture: bubbles
    lines: "#c4f1ff"
  - ground: ["#86ead9", "#1a9aa8"]
    floor:
      - {shape: rocks, fill: "#4f8f9c", cap: "#74b3b8", height: 33%, things: [seaweed 1.3, fan-coral, sponges]}
      - {shape: dunes, fill: "#fbe8bd", cap: "#fff6dc", height: 22%, things: [coral 1.1, seaweed 1.2, brain-coral]}
    texture: bubbles
    lines: "#c9fbf0"
  - ground: ["#6fb3f0", "#3a4fae"]
    floor:
      - {shape: rocks, fill: "#8a6bb8", cap: "#a98cd1", height: 38%, things: [coral, fan-coral, seaweed 1.2]}
      - {shape: hills, fill: "#f0d2c4", cap: "#fce8de", height: 20%, things: [sponges, seaweed 1.3, brain-coral]}
    texture: bubbles
    lines: "#b8d9ff"

stories:
  - hero: clownfish
    goal: anemone
    title:
      en: Little Fish Swims Home
      es: El pececito vuelve a casa
      fr: Petit poisson rentre chez lui
      de: Der kleine Fisch will heim
    text:
      en: Help the little fish swim all the way home.
      es: Ayuda al pececito a nadar hasta su casa.
      fr: Aide le petit poisson à rentrer chez lui.
      de: Hilf dem kleinen Fisch, nach Hause zu schwimmen.
  - hero: submarine
    goal: shipwreck
    title:
      en: Dive, Dive, Dive!
      es: ¡Inmersión!
      fr: En plongée !
      de: Abtauchen!
    text:
      en: Steer the submarine down to the old wreck.
      es: Lleva el submarino hasta el barco hundido.
      fr: Pilote le sous-marin jusqu’à la vieille épave.
      de: Steuere das U-Boot hinab zum alten Wrack.
  - hero: sea-turtle
    goal: clam
    title:
      en: Turtle and the Pearl
      es: La tortuga y la perla
      fr: La tortue et la perle
      de: Die Schildkröte und die Perle
    text:
      en: Help the turtle find the shining pearl.
      es: Ayuda a la tortuga a encontrar la perla.
      fr: Aide la tortue à trouver la perle.
      de: Hilf der Schildkröte, die Perle zu finden.
  - hero: dolphin
    goal: sea-castle
    title:
      en: The Coral Castle
      es: El castillo de coral
      fr: Le château de corail
      de: Das Korallenschloss
    text:
      en: Show the dolphin the way to the castle.
      es: Enséñale al delfín el camino al castillo.
      fr: Montre au dauphin le chemin du château.
      de: Zeig dem Delfin den Weg zum Schloss.

collect:
  item: shell
  fetch:
    en: Gather all {count} shells on your way.
    es: Recoge las {count} conchas por el camino.
    fr: Ramasse les {count} coquillages en chemin.
    de: Sammle unterwegs alle {count} Muscheln ein.
  hazard: shark
  avoid:
    en: Keep away from sharks!
    es: ¡Cuidado con los tiburones!
    fr: Gare aux requins !
    de: Hüte dich vor Haien!

behind: [whale 3.6, manta 2.2, octopus 1.7, sea-turtle 1.8, whale 3, dolphin 2]
landmarks: [octopus, sea-turtle 1.2, dolphin 1.5]
dead_ends: [jellyfish 0.9, pufferfish 0.8, shark 1, urchin 0.75]
groups:
  - {things: [little-fish], count: 4..6, weight: 2}
  - {things: [pink-fish], count: 3..4}
  - {things: [coral, seaweed, sponges, fan-coral], count: 3..5, overlaps: true, weight: 3, on_floor: true}
  - {things: [brain-coral, coral 0.8], count: 2..3, overlaps: true, weight: 2, on_floor: true}
  - {things: [crab 0.6, shell 0.45], count: 2..3, on_floor: true}
  - {things: [treasure 0.9], count: 1, weight: 0, on_floor: true}
  - {things: [clownfish 0.6], count: 2..3}
  - {things: [octopus 0.8], count: 1, weight: 0}
  - {things: [sea-turtle 0.75], count: 2, weight: 0}
covered: 40%
foreground: [coral 1.4, seaweed 1.6, sponges 1.2, fan-coral 1.3]
to_spot: [starfish, bell, seahorse 0.55, anchor, bottle, boot, crown]
