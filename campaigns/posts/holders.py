"""Who is aboard, and who holds which post. GMs and players get the same answer, with no hidden NPC in it."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Campaign
from campaigns.seats import characters_in
from characters.api.posts import PostKind
from characters.api.services import Access, Audience, CharacterView
from characters.models import Character

AS_CREW = Access(Audience.CREW)


def eligible(campaign: Campaign) -> QuerySet[Character]:
    """PCs and known NPCs. Only a sheet tells who is dead, so `living` has the last word."""
    known = characters_in(campaign).exclude(seat__hidden=True, seat__is_introduced=False)
    return known.filter(is_retired=False, seat__is_offered=False)


def living(characters: Iterable[Character]) -> dict[UUID, CharacterView]:
    views = (CharacterView.in_play(character, AS_CREW) for character in characters)
    return {view.character.pk: view for view in views if not (view.character.ledger_length and view.is_gone)}


def holders(campaign: Campaign) -> dict[str, CharacterView]:
    """By the key of each post that is not vacant."""
    if not (campaign.game.posts and (held := dict(campaign.posts.values_list("key", "character")))):
        return {}
    views = living(eligible(campaign).filter(pk__in=held.values()))
    return {key: views[held[key]] for key in campaign.game.posts.kinds if held.get(key) in views}


def crew(campaign: Campaign) -> list[CharacterView]:
    """The living PCs who are finished."""
    views = living(eligible(campaign).filter(seat__is_npc=False)).values()
    return [view for view in views if view.character.seat.approval or view.sheet.legal]


def posts_of(view: CharacterView, campaign: Campaign) -> list[PostKind]:
    """Those that a character holds, while there is a ship."""
    rules, held, seat = campaign.game.posts, campaign.post_holders, view.character.seat
    kinds = [kind for key, kind in rules.kinds.items() if held.get(key) == seat.pk] if rules else []
    return kinds if kinds and not (seat.is_unknown or seat.is_offered or view.is_gone) else []


def is_cleared(view: CharacterView) -> bool:
    """Whether the campaign has accepted a PC. Any other draft could claim any species and score."""
    seat = view.character.seat
    return bool(seat.approval) if seat.needs_approval else view.sheet.legal
