"""What the activity feed is told of the ship, and so what a recap can say."""

from campaigns.activity import feed
from campaigns.models import Event, ShipEntry

CREW, SHIP = "The crew", "The {ship}"

# By kind of change. The rest are too slight, or are told from the character's side.
TOLD = {
    "commissioning": (CREW, Event.Kind.SHIP),
    "naming": (CREW, Event.Kind.SHIP),
    "refit": (CREW, Event.Kind.SHIP),
    "repair": (CREW, Event.Kind.SHIP),
    "find": (CREW, Event.Kind.FIND),
    "jettison": (CREW, Event.Kind.FIND),
    "trade": (CREW, Event.Kind.TRADE),
    "payment": (CREW, Event.Kind.TRADE),
    "shares": (CREW, Event.Kind.REWARD),
    "journey": (SHIP, Event.Kind.JOURNEY),
    "docking": (SHIP, Event.Kind.JOURNEY),
    "damage": (SHIP, Event.Kind.FIGHT),
}


def tell(entry: ShipEntry) -> None:
    """As of when it happened. Storing the entry has already marked the campaign as changed."""
    is_repair = entry.change.kind == "mending" and entry.change.losses.keys() & entry.ship.sheet.repair_prices
    if told := TOLD.get("repair" if is_repair else entry.change.kind):
        subject, kind = told
        sentence = f"{subject.format(ship=entry.ship)} {entry.text[0].lower()}{entry.text[1:]}"
        entry.ship.campaign.events.create(
            actor=entry.author, text=sentence, kind=kind, source=_source(entry), at=entry.at
        )


def retell(entry: ShipEntry) -> None:
    """It has landed anew. That is no undo, so a published recap keeps its line."""
    entry.ship.campaign.events.filter(source=_source(entry)).delete()
    tell(entry)


def retract(entry: ShipEntry) -> None:
    feed.retract(entry.ship.campaign, _source(entry))


def _source(entry: ShipEntry) -> str:
    return f"ship:{entry.ship_id}:{entry.number}"
