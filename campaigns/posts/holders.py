"""Who is aboard, and who holds which post. GMs and players get the same answer, with no hidden NPC in it."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from campaigns.models import Campaign
from campaigns.seats import characters_in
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
    """The living PCs."""
    return list(living(eligible(campaign).filter(seat__is_npc=False)).values())
