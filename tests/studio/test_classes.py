"""A class list that is tried before it is kept."""

import pytest

from mazebook.studio.classes import tried

ROWS = "Ann Lee{0}Red\nBo Ray{0}Blue\nCy Doe{0}red\n"


def levels_of(found):
    return [each["level"] for each in found["pupils"]]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Level\n" + ROWS.format(","),
        "Name;Maths group\n" + ROWS.format(";"),
        ROWS.format("\t"),
        ROWS.format(" - "),
    ],
)
def test_a_teachers_own_levels_are_found(text):
    found = tried(text.encode(), "a.csv", ())
    assert [each["name"] for each in found["pupils"]] == ["Ann Lee", "Bo Ray", "Cy Doe"]
    assert (levels_of(found), found["levels"], found["notes"]) == (
        ["Red", "Blue", "red"],
        ["Red", "Blue"],
        [],
    )
    assert tried(text.encode(), "a.csv", {"red"})["levels"] == ["Blue"]


@pytest.mark.parametrize(
    "text",
    ["Name,Gender\nAnn,F\nBo,M\nCy,M\n", "Name,Group\nAnn,7B\nBo,7B\n", "Ann\tLee\nBo\tOde\nCy\tRay\n"],
)
def test_other_columns_are_not_taken_for_levels(text):
    found = tried(text.encode(), "a.csv", ())
    assert (found["levels"], set(levels_of(found))) == ([], {""})


def test_a_doubt_about_the_names_is_settled_by_choosing_a_column():
    data = b"Ann Lee\tPat Lee\nBo Ray\tSam Ray\n"
    found = tried(data, "a.txt", ())
    assert found["pupils"] == []
    assert "the names could be in column A" in found["notes"][0]
    chosen = tried(data, "a.txt", (), names=found["columns"][1]["value"])
    assert [each["name"] for each in chosen["pupils"]] == ["Pat Lee", "Sam Ray"]
