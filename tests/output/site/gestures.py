"""Real mouse and touch input, in steps as small as a hand makes."""

from itertools import pairwise

import numpy as np


def in_small_steps(places, step_px=6):
    """The places, and more along the straight lines between them."""
    legs = [
        np.linspace(a, b, int(np.hypot(*np.subtract(a, b)) // step_px) + 2)[1:] for a, b in pairwise(places)
    ]
    return np.concatenate([places[:1], *legs]).tolist()


class Fingers:
    """Touch input, which the browser may take for scrolling."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def send(self, kind, *places):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(places)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def touch(page, *paths):
    """Each path is the places of one finger."""
    fingers = Fingers(page)
    for moment, places in enumerate(zip(*paths, strict=True)):
        fingers.send("touchMove" if moment else "touchStart", *places)
    fingers.send("touchEnd")


def drag(page, places):
    page.mouse.move(*places[0])
    page.mouse.down()
    for place in places[1:]:
        page.mouse.move(*place)
    page.mouse.up()


def line_ends(page, selector):
    """Where a path of the player's layer begins and ends, on the screen."""
    return page.eval_on_selector(
        selector,
        """line => [0, line.getTotalLength()]
          .map(along => line.getPointAtLength(along).matrixTransform(line.getScreenCTM()))
          .map(({ x, y }) => [x, y])""",
    )


def key_shown_at(page, cell):
    return page.evaluate(
        """cell => {
          const [x, y] = pageData().centers.slice(2 * cell);
          return document.querySelector(`[transform^="translate(${x} ${y})"]`).dataset.key;
        }""",
        cell,
    )
