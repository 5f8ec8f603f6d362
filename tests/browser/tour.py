"""Every kind of page, each with someone who may see it. A new route joins the tour by itself."""

from typing import NamedTuple

from campaigns.house_rules import services as rule_changes
from campaigns.review import approval
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.play.page import play_pages_of
from characters.rules.files import character_file
from characters.rules.installed import DEFAULT_GAME, GAMES
from characters.services import revisions
from sfrpg_site.accounts.password_reset import path_for
from tests.campaigns.acts import url
from tests.campaigns.fights import fighting
from tests.campaigns.posts.crewing import stops_at_the_posts
from tests.campaigns.ship.voyages import stops_aboard
from tests.campaigns.table import gm_acts
from tests.conftest import add_lisa, client_of
from tests.sfrpg_site.routes import ROUTES

# What these send is a file or a fragment.
NOT_PAGES = {
    *("health", "offline:manifest", "offline:service-worker"),
    *(f"characters:{name}" for name in ("face", "portrait", "shared-portrait", "export", "schema")),
    *(f"characters:{name}" for name in ("pdf", "blank-pdf")),
    *(f"campaigns:{name}" for name in ("crew-pdf", "cards-pdf", "face", "viewscreen-face")),
    *(f"campaigns:{name}" for name in ("block-cards-pdf", "encounter-pdf", "ship-pdf")),
    *(f"campaigns:log-{name}" for name in ("picture", "markdown", "pdf")),
    *(f"campaigns:{name}" for name in ("crew-csv", "board-update", "house-export", "house-template")),
    *(f"campaigns:{name}" for name in ("crew-xlsx", "house-template-xlsx")),
}
PAGES = {name for name, route in ROUTES.items() if route.get is not None} - NOT_PAGES
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff".ljust(80, "w")


class Stop(NamedTuple):
    user: object  # None is a visitor who is not signed in
    address: str
    status: int = 200


def shared_pages(world):
    """Each route as its most able visitor sees it, and then the states that look different."""
    gm, ann, campaign = world.users["gm"], world.users["owner"], world.campaign
    gm.is_host = True
    gm.save()
    applicant = _start_playing(world)
    special = {
        "accounts:reset-links": Stop(gm, url("accounts:reset-links")),
        "hosting:overview": Stop(gm, url("hosting:overview")),
        "accounts:phones": Stop(gm, url("accounts:phones")),
        "accounts:reset-password": Stop(None, path_for(world.users["removed member"])),
        "campaigns:block-cards-printable": Stop(
            gm, f"{url('block-cards-printable', campaign, 'a4')}?npc=bestiary.uhlek"
        ),
        "campaigns:review": Stop(gm, url("review", applicant)),
        "campaigns:submit": Stop(ann, url("submit", add_lisa(campaign, ann, "Second Thoughts"))),
        **{
            f"campaigns:{name}": Stop(gm, f"{url(name, campaign, *paper)}?npc={world.characters['npc'].pk}")
            for name, *paper in (["generated"], ["cards-printable", "a4"])
        },
    }
    return [
        *(special.get(name) or _usual_stop(world, name) for name in ROUTES if name in PAGES),
        *_fights(gm, ann),
        *(Stop(*each) for each in stops_aboard(gm, ann)),
        *(Stop(*each) for each in stops_at_the_posts(gm, ann)),
        Stop(gm, "/"),
        Stop(world.users["removed member"], "/"),
        Stop(ann, campaign.get_absolute_url()),
        Stop(ann, url("hero-level", applicant)),
        Stop(gm, world.characters["npc"].get_absolute_url()),
        Stop(gm, url("house-add", campaign, "species")),
        Stop(ann, url("settings", campaign), 403),
        Stop(ann, "/nowhere/", 404),
        Stop(None, url("join", "a-guess"), 404),
    ]


def _fights(gm, ann):
    """In campaigns of their own, so that the Table is seen between fights too."""
    campaign, over = (setup.create(gm, DEFAULT_GAME, name) for name in ("Skirmish", "Truce"))
    campaign.memberships.create(user=ann)
    pc = add_lisa(campaign, ann, "Tam Okoro")
    fighting.start(campaign, pc, fighting.foe(LONG_NAME), fighting.foe(hidden=True))
    fighting.attack(client_of(ann), campaign, "Tam Okoro", LONG_NAME, typed=99)
    fighting.press(client_of(gm), "end-fight", over, fight=fighting.start(over, fighting.foe()).pk)
    return [
        Stop(gm, f"{url('table', campaign)}?open={fighting.named(campaign, LONG_NAME).key}"),
        Stop(ann, url("table", campaign)),
        Stop(ann, url("characters:play", pc)),
        Stop(gm, url("table", over)),
    ]


def _usual_stop(world, name):
    route = ROUTES[name]
    visitor = next(each for each in ("link holder", "gm", "owner") if each in route.get)
    return Stop(world.users.get(visitor), world.address(name, visitor, route.about))


def _start_playing(world):
    """Leaves a scene, a roll, an award, a rule change and a build to review, so that no list is empty."""
    gm, ann, campaign, lisa = world.users["gm"], world.users["owner"], world.campaign, world.characters["pc"]
    client = client_of(gm)
    gm_acts.set_scene(client, campaign, lisa, world.characters["npc"])
    gm_acts.tap(client, campaign, lisa, "check=security&target=5", roll="security")
    gm_acts.award(client, campaign, lisa, points="5")
    applicant = add_lisa(campaign, ann, LONG_NAME)
    approval.submit(applicant, ann)
    rule_changes.propose(campaign, gm, DEFAULT_GAME.rulebook({"free_outfit": False}))
    return applicant


def game_pages(key, gm, player):
    """The game's steps, and the pages that render its sheet or its catalogue."""
    game = GAMES[key]
    draft = character_file.read(game.sample()).draft
    character = revisions.create(player, game, draft)
    stops = [Stop(player, character.step_url(step.key)) for step in game.steps]
    if game is DEFAULT_GAME:  # the shared pages show the rest
        return stops
    campaign = setup.create(gm, game, LONG_NAME)
    game.adopt(draft, campaign.rules)
    seated = roster.add(campaign.memberships.create(user=player), draft)
    return [
        *stops,
        Stop(player, character.get_absolute_url()),
        Stop(player, url("characters:play", character)),
        *(Stop(player, url("characters:play-page", character, name)) for name in play_pages_of(game)),
        Stop(player, url("characters:game-rules", key)),
        Stop(gm, url("review", seated)),
        Stop(gm, url("settings", campaign)),
    ]
