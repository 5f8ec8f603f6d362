"""What every player may see of a fight. Their pages and the viewscreen are rendered from this alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from campaigns.fights import order
from campaigns.fights.line import CombatantLine
from campaigns.fights.lineup import Lineup, Participant, places_standing
from campaigns.models import Campaign, Combatant
from campaigns.roster.board import views_by_id
from campaigns.roster.known_faces import known_face
from characters.api.rules import Clock, Counter, Turn
from characters.api.services import CharacterView, Face

MAX_AT_REST = 24

FaceOf = Callable[[CharacterView], Face]


class SeenCombatant(NamedTuple):
    key: str
    name: str
    face: Face
    initiative: int | None  # none where no dice hide a secret figure
    is_foe: bool
    is_acting: bool
    is_down: bool
    word: str  # for its wounds
    badges: list[tuple[str, int | None]]
    counters: Sequence[Counter]  # none, unless players may know its figures
    length_name: str

    @property
    def line(self) -> CombatantLine:
        return CombatantLine(
            self.key,
            self.name,
            self.face,
            self.initiative,
            self.is_acting,
            tuple(self.badges),
            self.length_name,
            hint=f"Foe · {self.word}" if self.is_foe else self.word,
            counters=tuple(self.counters),
        )


@dataclass(frozen=True)
class CrewView:
    name: str
    round: int
    clock: Clock
    turn: str  # what End turn posts
    combatants: list[SeenCombatant]
    acting: str
    next_up: str

    @property
    def moment(self) -> str:
        return self.clock.moment(self.round)

    @classmethod
    def of(cls, lineup: Lineup, face_of: FaceOf = known_face) -> Self:
        turn, names = lineup.crews_turn, {each.row.place: each.name for each in lineup.visible}
        following = turn.following(places_standing(lineup.visible))
        return cls(
            lineup.fight.name,
            turn.round,
            lineup.campaign.fight_rules.clock,
            order.name_of(lineup.visible, turn),
            [_seen(each, turn, face_of) for each in lineup.visible],
            names.get(turn.place, ""),
            names.get(following.place, ""),
        )


def _seen(each: Participant, turn: Turn, face_of: FaceOf) -> SeenCombatant:
    return SeenCombatant(
        each.key,
        each.name,
        face_of(each.view) if each.view else each.face,
        each.row.initiative if each.rules.initiative_dice or each.has_known_figures else None,
        each.row.is_foe,
        each.row.place == turn.place,
        each.is_down,
        each.rules.wound_word(each.fighter),
        each.badges(turn),
        each.counters if each.has_known_figures else (),
        each.rules.clock.length_name,
    )


def crew_at_rest(campaign: Campaign, face_of: FaceOf = known_face) -> list[SeenCombatant]:
    """The PCs, between fights."""
    active = campaign.seats.filter(is_npc=False, is_offered=False, character__is_retired=False)
    return [
        _seen(Participant(Combatant(id=pk, is_foe=False), view, campaign.fight_rules), Turn(0, -1), face_of)
        for pk, view in views_by_id(campaign, list(active.values_list("pk", flat=True)[:MAX_AT_REST])).items()
    ]
