"""What a book's table leaves unsaid, since its title says it."""

from collections.abc import Mapping
from typing import Any

from campaigns.house_rules.spreadsheets.columns import SheetColumn
from characters.api.catalogue import Path

KINDS = {  # each with the fields that only it has, in any game
    "weapon": ("damage", "attack", "group"),
    "armor": ("ahp", "dr", "armor_class", "defense"),
    "shield": ("shp",),
}
RANGED_GROUPS = ("blaster-pistols", "blaster-rifles", "heavy", "slugthrowers")


def implied_by(given: Mapping[Path, Any], columns: Mapping[str, SheetColumn]) -> dict[Path, Any]:
    """For a new entry, unless its row says otherwise."""
    implied: dict[Path, Any] = {}
    for kind, fields in KINDS.items() if "kind" in columns else ():
        if kind in (columns["kind"].shape.choices or ()) and any(given.get((each,)) for each in fields):
            implied.setdefault(("kind",), kind)
    if "ranged" in columns and given.get(("group",)) in RANGED_GROUPS:
        implied["ranged",] = True
    return implied
