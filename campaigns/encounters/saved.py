"""Saved encounters, set against the campaign as it is now."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, cast

from django.db import transaction
from django.utils import timezone

from campaigns.activity.feed import mark_changed
from campaigns.encounters.candidates import Candidates, Offer, OfferedCharacter, Pick
from campaigns.fights import services as fights
from campaigns.models import Campaign, Encounter
from characters.api.rules import name_order
from characters.api.services import RefusedError


class HitsNeeded(NamedTuple):
    hits: int
    attacker: str
    weapon: str


class EncounterLine(NamedTuple):
    pick: Pick
    offer: Offer
    needed: list[HitsNeeded]  # by each PC with their best weapon, the fewest first

    @property
    def hits(self) -> str:
        fewest, most = self.needed[0].hits, self.needed[-1].hits
        return f"{fewest} to {most} hits" if fewest < most else f"{most} hit{'s' * (most != 1)}"


class ReadyEncounter:
    def __init__(self, row: Encounter, candidates: Candidates) -> None:
        self.row, self.candidates, self.rules = row, candidates, candidates.campaign.fight_rules
        self.picks: list[Pick] = []
        self.left_out: list[str] = []
        for saved in map(Pick._make, row.picks):
            pick = saved._replace(name=candidates.name_of(saved.key) or saved.name)
            if obstacle := candidates.obstacle(pick.key):
                self.left_out.append(f"{pick.name} is {obstacle}")
            else:
                self.picks.append(pick)

    @cached_property
    def pcs(self) -> list[OfferedCharacter]:
        return [each for each in self.candidates.pcs if each.key not in self.row.absent]

    @property
    def has_foes(self) -> bool:
        return any(pick.is_foe for pick in self.picks)

    @cached_property
    def lines(self) -> list[EncounterLine]:
        return [
            EncounterLine(pick, offer, self._hits_needed(offer) if pick.is_foe else [])
            for pick in self.picks
            if (offer := self.candidates.find(pick.key))
        ]

    def _hits_needed(self, foe: Offer) -> list[HitsNeeded]:
        if self.rules.is_down(foe.fighter):
            return []
        best = ((pc, self.rules.fewest_hits(pc.fighter, foe.fighter)) for pc in self.pcs)
        return sorted(HitsNeeded(found[0], pc.name, found[1].name) for pc, found in best if found)

    @property
    def crew_strength(self) -> int:
        allies = [line.offer for line in self.lines if not line.pick.is_foe]
        return sum(map(self._strength, [*self.pcs, *allies]))

    @property
    def foes_strength(self) -> int:
        return sum(line.pick.number * self._strength(line.offer) for line in self.lines if line.pick.is_foe)

    def _strength(self, offer: Offer) -> int:
        return 0 if self.rules.is_down(offer.fighter) else self.rules.strength(offer.fighter)

    def start(self) -> None:
        """The caller holds the campaign's lock, as for `join_fight`."""
        surprised = cast("fights.Side", self.row.surprised)
        fights.start(self.candidates.gm, self.row.name, self._newcomers(self.pcs), surprised)

    def join_fight(self) -> None:
        fights.add(self.candidates.gm, self._newcomers([]))

    def _newcomers(self, pcs: list[OfferedCharacter]) -> list[fights.Newcomer]:
        if not self.has_foes:
            raise RefusedError(
                f"“{self.row}” has no foes left: {', and '.join(self.left_out)}. Edit it first."
            )
        return self.candidates.newcomers(self.picks, pcs)


def saved_in(campaign: Campaign) -> list[Encounter]:
    return sorted(campaign.encounters.filter(deleted_at=None), key=name_order)


def ready(rows: Iterable[Encounter], candidates: Candidates) -> list[ReadyEncounter]:
    listed = list(rows)
    candidates.load(key for row in listed for key, *_ in row.picks)
    return [ReadyEncounter(row, candidates) for row in listed]


@transaction.atomic
def save(row: Encounter) -> None:
    """Saving one that was deleted meanwhile brings it back."""
    mark_changed(row.campaign, gm_only=True)
    row.deleted_at = None
    row.save()


@transaction.atomic
def set_deleted(row: Encounter, *, deleted: bool) -> None:
    mark_changed(row.campaign, gm_only=True)
    row.deleted_at = timezone.now() if deleted else None
    row.save(update_fields=["deleted_at"])
