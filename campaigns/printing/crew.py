"""The whole crew in one document, behind a one-page summary."""

from collections.abc import Sequence

from django.template.loader import render_to_string

from campaigns.models import Campaign, Membership, Role
from campaigns.roster.board import active_crew_of
from campaigns.roster.heat_map import HeatMap
from characters.character_view import Reading
from characters.printing import attachment
from characters.printing.document import Document, filename
from characters.printing.orders import SheetOrder

# The most rows that the summary's page holds in each of the stylesheet's sizes of type.
DENSITIES = {"ample": 9, "roomy": 14, "close": 40, "tiny": 80}
MOST_ROWS = max(DENSITIES.values())


def crew_for_all(campaign: Campaign) -> list[Reading]:
    """The PCs as a player who owns none of them sees them."""
    onlooker = Membership(campaign=campaign, role=Role.PLAYER)
    return [reading for reading in active_crew_of(onlooker) if reading.character.seat.is_crew]


def crew_document(campaign: Campaign, orders: Sequence[SheetOrder]) -> Document:
    printouts = [order.printout() for order in orders]
    return Document(
        f"{campaign.name} · Crew",
        filename(campaign.name, "crew.pdf"),
        [summary(campaign, [order.reading for order in orders]), *(each.render() for each in printouts)],
        {
            attachment.NAME.replace(".json", f"-{number}.json"): printout.character_file()
            for number, printout in enumerate(printouts, 1)
        },
    )


def summary(campaign: Campaign, crew: Sequence[Reading]) -> str:
    board = campaign.game.board
    labels = list(dict.fromkeys(each.short_label for reading in crew for each in reading.sheet.headline))
    heat_map = HeatMap.of(board, crew)
    best = [cell.value for cell in heat_map.best]
    listed = crew[:MOST_ROWS]
    context = {
        "campaign": campaign,
        "board": board,
        "labels": labels,
        "rows": [
            (reading, _headline(reading, labels), list(zip(reading.sheet.strengths, best, strict=True)))
            for reading in listed
        ],
        "best": best,
        "gaps": heat_map.gaps if crew else [],
        "size": len(crew),
        "unlisted": len(crew) - len(listed),
        "has_room": len(listed) <= DENSITIES["roomy"],
        "density": next(name for name, most in DENSITIES.items() if len(listed) <= most),
    }
    return render_to_string("print/crew_summary.html", context)


def _headline(reading: Reading, labels: list[str]) -> list[str]:
    """An unfinished character may lack some figures."""
    figures = {figure.short_label: str(figure) for figure in reading.sheet.headline}
    return [figures.get(label, "") for label in labels]
