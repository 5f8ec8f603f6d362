"""A campaign's three bases, and a character that comes from Castles & Crusades."""

from random import Random

from campaigns.models import Campaign
from campaigns.review import approval
from campaigns.roster import services as roster
from campaigns.setup import sample
from campaigns.setup import services as setup
from characters.games.starsiege.rules.game import STARSIEGE
from characters.rules.files import character_file
from characters.services import revisions
from tests.builder_tab import FormReader, Tab, stored
from tests.campaigns.acts import arrived_at, fresh, in_play, url, words
from tests.characters.games.starsiege.rules.builds import KEYS, errors, mara, stats

SCORES = {"strength": 16, "dexterity": 13, "constitution": 11, "intelligence": 8, "wisdom": 18, "charisma": 5}


def converted(rules=None, **scores):
    return mara(rules, method="conversion", rolls=[], ratings={}, raises={}, cc_scores=SCORES | scores)


def test_starting_a_campaign_asks_for_the_bases(gm_client):
    asked = gm_client.post(url("list"), {"name": "Long Dark", "game": "starsiege"})
    values = FormReader(asked.text).values
    assert [values[f"base_{key}"] for key in ("wounds", "stress", "defense")] == ["6", "6", "10"]
    refused = gm_client.post(url("list"), values | {"base_wounds": "", "base_stress": "9"})
    assert (FormReader(refused.text).values["base_stress"], Campaign.objects.exists()) == ("9", False)
    for _tap in range(2):
        gm_client.post(url("list"), values | {"base_wounds": "7"})
    campaign = Campaign.objects.get()
    found = stats(in_play(arrived_at(gm_client.post(url("create-character", campaign)))).draft)
    assert (campaign.name, found["wounds"] - found["wound_bonus"]) == ("Long Dark", 7)


def test_with_no_bases_play_says_where_to_set_them(ann, ann_client):
    character = revisions.create(ann, STARSIEGE, converted())
    shown = ann_client.get(url("characters:play", character))
    assert "once their bases are set" in words(shown)
    assert 'name="harm"' not in shown.text


def test_the_sample_campaign_has_counters(gm):
    for seat in sample.create(gm, STARSIEGE, Random(1)).seats.all():
        assert {"wounds", "stress", "defense"} <= in_play(seat.character).sheet.figures.keys()


def test_scores_become_ratings_on_the_3d6_chart():
    draft = converted()
    draft.build.modifiers = []
    found = stats(character_file.read(character_file.write(STARSIEGE, draft)).draft)
    assert [found[f"rating.{key}"] for key in KEYS] == [13, 13, 8, 18, 5, 5]
    assert [found[f"attribute.{key}"] for key in KEYS] == [1, 1, -1, 3, -2, -2]
    assert errors(draft) == set()


def test_a_score_off_the_scale_or_a_required_method_is_an_error():
    assert errors(converted(wisdom=19)) == errors(converted(wisdom=0)) == {"score-out-of-range"}
    assert errors(converted({"required_method": "3d6"})) == {"method-not-allowed"}


def test_scores_are_entered_in_the_builder_and_shown_in_the_review(gm, gm_client, ann, ann_client):
    character = roster.add(setup.create(gm, STARSIEGE, "Long Dark").memberships.create(user=ann), mara())
    tab = Tab(ann_client, character, "ratings").post({"method": "conversion"})
    tab.post({f"cc_scores.{key}": str(score) for key, score in SCORES.items()})
    tab.post({"cc_scores.wisdom": ""})
    assert "Enter Wisdom, from 3 to 18" in tab.html
    tab.press("fill").post({"method": "3d6"})
    assert stored(character).build.ratings == mara().build.ratings
    tab.post({"method": "conversion"})
    assert stored(character).build.cc_scores == SCORES | {"wisdom": 10}
    approval.submit(fresh(character), ann)
    review = words(gm_client.get(url("review", character)))
    assert "Physique 13 (average of Strength 16 and Constitution 11)" in review
