"""Spoil finished pages in several ways, and count what the proof catches: python -m benchmarks.spoiling"""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from pikepdf import Pdf, Stream

from mazebook.book.manifest import BOX_MARGIN_PT
from mazebook.config.load import load_config
from mazebook.output.build import build
from mazebook.output.proof.run import proof

PAGES = {
    "world": {"world": ["town", "reef", "burrow"], "age": 7},
    "collect": {"kind": "collect", "size": "9x11", "hazards": 2},
    "collect in a world": {"kind": "collect", "world": "farm", "age": 7},
    "flow": {"grid": "flow", "size": "18x22"},
    "vortex": {"grid": "vortex", "size": "18x22"},
    "tone": {"tone": "🦉", "size": 30},
    "icon": {"shape": {"icon": "wolf-head"}, "size": 26},
    "ramparts": {"style": "ramparts", "size": "9x11"},
    "letter": {"shape": {"text": "S"}, "size": 14},
    "quiz": {"questions": "fractions", "secret": "FRACTIONS"},
    "rule of fractions": {"rule": {"equals": "1/2"}, "size": 6},
}
WAYS = {
    "A bar across the route": "puzzle",
    "A white patch": "puzzle",
    "A pencil dot": "puzzle",
    "The answer shown": "puzzle",
    "Another maze": "puzzle",
    "A gap in the key": "answer",
}
INKS = ("color", "black")


def _stroke(points: np.ndarray, width_pt: float, gray: float) -> str:
    path = " l ".join(f"{x:.2f} {y:.2f}" for x, y in points).replace(" l ", " m ", 1)
    return f"{gray} G {width_pt:.2f} w 1 j {path} l S"


def _damage(way: str, route: np.ndarray, corridor_pt: float) -> str:
    """Return the operators that spoil a page halfway along its route."""
    at = len(route) // 2
    spot, along = route[at], route[at + 1] - route[at - 1]
    across = np.array([-along[1], along[0]]) / np.hypot(*along) * corridor_pt
    if way == "The answer shown":
        return _stroke(route, max(corridor_pt * 0.05, 1), 0.2)
    reach, width_pt, gray = {
        "A bar across the route": (0.7, 1.5, 0),
        "A white patch": (1.3, corridor_pt * 1.5, 1),
        "A pencil dot": (0.1, corridor_pt * 0.2, 0.4),
        "A gap in the key": (0.4, corridor_pt * 0.8, 1),
    }[way]
    return _stroke(np.array([spot - across * reach, spot + across * reach]), width_pt, gray)


def caught(entry: dict[str, object], ink: str, folder: Path) -> Iterator[bool]:
    """Yield for each way whether the proof finds it. One more maze is left sound, and must pass."""
    settings = {"version": 2, "ink": ink, "front_matter": [], "answers_per_page": 1}
    (config := folder / "book.yaml").write_text(
        json.dumps(settings | {"pages": [entry | {"count": len(WAYS) + 1}]})
    )
    built = build(load_config(config), folder / "out", ["pdf"])
    mazes = json.loads((built.folder / "manifest.json").read_text("utf-8"))["mazes"]
    pages = [maze[where]["page"] for maze, where in zip(mazes, WAYS.values(), strict=False)]
    with Pdf.open(built.folder / "book.pdf", allow_overwriting_input=True) as pdf:
        for (way, where), sheet, maze in zip(WAYS.items(), built.book.sheets, mazes, strict=False):
            page, is_key = pdf.pages[maze[where]["page"] - 1], where == "answer"
            if way == "Another maze":
                other = pdf.pages[mazes[-1]["puzzle"]["page"] - 1]
                page.Contents, page.Resources = other.Contents, other.Resources
                continue
            figure, sizes = sheet.key_figure if is_key else sheet.figure, sheet.printed_as(is_key)[1]
            route = np.concatenate(figure.route.path.flattened()) + maze[where]["box"][:2] + BOX_MARGIN_PT
            damage = _damage(way, route, min(sizes.corridor_pt, 40))
            page.contents_add(Stream(pdf, f"q 1 0 0 -1 0 {page.mediabox[3]} cm {damage} Q".encode()))
        pdf.save(built.folder / "book.pdf")
    found = {each.page for each in proof(built.book, built.folder).findings if each.severity == "error"}
    if strays := found.difference(pages):
        raise RuntimeError(f"{entry} fails on the sound pages {strays}")
    return (page in found for page in pages)


if __name__ == "__main__":
    print(f"| Caught of {len(INKS)} | {' | '.join(WAYS)} |\n|{'---|' * (len(WAYS) + 1)}")
    for name, entry in PAGES.items():
        counts = np.zeros(len(WAYS), dtype=int)
        for ink in INKS:
            with tempfile.TemporaryDirectory() as work:
                counts += [*caught(entry, ink, Path(work))]
        print(f"| {name} | {' | '.join(map(str, counts))} |", flush=True)
