"""What was recorded after a moment, as far as every player may know it."""

from datetime import datetime

from campaigns.activity import roll_log
from campaigns.activity.feed import seen_by_players
from campaigns.evening import wording
from campaigns.fights.lineup import Lineup
from campaigns.fights.services import UNNAMED_FIGHT
from campaigns.models import Campaign, Event, Fight

Kind = Event.Kind
BEST_ROLLS, WORST_ROLLS = 2, 1


def recap(campaign: Campaign, since: datetime) -> str:
    fights = campaign.fights.filter(ended_at__gt=since).order_by("started_at")
    sentences = {
        "Journeys": told(campaign, since, Kind.JOURNEY),
        "Fights": [*map(_fight, fights), *told(campaign, since, Kind.FIGHT)],
        "Falls and farewells": told(campaign, since, Kind.FALL, Kind.DEATH),
        "Notable rolls": _rolls(campaign, since),
        "Finds": told(campaign, since, Kind.FIND),
        "Trade": told(campaign, since, Kind.TRADE),
        "The ship": told(campaign, since, Kind.SHIP),
    }
    return wording.sections(sentences) or wording.QUIET


def told(campaign: Campaign, since: datetime, *kinds: Event.Kind) -> list[str]:
    events = seen_by_players(campaign).filter(at__gt=since, kind__in=kinds)
    return list(events.reverse().values_list("text", flat=True))


def _fight(fight: Fight) -> str:
    lineup = Lineup(fight)
    foes = [
        wording.FoughtFoe(each.name if each.view else each.block.name, each.is_down, each.row.has_left)
        for each in lineup.everyone
        if each.row.is_foe and not each.is_hidden
    ]
    duration = lineup.campaign.fight_rules.clock.duration(lineup.crews_turn.round)
    name = "" if fight.name == UNNAMED_FIGHT else fight.name
    return wording.fight(name, duration, foes, fight.campaign.game.words.group)


def _rolls(campaign: Campaign, since: datetime) -> list[str]:
    """The widest successes and failure."""
    seen = roll_log.seen_by(campaign, None, is_gm=False)
    checks = roll_log.to_show(seen.filter(rolled_at__gt=since, character__isnull=False, margin__isnull=False))
    best = checks.filter(success=True).order_by("-margin", "rolled_at")[:BEST_ROLLS]
    worst = checks.filter(success=False).order_by("margin", "rolled_at")[:WORST_ROLLS]
    return [wording.roll(str(each.character), each.name, each.outcome) for each in (*best, *worst)]
