"""Every route and method, by every kind of visitor. A new route needs one line in ROUTES."""

from datetime import date
from typing import NamedTuple

import pytest
from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse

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

OWNER, GM = {"owner"}, {"gm"}
INSIDERS = OWNER | GM
PLAYING = INSIDERS | {"borrower"}
MEMBERS = PLAYING | {"crewmate"}
SIGNED_IN = MEMBERS | {"removed member", "other gm"}
LINK = {"link holder"}  # has the read-only links and the invitation, where the rest can only guess
EVERYONE = SIGNED_IN | LINK | {"anonymous"}
UNDO = {"form": "undo", "number": 1, "operation": "0" * 32}
PRINTED_CODE = "ACDE3467"


class Route(NamedTuple):
    """Who may GET, and who may POST. None is a method that the route does not take."""

    get: set | None = None
    post: set | None = None
    data: dict = {}  # what is posted
    about: str = "pc"  # the character in the address: Ann's approved PC, "solo", "deleted" or "npc"


ROUTES = {
    "home": Route(EVERYONE),
    "accounts:account": Route(SIGNED_IN, SIGNED_IN),
    "health": Route(EVERYONE),
    "offline:manifest": Route(EVERYONE),
    "offline:service-worker": Route(EVERYONE),
    "offline:index": Route(SIGNED_IN),
    "offline:sheet": Route(OWNER),
    "accounts:phones": Route(set(), set()),  # hosts only
    "accounts:export": Route(post=SIGNED_IN),
    "accounts:delete": Route(SIGNED_IN, SIGNED_IN),
    "accounts:reset-links": Route(set(), set()),  # hosts only
    "hosting:overview": Route(set(), set()),  # hosts only
    "accounts:reset-password": Route(set(), set()),  # only with a real link
    "accounts:sign-up": Route(EVERYONE, EVERYONE),
    "accounts:sign-in": Route(EVERYONE, EVERYONE),
    "accounts:sign-out": Route(post=EVERYONE),
    "accounts:change-password": Route(SIGNED_IN, SIGNED_IN),
    "characters:face": Route(EVERYONE),
    "characters:rules": Route(EVERYONE),
    "characters:game-rules": Route(EVERYONE),
    "characters:create": Route(post=SIGNED_IN),
    "characters:add-sample": Route(post=SIGNED_IN),
    "characters:deleted": Route(SIGNED_IN),
    "characters:sheet": Route(MEMBERS),
    "characters:portrait": Route(MEMBERS),
    "characters:step": Route(INSIDERS, INSIDERS, {"seen": '{"name": "Lisa Freeman"}', "name": "Eve"}),
    "characters:history": Route(INSIDERS, INSIDERS, UNDO),
    "characters:revision": Route(INSIDERS),
    "characters:revision-as-saved": Route(INSIDERS),
    "characters:restore": Route(post=INSIDERS),
    "characters:undo": Route(post=INSIDERS),
    "characters:print": Route(MEMBERS),
    "characters:pdf": Route(MEMBERS),
    "characters:printable": Route(MEMBERS),
    "characters:share": Route(OWNER, OWNER, {"revoke": ""}),
    "characters:duplicate": Route(post=INSIDERS),
    "characters:delete": Route(post=OWNER),
    "characters:undelete": Route(post=OWNER, about="deleted"),
    "characters:shared": Route(LINK),
    "characters:shared-portrait": Route(LINK),
    "characters:export": Route(MEMBERS),
    "characters:text": Route(MEMBERS),
    "characters:import": Route(SIGNED_IN, SIGNED_IN),
    "characters:confirm-import": Route(post=SIGNED_IN),
    "characters:schema": Route(EVERYONE),
    "characters:blank-sheets": Route(EVERYONE),
    "characters:blank-pdf": Route(EVERYONE),
    "characters:blank-printable": Route(EVERYONE),
    "characters:enter-code": Route(SIGNED_IN),
    "characters:printed": Route(MEMBERS),
    "campaigns:print": Route(MEMBERS),
    "campaigns:crew-pdf": Route(MEMBERS),
    "campaigns:crew-printable": Route(MEMBERS),
    "campaigns:ship-print": Route(MEMBERS),
    "campaigns:ship-pdf": Route(MEMBERS),
    "campaigns:ship-printable": Route(MEMBERS),
    "campaigns:character-ship": Route(PLAYING),
    "campaigns:assign-post": Route(post=MEMBERS),  # and then only with their own PC
    "campaigns:leave-post": Route(post=MEMBERS),
    "campaigns:fill-posts": Route(post=GM),
    "campaigns:roll-order": Route(post=PLAYING),
    "campaigns:stat-block-print": Route(GM),
    "campaigns:block-cards-pdf": Route(GM),
    "campaigns:block-cards-printable": Route(GM),
    "campaigns:encounter-print": Route(GM),
    "campaigns:encounter-pdf": Route(GM),
    "campaigns:encounter-printable": Route(GM),
    "campaigns:cards-pdf": Route(MEMBERS),
    "campaigns:cards-printable": Route(MEMBERS),
    "campaigns:crew-csv": Route(MEMBERS),
    "campaigns:crew-xlsx": Route(MEMBERS),
    "campaigns:list": Route(SIGNED_IN, SIGNED_IN),
    "campaigns:add-sample": Route(post=SIGNED_IN),
    "campaigns:board": Route(MEMBERS),
    "campaigns:board-update": Route(MEMBERS),
    "campaigns:face": Route(MEMBERS),
    "campaigns:activity": Route(MEMBERS),
    "campaigns:log": Route(MEMBERS),
    "campaigns:log-add": Route(post=MEMBERS, data={"kind": "clue"}),
    "campaigns:log-entry": Route(MEMBERS),
    "campaigns:log-picture": Route(MEMBERS),
    "campaigns:log-edit": Route(INSIDERS, INSIDERS, {"seen": '{"text": ""}', "text": "Ruins"}),
    "campaigns:log-delete": Route(post=INSIDERS),
    "campaigns:log-undelete": Route(post=INSIDERS),
    "campaigns:log-export": Route(MEMBERS),
    "campaigns:log-markdown": Route(MEMBERS),
    "campaigns:log-pdf": Route(MEMBERS),
    "campaigns:log-printable": Route(MEMBERS),
    "campaigns:settings": Route(GM, GM),
    "campaigns:rule-changes": Route(GM, GM, {"discard": ""}),
    "campaigns:hero-levels": Route(GM, GM),
    "campaigns:reopen": Route(post=GM),
    "campaigns:delete": Route(GM, GM),
    "campaigns:undelete": Route(post=GM),
    "campaigns:people": Route(MEMBERS),
    "campaigns:change-member": Route(post=GM, data={"change": "gm"}),
    "campaigns:leave": Route(MEMBERS, MEMBERS),
    "campaigns:invite": Route(post=GM, data={"days": "7"}),
    "campaigns:revoke": Route(post=GM),
    "campaigns:join": Route(LINK, LINK),
    "campaigns:create-character": Route(post=MEMBERS),
    "campaigns:choose": Route(MEMBERS),
    "campaigns:bring-in": Route(OWNER, OWNER, about="solo"),
    "campaigns:submit": Route(INSIDERS, INSIDERS),
    "campaigns:review": Route(GM, GM, {"approve": ""}),
    "campaigns:hero-level": Route(INSIDERS, INSIDERS, {"keep": ""}),
    "campaigns:take-answer": Route(post=OWNER),
    "campaigns:lend": Route(PLAYING, PLAYING, {"end": ""}),
    "campaigns:retire": Route(post=INSIDERS),
    "campaigns:gm-notes": Route(GM, GM, {"text": "A spy"}),
    "campaigns:set-hidden": Route(post=GM, data={"reveal": ""}, about="npc"),
    "characters:generate": Route(SIGNED_IN, SIGNED_IN),
    "campaigns:generate": Route(GM, GM),
    "campaigns:generated": Route(GM),
    "campaigns:give": Route(GM, GM, {"offer": ""}, about="npc"),
    "campaigns:claim": Route(post=MEMBERS),
    "characters:games": Route(SIGNED_IN),
    "characters:play": Route(PLAYING, PLAYING, UNDO),
    "characters:ledger": Route(INSIDERS, INSIDERS, UNDO),
    "characters:advance": Route(INSIDERS, INSIDERS, UNDO),
    "characters:play-page": Route(INSIDERS, INSIDERS, UNDO),
    "campaigns:table": Route(MEMBERS, GM, {"scene": ""}),
    "campaigns:attack": Route(post=MEMBERS),
    "campaigns:turn": Route(post=GM),
    "campaigns:end-turn": Route(post=MEMBERS),
    "campaigns:change-combatant": Route(post=GM),
    "campaigns:end-fight": Route(post=GM),
    "campaigns:resume-fight": Route(post=GM),
    "campaigns:viewscreen-link": Route(GM, GM, {"revoke": ""}),
    "campaigns:viewscreen": Route(LINK),
    "campaigns:viewscreen-face": Route(LINK),
    "campaigns:rolls": Route(MEMBERS),
    "campaigns:roll-dice": Route(post=MEMBERS, data={"dice": "2d10+3", "operation": "0" * 32}),
    "campaigns:roll-for-table": Route(post=GM, data={"table_roll": "calm", "operation": "0" * 32}),
    "campaigns:request-roll": Route(post=GM),
    "campaigns:answer-request": Route(post=MEMBERS),  # and then only for a character that they may play
    "campaigns:close-request": Route(post=GM),
    "campaigns:give-item": Route(post=MEMBERS),
    "campaigns:give-money": Route(post=MEMBERS),
    "campaigns:take-loot": Route(post=MEMBERS),
    "campaigns:allow-loot": Route(post=GM),
    "campaigns:treat": Route(post=MEMBERS),
    "campaigns:rest-crew": Route(post=GM),
    "campaigns:ship": Route(MEMBERS),
    "campaigns:ship-history": Route(MEMBERS),
    "campaigns:ship-starport": Route(MEMBERS, MEMBERS),
    "campaigns:ship-travel": Route(MEMBERS, GM),
    "campaigns:ship-catalogue": Route(MEMBERS, GM),
    "campaigns:ship-settings": Route(GM, GM),
    "campaigns:ship-commission": Route(post=GM),
    "campaigns:ship-remove": Route(post=GM),
    "campaigns:ship-restore": Route(post=GM),
    "campaigns:ship-dock": Route(post=GM),
    "campaigns:ship-find": Route(post=GM),
    "campaigns:ship-write-in": Route(post=GM),
    "campaigns:ship-pay-out": Route(post=GM),
    "campaigns:ship-other-money": Route(post=GM),
    "campaigns:ship-undo": Route(post=MEMBERS),
    "campaigns:ship-counters": Route(post=MEMBERS),
    "campaigns:ship-jettison": Route(post=MEMBERS),
    "campaigns:ship-pay-in": Route(post=MEMBERS),
    "campaigns:ship-stow": Route(post=MEMBERS),
    "campaigns:ship-take-out": Route(post=MEMBERS),
    "campaigns:awards": Route(GM, GM),
    "campaigns:reverse-award": Route(post=GM),
    "campaigns:wrap-up": Route(GM, GM),
    "campaigns:end-evening": Route(post=GM),
    "campaigns:evening": Route(GM, GM),
    "campaigns:set-creation": Route(post=GM, data={"close": ""}),
    "campaigns:start-fight": Route(GM, GM),
    "campaigns:add-to-fight": Route(GM, GM),
    "campaigns:encounters": Route(GM),
    "campaigns:encounter-add": Route(GM, GM),
    "campaigns:encounter-edit": Route(GM, GM),
    "campaigns:encounter-start": Route(post=GM, data={"operation": "0" * 32}),
    "campaigns:encounter-delete": Route(post=GM),
    "campaigns:encounter-undelete": Route(post=GM),
    "campaigns:stat-blocks": Route(GM),
    "campaigns:stat-block-add": Route(GM, GM),
    "campaigns:stat-block-edit": Route(GM, GM),
    "campaigns:stat-block-delete": Route(post=GM),
    "campaigns:stat-block-undelete": Route(post=GM),
    "campaigns:house-rules": Route(MEMBERS),
    "campaigns:house-export": Route(MEMBERS),
    "campaigns:house-add": Route(GM, GM),
    "campaigns:house-edit": Route(GM, GM),
    "campaigns:house-act": Route(post=GM, data={"action": "retire"}),
    "campaigns:house-sale": Route(GM, GM),
    "campaigns:house-import": Route(GM, GM),
    "campaigns:house-import-csv": Route(GM, GM),
    "campaigns:house-template": Route(GM),
    "campaigns:house-template-xlsx": Route(GM),
    "campaigns:house-adopt": Route(GM),
    "campaigns:house-confirm": Route(post=GM),
    "campaigns:take-out": Route(INSIDERS, INSIDERS),
}


def arguments_by_route(patterns=None, prefix="", arguments=()):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        names = (*arguments, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            inner = f"{prefix}{pattern.namespace}:" if pattern.namespace else prefix
            yield from arguments_by_route(pattern.url_patterns, inner, names)
        else:
            yield f"{prefix}{pattern.name}", names


ARGUMENTS = dict(arguments_by_route())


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


def verdict(reply, writes):
    status = reply.status_code
    to_sign_in = status == 302 and reply.url.startswith(reverse("accounts:sign-in"))
    if not (to_sign_in or status in (401, 403, 404, 405, 286)):  # 286 ends the board's polling
        # 409 is a request that was let in, and then turned down for a reason of its own.
        return "allowed" if status in (200, 302, 409) else f"status {status}"
    if writes or any(name in reply.content for name in (b"Lisa", b"Far Arm", b"Xenon")):
        return "refused, but it changed or showed something"
    return "refused"


def test_every_route_is_in_the_table():
    assert sorted(name for name, _arguments in arguments_by_route()) == sorted(ROUTES)


@pytest.mark.parametrize("visitor", sorted(EVERYONE))
def test_each_visitor_gets_what_the_table_says(world, visitor):
    wrong = {}
    for name, route in ROUTES.items():
        for method, allowed in {"GET": route.get, "POST": route.post}.items():
            found = verdict(*world.visit(visitor, method, name))
            if found != ("allowed" if visitor in (allowed or ()) else "refused"):
                wrong[method, name] = found
        reply, writes = world.visit(visitor, "DELETE", name)  # which no route takes
        if writes or (visitor not in (route.get or ()) and verdict(reply, writes) != "refused"):
            wrong["DELETE", name] = "changed or showed something"
    assert wrong == {}


@pytest.mark.parametrize("visitor", ["crewmate", "borrower", "removed member", "anonymous"])
def test_a_refusal_holds_for_fragments_and_other_methods(world, visitor):
    found = {
        (method, name): verdict(*world.visit(visitor, method, name, hx_request="true"))
        for name, route in ROUTES.items()
        for method, allowed in {"HEAD": route.get, "GET": route.get, "POST": route.post}.items()
        if allowed and visitor not in allowed
    }
    assert {key: each for key, each in found.items() if each != "refused"} == {}


@pytest.mark.parametrize(("about", "visitor"), [("npc", "owner"), ("solo", "gm"), ("deleted", "crewmate")])
def test_a_character_out_of_sight_is_not_even_known_to_exist(world, about, visitor):
    names = [name for name in ROUTES if "character_id" in ARGUMENTS[name]]
    for name in names:
        for method in ("GET", "POST"):
            reply, writes = world.visit(visitor, method, name, about)
            assert reply.status_code in (404, 405), (method, name)
            assert verdict(reply, writes) == "refused", (method, name)
