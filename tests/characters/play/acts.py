"""Starflight's play and rebuilding, through the pages."""

from characters.games.starflight.rules.game import STARFLIGHT
from characters.services import revisions
from tests.builder_tab import Tab
from tests.campaigns.acts import fresh, in_play
from tests.characters.play.actions import alerts, tap

RIFLE = "class-4-plasma-rifle"  # 24.00 MU


def do(client, character, page, form, data=None, **fields):
    reply = tap(client, character, page, form, data, **fields)
    assert (reply.status_code, alerts(reply)) == (200, "")
    return fresh(character).ledger_length


def buy(client, character, key):
    return do(client, character, "gear", "shop", buy=key)


def hit(client, character, amount, harm="hp"):
    return do(client, character, "play", "counters", amount=amount, harm=harm)


def spend(client, character, skill, points):
    return do(client, character, "advance", "spend", {f"spend-{skill}": points})


def turn(client, character, stage):
    do(client, character, "advance", f"turn.{stage}")
    do(client, character, "advance", f"spread.{stage}")


def stats(character, *keys):
    found = in_play(character).sheet.stats()
    return tuple(found[key] for key in keys)


def counters(character):
    return {each.label: each.current for each in in_play(character).counters.values()}


def discipline_total(character):
    return sum(figure.value for figure in in_play(character).sheet.strengths)


def empty_the_kit(client, character):
    tab = Tab(client, character, "equipment")
    while any(each.startswith("remove:") for each in tab.buttons):
        tab.press("remove:")


def specialize(client, character, skill="dodge"):
    """Returns the new specialization's key."""
    entered = {"specialization-skill": skill, "specialization-name": "Darts"}
    Tab(client, character, "skills").post(entered, "specialization")
    return f"{skill}.{fresh(character).draft().build.specializations[-1].id}"


def created(owner, draft):
    return revisions.create(owner, STARFLIGHT, draft)
