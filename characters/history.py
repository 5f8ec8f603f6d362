"""Comparing stored characters."""

from characters.models import Revision
from characters.reading import Reading
from characters.rules.comparison import Comparison
from characters.rules.differences import Change


def compare(before: Reading, after: Reading) -> Comparison:
    portrait = changed_portrait(before.description, after.description)
    return Comparison(after.character.game, before.sheet, after.sheet, portrait)


def changed_portrait(before: Revision, after: Revision) -> list[Change]:
    old, new = before.portrait_id, after.portrait_id
    change = Change("Portrait", "a picture" if old else "", "a new picture" if new else "")
    return [change] if old != new else []
