"""The class lists that the gallery's class page is held to as well."""

import re
from pathlib import Path

import pytest
import yaml

from mazebook.config.roster import read_class_list
from mazebook.config.roster.layout import understood
from mazebook.config.roster.read import class_table
from mazebook.core.errors import InputError

CASES = yaml.safe_load(Path(__file__).with_name("class_lists.yaml").read_text("utf-8"))


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if not case.get("doubt")])
def test_a_list_gives_its_pupils_and_names_every_other_row(name):
    case = CASES[name]
    found = read_class_list(case["text"].encode(), "list", name_order=case.get("name_order", "given-first"))
    for key, field in {"pupils": "name", "called": "first_name", "levels": "level", "ids": "id"}.items():
        if key in case:
            assert [getattr(pupil, field) for pupil in found.pupils] == case[key]
    lines = re.findall(r"line (\d+) .* was left out: ", "\n".join(found.notes))
    assert [*map(int, lines)] == case.get("left_out", [])


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.get("doubt")])
def test_a_list_in_doubt_stops_with_its_first_rows_and_has_a_likeliest_reading(name):
    data, pupils = CASES[name]["text"].encode(), CASES[name]["pupils"]
    with pytest.raises(InputError, match=rf"^list: .*; the first rows were understood as .*\[{pupils[0]} \|"):
        read_class_list(data, "list")
    layout = understood(class_table(data), "list", {}, "given-first", ())
    assert [*map(layout.name_of, layout.reading.body)] == pupils


def test_the_line_that_a_doubt_offers_settles_it(load):
    Path("c.csv").write_text(CASES["groups after a comma"]["text"])
    with pytest.raises(InputError) as caught:
        load("pages: [{roster: c.csv}]")
    line = re.search("levels: {.*}", str(caught.value))[0]
    pupils = load(f"pages: [{{roster: c.csv, {line}}}]").settings.pages[0].roster.class_list.pupils
    assert [(each.first_name, each.group) for each in pupils] == [
        ("Amelia", "Red"),
        ("Noah", "Green"),
        ("Isla", "Red"),
    ]


@pytest.mark.parametrize(
    "text",
    ["Ann Lee, Ben Wu\nCy Fox, Di Ray", "Boys,Girls\nBen,Ann\nCy,Di", "Ann Lee\tBen Wu\nCy Fox\tDi Ray"],
)
def test_columns_that_may_all_be_pupils_stop_and_the_cure_gives_every_one(text):
    with pytest.raises(InputError, match='"Pupil'):
        read_class_list(text.encode(), "list")
    cured = "Pupil,Pupil\n" + text.replace("\t", ",").removeprefix("Boys,Girls\n")
    names = [each.first_name for each in read_class_list(cured.encode(), "list").pupils]
    assert sorted(names) == ["Ann", "Ben", "Cy", "Di"]


def test_a_note_that_is_not_printed_is_named():
    found = read_class_list(b"Ann Lee\nBen Wu (nut allergy)", "list")
    assert found.notes == ('list: line 2 has a note after the name, which is printed as "Ben Wu"',)
