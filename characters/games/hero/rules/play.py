"""HERO at the table: 3d6 to roll under, and BODY, STUN, END and ESS."""

from collections.abc import Mapping, Sequence
from typing import cast
from zlib import crc32

from characters.rules.dice import Dice
from characters.rules.figures import Figure, Notation, Term
from characters.rules.ledger import MAX_CHANGE, CounterChange
from characters.rules.play import Check, Counter, Extra, Play, Result
from .characteristics import ROLLED, in_points
from .counters import condition_of, is_dead, stunning_words, with_floors
from .draft import Draft, HeroProgress
from .effects import attack_extras, kinds_of_roll, tickables
from .experience import EXPERIENCE
from .fight import TO_HIT
from .kit import HeroKit
from .pricing import Holding
from .sheet import Sheet

THREE_D6 = Dice.plain(3, 6)
LOWEST_TO_RECOVER = -20  # STUN


class HeroPlay(Play[Draft, Sheet]):
    """A check's bonus is the number to roll under."""

    harms = {"body": "BODY damage", "stun": "STUN damage", "end": "Exertion", "ess": "Essence loss"}
    vital = ("body", "stun")
    harm_rule = "Enter what gets past your defenses. Exertion spends END. BODY and STUN go below 0."
    rest_rule = (
        "A rest is one recovery: it gives back REC in STUN and END. Everyone gets one after segment 12. "
        "Full recovery, which a GM gives, restores all."
    )
    target_name = ""
    opposed_by = "margin"
    award_kinds = (EXPERIENCE,)
    award_rule = "An award gives experience points."
    to_spend = (EXPERIENCE.key,)
    spending_step = "abilities"
    kit = HeroKit()

    def checks(self, sheet: Sheet) -> list[Check]:
        rolls = {key: sheet.figures[f"roll.{key}"] for key in (*ROLLED, "perception")}
        offered = tickables(sheet.abilities)

        def extras(kinds: Sequence[str], holding: Holding | None = None) -> list[Extra]:
            uncounted = (each for each in offered if not (holding and holding.best in each.counted_in))
            return [each.extra for each in uncounted if each.helps.intersection(kinds)]

        return (
            [
                Check(key, roll.label, "Characteristics", roll, THREE_D6, extras([key, "characteristics"]))
                for key, roll in rolls.items()
            ]
            + [
                Check(
                    _key(each),
                    each.best.title[:200],
                    kind,
                    each.roll,
                    THREE_D6,
                    extras(kinds_of_roll(each), each),
                )
                for kind, held in sheet.abilities_by_kind.items()
                for each in held
                if each.roll
            ]
            + [_attack(sheet)]
        )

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
        return {key: (key.upper(), max(sheet.figures[key].value, 0)) for key in self.harms}

    def counters(self, draft: Draft, sheet: Sheet) -> dict[str, Counter]:
        return with_floors(super().counters(draft, sheet))

    def condition(self, counters: Mapping[str, Counter]) -> str:
        return condition_of(counters)

    def damage(self, draft: Draft, sheet: Sheet, harm: str, amount: int) -> CounterChange:
        change = super().damage(draft, sheet, harm, amount)
        stunning = stunning_words(amount, sheet.figures) if harm == "stun" else ""
        return change.model_copy(update={"text": change.text + stunning})

    def rest(self, sheet: Sheet, *, fully: bool = False) -> CounterChange | None:
        counters = self.counters(cast(Draft, sheet.draft), sheet)
        most = MAX_CHANGE if fully else sheet.figures["rec"].value
        hurt = [counters[key] for key in (counters if fully else ("stun", "end")) if counters[key].lost]
        is_too_deep = not fully and counters["stun"].current < LOWEST_TO_RECOVER
        if not hurt or most <= 0 or is_too_deep or is_dead(counters):
            return None
        losses = {each.key: self.restore(counters, each.key, most).losses[each.key] for each in hurt}
        shares = ", ".join(f"{each.label} +{min(most, each.maximum - each.current)}" for each in hurt)
        return CounterChange(losses=losses, text=f"Recovered{' fully' * fully}: {shares}")

    def initiative(self, sheet: Sheet) -> Figure:
        return sheet.figures["initiative"]

    def defenses(self, sheet: Sheet) -> list[Figure]:
        keys = ("spd", "total.ocv", "total.dcv", "omcv", "dmcv", "total.pd", "total.ed")
        return [sheet.figures[key] for key in (*keys, "resistant.pd", "resistant.ed")]

    def unspent(self, draft: Draft, sheet: Sheet) -> dict[str, Figure]:
        return {EXPERIENCE.key: sheet.figures["experience.left"]}

    def side_effects(self, before: Sheet, after: Sheet) -> list[str]:
        over = -after.budgets["abilities"].left
        if after.draft.progress.net(EXPERIENCE.key) >= before.figures["experience"].value or over <= 0:
            return []
        return [
            f"That experience is spent. The abilities would be {in_points(over)} over their budget, "
            "until some are removed or more is awarded."
        ]

    def taken_over(self, sheet: Sheet) -> dict[str, str]:
        return {"equipment": "equipment"} if HeroProgress.of(sheet.draft).has_moved_gear else {}

    def complications(self, sheet: Sheet) -> list[str]:
        return [f"{each.title} {each.price}" for each in sheet.complications]


def _attack(sheet: Sheet) -> Check:
    """The target's DCV is entered as a penalty."""
    terms = [Term("Base", TO_HIT), *sheet.figures["total.ocv"].terms]
    roll = Figure("Attack, less the target's DCV", terms, Notation.OR_LESS)
    return Check("attack", roll.label, "Combat", roll, THREE_D6, attack_extras(sheet.abilities))


def _key(holding: Holding) -> str:
    """The same for everyone who has the ability, so that a GM can compare them."""
    subject = holding.best.subject.casefold()
    return f"ability.{holding.best.entry.key}" + (f".{crc32(subject.encode()):x}" if subject else "")
