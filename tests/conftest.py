"""A fixed cast. Characters are made through the app's own write path."""

import gc

import pytest
from django.test import Client

from campaigns.review import approval
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters import character_view
from characters.rules.dice import Dice
from characters.rules.files import character_file
from characters.rules.installed import DEFAULT_GAME, GAMES, load_game
from characters.services import revisions
from sfrpg_site.cli.serve import OBJECTS_BETWEEN_COLLECTIONS

PASSWORD = "orbital-pollen-43"


def pytest_collection_finish():
    gc.freeze()  # or every full collection walks all the modules and tests again
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@pytest.fixture(autouse=True)
def shared_drafts_stay_as_they_are(monkeypatch):
    """A change to one would reach other people's requests."""
    handed_out, get_or_set = {}, character_view._drafts.get_or_set

    def watched(key, load):
        draft = get_or_set(key, load)
        if key not in handed_out:
            handed_out[key] = draft, draft.model_dump_json(exclude={"rulebook", "ledger"})
        return draft

    monkeypatch.setattr(character_view._drafts, "get_or_set", watched)
    yield
    for draft, as_it_was in handed_out.values():
        assert draft.model_dump_json(exclude={"rulebook", "ledger"}) == as_it_was


@pytest.fixture
def ann(django_user_model):
    return django_user_model.objects.create_user("ann", PASSWORD)


@pytest.fixture
def stranger(django_user_model):
    return django_user_model.objects.create_user("stranger", PASSWORD)


@pytest.fixture
def ann_client(client, ann):
    client.force_login(ann)
    return client


@pytest.fixture
def blank(ann):
    """Ann's character, with nothing chosen yet."""
    return revisions.create(ann, DEFAULT_GAME, DEFAULT_GAME.new_draft())


@pytest.fixture
def lisa(ann):
    """Ann's copy of the rulebook's finished example."""
    return revisions.create(ann, DEFAULT_GAME, character_file.read(DEFAULT_GAME.sample()).draft)


@pytest.fixture
def gm(django_user_model):
    return django_user_model.objects.create_user("gm", PASSWORD)


@pytest.fixture
def crewmate(django_user_model):
    return django_user_model.objects.create_user("crewmate", PASSWORD)


@pytest.fixture
def gm_client(gm):
    return client_of(gm)


@pytest.fixture
def crewmate_client(crewmate):
    return client_of(crewmate)


@pytest.fixture
def campaign(gm, ann, crewmate):
    """Run by the GM on the default settings, with Ann and her crewmate as players."""
    campaign = setup.create(gm, DEFAULT_GAME, "Far Arm")
    for player in (ann, crewmate):
        campaign.memberships.create(user=player)
    return campaign


@pytest.fixture
def seated_lisa(campaign, ann, lisa):
    """`lisa`, brought into the campaign as a draft."""
    roster.bring_in(campaign.memberships.get(user=ann), lisa)
    return lisa


@pytest.fixture
def approved_lisa(seated_lisa, ann, gm):
    approval.submit(seated_lisa, ann)
    approval.approve(seated_lisa, gm, approval.version_of(seated_lisa.seat), {})
    return seated_lisa


@pytest.fixture
def hidden_npc(campaign, gm):
    return add_lisa(campaign, gm, "Xenon Informant", kind="npc")


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


def add_lisa(campaign, owner, name, kind="pc"):
    """Another character with Lisa's build, imported straight into a campaign."""
    draft = character_file.read(DEFAULT_GAME.sample()).draft
    DEFAULT_GAME.adopt(draft, campaign.rules)
    draft.name, draft.build.kind = name, kind
    return roster.add(campaign.memberships.get(user=owner), draft)


@pytest.fixture
def ten_paces(monkeypatch):
    """The tests' own game, as though it had its line in the registry."""
    game = load_game("tests.ten_paces")
    monkeypatch.setitem(GAMES, game.key, game)
    return game


@pytest.fixture
def dice_show(monkeypatch):
    return lambda face: monkeypatch.setattr(Dice, "throw", lambda _dice, _generator: [face])
