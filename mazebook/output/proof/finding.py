"""What a proof reports."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Fault(NamedTuple):
    """A broken rule, from code that does not know which page it is looking at."""

    rule: str
    message: str
    """It ends with the cure."""
    severity: Severity = "error"

    def on(self, file: str, page: int | None = None) -> "Finding":
        return Finding(self.rule, self.severity, file, page, self.message)


@dataclass(frozen=True)
class Finding:
    rule: str
    severity: Severity
    file: str
    page: int | None
    """From 1. None is the whole file."""
    message: str

    def __str__(self) -> str:
        if self.rule == "build":  # its message has its own place, in the config
            return f"{self.severity}: {self.message}"
        place = f"{self.file}, page {self.page}" if self.page else self.file
        return f"{self.severity}: {place}: {self.rule}: {self.message}"
