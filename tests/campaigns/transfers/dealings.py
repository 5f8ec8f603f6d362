"""Giving, looting and healing, through the pages."""

from uuid import uuid4

from campaigns.fights import damage
from campaigns.fights import services as fights
from campaigns.fights.lineup import Lineup
from campaigns.review import approval
from campaigns.setup import services as setup
from campaigns.transfers import looting
from characters.games.starflight.rules.stat_blocks import StarflightStatBlock
from characters.rules.installed import DEFAULT_GAME
from characters.rules.ledger import CounterChange
from characters.services import ledger as ledger_service
from tests.campaigns.acts import fresh, in_play, url, words
from tests.conftest import add_lisa

UNIFORM, MESH, SHIELD, PDA, KITS = "1", "5", "6", "7", "11"  # rows of Lisa's kit. She has 3.64 MU


def approved(campaign, owner, name, gm):
    character = add_lisa(campaign, owner, name)
    approval.submit(character, owner)
    approval.approve(character, gm, approval.version_of(character.seat), {})
    return character


def act(client, name, campaign, **values):
    return client.post(url(name, campaign), {"operation": uuid4(), **values})


def give(client, giver, receiver, item, quantity=1, **more):
    values = {"character": giver.pk, "to": receiver.pk, "item": item, "quantity": quantity}
    return act(client, "give-item", giver.seat.campaign_id, **values, **more)


def pay(client, giver, receiver, amount):
    return act(
        client, "give-money", giver.seat.campaign_id, character=giver.pk, to=receiver.pk, amount=amount
    )


def take(client, taker, foe, item, quantity=1):
    values = {"character": taker.pk, "foe": foe.key, "item": item, "quantity": quantity}
    return act(client, "take-loot", taker.seat.campaign_id, **values)


def treat(client, healer, patient):
    return act(client, "treat", healer.seat.campaign_id, character=healer.pk, patient=patient)


def undo(client, character, number=None):
    number = number or fresh(character).ledger_length
    posted = {"operation": uuid4(), "form": f"undo.{number}"}
    return client.post(url("characters:ledger", character), posted)


def is_refused(response, reason):
    return response.status_code != 302 and reason in words(response)


def money(character):
    return str(in_play(character).sheet.figures["money"])


def kit(character):
    return in_play(character).sheet.played.build.equipment


def count(character, name):
    return sum(item.quantity for item in kit(character) if item.name == name)


def left(character):
    return {each.label: each.current for each in in_play(character).counters.values()}


def hurt(character, **losses):
    losses = {key.replace("_", "."): lost for key, lost in losses.items()}
    ledger_service.record(character, character.owner, "", lambda _view: CounterChange(losses=losses))


def raider(name="Raider", **more):
    loot = {"carries": ("stun-baton", "vita-kit", "vita-kit"), "money": "2.50"}
    return StarflightStatBlock(key=name.lower(), name=name, hp=37, **loot | more)


def start_fight(campaign, gm, *newcomers):
    fights.start(campaign.memberships.get(user=gm), "", newcomers)


def combatant(campaign, name):
    return next(each for each in looting.latest_lineup(campaign).everyone if each.name == name)


def strike(campaign, gm, name, amount, harm="hp"):
    member = campaign.memberships.get(user=gm)
    damage.deal(member, Lineup.current(campaign), combatant(campaign, name), harm, amount, direct=True)


def stops_after_a_fight(gm, player):
    """Pages on which every form of giving, looting and healing is on offer."""
    campaign = setup.create(gm, DEFAULT_GAME, "Aftermath")
    campaign.memberships.create(user=player)
    medic, _mate = (approved(campaign, player, name, gm) for name in ("Medic", "Mate"))
    hurt(medic, hp=5, nhp=5)
    start_fight(campaign, gm, fights.Newcomer(raider()))
    strike(campaign, gm, "Raider", 99)
    looting.set_allowed(campaign.memberships.get(user=gm), looting.EVERY_FOE, allowed=True)
    fights.end(campaign.memberships.get(user=gm), str(campaign.fights.get().pk))
    return [
        (player, url("characters:play", medic)),
        (player, url("characters:play-page", medic, "gear")),
        (gm, url("table", campaign)),
    ]
