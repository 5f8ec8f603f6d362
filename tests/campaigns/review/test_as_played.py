"""A GM reads, and decides on, the character as it would be played."""

import pytest

from campaigns.review.approval import working_sheet
from tests.builder_tab import Tab, stored
from tests.campaigns.acts import (
    SETTINGS,
    apply_rules,
    approve,
    errors,
    fresh,
    grant,
    in_play,
    open_review,
    read,
    restore,
    send_back,
    shift_a_point,
    state,
    take_out,
    url,
    words,
)
from tests.campaigns.house_rules.editor import Posted, edit
from tests.campaigns.table.gm_acts import award
from tests.characters.play.acts import RIFLE, buy, counters, do, empty_the_kit, hit, spend, stats
from tests.characters.printing.test_codes import check, code_on


def reopen(gm_client, character):
    gm_client.post(url("set-creation", character), {"reopen": ""})


def test_the_review_shows_what_play_has_bought(ann_client, gm_client, seated_lisa):
    empty_the_kit(ann_client, seated_lisa)
    opened_before = Tab(ann_client, seated_lisa, "equipment")
    buy(ann_client, seated_lisa, RIFLE)
    opened_before.send(action="fill")
    ann_client.post(url("submit", seated_lisa))
    review = read(gm_client, "review", seated_lisa)
    approve(gm_client, seated_lisa)

    assert (state(seated_lisa), stats(seated_lisa, "money", "si")) == (
        "approved",
        ("11.00", 140),
    )  # HP 60 + 80
    for page in (review, read(ann_client, "characters:sheet", seated_lisa)):
        assert "Class 4 Plasma Rifle" in page
        assert "11.00 Money, in MU" in page or "11.00 MU" in page
        assert "SI 140" in page


def test_a_rebuild_that_play_takes_past_the_cap_is_a_break(ann_client, gm_client, campaign, approved_lisa):
    award(gm_client, campaign, approved_lisa, points="30")
    spend(ann_client, approved_lisa, "knowledge", 30)
    reopen(gm_client, approved_lisa)
    tab = Tab(ann_client, approved_lisa, "skills")
    tab.post({"skills.knowledge": "71", "skills.resourcefulness": "0", "skills.cunning": "0"})
    assert "It comes to 101, with entry 2 (“Spent 30 points: Knowledge 30 to 60”)" in tab.question
    tab.press("confirm:")

    assert "breaks a rule" in words(ann_client.post(url("submit", approved_lisa)))
    assert "1 break Play would take Knowledge past 100" in read(gm_client, "review", approved_lisa)
    assert "needs a reason" in words(approve(gm_client, approved_lisa))
    assert stats(approved_lisa, "check.knowledge") == (70,)  # 60, and a tenth of Intellect 101
    approve(gm_client, approved_lisa, "A genius")
    assert (stats(approved_lisa, "check.knowledge"), in_play(approved_lisa).sheet.errors) == ((111,), [])


def test_a_draft_that_later_play_undermines_is_a_break_with_a_remedy(ann_client, gm_client, approved_lisa):
    Tab(ann_client, approved_lisa, "equipment").press("remove:equipment.7")
    do(ann_client, approved_lisa, "gear", "sell.7", price="3")
    assert errors(approved_lisa) == {"ledger-stray"}
    assert "3.00 MU lost" in read(gm_client, "review", approved_lisa)
    Tab(ann_client, approved_lisa, "equipment").press("approved-kit")
    assert (state(approved_lisa), stats(approved_lisa, "money")) == ("approved", ("6.64",))


def test_the_review_says_that_a_rebuild_kills(ann_client, gm_client, approved_lisa):
    Tab(ann_client, approved_lisa, "species").post({"species": "elowan"})
    hit(gm_client, approved_lisa, 175)
    assert "Lisa Freeman would be dead" in read(gm_client, "review", approved_lisa)


@pytest.mark.parametrize("answer", ["approve", "send-back"])
@pytest.mark.parametrize("meanwhile", ["edit", "purchase", "level"])
def test_neither_answer_is_taken_on_what_the_gm_did_not_read(
    ann_client, gm_client, campaign, seated_lisa, answer, meanwhile
):
    ann_client.post(url("submit", seated_lisa))
    digest = open_review(gm_client, seated_lisa)["digest"]
    {
        "edit": lambda: shift_a_point(ann_client, seated_lisa),
        "purchase": lambda: buy(ann_client, seated_lisa, "pda"),
        "level": lambda: grant(gm_client, campaign, seated_lisa, "Veteran"),
    }[meanwhile]()
    posted = {answer: "", "digest": digest, "step": "skills", "comment": "Fewer guns"}
    reply = gm_client.post(url("review", seated_lisa), posted)
    assert "changed after you opened it" in words(reply)
    assert ("Fewer guns" in reply.text) == (answer == "send-back")
    assert not campaign.reviews.exclude(decided_at=None).exists()


def test_a_second_tap_sends_back_once(gm_client, campaign, seated_lisa):
    digest = open_review(gm_client, seated_lisa)["digest"]
    for _tap in range(2):
        assert send_back(gm_client, seated_lisa, digest=digest).status_code == 302
    assert campaign.reviews.count() == 1


def test_a_new_draft_after_going_back_to_the_approved_build_is_plain(ann_client, gm_client, approved_lisa):
    approved = approved_lisa.in_play.number
    shift_a_point(ann_client, approved_lisa)
    send_back(gm_client, approved_lisa, "Put it back")
    restore(ann_client, approved_lisa, approved)
    shift_a_point(ann_client, approved_lisa)
    assert state(approved_lisa) == "draft"
    assert "Put it back" not in read(ann_client, "characters:sheet", approved_lisa)


def test_an_approved_build_is_never_rewritten_by_the_next_autosave(ann_client, gm_client, seated_lisa):
    tab = Tab(ann_client, seated_lisa, "skills").post({"skills.security": "49", "skills.inspire": "41"})
    approve(gm_client, seated_lisa)
    tab.post({"skills.security": "10", "skills.inspire": "80"})
    assert stored(seated_lisa).build.skills["security"] == 10
    assert in_play(seated_lisa).draft.build.skills["security"] == 49


def test_approving_a_rebuild_closes_creation_again(ann_client, gm_client, campaign, approved_lisa):
    award(gm_client, campaign, approved_lisa, points="1")
    reopen(gm_client, approved_lisa)
    shift_a_point(ann_client, approved_lisa)
    approve(gm_client, approved_lisa)
    reply = Tab(ann_client, approved_lisa, "skills").post({"skills.security": "48"})
    assert "Creation closed" in reply.html
    assert stored(approved_lisa).build.skills["security"] == 49


def test_an_approval_grants_the_points_that_it_allowed(gm_client, campaign, seated_lisa, ann_client):
    ann_client.post(url("submit", seated_lisa))
    grant(gm_client, campaign, seated_lisa, "Recruit")  # 0 points, and she claims 30
    approve(gm_client, seated_lisa, "Just this once")
    assert fresh(seated_lisa).seat.approval.granted_points == 30
    assert [each.message for each in in_play(seated_lisa).sheet.findings if each.exception] == []


@pytest.mark.parametrize("answer", [approve, send_back])
def test_an_approved_build_is_not_reviewed_again(gm_client, campaign, seated_lisa, answer):
    posted = open_review(gm_client, seated_lisa)
    gm_client.post(url("review", seated_lisa), posted)
    if answer is approve:
        reply = gm_client.post(url("review", seated_lisa), posted)
    else:
        reply = send_back(gm_client, seated_lisa, digest=posted["digest"])
    assert "already approved" in words(reply)
    assert [review.state for review in campaign.reviews.all()] == ["approved"]


def test_a_sheet_code_goes_by_what_the_paper_shows(ann_client, gm_client, campaign, approved_lisa):
    code = code_on(ann_client, approved_lisa)
    edit(gm_client, campaign, "equipment", RIFLE, price="99")
    assert "This is the approved, current sheet" in words(check(ann_client, code))

    edit(gm_client, campaign, "skills", "biology", boosts="dodge")
    apply_rules(gm_client, campaign, approved_lisa)
    page = words(check(ann_client, code))
    assert "This sheet is out of date" in page
    assert "Dodge check +36 to +40" in page  # a tenth of Biology 40


def test_new_rules_are_not_applied_on_a_preview_that_play_has_made_untrue(gm_client, campaign, approved_lisa):
    edit(gm_client, campaign, "species", "human", durability="2")
    seen = Posted(gm_client.get(url("rule-changes", campaign)).text).values
    hit(gm_client, approved_lisa, 175)
    again = gm_client.post(url("rule-changes", campaign), seen)
    assert "changed after you opened this page" in words(again)
    assert "Lisa Freeman would be dead" in words(again)
    assert "move" not in Posted(again.text).values
    assert in_play(approved_lisa).condition == ""


@pytest.fixture
def deadly_draft(ann_client, gm_client, approved_lisa):
    """The approved Human has lost 25 HP, and the Elowan in draft has only 20."""
    Tab(ann_client, approved_lisa, "species").post({"species": "elowan"})
    hit(gm_client, approved_lisa, 175)
    return fresh(approved_lisa).working


def test_leaving_puts_no_draft_in_play_that_would_kill(ann_client, approved_lisa, deadly_draft):
    assert "the approved build stays" in read(ann_client, "take-out", approved_lisa)
    take_out(ann_client, approved_lisa)
    assert (stored(approved_lisa).build.species, counters(approved_lisa)["HP"]) == ("human", 35)
    assert "would be dead" in read(ann_client, "characters:revision", approved_lisa, deadly_draft.number)


def test_leaving_puts_a_harmless_draft_in_play(ann_client, approved_lisa):
    shift_a_point(ann_client, approved_lisa)
    take_out(ann_client, approved_lisa)
    assert in_play(approved_lisa).draft.build.skills["security"] == 49


def test_turning_approval_off_says_first_whom_a_draft_kills(gm_client, campaign, approved_lisa, deadly_draft):
    posted = {name: value for name, value in SETTINGS.items() if name != "needs_approval"}
    question = gm_client.post(url("settings", campaign), posted)
    assert "Lisa Freeman would be dead" in words(question)
    assert in_play(approved_lisa).condition == ""
    gm_client.post(
        url("settings", campaign), posted | {"confirmation": question.context["question"].confirmation}
    )
    assert in_play(approved_lisa).condition == "Dead"


def test_a_hit_on_the_dead_lands_when_the_mistaken_one_is_undone(gm_client, approved_lisa):
    mistake = hit(gm_client, approved_lisa, 220)
    hit(gm_client, approved_lisa, 40)
    do(gm_client, approved_lisa, "ledger", f"undo.{mistake}")
    assert counters(approved_lisa) == {"HP": 60, "NHP": 60, "Armor": 50, "Shield": 60}
    assert "60 of 100 left" in read(gm_client, "characters:play-page", approved_lisa, "gear")


def test_a_draft_whose_kit_play_cannot_pay_for_leads_back_to_the_approved_kit(ann_client, approved_lisa):
    Tab(ann_client, approved_lisa, "equipment").press("buy:pda")  # 3.00 of her 3.64 MU
    buy(ann_client, approved_lisa, "pda")
    assert [each.step for each in working_sheet(fresh(approved_lisa)).errors] == ["equipment"]
    preview = read(ann_client, "characters:revision", approved_lisa, approved_lisa.in_play.number)
    assert "stay as they are" not in preview
