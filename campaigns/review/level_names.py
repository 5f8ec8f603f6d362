"""A hero level in words. A name such as “Level 4” already says what it is, and how much."""

from campaigns.models import HeroLevel


def names_its_points(level: HeroLevel) -> bool:
    return str(level.points) in level.name.split()


def with_points(level: HeroLevel) -> str:
    return level.name if names_its_points(level) else str(level)


def in_a_sentence(level: HeroLevel) -> str:
    return level.name if "level" in level.name.casefold().split() else f"the {level.name} hero level"
