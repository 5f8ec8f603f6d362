"""Lisa leaves creation with 3.64 MU, and no points to spend."""

import re

import pytest

from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.games.starflight.rules.play.advancement import spend
from characters.rules.ledger import PlayRefusedError
from characters.services import ledger as ledger_service
from tests.builder_tab import Tab, compact, stored
from tests.campaigns.acts import (
    approve,
    arrived_at,
    confirm,
    in_play,
    read,
    restore,
    shift_a_point,
    state,
    url,
    words,
)
from tests.campaigns.table.gm_acts import award, award_form, figure, retire, tap


@pytest.mark.parametrize("money", ["3,64", "3.64"])
def test_an_award_reaches_each_character_once(gm_client, campaign, approved_lisa, tam, money):
    posted = award_form(approved_lisa, tam, points="5", money=money, courses="1")
    for _click in range(2):
        assert gm_client.post(url("awards", campaign), posted).status_code == 302
    for each in (approved_lisa, tam):
        assert [figure(each, key) for key in ("points", "money", "courses")] == ["5", "7.28", "1"]
        assert [entry.reason for entry in in_play(each).draft.ledger] == ["Saved Arth"]
    assert state(approved_lisa) == "approved"
    gm_client.post(url("awards", campaign), posted | {"points": "2"})  # after Back, another award
    assert figure(tam, "points") == "7"


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({}, "Give at least one amount"),
        ({"money": "1,500"}, "could mean 1500"),
        ({"points": "-1"}, "Use 0 or more"),
        ({"points": "1", "to": []}, "Tick at least one character"),
    ],
)
def test_a_bad_award_says_why_and_keeps_the_typing(gm_client, campaign, tam, values, reason):
    reply = award(gm_client, campaign, tam, **values)
    above_the_form = words(reply).partition("Make an award")[0]
    assert re.search(f"Nobody was awarded anything.*{reason}", above_the_form)
    assert 'value="Saved Arth"' in compact(reply.text)
    assert not tam.ledger.exists()


def test_nobody_starts_ticked_and_everyone_leaves_out_the_unfinished(
    gm_client, ann_client, campaign, approved_lisa
):
    blank = arrived_at(ann_client.post(url("create-character", campaign)))
    assert " checked" not in compact(gm_client.get(url("awards", campaign)).text)
    page = award(gm_client, campaign, tick="everyone", points="1")
    assert re.findall(r'value="([^"]+)" checked', compact(page.text)) == [str(approved_lisa.pk)]
    assert ("Not approved" in words(page), approved_lisa.ledger.exists()) == (True, False)
    assert award(gm_client, campaign, blank, points="1").status_code == 302


def test_everyone_in_play_includes_the_unconscious_and_not_the_dead(gm_client, campaign, approved_lisa, tam):
    approve(gm_client, tam)
    tap(gm_client, campaign, approved_lisa, harm="hp", amount="500")
    tap(gm_client, campaign, tam, harm="nhp", amount="500")
    page = award(gm_client, campaign, tick="everyone", points="1")
    assert page.context["selection"].selected == {str(tam.pk)}
    assert (
        "leaves out the dead: Lisa Freeman. That includes Tam Okoro (Unconscious). Lisa Freeman Dead"
        in words(page)
    )


def test_enter_awards_on_a_long_list_unless_the_search_is_new(gm_client, campaign, guards):
    posted = award_form(*guards, points="1", search="guard", page="2")
    searched = gm_client.post(url("awards", campaign), posted | {"enter": ""})
    assert [row.title for row in searched.context["selection"].page] == ["Guard Abel", "Guard Bo"]
    assert not guards[0].ledger.exists()
    first_button = re.search(r'<button name="enter" value="(\w*)"', searched.text)
    assert first_button.start() < searched.text.index('name="find"')
    given = gm_client.post(url("awards", campaign), posted | {"enter": first_button[1]}, follow=True)
    assert "Awarded 1 point to 5 characters." in words(given)


def test_reverse_keeps_an_award_that_is_being_typed_and_does_not_give_it(gm_client, campaign, tam):
    award(gm_client, campaign, tam, points="5")
    posted = award_form(tam, points="7", shares=f"{tam.pk}.1")
    page = gm_client.post(url("reverse-award", campaign), posted, follow=True)
    assert ("Reversed for Tam Okoro" in words(page), figure(tam, "points")) == (True, "0")
    for kept in ('name="points" value="7"', 'value="Saved Arth"', f'value="{tam.pk}" checked'):
        assert kept in compact(page.text)


def test_an_archived_campaign_shows_balances_and_no_fields(gm, gm_client, campaign, approved_lisa):
    setup.set_archived(campaign, gm, archived=True)
    page = gm_client.get(url("awards", campaign))
    assert re.search("Balances Lisa Freeman .*3.64", words(page))
    assert not re.search('<input (?!type="hidden")', compact(page.text))


def test_one_refusal_stops_the_whole_award(gm_client, campaign, seated_lisa, tam, monkeypatch):
    def refuse_tam(draft, _entry, as_referee):
        if draft.name == "Tam Okoro":
            raise PlayRefusedError("Not now.")

    monkeypatch.setattr(campaign.game.play, "admit", refuse_tam)
    reply = award(gm_client, campaign, seated_lisa, tam, points="5")
    assert "Nobody was awarded anything. Tam Okoro: Not now." in words(reply)
    assert not seated_lisa.ledger.exists()


def test_reversing_a_spent_award_says_the_debt_first(gm_client, ann, campaign, seated_lisa, tam):
    award(gm_client, campaign, seated_lisa, tam, points="5")
    ledger_service.record(seated_lisa, ann, "", lambda view: spend(view.sheet, "security", 2))
    both = re.search(
        r'value="([^"]+)">Reverse for all 2', compact(gm_client.get(url("awards", campaign)).text)
    )[1]
    asked = gm_client.post(url("reverse-award", campaign), {"shares": both})
    assert "Lisa Freeman: That would leave a debt of 2 points." in words(asked)
    assert [figure(each, "points") for each in (seated_lisa, tam)] == ["3", "5"]
    first, again = (confirm(gm_client, asked) for _ in "12")
    assert "Reversed for" in words(first)
    assert "already have been reversed" in words(again)
    assert [figure(each, "points") for each in (seated_lisa, tam)] == ["-2", "0"]
    assert "Undone: Tam Okoro was awarded 5 points" in read(gm_client, "board", campaign)


def test_a_player_can_neither_award_nor_reopen(gm_client, ann_client, campaign, approved_lisa):
    award(gm_client, campaign, approved_lisa, points="1")
    replies = [
        award(ann_client, campaign, approved_lisa, points="9"),
        ann_client.post(url("reverse-award", campaign), {"shares": f"{approved_lisa.pk}.1"}),
        ann_client.post(url("wrap-up", campaign)),
        ann_client.post(url("set-creation", approved_lisa), {"reopen": ""}),
        tap(ann_client, campaign, approved_lisa, undo="1"),
    ]
    assert [reply.status_code for reply in replies] == [403] * 5
    assert "This character is in play" in read(ann_client, "characters:step", approved_lisa, "skills")
    assert "Reopen creation" not in read(ann_client, "characters:sheet", approved_lisa)


def test_once_creation_is_closed_only_a_gm_changes_the_build(gm_client, ann_client, campaign, approved_lisa):
    opened_before = Tab(ann_client, approved_lisa, "skills")
    award(gm_client, campaign, approved_lisa, points="1")
    reply = opened_before.send({"skills.security": "49", "skills.inspire": "41"}, follow=True)
    assert "Creation closed with the first award" in words(reply)
    assert stored(approved_lisa).build.skills["security"] == 50

    Tab(ann_client, approved_lisa, "description").post({"profile.history": "Born on Arth."})
    shift_a_point(gm_client, approved_lisa)
    draft = stored(approved_lisa)
    assert (draft.profile.history, draft.build.skills["security"]) == ("Born on Arth.", 49)


def test_a_gm_reopens_creation_and_restoring_leaves_the_ledger(
    gm_client, ann_client, campaign, approved_lisa
):
    award(gm_client, campaign, approved_lisa, points="4")
    approved = approved_lisa.working.number
    assert "Reopen creation" in read(gm_client, "characters:sheet", approved_lisa)
    gm_client.post(url("set-creation", approved_lisa), {"reopen": ""})
    assert "This character is in play" not in read(ann_client, "characters:step", approved_lisa, "skills")
    shift_a_point(ann_client, approved_lisa)
    assert state(approved_lisa) == "draft"
    ledger = list(approved_lisa.ledger.values())
    restore(ann_client, approved_lisa, approved)
    assert (state(approved_lisa), figure(approved_lisa, "points")) == ("approved", "4")
    assert list(approved_lisa.ledger.values()) == ledger
    gm_client.post(url("set-creation", approved_lisa), {"close": ""})
    assert "This character is in play" in read(ann_client, "characters:step", approved_lisa, "skills")


def test_a_retired_character_stays_on_the_board_alone(gm_client, campaign, approved_lisa, tam):
    assert "would match Lisa Freeman" in read(gm_client, "review", tam)
    retire(approved_lisa)
    board = gm_client.get(url("board", campaign))
    assert "Retired Lisa Freeman" in words(board)
    assert [row.name for row in board.context["board"].heat_map.rows] == [str(tam)]
    for name in ("table", "awards", "print"):
        assert "Lisa Freeman" not in read(gm_client, name, campaign)
    assert "would match" not in read(gm_client, "review", tam)
    assert "has since retired" in words(award(gm_client, campaign, approved_lisa, points="1"))


def test_the_review_shows_play_from_outside(gm_client, ann, campaign, lisa):
    ledger_service.record(lisa, ann, "", lambda _view: lisa.game.play.award({"points": 9}), "My old GM")
    ledger_service.record(lisa, ann, "", lambda view: spend(view.sheet, "security", 9))
    roster.bring_in(campaign.memberships.get(user=ann), lisa)
    text = read(gm_client, "review", lisa)
    assert "2 lasting entries from before it was brought in, bringing in 9 points" in text
    assert "Awarded 9 points “My old GM” · ann" in text
    assert "Security 50 to 59" in text
    assert "+59 to +68" in text
