"""A rulebook's entries, as the house rules page lists them."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaigns.house_rules.preview import disturbs
from campaigns.models import Campaign, Seat
from campaigns.seats import characters_in
from characters.api.catalogue import (
    CatalogueEntry,
    EditRefusedError,
    Section,
    facts,
    house_edits,
    listed_in,
    npc_only,
)
from characters.api.rules import Rulebook, name_order
from characters.api.web import mentions


@dataclass
class Listed:
    campaign: Campaign
    rulebook: Rulebook
    section: Section
    entry: CatalogueEntry
    kept_back: Collection[npc_only.Place] = ()

    @property
    def facts(self) -> list[tuple[str, str]]:
        return facts(self.entry, self.rulebook.catalogue)

    @cached_property
    def built_in(self) -> CatalogueEntry | None:
        return self.rulebook.catalogue.built_in().by_key(self.section.key).get(self.entry.key)

    @cached_property
    def in_force(self) -> CatalogueEntry | None:
        return self.campaign.rules.catalogue.by_key(self.section.key).get(self.entry.key)

    @property
    def is_changed(self) -> bool:
        return bool(self.built_in and self.entry.changed(retired=self.built_in.retired) != self.built_in)

    @property
    def is_waiting(self) -> bool:
        return self.entry != self.in_force

    @property
    def is_off_sale(self) -> bool:
        option = self.section.sale_option
        return bool(option) and self.entry.key not in listed_in(self.rulebook, option)

    @property
    def is_for_npcs(self) -> bool:
        return (self.section.key, self.entry.key) in self.kept_back

    @property
    def may_be_deleted(self) -> bool:
        """Only an added entry that no character has. Old revisions keep the rules they were made under."""
        if self.built_in or not self.in_force:
            return not self.built_in
        return not any(self._is_held_by(each.seat) for each in characters_in(self.campaign))

    def _is_held_by(self, seat: Seat) -> bool:
        character, place = seat.character, (self.section.key, self.entry.key)
        drafts = [character.draft(each) for each in character.current_revisions]
        used = [character.game.entries_used(draft).get(self.section.key) for draft in drafts]
        if None not in used:
            return any(self.entry.key in (keys or ()) for keys in used)
        # Every sheet lists this section whole, so only taking the entry away can tell.
        own = drafts[0].rulebook
        return place in own.catalogue.places() and _misses(seat, own, *place)


def _misses(seat: Seat, rulebook: Rulebook, section: str, key: str) -> bool:
    try:
        return disturbs(seat, house_edits.remove(rulebook, section, key), alters_entries=False)
    except EditRefusedError:
        return True


class SectionListing(NamedTuple):
    section: Section
    own: list[Listed]
    built_in: list[Listed]


def listings(campaign: Campaign, rulebook: Rulebook, search: str) -> list[SectionListing]:
    found, kept_back = [], npc_only.kept_back(rulebook)
    for key, section in rulebook.catalogue.sections().items():
        found.append(listing := SectionListing(section, [], []))
        for entry in sorted(
            rulebook.catalogue.by_key(key).values(), key=lambda entry: name_order(entry.name)
        ):
            if not mentions(search, entry.name, entry.description, literally=False):
                continue
            listed = Listed(campaign, rulebook, section, entry, kept_back)
            (listing.built_in if entry == listed.built_in and not listed.is_waiting else listing.own).append(
                listed
            )
    return [listing for listing in found if listing.own or listing.built_in or not search]
