"""Every list is searched one way, and sorted by name."""

import pytest

from campaigns.setup import services as setup
from tests.builder_tab import Tab
from tests.campaigns.acts import new_human, read, url
from tests.campaigns.table.gm_acts import tap
from tests.conftest import add_lisa


def test_elodie_is_found_everywhere(gm, gm_client, ann, ann_client, campaign, seated_lisa):
    ann.display_name = "Zoé Ørsted"
    ann.save()
    setup.create(ann, campaign.game, "Étoile Noire")
    elodie = add_lisa(campaign, ann, "Élodie Marchand")
    for roller in (elodie, seated_lisa):
        tap(gm_client, campaign, roller, roll="perception")

    def found(address, search, client=ann_client):
        return [
            str(getattr(each, "campaign", "")) + str(each)
            for each in client.get(address, {"search": search}).context["page"]
        ]

    assert found("/", "MARCHAND elodie") == ["Élodie Marchand"]
    assert found(url("list"), "etoile") == ["Étoile NoireZoé Ørsted"]
    assert found(url("people", campaign), "orsted zoe") == ["Far ArmZoé Ørsted"]
    assert found(url("activity", campaign), "zoe elodie") == ["Far Armadded Élodie Marchand"]
    assert len(found(url("rolls", campaign), "elodie perception check")) == 1
    assert len(found(url("board", campaign), "elodie zoe")) == 1
    cards = gm_client.get(url("table", campaign), {"search": "elodie"}).context["browsing"].cards
    assert [each.key for each in cards] == [str(elodie.pk)]


@pytest.mark.parametrize(
    ("step", "search", "name", "other"),
    [
        ("traits", "phobia", "Phobic", "Tightwad"),
        ("equipment", "hail", "Long-Range Communicator", "Backpack"),
        ("equipment", "mining", "Survey Scanner", "Backpack"),
    ],
)
def test_the_builder_knows_everyday_words(ann_client, campaign, step, search, name, other):
    page = Tab(ann_client, new_human(ann_client, campaign), step).post({"search": search}).html
    assert (name in page, other in page) == (True, False)


def test_characters_are_listed_by_name(gm, gm_client, campaign):
    names = ["abel", "Élodie", "Guard 2", "Guard 10"]
    for name in reversed(names):
        add_lisa(campaign, gm, name)
    for route in ("board", "table", "awards"):
        assert sorted(names, key=read(gm_client, route, campaign).index) == names


def test_members_and_campaigns_are_listed_by_name(django_user_model, gm, gm_client, campaign):
    campaign.memberships.create(user=django_user_model.objects.create_user("Abe"))
    members = [str(each) for each in gm_client.get(url("people", campaign)).context["page"]]
    assert members[:3] == [str(gm), "Abe", "ann"]
    for name in ("Year 2", "Year 10", "élan"):
        setup.create(gm, campaign.game, name)
    listed = [each.campaign.name for each in gm_client.get(url("list")).context["page"]]
    assert listed == ["élan", "Far Arm", "Year 2", "Year 10"]
