"""The form follows the schema."""

from copy import deepcopy

import pytest

from mazebook.app.studio import drawing, form, hints
from mazebook.config.entry import Entry
from mazebook.config.schema import json_schema
from mazebook.config.settings import Settings
from mazebook.kinds.registry import KINDS


def fields(sections):
    return {field["key"]: field for section in sections for field in section["fields"]}


def test_every_key_has_one_field():
    made = form.form()
    for sections, keys in (
        (made["entry"], [*Entry.model_fields]),
        (made["book"], Settings.model_fields.keys() - {"pages", "defaults"}),
    ):
        assert sorted(field["key"] for section in sections for field in section["fields"]) == sorted(keys)


def test_no_hint_is_about_something_that_is_gone():
    made = form.form()
    book, entry = fields(made["book"]), fields(made["entry"])
    for found, sections in ((book, [*hints.BOOK.values()]), (entry, [hints.OWN, *hints.ENTRY.values()])):
        for key, hint in (each for section in sections for each in section.items()):
            parts = {part["key"] for part in found[key]["parts"]}
            assert {*hint.parts, hint.main} - {""} <= parts, key
            assert hint.needs.lstrip("!") in {"", *book, *entry}, key
            assert {each.needs.lstrip("!") for each in hint.parts.values()} <= {"", *parts}, key


def test_a_new_key_and_a_new_kind_need_no_code(monkeypatch):
    schema = deepcopy(json_schema())
    keys = schema["$defs"]["Entry"]["properties"]
    keys["ink_blots"] = {"anyOf": [{"enum": ["few", "many"]}, {"type": "string"}], "description": "Splashes."}
    monkeypatch.setattr(form, "json_schema", lambda: schema)
    monkeypatch.setitem(KINDS, "hop", KINDS["jump"])
    made = form.form.__wrapped__()
    new = made["entry"][-1]["fields"][-1]
    assert (new["label"], new["help"], new["control"]) == ("Ink blots", "Splashes.", "choice")
    assert [each["value"] for each in new["names"]] == ["few", "many"]
    assert "hop" in [each["value"] for each in fields(made["entry"])["kind"]["names"]]
    assert "grid" not in made["kinds"]["hop"]["keys"]
    assert drawing.swatch_svg.__wrapped__("kind", "hop").startswith(b"<svg")


@pytest.mark.parametrize("key", drawing.SWATCHED)
def test_each_name_has_a_picture_of_its_own(key):
    names = [each["value"] for each in fields(form.form()["entry"])[key]["names"]]
    assert len({drawing.swatch_svg(key, name) for name in names}) == len(names) > 1
