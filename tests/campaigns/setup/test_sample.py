from random import Random

import pytest

from campaigns.models import Ship
from campaigns.posts.holders import holders
from campaigns.setup import sample
from characters.rules.installed import DEFAULT_GAME
from tests.campaigns.acts import approve, errors, in_play, read, state, url


def test_one_button_makes_a_crew_of_five_and_no_accounts(django_user_model, gm, gm_client):
    gm_client.post(url("add-sample"))
    crew = list(gm.characters.order_by("created_at"))
    assert [state(each) for each in crew] == ["approved"] * 3 + ["submitted"] * 2
    assert not any(errors(each) for each in crew)
    assert django_user_model.objects.get() == gm
    assert len(gm_client.get("/").context["tasks"]) == 2
    approve(gm_client, crew[-1])
    assert state(crew[-1]) == "approved"


@pytest.mark.parametrize("seed", range(3))
def test_the_crew_is_varied_and_each_is_good_at_their_post(gm, seed):
    campaign = sample.create(gm, DEFAULT_GAME, Random(seed))
    crew = [in_play(seat) for seat in campaign.seats.all()]
    posts = {DEFAULT_GAME.posts.kinds[key].name: view.character for key, view in holders(campaign).items()}
    assert [posts[each.draft.role.name] for each in crew] == [each.character for each in crew]
    assert len({each.draft.build.species for each in crew}) == 5
    assert len({each.draft.build.role for each in crew}) == 5
    for each in crew:
        scores = dict(zip(DEFAULT_GAME.board.columns, each.sheet.strengths, strict=True))
        assert scores[each.draft.role.disciplines[0].title()].value >= 70


def test_it_has_a_fitted_ship_an_encounter_and_a_log(gm, gm_client):
    campaign = sample.create(gm, DEFAULT_GAME, Random(1))
    sheet = Ship.of(campaign).sheet
    assert (sheet.purse, sheet.fuel, sheet.capacity) == (1_400_00, 18_00, 250_00)
    assert len(holders(campaign)) == 6
    assert "Ambush at the beacon" in read(gm_client, "table", campaign)
    hail = campaign.entries.get(kind="transmission")
    assert (campaign.entries.count(), 0 < hail.percent < 100) == (4, True)
