"""Checks on a d20, and the wound and stress tracks."""

from collections.abc import Mapping

from characters.rules.dice import Dice
from characters.rules.figures import Figure, Notation, Term
from characters.rules.ledger import CounterChange, PlayRefusedError
from characters.rules.play import Check, Counter, Extra, Play
from .draft import Draft
from .kit import StarSiegeKit
from .sheet import Sheet

D20 = Dice("d20", 1, range(1, 21))
TRACKS = {"wounds": ("Wound boxes", "Out of action"), "stress": ("Stress boxes", "Overwhelmed")}


def specialties(sheet: Sheet) -> list[Extra]:
    return [Extra(f"specialty.{each.id}", Term(each.name, each.bonus)) for each in sheet.specialties]


class StarSiegePlay(Play[Draft, Sheet]):
    harms = {"wounds": "Wounds", "stress": "Stress"}
    harm_rule = (
        "House rule: each point marks one box. With every box of either track marked, a character cannot act."
    )
    no_counters = (
        "Wound and stress boxes appear once their bases are set: in the campaign's settings, "
        "or with no campaign on the builder's first step."
    )
    target_name = "Target"
    difficulties = {"Inside a skill bundle": 12, "Outside your bundles": 18}
    ties_succeed = True
    kit = StarSiegeKit()

    def checks(self, sheet: Sheet) -> list[Check]:
        if not sheet.fight:
            return []
        extras = specialties(sheet)
        attacks = {key: sheet.figures[key] for key in ("melee", "ranged")}
        return [
            *(Check(each.key, each.name, "Attributes", each.attribute, D20, extras) for each in sheet.scores),
            *(Check(key, bonus.label, "Attacks", bonus, D20, extras) for key, bonus in attacks.items()),
        ]

    def maxima(self, sheet: Sheet) -> dict[str, tuple[str, int]]:
        figures = sheet.figures
        return {key: (label, figures[key].value) for key, (label, _) in TRACKS.items() if key in figures}

    def damage(self, draft: Draft, sheet: Sheet, harm: str, amount: int) -> CounterChange:
        if harm in TRACKS and harm not in sheet.figures:
            raise PlayRefusedError(f"Base {TRACKS[harm][0].lower()} are not set in the table options yet.")
        return super().damage(draft, sheet, harm, amount)

    def condition(self, counters: Mapping[str, Counter]) -> str:
        return next((TRACKS[key][1] for key, counter in counters.items() if not counter.current), "")

    def initiative(self, sheet: Sheet) -> Figure | None:
        reflexes = sheet.figures["attribute.reflexes"]
        return Figure("Initiative", [Term(reflexes.label, reflexes.value)], Notation.SIGNED)

    def defenses(self, sheet: Sheet) -> list[Figure]:
        figures = sheet.figures
        return [figures.get("defense") or figures["defense_bonus"], figures["attribute.confidence"]]

    def complications(self, sheet: Sheet) -> list[str]:
        return [f"{each.name} ({each.effect})" for each in sheet.drawbacks]
