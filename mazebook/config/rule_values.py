"""The value of `rule`."""

from typing import Any

from mazebook.config.fields import TEXT, Schema
from mazebook.config.files import Folder
from mazebook.errors import InputError
from mazebook.puzzles.recipe import Compound

RULE_SCHEMA: Schema = TEXT


def read_rule(value: Any, folder: Folder) -> Compound:
    raise InputError("this key is not built yet; remove it")
