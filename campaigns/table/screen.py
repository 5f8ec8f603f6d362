"""The characters at the GM's Table, in a number of queries that does not grow with the crew."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from threading import Lock
from typing import Any, NamedTuple
from uuid import UUID

from cachetools import LRUCache, cached

from campaigns.models import Membership
from campaigns.roster.board import SeatSummary, crew_of, summaries_of
from campaigns.roster.untracked_damage import untracked_harms
from characters.api.rules import Check, Counter, EntrySummary, Figure, Play
from characters.api.services import Attempt, CharacterView, chance_in_words


@dataclass
class Actor:
    """A character in the scene."""

    view: CharacterView
    play: Play[Any, Any]

    @property
    def key(self) -> str:
        return str(self.view.character.pk)

    @cached_property
    def initiative(self) -> Figure | None:
        return None if self.view.is_gone else self.play.initiative(self.view.sheet)

    @property
    def hurt(self) -> list[Counter]:
        return [counter for counter in self.view.counters.values() if counter.lost]

    @cached_property
    def untracked(self) -> dict[str, str]:
        return untracked_harms(self.view)

    @property
    def defenses(self) -> list[Figure]:
        return self.play.defenses(self.view.sheet)

    @cached_property
    def complications(self) -> list[str]:
        return self.play.complications(self.view.sheet)

    @cached_property
    def checks(self) -> dict[str, Check]:
        return {check.key: check for check in self.play.checks(self.view.sheet)}

    @property
    def last_change(self) -> EntrySummary | None:
        """The damage or healing that Undo would take back."""
        return self.view.draft.progress.latest.get("counters")


@cached(LRUCache(500), key=lambda actor: actor.view.revision.build_digest, lock=Lock())
def _check_names(actor: Actor) -> list[tuple[str, str, str]]:
    """Play changes a check's bonus, and never which checks there are."""
    return [(check.group, check.key, check.name) for check in actor.checks.values()]


class Contender(NamedTuple):
    actor: Actor
    check: Check
    chance: str  # blank while it waits for a target
    ticked: list[str]  # the keys of the check's extras that count
    bonus: Figure


@dataclass
class Screen:
    gm: Membership
    choices: Mapping[str, bool]  # who is in the scene, by id. Of the rest, PCs are and NPCs are not
    loaded: Mapping[UUID, CharacterView] = field(default_factory=dict)  # already, by a fight

    @property
    def play(self) -> Play[Any, Any]:
        return self.gm.campaign.game.play

    @cached_property
    def cast(self) -> list[tuple[SeatSummary, bool]]:
        """PCs and then NPCs, each with whether it is in the scene."""
        places = sorted(
            (each for each in summaries_of(self.gm) if each.is_active), key=lambda each: each.is_npc
        )
        return [(each, self.choices.get(each.key, not each.is_npc)) for each in places]

    @cached_property
    def present(self) -> list[Actor]:
        """Only these are loaded."""
        places = [place for place, is_present in self.cast if is_present]
        missing = [each for each in places if each.pk not in self.loaded]
        found = {
            **self.loaded,
            **{each.character.pk: each for each in (crew_of(self.gm, missing) if missing else ())},
        }
        views = [found[each.pk] for each in places if each.pk in found]
        return [Actor(each, self.play) for each in sorted(views, key=lambda each: each.character.seat.is_npc)]

    @cached_property
    def actors(self) -> list[Actor]:
        """The living, in the order in which they act."""
        living = [each for each in self.present if not each.view.is_gone]
        return sorted(living, key=lambda each: (0, -each.initiative.value) if each.initiative else (1, 0))

    @cached_property
    def dead(self) -> list[Actor]:
        """The latest to fall comes first, so that the hit is at hand to undo."""
        dead = [each for each in self.present if each.view.is_gone]
        return sorted(dead, key=lambda each: each.view.character.updated_at, reverse=True)

    @property
    def absent(self) -> int:
        return len(self.cast) - len(self.present)

    def choices_after(self, entering: Collection[str], leaving: Collection[str]) -> dict[str, bool]:
        present = {place.key: is_present for place, is_present in self.cast}
        return {key: key in entering or (was and key not in leaving) for key, was in present.items()}

    @cached_property
    def check_names(self) -> dict[str, dict[str, str]]:
        """Every check that anyone in the scene has, by group and then by key."""
        groups: dict[str, dict[str, str]] = {}
        for group, key, name in dict.fromkeys(each for actor in self.actors for each in _check_names(actor)):
            groups.setdefault(group, {})[key] = name
        return groups

    def ranking(self, attempt: Attempt, ticks: Callable[[str], list[str]]) -> list[Contender]:
        """`ticks` gives what is ticked for an actor, by its key."""
        able = []
        for actor in self.actors:
            if check := actor.checks.get(attempt.key):
                ticked = [extra.key for extra in check.extras if extra.key in ticks(actor.key)]
                chance = chance_in_words(self.play, check, replace(attempt, extras=ticked))
                able.append(Contender(actor, check, chance, ticked, check.with_extras(ticked)))
        return sorted(able, key=lambda each: -each.bonus.value)
