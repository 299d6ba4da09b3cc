title:
  en: Winter Wonderland
  es: Un mundo de nieve
  fr: Au pays des neiges
  de: Im Winterwunderland
outline: "#27365c"
sign: ribbon
way: {sort: tracks, fill: "#ffffff", edge: "#3f6fb5", verge: "#eef7ff", lines: "#cfe2f7", in_black: gray}

moods:
  - sky: ["#6fb8f0", "#dff0ff"]
    in_the_sky: [sun, snowflake, cloud, snowflake 0.3]
    horizon:
      - {shape: peaks, fill: "#9db5dd", height: 1.3, cap: "#ffffff"}
      - {shape: hills, fill: "#f2f8ff", height: 0.5, things: [snowy-pine]}
    ground: ["#d9ecfc", "#a9d0f2"]
    texture: snow
    lines: "#ffffff"
  - sky: ["#27357f", "#7f8fd9"]
    in_the_sky: [moon, star, snowflake 0.3, star 0.22]
    horizon:
      - {shape: peaks, fill: "#6572b8", height: 1.2, cap: "#e3e8ff"}
      - {shape: hills, fill: "#cdd6fa", height: 0.45, things: [snowy-pine]}
    ground: ["#c2cdf7", "#98a8e6"]
    texture: snow
    lines: "#eef0ff"
  - sky: ["#f5a8c9", "#ffe9cf"]
    in_the_sky: [sun, cloud, snowflake 0.3]
    horizon:
      - {shape: hills, fill: "#e3d3f2", height: 1.05}
      - {shape: trees, fill: "#a3cbd9", height: 0.55}
    ground: ["#d2f0f5", "#9cd6e8"]
    texture: snow
    lines: "#ffffff"

stories:
  - hero: penguin
    goal: igloo
    title:
      en: Penguin’s Way Home
      es: El pingüino vuelve a casa
      fr: Le manchot rentre chez lui
      de: Der Pinguin will heim
    text:
      en: Waddle through the snow to the igloo.
      es: Camina por la nieve hasta el iglú.
      fr: Dandine-toi dans la neige jusqu’à l’igloo.
      de: Watschle durch den Schnee bis zum Iglu.
  - hero: child-on-a-sledge
    goal: cabin
    title:
      en: Down the Hill We Go!
      es: ¡Cuesta abajo en trineo!
      fr: En luge !
      de: Bahn frei!
    text:
      en: Slide to the cabin, where hot cocoa is waiting.
      es: "Deslízate hasta la cabaña: ¡hay chocolate caliente!"
      fr: "Glisse jusqu’au chalet : le chocolat chaud t’attend."
      de: Rodle zur Hütte, dort wartet heißer Kakao.
  - hero: polar-bear
    goal: snowman
    title:
      en: A Frosty Friend
      es: Un amigo de nieve
      fr: Un ami tout en neige
      de: Ein frostiger Freund
    text:
      en: Take the polar bear to meet the snowman.
      es: Lleva al oso polar a conocer al muñeco de nieve.
      fr: Emmène l’ours polaire voir le bonhomme de neige.
      de: Bring den Eisbären zum Schneemann.
  - hero: reindeer
    goal: festive-tree
    title:
      en: Reindeer on the Run
      es: El reno veloz
      fr: Le renne pressé
      de: Das eilige Rentier
    text:
      en: Trot through the snow to the tree with the lights.
      es: Trota por la nieve hasta el árbol iluminado.
      fr: Trotte dans la neige jusqu’au sapin illuminé.
      de: Trab durch den Schnee zum leuchtenden Baum.

collect:
  item: present
  fetch:
    en: Pick up all {count} presents on your way.
    es: Recoge los {count} regalos por el camino.
    fr: Ramasse les {count} cadeaux en chemin.
    de: Sammle unterwegs alle {count} Geschenke ein.
  hazard: ice
  avoid:
    en: Keep away from the ice!
    es: ¡No pises el hielo!
    fr: Évite la glace !
    de: Halte dich vom Eis fern!

skyline: [snowy-pine 1.5, snowy-pine 1.15, snowy-pine 1.3, cabin 1.4, snowman 0.9]
landmarks: [cabin, frozen-pond, igloo, polar-bear 1.2, festive-tree 1.4, gingerbread-house 1.3]
dead_ends: [stump 0.8, ice, log]
groups:
  - {things: [snowy-pine, snowy-pine 1.05], count: 3..6, overlaps: true, weight: 5}
  - {things: [penguin 0.62], count: 2..4}
  - {things: [snowman], count: 1..2}
  - {things: [reindeer 0.95], count: 2..3, weight: 0}
  - {things: [seal 0.7], count: 1..2, weight: 0}
  - {things: [child-on-a-sledge 0.9], count: 1, weight: 0}
  - {things: [girl-in-a-coat, boy-in-a-coat], count: 2, weight: 0}
  - {things: [fox 0.7], count: 1, weight: 0}
small: [snowy-rock 0.42, snowy-pine 0.7, snowflake 0.3]
foreground: [snowy-pine 1.7, snowy-rock 1.1]
to_spot: [mitten, mug, sock, bell, owl, rabbit 0.52, robin]
