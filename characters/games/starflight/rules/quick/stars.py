"""The skills that a player wants to be good at. They guide filling, and are no part of the build."""

from collections import Counter

from ..catalogue import Role
from ..draft import Draft
from ..groups import ATTRIBUTES, DISCIPLINES

STARRED = "starred"  # in the stash


def starred(draft: Draft) -> list[str]:
    """A star on a skill that the style lacks waits for a change back."""
    return [key for key in draft.stash.get(STARRED, ()) if key in draft.rulebook.group_of_skill]


def set_star(draft: Draft, skill: str, is_starred: bool) -> None:
    others = [key for key in draft.stash.get(STARRED, ()) if key != skill]
    draft.stash[STARRED] = [*others, skill] if is_starred else others


def starred_groups(draft: Draft) -> Counter[str]:
    return Counter(draft.rulebook.group_of_skill[key] for key in starred(draft))


def with_stars_first(draft: Draft, role: Role) -> Role:
    """The role, ranking the groups with the most stars above its own."""
    if not (stars := starred_groups(draft)):
        return role

    def ranked(listed: tuple[str, ...], among: tuple[str, ...]) -> tuple[str, ...]:
        keys = dict.fromkeys([*listed, *(key for key in stars if key in among)])
        return tuple(sorted(keys, key=lambda key: -stars[key]))

    return role.model_copy(
        update={
            "disciplines": ranked(role.disciplines, DISCIPLINES),
            "attributes": ranked(role.attributes, ATTRIBUTES),
        }
    )
