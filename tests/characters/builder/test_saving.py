from decimal import Decimal

import pytest

from tests.builder_tab import Tab, stored


def test_a_changed_field_is_saved_and_the_rest_are_left_alone(ann_client, lisa):
    before = stored(lisa).build.skills
    Tab(ann_client, lisa, "skills").post({"skills.biology": "35"})
    assert stored(lisa).build.skills == before | {"biology": 35}


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("ten", "Use a whole number"),
        ("2.5", "Use a whole number"),
        ("1.000", "could be thousands or decimals"),
        ("1,000", "Use 999 or less"),
        ("-5", "Use 0 or more"),
        ("1000", "Use 999 or less"),
    ],
)
def test_a_bad_number_stays_in_its_field_with_the_reason_while_good_ones_save(
    ann_client, lisa, typed, message
):
    tab = Tab(ann_client, lisa, "skills").post({"skills.biology": typed, "skills.inspire": " 39 "})
    assert message in tab.html
    assert tab.values["skills.biology"] == typed
    assert (stored(lisa).build.skills["biology"], stored(lisa).build.skills["inspire"]) == (40, 39)


@pytest.mark.parametrize("typed", ["1,85", "1.85", " 1.85 "])
def test_a_decimal_comma_and_a_point_are_the_same(ann_client, lisa, typed):
    Tab(ann_client, lisa, "description").post({"profile.height_m": typed})
    assert stored(lisa).profile.height_m == Decimal("1.85")


def test_next_does_not_leave_a_page_with_refused_input(ann_client, lisa):
    tab = Tab(ann_client, lisa, "description").press("go:age", {"profile.age": "old"})
    assert tab.values["profile.age"] == "old"


def test_two_tabs_that_change_different_fields_both_count(ann_client, lisa):
    first, second = Tab(ann_client, lisa, "description"), Tab(ann_client, lisa, "description")
    first.post({"profile.gender": "Woman"})
    second.post({"profile.history": "Born aboard."})
    assert (stored(lisa).profile.gender, stored(lisa).profile.history) == ("Woman", "Born aboard.")


@pytest.mark.parametrize(("choice", "kept"), [("keep-mine", "Mine"), ("use-saved", "Theirs")])
def test_two_tabs_that_change_one_field_must_choose(ann_client, lisa, choice, kept):
    first, second = Tab(ann_client, lisa, "concept"), Tab(ann_client, lisa, "concept")
    first.post({"name": "Theirs"})
    second.post({"name": "Mine"})
    assert stored(lisa).name == "Theirs"
    assert "<dd>Theirs</dd>" in second.html
    assert "<dd>Mine</dd>" in second.html
    second.press(choice)
    assert stored(lisa).name == second.values["name"] == kept


def test_a_retried_purchase_applies_once(ann_client, blank):
    tab = Tab(ann_client, blank, "equipment")
    for _ in range(3):
        tab.send(action="buy:satchel")
    assert [item.quantity for item in stored(blank).build.equipment] == [1]


def test_a_stepper_works_without_javascript(ann_client, lisa):
    Tab(ann_client, lisa, "skills").press("more:skills.biology").press("more:skills.biology")
    assert stored(lisa).build.skills["biology"] == 50


def test_a_removal_can_be_undone(ann_client, lisa):
    before = stored(lisa).build
    tab = Tab(ann_client, lisa, "traits").press("remove:traits")
    assert len(stored(lisa).build.traits) == len(before.traits) - 1
    tab.press("undo:")
    assert stored(lisa).build == before


def test_undo_never_takes_back_later_work_from_another_tab(ann_client, lisa):
    tab = Tab(ann_client, lisa, "traits").press("remove:traits")
    Tab(ann_client, lisa, "concept").post({"name": "Later"})
    assert "There have been changes since" in tab.press("undo:").html
    assert stored(lisa).name == "Later"


def test_a_field_that_the_page_never_offered_changes_nothing(ann_client, lisa):
    before = stored(lisa)
    tab = Tab(ann_client, lisa, "concept").forge({"rolls.disciplines": "90", "hero_points": "900"})
    assert "was not saved" in tab.html
    assert stored(lisa) == before


def test_a_half_typed_item_is_kept_with_its_error(ann_client, blank):
    tab = Tab(ann_client, blank, "equipment")
    tab.press("item", {"item-name": "Lucky coin", "item-kind": "gear", "item-price": "1,500"})
    assert "could mean 1500" in tab.html
    assert tab.values["item-name"] == "Lucky coin"
    tab.press("item", {"item-kind": "gear", "item-price": "3,64"})
    assert [(item.name, item.price) for item in stored(blank).build.equipment] == [
        ("Lucky coin", Decimal("3.64"))
    ]


def test_a_list_that_would_pass_its_limit_is_refused_whole(ann_client, lisa):
    tab = Tab(ann_client, lisa, "equipment")
    tab.press("buy:satchel", {"equipment.3.quantity": "999"})
    assert "passes a limit" in tab.html
    assert stored(lisa).build.equipment[2].quantity == 999


def test_markup_in_text_stays_text(ann_client, lisa):
    markup = '</textarea><script>{{ 7|add:7 }}"'
    tab = Tab(ann_client, lisa, "description").post({"name": markup, "profile.history": markup})
    assert tab.values["name"] == tab.values["profile.history"] == markup
    for url in ("/", lisa.get_absolute_url(), f"{lisa.get_absolute_url()}history/"):
        assert "&lt;script&gt;{{ 7|add:7 }}" in ann_client.get(url).text
        assert "<script>" not in ann_client.get(url).text


def test_typing_the_first_value_again_is_still_a_conflict(ann_client, lisa):
    mine, theirs = (Tab(ann_client, lisa, "skills") for _ in range(2))
    theirs.post({"skills.inspire": "20"})
    mine.post({"skills.inspire": "15"}).post({"skills.inspire": "40"})
    assert (mine.values["skills.inspire"], stored(lisa).build.skills["inspire"]) == ("40", 20)
    mine.press("keep-mine:")
    assert stored(lisa).build.skills["inspire"] == 40
