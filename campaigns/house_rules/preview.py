"""What a change of rules would do to each character, before the GM applies it."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.models import Campaign, Seat, State
from campaigns.roster.adoption import with_lost_choices
from campaigns.seats import characters_in, players_copy
from characters.api.rules import Comparison, Rulebook, Sheet, digest_of, name_order
from characters.api.services import OWNER_ACCESS, CharacterView, table_rules
from characters.models import Character, Revision

TITLES = {State.SUBMITTED: "Submitted build", State.RETURNED: "Returned build"}


@dataclass(frozen=True)
class Prospect:
    character: Character
    moves: dict[str, Comparison]  # by the title of each build

    @property
    def player(self) -> str:
        return CharacterView.in_play(self.character, OWNER_ACCESS).player

    @property
    def is_affected(self) -> bool:
        return any(self.moves.values())

    @property
    def starts_selected(self) -> bool:
        """Applying in haste must neither harm anyone nor overturn an earlier choice to leave them be."""
        return not (self.character.seat.is_on_old_rules or any(each.warnings for each in self.moves.values()))


def prospects(campaign: Campaign) -> list[Prospect]:
    found = []
    others = characters_in(campaign).exclude(head__rulebook=campaign.proposed_digest)
    for character in sorted(others, key=name_order):
        if (seat := character.seat).is_under(campaign.proposed_digest):
            continue
        builds = {"Approved build": character.in_play} if character.in_play else {}
        if not character.in_play or seat.state != State.APPROVED:
            builds[_working_title(seat)] = character.working
        moves = {title: _compare(seat, each, campaign.proposed_rules) for title, each in builds.items()}
        found.append(Prospect(character, moves))
    return found


def disturbs(seat: Seat, rulebook: Rulebook, *, alters_entries: bool) -> bool:
    """Whether the rules would change the character. An added skill's unused check on every sheet does not."""
    for revision in seat.character.current_revisions:
        move = _compare(seat, revision, rulebook)
        figures = [each for each in move.details if alters_entries or (each.before and each.after)]
        if any((move.difference, figures, move.wounds, move.revived, move.warnings, move.violations)):
            return True
    return False


def effects_digest(everyone: Iterable[Prospect]) -> str:
    return digest_of(
        (each.character.pk, move.digest) for each in everyone for move in each.moves.values() if move
    )


def moved(seat: Seat, revision: Revision, rulebook: Rulebook) -> Sheet:
    """One build, as played under other rules. Nothing is stored."""
    character, draft = seat.character, with_lost_choices(seat, revision)
    character.game.adopt(draft, rulebook if seat.is_npc else players_copy(character.game, rulebook, draft))
    return character.game.evaluate(draft, table_rules().limits(character, draft, revision))


def _compare(seat: Seat, revision: Revision, rulebook: Rulebook) -> Comparison:
    character = seat.character
    before = CharacterView(character, OWNER_ACCESS, revision, character.working)
    return Comparison(character.game, before.sheet, moved(seat, revision, rulebook))


def _working_title(seat: Seat) -> str:
    return TITLES.get(seat.state, "Draft") if seat.needs_approval else "Build"
