"""What the sample campaign has besides its crew, where its game has such things. The story is our own."""

from django.utils import timezone

from campaigns.encounters import saved
from campaigns.encounters.candidates import Pick
from campaigns.house_rules import stat_blocks
from campaigns.log import services as log
from campaigns.models import Encounter, EntryKind, Membership, Readership
from campaigns.posts import holders, understanding
from campaigns.ship import ledger
from characters.api.ship import Journey

REFITS = {"engine": 2, "armor": 1}
PODS = 4
FIRST_JOURNEY = Journey(3, start=(125, 100), end=(128, 104), destination="Tern's Rest")
FIRST_FIND = "platinum", 30_00
FOES = 3

ENTRIES = (
    (
        EntryKind.CLUE,
        Readership.GMS,
        "Who lit the beacon",
        "Smugglers did, to draw in anyone with a full hold. Reveal this once the crew opens the hut.",
    ),
    (
        EntryKind.PLACE,
        Readership.ALL,
        "Tern's Rest",
        "A cold moon with **one** landing field.\n\n- A beacon that nobody admits to lighting\n"
        "- A locked hut, still warm",
    ),
    (
        EntryKind.RECAP,
        Readership.ALL,
        "The story so far",
        "The crew signed on, spent nearly all they had, and followed a beacon to Tern's Rest.",
    ),
)
HAIL = "Small ship, this moon and all its shiny rocks are ours. Leave your cargo, and we may forget you."


def add(gm: Membership) -> None:
    """The caller holds the campaign's lock."""
    if gm.campaign.game.ship:
        _fit_out(gm)
    _fill_posts(gm)
    _save_encounter(gm)
    for kind, readership, title, text in ENTRIES:
        log.publish(gm, entry := log.create(gm, kind, title=title, text=text), readership)
        if kind == EntryKind.RECAP:  # so that the next one starts from here
            gm.campaign.evenings.create(entry=entry, until=timezone.now(), ended_at=timezone.now())
            entry.read_by.add(gm)
    _hail(gm)


def _fit_out(gm: Membership) -> None:
    ship = ledger.commission(gm, "Wandering Tern")
    for part, number in REFITS.items():
        ledger.record(gm, ship, ship.rules.refit(ship.sheet, part, number))
    ledger.record(gm, ship, ship.rules.fit_pods(ship.sheet, PODS))
    ledger.record(gm, ship, ship.rules.travel(ship.sheet, FIRST_JOURNEY))
    ledger.record(gm, ship, ship.rules.find(ship.sheet, *FIRST_FIND))


def _fill_posts(gm: Membership) -> None:
    """Each takes the post of their role, and any other goes to whoever is best at it."""
    if not (rules := gm.campaign.game.posts):
        return
    crew = holders.crew(gm.campaign)
    by_role = {gm.campaign.game.quick.role_name(view.draft): view for view in crew}
    for key, kind in rules.kinds.items():
        best = max(crew, key=lambda view: rules.score(view.sheet, kind).value)
        gm.campaign.posts.create(key=key, character=by_role.get(kind.name, best).character)


def _save_encounter(gm: Membership) -> None:
    for foe in stat_blocks.bestiary(gm.campaign)[:1]:
        picks = [Pick(foe.key, foe.name, FOES)]
        saved.save(Encounter(campaign=gm.campaign, name="Ambush at the beacon", picks=picks))


def _hail(gm: Membership) -> None:
    if not (speakers := understanding.speakers(gm.campaign)):
        return
    key = "spemin" if "spemin" in speakers else next(iter(speakers))
    entry = log.create(gm, EntryKind.TRANSMISSION, title="A hail from orbit", text=HAIL, species=key)
    log.translate(gm, entry, understanding.percent_understood(gm.campaign, key))
    log.publish(gm, entry)
