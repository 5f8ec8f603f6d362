import pytest

from characters.rules.installed import GAMES
from characters.services import revisions
from tests.builder_tab import Tab
from tests.campaigns.acts import claim, new_human


def neighbours(client, character, step):
    return [
        each.removeprefix("go:") for each in Tab(client, character, step).buttons if each.startswith("go:")
    ]


def made(owner, key, rules, **build):
    game = GAMES[key]
    draft = game.new_draft(game.rulebook(rules))
    draft.build = draft.build.model_copy(update=build)
    return revisions.create(owner, game, draft)


def test_a_granted_hero_level_is_passed_over_both_ways_and_still_opens(ann_client, campaign):
    human = new_human(ann_client, campaign)
    assert neighbours(ann_client, human, "species") == ["concept", "traits"]
    assert neighbours(ann_client, human, "traits") == ["species", "disciplines"]
    assert neighbours(ann_client, human, "hero-level") == ["species", "traits"]
    assert "Step 4 of 9" in Tab(ann_client, human, "traits").html


@pytest.mark.parametrize("points", [29, 31])
def test_a_claim_other_than_the_grant_is_not_passed_over(ann_client, campaign, points):
    human = new_human(ann_client, campaign)
    claim(ann_client, human, points)
    assert neighbours(ann_client, human, "species") == ["concept", "hero-level"]


@pytest.mark.parametrize(
    ("key", "rules", "build", "step", "following"),
    [
        ("starflight", {}, {}, "species", "hero-level"),
        ("starflight", {}, {}, "skills", "description"),
        ("starflight", {}, {"species": "human"}, "disciplines", "attributes"),
        ("starflight", {"style": "starflight"}, {"species": "human"}, "disciplines", "skills"),
        ("starflight", {}, {"species": "human"}, "description", "age"),
        ("starflight", {}, {"species": "android"}, "description", "equipment"),
        ("starflight", {"allowed_life_stages": ["adult"]}, {}, "description", "equipment"),
        ("starflight", {"allowed_life_stages": ["child"]}, {"life_stage": "adult"}, "description", "age"),
        ("starflight", {"allowed_species": ["human"]}, {}, "concept", "species"),
        ("starflight", {"allowed_species": ["human"]}, {"species": "human"}, "concept", "hero-level"),
        ("sith-war", {}, {}, "skills", "force"),
        ("sith-war", {"dark_side": False}, {}, "skills", "equipment"),
        ("sith-war", {"ship_option": False}, {}, "equipment", "description"),
        ("starsiege", {}, {}, "ratings", "extra-points"),
    ],
)
def test_next_leads_to_the_next_step_with_a_choice(ann, ann_client, key, rules, build, step, following):
    assert neighbours(ann_client, made(ann, key, rules, **build), step)[-1] == following
