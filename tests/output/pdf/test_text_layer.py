"""Text that is copied from a PDF is the text that was printed."""

import json

import pytest

from mazebook.config.wording import words
from mazebook.core.fonts.catalog import FAMILIES
from mazebook.core.words import LANGUAGES, section
from mazebook.kinds.registry import KINDS, words_of
from mazebook.output.proof.run import proof
from tests import books
from tests.output.proof.books import built

JOINED = "flecha forma fin office waffle oft Mitte llave hajj action"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("font", FAMILIES)
def test_every_line_of_every_kind_comes_out_as_it_went_in(tmp_path, font, language):
    stock = words(language, {})
    keys = {key for kind in KINDS for key in section(words_of(kind), "en.book")} | {"trail", "trail_shortest"}
    lines = [JOINED, *(stock[key].replace("{", "").replace("}", "") for key in sorted(keys))]
    pages = [{"size": 7, "title": JOINED, "text": line} for line in lines]
    config = {"font": font, "language": language, "front_matter": [], "answers": "none", "pages": pages}
    printed = books.built(tmp_path, json.dumps(config), "pdf").pages()
    for line, page in zip(lines, printed, strict=True):
        assert " ".join(line.split()) in page
        assert JOINED in page


def test_the_proof_reads_letters_that_a_font_would_join(tmp_path):
    pages = [{"kind": "one-way", "size": 6}]
    result = built(tmp_path, font="fredoka", language="es", front_matter=[], answers="none", pages=pages)
    assert proof(result.book, result.folder).findings == ()
