"""Print a Markdown table of every benchmark, or of those named: python -m benchmarks [books carving ...]"""

import sys
from importlib import import_module

PARTS = (
    "targets",
    "books",
    "carving",
    "kinds",
    "users",
    "pictures",
    "worlds",
    "showpieces",
    "topics",
    "site",
    "serve",
    "studio",
)

if __name__ == "__main__":
    print("| Work | Result | Target |\n|---|---|---|")
    for part in sys.argv[1:] or PARTS:
        for row in import_module(f"benchmarks.{part}").measure():
            print("| " + " | ".join(row) + " |", flush=True)
