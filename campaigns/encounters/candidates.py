"""Everyone whom a GM can put in a fight. Only the characters asked for are loaded and evaluated."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaigns.fights.services import Newcomer
from campaigns.house_rules import stat_blocks
from campaigns.house_rules.stat_blocks import OfferedBlock
from campaigns.models import Membership
from campaigns.roster.board import SeatSummary, summaries_of, views_by_id
from characters.api.rules import DEAD, Fighter, FightRules
from characters.api.services import CharacterView, Face


class Pick(NamedTuple):
    """A stat block and how many of it, or an NPC."""

    key: str
    name: str  # for when it is gone
    number: int = 1
    hidden: int = 0
    is_foe: bool = True

    @property
    def label(self) -> str:
        return f"{self.name} × {self.number}" if self.number > 1 else self.name


@dataclass
class OfferedCharacter:
    view: CharacterView
    rules: FightRules

    @property
    def key(self) -> str:
        return str(self.view.character.pk)

    @property
    def name(self) -> str:
        return self.view.draft.title

    @property
    def face(self) -> Face:
        return self.view.face

    @cached_property
    def fighter(self) -> Fighter:
        return self.rules.fighter(self.view.draft, self.view.sheet)

    @property
    def condition(self) -> str:
        return self.rules.play.condition(self.fighter.counters)

    @property
    def is_dead(self) -> bool:
        return self.condition == DEAD


Offer = OfferedBlock | OfferedCharacter


class Candidates:
    """`present` are the characters that are in the fight already."""

    def __init__(self, gm: Membership, present: Iterable[str] = ()) -> None:
        self.gm, self.campaign, self.present = gm, gm.campaign, set(present)
        self._loaded: dict[str, OfferedCharacter] = {}

    @cached_property
    def blocks(self) -> dict[str, OfferedBlock]:
        offered = [*stat_blocks.own(self.campaign), *stat_blocks.bestiary(self.campaign)]
        return {each.key: each for each in offered}

    @cached_property
    def seats(self) -> dict[str, SeatSummary]:
        return {each.key: each for each in summaries_of(self.gm)}

    @cached_property
    def npcs(self) -> dict[str, SeatSummary]:
        return self._group("npcs")

    @cached_property
    def pcs(self) -> list[OfferedCharacter]:
        """The living."""
        return [each for each in self.load(self._group("pcs")) if not each.is_dead]

    def _group(self, group: str) -> dict[str, SeatSummary]:
        return {
            key: each for key, each in self.seats.items() if each.group == group and key not in self.present
        }

    def load(self, keys: Iterable[str]) -> list[OfferedCharacter]:
        """In one query. Keys that are no character's are passed over."""
        wanted = [key for key in keys if key in self.seats]
        if missing := [self.seats[key].pk for key in wanted if key not in self._loaded]:
            for pk, view in views_by_id(self.campaign, missing).items():
                self._loaded[str(pk)] = OfferedCharacter(view, self.campaign.fight_rules)
        return [self._loaded[key] for key in wanted if key in self._loaded]

    def find(self, key: str) -> Offer | None:
        return self.blocks.get(key) or next(iter(self.load([key])), None)

    def name_of(self, key: str) -> str:
        return (
            self.blocks[key].name
            if key in self.blocks
            else self.seats[key].title
            if key in self.seats
            else ""
        )

    def obstacle(self, key: str) -> str:
        """Why a stat block or an NPC cannot join, as in “Vex is retired”."""
        if key in self.blocks:
            return ""
        if key in self.present:
            return "in the fight already"
        if not (found := self.load([key])):
            return "no longer in the campaign"
        if key not in self.npcs:
            return "retired" if self.seats[key].is_retired else "no longer an NPC"
        return "dead" if found[0].is_dead else ""

    def newcomers(self, picks: Iterable[Pick], pcs: Iterable[OfferedCharacter]) -> list[Newcomer]:
        arriving = [Newcomer(each.view.character, is_foe=False) for each in pcs]
        for pick in picks:
            if offered := self.blocks.get(pick.key):
                block = offered.block.within(self.campaign.rules.catalogue)
                arriving += [Newcomer(block, pick.is_foe, at < pick.hidden) for at in range(pick.number)]
            for npc in self.load([pick.key]):
                arriving.append(Newcomer(npc.view.character, pick.is_foe, bool(pick.hidden)))
        return arriving
