"""The languages that a character knows, and what they cost."""

from collections.abc import Iterator
from typing import NamedTuple

from characters.rules.figures import points
from characters.rules.findings import Finding, advice, error
from .career import Career
from .catalogue import Language

BASIC = "basic"
PRICES = {"spoken": 1, "written": 2}


class Tongue(NamedTuple):
    language: Language
    speaks: bool
    writes: bool

    @property
    def limits(self) -> str:
        """Blank for one that is spoken, read and written."""
        if self.speaks:
            return "" if self.writes else "spoken only"
        return "not spoken" if self.writes else "understood only"

    def __str__(self) -> str:
        return f"{self.language.name} ({self.limits})" if self.limits else self.language.name


class Languages:
    def __init__(self, career: Career) -> None:
        species, by_key = career.species, career.draft.catalogue.by_key("languages")
        can_speak = not (species and species.own_speech_only)
        native = {BASIC: Tongue(by_key[BASIC], can_speak, True)} if BASIC in by_key else {}
        if species:
            native |= {key: Tongue(by_key[key], True, not species.unwritten) for key in species.languages}
        chosen = {key: how for key, how in career.build.languages.items() if key not in native}
        self.native = native
        self.learned = [
            Tongue(by_key[key], can_speak and by_key[key].speakable, how == "written")
            for key, how in chosen.items()
        ]
        self.free = max(career.modifier("intelligence").value, 0)
        self.free_left = max(self.free - len(chosen), 0)
        self.cost = sum(sorted((PRICES[how] for how in chosen.values()), reverse=True)[self.free :])
        self.paid = sum(rung.row.language_points for rung in career.rungs)

    @property
    def known(self) -> list[Tongue]:
        return [*self.native.values(), *self.learned]

    @property
    def owed(self) -> int:
        return self.cost - self.paid

    def findings(self) -> Iterator[Finding]:
        for language, *_ in self.learned:
            if not language.learnable:
                message = f"Outsiders cannot learn {language.name}."
                yield error("language-closed", message, "languages", f"languages.{language.key}")
        if self.free_left:
            message = f"Intelligence gives {self.free_left} more free language{'s' * (self.free_left > 1)}."
            yield advice("languages-unchosen", message, "languages", "languages")
        if self.owed > 0:
            message = f"Your languages need {points(self.owed)} more, from any level's skill points."
            yield error("languages-unpaid", message, "skills", "language-points")
        elif self.owed:
            message = f"{points(-self.owed)} set aside for languages bought nothing yet."
            yield advice("languages-overpaid", message, "languages", "languages")
