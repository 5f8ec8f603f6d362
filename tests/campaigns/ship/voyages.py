"""The ship, through its pages."""

from uuid import uuid4

from campaigns.models import Ship
from campaigns.setup import services as setup
from campaigns.ship import ledger, party, sharing, upkeep
from characters.rules.installed import DEFAULT_GAME
from tests.campaigns.acts import url
from tests.campaigns.transfers.dealings import PDA, approved


def commission(campaign, gm, name="Abylwyvern"):
    return ledger.commission(campaign.memberships.get(user=gm), name)


def sheet(campaign):
    return Ship.of(campaign).sheet


def press(client, campaign, route, **values):
    return client.post(url(f"ship-{route}", campaign), {"operation": uuid4(), **values})


def preview(client, campaign, page, **asked):
    return client.get(url(f"ship-{page}", campaign), asked)


def shown(client, campaign, page, **asked):
    """What the page's Confirm button posts."""
    return asked | {"shown": preview(client, campaign, page, **asked).context["offer"].digest}


def trade(client, campaign, deal, **asked):
    return press(client, campaign, "starport", **shown(client, campaign, "starport", deal=deal, **asked))


def fly(client, campaign, **asked):
    return press(client, campaign, "travel", **shown(client, campaign, "travel", **asked))


def undo_aboard(client, campaign, number=None):
    return press(client, campaign, "undo", number=number or Ship.of(campaign).ledger_length)


def fit_out(gm):
    """A campaign whose ship has an act and its undoing."""
    campaign = setup.create(gm, DEFAULT_GAME, "In dock")
    member, ship = campaign.memberships.get(user=gm), commission(campaign, gm)
    party.undo(member, ship, ledger.record(member, ship, ship.rules.fit_pods(ship.sheet, 2)).number)


def stops_aboard(gm, player):
    """Pages on which every form of the ship's is on offer."""
    campaign, shipless = (setup.create(gm, DEFAULT_GAME, name) for name in ("Under way", "Ashore"))
    upkeep.remove(shipless.memberships.get(user=gm), commission(shipless, gm))
    campaign.memberships.create(user=player)
    member, ship = campaign.memberships.get(user=gm), commission(campaign, gm)
    sharing.stow(member, ship, approved(campaign, player, "Purser", gm).pk, PDA, 1)
    ledger.record(member, ship, ship.rules.find(ship.sheet, "platinum", 10_00))
    ledger.record(member, ship, ship.rules.damage(ship.sheet, 300))
    return [
        (gm, url("ship", shipless)),
        *((gm, url(name, campaign)) for name in ("ship", "ship-settings", "ship-catalogue", "ship-history")),
        (gm, url("ship-travel", campaign) + "?distance=30&days=2"),
        (player, url("ship-starport", campaign) + "?deal=refit&key=engine&number=2"),
        (player, url("ship", campaign)),
        (player, url("ship-print", campaign)),
        (player, url("ship-printable", campaign, "a4")),
    ]
