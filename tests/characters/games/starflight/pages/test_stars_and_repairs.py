"""Starring skills, repairs, and looks that follow, as the builder's pages offer them."""

import re
from decimal import Decimal

import pytest

from tests.builder_tab import ScriptedTab, Tab, element, stored
from tests.campaigns.acts import errors
from tests.characters.builder.test_dice import table_dice
from tests.characters.builder.test_quick import finish


@pytest.fixture
def doctor(ann_client, blank):
    Tab(ann_client, blank, "concept").post({"role": "doctor"})
    Tab(ann_client, blank, "species").post({"species": "human"})
    dice = table_dice("disciplines", 80, 70, 50, 30, 20, 10)
    Tab(ann_client, blank, "disciplines").press("table-disciplines", dice)
    return blank


@pytest.fixture
def offer(ann_client, doctor):
    """The page that offers a repair, to a Veloxi whose player put 80 on Medicine."""
    Tab(ann_client, doctor, "disciplines").post({"assigned.medicine": "80"})
    return Tab(ann_client, doctor, "species").press("finish", {"species": "veloxi"})


def test_a_star_is_kept_without_changing_the_build_or_its_history(ann_client, lisa):
    before = lisa.working.number, lisa.working.build_digest
    ScriptedTab(ann_client, lisa, "skills").autosave({"star.stealth": "on"})
    tab = Tab(ann_client, lisa, "skills")
    lisa.refresh_from_db()
    assert (tab.values["star.stealth"], (lisa.working.number, lisa.working.build_digest)) == ("on", before)
    assert tab.post({"star.stealth": ""}).values["star.stealth"] == ""


def test_points_are_placed_around_stars_adjusted_by_hand_and_undone(ann_client, doctor):
    Tab(ann_client, doctor, "traits").press("fill")
    tab = Tab(ann_client, doctor, "skills").press("place-points", {"star.stealth": "on"})
    assert (stored(doctor).build.assigned["navigation"], errors(doctor)) == (80, {"name-missing"})
    tab.post({"skills.stealth": "11"})
    before = stored(doctor).build
    tab.press("place-points", {"star.biology": "on"})
    assert (stored(doctor).build.skills["stealth"], errors(doctor)) == (11, {"name-missing"})
    assert tab.press("undo:").values["star.biology"] == "on"
    assert stored(doctor).build == before


def test_points_that_were_all_typed_are_not_moved(ann_client, lisa):
    before = stored(lisa).build
    tab = Tab(ann_client, lisa, "skills").press("place-points", {"star.stealth": "on"})
    assert ("Press Clear on each pool" in tab.html, stored(lisa).build) == (True, before)


def test_finishing_again_after_a_change_of_species_needs_no_repair_even_after_an_undo(ann_client, doctor):
    finish(ann_client, doctor)
    Tab(ann_client, doctor, "species").post({"species": "veloxi"})
    ann_client.post(finish(ann_client, doctor))
    assert stored(doctor).build.assigned["medicine"] == 80
    finish(ann_client, doctor)
    assert errors(doctor) == set()


def test_a_repair_is_shown_first_and_can_be_declined(doctor, offer):
    assert re.findall("<li>(.*?)</li>", element(offer.html, "repair")) == ["Roll on Medicine: 80 → 50"]
    assert 'id="repair"' not in offer.press("cancel").html
    assert stored(doctor).build.assigned["medicine"] == 80
    offer.press("finish")
    assert ('id="repair"' in offer.html, "Nothing is left open" in offer.html) == (True, False)


def test_an_accepted_repair_is_made_once_and_can_be_undone(ann_client, doctor, offer):
    action = offer.button("finish:")
    offer.send(action=action)
    assert (stored(doctor).build.assigned["medicine"], errors(doctor)) == (50, set())
    number = doctor.working.number
    sheet = offer.post(action=action)
    assert doctor.revisions.first().number == number
    ann_client.post(re.search(r'action="([^"]+)">(?:<input[^>]+>)<button class="button">Undo', sheet.html)[1])
    assert stored(doctor).build.assigned["medicine"] == 80


def test_a_repair_that_is_out_of_date_is_shown_afresh_and_not_made(ann_client, doctor, offer):
    Tab(ann_client, doctor, "skills").post({"skills.inspire": "140"})
    offer.press("finish:")
    assert "Inspire: 140 →" in element(offer.html, "repair")
    assert stored(doctor).build.skills["inspire"] == 140


def test_an_error_says_what_to_do_beside_its_field(ann_client, doctor, offer):
    notes = element(Tab(ann_client, doctor, "disciplines").html, "assigned.medicine.notes")
    assert "Medicine starts at 80, and the Veloxi limit is 50. Place a lower roll on it." in notes


def test_a_filled_size_follows_the_life_stage_and_a_typed_age_stays(ann_client, doctor):
    finish(ann_client, doctor)
    Tab(ann_client, doctor, "description").post({"profile.age": "5"})
    Tab(ann_client, doctor, "age").post({"life_stage": "child"})
    profile = stored(doctor).profile
    assert (profile.age, profile.height_m < Decimal("1.45")) == (5, True)


def test_a_typical_size_follows_too(ann_client, doctor):
    Tab(ann_client, doctor, "age").post({"life_stage": "child"})
    Tab(ann_client, doctor, "description").press("typical-size")
    assert stored(doctor).profile.height_m == Decimal("1.30")
    Tab(ann_client, doctor, "species").post({"species": "veloxi"})
    assert stored(doctor).profile.height_m < Decimal("0.75")
