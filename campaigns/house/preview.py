"""What a change of rules would do to each character, before the GM applies it."""

from dataclasses import dataclass

from campaigns.models import Campaign, Seat, State
from campaigns.rule_changes import moved
from campaigns.seats import characters_in
from characters.history import Difference, difference_between
from characters.models import Character, Revision
from characters.policy import OWNER_ACCESS
from characters.reading import Reading
from characters.rules.base import Rulebook
from characters.rules.differences import Change
from characters.rules.findings import Finding
from characters.rules.play import LEDGER_FINDING, Counter

TITLES = {State.SUBMITTED: "Submitted build", State.RETURNED: "Returned build"}


@dataclass(frozen=True)
class Move:
    """What other rules would do to one build."""

    title: str
    difference: Difference
    breaks: list[Finding]
    lesser_effects: list[Change]  # on the figures that the difference leaves out, such as checks
    wounds: list[Change]  # on the counters that are below their maximum
    fate: str  # a change of condition, in words

    @property
    def has_effect(self) -> bool:
        return bool(self.difference or self.breaks or self.lesser_effects or self.wounds or self.fate)


@dataclass(frozen=True)
class Prospect:
    character: Character
    moves: list[Move]

    @property
    def player(self) -> str:
        return Reading.in_play(self.character, OWNER_ACCESS).player

    @property
    def is_affected(self) -> bool:
        return any(move.has_effect for move in self.moves)

    @property
    def starts_ticked(self) -> bool:
        """Applying in haste must neither kill anyone nor overturn an earlier choice to leave them be."""
        return not (self.character.seat.is_on_old_rules or any(move.fate for move in self.moves))


def prospects(campaign: Campaign) -> list[Prospect]:
    digest = campaign.proposed_digest
    found = []
    for character in characters_in(campaign).exclude(head__rulebook=digest):
        builds = {"Approved build": character.in_play} if character.in_play else {}
        if not character.in_play or character.seat.state != State.APPROVED:
            builds[_working_title(character.seat)] = character.working
        moves = [
            _move(character, revision, campaign.proposed_rules, title) for title, revision in builds.items()
        ]
        found.append(Prospect(character, moves))
    return found


def _working_title(seat: Seat) -> str:
    return TITLES.get(seat.state, "Draft") if seat.needs_approval else "Build"


def _move(character: Character, revision: Revision, rulebook: Rulebook, title: str) -> Move:
    """The build that the sheet shows is taken with its ledger, and any other as the builder shows it."""
    game, play = character.game, character.game.play
    played = revision == (character.in_play or character.working)
    before = Reading(character, OWNER_ACCESS, revision, character.working, played=played)
    draft, sheet = moved(character, revision, rulebook, played=played)
    known = {finding.message for finding in before.sheet.findings if _is_break(finding)}
    counters = play.counters(draft, sheet)
    return Move(
        title,
        difference_between(
            game,
            play.as_played(before.draft, before.sheet),
            before.sheet,
            play.as_played(draft, sheet),
            sheet,
        ),
        breaks=[finding for finding in sheet.findings if _is_break(finding) and finding.message not in known],
        lesser_effects=[
            Change(figure.label, str(old), str(figure))
            for key, figure in sheet.figures.items()
            if not figure.abbreviation
            and (old := before.sheet.figures.get(key))
            and old.value != figure.value
        ],
        wounds=[
            Change(f"{counter.label} left", _left(was), _left(counter))
            for key, counter in counters.items()
            if counter.lost and (was := before.counters.get(key)) and was.maximum != counter.maximum
        ],
        fate=_fate(before.condition, play.condition(counters)),
    )


def _is_break(finding: Finding) -> bool:
    return finding.is_error or finding.code.startswith(LEDGER_FINDING)


def _left(counter: Counter) -> str:
    return f"{counter.current} of {counter.maximum}"


def _fate(was: str, would_be: str) -> str:
    if was == would_be:
        return ""
    return f"Would be {would_be.lower()}." if would_be else f"Would no longer be {was.lower()}."
