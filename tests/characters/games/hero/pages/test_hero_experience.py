"""Sefa has spent all her points. Combat Luck costs 6."""

import pytest

from campaigns.roster import services as roster
from campaigns.setup import services as setup
from campaigns.waiting import waiting_for
from characters.games.hero.rules.game import HERO
from characters.rules.files import character_file
from tests.builder_tab import Tab, stored
from tests.campaigns import acts
from tests.campaigns.acts import approve, errors, in_play, read, state, url, words
from tests.campaigns.evening import endings
from tests.campaigns.table.gm_acts import award, figure
from tests.characters.play.actions import tap


@pytest.fixture
def marches(gm, gm_client, ann, sefa):
    campaign = setup.create(gm, HERO, "The Marches")
    roster.bring_in(campaign.memberships.create(user=ann), sefa)
    approve(gm_client, sefa)
    return campaign


@pytest.fixture
def spent(marches, gm_client, ann_client, sefa):
    award(gm_client, marches, sefa, experience="7")
    Tab(ann_client, sefa, "abilities").press("take:combat-luck")
    ann_client.post(url("submit", sefa))
    approve(gm_client, sefa)


def test_a_player_is_told_spends_and_is_approved(marches, gm_client, ann, ann_client, sefa):
    award(gm_client, marches, sefa, experience="6")
    assert state(sefa) == "approved"
    [task] = waiting_for(ann)
    assert task.text == "Sefa Reedwater has 6 experience points to spend"
    assert task.url == sefa.step_url("abilities")
    before = int(figure(sefa, "resistant.pd"))
    Tab(ann_client, sefa, "abilities").press("take:combat-luck")
    ann_client.post(url("submit", sefa))
    assert (state(sefa), waiting_for(ann)) == ("submitted", [])
    assert int(figure(sefa, "resistant.pd")) == before
    assert "Combat Luck" in read(gm_client, "review", sefa)
    approve(gm_client, sefa)
    assert (int(figure(sefa, "resistant.pd")), figure(sefa, "experience.left")) == (before + 3, "0")


def test_ending_the_evening_awards_experience(marches, gm_client, sefa):
    endings.publish(gm_client, endings.begin(gm_client, marches), experience="3", to=[sefa.pk])
    assert figure(sefa, "experience.left") == "3"


def test_nobody_spends_more_than_was_awarded_or_awards_themselves(marches, gm_client, ann_client, sefa):
    award(gm_client, marches, sefa, experience="5")
    tap(ann_client, sefa, "history", "award", experience="1", reason="Mine")
    Tab(ann_client, sefa, "abilities").press("take:combat-luck")
    assert errors(sefa) == {"abilities-overspent"}


def test_reversing_a_spent_award_warns_first(spent, marches, gm_client, sefa):
    assert "Awarded 7 experience points" in read(gm_client, "awards", marches)
    question = gm_client.post(url("reverse-award", marches), {"shares": f"{sefa.pk}.1"})
    assert "6 points over their budget" in words(question)
    assert figure(sefa, "experience") == "7"
    acts.confirm(gm_client, question)
    assert (figure(sefa, "experience"), errors(sefa)) == ("0", {"abilities-overspent"})


def test_experience_survives_a_file_and_a_return(spent, marches, gm_client, ann_client, sefa):
    exported = ann_client.get(url("characters:export", sefa)).getvalue()
    sheet = HERO.evaluate(character_file.read(exported).draft)
    assert (sheet.legal, sheet.stats()["experience.left"]) == (True, 1)
    acts.take_out(ann_client, sefa)
    acts.bring_in(ann_client, marches, sefa)
    assert not errors(sefa)
    acts.take_out(ann_client, sefa)
    tap(ann_client, sefa, "history", "award", experience="3", reason="Alone")
    acts.bring_in(ann_client, marches, sefa)
    assert errors(sefa) == {"played-elsewhere"}


def test_a_hero_in_no_campaign_awards_itself(ann_client, sefa):
    tap(ann_client, sefa, "history", "award", experience="6", reason="A dragon")
    assert "Spend experience" in read(ann_client, "characters:sheet", sefa)
    Tab(ann_client, sefa, "abilities").press("take:combat-luck")
    assert in_play(sefa).sheet.legal
    assert stored(sefa).build.abilities[-1].ability == "combat-luck"
