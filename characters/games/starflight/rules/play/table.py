"""Starflight's play, behind the interface that every game shares."""

from collections.abc import Mapping
from typing import Any

from characters.rules.figures import Figure
from characters.rules.goods import Goods, Remedy
from characters.rules.ledger import CounterChange, Entry, PlayRefusedError
from characters.rules.play import Check, Counter, Play
from ..attacks import PERCENTILE
from ..derived import DEFENSES
from ..draft import Draft
from ..entries import AWARD_KINDS
from ..sheet import Sheet
from ..stages import late_stages_reached
from . import advancement, checks, handovers, rebuilds, recovery
from .counters import condition, maxima
from .gear import StarflightKit


class StarflightPlay(Play[Draft, Sheet]):
    harms = {"hp": "Lethal damage", "nhp": "Non-lethal damage"}
    harm_rule = "House rule: damage drains the shield, then the armor, then HP or NHP."
    has_direct_damage = True
    counter_kinds = ("counters", "treatment")
    rest_rule = "House rule: a rest restores NHP and shields. Full recovery, which a GM gives, restores all."
    difficulties = checks.DIFFICULTIES
    table_rolls = checks.WEATHER
    percentile = PERCENTILE
    award_kinds = AWARD_KINDS
    to_spend = ("points", "courses")
    award_rule = "An award gives points, money or a course."
    how_to_improve = "Improve it under Advance."
    has_practice = True
    kit = StarflightKit()

    def checks(self, sheet: Sheet) -> list[Check]:
        return checks.checks(sheet)

    def maxima(self, sheet: Sheet) -> dict[str, tuple[str, int]]:
        return maxima(sheet)

    def drains(self, sheet: Sheet, harm: str) -> list[str]:
        keys = list(self.maxima(sheet))
        return [key for start in ("shield.", "armor.", harm) for key in keys if key.startswith(start)]

    def condition(self, counters: Mapping[str, Counter]) -> str:
        return condition(counters)

    def initiative(self, sheet: Sheet) -> Figure | None:
        return sheet.figures.get("initiative")

    def defenses(self, sheet: Sheet) -> list[Figure]:
        return [sheet.figures[key] for key in DEFENSES if key in sheet.figures]

    def as_played(self, draft: Draft, sheet: Sheet) -> Draft:
        return sheet.played

    def taken_over(self, sheet: Sheet) -> dict[str, str]:
        return rebuilds.taken_over(sheet)

    def has_anything_at_stake(self, draft: Draft) -> bool:
        return bool(draft.ledger or late_stages_reached(draft.stage))

    def side_effects(self, before: Sheet, after: Sheet) -> list[str]:
        return rebuilds.lost_age(before, after)

    def complications(self, sheet: Sheet) -> list[str]:
        return [f"{trait.title} {trait.choice.points}" for trait in sheet.complications]

    def practice(self, sheet: Sheet, check_key: str, margin: int) -> Entry | None:
        return advancement.practice(sheet, check_key, margin)

    def rest(self, sheet: Sheet, *, fully: bool = False) -> CounterChange | None:
        return recovery.rest(sheet, fully=fully)

    def remedy(self, sheet: Sheet) -> Remedy | None:
        return recovery.vita_kit(sheet)

    def use_remedy(self, sheet: Sheet, patient: str = "") -> Entry:
        if not (remedy := self.remedy(sheet)):
            raise PlayRefusedError(f"{sheet.draft.title} has no Vita Kit left.")
        relief = (
            None if patient else self.relief(remedy, self.counters(sheet.draft, sheet), sheet.draft.title)
        )
        return recovery.treatment(sheet, patient, relief)

    def carried_by(self, stat_block: Any, rulebook: Any) -> list[Goods]:
        return handovers.carried_by(stat_block, rulebook)
