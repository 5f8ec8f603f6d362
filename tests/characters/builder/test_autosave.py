"""An autosave, which posts only what has changed, does just what a post of the whole form would."""

import html
import json
import re
from random import Random

import pytest
from django.db import transaction

from characters.rules.installed import GAMES
from characters.services import revisions
from tests.builder_tab import FormReader, ScriptedTab, compact, element, stored
from tests.characters.any_draft import sample

BUTTONS_WITHOUT_CHANCE = ("split:", "clear:", "rest:", "remove:", "undo:")


def without_tokens(page):
    form = re.sub(r'name="(csrfmiddlewaretoken|operation)" value="[^"]+"', "", element(page, "builder"))
    return [line for line in re.split(r"\s*(<[^<>]+>)\s*", form) if line]


def some_change(tab, random):
    names = list(json.loads(tab.values["seen"]))
    changes = {}
    for name in random.sample(names, min(len(names), random.randint(1, 2))):
        options = re.findall(rf'name="{re.escape(name)}" value="([^"]*)"', tab.html)
        changes[name] = random.choice(options if len(options) > 1 else ["", "1", "03", "12 ", "a dozen"])
    buttons = [each for each in tab.buttons if each.startswith(BUTTONS_WITHOUT_CHANCE)]
    return changes, random.choice(buttons) if buttons and random.random() < 0.3 else ""


def choices_in(character):
    return stored(character).model_dump(exclude={"rulebook"})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_autosave_stores_and_shows_what_a_whole_one_would(game, ann, ann_client):
    """The whole one posts every field, and is rolled back."""
    random = Random(1)
    for step in game.steps:
        character = revisions.create(ann, game, sample(game))
        tab = ScriptedTab(ann_client, character, step.key)
        for _ in range(3):
            changes, action = some_change(tab, random)
            with transaction.atomic():
                whole = tab.send(changes, action, headers={"HX-Request": "true"}).text
                expected = choices_in(character)
                transaction.set_rollback(True)
            tab.autosave(changes, action)
            assert choices_in(character) == expected, (step.key, changes, action)
            assert without_tokens(tab.html) == without_tokens(compact(whole)), (step.key, changes, action)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_rendering_a_page_leaves_its_draft_as_stored(game, ann, ann_client):
    """Or the next autosave would store a change that nobody made."""
    for draft in (game.new_draft(), sample(game)):
        character = revisions.create(ann, game, draft)
        for step in game.steps:
            rendered = ann_client.get(character.step_url(step.key)).context["page"].draft
            assert rendered.model_dump(exclude={"rulebook"}) == choices_in(character), step.key


@pytest.fixture
def skills(ann_client, seated_lisa):
    return ScriptedTab(ann_client, seated_lisa, "skills")


def test_a_change_from_elsewhere_is_kept_and_shown(skills, seated_lisa, ann):
    with revisions.editing(seated_lisa, ann) as edit:
        edit.draft.build.skills["biology"] = 10
        edit.commit()
    skills.autosave({"skills.inspire": "35"})

    assert skills.values["skills.biology"] == "10"
    assert [stored(seated_lisa).build.skills[key] for key in ("biology", "inspire")] == [10, 35]


def test_a_retry_after_a_lost_reply_gets_the_whole_page(skills):
    skills.post_as_script({"skills.inspire": "35"})
    reply = skills.post_as_script({"skills.inspire": "35"}).text
    assert FormReader(reply).values["skills.inspire"] == "35"


def test_markup_in_a_stepper_stays_text(skills):
    markup = '"><i>{{ 7 }}'
    skills.autosave({"specialization-skill": "biology", "specialization-name": markup}, "specialization")
    skills.autosave({"skills.inspire": markup})
    assert "<i>" not in skills.html
    assert f"+5 {html.escape(f'Biology ({markup})')}" in skills.html
    assert skills.values["skills.inspire"] == markup
