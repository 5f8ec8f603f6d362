"""One sitting at a character is one line, which tells its net effect."""

import pytest

from campaigns.models import Event
from tests.builder_tab import ScriptedTab


def lines():
    return [event.changes for event in Event.objects.filter(text="changed Lisa Freeman")]


@pytest.fixture
def skills(ann_client, seated_lisa):
    return ScriptedTab(ann_client, seated_lisa, "skills")


def test_a_line_goes_from_the_first_value_to_the_last(skills):
    for changes in ({"skills.inspire": "35"}, {"skills.inspire": "30", "skills.security": "60"}):
        skills.autosave(changes)
    assert lines() == [[["Inspire", "40", "30"], ["Security", "50", "60"]]]


def test_a_sitting_that_ends_where_it_began_leaves_no_line(skills):
    skills.autosave({"skills.inspire": "35"})
    skills.autosave({"specialization-skill": "biology", "specialization-name": "Pollen"}, "specialization")
    assert len(lines()[0]) == 2
    skills.autosave({"skills.inspire": "40"}, skills.button("remove:specializations"))
    assert lines() == []


def test_the_description_is_only_said_to_have_changed_and_private_notes_not_at_all(ann_client, seated_lisa):
    tab = ScriptedTab(ann_client, seated_lisa, "description")
    tab.autosave({"profile.private_notes": "A spy"})
    assert lines() == []
    for text in ("Born", "Born on Arth"):
        tab.autosave({"profile.history": text})
    assert lines() == [[["Description", "", ""]]]
