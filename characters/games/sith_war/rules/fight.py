"""The Sith War's fights: a d20 against Defense, threats, and damage dice less DR."""

from dataclasses import replace
from fractions import Fraction
from math import ceil
from random import Random
from typing import cast

from characters.rules.base import Draft
from characters.rules.fight import AttackOption, AttackResult, Blow, Fighter, FightRules, word_for_wounds
from characters.rules.figures import Figure
from characters.rules.ledger import MAX_CHANGE, Entry
from characters.rules.play import DEAD
from .derived import flat_footed
from .play import SithWarPlay
from .sheet import Sheet
from .stat_blocks import SithWarStatBlock
from .strikes import D20, Strike, average, strike_with


class SithWarFight(FightRules):
    play: SithWarPlay
    stat_block_model = SithWarStatBlock
    initiative_dice = D20
    conditions = ("Blinded", "Dazed", "Fatigued", "Grappled", "In cover", "Knocked out", "Prone", "Stunned")
    off_bars = ("force_points",)
    typed_harms = ("damage", "critical")

    def attacks(self, sheet: Sheet) -> list[AttackOption]:
        return [
            strike_with(
                each.key,
                each.name,
                each.bonus,
                each.damage,
                each.critical_from,
                is_ranged=each.is_ranged,
                notes=each.notes,
            )
            for each in (sheet.attacks if sheet.headline else ())
        ]

    def fighter(self, draft: Draft, sheet: Sheet) -> Fighter:
        figures = sheet.figures | {"flat_footed": flat_footed(sheet.figures["defense"])}
        return replace(super().fighter(draft, sheet), figures=figures)

    def defense(self, attack: AttackOption | None, target: Fighter, *, is_surprised: bool) -> Figure | None:
        return target.figures["flat_footed" if is_surprised else "defense"] if target.counters else None

    def resolve(self, attack: AttackOption, defense: Figure, rolled: int, situation: int = 0) -> AttackResult:
        result = super().resolve(attack, defense, rolled, situation)
        return result._replace(is_hit={1: False, 20: True}.get(rolled, result.is_hit))

    def chance(self, attack: AttackOption, defense: Figure, situation: int = 0) -> Fraction:
        hits = sum(self.resolve(attack, defense, face, situation).is_hit for face in D20.faces)
        return Fraction(hits, len(D20.faces))

    def strike(
        self,
        attack: AttackOption,
        target: Fighter,
        defense: Figure,
        rolled: int,
        situation: int,
        generator: Random,
    ) -> Blow:
        """The words give the damage as rolled, since what got through would betray the DR."""
        attack = cast(Strike, attack)
        total, _, is_hit = self.resolve(attack, defense, rolled, situation)
        if not is_hit:
            return Blow(total, False, "Miss, on a natural 1" if rolled == 1 else "Miss")
        harm, word, asides = "damage", "Hit", []
        if rolled >= attack.critical_from:
            second = self.resolve(attack, defense, D20.total(D20.throw(generator)), situation)
            asides.append(f"threat {'confirmed' if second.is_hit else 'not confirmed'} with {second.total}")
            if second.is_hit:
                harm, word = "critical", "Critical hit"
        if not (dice := attack.damage_dice):
            return Blow(total, True, ", ".join([word, *asides]))
        amount = min(max(sum(dice.throw(generator)) + dice.bonus, 1), MAX_CHANGE)
        words = ", ".join([f"{word} for {amount} ({dice})", *asides])
        return Blow(total, True, words, self.damage(target, harm, amount))

    def damage(self, target: Fighter, harm: str, amount: int) -> Entry:
        drained = target.drains.get(harm, ())
        return self.play.take(target.counters, drained, target.figures["dr"].value, harm, amount)

    def hits_to_drop(self, attack: AttackOption, target: Fighter) -> int | None:
        """Criticals aside."""
        dice = cast(Strike, attack).damage_dice
        if not dice or (through := average(dice) - target.figures["dr"].value) <= 0:
            return None
        return ceil(sum(target.counters[key].current for key in target.drains["damage"]) / through)

    def wound_word(self, fighter: Fighter) -> str:
        """Lost Vitality is effort, and no wound."""
        if self.is_down(fighter):
            return DEAD
        wounds, vitality = self.vital_counters(fighter), fighter.counters.get("vitality")
        if vitality and vitality.lost and not any(each.lost for each in wounds):
            return "Winded" if 2 * vitality.current > vitality.maximum else "Tiring"
        return word_for_wounds(wounds)
