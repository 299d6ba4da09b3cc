"""The value of `questions`."""

from typing import Any

from mazebook.config.fields import TEXT, Schema
from mazebook.config.files import Folder
from mazebook.errors import InputError
from mazebook.puzzles.recipe import Compound

QUESTIONS_SCHEMA: Schema = TEXT


def read_questions(value: Any, folder: Folder) -> Compound:
    raise InputError("this key is not built yet; remove it")
