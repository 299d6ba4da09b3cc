"""Whatever config is accepted builds and passes its proof; whatever is refused gets an InputError.

For a longer run, which ends with a tally: MAZEBOOK_CONFIGS=1000 pytest THIS-FILE
"""

import json
import os
from collections import Counter, defaultdict
from pathlib import Path

import pytest
import yaml

from mazebook import make_maze
from mazebook.config.entry import Entry
from mazebook.config.load import load_config
from mazebook.config.settings import Settings
from mazebook.core.errors import InputError
from mazebook.output.build import build
from mazebook.output.proof.run import proof
from tests.random_configs import config_number

LONG_RUN = int(os.environ.get("MAZEBOOK_CONFIGS", 0))


def test_the_configs_use_every_key():
    configs = [config_number(number) for number in range(1000)]
    assert {key for config in configs for key in config} == {*Settings.KEYS, "defaults", "pages"}
    assert {key for config in configs for entry in config["pages"] for key in entry} == set(Entry.KEYS)


CONFIGS = {
    "narrow keys": {"paper": "3x3in", "pages": [{"count": 4, "size": "6x8"}]},
    "thick walls by small arrows": {"paper": "a4", "pages": [{"per_page": 9, "size": 2}]},
    "a few huge cells": {"theme": "minimal", "pages": [{"grid": "contour", "size": 4, "markers": "none"}]},
    "a line that meets its gate aslant": {
        "seed": 185,
        "defaults": {"gates": "farthest", "outline": "smooth", "size": 12},
        "pages": [{"count": 2, "generator": "wilson", "shape": "diamond", "style": "sketch"}, {}],
    },
    "a key's shading that ends with its line": {
        "paper": "a5",
        "theme": "minimal",
        "ink": "black",
        "name_line": True,
        "answers": "after",
        "pages": [
            {"kind": "reveal", "picture": "star", "size": "24x30", "difficulty": "medium", "style": "sketch"}
            | {"seed": "m82493e6b559", "per_page": 4}
        ],
    },
    "wide contour corridors on two papers": {
        "paper": ["a5 landscape", "half-letter"],
        "name_line": True,
        "pages": [{"grid": "contour", "corridor": "8mm", "style": "sketch"}],
    },
    "a line that leaves its gate along the rim": {
        "paper": "8x10in",
        "front_matter": [],
        "ink": "black",
        "answers": "after",
        "pages": [
            {"shape": "🦖", "outline": "smooth", "grid": "hex", "size": 14, "markers": "none"}
            | {"fair": True, "seed": "me66460c0db3"}
        ],
    },
    "tubes that sweep past a chamber": {
        "paper": "8.5x8.5in",
        "pages": [
            {"kind": "one-way", "grid": "contour", "style": "tubes", "gates": {"chamber": 2}}
            | {"size": 6, "seed": 1}
        ],
    },
    "a shade that peeps from under an outline": {
        "seed": 851,
        "paper": "letter landscape",
        "pages": [{"size": 8, "world": "pirates"}],
    },
    "sketched bridges": {"answers": "after", "pages": [{"size": 12, "style": "sketch", "weave": 0.5}]},
    **{str(number): config_number(number) for number in range(LONG_RUN or 8)},
}


@pytest.fixture(scope="module")
def outcomes(request):
    """By the config's name."""
    found = {}
    yield found
    if LONG_RUN:
        with request.config.pluginmanager.getplugin("capturemanager").global_and_fixture_disabled():
            print("", *tally({name: each for name, each in found.items() if name.isdigit()}), sep="\n")


def tally(outcomes):
    rows = defaultdict(Counter)
    for name, outcome in outcomes.items():
        for row in ("all", *traits(CONFIGS[name])):
            rows[row][outcome] += 1
    columns = ("passed", "refused", "failed")
    yield " " * 24 + "".join(f"{each:>8}" for each in columns)
    for row, counts in sorted(rows.items()):
        yield f"{row:24}" + "".join(f"{counts[each]:8}" for each in columns)


def traits(config):
    kinds = [entry.get("kind") for entry in (config.get("defaults", {}), *config["pages"])]
    yield from {f"kind {kind if isinstance(kind, str) else 'in turns'}" for kind in kinds if kind}
    yield f"print {config.get('print', 'home')} {config.get('binding', '')}"
    yield from (f"with {key}" for key in ("booklet", "cover", "site", "text_size") if key in config)
    yield from (f"with {output}" for output in config.get("outputs", ())[1:])


@pytest.mark.parametrize("name", CONFIGS)
def test_a_config_is_refused_or_passes_its_proof(authors_folder, outcomes, name):
    text = yaml.safe_dump(CONFIGS[name], allow_unicode=True)
    print(text)  # shown if the test fails
    Path("book.yaml").write_text(text, "utf-8")
    outcomes[name] = "failed"
    try:
        built = build(load_config(Path("book.yaml")), Path("out"))
    except InputError as error:
        print(error)
        assert name.isdigit(), "those with names must build"
        assert all(problem.file and problem.line for problem in error.problems)
        assert not Path("out/manifest.json").exists()
        outcomes[name] = "refused"
    else:
        findings = proof(built.book, built.folder).findings
        assert [str(each) for each in findings if each.severity == "error"] == []
        first = json.loads(Path("out/manifest.json").read_text("utf-8"))["mazes"][0]
        assert make_maze(**first["recipe"]).id == first["id"]
        outcomes[name] = "passed"
