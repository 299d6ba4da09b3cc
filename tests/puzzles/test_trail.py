import pytest

from mazebook.errors import InputError
from mazebook.grids.registry import TILINGS, Size
from mazebook.kinds.making import make_puzzle
from mazebook.puzzles.recipe import Recipe
from mazebook.puzzles.trail import Trail, lay_trail


@pytest.mark.parametrize("settings", [*({"grid": grid} for grid in TILINGS), {"weave": 1.0}], ids=str)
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
