import pytest

from mazebook import make_maze
from mazebook.config.document import read_document
from mazebook.config.entry_readers import read_trail
from mazebook.core.errors import InputError
from mazebook.kinds.making import make_puzzle
from mazebook.maze.grids.registry import Size
from mazebook.maze.making.recipe import Recipe
from mazebook.maze.making.trail import Trail, lay_trail
from tests.books import built, is_colored
from tests.maze.tilings import WALLED_GRIDS


@pytest.mark.parametrize("settings", [*({"grid": grid} for grid in WALLED_GRIDS), {"weave": 1.0}], ids=str)
def test_the_route_spells_the_word_and_decoys_lie_off_it(settings):
    puzzle = make_puzzle(Recipe(Size(12), "kruskal", **settings))
    labels = lay_trail(puzzle, Trail.spelling("ELEPHANT"))
    assert "".join(labels.get(cell, "") for cell in puzzle.solution.tolist()) == "ELEPHANT"
    assert len(labels) >= 16
    assert all(label.isupper() for label in labels.values())
    assert not labels.keys() & {crossing.cell for crossing in puzzle.maze.crossings}
    assert puzzle.finish.edge is not None or puzzle.finish.cell not in labels


@pytest.mark.parametrize("seed", "abcdef")
def test_with_loops_every_shortest_route_spells_the_word(seed, steps_from):
    puzzle = make_puzzle(Recipe(Size(14), braid=1.0, seed=seed))
    labels, links = lay_trail(puzzle, Trail.spelling("cat")), puzzle.maze.links()
    steps = steps_from(puzzle.maze, puzzle.finish.cell)

    def spellings(cell):
        onward = [spellings(other) for other in links[cell] if steps[other] < steps[cell]] or [{""}]
        return {labels.get(cell, "") + rest for rests in onward for rest in rests}

    assert spellings(puzzle.start.cell) == {"cat"}


def test_letters_are_composed_and_decoys_are_of_the_words_script():
    assert Trail.spelling("e\u0301te\u0301 ok").labels == tuple("étéok")
    assert not any(decoy.isascii() for decoy in Trail.spelling("слон").decoys)


def test_counting_has_near_misses_for_decoys():
    trail = Trail.counting(3, 3, 4)
    assert (trail.labels, trail.answer) == (("3", "6", "9", "12"), "3, 6, 9, 12")
    assert set(map(int, trail.decoys)) == {number for number in range(1, 15) if number % 3}


def test_a_route_too_short_for_the_trail_is_refused():
    with pytest.raises(InputError, match=r"trail: .*room for \d labels .* has 12; use a larger size"):
        lay_trail(make_puzzle(Recipe(Size(3))), Trail.spelling("HIPPOPOTAMUS"))


@pytest.mark.parametrize(
    ("word", "labels"),
    [
        ("ΓΑΤΑ", "Γ Α Τ Α"),
        ("हाथी", "हा थी"),
        ("नमस्ते", "न म स्ते"),
        ("한글", "한 글"),
        ("q̃👩‍🚀🇫🇷❤️", "q̃ 👩‍🚀 🇫🇷 ❤️"),
    ],
)
def test_a_word_is_split_where_a_reader_would_split_it(word, labels):
    assert Trail.spelling(word).labels == tuple(labels.split())


@pytest.mark.parametrize(
    ("trail", "passed", "decoys"),
    [
        ("{count_by: 0.25, length: 4}", "0.25|0.50|0.75|1.00", {"0.23", "0.51"}),
        ("{count_by: '0,5', from: 2, length: 3}", "2,0|2,5|3,0", {"1,9", "2,6"}),
        ("{items: [the, big, dog], decoys: [teh, dgo]}", "the|big|dog", {"teh", "dgo"}),
        ("{items: '3 + 4, 5 + 2', decoys: [4 + 4]}", "3 + 4|5 + 2", {"4 + 4"}),
        ("{items: 🥚 🐛 🦋}", "🥚|🐛|🦋", {"🐛"}),
    ],
)
def test_counts_in_decimals_and_lists(trail, passed, decoys):
    read = read_trail(read_document(trail, "").data, None)
    assert "|".join(read.labels) == passed
    assert decoys <= set(read.decoys)


def test_labels_follow_the_font_and_any_installed_one_and_emoji_are_pictures(tmp_path):
    def printed(trail, more=""):
        config = f"front_matter: []\nanswers: none\nstars: false\n{more}\n"
        config += f"pages: [{{size: 6, markers: none, seed: 1, trail: {trail}}}]"
        output = built(tmp_path, config, "pdf")
        left, top, right, bottom = (int(side) for side in output.mazes[0]["puzzle"]["box"])
        return output.pixels(1, scale=1)[top:bottom, left:right]

    assert (printed("gag", "font: andika") != printed("gag", "font: fredoka")).any(axis=-1).sum() > 200
    assert is_colored(printed("🍎🍎")).sum() > 500
    assert not is_colored(printed("ΓΑΤΑ")).any()
    with pytest.raises(InputError, match=r"book.yaml:5: pages\[0\].trail: no font has the Tangut letters"):
        printed("\U00017000\U00017001")


def test_a_picked_size_shrinks_for_whole_words_and_not_for_their_letters():
    words = make_maze(age=7, trail={"items": ["the", "elephant"]})
    assert make_maze(age=7, trail="elephant").recipe["size"] == "11x14"
    assert words.warnings == ()
    assert 4 <= int(words.recipe["size"].partition("x")[0]) <= 8


def reaches_finish(data, without):
    seen, waiting = {data["start"], without}, [data["start"]] * (data["start"] != without)
    for cell in waiting:
        onward = {a + b - cell for a, b in data["passages"] if cell in (a, b)} - seen
        seen |= onward
        waiting += onward
    return data["finish"] in waiting


def test_with_loops_no_way_to_the_finish_leaves_the_route(tmp_path):
    grounds = "{size: 14x14}, {size: 9, grid: hex, gates: farthest}, {size: 10, weave: 1, difficulty: hard}"
    book = built(tmp_path, f"defaults: {{braid: 60%, trail: GARTEN}}\npages: [{grounds}]", "html")
    for maze in book.mazes:
        data = book.data(maze)
        assert len(data["passages"]) > len(data["cells"]), "it still has loops"
        assert not any(reaches_finish(data, without=cell) for cell in data["solution"])
        assert list(make_maze(**maze["recipe"]).solution) == data["solution"]
    assert "shortest" not in book.text("book.html")


@pytest.mark.parametrize("head", ["version: 1", "defaults: {one_route: false}"])
def test_where_loops_may_lead_round_the_word_the_page_says_which_way_has_it(tmp_path, head):
    book = built(tmp_path, f"{head}\npages: [{{size: 14x14, braid: 60%, trail: GARTEN}}]", "html")
    data = book.data(book.mazes[0])
    assert any(reaches_finish(data, without=cell) for cell in data["solution"])
    assert "Take the shortest way" in book.text("book.html")


@pytest.mark.parametrize(
    ("names", "words"),
    [
        ("Ad,Soyad\nElif,Kaya\nAli,Demir", ["ELİF", "ALİ"]),
        ("Elif Yılmaz\nMia Smith\nLily Ray\nRuby Ito", ["ELİF", "MIA", "LILY", "RUBY"]),
        ("Elif\nIşık\nFelix", ["ELİF", "IŞIK", "FELIX"]),
        ("Mihai Ştefan\nMiruna Ţurcanu", ["MIHAI", "MIRUNA"]),
    ],
)
def test_a_turkish_name_keeps_the_dot_on_its_i(tmp_path, names, words):
    book = built(tmp_path, 'pages: [{size: 8, roster: c.csv, trail: "{first_name}"}]', files={"c.csv": names})
    for maze, word in zip(book.mazes, words, strict=True):
        data = book.data(maze)
        assert "".join(dict(data["trail"]).get(cell, "") for cell in data["solution"]) == word
