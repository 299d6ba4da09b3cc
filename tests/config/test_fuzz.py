"""Whatever is typed, a parser gives a sound value or an InputError."""

import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mazebook.config.ages import AGES, parse_age
from mazebook.config.entry import Entry
from mazebook.config.load import load_config
from mazebook.config.settings import Settings
from mazebook.core import values
from mazebook.core.errors import InputError
from mazebook.maze.grids.registry import parse_size

seeded = settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


def spliced(pieces, most):
    return st.lists(st.sampled_from(pieces) | st.characters(), max_size=most).map("".join)


NUMBERS = ["0", "1", "3", "12", "0.5", "1,5", "1e9", "9" * 5000, "٣", "²", "½"]
WORDS = [
    "x",
    "×",
    "..",
    "…",
    "-",
    "+",
    " ",
    "%",
    "mm",
    "in",
    "pt",
    "”",
    "a4",
    " landscape",
    "adult",
    "#",
    "rgb(",
]
typed = spliced(NUMBERS + WORDS, 5)

PARSERS = {
    "size": (parse_size, lambda size: min(size.both) >= 2),
    "ramp": (lambda text: values.parse_ramp(text, parse_size), lambda ramp: ramp.last.columns >= 2),
    "length": (values.parse_length_pt, lambda length: 0 < length <= 1000),
    "share": (values.parse_share, lambda share: 0 <= share <= 1),
    "whole": (lambda text: values.parse_whole(text, 1, 50), lambda number: 1 <= number <= 50),
    "paper": (values.parse_paper, lambda paper: min(paper.width_pt, paper.height_pt) >= 216),
    "age": (parse_age, lambda age: age in AGES),
    "color": (values.parse_color, lambda color: len(color) == 7),
    "seed": (values.parse_seed, lambda seed: values.parse_seed(seed) == seed),
}


@pytest.mark.parametrize("name", PARSERS)
@seeded
@given(text=typed)
def test_a_value_is_sound_or_refused(name, text):
    parse, is_sound = PARSERS[name]
    with suppress(InputError):
        assert is_sound(parse(text))


@seeded
@given(st.integers(2, 999), st.integers(2, 999), st.sampled_from(["x", " x ", "×", "X", " by ", "*"]))
def test_a_size_reads_back(columns, rows, by):
    assert parse_size(f"{columns}{by}{rows}") == (columns, rows)


def assert_read_or_refused(data):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "book.yaml")
        file.write_bytes(data)
        try:
            config = load_config(file)
        except InputError as error:
            assert error.problems
            assert all(problem.message for problem in error.problems)
        else:
            assert config.settings.entries
            assert all(warning.file for warning in config.warnings)


SYNTAX = [*"[]{},'\"#|>\t\n\\?", ": ", "- ", "  ", "&a ", "*a", "<<: ", "!!str ", "---\n", "%YAML 1.1\n", "~"]
INNER_KEYS = ["file", "image", "text", "start", "url", "wall", "count_by", "from", "blurb", "0"]
scalars = typed | st.sampled_from(
    ["", "true", "none", "fill", "easy", "kdp", "book.yaml", ".", "/", "a\\0.md"]
)
nested = st.recursive(
    scalars.map(lambda text: f'"{text}"') | st.just(""),
    lambda inner: (
        st.lists(inner, max_size=2).map(lambda items: f"[{', '.join(items)}]")
        | st.builds("{{{}: {}}}".format, st.sampled_from(INNER_KEYS), inner)
    ),
    max_leaves=3,
)


@seeded
@given(spliced([*SYNTAX, "pages:\n", "pages: [{}]\n", "defaults: ", "title: ", "count: ", "2"], 14))
def test_any_text_is_read_or_refused(text):
    assert_read_or_refused(text.encode("utf-8", "surrogatepass"))


@seeded
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"pages: [{}]\ntitle: "]), st.binary(max_size=20))
def test_any_bytes_are_read_or_refused(head, tail):
    assert_read_or_refused(head + tail)


@seeded
@given(
    st.sampled_from([*Settings.KEYS, "defaults", "pages"]),
    nested,
    st.sampled_from([*Entry.KEYS]),
    nested,
)
def test_any_value_for_any_key_is_read_or_refused(book_key, book_value, entry_key, entry_value):
    text = f"{book_key}: {book_value}\npages:\n- {entry_key}: {entry_value}\n"
    assert_read_or_refused(text.encode("utf-8", "surrogatepass"))
