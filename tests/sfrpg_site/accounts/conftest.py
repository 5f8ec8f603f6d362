from types import SimpleNamespace

import pytest

from campaigns.house_rules.services import propose
from campaigns.review import approval, gm_notes
from campaigns.roster import ready_made
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.rules.installed import DEFAULT_GAME
from characters.services import revisions
from tests.builder_tab import Tab
from tests.campaigns.acts import fresh, url
from tests.campaigns.table import gm_acts
from tests.characters.play.actions import tap
from tests.characters.printing.printouts import portrait
from tests.conftest import add_lisa, client_of


def give_portrait(character):
    with revisions.editing(character, character.owner) as edit:
        edit.set_portrait(portrait() + bytes(character.portraits.count()))  # never the same twice
        edit.commit(event="A new portrait")


def play(campaign, owner, gm, name):
    """A PC with portraits, a review, an award, a printed code, and open and secret checks."""
    character, gm_client = add_lisa(campaign, owner, name), client_of(gm)
    give_portrait(character)
    approval.submit(character, owner)
    approval.approve(character, gm, approval.version_of(character.seat), {})
    give_portrait(character)
    gm_notes.save(fresh(character).seat, "", f"GM secret about {name}")
    assert gm_acts.award(gm_client, campaign, character, points=3).status_code == 302
    tap(client_of(owner), character, "play", "roll", check="biology")
    gm_acts.tap(gm_client, campaign, character, roll="perception", secret="on")
    assert gm_client.get(url("characters:printable", character, "a4")).status_code == 200
    return fresh(character)


@pytest.fixture
def life(campaign, ann, ann_client, gm, crewmate, blank):
    """Ann plays in one campaign, shares the running of a second, and is alone in a third."""
    shared, own = (setup.create(ann, DEFAULT_GAME, name) for name in ("Shared", "Own"))
    shared.memberships.create(user=gm, role="gm")
    shared.memberships.create(user=crewmate)
    life = SimpleNamespace(shared=shared, own=own, pc=play(campaign, ann, gm, "Ann's PC"), deleted=blank)
    life.judged = play(shared, crewmate, ann, "Judged")
    life.own_pc = play(own, ann, ann, "Alone")
    life.npc, life.binned_npc = (add_lisa(shared, ann, name, kind="npc") for name in ("Spy", "Binned"))
    life.offered = ready_made.offer(shared.memberships.get(user=ann), add_lisa(shared, ann, "Spare"))
    life.visitor = play(own, own.memberships.create(user=crewmate).user, ann, "Visitor")
    roster.take_out(life.visitor, crewmate)
    own.memberships.filter(user=crewmate).delete()
    add_lisa(own, ann, "Own NPC", kind="npc")
    propose(own, ann, DEFAULT_GAME.rulebook({}))
    for each in (shared, own):
        gm_acts.tap(ann_client, each, table_roll="calm")
    Tab(ann_client, life.pc, "description").post({"profile.private_notes": "My own secret"})
    life.pc.rolls.create(label="Lifespan", expression="1d6", results=[4], source="server", secret=True)
    give_portrait(blank)
    for character in (blank, life.binned_npc):
        revisions.set_deleted(character, ann, deleted=True)
    ann.uploads.create(filename="waiting.json", content=b"{}")
    return life
