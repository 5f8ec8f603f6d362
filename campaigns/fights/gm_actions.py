"""What a GM does to one combatant."""

from typing import Any, TypeVar

from campaigns.fights import damage, order, services
from campaigns.fights.lineup import Lineup, Participant
from campaigns.models import Membership
from characters.api.services import RefusedError

T = TypeVar("T")


def apply(gm: Membership, entered: dict[str, Any]) -> None:
    lineup = Lineup.under_way(gm)
    subject = lineup.find(entered["subject"], lineup.everyone)
    if entered["undo"]:
        damage.undo(gm, lineup, subject, entered["undo"])
    elif entered["lift"]:
        order.lift(lineup, subject, entered["lift"])
    elif entered["change"]:
        _change(gm, lineup, subject, entered)
    elif entered["heal"]:
        damage.heal(gm, lineup, subject, entered["heal"], _typed(entered["amount"], "an amount"))
    else:
        amount = _typed(entered["amount"], "an amount")
        damage.deal(gm, lineup, subject, entered["harm"], amount, direct=entered["direct"])


def _change(gm: Membership, lineup: Lineup, subject: Participant, entered: dict[str, Any]) -> None:
    match change := entered["change"]:
        case "earlier" | "later":
            order.move(lineup, lineup.find(subject.key), earlier=change == "earlier")
        case "initiative":
            order.set_initiative(lineup, subject, _typed(entered["initiative"], "the Initiative"))
        case "condition":
            order.impose(
                lineup, subject, _typed(entered["condition"] or None, "a condition"), entered["rounds"]
            )
        case "surprised" | "alert":
            order.set_surprised(lineup, subject, surprised=change == "surprised")
        case "hide" | "reveal":
            services.set_hidden(gm, lineup, subject, hidden=change == "hide")
        case "leave" | "return":
            subject.row.has_left = change == "leave"
            order.save(lineup, subject)
        case "foe" | "friend":
            subject.row.is_foe = change == "foe"
            order.save(lineup, subject)
        case _:
            raise RefusedError("That is not on offer. Reload the page and try again.")


def _typed(value: T | None, what: str) -> T:
    if value is None:
        raise RefusedError(f"Type {what} first.")
    return value
