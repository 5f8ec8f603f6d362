"""Between the purse, the hold, the locker and the crew, nothing is made or lost."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from django.db import transaction

from campaigns.models import Ship
from campaigns.roster import services as roster
from campaigns.ship import ledger, party, sharing
from characters.rules.ledger import PlayRefusedError, in_effect
from characters.rules.ship.ledger import ShipState
from characters.services import ledger as ledger_service
from characters.services.errors import RefusedError
from tests.campaigns.acts import fresh, in_play, url
from tests.campaigns.ship.voyages import press, sheet, shown, trade, undo_aboard
from tests.campaigns.table.gm_acts import kill
from tests.campaigns.transfers.dealings import (
    KITS,
    MESH,
    approved,
    hurt,
    is_refused,
    kit,
    left,
    money,
    pay,
    undo,
)
from tests.campaigns.transfers.test_conservation import at_once, held_by
from tests.conftest import client_of


def test_equal_shares_leave_the_odd_cents(campaign, ship, gm, ann, gm_client, ann_client, approved_lisa, tam):
    bo, member = approved(campaign, ann, "Bo", gm), campaign.memberships.get(user=gm)
    kill(approved(campaign, ann, "Fallen", gm))
    assert sharing.share_out(member, 1_000_00) == 333_33
    assert [money(each) for each in (approved_lisa, tam, bo)] == ["336.97"] * 3
    assert sheet(campaign).purse == 11_000_01
    assert [each.text for each in campaign.events.filter(text__contains="333.33")] == [
        "The crew shared out 999.99 MU: 333.33 MU each to Lisa Freeman, Tam Okoro, Bo"
    ]
    assert is_refused(
        press(gm_client, campaign, "pay-out", to=bo.pk, amount="12,000"), "999.99 MU too little"
    )
    assert (undo(ann_client, bo).status_code, money(bo)) == (409, "336.97")
    pay(ann_client, bo, approved_lisa, "300")
    assert is_refused(undo_aboard(gm_client, campaign), "Bo cannot give it back")
    assert (sheet(campaign).purse, money(tam)) == (11_000_01, "336.97")
    undo(ann_client, bo)
    undo(gm_client, tam)
    assert (sheet(campaign).purse, {money(each) for each in (approved_lisa, tam, bo)}) == (
        12_000_00,
        {"3.64"},
    )


def test_paying_in_is_undone_from_either_side_or_refused(campaign, ship, ann, ann_client, approved_lisa, tam):
    def pay_in(amount, payer=approved_lisa):
        return press(ann_client, campaign, "pay-in", character=payer.pk, amount=amount)

    assert is_refused(pay_in("3.65"), "only 3.64 MU")
    assert is_refused(pay_in("1", tam), "not yours")
    for undoing in (lambda: undo(ann_client, approved_lisa), lambda: undo_aboard(ann_client, campaign)):
        pay_in("3,64")
        assert (sheet(campaign).purse, money(approved_lisa)) == (12_003_64, "0.00")
        undoing()
        assert (sheet(campaign).purse, money(approved_lisa)) == (12_000_00, "3.64")
    pay_in("2")
    trade(ann_client, campaign, "buy", key="endurium", volume="12")
    pay_in("1")
    trade(ann_client, campaign, "buy", key="cobalt", volume="0.01")
    assert is_refused(undo(ann_client, approved_lisa, 5), "the purse holds 1.40 MU")
    roster.take_out(fresh(approved_lisa), ann)
    assert is_refused(undo_aboard(ann_client, campaign, 8), "has left the campaign")
    assert sheet(campaign).purse == 1_40


def test_gear_keeps_its_wear_in_the_locker(campaign, ship, gm_client, ann_client, approved_lisa, hidden_npc):
    hurt(approved_lisa, armor_5=30)
    before = left(approved_lisa)
    press(ann_client, campaign, "stow", character=approved_lisa.pk, item=MESH)
    assert "Armor" not in left(approved_lisa)
    assert is_refused(press(gm_client, campaign, "take-out", character=hidden_npc.pk, item="2"), "crew's own")
    press(ann_client, campaign, "take-out", character=approved_lisa.pk, item="2")
    assert (left(approved_lisa), sheet(campaign).state.locker) == (before, {})
    assert is_refused(undo_aboard(ann_client, campaign, 2), "no longer holds")
    assert str(hidden_npc) not in ann_client.get(url("ship", campaign)).text


def totals(campaign, crew):
    """Fuel sells for what it costs, and so do pods, so that every act here keeps the whole worth."""
    ship = Ship.of(campaign)
    now = ship.sheet
    assert now.purse >= 0
    assert now.load <= now.capacity
    found = Counter(MU=now.purse + sum(each.value for each in now.cargo) + now.pods * 500_00)
    for goods in [*ship.rules.in_locker(now), *(each for character in crew for each in held_by(character))]:
        found[goods.name] += goods.quantity
        found["wear"] += goods.wear
        found["resale"] += 0 if goods.is_money else goods.item.price * (goods.quantity - goods.unpaid)
    return found


@pytest.mark.parametrize("seed", range(2))
def test_any_acts_and_undoing_balance_to_the_cent(seed, campaign, ship, gm, approved_lisa, tam):
    random, crew, done = Random(seed), [approved_lisa, tam], Counter()
    member, rules = campaign.memberships.get(user=gm), ship.rules
    hurt(tam, armor_5=30)
    ledger.record(member, ship, rules.find(ship.sheet, "platinum", 25_00))
    before, kits, start = (
        totals(campaign, crew),
        [(kit(each), money(each)) for each in crew],
        ship.sheet.state,
    )

    def later(now):
        return [each.number for each in ledger.standing(now).filter(number__gt=2)]

    def own(pc):
        return [number for number, entry in in_effect(in_play(pc).draft.ledger) if not entry.is_passing]

    def deal(act, now, *terms):
        ledger.record(member, now, act(now.sheet, *terms))

    moves = [
        lambda now, _pc: deal(rules.buy, now, "endurium", random.randint(1, 7_00)),
        lambda now, _pc: deal(
            rules.sell, now, random.choice(["endurium", "platinum"]), random.randint(1, 9_00)
        ),
        lambda now, _pc: deal(rules.fit_pods, now, random.randint(0, 3)),
        lambda now, pc: sharing.pay_in(member, now, pc.pk, random.randint(1, 3_00)),
        lambda _now, pc: sharing.share_out(
            member, random.randint(1, 5_000_00), random.choice([None, [pc.pk]])
        ),
        lambda now, pc: sharing.stow(member, now, pc.pk, random.choice([KITS, MESH, "1"]), 1),
        lambda now, pc: sharing.take_out(member, now, pc.pk, next(iter(now.sheet.state.locker), ""), 1),
        lambda now, _pc: party.undo(member, now, random.choice(later(now) or [0])),
        lambda _now, pc: ledger_service.undo(fresh(pc), gm, "", random.choice(own(pc) or [0])),
    ]
    for move in random.sample(moves * 5, len(moves) * 5):
        with suppress(RefusedError, PlayRefusedError), transaction.atomic():
            move(Ship.of(campaign), random.choice(crew))
            done[move] += 1
        assert totals(campaign, crew) == before
    assert len(done) == len(moves)

    replayed = ShipState()
    for entry in ship.entries.reverse():
        replayed = replayed.after(entry.change)
    assert replayed == sheet(campaign).state
    for number in later(ship):
        party.undo(member, Ship.of(campaign), number)
    assert (sheet(campaign).state, [(kit(each), money(each)) for each in crew]) == (start, kits)


def test_racing_traders_hold(transactional_db, campaign, ship, gm, ann, crewmate, approved_lisa, tam):
    crew, anns, tams, gms = [approved_lisa, tam], client_of(ann), client_of(crewmate), client_of(gm)
    press(gms, campaign, "find", key="platinum", volume=20)
    before = totals(campaign, crew)

    def both(name, hers, his):
        return sum(
            at_once(lambda: press(anns, campaign, name, **hers), lambda: press(tams, campaign, name, **his))
        )

    for asked in ({"deal": "sell", "key": "platinum"}, {"deal": "buy", "key": "endurium", "volume": 15}):
        posted = shown(anns, campaign, "starport", **asked)
        assert both("starport", posted, posted) == 1
    assert both("pay-in", *({"character": each.pk, "amount": 3} for each in crew)) == 2
    assert sheet(campaign).purse == 5_006_00
    press(anns, campaign, "stow", character=approved_lisa.pk, item=MESH)
    assert both("take-out", *({"character": each.pk, "item": "7"} for each in crew)) == 1
    paid = ship.entries.get(text__contains="3 MU from Lisa").number
    assert sum(at_once(lambda: undo(anns, approved_lisa, 1), lambda: undo_aboard(gms, campaign, paid))) == 1
    assert totals(campaign, crew) == before
