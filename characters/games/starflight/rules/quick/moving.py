"""What finishing takes back of its own earlier work, to make room, and what it changed of the player's."""

from characters.rules.filled import FILLED
from characters.rules.findings import Finding
from ..choices import choices
from ..draft import Draft
from ..filled import Places, copy_of_draft, take_back
from .roles import groups_of

POINTS = ("skills.", "ageing.", "general_pool.", "attribute_pool.")
POINTS_AND_ROLLS = (*POINTS, "assigned.")


def nothing(_place: str) -> bool:
    return False


def starting_with(*prefixes: str) -> Places:
    return lambda place: place.startswith(prefixes)


def ever_more_places(draft: Draft, errors: list[Finding]) -> list[Places]:
    """What to take back in turn, from the least. `errors` are those that filling alone would leave."""
    if FILLED not in draft.stash:
        return []
    fields = {each.field for each in errors}
    troubled = {
        f"skills.{slot.key}"
        for key, group in groups_of(draft).items()
        if f"group.{key}" in fields
        for slot in group.slots
    }
    kit = () if draft.ledger else ("equipment",)  # play may rest on any item
    return [
        starting_with("ageing."),
        lambda place: place in troubled or place.startswith("ageing."),
        starting_with(*POINTS),
        starting_with(*POINTS_AND_ROLLS),
        starting_with(*kit),
        starting_with(*POINTS_AND_ROLLS, *kit),
        starting_with(*POINTS_AND_ROLLS, *kit, "traits"),
    ]


def own_changes(before: Draft, after: Draft) -> list[str]:
    """A line for each of the player's own choices that differs."""
    old, new = ({each.key: each for each in choices(draft)} for draft in (before, after))
    own_old, own_new = _own_choices(before), _own_choices(after)
    lines = []
    for key, choice in (old | new).items():
        was, now = (side[key].text if key in side else choice.absent for side in (old, new))
        if was != now and own_old.get(key) != own_new.get(key):
            lines.append(f"{choice.label}: {was or 'none'} → {now or 'none'}")
    return lines


def _own_choices(draft: Draft) -> dict[str, str]:
    own = copy_of_draft(draft)
    take_back(own, lambda _place: True)
    own.profile = type(own.profile)()  # a repair changes only looks that the app filled in
    return {each.key: each.text for each in choices(own) if each.text != each.absent}
