import json
from pathlib import Path

import pytest

import mazebook


@pytest.fixture(autouse=True)
def in_a_folder_with_a_config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("book.yaml").write_text("title: X #1\noutputs: svg\npages: [{count: 2, size: 5}]")


def test_the_public_names_exist_and_no_others():
    assert all(callable(getattr(mazebook, name)) for name in mazebook.__all__)
    assert not hasattr(mazebook, "make_mazes")


def test_a_config_has_its_title_and_warnings():
    config = mazebook.load_config("book.yaml")
    assert config.title == "X"
    assert config.warnings[0].startswith("book.yaml:1: ")


def test_a_bad_config_raises_every_problem():
    Path("book.yaml").write_text("paper: a44\npages:\n- grid: hx")
    with pytest.raises(mazebook.InputError) as caught:
        mazebook.build_book("book.yaml")
    places = [(each.file, each.line, each.key) for each in caught.value.problems]
    assert places == [("book.yaml", 1, "paper"), ("book.yaml", 3, "pages[0].grid")]


def test_a_build_lists_its_files_and_prints_nothing(capsys):
    result = mazebook.build_book(Path("book.yaml"))
    manifest = json.loads(Path("output/book/manifest.json").read_text())
    assert (result.folder, result.maze_count, len(result.warnings)) == (Path("output/book"), 2, 1)
    assert result.page_count == manifest["page_count"]
    assert len(result.files) == 7
    assert all(file.is_file() for file in result.files)
    assert capsys.readouterr() == ("", "")


def test_a_seed_and_outputs_can_replace_the_configs():
    plain = mazebook.build_book("book.yaml", "a")
    other = mazebook.build_book(mazebook.load_config("book.yaml", seed=1), "b", only=["html"])
    assert Path("b/book.html") in other.files
    assert (plain.folder / "mazes/001.json").read_text() != (other.folder / "mazes/001.json").read_text()


@pytest.mark.parametrize("options", [{"jobs": 0}, {"only": []}, {"only": ["gif"]}])
def test_bad_options_are_refused(options):
    with pytest.raises(mazebook.InputError):
        mazebook.build_book("book.yaml", **options)


def test_a_maze_agrees_with_its_files():
    maze = mazebook.make_maze(size="6x8", difficulty="hard", seed=7, markers={"start": "🐭"})
    maze.save("maze.json")
    maze.save(Path("maze.svg"), answer=True)
    data = json.loads(Path("maze.json").read_text())
    assert maze.passages == tuple(map(tuple, data["passages"]))
    assert maze.solution == tuple(data["solution"])
    assert maze.effort >= len(maze.solution) + maze.traps
    assert Path("maze.svg").read_text("utf-8") == maze.svg(answer=True) != maze.svg()


def test_a_recipe_gives_its_maze_again():
    maze = mazebook.make_maze(effort=80, shape={"emoji": "cat face"}, braid=0.2, seed=3)
    assert mazebook.make_maze(**maze.recipe) == maze
    assert mazebook.make_maze(**maze.recipe | {"seed": 4}).id != maze.id


def test_a_maze_has_its_warnings():
    (warning,) = mazebook.make_maze(size="5..9").warnings
    assert warning.startswith("size: ")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"sise": 5}, 'sise: unknown key "sise"; did you mean "size"'),
        ({"size": (12, 16)}, 'size: .* not a list; .*"12x16"'),
        ({"count": 2}, "count: this is for a book"),
        ({"answers": "back"}, "answers: this is for a book"),
    ],
)
def test_a_bad_maze_is_refused_by_key(entry, message):
    with pytest.raises(mazebook.InputError, match="^" + message):
        mazebook.make_maze(**entry)


def test_a_file_that_cannot_be_written_is_a_build_error():
    with pytest.raises(mazebook.BuildError, match="cannot write"):
        mazebook.make_maze(size=3).save("book.yaml/maze.svg")
