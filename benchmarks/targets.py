"""The books that people want, each as a multiple of the peer's run: python -m benchmarks targets"""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median as middle

from benchmarks.books import PDF, book
from benchmarks.running import Cost, Row, build, median, run
from benchmarks.topics import CHILDREN, init

ROUNDS = 5
CORES = 2
MEMORY = "600 MB"
PUPILS = ("Ada", "Ben", "Charlotte", "Dev", "Eleanor", "Finn", "Hassan", "Isla", "Muhammad", "Zoë")
NAME_SHAPED = 'version: 2\npages: [{roster: class.csv, age: 7, shape: {text: "{first_name}"}}]\n'
GRADED, ROADS = ", difficulty: easy..expert", ", world: jungle, difficulty: hard"
TENFOLD = {
    "1,000 mazes": (book(100), book(1000)),
    "1,000 graded mazes": (book(100, more=GRADED), book(1000, more=GRADED)),
    "Roads of 40x40": (book(1, "12x13", ROADS, "paper: a2\n"), book(1, "40x40", ROADS, "paper: a2\n")),
}


def _builds(folder: Path) -> dict[str, tuple[Callable[[], Cost], float]]:
    """Return each build, with the most that it may take as a multiple of the peer's run."""
    init(folder, CHILDREN, seed=0)
    children = next(folder.glob("*.yaml")).read_text("utf-8")
    kdp, dinosaurs = (
        Path(__file__).with_name(name).read_text("utf-8") for name in ("kdp-book.yaml", "dinosaurs.yaml")
    )
    graded, pupils = book(100, more=GRADED), {"class.csv": "\n".join(("Name", *PUPILS))}
    return {
        "100 mazes of 30x40 with keys, to PDF": (lambda: build(book(100), *PDF), 0.8),
        "The same, `easy..expert`": (lambda: build(graded, *PDF), 1.2),
        "`benchmarks/kdp-book.yaml`": (lambda: build(kdp), 2),
        "`benchmarks/dinosaurs.yaml`": (lambda: build(dinosaurs), 2),
        "Ten pupils' sheets in the shapes of their names": (lambda: build(NAME_SHAPED, files=pupils), 2),
        "50 mazes for children from `init --topic`, for KDP": (lambda: build(children), 4),
    }


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:

        def peer() -> Cost:
            return run("-m", "benchmarks.peer", 100, 30, 40, Path(folder, "peer.pdf"))

        for work, (built, most) in _builds(Path(folder)).items():
            # They take turns, so that a busy moment falls on both alike.
            pairs = [(peer(), built()) for _ in range(ROUNDS)]
            times = middle(ours.seconds / theirs.seconds for theirs, ours in pairs)
            least = middle(ours.cpu_seconds / CORES / theirs.seconds for theirs, ours in pairs)
            theirs, ours = (median([*each]) for each in zip(*pairs, strict=True))
            result = f"{ours}; {times:.2f} × the peer's {theirs.seconds:.2f} s"
            limit = f"{ours.cpu_seconds:.1f} s of CPU, or {least:.2f} × with no idle core"
            yield work, f"{result}; {limit}", f"{most} ×, {MEMORY}"
    for work, (usual, tenfold) in TENFOLD.items():
        one, ten = median([build(usual, *PDF) for _ in range(ROUNDS)]), build(tenfold, *PDF)
        yield work, f"{ten}; {ten.seconds / one.seconds:.1f} × a tenth of it", f"10 ×, {MEMORY}"
