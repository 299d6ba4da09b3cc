import pytest
import yaml
from jsonschema import Draft202012Validator

from mazebook.config.load import load_config
from mazebook.config.schema import json_schema
from mazebook.core.resources import shipped

SHIPPED = sorted(shipped("configs").glob("*.yaml"))
VALIDATOR = Draft202012Validator(json_schema())


def test_the_schema_is_a_schema_that_describes_every_key():
    schema = VALIDATOR.schema
    Draft202012Validator.check_schema(schema)
    keys = schema["properties"] | schema["$defs"]["Entry"]["properties"]
    assert {key for key, each in keys.items() if "description" not in each} <= {"pages", "defaults"}


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.name)
def test_a_shipped_config_fits_the_schema_and_loads_without_a_warning(file):
    VALIDATOR.validate(yaml.safe_load(file.read_text("utf-8")))
    assert load_config(file).warnings == []


@pytest.mark.parametrize(
    ("text", "is_valid"),
    [
        ("{title: 1984, colours: {wall: red}, pages: [{generator: Kruskal's, size: [5, 6x7]}]}", True),
        ("{title: X}", False),
        ("{titel: X, pages: []}", False),
        ("{pages: [{sise: 5}]}", False),
        ("{pages: [{shape: {emojy: cat}}]}", False),
    ],
)
def test_the_schema_allows_other_spellings_but_not_unknown_keys(text, is_valid):
    assert VALIDATOR.is_valid(yaml.safe_load(text)) == is_valid
