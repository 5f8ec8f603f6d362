"""The whole crew in one document, behind a one-page summary."""

from collections.abc import Sequence

from django.template.loader import render_to_string

from campaigns.models import Campaign, MemberRole, Membership
from campaigns.roster.board import active_crew_of
from campaigns.roster.heat_map import HeatMap
from characters.api.printing import Document, SheetOrder, attachment, filename
from characters.api.services import CharacterView

# The most rows that the summary's page holds in each of the stylesheet's sizes of type.
DENSITIES = {"ample": 9, "roomy": 14, "close": 40, "tiny": 80}
MOST_ROWS = max(DENSITIES.values())


def crew_for_all(campaign: Campaign) -> list[CharacterView]:
    """The PCs as a player who owns none of them sees them."""
    onlooker = Membership(campaign=campaign, role=MemberRole.PLAYER)
    return [view for view in active_crew_of(onlooker) if view.character.seat.is_crew]


def crew_document(campaign: Campaign, orders: Sequence[SheetOrder], ship: str = "") -> Document:
    """`ship` is its record sheet, which takes the back of the summary."""
    printouts = [order.printout() for order in orders]
    return Document(
        f"{campaign.name} · Crew",
        filename(campaign.name, "crew.pdf"),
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
    context = {
        "campaign": campaign,
        "board": board,
        "labels": labels,
        "rows": [
            (view, _headline(view, labels), list(zip(view.sheet.strengths, best, strict=True)))
            for view in listed
        ],
        "best": best,
        "gaps": heat_map.gaps if crew else [],
        "size": len(crew),
        "unlisted": len(crew) - len(listed),
        "has_room": len(listed) <= DENSITIES["roomy"],
        "density": next(name for name, most in DENSITIES.items() if len(listed) <= most),
    }
    return render_to_string("print/crew_summary.html", context)


def _headline(view: CharacterView, labels: list[str]) -> list[str]:
    """An unfinished character may lack some figures."""
    figures = {figure.short_label: str(figure) for figure in view.sheet.headline}
    return [figures.get(label, "") for label in labels]
