title:
  en: Among the Stars
  es: Entre las estrellas
  fr: Parmi les étoiles
  de: Zwischen den Sternen
view: side
weightless: true
outline: "#1c1840"
sign: panel
way: {sort: stars, fill: "#fff7d1", edge: "#7a4fd6", verge: "#ffd24d", lines: "#ffd24d", in_black: gray}

moods:
  - ground: ["#232766", "#4a3a9c"]
    texture: stars
    lines: "#c9c9ff"
    floor:
      - {shape: peaks, fill: "#8f8cc4", height: 24%, things: [dish, crystals 0.7, boulders 0.8]}
      - {shape: hills, fill: "#c9c7e8", cap: "#e6e5f7", height: 17%, things: [boulders 0.7, rock 0.5]}
    floor_texture: craters
  - ground: ["#12395c", "#1f6f94"]
    texture: stars
    lines: "#bfeaff"
    floor:
      - {shape: rocks, fill: "#7d93ab", cap: "#9db1c4", height: 24%, things: [dish, crystals 0.8, rock 0.6]}
      - {shape: dunes, fill: "#c4d0db", cap: "#e3eaf0", height: 15%, things: [rock 0.5, crystals 0.7]}
    floor_texture: craters
  - ground: ["#3a1f6b", "#8f3f8f"]
    texture: stars
    lines: "#ffd0f0"
    floor:
      - {shape: peaks, fill: "#9c86b0", height: 25%, things: [crystals 0.9, rock 0.6, dish]}
      - {shape: hills, fill: "#d9cce0", cap: "#efe6f2", height: 16%, things: [crystals 0.6, rock 0.5]}
    floor_texture: craters

stories:
  - hero: rocket
    goal: moon-base
    title:
      en: Off to the Moon
      es: Rumbo a la Luna
      fr: Cap sur la Lune
      de: Auf zum Mond!
    text:
      en: Three, two, one! Follow the stars to the Moon base.
      es: ¡Tres, dos, uno! Sigue las estrellas hasta la base lunar.
      fr: Trois, deux, un ! Suis les étoiles jusqu’à la base lunaire.
      de: Drei, zwei, eins! Folge den Sternen zur Mondstation.
  - hero: astronaut
    goal: space-station
    title:
      en: A Walk in Space
      es: Un paseo espacial
      fr: Balade dans l’espace
      de: Spaziergang im All
    text:
      en: Float back to the space station in time for lunch.
      es: Vuelve flotando a la estación, que es hora de comer.
      fr: "Regagne la station : c’est l’heure du déjeuner !"
      de: Schweb zurück zur Raumstation, es gibt Essen.
  - hero: flying-saucer
    goal: ringed-planet
    title:
      en: The Lost Little Alien
      es: El marcianito perdido
      fr: Le petit extraterrestre
      de: Das verirrte Alien
    text:
      en: Guide the flying saucer home to its planet.
      es: Guía el platillo volante hasta su planeta.
      fr: Ramène la soucoupe volante sur sa planète.
      de: Lotse die fliegende Untertasse zu ihrem Planeten.
  - hero: rocket
    goal: earth
    title:
      en: Back Down to Earth
      es: De vuelta a la Tierra
      fr: Retour sur Terre
      de: Zurück zur Erde
    text:
      en: Dodge the asteroids and bring the rocket home.
      es: Esquiva los asteroides y trae el cohete a casa.
      fr: Évite les astéroïdes et ramène la fusée.
      de: Weich den Asteroiden aus und flieg nach Hause.

collect:
  item: gem
  fetch:
    en: Gather all {count} space gems on your way.
    es: Recoge las {count} gemas espaciales.
    fr: Ramasse les {count} cristaux de l’espace.
    de: Sammle alle {count} Weltraumkristalle ein.
  hazard: comet
  avoid:
    en: Keep away from comets!
    es: ¡Cuidado con los cometas!
    fr: Gare aux comètes !
    de: Hüte dich vor Kometen!

behind: [ringed-planet 3.2, planet 2.1, earth 1.9, planet 1.7]
landmarks: [sun 1.7, space-station 1.6, galaxy 1.5, ringed-planet 2]
dead_ends: [asteroid 0.85, asteroid 0.75]
groups:
  - {things: [rover, astronaut 0.85], count: 1..2, weight: 0, on_floor: true}
  - {things: [moon-base 1.3, dish 0.8], count: 1..2, weight: 0, on_floor: true}
  - {things: [crystals 0.7, crystals 0.5], count: 2..3, overlaps: true, on_floor: true}
  - {things: [alien 0.75], count: 2..3, weight: 0, on_floor: true}
  - {things: [planet 1.1, planet 0.7], count: 1..2, weight: 2}
  - {things: [alien 0.85], count: 1..2}
  - {things: [galaxy], count: 1, weight: 0}
  - {things: [star 0.62, star 0.48], count: 3..4, weight: 2}
  - {things: [comet], count: 1}
  - {things: [rocket 0.95], count: 1, weight: 0}
  - {things: [flying-saucer 0.9], count: 1, weight: 0}
  - {things: [satellite], count: 1, weight: 0}
  - {things: [astronaut 0.9], count: 1, weight: 0}
  - {things: [ringed-planet 1.1], count: 1}
covered: 46%
small: [star 0.36, star 0.28]
to_spot: [boot, robot, ball, sock, pizza, teddy, doughnut]
