"""Giving, looting and undoing make and lose nothing in The Sith War, HERO and StarSiege."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from django.db import transaction

from campaigns.review import approval
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from campaigns.transfers import giving
from characters.rules.installed import GAMES
from characters.rules.ledger import PlayRefusedError, in_effect
from characters.services import ledger as ledger_service
from characters.services.errors import RefusedError
from tests.campaigns.acts import fresh, in_play
from tests.characters.any_draft import sample
from tests.characters.play.test_gear_in_every_game import post, rows, tap

OTHER_GAMES = ["sith-war", "hero", "starsiege"]


def crew_of_two(game, gm, player):
    campaign, crew = setup.create(gm, game, "Two"), []
    member = campaign.memberships.create(user=player)
    for name in ("One", "Other"):
        draft = sample(game)
        game.adopt(draft, campaign.rules)
        draft.name = name
        crew.append(character := roster.add(member, draft))
        approval.submit(character, player)
        approval.approve(character, gm, approval.version_of(character.seat), {})
    return member, crew


def held_by(character):
    sheet = in_play(character).sheet
    assert not sheet.errors
    return character.game.play.possessions(sheet)


def totals(*holdings):
    found = Counter()
    for goods in (each for held in holdings for each in held):
        found[goods.name] += goods.quantity
        found["resale"] += 0 if goods.is_money else goods.item.price * (goods.quantity - goods.unpaid)
    return found


@pytest.mark.parametrize("key", OTHER_GAMES)
def test_gifts_and_undoing_conserve_money_and_items(key, gm, gm_client, ann):
    (member, crew), random, done = crew_of_two(GAMES[key], gm, ann), Random(1), Counter()
    tap(gm_client, crew[0], "loot", name="Odd Idol", kind="gear", quantity=9)
    start = [held_by(each) for each in crew]
    for _step in range(16):
        (one, other), move = random.sample(crew, 2), random.choice(["give", "give", "undo"])
        with suppress(RefusedError, PlayRefusedError), transaction.atomic():
            if move == "undo":
                gifts = [n for n, entry in in_effect(in_play(one).draft.ledger) if entry.kind != "purchase"]
                ledger_service.undo(fresh(one), ann, "", random.choice(gifts or [0]))
            elif held := held_by(one):
                goods = random.choice([held[0], *held[-2:]])
                unit = 100 if goods.is_money else 1
                quantity = random.randint(1, goods.quantity // unit) * unit
                giving.give(member, one.pk, other.pk, goods.key, quantity)
            done[move] += 1
        assert totals(*map(held_by, crew)) == totals(*start)
    assert len(done) == 2
    assert member.campaign.joint_acts.count() > 3
    for joint in member.campaign.joint_acts.filter(is_undone=False):
        ledger_service.undo(fresh(crew[0]), gm, "", joint.parts.get(party_id=crew[0].pk).number)
    assert [held_by(each) for each in crew] == start


@pytest.mark.parametrize("key", ["sith-war", "hero"])
def test_what_is_looted_cost_nothing_and_only_a_gm_sells_it_for_more(key, gm, gm_client, ann, ann_client):
    play = GAMES[key].play
    _member, (taker, fallen) = crew_of_two(GAMES[key], gm, ann)
    goods = held_by(fallen)[0].part(1).as_loot()
    entry, [row_id] = play.take_in(in_play(taker).sheet, goods, "Took it")
    ledger_service.record(taker, gm, "", lambda _view: entry)
    assert "Only a GM can sell" in post(ann_client, taker, f"sell.{row_id}", price=1).text
    tap(gm_client, taker, f"sell.{row_id}", price=1)
    assert row_id not in [row.id for row in rows(taker).values()]
