"""What a draft still needs, and where to fix it."""

from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    ERROR = "error"  # makes the build illegal
    ADVICE = "advice"  # never does


@dataclass(frozen=True, slots=True)
class Finding:
    level: Level
    code: str
    message: str
    step: str
    field: str
    needs_consent: bool = False
    exception: str = ""  # the reason for which a GM allowed what would be an error

    @property
    def is_error(self) -> bool:
        return self.level is Level.ERROR


def error(code: str, message: str, step: str, field: str) -> Finding:
    return Finding(Level.ERROR, code, message, step, field)


def advice(code: str, message: str, step: str, field: str, *, needs_consent: bool = False) -> Finding:
    return Finding(Level.ADVICE, code, message, step, field, needs_consent)
