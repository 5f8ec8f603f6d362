"""Starflight's fights: 2d10 for the order, and d% above a hit difficulty to hit."""

from collections.abc import Mapping

from characters.rules.dice import Dice
from characters.rules.fight import AttackOption, Fighter, FightRules
from characters.rules.figures import Figure
from characters.rules.play import Counter
from ..sheet import Sheet
from ..stat_blocks import StarflightStatBlock

COUNTERS = ("shield", "armor", "hp", "nhp")


class StarflightFight(FightRules):
    stat_block_model = StarflightStatBlock
    initiative_dice = Dice.plain(2, 10)
    conditions = ("Blinded", "Grappled", "In cover", "Poisoned", "Prone", "Shaken", "Stunned")
    strength_name = "SI"

    def attacks(self, sheet: Sheet) -> list[AttackOption]:
        return [line.option for line in sheet.attacks]

    def defense(self, attack: AttackOption | None, target: Fighter, *, is_surprised: bool) -> Figure | None:
        return target.figures.get("fhd" if is_surprised else "thd" if attack and attack.is_touch else "hd")

    def in_order_of_loss(self, counters: Mapping[str, Counter]) -> list[Counter]:
        return sorted(counters.values(), key=lambda each: COUNTERS.index(each.key.partition(".")[0]))

    def strength(self, fighter: Fighter) -> int:
        return fighter.figures["si"].value if "si" in fighter.figures else 0
