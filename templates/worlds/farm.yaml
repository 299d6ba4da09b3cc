title: {en: Down on the Farm, es: En la granja, fr: À la ferme, de: Auf dem Bauernhof}
outline: "#3b2a20"
sign: board
sign_fill: "#fff3d6"
way: {sort: path, fill: "#fdeec3", edge: "#9a6a38", verge: "#d5ec9a", lines: "#dfc085"}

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
      - {fill: "#b98a5a", pattern: furrows, lines: "#9a6c42", things: [cabbage]}
      - {fill: "#f1d878", pattern: furrows, lines: "#dcb94f", things: [wheat]}

stories:
  - hero: 🚜
    goal: barn
    title: {en: Back to the Barn}
    text: {en: The day’s work is done. Drive the tractor back to the barn.}
  - hero: 🐓
    goal: henhouse
    title: {en: Home to Roost}
    text: {en: Help the rooster find his way home to the henhouse.}

skyline: [cottage 1.3, oak, poplar, apple-tree, windmill 1.7, fence 0.8]
landmarks: [barn, windmill, pond, cottage 1.6]
dead_ends: [gate, hay-bale, log, mud-puddle, haystack]
groups:
  - {things: [oak, oak, poplar], count: 3..5, overlaps: true, weight: 2}
  - {things: [apple-tree], count: 2..4, overlaps: true}
  - {things: [🐑 0.68], count: 3..5}
  - {things: [🐄 0.95], count: 2..3}
  - {things: [🐖 0.68], count: 2..3}
  - {things: [🐎 1.05], count: 1..2, weight: 0}
  - {things: [scarecrow], count: 1, weight: 0}
  - {things: [🐓 0.5, 🐤 0.28], count: 2..4, weight: 0}
  - {things: [bush, flower-bush], count: 2..3, overlaps: true}
small: [daisy, daisy, 🌻 0.45, rock 0.35, bush 0.5]
foreground: [bush 1.2, flower-bush 1.1]
to_spot: [🐁 0.45, 🦋 0.42, 🐌 0.42, 🐞 0.36, 🥾 0.42, 🐈 0.55, 🦔 0.45]
