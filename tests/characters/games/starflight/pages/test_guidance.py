"""What the builder opens, marks and explains for someone who has not read the book."""

import re

import pytest
from django.urls import reverse

from tests.builder_tab import Tab, compact, stored
from tests.characters.play.actions import award


@pytest.fixture
def doctor(ann_client, blank):
    Tab(ann_client, blank, "concept").post({"role": "doctor"})
    Tab(ann_client, blank, "species").post({"species": "human"})
    return blank


@pytest.fixture
def skills(ann_client, doctor):
    """A doctor's Skills step, with 30 in the general pool and nothing spent."""
    Tab(ann_client, doctor, "hero-level").post({"hero_points": "30"})
    Tab(ann_client, doctor, "disciplines").post({"discipline_method": "average"})
    Tab(ann_client, doctor, "attributes").press("fill")
    return Tab(ann_client, doctor, "skills")


def folds(tab, start, state=""):
    return re.findall(rf'<details class="[^"]*" id="((?:{start})\.[^"]+)"{state}', tab.html)


def open_pools(tab):
    return folds(tab, "pool|group", " open")


def marked(tab, row_id):
    """Which of the rows with such an id say that they suit a doctor."""
    rows = re.split(rf'id="{row_id}"', tab.html)[1:]
    return [key for key, row in zip(rows[::2], rows[1::2], strict=True) if "Suits Doctor" in row]


def bar(tab):
    return re.search(r'class="peek".*?>(<b.*?)</b>', tab.html)[1].replace("\N{NO-BREAK SPACE}", " ")


def test_pools_open_one_at_a_time_with_the_roles_first(skills):
    assert folds(skills, "group")[:4] == [
        f"group.{key}" for key in ("medicine", "science", "communications", "acumen")
    ]
    assert open_pools(skills) == ["pool.general"]
    assert open_pools(skills.press("rest:general_pool.add.medicine")) == ["group.medicine"]
    assert open_pools(skills.press("split:group.medicine")) == ["group.science"]
    assert marked(skills, r"skills\.([\w-]+)\.row")[:2] == ["intensive-care", "long-term-care"]
    assert "psychology" not in marked(skills, r"skills\.([\w-]+)\.row")


@pytest.mark.parametrize("typed", ["lots", "51"], ids=["refused", "overspent"])
def test_a_pool_in_trouble_opens_out_of_turn(skills, typed):
    assert open_pools(skills.post({"skills.biology": typed})) == ["pool.general", "group.science"]


def test_unrolled_dice_are_linked_in_place_of_empty_pools(ann_client, doctor):
    tab = Tab(ann_client, doctor, "skills")
    assert "No points" not in tab.html
    assert re.findall(r'href="([^"]+)">Roll and place', tab.html) == [
        doctor.step_url(step) for step in ("disciplines", "attributes")
    ]
    Tab(ann_client, doctor, "disciplines").press("fill")
    assert re.findall(r"Roll and place (\w+)", Tab(ann_client, doctor, "skills").html) == ["Attributes"]


def test_scores_are_explained_where_they_are_placed(ann_client, lisa):
    assert "Treating wounds" in Tab(ann_client, lisa, "disciplines").html
    assert "Adds to Fortitude saves" in Tab(ann_client, lisa, "attributes").html


def test_traits_are_marked_searched_and_sized_where_they_are_added(ann_client, doctor):
    tab = Tab(ann_client, doctor, "traits")
    assert {"empathic-sense", "creed"} <= set(suited := marked(tab, r"offer\.([\w-]+)"))
    assert "greedy" not in suited
    tab.post({"search": "creed"})
    assert [each for each in tab.buttons if each.startswith("take:")] == ["take:creed:complication"]
    assert folds(tab, "found", " open") == ["found.complication"]
    tab.press("take:creed")
    assert tab.buttons.count(tab.button("more:")) == 2  # in the list above, and beside Add
    assert bar(tab.press("more:")) == "<b>Talents 0, Complications 10"
    assert "No trait matches “zzz”" in tab.post({"search": "zzz"}).html


def test_the_shop_opens_at_the_free_outfit_until_it_is_taken(ann_client, doctor):
    tab = Tab(ann_client, doctor, "equipment")
    assert folds(tab, "aisle", " open") == folds(tab, "aisle")[:1] == ["aisle.Outfits"]
    assert 'Military Service Uniform for</span> <span class="number">free' in tab.html
    tab.press("buy:military-service-uniform")
    assert bar(tab) == "<b>30.00 MU left"
    assert ">free<" not in tab.html
    assert folds(tab, "aisle", " open") == []


def test_a_withheld_outfit_is_not_called_free(ann_client, doctor):
    Tab(ann_client, doctor, "concept").post({"free_outfit": ""})
    assert ">free<" not in Tab(ann_client, doctor, "equipment").html


def test_overspending_is_spelt_out_in_the_bar(ann_client, doctor):
    item = {"item-name": "Yacht", "item-kind": "gear", "item-price": "32,50"}
    tab = Tab(ann_client, doctor, "equipment").press("item", item)
    assert bar(tab) == '<b class="over">Overspent by 2.50 MU'


@pytest.mark.parametrize(("billet", "printed"), [("", "Doctor"), ("Chief Surgeon", "Chief Surgeon")])
def test_the_role_is_printed_unless_there_is_a_billet(ann_client, doctor, billet, printed):
    Tab(ann_client, doctor, "description").post({"profile.billet": billet})
    page = ann_client.get(reverse("characters:printable", args=[doctor.pk, "letter"]))
    assert f"<p>{printed}</p>" in compact(page.text)


@pytest.mark.parametrize(("height", "is_doubted"), [("17", True), ("6", True), ("2.4", False)])
def test_an_unlikely_height_is_kept_with_advice(ann_client, lisa, height, is_doubted):
    tab = Tab(ann_client, lisa, "description").post({"profile.height_m": height})
    assert (f"A height of {height} m looks like a slip" in tab.html) == is_doubted
    assert float(stored(lisa).profile.height_m) == float(height)
    assert lisa.game.evaluate(stored(lisa)).legal


def test_a_refused_weight_gets_an_example_in_kilograms(ann_client, lisa):
    tab = Tab(ann_client, lisa, "description").post({"profile.weight_kg": "heavy"})
    assert "Type a weight such as 70, 70 kg or 154 lb." in tab.html


def test_a_played_character_is_said_to_be_edited_as_created(ann_client, lisa):
    assert "made at creation" not in Tab(ann_client, lisa, "skills").html
    award(ann_client, lisa, points="1")
    link = reverse("characters:play", args=[lisa.pk])
    assert re.search(f'made at creation.*href="{link}"', Tab(ann_client, lisa, "skills").html, re.S)


def test_a_step_in_parts_counts_them_and_is_done_when_all_are(ann_client, lisa):
    done = "✓ </span> Finishing touches"
    tab = Tab(ann_client, lisa, "description")
    assert "Step 9 of 9, part 1 of 3" in tab.html
    assert '<progress value="9" max="11"' in tab.html
    assert done in tab.html
    assert done not in tab.post({"name": ""}).html
