"""Handing an NPC to a player, and claiming a ready-made PC."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from campaigns.review import gm_notes
from campaigns.roster import ready_made
from campaigns.seats import characters_in
from characters.services.errors import RefusedError
from tests.builder_tab import Tab
from tests.campaigns.acts import approve, arrived_at, configure, errors, fresh, read, state, url, words
from tests.campaigns.roster.test_generating import generate
from tests.characters.play.acts import do, hit
from tests.characters.printing.printouts import describe
from tests.conftest import add_lisa

SECRETS = ("marzipan", "changeling", "Xenon")


@pytest.fixture
def offered(gm_client, campaign):
    generate(gm_client, campaign, kind="pc", count=1)
    return characters_in(campaign).get(seat__is_offered=True)


def claim(client, campaign, character):
    return client.post(url("claim", campaign, character))


def hand(gm_client, campaign, character, player):
    return gm_client.post(url("give", character), {"player": campaign.memberships.get(user=player).pk})


def test_an_npc_arrives_approved_and_without_the_gms_secrets(
    gm_client, ann, ann_client, campaign, hidden_npc
):
    describe(hidden_npc, private_notes="marzipan")
    gm_notes.save(hidden_npc.seat, "", "changeling")
    Tab(gm_client, hidden_npc, "concept").post({"name": "Nurse Abara"})
    pc = arrived_at(hand(gm_client, campaign, hidden_npc, ann))
    assert (pc.owner, str(pc), pc.draft().build.kind, state(pc)) == (ann, "Nurse Abara", "pc", "approved")

    addresses = [pc.get_absolute_url(), pc.step_url("description"), url("board", campaign)]
    addresses += [url("activity", campaign), url("characters:export", pc), url("characters:history", pc)]
    addresses += [url("characters:revision", pc, each.number) for each in pc.revisions.all()]
    for address in addresses:
        page = ann_client.get(address)
        assert page.status_code == 200
        assert [secret for secret in SECRETS if secret in page.text] == [], address
    assert ann_client.get(hidden_npc.get_absolute_url()).status_code == 404
    assert gm_notes.text_of(fresh(pc).seat) == "changeling\n\nmarzipan"


def test_a_request_that_lost_the_race_for_an_npc_makes_no_second_copy(
    gm, ann, gm_client, campaign, hidden_npc
):
    hand(gm_client, campaign, hidden_npc, ann)
    with pytest.raises(RefusedError, match="just been given away"):
        ready_made.offer(campaign.memberships.get(user=gm), hidden_npc)
    assert characters_in(campaign).count() == 1


def test_a_second_tap_on_an_npc_says_so_to_the_gm_only(gm_client, ann, ann_client, campaign, hidden_npc):
    hand(gm_client, campaign, hidden_npc, ann)
    again = hand(gm_client, campaign, hidden_npc, ann)
    assert "Xenon Informant has already been given away" in gm_client.get(again.url).text
    assert characters_in(campaign).count() == 1
    assert hand(ann_client, campaign, hidden_npc, ann).status_code == 404


def test_a_second_tap_on_a_pc_hands_it_over_once(gm_client, ann, campaign, offered):
    assert [arrived_at(hand(gm_client, campaign, offered, ann)) for _ in range(2)] == [offered] * 2
    assert campaign.events.filter(text__startswith="handed").count() == 1


def test_nothing_is_handed_to_a_player_who_has_just_left(gm, ann, campaign, hidden_npc):
    giver, player = (campaign.memberships.get(user=user) for user in (gm, ann))
    campaign.memberships.filter(user=ann).delete()
    with pytest.raises(RefusedError, match="no longer in this campaign"):
        ready_made.hand_to(giver, hidden_npc, player)
    assert list(characters_in(campaign)) == [hidden_npc]


def test_a_players_pc_cannot_be_given_away(gm_client, ann, crewmate, campaign, seated_lisa):
    assert "Only your own PC" in words(hand(gm_client, campaign, seated_lisa, crewmate))
    assert fresh(seated_lisa).owner == ann


def test_the_first_to_claim_gets_it_even_with_a_double_tap(
    ann, ann_client, crewmate_client, campaign, offered
):
    assert f"Claim {offered}" in read(crewmate_client, "board", campaign)
    assert [arrived_at(claim(ann_client, campaign, offered)) for _ in range(2)] == [offered] * 2
    assert "no longer on offer" in words(claim(crewmate_client, campaign, offered))
    assert (fresh(offered).owner, state(offered), errors(offered)) == (ann, "approved", set())
    assert "Claim" not in read(crewmate_client, "board", campaign)


def test_of_two_racing_claims_one_wins(
    transactional_db, ann_client, crewmate_client, campaign, offered, monkeypatch
):
    both_saw_it, real_claim = Barrier(2, timeout=30), ready_made.claim

    def claim_together(*arguments):
        both_saw_it.wait()
        real_claim(*arguments)

    def race(client):
        try:
            return claim(client, campaign, offered)
        finally:
            connection.close()

    monkeypatch.setattr(ready_made, "claim", claim_together)
    with ThreadPoolExecutor(2) as pool:
        won, lost = sorted(
            pool.map(race, [ann_client, crewmate_client]), key=lambda page: page.status_code != 302
        )
    assert fresh(offered).owner == won.wsgi_request.user
    assert "no longer on offer" in words(lost)
    assert campaign.events.filter(text__startswith="claimed").count() == 1


def test_a_player_with_a_pc_in_play_cannot_claim(gm, ann_client, campaign, approved_lisa, offered):
    assert "You already have a PC in play" in words(claim(ann_client, campaign, offered))
    assert fresh(offered).owner == gm


def test_only_what_is_on_offer_can_be_claimed(gm, gm_client, ann_client, campaign, offered, hidden_npc):
    gm_client.post(url("give", offered), {"withdraw": ""})
    assert claim(ann_client, campaign, hidden_npc).status_code == 404
    for character in (offered, hidden_npc):
        gm_client.post(url("set-hidden", character), {"reveal": ""})
        assert "no longer on offer" in words(claim(ann_client, campaign, character))
        assert fresh(character).owner == gm


def test_an_npc_may_be_of_a_forbidden_species_but_is_then_no_approved_pc(gm_client, ann, campaign):
    configure(gm_client, campaign, allowed_species=["human"])
    generate(gm_client, campaign, species="veloxi", count=1)
    npc = characters_in(campaign).get()
    assert errors(npc) == set()
    pc = arrived_at(hand(gm_client, campaign, npc, ann))
    assert (state(pc), errors(pc)) == ("draft", {"species-not-allowed"})


@pytest.fixture
def two_offered(gm_client, campaign):
    generate(gm_client, campaign, kind="pc", count=2)
    return list(characters_in(campaign))


def delete(client, character):
    client.post(url("characters:delete", character))
    return lambda by: by.post(url("characters:undelete", character))


def retire(client, character):
    number = do(client, character, "ledger", "retire")
    return lambda by: do(by, character, "ledger", f"undo.{number}")


def kill(client, character):
    hit(client, character, 9999)
    return lambda by: do(by, character, "play", "counters", amount=1, heal="hp")


@pytest.mark.parametrize("lose", [delete, retire, kill])
def test_a_pc_that_is_gone_can_be_replaced_but_not_doubled(ann_client, campaign, two_offered, lose):
    first, second = two_offered
    claim(ann_client, campaign, first)
    assert "already have a PC in play" in words(claim(ann_client, campaign, second))
    bring_back = lose(ann_client, first)
    claim(ann_client, campaign, second)
    bring_back(ann_client)
    assert (state(first), fresh(first).in_play, state(second)) == ("draft", None, "approved")
    assert f"{first} needs approval again" in read(ann_client, "board", campaign)


def test_taking_turns_at_being_gone_gives_no_second_pc(ann_client, campaign, two_offered):
    first, second = two_offered
    claim(ann_client, campaign, first)
    first_back = delete(ann_client, first)
    claim(ann_client, campaign, second)
    second_back = delete(ann_client, second)
    first_back(ann_client)
    second_back(ann_client)
    assert (state(first), state(second)) == ("approved", "draft")


def test_a_gm_may_revive_a_pc_beside_its_successor(ann_client, gm_client, campaign, two_offered):
    first, second = two_offered
    claim(ann_client, campaign, first)
    revive = kill(gm_client, first)
    claim(ann_client, campaign, second)
    revive(gm_client)
    hit(ann_client, first, 1, "nhp")
    assert (state(first), state(second)) == ("approved", "approved")


def test_a_pc_no_longer_offered_is_kept_as_a_hidden_npc(ann_client, gm_client, campaign, offered):
    for _tap in range(2):
        gm_client.post(url("give", offered), {"withdraw": ""})
    seat = fresh(offered).seat
    assert (seat.is_npc, seat.hidden, fresh(offered).draft().build.kind) == (True, True, "npc")
    assert str(offered) not in read(ann_client, "board", campaign)


def test_a_gms_own_pc_no_longer_offered_is_as_it_was(gm, gm_client, campaign):
    own = add_lisa(campaign, gm, "Own")
    approve(gm_client, own)
    gm_client.post(url("give", own), {"offer": ""})
    gm_client.post(url("give", own), {"withdraw": ""})
    assert (fresh(own).seat.is_crew, state(own), fresh(own).in_play) == (True, "approved", own.working)


def test_a_share_link_dies_with_a_change_of_owner(client, gm_client, ann, campaign, offered):
    gm_client.post(url("characters:share", offered))
    link = fresh(offered).shared_url
    assert client.get(link).status_code == 200
    hand(gm_client, campaign, offered, ann)
    assert client.get(link).status_code == 404
