"""Every route and method, by every kind of visitor, against the table in routes.py."""

import pytest
from django.urls import reverse

from tests.sfrpg_site.routes import ARGUMENTS, EVERYONE, ROUTES, arguments_by_route
from tests.sfrpg_site.world import world as world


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
