"""With a die of 50, Lisa's Security check comes to 109."""

import pytest

from campaigns.review import approval
from characters.games.starflight.rules.play.advancement import spend
from characters.services import ledger as ledger_service
from tests.builder_tab import FormReader
from tests.campaigns.acts import fresh, in_play, read, shift_a_point, state, url, words
from tests.campaigns.table.gm_acts import award, figure, tap, wrap_up_form


@pytest.fixture
def roll(gm_client, campaign, approved_lisa, dice_show):
    dice_show(50)
    return lambda query, key="security", **more: tap(
        gm_client, campaign, approved_lisa, query, roll=key, **more
    )


def test_only_a_skill_that_beats_its_dc_by_ten_is_drafted(gm_client, campaign, roll):
    for query in ("target=99", "target=100", "target=200", "", "target=5&opposed=on"):
        roll(query)
    roll("target=5", "reflex")
    lines = gm_client.get(url("wrap-up", campaign)).context["lines"]
    assert [(check.key, check.margin) for check, *_rest in lines] == [("security", 10)]


def test_each_check_counts_once(gm_client, campaign, approved_lisa, roll):
    for _ in range(3):
        roll("target=35")
    checks = list(wrap_up_form(gm_client, campaign))
    answers = dict(zip(checks, ("confirm", "pass", "later"), strict=True))
    for posted in (answers, answers, answers | {checks[1]: "confirm"}):
        gm_client.post(url("wrap-up", campaign), posted)
    assert (figure(approved_lisa, "check.security"), state(approved_lisa)) == ("+60", "approved")
    assert list(wrap_up_form(gm_client, campaign)) == checks[2:]


def test_a_pc_still_being_built_is_left_for_later(
    gm, gm_client, ann_client, campaign, approved_lisa, tam, roll
):
    roll("target=35")
    tap(gm_client, campaign, tam, "target=35", roll="security")
    shift_a_point(ann_client, approved_lisa)
    approval.send_back(
        approved_lisa, gm, approval.version_of(fresh(approved_lisa).seat), "Put it back", "skills"
    )
    page = gm_client.get(url("wrap-up", campaign))
    for reason in ("Sent back", "Not approved"):
        assert f"{reason}, so this is left for later. A +1 closes creation" in words(page)
    answers = FormReader(page.text).values
    gm_client.post(url("wrap-up", campaign), answers)
    assert [fresh(each).seat.creation_closed for each in (approved_lisa, tam)] == [False, False]
    gm_client.post(url("wrap-up", campaign), answers | {str(tam.checks.get().pk): "confirm"})
    assert figure(tam, "check.security") == "+60"


def test_two_checks_cannot_take_a_skill_past_100(gm_client, ann, campaign, approved_lisa, roll):
    award(gm_client, campaign, approved_lisa, points="49")
    ledger_service.record(approved_lisa, ann, "", lambda view: spend(view.sheet, "security", 49))
    roll("target=35")
    roll("target=35")
    reply = gm_client.post(url("wrap-up", campaign), wrap_up_form(gm_client, campaign), follow=True)
    assert "Confirmed 1 check. Lisa Freeman: Security can rise no further." in words(reply)


def test_a_secret_rolls_point_reads_like_any_other(gm_client, ann_client, campaign, approved_lisa, roll):
    roll("target=77", secret="on")
    gm_client.post(url("wrap-up", campaign), wrap_up_form(gm_client, campaign))
    (entry,) = in_play(approved_lisa).draft.ledger
    assert (entry.text, entry.reason) == ("Learned by doing: Security 50 to 51", "Skill improvement")
    assert "No rolls yet" in read(ann_client, "rolls", campaign)
