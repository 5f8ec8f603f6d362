"""The ledger holds the experience awarded, and the build what it bought, so a GM reviews the spending."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from characters.rules.ledger import Entry
from characters.rules.play import AwardKind
from characters.rules.schema import Whole

EXPERIENCE = AwardKind("experience", "experience points", 500)


class ExperienceAward(Entry):
    is_referees = True
    kind: Literal["award"] = "award"
    experience: Annotated[Whole, Field(ge=0, le=EXPERIENCE.most)] = 0

    @property
    def amounts(self) -> Mapping[str, int]:
        return {EXPERIENCE.key: self.experience}
