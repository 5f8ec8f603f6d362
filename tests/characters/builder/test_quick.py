"""Fill, finish, the adviser and the hints, as the builder's pages offer them."""

import re

import pytest

from tests.builder_tab import Tab, stored
from tests.campaigns.acts import arrived_at, configure, errors, new_human, url
from tests.characters.builder.test_dice import table_dice

LISAS_ROLLS = (90, 80, 70, 60, 60, 20)


@pytest.fixture
def doctor(ann_client, blank):
    Tab(ann_client, blank, "concept").post({"role": "doctor"})
    Tab(ann_client, blank, "species").post({"species": "human"})
    return blank


def enter_disciplines(client, character, totals):
    return Tab(client, character, "disciplines").press(
        "table-disciplines", table_dice("disciplines", *totals)
    )


def finish(client, character, step="concept", changes=None):
    """Returns the address that the Undo button posts to."""
    sheet = Tab(client, character, step).press("finish", changes)
    return re.search(r'action="([^"]+)">(?:<input[^>]+>)<button class="button">Undo', sheet.html)[1]


def test_finishing_keeps_every_choice_even_one_typed_just_before(ann_client, doctor):
    enter_disciplines(ann_client, doctor, LISAS_ROLLS).post({"assigned.medicine": "20"})
    Tab(ann_client, doctor, "skills").post({"skills.intensive-care": "7"})
    finish(ann_client, doctor, changes={"name": "Tam Okoro"})
    draft = stored(doctor)
    assert (draft.name, draft.build.role, draft.build.species) == ("Tam Okoro", "doctor", "human")
    assert (draft.build.rolls["disciplines"], draft.build.assigned["medicine"]) == (list(LISAS_ROLLS), 20)
    assert draft.build.skills["intensive-care"] >= 7
    assert doctor.game.evaluate(draft).legal


def test_undoing_a_finish_keeps_what_was_typed_with_it(ann_client, doctor):
    ann_client.post(finish(ann_client, doctor, changes={"name": "Tam Okoro"}))
    draft = stored(doctor)
    assert (draft.name, draft.build.species) == ("Tam Okoro", "human")
    assert not any([draft.build.assigned, draft.build.skills, draft.build.traits, draft.build.equipment])


def test_filling_touches_one_step_and_can_be_undone(ann_client, doctor):
    before = stored(doctor).build
    tab = Tab(ann_client, doctor, "traits").press("fill")
    filled = stored(doctor).build
    assert filled.traits
    assert filled.model_copy(update={"traits": before.traits}) == before
    tab.press("undo:")
    assert stored(doctor).build == before


def test_filling_a_full_step_says_so(ann_client, lisa):
    before = stored(lisa)
    assert "Nothing is left open to fill" in Tab(ann_client, lisa, "skills").press("fill").html
    assert stored(lisa) == before


def test_a_build_that_is_already_legal_can_be_finished_with_a_kit(ann_client, doctor):
    for step in ("disciplines", "attributes", "traits", "skills", "description"):
        Tab(ann_client, doctor, step).press("fill")
    draft = stored(doctor)
    assert doctor.game.evaluate(draft).legal
    assert not draft.build.equipment
    finish(ann_client, doctor, "description")
    assert stored(doctor).build.equipment


def test_no_undo_and_no_new_draft_earns_fresh_dice(ann_client, gm_client, campaign):
    configure(gm_client, campaign, rerolls="0", table_dice=None)
    first = new_human(ann_client, campaign)
    undo = finish(ann_client, first)
    rolls = stored(first).build.rolls
    ann_client.post(undo)
    Tab(ann_client, first, "attributes").press("fill").press("undo:").press("fill")
    finish(ann_client, first)
    second = new_human(ann_client, campaign)
    finish(ann_client, second)
    assert stored(first).build.rolls == stored(second).build.rolls == rolls
    assert sorted(campaign.throws.values_list("roll__purpose", "roll__source")) == [
        (purpose, "server") for purpose in ("disciplines", "mental", "physical")
    ]
    assert errors(first) == errors(second) == set()


def test_finishing_stays_within_the_campaigns_limits(ann_client, gm_client, campaign):
    configure(
        gm_client,
        campaign,
        allowed_species=["thrynn"],
        allowed_life_stages=["old-aged"],
        required_method="average",
    )
    character = arrived_at(ann_client.post(url("create-character", campaign)))
    finish(ann_client, character)
    build = stored(character).build
    assert (build.species, build.life_stage, build.discipline_method) == ("thrynn", "old-aged", "average")
    assert errors(character) == set()


def test_the_species_step_marks_those_that_suit_the_role(ann_client, doctor):
    cards = Tab(ann_client, doctor, "species").html.split('class="option card species" id="species.')[1:]
    suited = {card.partition('"')[0] for card in cards if "Suits the Doctor role" in card}
    assert "elowan" in suited
    assert "veloxi" not in suited


@pytest.mark.parametrize(("advice", "medicine"), [("Strongest now", 90), ("Highest training maximum", 20)])
def test_advice_places_the_rolls_and_can_be_undone(ann_client, doctor, advice, medicine):
    tab = enter_disciplines(ann_client, doctor, LISAS_ROLLS)
    assert "Best for this crew" not in tab.html
    tab.press(f"advice:{advice}")
    placed = stored(doctor).build.assigned
    assert (placed["medicine"], sorted(placed.values())) == (medicine, sorted(LISAS_ROLLS))
    tab.press("undo:")
    assert stored(doctor).build.assigned == {}


def test_the_adviser_covers_the_crews_gap(crewmate_client, campaign, approved_lisa):
    """Lisa has 60 or more in everything but Medicine."""
    tab = enter_disciplines(crewmate_client, new_human(crewmate_client, campaign), (50, 10, 10, 10, 10, 10))
    assert len([button for button in tab.buttons if button.startswith("advice:")]) == 3
    assert "Brings Medicine 50, where nobody in the crew has 50." in tab.html


def test_rolls_with_no_legal_placement_get_no_advice_and_a_free_reroll(ann_client, doctor):
    Tab(ann_client, doctor, "species").post({"species": "veloxi"})
    tab = enter_disciplines(ann_client, doctor, [90] * 6)
    assert "Take the averages, or a free reroll." in tab.html
    assert not any(button.startswith("advice:") for button in tab.buttons)
    finish(ann_client, doctor)
    assert doctor.game.evaluate(stored(doctor)).legal
    assert all(roll.free for roll in doctor.rolls.filter(purpose="disciplines", source="server"))


@pytest.mark.parametrize(("security", "hinted"), [(46, False), (47, True), (50, False)])
def test_a_hint_shows_within_three_points_of_a_modifier(ann_client, lisa, security, hinted):
    tab = Tab(ann_client, lisa, "skills").post({"skills.security": str(security)})
    assert re.findall(r"(\d+) more for another \+1 to both attack bonuses", tab.html) == ["3"] * hinted
