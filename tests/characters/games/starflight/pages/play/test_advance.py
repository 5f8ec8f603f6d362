"""Lisa has Security 50 in a Command of 90, Learning Rate 9, and all 17 of her Power in one skill."""

from tests.characters.play.actions import alerts, award, read, tap, words

SECURITY = {"spend": 1, "spend-skill": "security", "spend-points": 10}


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
    response = tap(ann_client, lisa, "advance", "spend", SECURITY | {"spend-points": 51})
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
