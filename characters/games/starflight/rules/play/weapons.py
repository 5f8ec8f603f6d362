"""How a weapon is used."""

from typing import NamedTuple

from ..build import Item
from ..draft import Draft


class WeaponUse(NamedTuple):
    reach: str  # "melee" or "ranged"
    touch: bool = False


def uses_of(item: Item, draft: Draft) -> list[WeaponUse]:
    """Both, for a weapon of which nobody has said which it is."""
    return [WeaponUse("ranged"), WeaponUse("melee")]
