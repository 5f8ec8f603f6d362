"""The fallen foes of the latest fight, ended or not. A caller that writes holds the campaign's lock."""

from typing import NamedTuple
from uuid import UUID

from campaigns.activity.feed import mark_changed
from campaigns.fights.lineup import Lineup, Participant
from campaigns.models import Campaign, JointAct, Loot, Membership
from campaigns.transfers import acts
from campaigns.transfers.giving import played_by
from campaigns.transfers.parties import CharacterParty, Giver, LootParty, left_on, why_no_trade
from characters.api.rules import Goods, part_of
from characters.api.services import RefusedError

EVERY_FOE = "all"


class Fallen(NamedTuple):
    foe: Participant
    is_allowed: bool
    goods: list[Goods]


def latest_lineup(campaign: Campaign) -> Lineup | None:
    fight = campaign.fights.first()
    return Lineup(fight) if fight else None


def fallen(lineup: Lineup | None) -> list[Fallen]:
    """For GMs. A hidden foe must be revealed first."""
    if not lineup:
        return []
    foes = [each for each in lineup.visible if each.row.is_foe and not each.is_pc and each.is_down]
    loots, play = Loot.objects.in_bulk([each.row.pk for each in foes]), lineup.campaign.game.play
    return [
        Fallen(
            foe,
            foe.row.pk in loots and loots[foe.row.pk].is_allowed,
            play.possessions(foe.view.sheet)
            if foe.view
            else left_on(lineup.campaign, foe, loots.get(foe.row.pk)),
        )
        for foe in foes
    ]


def on_offer(campaign: Campaign) -> list[Fallen]:
    """All that players may know of."""
    latest = campaign.fights.values("pk")[:1]
    if not Loot.objects.filter(combatant__fight__in=latest, is_allowed=True).exists():
        return []
    return [each for each in fallen(latest_lineup(campaign)) if each.is_allowed and each.goods]


def set_allowed(gm: Membership, key: str, *, allowed: bool) -> None:
    chosen = [each.foe for each in fallen(latest_lineup(gm.campaign)) if key in (EVERY_FOE, each.foe.key)]
    if not chosen:
        raise RefusedError("They are no longer among the fallen.")
    for foe in chosen:
        Loot.objects.update_or_create(combatant=foe.row, defaults={"is_allowed": allowed})
    mark_changed(gm.campaign)


def take(member: Membership, taker_id: UUID, foe_key: str, key: str, quantity: int) -> None:
    taker, lineup = played_by(member, taker_id), latest_lineup(member.campaign)
    foe = next((each.foe for each in fallen(lineup) if each.is_allowed and each.foe.key == foe_key), None)
    if not (lineup and foe) or foe.row.character_id == taker.pk:
        raise RefusedError("The GM has not given leave to loot them.")
    if reason := why_no_trade(taker.view):
        raise RefusedError(reason)
    if taker.view.is_down and not member.is_gm:
        raise RefusedError(f"{taker.name} is {taker.view.condition.lower()}, and cannot take anything.")
    giver: Giver = CharacterParty(member, foe.view.character) if foe.view else LootParty(member, lineup, foe)
    if all(each.key != key for each in giver.possessions()):
        raise RefusedError("Someone else took that first.")
    goods = part_of(giver.possessions(), key, quantity).as_loot()
    lost = giver.hand_over(goods, f"Lost {goods} to {taker.name}")
    taken = taker.take_in(goods, f"Took {goods} from {foe.name}")
    acts.join(member, JointAct.Kind.TRANSFER, (giver, lost), (taker, taken))
