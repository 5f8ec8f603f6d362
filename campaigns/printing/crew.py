"""The whole crew in one document, behind a one-page summary."""

from collections.abc import Sequence
from typing import NamedTuple

from django.template.loader import render_to_string

from campaigns.models import Campaign, MemberRole, Membership
from campaigns.roster.board import active_crew_of
from campaigns.roster.heat_map import HeatMap
from characters.api.printing import Document, SheetOrder, attachment, filename
from characters.api.rules import Figure
from characters.api.services import CharacterView

# The most rows that the summary's page holds in each of the stylesheet's sizes of type.
DENSITIES = {"ample": 9, "roomy": 14, "close": 40, "tiny": 80}
MOST_ROWS = max(DENSITIES.values())
NARROW_LETTERS = 4


class CrewLine(NamedTuple):
    view: CharacterView
    headline: list[str]
    other_counters: str  # those that have lost something, and have no column
    strengths: list[tuple[Figure, bool]]  # each with whether it is the crew's best


def crew_for_all(campaign: Campaign) -> list[CharacterView]:
    """The PCs as a player who owns none of them sees them."""
    onlooker = Membership(campaign=campaign, role=MemberRole.PLAYER)
    return [view for view in active_crew_of(onlooker) if view.character.seat.is_crew]


def crew_document(campaign: Campaign, orders: Sequence[SheetOrder], ship: str = "") -> Document:
    """`ship` is its record sheet, which takes the back of the summary."""
    printouts = [order.printout() for order in orders]
    return Document(
        f"{campaign.name} · {campaign.game.words.group.capitalize()}",
        filename(campaign.name, f"{campaign.game.words.group}.pdf"),
        [summary(campaign, [order.view for order in orders]), ship, *(each.render() for each in printouts)],
        {
            attachment.NAME.replace(".json", f"-{number}.json"): printout.character_file()
            for number, printout in enumerate(printouts, 1)
        },
        apart_from=2,
    )


def summary(campaign: Campaign, crew: Sequence[CharacterView]) -> str:
    board = campaign.game.board
    labels = list(dict.fromkeys(each.short_label for view in crew for each in view.sheet.headline))
    heat_map = HeatMap.of(board, crew)
    best = [cell.value for cell in heat_map.best]
    listed = crew[:MOST_ROWS]
    rows = [_line(view, labels, best) for view in listed]
    context = {
        "campaign": campaign,
        "board": board,
        "columns": [
            (label, len(label) > NARROW_LETTERS or any("/" in row.headline[at] for row in rows))
            for at, label in enumerate(labels)
        ],
        "rows": rows,
        "best": best,
        "gaps": heat_map.gaps,
        "size": len(crew),
        "unlisted": len(crew) - len(listed),
        "has_room": len(listed) <= DENSITIES["roomy"],
        "density": next(name for name, most in DENSITIES.items() if len(listed) <= most),
    }
    return render_to_string("print/crew_summary.html", context)


def _line(view: CharacterView, labels: list[str], best: list[int]) -> CrewLine:
    """An unfinished character may lack some figures."""
    figures = {
        figure.short_label: f"{worn.current}/{figure}" if worn else str(figure)
        for figure, worn in view.headline
    }
    in_columns = [worn for _figure, worn in view.headline]
    others = [each for each in view.counters.values() if each.lost and each not in in_columns]
    return CrewLine(
        view,
        [figures.get(label, "") for label in labels],
        ", ".join(f"{each.label} {each.current}/{each.maximum}" for each in others),
        [(each, not view.is_gone and each.value == best[at]) for at, each in enumerate(view.sheet.strengths)],
    )
