"""What a draft still needs, and where to fix it."""

import dataclasses
from dataclasses import dataclass
from enum import StrEnum

LEDGER_FIELD = "ledger"  # the `field` of a finding that is mended in the ledger, and on no step


class Severity(StrEnum):
    ERROR = "error"  # makes the build illegal
    ADVICE = "advice"  # never does


@dataclass(frozen=True, slots=True)
class Finding:
    level: Severity
    code: str
    message: str
    step: str
    field: str
    needs_consent: bool = False
    exception: str = ""  # the reason for which a GM allowed what would be an error
    # An exception is tied to the message, so figures that move in play go here, with the remedy.
    detail: str = dataclasses.field(default="", compare=False)

    @property
    def in_full(self) -> str:
        return f"{self.message} {self.detail}".strip()

    @property
    def is_about_ledger(self) -> bool:
        return self.field == LEDGER_FIELD

    @property
    def is_error(self) -> bool:
        return self.level is Severity.ERROR


def error(code: str, message: str, step: str, field: str, *, detail: str = "") -> Finding:
    return Finding(Severity.ERROR, code, message, step, field, detail=detail)


def advice(code: str, message: str, step: str, field: str, *, needs_consent: bool = False) -> Finding:
    return Finding(Severity.ADVICE, code, message, step, field, needs_consent)
