"""A fight as it stands, whole. Players get only what `crew_view` makes of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from campaigns.models import Campaign, Combatant, Fight, Membership
from campaigns.roster.board import views_by_id
from characters.api.rules import Condition, Counter, Entry, Fighter, FightRules, Phases, StatBlock, Turn
from characters.api.services import CharacterView, Face, RefusedError

NO_FIGHT = "That fight is over."


@dataclass(eq=False)
class Participant:
    row: Combatant
    view: CharacterView | None  # None for a stat block
    rules: FightRules

    @cached_property
    def key(self) -> str:
        return str(self.row.pk)

    @property
    def name(self) -> str:
        return self.view.draft.title if self.view else self.row.name

    @property
    def short_name(self) -> str:
        """What tells it from others with a face like its own."""
        return self.name.split()[0 if self.view else -1]

    @cached_property
    def block(self) -> StatBlock:
        assert self.rules.stat_block_model
        return self.rules.stat_block_model.model_validate(self.row.stat_block)

    @property
    def ledger(self) -> list[Entry]:
        """A stat block's."""
        return self.rules.play.game.entry_list.validate_python(self.row.ledger)

    @cached_property
    def fighter(self) -> Fighter:
        return (
            self.rules.fighter(self.view.draft, self.view.sheet)
            if self.view
            else self.rules.block_fighter(self.block, self.ledger)
        )

    @cached_property
    def face(self) -> Face:
        return self.view.face if self.view else Face.drawn(self.block.look, self.row.face)

    @property
    def counters(self) -> list[Counter]:
        ordered = self.rules.in_order_of_loss(self.fighter.counters)
        return [each for each in ordered if each.key not in self.rules.off_bars]

    @property
    def untracked(self) -> list[str]:
        """The kinds of damage for which it has no counter on show."""
        shown = {each.key for each in self.counters}
        drains = self.fighter.drains
        return [harm for harm, keys in drains.items() if set(keys) - shown or not (keys or self.view)]

    @property
    def condition(self) -> str:
        return self.rules.play.condition(self.fighter.counters)

    @cached_property
    def is_down(self) -> bool:
        return self.rules.is_down(self.fighter)

    @cached_property
    def phases(self) -> Phases:
        return self.rules.clock.phases(self.fighter.figures)

    @property
    def is_pc(self) -> bool:
        return bool(self.view and self.view.character.seat.is_crew)

    @property
    def is_hidden(self) -> bool:
        return self.row.hidden or bool(self.view and self.view.character.seat.is_unknown)

    @property
    def has_known_figures(self) -> bool:
        """Whether players may see its counters and defenses."""
        return bool(self.view and not (self.row.is_foe or self.is_hidden or self.view.character.seat.hidden))

    def is_surprised(self, now: Turn) -> bool:
        return bool(self.row.surprised_until and now < Turn(self.row.surprised_until, self.row.place))

    def conditions(self, now: Turn) -> list[Condition]:
        return [each for each in map(Condition._make, self.row.conditions) if each.holds(self.row.place, now)]

    def badges(self, now: Turn) -> list[tuple[str, int | None]]:
        """Each condition's name, with the rounds that it has left."""
        return [
            *([("Surprised", None)] if self.is_surprised(now) else []),
            *(
                (each.name, each.rounds_left(self.row.place, now, self.phases))
                for each in self.conditions(now)
            ),
        ]


@dataclass
class Lineup:
    fight: Fight

    @classmethod
    def current(cls, campaign: Campaign) -> Self | None:
        fight = campaign.fights.filter(ended_at=None).first()
        return cls(fight) if fight else None

    @classmethod
    def under_way(cls, member: Membership) -> Self:
        if not (lineup := cls.current(member.campaign)):
            raise RefusedError(NO_FIGHT)
        return lineup

    @property
    def campaign(self) -> Campaign:
        return self.fight.campaign

    @cached_property
    def rows(self) -> list[Combatant]:
        return list(self.fight.combatants.all())

    @cached_property
    def everyone(self) -> list[Participant]:
        """Less the characters that have retired or left the campaign."""
        views = views_by_id(self.campaign, [row.character_id for row in self.rows if row.character_id])
        views = {pk: view for pk, view in views.items() if not view.character.is_retired}
        return [
            Participant(row, views[row.character_id] if row.character_id else None, self.campaign.fight_rules)
            for row in self.rows
            if not row.character_id or row.character_id in views
        ]

    @property
    def present(self) -> list[Participant]:
        return [each for each in self.everyone if not each.row.has_left]

    @property
    def visible(self) -> list[Participant]:
        return [each for each in self.present if not each.is_hidden]

    def find(self, key: str, among: list[Participant] | None = None) -> Participant:
        for each in self.present if among is None else among:
            if each.key == key:
                return each
        raise RefusedError("They are no longer in the fight.")

    @cached_property
    def turn(self) -> Turn:
        return _turn_among(self.present, self.fight.turn)

    @cached_property
    def crews_turn(self) -> Turn:
        """While a hidden foe acts, players see the next turn, as they would if it were not there."""
        return _turn_among(self.visible, self.fight.turn)

    @property
    def moment(self) -> str:
        """For GMs, such as “Round 2”."""
        return self.campaign.fight_rules.clock.moment(self.turn.round)

    def at(self, turn: Turn) -> Participant | None:
        return next((each for each in self.present if each.row.place == turn.place), None)

    def strength(self, *, of_foes: bool) -> int:
        side = [each for each in self.present if each.row.is_foe == of_foes and not each.is_down]
        return sum(self.campaign.fight_rules.strength(each.fighter) for each in side)


def places_standing(participants: list[Participant]) -> dict[int, Phases]:
    return {each.row.place: each.phases for each in participants if not each.is_down}


def _turn_among(participants: list[Participant], turn: Turn) -> Turn:
    """With nobody standing, the fallen keep the time, or it would show when a hidden foe acts."""
    everyone = {each.row.place: each.phases for each in participants}
    places = places_standing(participants) or everyone
    is_theirs = turn.place in everyone and everyone[turn.place].has(turn.round)
    return turn if is_theirs or not places else turn.following(places)
