title:
  en: Treasure Island
  es: La isla del tesoro
  fr: L’île au trésor
  de: Die Schatzinsel
outline: "#38281f"
sign: ribbon
sign_fill: "#fff6dc"
way: {sort: planks, fill: "#fff0cf", edge: "#6f4220", verge: "#c9924f", lines: "#cfa466"}

moods:
  - sky: ["#6fcdf7", "#e3f8ff"]
    in_the_sky: [sun, cloud, birds, cloud 0.9]
    horizon:
      - {shape: flat, fill: "#3fb0e0", height: 0.75, things: [sailing-boat 1.2]}
      - {shape: waves, fill: "#6fd3ec", height: 0.38}
    ground: ["#f7dc8a", "#ecbd62"]
    texture: sand
    lines: "#cf9c48"
  - sky: ["#f78f8f", "#ffe3a0"]
    in_the_sky: [sun, birds, cloud]
    horizon:
      - {shape: flat, fill: "#6f8fd9", height: 0.72}
      - {shape: waves, fill: "#7fc0ea", height: 0.36}
    ground: ["#f7cf8f", "#e3a06a"]
    texture: sand
    lines: "#c4824f"
    patches:
      - {fill: "#7fc0ea", pattern: ripples, lines: "#ffffff"}
  - sky: ["#8fe0e3", "#f5fde3"]
    in_the_sky: [cloud 1.5, birds, cloud]
    horizon:
      - {shape: peaks, fill: "#8fc9b0", height: 1.2}
      - {shape: waves, fill: "#45c4cf", height: 0.5}
    ground: ["#f2e08f", "#b5d162", "#7fbf57"]
    texture: grass
    lines: "#6fa648"

stories:
  - hero: pirate
    goal: treasure
    title:
      en: The Treasure Hunt
      es: En busca del tesoro
      fr: La chasse au trésor
      de: Die große Schatzsuche
    text:
      en: Ahoy! Follow the planks to the treasure chest.
      es: ¡En marcha! Sigue los tablones hasta el cofre.
      fr: Ohé ! Suis les planches jusqu’au coffre.
      de: Ahoi! Lauf über die Planken zur Schatztruhe.
  - hero: parrot
    goal: pirate-ship
    title:
      en: Wait for Polly!
      es: ¡Esperad al loro!
      fr: Attendez le perroquet !
      de: Wartet auf den Papagei!
    text:
      en: The ship is about to sail. Get the parrot on board!
      es: El barco va a zarpar. ¡Sube al loro a bordo!
      fr: Le navire va partir. Fais monter le perroquet à bord !
      de: Das Schiff legt gleich ab. Bring den Papagei an Bord!
  - hero: pirate
    goal: skull-rock
    title:
      en: The Secret of Skull Rock
      es: La roca de la calavera
      fr: Le rocher du Crâne
      de: Der Totenkopffelsen
    text:
      en: Are you brave enough to find the secret cave?
      es: ¿Te atreves a buscar la cueva secreta?
      fr: Oseras-tu trouver la grotte secrète ?
      de: Traust du dich, die geheime Höhle zu suchen?
  - hero: crab
    goal: sailing-boat
    title:
      en: Crab Sets Sail
      es: El cangrejo marinero
      fr: Le crabe prend la mer
      de: Die Krabbe sticht in See
    text:
      en: Scuttle across the island to the little boat.
      es: Cruza la isla de lado hasta la barca.
      fr: Traverse l’île en crabe jusqu’à la barque.
      de: Krabble über die Insel zum kleinen Boot.

collect:
  item: coin
  fetch:
    en: Gather all {count} gold coins on your way.
    es: Recoge las {count} monedas de oro.
    fr: Ramasse les {count} pièces d’or en chemin.
    de: Sammle unterwegs alle {count} Goldmünzen ein.
  hazard: crocodile
  avoid:
    en: Keep away from crocodiles!
    es: ¡Cuidado con los cocodrilos!
    fr: Gare aux crocodiles !
    de: Hüte dich vor Krokodilen!

skyline: [volcano 1.9, palm 1.4, palm 1.25, lighthouse 1.6, rock 0.6]
landmarks: [skull-rock, hut]
dead_ends: [barrel 0.75, cannon, crates 0.8, boulders]
groups:
  - {things: [palm, palm 1.15], count: 2..4, weight: 5}
  - {things: [crab], count: 2..3}
  - {things: [pirate-flag], count: 1}
  - {things: [fern, big-leaves 0.7, jungle-flower], count: 2..4, overlaps: true, weight: 2}
  - {things: [sea-turtle 0.75], count: 1..2, weight: 0}
  - {things: [anchor 0.7], count: 1, weight: 0}
  - {things: [monkey 0.7], count: 1..2, weight: 0}
small: [shell, starfish 0.36, rock 0.38, fern 0.5]
foreground: [big-leaves 1.3, fern 1.3, boulders 1.1]
to_spot: [bell, gem, crown, bottle, pineapple, boot, toucan 0.5]
