from uuid import uuid4

import pytest

from campaigns.fights import attacks
from campaigns.fights.lineup import Lineup
from campaigns.models import Seat
from campaigns.roster import ready_made
from campaigns.setup import deletion
from campaigns.setup import services as setup
from campaigns.waiting import waiting_for
from characters.access import OWNER_ACCESS
from characters.rules.ledger import Retirement
from characters.services import checks, revisions
from characters.services import ledger as ledger_service
from tests.campaigns.acts import fresh, in_play, read, url, words
from tests.campaigns.fights import fighting
from tests.characters.play.actions import alerts, award, tap
from tests.characters.play.acts import buy, counters, do, hit
from tests.conftest import add_lisa


def lend(client, character, user):
    member = user.memberships.get(campaign=character.seat.campaign)
    return client.post(url("lend", character), {"player": member.pk})


def is_lent():
    return Seat.objects.exclude(borrower=None).exists()


@pytest.fixture
def lent(approved_lisa, ann_client, crewmate):
    assert lend(ann_client, approved_lisa, crewmate).status_code == 302
    return approved_lisa


def test_both_see_that_it_is_lent(lent, campaign, ann_client, crewmate_client, crewmate):
    lend(ann_client, lent, crewmate)  # a second tap
    assert read(ann_client, "activity", campaign).count("lent Lisa Freeman to crewmate") == 1
    assert "Lent to crewmate" in read(ann_client, "characters:play", lent)
    assert "Lent to crewmate" in words(ann_client.get("/"))
    assert "Lent to you by ann" in read(crewmate_client, "characters:play", lent)
    for address in ("/", url("board", campaign)):
        page = crewmate_client.get(address)
        assert "lent to you" in words(page).lower()
        assert url("characters:play", lent) in page.text


def test_a_borrower_undoes_only_their_own_taps(lent, ann_client, gm_client, crewmate_client):
    award(gm_client, lent, money="50")
    others = [1, buy(ann_client, lent, "padded-vest"), hit(ann_client, lent, 1), hit(gm_client, lent, 1)]
    assert 'name="number"' not in crewmate_client.get(url("characters:play", lent)).text
    before = counters(lent)
    own = hit(crewmate_client, lent, 30)
    assert counters(lent) != before
    assert f'name="number" value="{own}"' in crewmate_client.get(url("characters:play", lent)).text
    for number in [*others, 0, -1, 99]:
        assert "only your own" in alerts(tap(crewmate_client, lent, "play", "undo", number=number))
    for form in ("shop", "kit", "award", "spend", "retire"):
        assert tap(crewmate_client, lent, "play", form, buy="pda").status_code == 409
    assert tap(crewmate_client, lent, "gear", "shop", buy="pda").status_code == 403
    assert fresh(lent).ledger_length == own
    do(crewmate_client, lent, "play", "undo", number=own)
    assert counters(lent) == before


def test_a_borrower_rolls_and_learns_no_secret(lent, ann, gm_client, crewmate, crewmate_client):
    with revisions.editing(lent, ann) as edit:
        edit.draft.profile.private_notes = "Owes the Thrynn"
        edit.commit()
    award(gm_client, lent, money="5", reason="Hush money")
    key = lent.game.play.checks(in_play(lent).sheet)[0].key
    secret = checks.roll(lent, ann, OWNER_ACCESS, "1", checks.Attempt(key, secret=True))
    do(crewmate_client, lent, "play", "roll", check=key)
    assert lent.checks.filter(rolled_by=crewmate).count() == 1
    for name in ("play", "sheet", "export", "text"):
        text = crewmate_client.get(url(f"characters:{name}", lent), {"rolled": secret.pk, "check": key}).text
        assert not any(each in text for each in ("Owes the Thrynn", "Hush money", f".{secret.pk}")), name


def test_a_borrower_acts_for_it_in_a_fight(lent, campaign, gm, crewmate, ann_client):
    fight = campaign.fights.create()
    fight.combatants.create(character=lent, is_foe=False)
    member = campaign.memberships.get(user=crewmate)
    assert attacks.may_act_for(member, Lineup(fight).everyone[0])
    ann_client.post(url("lend", lent), {"end": ""})
    assert not attacks.may_act_for(member, Lineup(fight).everyone[0])


@pytest.mark.parametrize("who", ["ann_client", "crewmate_client", "gm_client"])
def test_either_or_a_gm_ends_it(lent, who, request, crewmate_client):
    assert request.getfixturevalue(who).post(url("lend", lent), {"end": ""}, follow=True).status_code == 200
    assert not is_lent()
    assert crewmate_client.get(url("characters:play", lent)).status_code == 403


def test_only_its_owner_lends_it_and_only_to_a_player(lent, ann, gm, ann_client, gm_client, crewmate_client):
    for client, user in [(crewmate_client, ann), (gm_client, ann)]:
        assert "own player" in words(lend(client, lent, user))
    for user in (ann, gm):
        assert "not another player" in words(lend(ann_client, lent, user))
    assert "not another player" in words(ann_client.post(url("lend", lent), {"player": "x"}))


@pytest.mark.parametrize(
    "event", ["owner leaves", "borrower leaves", "taken out", "retired", "deleted", "campaign deleted"]
)
def test_it_ends_by_itself_for_good(lent, event, campaign, ann, gm, ann_client, crewmate_client):
    match event:
        case "owner leaves":
            ann_client.post(url("leave", campaign))
        case "borrower leaves":
            crewmate_client.post(url("leave", campaign))
        case "taken out":
            ann_client.post(url("take-out", lent))
        case "retired":
            ledger_service.undo(lent, ann, "", ledger_service.record(lent, ann, "", lambda _: Retirement()))
        case "deleted":
            revisions.set_deleted(lent, ann, deleted=True)
            revisions.set_deleted(lent, ann, deleted=False)
        case "campaign deleted":
            deletion.delete(campaign, gm)
            assert deletion.undelete(campaign, gm) == []
    assert not is_lent()
    assert "Lent to you" not in words(crewmate_client.get("/"))


def test_it_ends_when_given_away(campaign, gm, ann, crewmate, gm_client):
    lend(gm_client, own := add_lisa(campaign, gm, "Kit"), crewmate)
    assert is_lent()
    ready_made.hand_to(campaign.memberships.get(user=gm), own, campaign.memberships.get(user=ann))
    assert not is_lent()


def test_nobody_plays_it_in_an_archived_campaign(lent, campaign, gm, crewmate_client):
    setup.set_archived(campaign, gm, archived=True)
    assert tap(crewmate_client, lent, "play", "counters", amount=1, harm="hp").status_code == 403
    assert "Lent to you" not in words(crewmate_client.get("/"))


def test_a_borrower_is_told_of_its_turn_and_rolls_alone(lent, campaign, gm_client, ann, ann_client, crewmate):
    def told(user):
        return [task.verb for task in waiting_for(user)]

    award(gm_client, lent, points="5")
    fighting.start(campaign, fresh(lent))
    asked = {"operation": uuid4(), "check": "security", "to": [lent.pk]}
    gm_client.post(url("request-roll", campaign), asked)
    assert (told(ann), told(crewmate)) == (["Act", "Roll", "Spend"], ["Act", "Roll", "Start one"])
    ann_client.post(url("lend", lent), {"end": ""})
    assert told(crewmate) == ["Start one"]
