"""Ways in which work in the builder could be lost, or done twice."""

import pytest

from characters.models import Character, Roll
from tests.builder_tab import ScriptedTab, Tab, stored
from tests.campaigns.acts import arrived_at, url
from tests.characters.builder.test_quick import finish

STORY = "She left Arth at nineteen, with a borrowed medical kit and no plan."


@pytest.mark.parametrize(
    ("step", "typed"),
    [
        ("equipment", {"item-name": "Grandfather's pistol", "item-price": "3,5"}),
        ("skills", {"specialization-skill": "biology", "specialization-name": "Lichens"}),
        ("disciplines", {"table-disciplines-roll1": "90", "table-disciplines-roll2": "80"}),
    ],
)
def test_an_entry_that_is_typed_and_not_added_is_there_on_return(ann_client, lisa, step, typed):
    idle = ScriptedTab(ann_client, lisa, step)
    ScriptedTab(ann_client, lisa, step).autosave(typed)
    idle.autosave({})

    back = ScriptedTab(ann_client, lisa, step)
    assert {name: back.values[name] for name in typed if "skill" not in name}.items() <= typed.items()
    back.autosave(dict.fromkeys(typed, ""))
    assert not any(Tab(ann_client, lisa, step).values.get(name) for name in typed)


def test_an_added_entry_leaves_its_form_empty(ann_client, lisa):
    tab = ScriptedTab(ann_client, lisa, "equipment")
    tab.autosave({"item-name": "Rope", "item-price": "1", "item-kind": "gear"})
    tab.autosave({"item-kind": "gear"}, "item")
    assert stored(lisa).build.equipment[-1].name == "Rope"
    assert Tab(ann_client, lisa, "equipment").values["item-name"] == ""


def test_a_gm_is_not_shown_what_a_player_has_half_typed(ann_client, gm_client, seated_lisa):
    ScriptedTab(ann_client, seated_lisa, "equipment").autosave({"item-name": "Secret plans"})
    assert "Secret plans" not in Tab(gm_client, seated_lisa, "equipment").html


def test_one_press_counts_once_in_any_number_of_requests(ann_client, lisa):
    for press in ("a", "a", "b"):
        ScriptedTab(ann_client, lisa, "equipment").autosave({"press": press}, "buy:vita-kit")
    assert [item.quantity for item in stored(lisa).build.equipment if item.key == "vita-kit"] == [3 + 2]


@pytest.mark.parametrize(
    ("before", "after", "is_kept"),
    [
        (STORY, "A longer text from somewhere else, pasted over the whole of the old one by mistake.", True),
        ("Born on Arth.", "https://example.com/what-was-on-the-clipboard", True),
        (STORY * 3, f"{STORY}{'x' * len(STORY)}{STORY}", True),
        (STORY, STORY.replace("nineteen", "twenty"), False),
        (STORY, f"Born poor. {STORY}", False),
    ],
)
def test_text_that_is_typed_over_stays_in_the_history(ann_client, lisa, before, after, is_kept):
    tab = ScriptedTab(ann_client, lisa, "description")
    tab.autosave({"profile.history": before})
    tab.autosave({"profile.history": after})
    assert (before in [each.profile["history"] for each in lisa.revisions.all()]) == is_kept


def test_undoing_a_finish_takes_back_only_what_it_filled(ann_client, blank):
    Tab(ann_client, blank, "species").post({"species": "human"})
    undo = finish(ann_client, blank)
    Tab(ann_client, blank, "description").post({"profile.history": STORY, "name": "Tam Okoro"})
    Tab(ann_client, blank, "equipment").post(
        {"item-name": "Rope", "item-price": "0", "item-kind": "gear"}, "item"
    )
    Tab(ann_client, blank, "skills").post({"skills.biology": "1"})

    for _tap in range(2):
        ann_client.post(undo)
        draft = stored(blank)
        assert (draft.name, draft.profile.history, draft.build.species) == ("Tam Okoro", STORY, "human")
        assert [item.name for item in draft.build.equipment] == ["Rope"]
        assert (draft.build.skills, draft.build.traits, draft.build.assigned) == ({"biology": 1}, [], {})


def test_a_copy_gets_back_the_work_that_was_set_aside(ann_client, lisa):
    as_a_human = stored(lisa).build
    Tab(ann_client, lisa, "species").post({"species": "elowan"})
    copy = arrived_at(ann_client.post(url("characters:duplicate", lisa)))
    Tab(ann_client, copy, "species").post({"species": "human"})

    assert stored(Character.objects.get(pk=copy.pk)).build == as_a_human
    on_record = {roll.purpose: roll.results for roll in copy.rolls.filter(source=Roll.Source.COPIED)}
    assert on_record == as_a_human.rolls
