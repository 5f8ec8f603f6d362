"""A Sith War character whole: description, build, rules and ledger."""

from collections import Counter
from typing import Annotated, ClassVar, cast

from pydantic import Field

from characters.rules import base
from characters.rules.catalogue import MAX_ENTRIES, offered
from characters.rules.checkpoints import Ledger
from characters.rules.figures import Term
from characters.rules.schema import FrozenModel
from .build import Build, Profile
from .catalogue import Catalogue, Role, Species, SpeciesKey
from .entries import AnyEntry
from .progress import SithWarProgress


class Options(FrozenModel):
    allowed_species: (
        Annotated[tuple[SpeciesKey, ...], Field(title="Species for PCs", max_length=MAX_ENTRIES)] | None
    ) = None
    dark_side: Annotated[bool, Field(title="PCs may take the Dark Side template")] = True
    ship_option: Annotated[bool, Field(title="PCs may take the Ship Option")] = True

    def allows_species(self, key: str) -> bool:
        return self.allowed_species is None or key in self.allowed_species


class Rulebook(base.Rulebook):
    options: Options
    catalogue: Catalogue

    def obstacle(self) -> str:
        if not any(self.options.allows_species(each.key) for each in offered(self.catalogue.species)):
            return "Players would have no species to choose."
        if not offered(self.catalogue.classes):
            return "Players would have no class to choose."
        return "" if offered(self.catalogue.skills) else "Players would have no skill to spend points on."


class Draft(base.Draft):
    profile: Profile
    build: Build
    rulebook: Rulebook
    ledger: Ledger[AnyEntry] = Field(default_factory=Ledger)

    progress_model: ClassVar[type[SithWarProgress]] = SithWarProgress

    @property
    def progress(self) -> SithWarProgress:
        return cast(SithWarProgress, super().progress)

    @property
    def catalogue(self) -> Catalogue:
        return self.rulebook.catalogue

    @property
    def species(self) -> Species | None:
        return cast(Species | None, self.catalogue.by_key("species").get(self.build.species or ""))

    @property
    def role(self) -> Role | None:
        return cast(Role | None, self.catalogue.by_key("roles").get(self.build.role or ""))

    @property
    def restrictions(self) -> Options:
        """A GM's restrictions bind the players' characters, and not the GM's own NPCs."""
        return self.rulebook.options if self.build.kind == "pc" else Options()

    def species_on_offer(self) -> list[Species]:
        return [
            each for each in offered(self.catalogue.species) if self.restrictions.allows_species(each.key)
        ]

    def ledger_terms(self, balance: str) -> list[Term]:
        moved = self.progress.moved.get(balance, Counter())
        terms = [
            Term("Awarded", moved["award"]),
            Term("Sold in play", moved["parting"]),
            Term("Received", moved["receipt"]),
            Term("Spent in play", sum(min(each, 0) for each in moved.values())),
        ]
        return [term for term in terms if term.value]
