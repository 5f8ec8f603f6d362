"""Lisa has Security 50 in a Command of 90, Learning Rate 9, and all 17 of her Power in one skill."""

from uuid import uuid4

import pytest

from tests.builder_tab import FormReader, Tab
from tests.campaigns.acts import fresh
from tests.characters.play.actions import address, alerts, award, read, tap, words
from tests.characters.play.acts import do, specialize, stats

SECURITY = {"spend": 1, "spend-security": 10}


def test_spending_is_foreseen_with_its_knock_on_effects_and_then_done(approved_lisa, ann_client, gm_client):
    assert "Not enough points" in read(ann_client, approved_lisa, "advance", SECURITY)
    award(gm_client, approved_lisa, points=12)
    page = read(ann_client, approved_lisa, "advance", SECURITY)
    for change in ("Security 50 to 60", "MAB +6 to +7", "Inspire check +49 to +50", "spend 12 to 2"):
        assert change in page
    assert approved_lisa.ledger.count() == 1
    tap(ann_client, approved_lisa, "advance", "spend", SECURITY)
    assert "Security +70" in read(ann_client, approved_lisa, "play")


def test_a_refusal_keeps_what_was_typed(ann_client, lisa):
    response = tap(ann_client, lisa, "advance", "spend", SECURITY | {"spend-security": 51})
    assert "No skill passes 100" in alerts(response)
    assert 'value="51"' in response.text


def test_a_course_adds_the_learning_rate(ann_client, lisa):
    award(ann_client, lisa, courses=1)
    page = words(tap(ann_client, lisa, "advance", "course", {"course-skill": "biology"}))
    assert "Biology 40 to 49" in page
    assert "Training courses 0" in page


def test_only_the_gm_imposes_and_lifts_a_complication(approved_lisa, ann_client, gm_client):
    health = {"impose-complication": "health", "impose-points": 5}
    assert tap(ann_client, approved_lisa, "advance", "impose", health).status_code == 409
    assert "Points to spend 0" in words(tap(gm_client, approved_lisa, "advance", "impose", health))
    assert "Fortitude +1" in read(ann_client, approved_lisa, "play")
    trait = approved_lisa.ledger.get().content["trait"]["id"]
    assert tap(ann_client, approved_lisa, "advance", "lift", trait=trait).status_code == 409
    tap(gm_client, approved_lisa, "advance", "lift", trait=trait)
    assert "Fortitude +6" in read(ann_client, approved_lisa, "play")


def test_the_gm_ages_a_character_and_its_player_places_the_loss(approved_lisa, ann_client, gm_client):
    assert tap(ann_client, approved_lisa, "advance", "turn.middle-aged").status_code == 409
    assert "50 to gain" in words(tap(gm_client, approved_lisa, "advance", "turn.middle-aged"))
    key = "ageing.middle-aged.power"
    field = f"{key}-three-dimensional-maneuvers"
    assert "these come to 4" in alerts(tap(ann_client, approved_lisa, "advance", key, {field: 4}))
    assert "Maneuvers 17 to 12" in words(tap(ann_client, approved_lisa, "advance", key, {field: 5}))


def test_a_complication_takes_either_sign_and_keeps_its_note(ann_client, lisa):
    phobic = {"impose-complication": "phobic", "impose-points": "-10", "impose-note": "Heights"}
    assert "Acquired Phobic (Heights) -10" in words(tap(ann_client, lisa, "advance", "impose", phobic))


SEVERAL = {"spend": 1, "spend-security": 10, "spend-biology": "4", "spend-dodge": "3", "spend-inspire": "0"}


def test_many_skills_are_foreseen_together_spent_once_and_undone_together(ann_client, lisa):
    award(ann_client, lisa, points=20)
    keys = ("points", "check.security", "check.dodge")
    before = stats(lisa, *keys)
    page = read(ann_client, lisa, "advance", SEVERAL)
    for shown in ("3 of 20 left", "Spent 17 points", "Security 50 to 60", "Biology 40 to 44"):
        assert shown in page
    operation = uuid4()
    for _ in range(2):
        tap(ann_client, lisa, "advance", "spend", SEVERAL, operation=operation)
    assert (fresh(lisa).ledger_length, stats(lisa, *keys)[:2]) == (2, (3, 60 + 10))
    do(ann_client, lisa, "advance", "undo", number=2)
    assert stats(lisa, *keys) == before


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"spend-dodge": 7}, "Not enough points"),
        ({"spend-dodge": "some"}, "Use a whole number"),
        ({"spend-dodge.gone": 1}, "no such skill"),
        (dict.fromkeys(["spend-security", "spend-biology", "spend-dodge"], ""), "Add points to a skill"),
    ],
)
def test_one_fault_spends_nothing(ann_client, lisa, change, reason):
    award(ann_client, lisa, points=20)
    assert reason in alerts(tap(ann_client, lisa, "advance", "spend", SEVERAL | change))
    assert stats(lisa, "points") == (20,)


def test_a_training_maximum_limits_a_disciplines_skills_together(ann_client, lisa):
    award(ann_client, lisa, points=999)
    command = lisa.game.evaluate(lisa.draft()).groups["command"]
    room = command.training_maximum.value - command.score.value
    spent = {}
    for line in command.lines:
        spent[f"spend-{line.slot.key}"] = min(100 - line.points, room + 1 - sum(spent.values()))
    assert max(spent.values()) <= room
    assert f"Command has room for {room}" in alerts(tap(ann_client, lisa, "advance", "spend", spent))
    do(ann_client, lisa, "advance", "spend", spent | {"spend-security": spent["spend-security"] - 1})
    assert stats(lisa, "score.command") == (command.training_maximum.value,)


def test_steppers_work_without_javascript_and_stop_at_the_points_there_are(ann_client, lisa):
    award(ann_client, lisa, points=12)
    for typed, verb, result in (("", "more", "5"), ("10", "more", "12"), ("3", "less", "0")):
        query = {"spend": 1, "spend-security": typed, "action": f"{verb}:spend-security"}
        page = ann_client.get(address(lisa, "advance"), query)
        assert FormReader(page.text).values["spend-security"] == result
    pressed = f"{address(lisa, 'advance')}?spend=1&spend-security=5&action=more:spend-security"
    done = ann_client.post(pressed, {"form": "spend", "operation": uuid4(), "spend-security": 10})
    assert (done.url, stats(lisa, "points")) == (address(lisa, "advance"), (2,))


def test_a_rebuild_that_takes_one_of_the_skills_away_asks_first_and_refunds_the_whole(ann_client, lisa):
    darts = specialize(ann_client, lisa)
    award(ann_client, lisa, points=9)
    do(ann_client, lisa, "advance", "spend", {"spend-biology": 4, f"spend-{darts}": 5})
    tab = Tab(ann_client, lisa, "skills").press("remove:")
    assert "9 points refunded" in tab.question
    tab.press("confirm:")
    assert stats(lisa, "points") == (9,)
