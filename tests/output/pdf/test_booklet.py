import re

import pytest

from tests.books import built

BOOK = "booklet: true\nanswers: none\nfront_matter: []\npages: [{count: 6, size: 5}]\npaper: "


@pytest.mark.parametrize(("paper", "sheet"), [("a5", (839, 595)), ("a4", (842, 595)), ("letter", (792, 612))])
def test_sheets_fold_into_page_order(tmp_path, paper, sheet):
    output = built(tmp_path, BOOK + paper, "pdf")
    assert [re.findall(r"Maze (\d)", side) for side in output.pages("booklet.pdf")] == [
        ["1"],
        ["2"],
        ["6", "3"],
        ["4", "5"],
    ]
    front, back = (output.pixels(side, "booklet.pdf", scale=1).min(axis=-1) < 128 for side in (1, 2))
    assert front.shape[::-1] == pytest.approx(sheet, abs=1.5)
    fold = front.shape[1] // 2
    assert front[:, fold:].any() and not front[:, :fold].any(), "page 1 is on the right, beside blank page 8"
    assert back[:, :fold].any() and not back[:, fold:].any()
