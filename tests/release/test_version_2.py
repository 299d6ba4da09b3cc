"""A config of version 2 gives these mazes for ever, those whose size follows from the page included.

A changed pin means that users' books have changed. Put a better default in a new version instead.
"""

import json
from hashlib import sha256

import pytest

from mazebook import build_book

KINDS = ("jump", "reveal", "keys", "one-way", "floors", "which", "rule", "quiz", "trace")
BOOKS = {
    "its defaults": """
theme: kids
pages:
  - {count: 3, difficulty: easy..hard, size: 9x11}
  - {age: 6, shape: 🐢, markers: {start: 🦀, finish: 🐚}}
  - {age: 5, count: 2, per_page: 2, grid: [hex, polar]}
  - {size: 12, shape: heart, grid: contour}
  - {age: 8, trail: JUNGLE}
  - {size: 14x18, difficulty: fiendish}
""",
    "every kind": f"pages: [{{kind: [{', '.join(KINDS)}], count: {len(KINDS)}, age: 7}}]",
    "a class's levels": """
pages:
  - roster: groups.csv
    levels: {Red: {age: 5}, Blue: {age: 7, rule: even}, Green: {age: 9, text_size: 18pt}}
""",
    "two papers in large print": """
paper: [a4, letter]
text_size: 18pt
pages: [{corridor: 10mm, text: Take your time.}, {age: 4, per_page: 2}]
""",
    "a coil's gutter": "title: Flat\nprint: lulu\nbinding: coil\npaper: 6x9in\npages: [{corridor: 9mm}]",
    "names and letters": """
pages:
  - {roster: names.csv, age: 7, shape: {text: "{first_name}"}}
  - {shape: {text: S}, size: 14, gates: through}
""",
    "worlds": """
pages:
  - {world: [farm, reef, space], count: 3, age: 4..8}
  - {world: town, age: 7, weave: 60%, braid: 30%, per_page: 2}
  - {world: jungle, kind: [collect, keys], count: 2, age: 6}
""",
    "showpieces": """
paper: a5
pages:
  - {grid: [flow, vortex], count: 2, corridor: 6mm}
  - {style: ramparts, corridor: 12mm}
  - {shape: {icon: wolf-head}, size: 24}
""",
    "quizzes": """
pages:
  - {kind: quiz, questions: [fractions, time, equations], count: 3, age: 11}
  - {kind: quiz, questions: add, age: 6, secret: APPLE}
""",
}
PINS = {
    "its defaults": "53d6005d c7cbaa9c 753f3672 08c522dd 7152b0fe d1b59a7b 96d58135 7b5926d4 baf14665",
    "every kind": "542fb419 583047cc 1169807e 60d5957f f219e240 3e03b4b6 fc4b3e5e e7d8df36 cb029841",
    "a class's levels": "d0f4e5f4 0dedae0c 520ca35e",
    "two papers in large print": "e561219c 9b43290a",
    "a coil's gutter": "a03a94da",
    "names and letters": "6b7d0720 146f4c85 bdd05ce0 dea90815",
    "worlds": "a4a3c394 0433d28b 22bc752f 737fdaff db571d5e 35b52e35",
    "showpieces": "3a58ca29 d21aff01 b12c29e0 ca5df5b0",
    "quizzes": "a272b380 7017d481 11084464 3d0654e3",
}


@pytest.mark.parametrize("name", BOOKS)
def test_a_book_has_the_mazes_gates_and_trails_that_it_had(authors_folder, name):
    (authors_folder / "names.csv").write_text("Name\nBen\nCharlotte\nMuhammad\n", "utf-8")
    (config := authors_folder / "book.yaml").write_text(f"version: 2\nseed: pins\n{BOOKS[name]}", "utf-8")
    found = []
    for file in sorted(build_book(config, "out", only=["svg"]).folder.glob("mazes/*.json")):
        maze = json.loads(file.read_text("utf-8"))
        kept = [maze.get(field) for field in ("passages", "start", "finish", "solution", "trail", "labels")]
        found.append(sha256(json.dumps(kept).encode()).hexdigest()[:8])
    assert " ".join(found) == PINS[name]
