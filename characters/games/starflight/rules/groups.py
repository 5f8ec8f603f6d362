"""The Disciplines and Attributes, which group the skills."""

from typing import Literal

Purpose = Literal["disciplines", "physical", "mental"]

DISCIPLINES = ("command", "science", "navigation", "engineering", "communications", "medicine")
ABBREVIATIONS = ("CMD", "SCI", "NAV", "ENG", "COM", "MED")
PHYSICAL = ("power", "finesse", "physique")
MENTAL = ("intellect", "acumen", "charm")
ATTRIBUTES = PHYSICAL + MENTAL
GROUPS = DISCIPLINES + ATTRIBUTES

COVERED_FROM = 50  # a crew whose best in a Discipline is below this has a gap

RACIAL_DISCIPLINES = DISCIPLINES[1:]  # no species has figures for Command
GROUPS_ROLLED_FOR: dict[Purpose, tuple[str, ...]] = {
    "disciplines": DISCIPLINES,
    "physical": PHYSICAL,
    "mental": MENTAL,
}
