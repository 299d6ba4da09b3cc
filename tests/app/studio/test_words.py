"""The studio in its four languages."""

import re

import pytest
import yaml

from mazebook.app.studio.form import Translator, form, form_by
from mazebook.app.studio.words import phrases_of, preferred_language
from mazebook.core.placeholders import marks_in
from mazebook.core.resources import shipped
from mazebook.core.words import LANGUAGES

OTHERS = [each for each in LANGUAGES if each != "en"]
ENGLISH = phrases_of("en")


@pytest.mark.parametrize("language", OTHERS)
def test_every_phrase_and_every_key_is_translated_and_nothing_else(language):
    own, translator = phrases_of(language), Translator(language)
    form_by(translator)
    lacking = translator.missing | {name: text for name, text in ENGLISH.items() if name not in own}
    listed = "".join(f"\n{name}: {text}" for name, text in lacking.items())
    assert not lacking, f"translate these in templates/studio/words/{language}.yaml:{listed}"
    assert {*own} - {*ENGLISH} - translator.used == set()
    assert [name for name, text in ENGLISH.items() if marks_in(text) != marks_in(own[name])] == []


def test_every_phrase_that_is_named_exists():
    files = [
        *(shipped("templates") / "studio/js").glob("*.js"),
        *(shipped("templates") / "studio").glob("*.html"),
    ]
    headings = "|".join({name.partition(".")[0] for name in ENGLISH})
    named = {
        name
        for file in files
        for name in re.findall(rf'"((?:{headings})\.(?!html)\w+)"', file.read_text("utf-8"))
    }
    assert len(named) > 150
    assert {name for name in named if name not in ENGLISH and f"{name}.one" not in ENGLISH} == set()


def test_a_field_has_its_own_words_and_those_that_the_catalogue_has():
    fields = {field["key"]: field for tab in form("de")["entry"] for field in tab["fields"]}
    assert (fields["grid"]["label"], fields["grid"]["help"]) == ("Raster", "Die Form der Felder.")
    assert {"value": "hex", "label": "Waben"} in fields["grid"]["names"]
    assert fields["questions"]["table"]["roles"]["right"] == "Richtige Antwort"


@pytest.mark.parametrize(
    ("chosen", "accepted", "language"),
    [
        ("", "it-IT,it;q=0.9,FR-ch;q=0.8,en;q=0.7", "fr"),
        ("de", "fr", "de"),
        ("../x", "ja,*", "en"),
        ("", "", "en"),
    ],
)
def test_the_language_is_the_chosen_one_or_the_browsers(chosen, accepted, language):
    assert preferred_language(chosen, accepted) == language


def test_a_chosen_language_is_remembered_and_reaches_remarks_and_new_books(studio):
    client = studio("bleed: true\npages: [{size: 3}]\n")
    client.settled()
    assert "Télécharger" in client.ask("", **{"Accept-Language": "fr"}).body.decode()
    assert client.ask("language", {"language": "xx"}).status == 400
    cookie = client.ask("language", {"language": "de"}).headers["set-cookie"]
    assert "Max-Age" in cookie
    headers = {"Cookie": cookie.partition(";")[0], "Accept-Language": "fr"}
    (remark,) = client.ask("state", **headers).json["preview"]["remarks"]
    assert "set “Wer druckt” to Amazon KDP" in remark["message"]
    client.project = client.ask("choose", {"starter": "worksheets"}, **headers).json["project"]
    assert yaml.safe_load(client.state()["config"]["text"])["language"] == "de"
