title:
  en: All Around Town
  es: Por la ciudad
  fr: À travers la ville
  de: Quer durch die Stadt
outline: "#2f3147"
sign: panel
way: {sort: asphalt, fill: "#c9ccd9", edge: "#4f556e", verge: "#fdf3dc", lines: "#ffffff"}

moods:
  - sky: ["#6fc6f5", "#d9f2ff"]
    in_the_sky: [sun, cloud, cloud 0.9, birds]
    horizon:
      - {shape: roofs, fill: "#b5d3ee", height: 1.3, cap: "#eaf6ff"}
      - {shape: trees, fill: "#8fce78", height: 0.45}
    ground: ["#a9dc6e", "#7fc65a"]
    texture: grass
    lines: "#62ab48"
  - sky: ["#f7a8a0", "#ffe6b0"]
    in_the_sky: [balloon, cloud, cloud 0.8, birds]
    horizon:
      - {shape: hills, fill: "#e8c0b8", height: 1}
      - {shape: roofs, fill: "#c9a3c4", height: 1, cap: "#fff0c2"}
    ground: ["#cfdd72", "#a3c85a"]
    texture: grass
    lines: "#86a844"
    groups:
      - {things: [autumn-tree 1.05], count: 2..4, overlaps: true, weight: 2}
  - sky: ["#8fb8f5", "#e8f0ff"]
    in_the_sky: [helicopter 1.1, cloud, cloud 0.9]
    horizon:
      - {shape: peaks, fill: "#b3bfe0", height: 1.25, cap: "#ffffff"}
      - {shape: hills, fill: "#94d4a0", height: 0.5, things: [house, pine]}
    ground: ["#93d98a", "#62bf7a"]
    texture: grass
    lines: "#48a362"

stories:
  - hero: fire-engine
    goal: fire-station
    title:
      en: Fire Engine, Come Home!
      es: ¡Vuelven los bomberos!
      fr: Les pompiers rentrent
      de: Tatütata, die Feuerwehr!
    text:
      en: The fire is out. Drive back to the fire station.
      es: El fuego está apagado. Vuelve al parque de bomberos.
      fr: Le feu est éteint. Retourne à la caserne.
      de: Das Feuer ist gelöscht. Fahr zurück zur Wache.
  - hero: bus
    goal: school
    title:
      en: Off to School
      es: Camino del cole
      fr: En route pour l’école
      de: Auf zur Schule!
    text:
      en: The bell is about to ring. Get the bus to school!
      es: Va a sonar el timbre. ¡Lleva el autobús al cole!
      fr: La cloche va sonner. Conduis le bus à l’école !
      de: Gleich klingelt es. Bring den Bus zur Schule!
  - hero: ice-cream-van
    goal: playground
    title:
      en: Ice Cream for Everyone
      es: Helados para todos
      fr: Des glaces pour tous
      de: Eis für alle
    text:
      en: Reach the playground before the ice cream melts.
      es: Llega al parque antes de que se derritan los helados.
      fr: Arrive au square avant que les glaces ne fondent.
      de: Komm zum Spielplatz, bevor das Eis schmilzt.
  - hero: ambulance
    goal: hospital
    title:
      en: Make Way for the Ambulance
      es: ¡Paso a la ambulancia!
      fr: Place à l’ambulance !
      de: Platz für den Krankenwagen!
    text:
      en: Find the open road to the hospital.
      es: Encuentra la calle libre hasta el hospital.
      fr: Trouve la route libre jusqu’à l’hôpital.
      de: Finde den freien Weg zum Krankenhaus.

collect:
  item: parcel
  fetch:
    en: Pick up all {count} parcels on your way.
    es: Recoge los {count} paquetes por el camino.
    fr: Ramasse les {count} colis en chemin.
    de: Hol unterwegs alle {count} Pakete ab.
  hazard: cones
  avoid:
    en: Keep away from the cones!
    es: ¡No toques los conos!
    fr: Évite les plots !
    de: Halte dich von den Hütchen fern!

skyline: [flats 1.5, house 1.1, round-tree 1, town-house 1.5, town-house 1.5, flats 1.7, shop 1.2, house 1.15, round-tree 0.9]
landmarks: [school, hospital, fire-station, playground, fountain, pond]
dead_ends: [barrier, cones, road-works]
groups:
  - {things: [house, house, cottage 1.15], count: 2..4, weight: 4}
  - {things: [town-house 1.3], count: 2..4, weight: 2}
  - {things: [shop 1.1], count: 1..2, weight: 2}
  - {things: [round-tree, oak 1.05], count: 2..4, overlaps: true, weight: 2}
  - {things: [bench, street-lamp], count: 2}
  - {things: [boy, dog 0.5], count: 2, weight: 0}
  - {things: [girl, boy], count: 2..3}
  - {things: [flower-bush 0.6, bush 0.6], count: 2..3, overlaps: true}
small: [daisy 0.32, bush 0.5, round-tree 0.7, tulip 0.36]
foreground: [bush 1.1, flower-bush 1.1, house 1.3]
to_spot: [cat 0.5, ball, kite, teddy, doughnut, umbrella, robin]
