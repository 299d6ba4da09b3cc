"""The config's JSON Schema."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from mazebook.config.settings import Settings


class _WithoutDefaults(GenerateJsonSchema):
    """Our defaults are parsed values, which are not what anyone would type."""

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])


def json_schema() -> dict[str, Any]:
    schema = Settings.model_json_schema(schema_generator=_WithoutDefaults)
    schema["properties"]["colours"] = schema["properties"]["colors"]
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema, "title": "mazebook config"}
