# This benchmark is a book of 30 picture mazes in colour, with its cover.

version: 2
title: Dinosaur Mazes
subtitle: 30 prehistoric puzzles for little explorers
author: Your Name Here
seed: roar                 # make it your own, or others can print your mazes
print: kdp
paper: 8.5x11in
ink: color                 # black costs less to print, and turns every picture into line art
theme: kids
front_matter: [title, copyright, belongs-to, how-to-play]
back_matter: [certificate]
stars: book                # one to five across this book, not as an adult would count them
answers_per_page: 6
cover:
  mascot: 🦖
  badge: Ages 4–8
  highlight: Dinosaur
  blurb: Crack an egg, slip past a shark and outrun a volcano. Every maze is a picture, and each chapter is a little harder than the last.

pages:
  - chapter: Hatching day
    count: 6
    size: [11, 12, 13, 15, 13, 18]
    effort: 34..54         # each maze is a little more work than the last
    wall: 3.6pt
    shape: [🥚, 🦕, 🌋, 🦖, 🍄, 🐢]
    grid: [contour, square, square, square, square, square]
    title: [Crack the egg!, Hello Long Neck, Rumble rumble, Baby Rex, A rainy day, Slow and steady]
    text:
      - Something is tapping inside. Help Mother Rex through the shell to the nest.
      - Long Neck is hungry. Take the leaf all the way down to her tree.
      - The mountain is smoking. Help the lizard down to the lake.
      - Baby Rex wants his supper. Show him the way to the bone.
      - The snail is getting wet. Lead it through the mushroom to the leaves.
      - Turtles lived with the dinosaurs. Carry the egg to the sea.
    markers:
      - {start: 🦖, finish: nest with eggs, size: 2.6cm}
      - {start: 🍃, finish: 🌴, size: 2.6cm}
      - {start: 🦎, finish: 🌊, size: 2.6cm}
      - {start: 🦖, finish: 🦴, size: 2.6cm}
      - {start: 🐌, finish: 🌿, size: 2.6cm}
      - {start: 🥚, finish: 🌊, size: 2.6cm}
    decorate: 🌞🌷🦋🌱🐞

  - chapter: Into the jungle
    count: 8
    size: [15, 16, 15, 18, 18, 18, 19, 20]
    effort: 59..101
    wall: 3pt
    shape: [🌳, 🐊, 🐸, 🦕, 🐌, 🦋, 🍍, 🦖]
    grid: [square, square, contour, square, contour, square, hex, square]
    style: [lines, rounded]
    title: [The tallest tree, Snap snap!, Croak!, Down the long neck, Round the shell, Giant wings, A prickly snack, Stomp stomp]
    text:
      - The best leaves are at the top. Bring them down to Long Neck.
      - Swim past the crocodile without waking her.
      - Help the fly get right past the frog to the flower.
      - It is a long way from head to toe. Follow the apple.
      - The caterpillar is visiting the snail. Find the way to lunch.
      - Jungle insects were enormous. Take the bee across to the sunflower.
      - Long Neck smells something sweet. Find the way to the fruit.
      - Rex has lost an egg. Roll it back to the nest.
    markers:
      - {start: 🍃, finish: 🦕, size: 2.6cm}
      - {start: 🐟, finish: 🌊, size: 2.6cm}
      - {start: fly, finish: 🌺, size: 2.6cm}
      - {start: 🍎, finish: 🌴, size: 2.6cm}
      - {start: 🐛, finish: 🥬, size: 2.6cm}
      - {start: 🐝, finish: 🌻, size: 2.6cm}
      - {start: 🦕, finish: 🍇, size: 2.6cm}
      - {start: 🥚, finish: empty nest, size: 2.6cm}
    decorate: 🌴🌿🍄🐞🌸

  - chapter: The ancient sea
    count: 8
    size: [20, 23, 20, 27, 22, 25, 24, 26]
    effort: 107..156
    wall: 2.4pt
    shape: [🐚, 🦈, 🐙, 🐢, 🐠, 🦀, 🐡, 🦕]
    grid: [contour, square, square, contour, contour, square, hex, contour]
    style: [lines, rounded]
    title: [A spiral shell, Mighty jaws, Eight long arms, The sea giant, Bright scales, Pinch pinch, All puffed up, A paddle in the bay]
    text:
      - The crab needs a new home. Lead it through the shell to the island.
      - Sharks are older than dinosaurs. Slip past to the coral.
      - Wriggle past the octopus to reach the shell.
      - Some turtles were as long as a car. Swim across to the island.
      - Guide the shrimp past the big fish to the coral.
      - Tiptoe past the claws to the shell.
      - Mind the spikes on the way to the waves.
      - Long Neck is cooling her feet. Help the fish swim home.
    markers:
      - {start: 🦀, finish: 🏝, size: 2.4cm}
      - {start: 🐠, finish: coral, size: 2.4cm}
      - {start: 🦐, finish: 🐚, size: 2.4cm}
      - {start: 🐟, finish: 🏝, size: 2.4cm}
      - {start: 🦐, finish: coral, size: 2.4cm}
      - {start: 🐢, finish: 🐚, size: 2.4cm}
      - {start: 🦑, finish: 🌊, size: 2.4cm}
      - {start: 🐠, finish: coral, size: 2.4cm}
    decorate: [bubbles, 🐬, 🐡, ⭐, 🐳]

  - chapter: Fire and fossils
    count: 8
    size: [26, 26, 30, 29, 27, 28, 31, 36]
    effort: 165..242
    wall: 2pt
    shape: [🌋, 🔥, 🦴, 🦖, 🌍, 🦣, 🦕, 🦖]
    grid: [square, contour, contour, hex, contour, square, square, contour]
    style: [rounded, lines]
    title: [It’s erupting!, Too hot!, Dig it up, The big roar, One big world, After the dinosaurs, The longest walk, King of the dinosaurs]
    text:
      - Quick! Get Rex past the lava to the trees.
      - The forest is burning. Lead Long Neck to the water.
      - Brush the dust from the bone, all the way to the museum.
      - Rex is roaring for his dinner. Bring it to him.
      - Dinosaurs lived on every continent. Walk round the world to the volcano.
      - Mammoths came much later, in the ice. Follow the snow to the mountain.
      - The herd is moving on. Take the last egg with them.
      - The very last maze. Win the crown for Rex!
    markers:
      - {start: 🦖, finish: 🌴, size: 2.2cm}
      - {start: 🦕, finish: 🌊, size: 2.2cm}
      - {start: ⛏, finish: 🏛, size: 2.2cm}
      - {start: 🍖, finish: 🦖, size: 2.2cm}
      - {start: 🦕, finish: 🌋, size: 2.2cm}
      - {start: ❄, finish: 🏔, size: 2.2cm}
      - {start: 🥚, finish: 🦕, size: 2.2cm}
      - {start: 🦖, finish: 👑, size: 2.2cm}
    decorate: [☄, rock, 🌵, 🐾, ⭐]
