"""Taps on a quiz's arrows. Where each arrow is, and what it says, is worked out from mazes/*.json."""

from itertools import pairwise

import numpy as np
import pytest

from tests.output.site.galleries import is_solved, press, shared
from tests.output.site.gestures import touch
from tests.output.site.playground import screen
from tests.output.site.test_kinds import Player

CONFIG = """
version: 2
title: Quiz
site: true
front_matter: []
pages: [{kind: quiz, size: 4, questions: multiply, difficulty: hard}]
"""
OTHER_ARROW = "That arrow belongs to another box."


@pytest.fixture
def player(tmp_path_factory, visit):
    quiz = shared(tmp_path_factory, "quiz", CONFIG)
    return Player(visit(quiz.address(0), **screen(390, 844)), quiz.data(0))


def on_arrow(player, cell, to, along=0.5):
    here, there = np.array(player.places([cell, to]))
    return (here + (there - here) * along).tolist()


def test_every_arrow_that_touches_a_box_of_the_route_does_what_it_shows(player):
    page, route, met = player.page, player.route, set()
    for step, (cell, right) in enumerate(pairwise(route)):
        touching = [each for each in player.data["exits"] if cell in each[:2] and each[:2] != [cell, right]]
        for along in (0.44, 0.56):
            for at, to, answer in touching:
                # A tap on the player's own box, so that the next is no double tap.
                page.evaluate("document.getElementById('note').textContent = ''")
                player.tap(cell)
                page.touchscreen.tap(*on_arrow(player, at, to, along))
                assert player.is_at(cell)
                if at == cell:
                    assert player.note == f"{answer} is not the answer. Try again."
                elif step and at == route[step - 1]:
                    assert player.note == ""
                else:
                    assert player.note.startswith(OTHER_ARROW)
                    met.add(abs(at - cell) in (1, 4))
        page.touchscreen.tap(*on_arrow(player, cell, right))
        assert player.is_at(right)
    assert is_solved(page)
    assert met == {True, False}, "arrows must come in aslant, and straight"


def test_a_tap_that_slips_along_an_incoming_arrow_is_no_answer(player):
    route = player.route
    at, cell, _ = next(
        each for each in player.data["exits"] if each[0] not in route and each[1] in route[:-1]
    )
    player.walk(player.route[: player.route.index(cell) + 1])
    touch(player.page, [on_arrow(player, at, cell, along) for along in (0.58, 0.5, 0.42)])
    assert player.is_at(cell)


@pytest.mark.parametrize("zoom", ["", "++"])
def test_a_double_tap_is_one_answer_even_if_the_view_moves_on(player, zoom):
    press(player.page, zoom)
    for cell, right in pairwise(player.route[:-1]):
        player.page.mouse.dblclick(*on_arrow(player, cell, right))
        assert (player.is_at(right), player.note) == (True, "")
        player.tap(right)
