"""What people do in a fight, through its buttons."""

import re
from uuid import uuid4

from django.db import transaction

from campaigns.fights import services
from campaigns.fights.lineup import Lineup
from campaigns.fights.services import Newcomer
from campaigns.models import Campaign
from characters.games.starflight.rules.stat_blocks import StarflightStatBlock
from tests.campaigns.acts import url


def foe(name="Spemin", *, hidden=False, **figures):
    """It acts after any PC, unless it is given an Initiative."""
    block = {"hp": 50, "hd": 55, "fhd": 49, "initiative": -50, "drawing": "spemin"}
    block["attacks"] = [{"name": "Pseudopod", "bonus": 7, "damage": 10}]
    return Newcomer(StarflightStatBlock(key="foe", name=name, **block | figures), hidden=hidden)


def _newcomers(everyone):
    return [each if isinstance(each, Newcomer) else Newcomer(each, is_foe=False) for each in everyone]


def _gm(campaign):
    return campaign.memberships.select_related("campaign").get(is_owner=True)


@transaction.atomic
def start(campaign, *everyone, surprised=""):
    return services.start(_gm(campaign), "Boarders in the hold", _newcomers(everyone), surprised)


@transaction.atomic
def arrive(campaign, *everyone):
    services.add(_gm(campaign), _newcomers(everyone))


def lineup(campaign):
    return Lineup.current(Campaign.objects.get(pk=campaign.pk))


def named(campaign, name):
    return next(each for each in lineup(campaign).everyone if each.name == name)


def order(campaign):
    return [each.name for each in lineup(campaign).present]


def acting(campaign):
    now = lineup(campaign)
    return now.turn.round, now.at(now.turn).name


def counters(campaign, name):
    return {each.label: each.current for each in named(campaign, name).counters}


def press(client, route, campaign, **values):
    return client.post(url(route, campaign), {"operation": uuid4(), **values})


def attack(client, campaign, attacker, target, weapon="", **values):
    """With the first weapon, or the first whose name holds `weapon`."""
    attacker, target = named(campaign, attacker), named(campaign, target)
    key = next(each.key for each in attacker.fighter.attacks if weapon in each.name)
    return press(client, "attack", campaign, attacker=attacker.key, at=target.key, weapon=key, **values)


def change(client, campaign, name, **values):
    return press(client, "change-combatant", campaign, subject=named(campaign, name).key, **values)


def turn_on_show(client, campaign):
    return re.search(r'name="turn"\s+value="([^"]+)"', client.get(url("table", campaign)).text)[1]


def next_turn(client, campaign, times=1, **values):
    for _ in range(times):
        assert (
            press(client, "turn", campaign, turn=turn_on_show(client, campaign), **values).status_code == 302
        )
    return acting(campaign)
