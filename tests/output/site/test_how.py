"""The animations."""

import re

import numpy as np
import pytest
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components, dijkstra

from mazebook.core.words import Words
from mazebook.maze.generators.registry import GENERATORS, Generator
from mazebook.maze.generators.steps import replay
from mazebook.maze.generators.uniform import wilson
from mazebook.output.site.lessons import LIVE, lesson


@pytest.fixture
def how(gallery, visit):
    def stopped_clock(page):
        page.clock.install(time=0)
        page.clock.pause_at(1)

    return visit(gallery.address("how/index.html"), stopped_clock)


def step_of(page, name):
    return int(re.match(r"Step (\d+)", page.inner_text(f"#{name} .count"))[1])


def test_every_generators_film_ends_in_a_perfect_maze_and_live_ones_are_fresh(how):
    shown = how.eval_on_selector_all(".lesson", "cards => cards.map(card => card.id)")
    assert sorted(shown) == sorted([*GENERATORS, "breadth-first", "bidirectional", "dijkstra"])
    for name in GENERATORS:
        films = how.evaluate("name => [1, 2].map(() => generatorFilm(pageData(), name).steps.join())", name)
        assert (films[0] != films[1]) == (name in LIVE)
        links = replay(np.array(films[0].split(","), dtype=int).reshape(-1, 3).tolist(), 140)
        a, b = np.array([(a, b) for a, around in enumerate(links) for b in around]).T
        assert len(a) == 2 * 139
        assert connected_components(coo_matrix((np.ones(len(a)), (a, b))))[0] == 1


def test_a_new_generator_is_explained_by_its_docstrings(monkeypatch):
    monkeypatch.setitem(GENERATORS, "newcomer", Generator(wilson))
    assert lesson("newcomer", Words("en", {})).method == wilson.__doc__


def test_play_pause_step_and_speed(how):
    picture = "document.querySelector('#dfs canvas').toDataURL()"
    how.click("#dfs .step")
    before = how.evaluate(picture)
    how.click("#dfs .step")
    assert step_of(how, "dfs") == 2
    assert how.evaluate(picture) != before
    how.click("#dfs .play")
    how.clock.run_for(500)
    usual = step_of(how, "dfs") - 2
    how.fill("#dfs input", "2")
    how.clock.run_for(500)
    paused_at = step_of(how, "dfs")
    assert paused_at - usual - 2 == pytest.approx(4 * usual, rel=0.2)
    how.click("#dfs .play")
    how.clock.run_for(500)
    assert step_of(how, "dfs") == paused_at > 20


def test_restart_rewinds_the_same_film_and_a_playing_one_plays_on(how):
    picture = "document.querySelector('#prim canvas').toDataURL()"
    how.click("#prim .play")
    how.clock.run_for(500)
    reached, before = step_of(how, "prim"), how.evaluate(picture)
    how.click("#prim .restart")
    assert step_of(how, "prim") == 0
    how.clock.run_for(200)
    how.click("#prim .play")
    assert 0 < step_of(how, "prim") < reached
    for _ in range(reached - step_of(how, "prim")):
        how.dispatch_event("#prim .step", "click")
    assert how.evaluate(picture) == before


def test_starting_one_stops_the_other(how):
    how.click("#prim .play")
    how.clock.run_for(300)
    how.click("#dijkstra .play")
    stopped_at = step_of(how, "prim")
    how.clock.run_for(300)
    assert step_of(how, "prim") == stopped_at > 0
    assert step_of(how, "dijkstra") > 0
    assert how.locator(".running").count() == 1


def test_the_solvers_agree_with_scipy_and_differ_from_each_other(how):
    ground = how.evaluate("pageData().ground")
    centers, (a, b) = np.array(ground["centers"]), np.reshape(ground["passages"], (-1, 2)).T
    graph = coo_matrix((np.hypot(*(centers[a] - centers[b]).T), (a, b)), shape=(len(centers),) * 2)
    shortest, fewest = (
        dijkstra(graph, False, ground["start"], unweighted=unweighted)[ground["finish"]]
        for unweighted in (False, True)
    )
    flood, fronts, measured = (
        [float(number) for number in re.findall(r"[\d.]+", how.inner_text(f"#{name} .count"))]
        for name in ("breadth-first", "bidirectional", "dijkstra")
    )
    assert flood[1] == fronts[1] == fewest < measured[1]
    assert measured[2] == round(shortest, 1) < flood[2]
    assert fronts[0] < flood[0]
