import pytest
from django.utils.html import strip_tags

from tests.builder_tab import Tab, element
from tests.campaigns.acts import new_human
from tests.characters.play.acts import do, hit
from tests.conftest import add_lisa


def crew(client, character):
    html = Tab(client, character, "concept").html
    return [" ".join(strip_tags(element(html, f"roles-{part}")).split()) for part in ("filled", "lacking")]


@pytest.fixture
def bones(campaign, crewmate, crewmate_client):
    doctor = add_lisa(campaign, crewmate, "Bones")
    Tab(crewmate_client, doctor, "concept").post({"role": "doctor"})
    return doctor


def test_concept_names_the_roles_that_other_pcs_fill_and_those_left(
    ann_client, gm_client, campaign, bones, hidden_npc
):
    Tab(gm_client, hidden_npc, "concept").post({"role": "engineer"})
    human = new_human(ann_client, campaign)
    Tab(ann_client, human, "concept").post({"role": "captain"})
    assert crew(ann_client, human) == [
        "Has Doctor Bones",
        "Lacks Captain, Science Officer, Navigator, Engineer, Communications Officer,",
    ]


@pytest.mark.parametrize("fate", ["death", "retirement"])
def test_the_dead_and_the_retired_fill_no_role(ann_client, crewmate_client, campaign, bones, fate):
    if fate == "death":
        hit(crewmate_client, bones, 9_999)
    else:
        do(crewmate_client, bones, "ledger", "retire")
    filled, lacking = crew(ann_client, new_human(ann_client, campaign))
    assert "Bones" not in filled
    assert "Doctor" in lacking


def test_a_character_in_no_crew_is_shown_none(ann_client, gm_client, blank, hidden_npc):
    for client, character in ((ann_client, blank), (gm_client, hidden_npc)):
        assert "crew-roles" not in Tab(client, character, "concept").html
