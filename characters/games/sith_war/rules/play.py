"""The Sith War at the table: d20 checks, three counters, and credits."""

from collections.abc import Mapping, Sequence
from typing import cast

from characters.rules.figures import Figure, counted
from characters.rules.goods import Remedy
from characters.rules.ledger import MAX_CHANGE, CounterChange, Entry, PlayRefusedError
from characters.rules.play import DEAD, Check, Counter, Play
from .draft import Draft
from .entries import AWARD_KINDS, Payment
from .kit import SithWarKit, medpac, treatment
from .sheet import Sheet
from .strikes import D20

COUNTERS = ("vitality", "wounds", "force_points")
DRAINS = {
    "damage": ["vitality", "wounds"],
    "critical": ["wounds"],
    "ability": ["vitality"],
    "force_points": ["force_points"],
}
COSTS = ("ability", "force_points")  # paid in full or not at all, and armor is no help
COMMON_ROLLS = ("initiative", "melee", "ranged", "fortitude", "reflex", "will", "check.reputation")


class SithWarPlay(Play[Draft, Sheet]):
    harms = {
        "damage": "Damage",
        "critical": "Critical hit",
        "ability": "Force ability",
        "force_points": "Spend Force Points",
    }
    vital = ("wounds",)
    harm_rule = (
        "Enter the damage as rolled: armor's DR comes off, then it drains Vitality before Wounds. "
        "A critical hit goes straight to Wounds. A Force ability costs Vitality, "
        "and a Force Point buys a reroll."
    )
    award_kinds = AWARD_KINDS
    award_rule = "An award gives credits, Force Points or Dark Side Points."
    ties_succeed = True
    counter_kinds = ("counters", "treatment")
    kit = SithWarKit()

    def checks(self, sheet: Sheet) -> list[Check]:
        if not sheet.headline:
            return []
        figures = sheet.figures
        rolls = [(key.replace("check.", "roll."), figures[key], "Attacks and saves") for key in COMMON_ROLLS]
        rolls += [(attack.key, attack.bonus, "Weapons") for attack in sheet.attacks]
        for group, lines in (("Skills", sheet.ordinary_skills), ("Force skills", sheet.force_skills)):
            rolls += [(f"check.{line.study.key}", line.check, group) for line in lines if line.is_usable]
        found = [Check(key, bonus.label, group, bonus, D20) for key, bonus, group in rolls]
        return found + [
            Check(f"attribute.{score.label.lower()}", score.label, "Attributes", bonus, D20)
            for score, bonus in sheet.attributes
        ]

    def maxima(self, sheet: Sheet) -> dict[str, tuple[str, int]]:
        figures = sheet.figures
        return {key: (figures[key].label, max(figures[key].value, 0)) for key in COUNTERS if sheet.headline}

    def counters(self, draft: Draft, sheet: Sheet) -> dict[str, Counter]:
        return {
            key: counter._replace(remedy="Regain") if key == "force_points" else counter
            for key, counter in super().counters(draft, sheet).items()
        }

    def drains(self, sheet: Sheet, harm: str) -> list[str]:
        return DRAINS[harm] if sheet.headline else []

    def damage(self, draft: Draft, sheet: Sheet, harm: str, amount: int) -> CounterChange:
        drained = self.drains(sheet, harm) if harm in DRAINS else []
        return self.take(self.counters(draft, sheet), drained, sheet.figures["dr"].value, harm, amount)

    def take(
        self, counters: Mapping[str, Counter], drained: Sequence[str], reduction: int, harm: str, amount: int
    ) -> CounterChange:
        """For a character or a stat block."""
        if not drained or set(drained) - set(counters) or not 0 < amount <= MAX_CHANGE:
            return self.hit(counters, [], harm, amount)  # which says why not
        if harm in COSTS:
            counter = counters[drained[0]]
            if amount > counter.current:
                raise PlayRefusedError(f"Not enough {counter.label}: {counter.current} left.")
            purpose = " on a Force ability" * (harm == "ability")
            return CounterChange(
                losses={counter.key: amount}, text=f"Spent {amount} {counter.label}{purpose}"
            )
        if amount <= reduction:
            return CounterChange(losses={}, text=f"Armor stopped all {amount} damage")
        change = self.hit(counters, drained, harm, amount - reduction)
        return change.model_copy(update={"text": change.text + f", after DR {reduction}" * bool(reduction)})

    def condition(self, counters: Mapping[str, Counter]) -> str:
        if not ((wounds := counters.get("wounds")) and wounds.lost):
            return ""
        return "Wounded" if wounds.current else DEAD

    def taken_over(self, sheet: Sheet) -> dict[str, str]:
        draft = cast(Draft, sheet.draft)
        has_moved = draft.progress.has_moved_gear or draft.ledger_terms("credits")
        return {"equipment": "equipment"} if has_moved else {}

    def remedy(self, sheet: Sheet) -> Remedy | None:
        return medpac(sheet)

    def use_remedy(self, sheet: Sheet, patient: str = "") -> Entry:
        draft = sheet.career.draft
        if not (remedy := medpac(sheet)):
            raise PlayRefusedError(f"{draft.title} has no Medpac left.")
        relief = None if patient else self.relief(remedy, self.counters(draft, sheet), draft.title)
        return treatment(sheet, patient, relief)

    def initiative(self, sheet: Sheet) -> Figure | None:
        return sheet.figures["initiative"]

    def defenses(self, sheet: Sheet) -> list[Figure]:
        return [sheet.figures[key] for key in ("defense", "dr", "speed", "fortitude", "reflex", "will")]


def pay(sheet: Sheet, amount: int, *, for_ship: bool) -> Payment:
    owed = sheet.deal.balance.value if sheet.deal else 0
    if for_ship and amount > owed:
        raise PlayRefusedError(
            f"Only {counted(max(owed, 0), 'credits')} {'is' if owed == 1 else 'are'} owed on a ship."
        )
    text = f"Paid {counted(amount, 'credits')}{' on the ship' * for_ship}"
    return Payment(credits=amount, for_ship=for_ship, text=text)
