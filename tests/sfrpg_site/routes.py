"""Who may use each route. A new route needs one line in ROUTES."""

from typing import NamedTuple

from django.urls import URLResolver, get_resolver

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
