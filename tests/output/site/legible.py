"""A gallery of the mazes that are hardest to see: on a phone, in the dark and on paper."""

CONFIG = """
version: 2
title: Legible
site: {url: "https://example.org/mazes"}
qr: true
front_matter: []
pages:
  - {shape: 🍌, size: 30}
  - {size: 12x14, trail: {items: [elephant, giraffe, monkey]}}
  - {size: 6x6, trail: OTTER, braid: 100%, one_route: false, seed: a}
  - {kind: floors, size: 7x4, grid: hex}
  - {kind: keys, size: 6x6, keys: 1, grid: hex}
  - {kind: trace, path: straight}
  - {size: 24x8}
  - {size: 4x4, colors: {background: "#102040", wall: white}}
"""
BANANA, WORDS, LOOPS, FLOORS, KEYS, STRAIGHT, WIDE, DARK = range(8)
