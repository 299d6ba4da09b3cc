"""The browser makes the mazes that Python makes."""

import pytest
from jinja2 import Environment, FileSystemLoader

from mazebook.config.addresses import ascii_url
from mazebook.config.load import load_config
from mazebook.core.resources import shipped
from mazebook.core.rng import stream
from mazebook.core.values import parse_seed
from mazebook.kinds.making import make_puzzle
from mazebook.maze.generators.registry import GENERATORS
from mazebook.maze.generators.steps import Graph
from mazebook.maze.grids.registry import Size, make_grid
from mazebook.maze.making.levels import LEVELS
from mazebook.maze.making.recipe import Recipe
from mazebook.output.site.assets import ENGINE, script
from mazebook.output.site.lessons import LIVE, levels

PUZZLE = """([recipe, level]) => {
  const { links, start, finish, effort, traps, onTarget } = makePuzzle(recipe, level);
  const passages = [];
  for (let a = 0; a < links.count; a++) for (const b of around(links, a)) if (a < b) passages.push(a, b);
  return [passages.join(), start, finish, effort, traps, onTarget];
}"""


@pytest.fixture(scope="module")
def engine(browser):
    page = browser.new_page()
    environment = Environment(loader=FileSystemLoader(shipped("templates")))
    page.evaluate("self.WORDS = { language: 'en', messages: {} }")
    page.add_script_tag(content=script(environment, [*ENGINE, "page/words", "page/time", "make/yaml"]))
    yield page
    page.close()


def assert_same(engine, columns, rows, **settings):
    settings = {"generator": "dfs", "difficulty": "any", "seed": "abc", **settings}
    puzzle = make_puzzle(Recipe(Size(columns, rows), **settings))
    made = engine.evaluate(
        PUZZLE, [{"columns": columns, "rows": rows, **settings}, levels()[settings["difficulty"]]]
    )
    passages = ",".join(map(str, puzzle.maze.passages.ravel()))
    assert made == [passages, puzzle.start.cell, puzzle.finish.cell, *puzzle.grade, puzzle.on_target]


@pytest.mark.parametrize("seed", ["", "0", "abc", "four", "Zoë 🐭/x", "long " * 600])
def test_the_stream_is_pythons_across_several_twists(engine, seed):
    random = stream(seed, 3)
    drawn = engine.evaluate("seed => Array.from({length: 700}, stream(seed, 3))", seed)
    assert drawn == [random() for _ in range(700)]


def test_the_browser_has_exactly_the_generators_that_are_called_live(engine):
    assert engine.evaluate("Object.keys(GENERATORS)") == list(LIVE)


@pytest.mark.parametrize("generator", LIVE)
def test_a_live_animation_takes_pythons_steps(engine, generator):
    graph = Graph(make_grid("square", Size(7, 5)).neighbors, 7, 0, 34)
    steps = engine.evaluate(
        """name => {
          const steps = [], graph = { neighbors: squareNeighbors(7, 5), start: 0, finish: 34 };
          GENERATORS[name].steps(graph, stream("film"), (...step) => steps.push(step));
          return steps;
        }""",
        generator,
    )
    assert steps == list(map(list, GENERATORS[generator].steps(graph, stream("film"))))


@pytest.mark.parametrize("generator", LIVE)
def test_every_difficulty_gives_pythons_passages_and_gates(engine, generator):
    for difficulty in ("any", *LEVELS):
        assert_same(engine, 11, 8, generator=generator, difficulty=difficulty, seed=difficulty)
    for difficulty in ("any", "beginner"):
        assert_same(engine, 4, 5, generator=generator, difficulty=difficulty, seed=difficulty, fair=True)


@pytest.mark.parametrize(("columns", "rows"), [(2, 2), (2, 9), (3, 3), (4, 4), (9, 7)])
def test_a_fair_maze_or_the_nearest_does(engine, columns, rows):
    for difficulty in ("any", "hard"):
        assert_same(engine, columns, rows, difficulty=difficulty, fair=True)


@pytest.mark.parametrize(("columns", "rows"), [(2, 2), (2, 30), (30, 2), (5, 3), (20, 20), (70, 60)])
def test_every_size_does(engine, columns, rows):
    assert_same(engine, columns, rows, difficulty="hard")


def test_the_effort_target_of_a_class_set_does(engine):
    for seed in "abcdef":
        assert_same(engine, 12, 12, effort=80, seed=seed)
    for effort in (7, 20):  # no fair maze has the first
        assert_same(engine, 5, 7, effort=effort, fair=True)


def test_a_sites_address_is_escaped_as_a_browser_escapes_it(engine):
    typed = [
        "https://Bücher.example/лабиринты/a%20b&c/",
        "http://straße.example:81/é",
        "https://例え。example/迷路",
    ]
    assert list(map(ascii_url, typed)) == engine.evaluate("all => all.map(url => new URL(url).href)", typed)
    assert ascii_url("https://example.org/100%") == "https://example.org/100%25"


def test_a_config_reads_every_seed_back_from_the_yaml(engine, tmp_path):
    odd = [*map(chr, [*range(0xA1), 0x1680, *range(0x2000, 0x2070), 0x3000, 0xFEFF, 0xFFFF, 0xE0067])]
    like_slips = [
        "e\u0301",
        "a:\xa0b",
        "{wall: #fff}",
        "\\ud83d\\udc2d",
        "« a »",
        "a, b",
        "010",
        "null",
        "🐭",
    ]
    typed = like_slips + [f"{each}a{each}{each} b{each}" for each in odd]
    made = engine.evaluate("typed => typed.map(bookSeed).map(seed => [seed, seedYaml(seed)])", typed)
    assert [seed for seed, _ in made] == list(map(parse_seed, typed))
    (tmp_path / "book.yaml").write_text(
        "pages:\n- seed:\n" + "".join(f"  - {text}\n" for _, text in made), "utf-8"
    )
    assert list(load_config(tmp_path / "book.yaml").settings.entries[0].seed) == [seed for seed, _ in made]


def test_times_roll_over(engine):
    shown = {
        0: "0.00",
        59: "0.05",
        9_999: "9.99",
        59_999.9: "59.99",
        60_000: "1:00.00",
        605_070: "10:05.07",
        3_599_999: "59:59.99",
        3_600_000: "1:00:00.00",
        90_061_010: "25:01:01.01",
    }
    assert engine.evaluate("times => times.map(formatTime)", list(shown)) == list(shown.values())
