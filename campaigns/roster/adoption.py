"""The house entries that a character came in with, which the campaign may take on."""

from campaigns.models import Seat
from characters.api.catalogue import Catalogue
from characters.api.rules import Draft
from characters.models import Revision


def lacking_entries(seat: Seat) -> Catalogue:
    """Those that its file would carry, and that the campaign neither has nor is about to have."""
    game = seat.campaign.game
    if not seat.arrived_as:
        return game.catalogue_model()
    draft = seat.character.draft(seat.arrived_as)
    carried = draft.rulebook.catalogue.needed_by(game.entries_used(draft), draft.rulebook.options)
    return carried.where(carried.places() - seat.campaign.proposed_rules.catalogue.places())


def with_lost_choices(seat: Seat, revision: Revision) -> Draft:
    """The revision's draft or, if nobody has rebuilt it since, the one that the character came in with."""
    character, game = seat.character, seat.campaign.game
    draft = character.draft(revision, character.working)
    if not seat.arrived_as:
        return draft
    arrived = character.draft(seat.arrived_as, character.working)
    arrived.build.kind = draft.build.kind
    if game.hero_points(arrived) != game.hero_points(draft):
        game.set_hero_points(arrived, game.hero_points(draft))
    stripped = arrived.model_copy(update={"build": arrived.build.model_copy(deep=True)})
    game.adopt(stripped, draft.rulebook)
    return arrived if stripped.build == draft.build else draft
