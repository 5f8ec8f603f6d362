"""A fight, made ready for the GM's Table and for a player's phone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode
from uuid import UUID

from django.http import QueryDict

from campaigns.fights import attacks, damage, order, typed_damage
from campaigns.fights.crew_view import CrewView, SeenCombatant
from campaigns.fights.forms import SituationForm
from campaigns.fights.line import CombatantLine
from campaigns.fights.lineup import Lineup, Participant
from campaigns.models import Membership, RolledAttack
from campaigns.seats import access_to
from characters.api.rules import AttackOption, Condition, Counter, EntrySummary, Figure, Turn
from characters.api.services import CharacterView
from characters.api.web import POLL_PARAMETERS

# In the Table's address, so that they outlast a refresh. The next turn starts without them.
OF_ONE_TURN = ("open", "attacker", "at", "bonus", "penalty", "extras")


class WaitingHit(NamedTuple):
    hit: RolledAttack
    harms: list[tuple[str, str]]  # the kinds of damage that its target can take


class GmRow(NamedTuple):
    combatant: Participant
    now: Turn
    is_open: bool
    may_attack: bool
    waiting_hits: list[WaitingHit]
    other_query: str

    @property
    def css_classes(self) -> str:
        side = "foe" if self.combatant.row.is_foe else "friend"
        return f"{side} down" if self.combatant.is_down else side

    @property
    def line(self) -> CombatantLine:
        each = self.combatant
        condition = [(each.condition, None)] if each.condition else []
        return CombatantLine(
            each.key,
            each.name,
            each.face,
            each.row.initiative,
            self.is_acting,
            (*condition, *each.badges(self.now)),
            each.rules.clock.length_name,
            self._hint,
            tuple(each.counters),
            is_hidden=each.is_hidden,
            link=f"?{self.other_query}" + ("" if self.is_open else f"open={each.key}"),
            is_open=self.is_open,
        )

    @property
    def _hint(self) -> str:
        """It leads with the defense against an ordinary attack."""
        each = self.combatant
        defense = each.rules.defense(None, each.fighter, is_surprised=self.is_surprised)
        side = "Foe" if each.row.is_foe else each.view.player if each.view and each.is_pc else "Ally"
        parts = (f"{defense.short_label} {defense}" if defense else "", each.phases.label, side)
        return " · ".join(filter(None, parts))

    @property
    def is_acting(self) -> bool:
        return self.combatant.row.place == self.now.place

    @property
    def is_surprised(self) -> bool:
        return self.combatant.is_surprised(self.now)

    @property
    def conditions(self) -> list[Condition]:
        return self.combatant.conditions(self.now)

    @property
    def untracked(self) -> list[str]:
        return self.combatant.untracked

    @property
    def hurt(self) -> list[Counter]:
        return [each for each in self.combatant.counters if each.lost]

    @property
    def last_change(self) -> EntrySummary | None:
        return damage.last_change(self.combatant)


class AimedWeapon(NamedTuple):
    weapon: AttackOption
    bonus: Figure
    chance: str


@dataclass
class GmPanel:
    gm: Membership
    lineup: Lineup
    query: QueryDict

    def rows(self) -> list[GmRow]:
        return [
            GmRow(
                each,
                self.lineup.turn,
                is_open=each is self.opened,
                may_attack=each is self.attacker and self.gm.may_manage and bool(each.fighter.attacks),
                waiting_hits=[one for one in self._waiting_hits if one.hit.attacker_id == each.row.pk],
                other_query=self.other_query,
            )
            for each in self.lineup.present
        ]

    @property
    def turn(self) -> str:
        return order.name_of(self.lineup.present, self.lineup.turn)

    @property
    def reminder(self) -> str:
        return self.lineup.campaign.fight_rules.clock.reminder(self.lineup.turn.round)

    @property
    def strengths(self) -> list[int]:
        return [self.lineup.strength(of_foes=each) for each in (False, True)]

    @property
    def departed(self) -> list[Participant]:
        return [each for each in self.lineup.everyone if each.row.has_left]

    @cached_property
    def _waiting_hits(self) -> list[WaitingHit]:
        rules, found = self.lineup.campaign.fight_rules, []
        for hit in typed_damage.waiting(self.lineup) if self.gm.may_manage else ():
            untracked = self.lineup.find(str(hit.target_id)).untracked
            harms = [(key, rules.play.harms[key]) for key in rules.typed_harms if key not in untracked]
            found.append(WaitingHit(hit, harms))
        return found

    @cached_property
    def other_query(self) -> str:
        """The rest of the address, ready for one more part."""
        dropped = (*OF_ONE_TURN, *POLL_PARAMETERS)
        kept = urlencode([each for each in self.query.lists() if each[0] not in dropped], doseq=True)
        return kept and f"{kept}&"

    def _named_by(self, parameter: str) -> Participant | None:
        return next((each for each in self.lineup.present if each.key == self.query.get(parameter)), None)

    @cached_property
    def opened(self) -> Participant | None:
        return self._named_by("open")

    @cached_property
    def attacker(self) -> Participant | None:
        """Once the GM has begun to aim, a player's End turn does not take the form away."""
        return self.opened or self._named_by("attacker") or self.lineup.at(self.lineup.turn)

    @cached_property
    def target(self) -> Participant | None:
        standing = [each for each in self.opponents if not each.is_down]
        chosen = self._named_by("at")
        return (
            chosen if chosen and chosen is not self.attacker else standing[0] if len(standing) == 1 else None
        )

    @cached_property
    def opponents(self) -> list[Participant]:
        is_foe = bool(self.attacker and self.attacker.row.is_foe)
        return [each for each in self.lineup.present if each.row.is_foe != is_foe]

    @property
    def allies(self) -> list[Participant]:
        return [
            each for each in self.lineup.present if each is not self.attacker and each not in self.opponents
        ]

    @property
    def ticked(self) -> list[str]:
        return self.query.getlist("extras")

    @property
    def weapons(self) -> list[AimedWeapon]:
        situation, target = SituationForm(self.query).situation, self.target
        situation += self.attacker.fighter.bonus_from(self.ticked) if self.attacker else 0
        return [
            AimedWeapon(
                each,
                each.bonus_with(situation),
                attacks.chance_in_words(self.lineup, each, target, situation) if target else "",
            )
            for each in (self.attacker.fighter.attacks if self.attacker else ())
        ]


@dataclass
class PlayerPanel:
    """For one character that the member may play."""

    member: Membership
    lineup: Lineup
    seen: CrewView
    own: SeenCombatant
    combatant: Participant

    @property
    def weapons(self) -> Sequence[AttackOption]:
        return self.combatant.fighter.attacks

    @property
    def view(self) -> CharacterView | None:
        """With the member's own access."""
        view, member = self.combatant.view, self.member
        access = view and access_to(view.character.seat, member.user_id, is_gm=member.is_gm)
        return CharacterView.in_play(view.character, access) if view and access else None

    @cached_property
    def targets(self) -> list[SeenCombatant]:
        """The fallen keep their places, so that no other slides under a finger."""
        return [each for each in self.seen.combatants if each.is_foe != self.own.is_foe]

    @cached_property
    def only_target(self) -> SeenCombatant | None:
        standing = [each for each in self.targets if not each.is_down]
        return standing[0] if len(standing) == 1 else None

    @property
    def last_change(self) -> str:
        """It names no attacker, so it can tell of a hidden foe's hit too."""
        latest = self.combatant.view.draft.progress.latest if self.combatant.view else {}
        changes = [latest[kind] for kind in self.combatant.rules.play.counter_kinds if kind in latest]
        return max(changes).title if changes else ""

    @cached_property
    def last_attack(self) -> RolledAttack | None:
        return attacks.undoable_by(self.member, self.lineup).filter(attacker=UUID(self.own.key)).first()


def player_panels(member: Membership, lineup: Lineup, seen: CrewView) -> list[PlayerPanel]:
    return [
        PlayerPanel(member, lineup, seen, own, each)
        for each, own in zip(lineup.visible, seen.combatants, strict=True)
        if each.view and attacks.may_act_for(member, each) and not member.campaign.archived_at
    ]
