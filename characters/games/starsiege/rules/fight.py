"""StarSiege's fights: a d20 against defense, and damage that the GM types."""

from dataclasses import replace
from random import Random

from characters.rules.base import Draft
from characters.rules.fight import AttackOption, Blow, Fighter, FightRules, word_for_wounds
from characters.rules.figures import Figure
from .play import D20, TRACKS, specialties
from .sheet import Sheet
from .stat_blocks import StarSiegeStatBlock, attack


class StarSiegeFight(FightRules):
    stat_block_model = StarSiegeStatBlock
    initiative_dice = D20
    conditions = ("Blinded", "Grappled", "In cover", "Pinned down", "Prone", "Stunned")
    typed_harms = tuple(TRACKS)
    no_defense = "has no defense until a GM sets its base under Settings > Table options"

    def attacks(self, sheet: Sheet) -> list[AttackOption]:
        return [attack(key, sheet.figures[key], key) for key in ("ranged", "melee") if sheet.fight]

    def fighter(self, draft: Draft, sheet: Sheet) -> Fighter:
        return replace(super().fighter(draft, sheet), extras=specialties(sheet))

    def defense(self, attack: AttackOption | None, target: Fighter, *, is_surprised: bool) -> Figure | None:
        return target.figures.get("defense")

    def strike(
        self,
        attack: AttackOption,
        target: Fighter,
        defense: Figure,
        rolled: int,
        situation: int,
        generator: Random,
    ) -> Blow:
        total, _, is_hit = self.resolve(attack, defense, rolled, situation)
        return Blow(total, is_hit, "Hit" if is_hit else "Miss")

    def wound_word(self, fighter: Fighter) -> str:
        """Stress is no wound."""
        hurt = {key: each for key, each in fighter.counters.items() if each.lost}
        word = "Rattled" if hurt.keys() == {"stress"} else word_for_wounds([hurt["wounds"]] if hurt else [])
        return self.play.condition(fighter.counters) or word
