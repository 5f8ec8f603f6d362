"""Checks: d% and a bonus, which must come to more than the DC."""

from characters.rules.dice import TableRoll
from characters.rules.figures import Figure, Term
from characters.rules.play import Check, Extra
from ..attacks import PERCENTILE
from ..derived import BONUSES
from ..groups import PHYSICAL
from ..sheet import Sheet

# The book gives bands. A difficulty stands for the highest DC in its band.
DIFFICULTIES = {
    "Extremely Easy": 35,
    "Very Easy": 65,
    "Easy": 95,
    "Moderate": 135,
    "Difficult": 165,
    "Very Difficult": 195,
    "Extremely Difficult": 225,
}
BETTER, SAME, WORSE = (
    f"the terrain {change}" for change in ("is a level easier", "is unchanged", "is a level harder")
)
WEATHER = {
    "calm": TableRoll("An hour of calm weather", PERCENTILE, {0: BETTER, 20: SAME}),
    "light": TableRoll("An hour of light weather", PERCENTILE, {0: SAME}),
    "heavy": TableRoll("An hour of heavy weather", PERCENTILE, {0: WORSE, 80: SAME}),
    "severe": TableRoll("An hour of severe weather", PERCENTILE, {0: WORSE}),
}


def checks(sheet: Sheet) -> list[Check]:
    if not sheet.species:
        return []

    traits = [
        (Extra(f"trait.{taken.choice.id}", Term(taken.title, taken.choice.points)), taken.entry.adds_to)
        for taken in sheet.traits
    ]

    def check(key: str, name: str, group: str, bonus: Figure, own: list[Extra] | None = None) -> Check:
        """With each trait that the bonus does not count already, as a save counts its own."""
        extras = [extra for extra, counted_in in traits if key not in counted_in]
        return Check(key, name, group, bonus, PERCENTILE, [*(own or []), *extras])

    found = [check(key, sheet.figures[key].label, "Attacks and saves", sheet.figures[key]) for key in BONUSES]
    for group in sheet.groups.values():
        specialized = [each for each in group.lines if each.slot.specialization]
        for line in (each for each in group.lines_in_use if not each.slot.specialization):
            specializations = [
                Extra(each.slot.key, Term(each.slot.specialization.name, each.points))
                for each in specialized
                if each.slot.specialization and each.slot.skill is line.slot.skill
            ]
            found.append(check(line.slot.key, line.slot.name, group.name, line.check, specializations))
    rulebook = sheet.played.rulebook
    for skill in rulebook.catalogue.skills:
        if skill.key not in rulebook.group_of_skill and not skill.retired:
            # Starflight style, where a statistic stands in for it.
            statistic, title = (
                ("durability", "Physical") if skill.group in PHYSICAL else ("learning_rate", "Mental")
            )
            found.append(check(skill.key, skill.name, title, sheet.figures[f"check.{statistic}"]))
    return found
