"""Whatever a file holds, the reader gives pupils or an InputError, and loses no row in silence."""

import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from mazebook.config.roster import read_class_list
from mazebook.core.errors import InputError

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
WORDS = [
    "Name",
    "First",
    "Surname",
    "Level",
    "ID",
    "easy",
    "Total",
    "Class 3",
    "Ann",
    "Zoë",
    "Lee",
    "1",
    "#",
    "",
]
MARKS = [",", ";", "\t", "\n", "\r", '"', " ", "sep=", "+", "\0", "Ã", "=", "\ufeff"]
scraps = st.lists(st.sampled_from(WORDS + MARKS) | st.text(max_size=2), max_size=30).map("".join)
choices = st.none() | st.sampled_from(["A", "2", "Name", "A + B", "+", "", "0", "²"])


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("fuzz") / "list"

    def read(data, *columns):
        file.write_bytes(data)
        try:
            found = read_class_list(file, "list", *columns)
        except InputError as error:
            assert error.problems
            return None
        assert found.pupils
        assert all(pupil.name == " ".join(pupil.name.split()) != "" for pupil in found.pupils)
        return found

    return read


@pytest.fixture(scope="module")
def workbook():
    book = Workbook()
    book.active.append(["Ann", "easy"])
    book.save(data := io.BytesIO())
    return data.getvalue()


@seeded
@given(scraps, st.sampled_from(["utf-8", "utf-16", "cp1252"]), choices, choices)
def test_any_text(read, text, encoding, name_column, level_column):
    read(text.encode(encoding, "replace"), name_column, level_column)


@seeded
@given(st.binary(max_size=60))
def test_any_bytes(read, data):
    read(data)


@settings(seeded, max_examples=60)
@given(st.integers(0, 4000), st.integers(0, 40), st.binary(max_size=4))
def test_a_damaged_workbook(read, workbook, at, cut, junk):
    read(workbook[:at] + junk + workbook[at + cut :])


@seeded
@given(
    st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=3), max_size=6), st.sampled_from(",;\t")
)
def test_every_row_is_a_pupil_or_in_a_note_or_the_header(read, rows, separator):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    if found := read(text.getvalue().encode()):
        noted = {int(line) for note in found.notes for line in re.findall(r"line (\d+)", note)}
        lines = {line for line, row in enumerate(rows, 1) if any(row)}
        assert len(lines - noted - {pupil.line for pupil in found.pupils}) <= 1
