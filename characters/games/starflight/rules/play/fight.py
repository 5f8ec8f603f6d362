"""Starflight's fights: 2d10 for the order, and d% above a hit difficulty to hit."""

from collections.abc import Mapping

from characters.rules.dice import Dice
from characters.rules.fight import AttackOption, Fighter, FightRules
from characters.rules.figures import Figure
from characters.rules.play import Counter
from ..attacks import attack
from ..catalogue import MELEE_DAMAGE
from ..sheet import Sheet
from ..stat_blocks import StarflightStatBlock
from .weapons import uses_of

UNARMED_DAMAGE = 5
COUNTERS = ("shield", "armor", "hp", "nhp")
BONUS_FOR = {"melee": "mab", "ranged": "rab"}


class StarflightFight(FightRules):
    stat_block_model = StarflightStatBlock
    initiative_dice = Dice.plain(2, 10)
    conditions = ("Blinded", "Grappled", "In cover", "Poisoned", "Prone", "Shaken", "Stunned")
    strength_name = "SI"

    def attacks(self, sheet: Sheet) -> list[AttackOption]:
        """With each weapon that is not stowed, the strongest first, and then unarmed."""
        if not sheet.species:
            return []
        figures = sheet.figures
        added = {"melee": figures[MELEE_DAMAGE].value if MELEE_DAMAGE in figures else 0, "ranged": 0}

        def made(
            key: str, name: str, reach: str, damage: int, *, lethal: bool, touch: bool = False
        ) -> AttackOption:
            damage = max(damage + added[reach], 0)
            return attack(key, name, reach, figures[BONUS_FOR[reach]], damage, lethal=lethal, touch=touch)

        armed = []
        for item in sheet.played.build.equipment:
            uses = uses_of(item, sheet.played) if item.kind == "weapon" and item.equipped else []
            for reach, touch in uses:
                name = f"{item.name}, {reach}" if len(uses) > 1 else item.name
                armed.append(
                    made(f"{item.id}.{reach}", name, reach, item.damage, lethal=item.lethal, touch=touch)
                )
        armed.sort(key=lambda each: -each.damage)
        return [*armed, made("unarmed", "Unarmed", "melee", UNARMED_DAMAGE, lethal=False)]

    def defense(self, attack: AttackOption, target: Fighter, *, is_surprised: bool) -> Figure | None:
        return target.figures.get("fhd" if is_surprised else "thd" if attack.is_touch else "hd")

    def in_order_of_loss(self, counters: Mapping[str, Counter]) -> list[Counter]:
        return sorted(counters.values(), key=lambda each: COUNTERS.index(each.key.partition(".")[0]))

    def strength(self, fighter: Fighter) -> int:
        return fighter.figures["si"].value if "si" in fighter.figures else 0
