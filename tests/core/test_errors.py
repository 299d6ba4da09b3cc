"""A cure that is kept as data survives the ways in which a message travels."""

import pickle
from copy import deepcopy

import pytest

from mazebook.core.errors import Cure, InputError, Problem, in_file, parts_of, set_key, without_cure


@pytest.mark.parametrize("copied", [deepcopy, lambda error: pickle.loads(pickle.dumps(error))])
def test_a_cure_survives_added_text_and_another_process(copied):
    message = "too narrow; " + set_key("write", "fit", "true") + " (maze 2)"
    (problem,) = copied(InputError(Problem(message, "book.yaml", 3, "age"))).problems
    assert str(problem) == 'book.yaml:3: age: too narrow; write "fit: true" (maze 2)'
    (cure,) = (part for part in parts_of(str(problem)) if isinstance(part, Cure))
    assert (cure.key, cure.value) == ("fit", "true")


def test_only_a_cure_that_is_data_is_left_out():
    assert without_cure('"a; b" has no name; ' + in_file("delete the row")) == '"a; b" has no name'
    assert without_cure("unknown level; choose another") == "unknown level; choose another"
