"""Whatever is given, taken and undone, in any order or at once, nothing is made or lost."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from threading import Barrier

import pytest
from django.db import connection, transaction

from campaigns.fights.services import Newcomer
from campaigns.transfers import giving, looting
from characters.rules.goods import MONEY
from characters.rules.ledger import PlayRefusedError, in_effect
from characters.services import ledger as ledger_service
from characters.services.errors import RefusedError
from tests.campaigns.acts import (
    fresh,
    in_play,
)
from tests.campaigns.transfers.dealings import (
    KITS,
    PDA,
    approved,
    combatant,
    count,
    give,
    hurt,
    kit,
    money,
    pay,
    raider,
    start_fight,
    strike,
    take,
    undo,
)
from tests.conftest import client_of


@pytest.fixture
def foe(campaign, gm):
    start_fight(campaign, gm, Newcomer(raider()))
    strike(campaign, gm, "Raider", 99)
    looting.set_allowed(campaign.memberships.get(user=gm), looting.EVERY_FOE, allowed=True)
    return combatant(campaign, "Raider")


def held_by(character):
    return character.game.play.possessions(in_play(character).sheet)


def totals(campaign, crew):
    found = Counter()
    for goods in looting.fallen(looting.latest_lineup(campaign))[0].goods:
        found[goods.name] += goods.quantity
    for character in crew:
        sheet = in_play(character).sheet
        assert not sheet.errors
        assert sheet.figures["money"].value >= 0
        for goods in held_by(character):
            found[goods.name] += goods.quantity
            found["wear"] += goods.wear
            found["resale"] += 0 if goods.is_money else goods.item.price * (goods.quantity - goods.unpaid)
    return found


@pytest.mark.parametrize("seed", range(2))
def test_any_transfers_and_undoing_conserve_money_and_items(seed, campaign, gm, ann, approved_lisa, tam, foe):
    random, crew, done = Random(seed), [approved_lisa, tam, approved(campaign, ann, "Bo", gm)], Counter()
    hurt(tam, armor_5=30)
    before, kits = totals(campaign, crew), [(kit(each), money(each)) for each in crew]

    def transfers_of(character):
        return [
            number for number, entry in in_effect(in_play(character).draft.ledger) if not entry.is_passing
        ]

    for _step in range(40):
        one, other = random.sample(crew, 2)
        user = random.choice([one.owner, one.owner, gm])
        member, move = campaign.memberships.get(user=user), random.choice(["give", "give", "take", "undo"])
        with suppress(RefusedError, PlayRefusedError), transaction.atomic():
            if move == "give":
                held = held_by(one)
                goods = random.choice([held[0], held[4], *held[-3:]])
                giving.give(member, one.pk, other.pk, goods.key, random.randint(1, goods.quantity))
            elif move == "take":
                key = random.choice(["stun-baton", "vita-kit", MONEY])
                looting.take(member, one.pk, foe.key, key, 100 if key == MONEY else 1)
            else:
                ledger_service.undo(fresh(one), user, "", random.choice(transfers_of(one) or [0]))
            done[move] += 1
        assert totals(campaign, crew) == before
    assert len(done) == 3

    by_pk = {each.pk: each for each in crew}
    for joint in campaign.joint_acts.filter(is_undone=False):
        part = random.choice(joint.parts.filter(party_id__in=by_pk))
        ledger_service.undo(fresh(by_pk[part.party_id]), gm, "", part.number)
    assert [(kit(each), money(each)) for each in crew] == kits
    assert totals(campaign, crew) == before


def at_once(*requests):
    """Whether each was carried out."""
    start = Barrier(len(requests))

    def send(request):
        try:
            start.wait(15)
            return request().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        statuses = list(pool.map(send, requests))
    assert set(statuses) <= {200, 302, 409}
    return [status == 302 for status in statuses]


def test_racing_transfers_hold(transactional_db, campaign, ann, crewmate, approved_lisa, tam, foe):
    lisa, crew = approved_lisa, [approved_lisa, tam]
    phone, laptop, tams = client_of(ann), client_of(ann), client_of(crewmate)
    before = totals(campaign, crew)
    assert sum(at_once(lambda: pay(phone, lisa, tam, "3"), lambda: pay(laptop, lisa, tam, "3"))) == 1
    assert sum(at_once(lambda: undo(phone, lisa, 1), lambda: undo(tams, tam, 1))) == 1
    assert (money(lisa), money(tam)) == ("3.64", "3.64")
    assert all(at_once(lambda: give(phone, lisa, tam, PDA), lambda: give(tams, tam, lisa, KITS)))
    grabs = at_once(lambda: take(phone, lisa, foe, "stun-baton"), lambda: take(tams, tam, foe, "stun-baton"))
    assert [count(each, "Stun Baton") for each in crew] == grabs
    assert sum(grabs) == 1
    pay(phone, lisa, tam, "3")
    paid = fresh(lisa).ledger_length
    assert sum(at_once(lambda: undo(phone, lisa, paid), lambda: pay(tams, tam, lisa, "6"))) == 1
    assert totals(campaign, crew) == before
