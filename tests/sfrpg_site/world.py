"""A campaign with something behind every route, and every kind of visitor."""

from datetime import date

import pytest
from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.evening import services as evenings
from campaigns.members import services as members_service
from campaigns.roster import loans
from campaigns.setup import services as setup
from characters.rules.installed import DEFAULT_GAME
from characters.services import revisions
from tests.campaigns.encounters.preparing import prepare_ambush
from tests.campaigns.log.entries import write_handout
from tests.characters.printing.printouts import portrait
from tests.conftest import add_lisa, client_of
from tests.sfrpg_site.routes import ARGUMENTS, LINK, PRINTED_CODE, ROUTES


class World:
    def __init__(self, users, campaign, characters):
        self.users, self.campaign, self.characters = users, campaign, characters
        self.client = Client()  # shared, because a new one loads the middleware again
        self.sessions = {}
        self.stat_block, self.encounter = prepare_ambush(campaign)
        self.entry = write_handout(campaign, users["owner"])
        self.evening = evenings.draft(campaign.memberships.get(user=users["gm"]), date(2027, 1, 1))
        self.invite, self.member = campaign.invites.create(), campaign.memberships.get(user=users["owner"])

    def session_of(self, visitor):
        if visitor not in self.sessions:
            self.sessions[visitor] = client_of(self.users[visitor]).session.session_key
        return self.sessions[visitor]

    def address(self, name, visitor, about):
        """A new kind of argument needs a value here."""
        character = self.characters[about]
        token = self.invite.token if name == "campaigns:join" else character.share_token
        token = self.campaign.viewscreen_token if name.startswith("campaigns:viewscreen") else token
        values = {
            "character_id": character.pk,
            "portrait_id": character.working.portrait_id,
            "campaign_id": self.campaign.pk,
            "member_id": self.member.pk,
            "invite_id": self.invite.pk,
            "token": token if visitor in LINK else "a-guess",
            "number": 2 if name == "characters:undo" else 1,
            "name": "gear",
            "drawing": "human",
            "uidb64": "MQ",
            "stat_block_id": self.stat_block.pk,
            "encounter_id": self.encounter.pk,
            "entry_id": self.evening.entry_id if name == "campaigns:evening" else self.entry.pk,
            "picture_id": self.entry.picture.pk,
            "section_key": "equipment",
            "key": "pda",
            "step": "concept",
            "paper": "a4",
            "game_key": "starflight",
            "blank_key": "rpg",
            "code": PRINTED_CODE,
        }
        return reverse(name, kwargs={argument: values[argument] for argument in ARGUMENTS[name]})

    def visit(self, visitor, method, name, about=None, **headers):
        """The reply, and the SQL that wrote anything. What it wrote is then taken back."""
        route, client = ROUTES[name], self.client
        client.cookies.clear()
        url = self.address(name, visitor, about or route.about)
        if visitor in self.users:
            client.cookies[settings.SESSION_COOKIE_NAME] = self.session_of(visitor)
        with transaction.atomic():
            with CaptureQueriesContext(connection) as queries:
                send = getattr(client, method.lower())
                reply = send(url, route.data if method == "POST" else {}, headers=headers)
            writes = [each["sql"] for each in queries if each["sql"][:6] in ("INSERT", "UPDATE", "DELETE")]
            transaction.set_rollback(True)
        return reply, writes


@pytest.fixture
def world(django_user_model, campaign, gm, ann, crewmate, stranger, approved_lisa, hidden_npc, blank):
    removed = django_user_model.objects.create_user("removed")
    members_service.remove(campaign.memberships.create(user=removed), gm)
    setup.create(stranger, DEFAULT_GAME, "Elsewhere")
    campaign.viewscreen_token = "on-the-wall"
    campaign.save(update_fields=["viewscreen_token"])
    characters = {"pc": approved_lisa, "npc": hidden_npc, "solo": blank}
    characters["deleted"] = add_lisa(campaign, ann, "Abandoned")
    for character in characters.values():
        with revisions.editing(character, character.owner) as edit:
            edit.set_portrait(portrait())
            edit.commit()
    printed = approved_lisa.in_play
    approved_lisa.printed_sheets.create(code=PRINTED_CODE, revision=printed, description=printed)
    revisions.set_shared(approved_lisa, ann, shared=True)
    revisions.set_deleted(characters["deleted"], ann, deleted=True)
    users = {"owner": ann, "gm": gm, "crewmate": crewmate, "removed member": removed, "other gm": stranger}
    users["borrower"] = django_user_model.objects.create_user("borrower")
    loans.lend(approved_lisa, ann, str(campaign.memberships.create(user=users["borrower"]).pk))
    return World(users, campaign, characters)
