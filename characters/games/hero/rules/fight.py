"""HERO's fights: twelve segments to a Turn, and 3d6 at or under 11 + OCV - DCV to hit."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import cast
from zlib import crc32

from characters.rules import base
from characters.rules.fight import AttackOption, AttackResult, Blow, Fighter, FightRules
from characters.rules.figures import Figure, Term, counted
from characters.rules.ledger import MAX_CHANGE, CounterChange
from characters.rules.turns import Clock, Phases
from .attacks import Harm, HeroAttack, attack
from .characteristics import SEGMENTS, phases
from .counters import is_dead, is_knocked_out, stunning_words
from .draft import Draft
from .effects import attack_extras
from .sheet import Sheet
from .stat_blocks import HeroStatBlock

TO_HIT, SURE_HIT, SURE_MISS = 11, 3, 18
TURN = len(SEGMENTS)


class SpeedChart(Clock):
    """Each segment is one pass down the order. The first is segment 12 of Turn 1."""

    turn_name = length_name = "phase"
    has_rests = True

    def phases(self, figures: Mapping[str, Figure]) -> Phases:
        segments = phases(max(figures["spd"].value, 1))
        label = f"Phase{'s' * (len(segments) > 1)} {', '.join(map(str, segments))}"
        return Phases(TURN, frozenset((each + 1) % TURN for each in segments), label)

    def moment(self, number: int) -> str:
        turn, segment = divmod(number - 2, TURN)
        return f"Turn {turn + 2} · segment {segment + 1}"

    def reminder(self, number: int) -> str:
        return "Everyone recovers after this segment." if number % TURN == 1 else ""

    def duration(self, rounds: int) -> str:
        return counted(rounds, "segments")


class HeroFight(FightRules):
    clock = SpeedChart()
    stat_block_model = HeroStatBlock
    conditions = ("Blinded", "Dodging", "Entangled", "Grabbed", "Holding a phase", "Prone", "Stunned")

    def attacks(self, sheet: Sheet) -> list[AttackOption]:
        ocv = sheet.figures["total.ocv"].value
        in_hand = [item for item in cast(Draft, sheet.draft).kit if item.equipped]
        # Keyed by what it is, so that a page from before a change of gear cannot swing another weapon.
        weapons = {
            f"{crc32(f'{item.name} {item.damage}'.encode()):x}": item
            for item in in_hand
            if item.damage or item.kind == "weapon"
        }
        return [
            *(attack(key, item.name, ocv, item.damage) for key, item in weapons.items()),
            attack("strike", "Strike", ocv, f"{sheet.damage} normal"),
        ]

    def fighter(self, draft: base.Draft, sheet: Sheet) -> Fighter:
        return replace(super().fighter(draft, sheet), extras=attack_extras(sheet.abilities))

    def defense(self, attack: AttackOption | None, target: Fighter, *, is_surprised: bool) -> Figure:
        dcv = target.figures["total.dcv"]
        if self.is_down(target):
            lost = Term("Helpless", -dcv.value)
        elif is_surprised:
            lost = Term("Surprised", -(dcv.value // 2))
        else:
            return dcv
        return Figure(dcv.label, [*dcv.terms, lost], abbreviation=dcv.abbreviation)

    def is_down(self, fighter: Fighter) -> bool:
        return is_dead(fighter.counters) or is_knocked_out(fighter.counters)

    def resolve(self, attack: AttackOption, defense: Figure, rolled: int, situation: int = 0) -> AttackResult:
        needed = TO_HIT + attack.bonus.value + situation - defense.value
        return AttackResult(rolled, defense, rolled == SURE_HIT or (rolled != SURE_MISS and rolled <= needed))

    def chance(self, attack: AttackOption, defense: Figure, situation: int = 0) -> Fraction:
        ways = attack.dice.ways()
        hits = (ways[rolled] for rolled in ways if self.resolve(attack, defense, rolled, situation).is_hit)
        return Fraction(sum(hits), ways.total())

    def strike(
        self,
        attack: AttackOption,
        target: Fighter,
        defense: Figure,
        rolled: int,
        situation: int,
        generator: Random,
    ) -> Blow:
        """The log gets the damage as rolled, and never the number needed or how much got through."""
        assert isinstance(attack, HeroAttack)
        terms = [("Base", TO_HIT), (f"OCV, {attack.name}", attack.bonus.value), ("Situation", situation)]
        if not self.resolve(attack, defense, rolled, situation).is_hit:
            return Blow(rolled, False, "Miss", terms=terms)
        if not (dice := attack.damage_dice):
            return Blow(rolled, True, "Hit: the GM gives the damage", terms=terms)
        harm = dice.throw(generator)
        through = dice.past(harm, target.figures)
        stunning = stunning_words(through.stun, target.figures)
        return Blow(rolled, True, f"Hit for {harm}{stunning}", _wound(through, stunning), terms)

    def hits_to_drop(self, attack: AttackOption, target: Fighter) -> int | None:
        assert isinstance(attack, HeroAttack)
        if not (dice := attack.damage_dice):
            return None
        harm, body, stun = (
            dice.past(dice.average, target.figures),
            target.counters["body"],
            target.counters["stun"],
        )
        ways = ((body.current - body.floor, harm.body), (stun.current, harm.stun))
        return min((-(-left // each) for left, each in ways if each), default=None)


def _wound(harm: Harm, stunning: str) -> CounterChange:
    """One entry for both counters, so that one undo takes back both."""
    losses = {key: min(lost, MAX_CHANGE) for key, lost in harm._asdict().items() if lost}
    return CounterChange(losses=losses, text=f"Took {harm}{stunning}" if losses else "Defenses stopped a hit")
