from campaigns.evening.services import last_rewarded
from campaigns.models import Ship
from campaigns.ship import ledger

NOT_EARNED = ("commissioning", "paying in")


def unshared(ship: Ship) -> int:
    """In cents, what the purse has gained by trade since an evening last ended, less what was paid out."""
    entries = ledger.standing(ship).filter(at__gt=last_rewarded(ship.campaign))
    gained = sum(each.change.purse for each in entries if each.change.kind not in NOT_EARNED)
    return max(min(gained, ship.sheet.purse), 0)
