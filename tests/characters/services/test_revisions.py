from datetime import timedelta

import pytest
from django.db.models import F
from django.urls import reverse
from django.utils.html import strip_tags
from pydantic import ValidationError

from characters.models import Character, StoredRulebook
from characters.services import revisions as revision_service
from tests.builder_tab import Tab, compact, stored


def rename(character, author, name, step="concept"):
    with revision_service.editing(character, author) as edit:
        edit.draft.name = name
        edit.commit(step=step)


def names(character):
    return list(character.revisions.order_by("number").values_list("name", flat=True))


def test_a_run_of_autosaves_folds_into_one_revision(ann, blank):
    for name in ("L", "Li", "Lisa"):
        rename(blank, ann, name)
    assert names(blank) == ["", "Lisa"]
    assert blank.write_count == 4


def test_another_step_another_author_or_a_pause_each_start_a_revision(ann, stranger, blank):
    rename(blank, ann, "A")
    rename(blank, ann, "B", step="description")
    rename(blank, stranger, "C", step="description")
    blank.revisions.update(saved_at=F("saved_at") - timedelta(hours=1))
    rename(blank, stranger, "D", step="description")
    assert names(blank) == ["", "A", "B", "C", "D"]


def test_a_printed_revision_is_never_folded_into(ann, ann_client, blank):
    rename(blank, ann, "On paper")
    ann_client.get(reverse("characters:printable", args=[blank.pk, "a4"]))
    rename(blank, ann, "Later")
    assert names(blank) == ["", "On paper", "Later"]


def test_a_story_wiped_by_accident_stays_in_the_history(ann_client, blank):
    story = "She grew up on Arth, and signed on at nineteen. " * 3
    Tab(ann_client, blank, "description").post({"profile.history": story}).post({"profile.history": "x"})
    assert story.strip() in [revision.profile["history"] for revision in blank.revisions.all()]


def test_a_draft_that_would_not_load_again_is_never_stored(ann, blank):
    with pytest.raises(ValidationError):
        rename(blank, ann, "x" * 121)
    assert stored(blank).name == ""


def test_equal_rulebooks_are_stored_once(blank, lisa):
    assert StoredRulebook.objects.count() == 1


def test_the_history_says_what_changed_and_what_followed(ann_client, lisa):
    Tab(ann_client, lisa, "skills").post({"skills.security": "49"})
    html = compact(ann_client.get(reverse("characters:history", args=[lisa.pk])).text)
    assert "Security</b> <del>50</del> to <ins>49</ins>" in html
    assert "MAB +6 to +5 RAB +11 to +10" in " ".join(strip_tags(html).split())


@pytest.mark.parametrize(
    ("part", "name", "security"),
    [("", "Lisa Freeman", 50), ("build", "Lee", 50), ("description", "Lisa Freeman", 1)],
)
def test_restoring_adds_a_revision_and_removes_none(ann, ann_client, lisa, part, name, security):
    Tab(ann_client, lisa, "skills").post({"skills.security": "1"})
    rename(lisa, ann, "Lee")
    ann_client.post(reverse("characters:restore", args=[lisa.pk, 1]), {"part": part})
    assert (stored(lisa).name, stored(lisa).build.skills["security"]) == (name, security)
    assert lisa.revisions.count() == 4


def test_a_duplicate_is_independent_and_its_dice_are_marked(ann, ann_client, lisa):
    ann_client.post(reverse("characters:duplicate", args=[lisa.pk]))
    copy = Character.objects.exclude(pk=lisa.pk).get()
    assert (copy.draft().name, copy.draft().build) == ("Lisa Freeman (copy)", lisa.draft().build)
    assert {roll.source for roll in copy.rolls.all()} == {"copied"}
    rename(copy, ann, "Other")
    assert stored(lisa).name == "Lisa Freeman"


def test_deleting_can_be_undone_from_the_home_page(ann_client, lisa):
    undo = reverse("characters:undelete", args=[lisa.pk])
    home = ann_client.post(reverse("characters:delete", args=[lisa.pk]), follow=True)
    assert f'action="{undo}"' in home.text
    assert ann_client.get(lisa.get_absolute_url()).status_code == 404
    assert undo in compact(ann_client.get(reverse("characters:deleted")).text)
    ann_client.post(undo)
    assert ann_client.get(lisa.get_absolute_url()).status_code == 200
