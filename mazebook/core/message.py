"""The studio's page sends its server JSON, which Pydantic checks."""

from pydantic import BaseModel, ConfigDict


class Message(BaseModel):
    """A message has just the fields that its class declares."""

    model_config = ConfigDict(extra="forbid", frozen=True)
