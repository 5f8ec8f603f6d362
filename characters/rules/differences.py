"""What changed between two drafts, in words."""

from typing import Any, NamedTuple

from characters.rules.game import Draft, Game, Sheet


class Change(NamedTuple):
    label: str
    before: str
    after: str


def changed_choices(game: Game[Any], before: Draft, after: Draft) -> list[Change]:
    old, new = ({choice.key: choice for choice in game.choices(draft)} for draft in (before, after))
    changes = []
    for key, choice in (new | {key: choice for key, choice in old.items() if key not in new}).items():
        was, now = (side[key].text if key in side else choice.absent for side in (old, new))
        if was != now:
            changes.append(Change(choice.label, was, now))
    return changes


def changed_figures(before: Sheet, after: Sheet) -> list[Change]:
    """The knock-on effects: every figure with a place of its own on the sheet that moved."""
    return [
        Change(figure.short_label, str(old), str(figure))
        for key, figure in after.figures.items()
        if figure.abbreviation and (old := before.figures.get(key)) and old.value != figure.value
    ]
