"""The statistics page."""

import re
from urllib.parse import urlencode

import pytest

FIXED_SEED = "crypto.getRandomValues = bytes => bytes.fill(7)"


@pytest.fixture
def experiment(gallery, visit):
    def opened(**settings):
        address = gallery.address(f"statistics/index.html?{urlencode(settings)}")
        return visit(address, lambda page: page.add_init_script(FIXED_SEED))

    return opened


def finish(page, samples):
    page.wait_for_selector(f"#sampled:text-is('{samples:,}')")


def test_the_bars_of_a_3x3_meet_the_exact_distribution(experiment):
    page = experiment(columns=3, rows=3, samples=4000)
    finish(page, 4000)
    notes = [re.findall(r"[\d.]+", note) for note in page.locator(".bar title").all_text_contents()]
    for (length, sampled, exact), known in zip(notes, [(5, 7 / 12), (7, 7 / 24), (9, 1 / 8)], strict=True):
        assert (int(length), float(exact)) == (known[0], round(100 * known[1], 2))
        assert float(sampled) == pytest.approx(float(exact), abs=3)
    assert page.locator("circle.exact").count() == 3
    assert page.inner_text("#exact-mean") == "73/12 ≈ 6.0833"


def test_a_wide_grid_has_the_exact_figures_of_the_tall_one(gallery, visit):
    page = visit(gallery.address("statistics/index.html?columns=3&rows=2&samples=1"))
    assert page.inner_text("#exact-mean") == "9/2 ≈ 4.5000"


def test_kruskal_has_its_known_mean_and_dead_ends_and_no_overlay(experiment):
    page = experiment(generator="kruskal", columns=20, rows=20, samples=900)
    finish(page, 900)
    mean, margin = map(float, page.inner_text("#mean").split("±"))
    assert mean == pytest.approx(57.33, abs=4 * 10.05 / 30)
    assert margin == pytest.approx(1.96 * 10.05 / 30, rel=0.15)
    assert float(page.inner_text("#dead-ends").rstrip("%")) == pytest.approx(30.3, abs=0.25)
    assert page.locator("circle.exact").count() == 0


def test_a_long_run_fills_as_it_goes_and_can_be_stopped_and_replaced(experiment):
    page = experiment(columns=100, rows=100, samples=1_000_000)
    page.wait_for_function("document.querySelectorAll('.bar').length > 3")
    page.click("#stop")
    assert 0 < int(page.inner_text("#sampled").replace(",", "")) < 1_000_000
    page.fill("#samples", "2")
    page.click("#run")
    finish(page, 2)


def test_a_quick_stop_leaves_no_old_results_under_the_new_heading(experiment):
    page = experiment(columns=3, rows=3, samples=50)
    finish(page, 50)
    page.fill("#columns", "200")
    page.evaluate("for (const id of ['run', 'stop']) document.getElementById(id).click()")
    page.set_viewport_size({"width": 900, "height": 700})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.inner_text("#subject") == "Depth-first, 200 × 3"
    assert page.locator(".results dd").all_inner_texts() == ["0", *"–" * 5]
    assert page.locator("#chart *").count() == 0


@pytest.mark.parametrize("samples", ["0", "-5", "2.5", "1000001", ""])
def test_a_bad_sample_count_gets_a_clear_error(gallery, visit, samples):
    page = visit(gallery.address("statistics/index.html?samples=1"))
    page.fill("#samples", samples)
    page.click("#run")
    assert page.inner_text("#problem") == "Samples must be a whole number from 1 to 1,000,000."
