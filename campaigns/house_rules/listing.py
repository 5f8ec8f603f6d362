"""A rulebook's entries, as the house rules page lists them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaigns.models import Campaign
from characters.api.catalogue import CatalogueEntry, Section, facts, listed_in
from characters.api.rules import Rulebook
from characters.api.web import mentions


@dataclass
class Listed:
    campaign: Campaign
    rulebook: Rulebook
    section: Section
    entry: CatalogueEntry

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
    def may_be_deleted(self) -> bool:
        """Only if no character can have it, even in an old revision."""
        return not self.built_in and not (self.in_force and self.campaign.seats.exists())


class SectionListing(NamedTuple):
    section: Section
    own: list[Listed]
    built_in: list[Listed]


def listings(campaign: Campaign, rulebook: Rulebook, search: str) -> list[SectionListing]:
    found = []
    for key, section in rulebook.catalogue.sections().items():
        found.append(listing := SectionListing(section, [], []))
        for entry in sorted(rulebook.catalogue.by_key(key).values(), key=lambda entry: entry.name.casefold()):
            if not mentions(search, entry.name, entry.description):
                continue
            listed = Listed(campaign, rulebook, section, entry)
            (listing.built_in if entry == listed.built_in and not listed.is_waiting else listing.own).append(
                listed
            )
    return [listing for listing in found if listing.own or listing.built_in or not search]
