"""A book that keeps its answers from its readers has a site that does too."""

import json
import re

import pytest

from mazebook.book.assemble import assemble
from mazebook.book.making import BuildTools, Memo
from mazebook.config.load import load_config
from mazebook.core.workers import Workers, no_progress
from tests.output.site.galleries import is_solved, pdf_pages, press, red_count, shared
from tests.output.site.test_files import all_text, files
from tests.output.site.test_kinds import Player

CONFIG = """
version: 2
title: Homework
answers: separate
site: true
front_matter: []
pages:
  - {kind: quiz, size: 4}
  - {rule: even, size: 4}
  - {size: 6x6, trail: OTTER, seed: a}
"""
QUIZ, RULE, TRAIL = range(3)


@pytest.fixture(scope="module")
def homework(tmp_path_factory):
    return shared(tmp_path_factory, "homework", CONFIG)


def steps_on_paper(data):
    """A pencil can follow any arrow of a quiz, and go to any next square under a rule."""
    if "exits" in data:
        return {(at, to) for at, to, _ in data["exits"]}
    cells = list(enumerate(data["cells"]))
    return {(a, b) for a, (x, y) in cells for b, (u, v) in cells if round(abs(x - u) + abs(y - v), 2) == 1}


@pytest.mark.parametrize(
    ("keys", "has_answers"),
    [
        ("answers: back\nsite: true", True),
        ("answers: after\nsite: true", True),
        ("answers: none\nsite: true", False),
        ("answers: separate\nsite: {url: 'https://example.org'}", False),
        ("answers: separate\nsite: {answers: true}", True),
    ],
)
def test_the_site_follows_the_book_unless_it_is_told_otherwise(tmp_path, keys, has_answers):
    (tmp_path / "book.yaml").write_text(f"version: 2\n{keys}\npages: [{{size: 3}}]")
    book = assemble(load_config(tmp_path / "book.yaml"), BuildTools(Workers(1), no_progress, Memo()))
    assert book.site.answers is has_answers


def test_no_file_has_an_answer(homework):
    text = all_text(homework)
    assert [each for each in ('id="answer"', 'class="answer"', "OTTER", '"O","T"') if each in text] == []
    assert not list(homework.site.rglob("answer*"))
    assert not any(red_count(pixels) for file in files(homework, "*.pdf") for _, pixels in pdf_pages(file))


@pytest.mark.parametrize("maze", [QUIZ, RULE])
def test_a_pages_data_does_not_tell_right_steps_from_wrong(homework, maze):
    page = (homework.site / homework.path(maze)).read_text("utf-8")
    board = json.loads(re.search('id="page-data">(.*?)</script>', page)[1])
    both, one = (list(zip(board[key][::2], board[key][1::2], strict=True)) for key in ("passages", "oneWay"))
    assert {*both, *(each[::-1] for each in both), *one} == steps_on_paper(homework.data(maze))
    assert one == sorted(one)
    assert "barred" not in board


@pytest.mark.parametrize("maze", [QUIZ, RULE])
def test_a_wrong_step_is_taken_and_only_the_right_route_solves(homework, visit, maze):
    player = Player(visit(homework.address(maze)), homework.data(maze))
    page, route, steps = player.page, player.route, sorted(steps_on_paper(player.data))
    ways = [route[:1]]
    for way in ways:
        if way[-1] == route[-1] and way != route:
            break
        ways += [[*way, to] for at, to in steps if at == way[-1] != route[-1] and to not in way]
    assert (way[-1], way == route) == (route[-1], False)
    player.walk(way)
    assert (is_solved(page), player.note[:19]) == (False, "This is the finish,")
    page.reload()
    assert player.is_at(route[-1])
    page.mouse.click(*player.places(route[:1])[0])
    player.walk(route)
    assert is_solved(page)


def test_a_decoy_is_not_told_from_a_right_letter(homework, visit):
    player = Player(visit(homework.address(TRAIL)), homework.data(TRAIL))
    labels, notes = dict(player.data["trail"]), set()
    decoy = next(cell for cell in labels if cell not in player.route)
    for cell in (decoy, next(cell for cell in player.route if cell in labels)):
        player.walk(player.way_to(cell))
        notes.add(player.note)
        assert player.page.locator("#collected .wrong").count() == 0
        press(player.page, "r")
    assert notes == {"Wrong turns have signs too. If yours make no sense, go back to rub them out."}
    player.walk(player.route)
    assert is_solved(player.page)
