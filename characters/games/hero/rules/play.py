"""HERO at the table: 3d6 to roll under, and BODY, STUN and END."""

from collections.abc import Mapping
from zlib import crc32

from characters.rules.dice import Dice
from characters.rules.figures import Figure
from characters.rules.play import Check, Counter, Play, Result
from .characteristics import ROLLED
from .draft import Draft, HeroProgress
from .kit import HeroKit
from .pricing import Holding
from .sheet import Sheet

THREE_D6 = Dice.plain(3, 6)
CONDITIONS = {"body": "Dying", "stun": "Knocked out", "end": "Exhausted"}


class HeroPlay(Play[Draft, Sheet]):
    """A check's bonus is the number to roll under."""

    harms = {"body": "BODY damage", "stun": "STUN damage", "end": "Exertion"}
    harm_rule = "Enter what gets past your defenses. Exertion spends END. Each counter stops at 0."
    target_name = ""
    opposed_by = "margin"
    kit = HeroKit()

    def checks(self, sheet: Sheet) -> list[Check]:
        rolls = {key: sheet.figures[f"roll.{key}"] for key in (*ROLLED, "perception")}
        return [Check(key, roll.label, "Characteristics", roll, THREE_D6) for key, roll in rolls.items()] + [
            Check(_key(each), each.best.title[:200], kind, each.roll, THREE_D6)
            for kind, held in sheet.abilities_by_kind.items()
            for each in held
            if each.roll
        ]

    def resolve(self, rolled: int, bonus: int, target: int | None, *, opposed: bool = False) -> Result:
        """An opponent's margin of success counts against the roll."""
        margin = bonus - max(target or 0, 0) - rolled
        return Result(rolled, margin, margin >= 0)

    def to_beat(self, total: int, bonus: int) -> int:
        return max(bonus - total, 0)

    def verdict(self, result: Result, *, opposed: bool) -> str:
        needed = result.total + (result.margin or 0)
        word = "Won" if opposed else "Success"
        how = super().verdict(result, opposed=opposed) if result.margin else f"{word} by 0"
        return f"{how}, needing {needed} or less"

    def maxima(self, sheet: Sheet) -> dict[str, tuple[str, int]]:
        return {key: (key.upper(), max(sheet.figures[key].value, 0)) for key in CONDITIONS}

    def condition(self, counters: Mapping[str, Counter]) -> str:
        emptied = (key for key, counter in counters.items() if counter.lost and not counter.current)
        return next(map(CONDITIONS.__getitem__, emptied), "")

    def initiative(self, sheet: Sheet) -> Figure:
        return sheet.figures["dex"]

    def defenses(self, sheet: Sheet) -> list[Figure]:
        return [sheet.figures[key] for key in ("spd", "ocv", "dcv", "omcv", "dmcv", "total.pd", "total.ed")]

    def taken_over(self, sheet: Sheet) -> dict[str, str]:
        return {"equipment": "equipment"} if HeroProgress.of(sheet.draft).has_moved_gear else {}

    def complications(self, sheet: Sheet) -> list[str]:
        return [f"{each.title} {each.price}" for each in sheet.complications]


def _key(holding: Holding) -> str:
    """The same for everyone who has the ability, so that a GM can compare them."""
    subject = holding.best.subject.casefold()
    return f"ability.{holding.best.entry.key}" + (f".{crc32(subject.encode()):x}" if subject else "")
