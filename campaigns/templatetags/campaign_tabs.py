"""A campaign's tabs, and the pages under each."""

from typing import Any, NamedTuple

from django import template
from django.http import HttpRequest
from django.urls import reverse

from campaigns.models import Membership

register = template.Library()


class TabLink(NamedTuple):
    label: str
    address: str
    is_current: bool


def _pages(member: Membership) -> dict[str, list[tuple[str, str, tuple[str, ...]]]]:
    """By tab: a label, its route, and the starts of other routes that belong under it."""
    is_gm, play = member.is_gm, member.campaign.game.play
    group = member.campaign.game.words.group.capitalize()
    tabs: dict[str, list[tuple[bool, str, str, tuple[str, ...]]]] = {
        group: [(True, group, "board", ("print", "generated"))],
        "Ship": [(bool(member.campaign.game.ship), "Ship", "ship", ())],
        "Table": [
            (True, "Table", "table", ("viewscreen", "start-fight", "add-to-fight")),
            (is_gm, "Encounters", "encounters", ("encounter-", "stat-block")),
            (True, "Rolls", "rolls", ()),
            (is_gm and bool(play.award_kinds), "Awards", "awards", ()),
            (is_gm and play.has_practice, "Skill improvements", "wrap-up", ()),
        ],
        "Log": [(True, "Entries", "log", ("evening",)), (True, "Activity", "activity", ())],
        "Manage": [
            (True, "People", "people", ()),
            (True, "House rules", "house-rules", ("house-", "rule-changes")),
            (is_gm, "Hero levels", "hero-levels", ()),
            (is_gm, "Settings", "settings", ()),
        ],
    }
    shown = {tab: [page[1:] for page in pages if page[0]] for tab, pages in tabs.items()}
    return {tab: pages for tab, pages in shown.items() if pages}


@register.inclusion_tag("campaigns/_tabs.html")
def campaign_tabs(request: HttpRequest, member: Membership) -> dict[str, Any]:
    here = (request.resolver_match and request.resolver_match.url_name) or ""
    tabs, under = [], []
    for tab, pages in _pages(member).items():
        links = [
            TabLink(
                label,
                reverse(f"campaigns:{route}", args=[member.campaign_id]),
                here.startswith((route, *also)),
            )
            for label, route, also in pages
        ]
        if is_current := any(link.is_current for link in links):
            under = links if len(links) > 1 else []
        tabs.append(TabLink(tab, links[0].address, is_current))
    return {"tabs": tabs, "under": under}
