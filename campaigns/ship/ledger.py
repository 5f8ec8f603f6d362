"""Every write to a ship's ledger. The caller holds the campaign's lock."""

from typing import Any

from django.db.models import Q, QuerySet

from campaigns.activity.feed import mark_changed
from campaigns.models import Campaign, Membership, Ship, ShipEntry
from campaigns.ship import news
from characters.api.rules import PlayRefusedError
from characters.api.services import RefusedError
from characters.api.ship import ShipChange, ShipSheet, ShipState

AT_STARPORT = ("trade", "refit", "repair")


def ship_in(campaign: Campaign) -> Ship:
    if not (ship := Ship.of(campaign)):
        raise RefusedError("The campaign has no ship.")
    return ship


def commission(gm: Membership, name: str) -> Ship:
    """It keeps the prices and the date of the ship before it."""
    if not (rules := gm.campaign.game.ship):
        raise RefusedError(f"{gm.campaign.game.name} has no ship.")
    if ship := Ship.of(gm.campaign):
        raise RefusedError(f"The campaign already has the {ship}.")
    last = gm.campaign.ships.order_by("-removed_at").first()
    ship = Ship(campaign=gm.campaign, house_figures=last.house_figures if last else {})
    catalogue = rules.catalogue(ship.house_figures)
    change = rules.commission(name, catalogue).model_copy(
        update={"days": last.sheet.state.days if last else 0}
    )
    news.tell(_store(gm, ship, change, rules.evaluate(ShipState().after(change), catalogue)))
    return ship


def record(member: Membership, ship: Ship, change: ShipChange) -> ShipEntry:
    entry = _store(member, ship, change, ship.rules.admit(ship.sheet, change))
    news.tell(entry)
    return entry


def standing(ship: Ship) -> QuerySet[ShipEntry]:
    """The entries in effect, latest first."""
    return ship.entries.filter(reverses=None, reversal=None)


def why_no_trade(member: Membership, ship: Ship) -> str:
    if ship.sheet.is_lost:
        return f"The {ship} is lost."
    if not ship.sheet.is_docked:
        return f"The {ship} is not docked. Starport opens when a GM docks it."
    return "" if member.is_gm or ship.crew_may_trade else "In this campaign, only a GM deals with Starport."


def why_no_undo(member: Membership, ship: Ship, entry: ShipEntry) -> str:
    """As far as the entry itself tells."""
    if entry.reverses_id or entry.is_undone:
        return "That has already been undone."
    if entry.number == 1:
        return "To undo the commissioning, a GM removes the ship under Settings."
    if member.is_gm:
        return ""
    if entry.by_gm or entry.author_id != member.user_id:
        return "Only a GM can undo what someone else did."
    if entry.change.kind in AT_STARPORT and why_no_trade(member, ship):
        return "Starport is closed to the crew, so only a GM can undo that."
    return ""


def entry_to_undo(member: Membership, ship: Ship, number: int) -> ShipEntry:
    if not (entry := ship.entries.filter(number=number).first()):
        raise RefusedError("That is not in the ship's history.")
    if reason := why_no_undo(member, ship, entry):
        raise RefusedError(reason)
    return entry


def reverse(member: Membership, ship: Ship, entry: ShipEntry) -> None:
    """The ship's part alone. `party.undo` undoes a whole act."""
    later, subjects, query = standing(ship).filter(number__gt=entry.number), entry.change.subjects, Q(pk=None)
    for subject in subjects:
        query |= Q(rests_on__contains=f"|{subject}|")
    resting = later.filter(query)
    for each in resting:
        if not (each.change.attempt and subjects == {"losses"}):
            raise RefusedError(
                f"That cannot be undone, because a later act rests on it. First undo “{each}”."
            )
    change = entry.change.reverse()
    try:
        after = ship.rules.admit(ship.sheet, change)
        if resting:
            after = _land_anew(ship, after, list(later.reverse()))
    except PlayRefusedError as refusal:
        raise RefusedError(f"That cannot be undone, because of what has happened since. {refusal}") from None
    _store(member, ship, change, after, entry)
    news.retract(entry)


def _land_anew(ship: Ship, sheet: ShipSheet, later: list[ShipEntry]) -> ShipSheet:
    """Each keeps its place in the history, and the state stays the sum of the entries."""
    landed, after = ship.rules.land_anew(sheet, [each.change for each in later])
    for entry, change in zip(later, landed, strict=True):
        if change != entry.change:
            entry.change, entry.content, entry.text = change, _dumped(change), change.text
            entry.save()
            news.retell(entry)
    return after


def _dumped(change: ShipChange) -> dict[str, Any]:
    return change.model_dump(mode="json", exclude_defaults=True)


def _store(
    member: Membership, ship: Ship, change: ShipChange, after: ShipSheet, reverses: ShipEntry | None = None
) -> ShipEntry:
    ship.sheet, ship.state = after, after.state.model_dump(mode="json")
    ship.ledger_length += 1
    ship.save()
    mark_changed(ship.campaign)
    return ship.entries.create(
        number=ship.ledger_length,
        content=_dumped(change),
        text=change.text,
        rests_on=f"|{'|'.join(sorted(change.rests_on))}|",
        reverses=reverses,
        stardate=after.date,
        author=member.user,
        by_gm=member.is_gm,
    )
