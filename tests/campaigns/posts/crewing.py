"""A ship and its crew, for the tests of posts."""

from random import Random
from uuid import uuid4

from campaigns.models import Ship
from campaigns.posts import assignment
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from campaigns.ship import ledger
from characters.rules.installed import DEFAULT_GAME
from characters.rules.quick import Recipe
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


def recruit(campaign, owner, species, role="", *, is_npc=False):
    made = DEFAULT_GAME.quick.generate(campaign.rules, Recipe(species, role, is_npc=is_npc), Random(1))
    return roster.add(campaign.memberships.get(user=owner), made.draft, throws=made.throws)


def crammed(ship, name="Thing"):
    """Everything at class 5, with every mineral, and more finds and gear than a page holds."""
    cargo = {key: {"key": key, "name": kind.name, "volume": 10_25} for key, kind in ship.sheet.kinds.items()}
    cargo |= {f"f{n}": {"key": f"f{n}", "name": name, "volume": 1_00, "value": 5_000_00} for n in range(8)}
    locker = {f"g{n}": {"key": f"g{n}", "name": name, "quantity": 2, "item": {}} for n in range(40)}
    return refitted(ship, classes=dict.fromkeys(ship.sheet.parts, 5), pods=16, cargo=cargo, locker=locker)
