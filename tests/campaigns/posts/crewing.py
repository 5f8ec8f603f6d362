"""A ship and its crew, for the tests of posts."""

from uuid import uuid4

from campaigns.models import Ship
from campaigns.posts import assignment
from campaigns.setup import services as setup
from campaigns.ship import ledger
from characters.rules.installed import DEFAULT_GAME
from tests.campaigns.acts import url
from tests.conftest import add_lisa


def commission(campaign, gm, name="Abylwyvern"):
    return ledger.commission(campaign.memberships.get(user=gm), name)


def refitted(ship, **state):
    """Sets the ship's state, with no money spent."""
    ship.state |= state
    ship.save()
    return Ship.objects.get(pk=ship.pk)


def appoint(gm, character, *keys):
    member = character.seat.campaign.memberships.get(user=gm)
    for key in keys:
        assignment.assign(member, key, character.pk)


def press(client, name, subject, **data):
    return client.post(url(name, subject), {"operation": uuid4().hex, **data})


def stops_at_the_posts(gm, player):
    campaign = setup.create(gm, DEFAULT_GAME, "Crewed")
    campaign.memberships.create(user=player)
    commission(campaign, gm)
    appoint(gm, doctor := add_lisa(campaign, player, "Doc"), "doctor")
    return [(gm, url("character-ship", doctor))]
