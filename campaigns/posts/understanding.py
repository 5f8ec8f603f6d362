"""How much of an alien transmission the crew understands."""

from campaigns.models import Campaign
from campaigns.posts.holders import crew, holders


def speakers(campaign: Campaign) -> dict[str, str]:
    """By key, the species that a transmission may be from. For GMs alone: some are kept for NPCs."""
    return campaign.game.posts.speakers(campaign.rules) if campaign.game.posts else {}


def percent_understood(campaign: Campaign, species_key: str) -> int:
    """The living PCs are aboard, and an NPC only while it holds a post, which no hidden one does."""
    rules, held = campaign.game.posts, holders(campaign)
    if not (rules and (officer := held.get(rules.interpreter))):
        return 0
    aboard = [view.sheet for view in (*crew(campaign), *held.values())]
    return rules.percent_understood(officer.sheet, aboard, species_key)
