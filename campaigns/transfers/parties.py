"""Whoever or whatever can have a part in a joint act. The caller holds the campaign's lock."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from typing import ClassVar, Self
from uuid import UUID

from campaigns.activity.feed import mark_changed
from campaigns.fights import damage
from campaigns.fights.lineup import Lineup, Participant
from campaigns.models import Campaign, Combatant, Loot, Membership, Seat
from campaigns.seats import characters_in
from characters.api.rules import MAX_NOTES, Entry, GearNotes, Goods, PlayRefusedError, numbered, reversal_of
from characters.api.services import TABLE_ACCESS, CharacterView, RefusedError, editing, ledger_service
from characters.models import Character


class Party(ABC):
    """A new kind subclasses this, and is added to `acts.PARTIES`."""

    kind: ClassVar[str]
    member: Membership  # who is acting

    @classmethod
    @abstractmethod
    def find(cls, member: Membership, pk: UUID) -> Self | None:
        """None once it is no longer in the campaign."""

    @property
    @abstractmethod
    def pk(self) -> UUID: ...

    @abstractmethod
    def undo(self, number: int) -> None:
        """Raises RefusedError, in words that the member may read."""

    @property
    def why_no_undoing(self) -> str:
        """Of a transfer."""
        return ""


class Giver(Party):
    @abstractmethod
    def possessions(self) -> list[Goods]: ...

    @abstractmethod
    def hand_over(self, goods: Goods, text: str) -> int:
        """Returns the entry's number."""


def is_unapproved(seat: Seat) -> bool:
    return seat.needs_approval and not seat.approval


def why_no_trade(view: CharacterView) -> str:
    """An unchecked kit could hold anything, and a gift would close a draft's Equipment step."""
    seat, name = view.character.seat, view.draft.title
    if seat.is_offered:
        return f"{name} can give and receive once a player has claimed them."
    if is_unapproved(seat):
        return f"{name} can give and receive once the GM has approved them."
    if seat.is_crew and not seat.needs_approval and not view.sheet.legal:
        return f"{name} can give and receive once they are finished, and break no rule."
    return ""


@dataclass
class CharacterParty(Giver):
    kind = "character"
    member: Membership
    character: Character

    @classmethod
    def find(cls, member: Membership, pk: UUID) -> Self | None:
        character = characters_in(member.campaign).filter(pk=pk).first()
        return cls(member, character) if character else None

    @property
    def pk(self) -> UUID:
        return self.character.pk

    @property
    def view(self) -> CharacterView:
        return CharacterView.in_play(self.character, TABLE_ACCESS)

    @property
    def name(self) -> str:
        """As a player's ledger may have it."""
        return "someone" if self.character.seat.is_unknown else self.view.draft.title

    @property
    def why_no_undoing(self) -> str:
        if is_unapproved(self.character.seat) and not self.member.is_gm:
            return f"{self.name} is waiting for approval, so only a GM can undo that."
        return ""

    def record(self, entry: Entry, reason: str = "") -> int:
        access = None if self.member.is_gm else TABLE_ACCESS
        return ledger_service.record(
            self.character, self.member.user, "", lambda _: entry, reason, access=access
        )

    def possessions(self) -> list[Goods]:
        held = self.character.game.play.possessions(self.view.sheet)
        return [replace(each, note="") for each in held] if self.character.seat.hidden else held

    def hand_over(self, goods: Goods, text: str) -> int:
        return self.record(self.character.game.play.hand_over(self.view.sheet, goods, text))

    def take_in(self, goods: Goods, text: str) -> int:
        entry, item_ids = self.character.game.play.take_in(self.view.sheet, goods, text)
        number = self.record(entry)
        if goods.note:
            with editing(self.character, self.member.user) as edit:
                if isinstance(profile := edit.draft.profile, GearNotes):
                    for item_id in item_ids[: MAX_NOTES - len(profile.gear_notes)]:
                        profile.write_gear_note(item_id, goods.note)
                    edit.commit(event=f"Received the note on {goods.name}")
        return number

    def has_in_effect(self, number: int) -> bool:
        return not numbered(self.view.draft.ledger[number - 1 :], number - 1)[0].is_undone

    def undo(self, number: int) -> None:
        """Never as a referee, whose reversal may leave a debt."""
        name, is_secret = self.name, self.character.seat.hidden and not self.member.is_gm
        reversal = reversal_of(self.view.draft.ledger, number, as_referee=True)
        try:
            ledger_service.record(
                self.character, self.member.user, "", lambda _: reversal, access=TABLE_ACCESS
            )
        except PlayRefusedError as refusal:
            cause = "Ask your GM." if is_secret else refusal
            raise RefusedError(
                f"That cannot be undone, because {name} cannot give it back. {cause}"
            ) from None


@dataclass
class _CombatantParty(Party):
    member: Membership
    lineup: Lineup
    participant: Participant

    @classmethod
    def find(cls, member: Membership, pk: UUID) -> Self | None:
        """In any fight, ended or not."""
        if not (row := Combatant.objects.filter(fight__campaign=member.campaign, pk=pk).first()):
            return None
        return cls(member, Lineup(row.fight), Participant(row, None, member.campaign.fight_rules))

    @property
    def pk(self) -> UUID:
        return self.participant.row.pk


class StatBlockParty(_CombatantParty):
    """Its damage and healing."""

    kind = "stat block"

    def record(self, entry: Entry) -> int:
        return damage.record(self.member, self.lineup, self.participant, entry)

    def undo(self, number: int) -> None:
        damage.undo(self.member, self.lineup, self.participant, number)


def left_on(campaign: Campaign, foe: Participant, loot: Loot | None) -> list[Goods]:
    """What a stat block carries, less what has been taken."""
    taken: Counter[str] = Counter()
    for key, quantity in loot.taken if loot else ():
        taken[key] += quantity
    carried = campaign.game.play.carried_by(foe.block, campaign.rules)
    return [each.part(each.quantity - taken[each.key]) for each in carried if each.quantity > taken[each.key]]


class LootParty(_CombatantParty, Giver):
    """What a stat block carries."""

    kind = "loot"

    def possessions(self) -> list[Goods]:
        return left_on(self.member.campaign, self.participant, Loot.objects.get(pk=self.pk))

    def hand_over(self, goods: Goods, text: str) -> int:
        loot = Loot.objects.get(pk=self.pk)
        loot.taken.append([goods.key, goods.quantity])
        loot.save()
        mark_changed(self.member.campaign)
        return len(loot.taken)

    def undo(self, number: int) -> None:
        loot = Loot.objects.get(pk=self.pk)
        loot.taken[number - 1][1] = 0
        loot.save()
        mark_changed(self.member.campaign)
