title:
  en: All Aboard!
  es: ¡Viajeros al tren!
  fr: En voiture !
  de: Alles einsteigen!
outline: "#2f2c3d"
sign: panel
sign_fill: "#fff8e3"
way: {sort: rails, fill: "#f5ecd9", edge: "#5c5260", verge: "#d8eaa8", lines: "#d4a56f"}

moods:
  - sky: ["#6fc0f5", "#e0f3ff"]
    in_the_sky: [sun, cloud, cloud 0.9, birds]
    horizon:
      - {shape: peaks, fill: "#a9b8dc", height: 1.35, cap: "#ffffff"}
      - {shape: hills, fill: "#8fcf86", height: 0.5, things: [pine]}
    ground: ["#98d672", "#62b55c"]
    texture: grass
    lines: "#4c9c4a"
    groups:
      - {things: [pine, pine 1.05], count: 3..6, overlaps: true, weight: 3}
  - sky: ["#ffab7f", "#ffefbf"]
    in_the_sky: [sun, birds, cloud]
    horizon:
      - {shape: peaks, fill: "#dc9a7a", height: 1.05}
      - {shape: trees, fill: "#e0a35c", height: 0.5}
    ground: ["#cfcf62", "#a3b04a"]
    texture: grass
    lines: "#87963d"
    groups:
      - {things: [autumn-tree, pine 1.1], count: 2..4, overlaps: true, weight: 3}
      - {things: [horse 0.95], count: 2..3, weight: 0}
  - sky: ["#93b8f5", "#f2f0ff"]
    in_the_sky: [balloon, cloud, cloud 0.8]
    horizon:
      - {shape: hills, fill: "#bcdca8", height: 1, things: [poplar]}
      - {shape: trees, fill: "#9cc766", height: 0.5}
    ground: ["#bcdb66", "#8cbf4f"]
    texture: grass
    lines: "#72a340"
    patches:
      - {fill: "#f7e493", pattern: furrows, lines: "#e6c863", things: [wheat 0.55]}
    groups:
      - {things: [oak, autumn-tree], count: 3..5, overlaps: true, weight: 3}
      - {things: [sheep 0.62], count: 3..4}

stories:
  - hero: steam-engine
    goal: station
    title:
      en: Full Steam Ahead
      es: A todo vapor
      fr: À toute vapeur
      de: Mit Volldampf voraus
    text:
      en: Toot, toot! Puff along to the station.
      es: ¡Chu, chu! Lleva el tren a la estación.
      fr: Tchou, tchou ! File jusqu’à la gare.
      de: Tut, tut! Dampf zum Bahnhof.
  - hero: express
    goal: castle
    title:
      en: The Castle Express
      es: El expreso del castillo
      fr: L’express du château
      de: Der Burg-Express
    text:
      en: Which track takes the express to the castle?
      es: ¿Qué vía lleva el expreso hasta el castillo?
      fr: Quelle voie mène l’express au château ?
      de: Welches Gleis führt den Express zur Burg?
  - hero: steam-engine
    goal: engine-shed
    title:
      en: Home, Little Engine
      es: A casa, trenecito
      fr: Au dépôt, petite locomotive
      de: Feierabend, kleine Lok
    text:
      en: It has been a long day. Chug back to the shed.
      es: Ha sido un día largo. Vuelve a la cochera.
      fr: La journée a été longue. Rentre au dépôt.
      de: Der Tag war lang. Tuckere zurück in den Schuppen.
  - hero: express
    goal: windmill
    title:
      en: A Day in the Country
      es: Un día en el campo
      fr: Un jour à la campagne
      de: Eine Fahrt aufs Land
    text:
      en: Stay on the rails all the way to the windmill.
      es: Sigue las vías hasta llegar al molino.
      fr: Reste sur les rails jusqu’au moulin.
      de: Bleib auf den Schienen bis zur Windmühle.

collect:
  item: suitcase
  fetch:
    en: Pick up all {count} suitcases on your way.
    es: Recoge las {count} maletas por el camino.
    fr: Ramasse les {count} valises en chemin.
    de: Hol unterwegs alle {count} Koffer ab.
  hazard: signal
  avoid:
    en: Do not pass a signal!
    es: ¡No pases ninguna señal!
    fr: Ne franchis aucun signal !
    de: Fahr an keinem Signal vorbei!

skyline: [mountain 1.9, water-tower 1.4, house 1.1, pine 1.3, cottage 1.2, pine 1.1, signal 0.9]
landmarks: [station, engine-shed, windmill 1.8, water-tower]
dead_ends: [buffers, buffers, boulders, coal-truck]
groups:
  - {things: [house 1, cottage 1.1], count: 2..4, weight: 2}
  - {things: [boy, girl], count: 2..3}
  - {things: [cow 0.85], count: 2..3}
  - {things: [crates 0.6, barrel 0.48], count: 2..3, overlaps: true}
  - {things: [bush, rock], count: 2..3, overlaps: true}
small: [bush 0.5, rock 0.38, daisy 0.32]
foreground: [bush 1.2, boulders 1.1, pine 1.6]
to_spot: [top-hat, umbrella, bell, rabbit 0.62, dog 0.62, ball, kite]
