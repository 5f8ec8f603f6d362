"""A Starflight character whole: description, build, rules and ledger."""

from typing import ClassVar, cast

from pydantic import Field

from characters.rules import base
from characters.rules.checkpoints import Ledger
from .build import Build, Profile
from .catalogue import Role, Species
from .entries import AnyEntry
from .progress import StarflightProgress
from .rulebook import UNRESTRICTED, Options, Rulebook
from .stages import ADULT, STAGES, Stage


class Draft(base.Draft):
    profile: Profile
    build: Build
    rulebook: Rulebook
    ledger: Ledger[AnyEntry] = Field(default_factory=Ledger)

    progress_model: ClassVar[type[StarflightProgress]] = StarflightProgress

    @property
    def progress(self) -> StarflightProgress:
        return cast(StarflightProgress, super().progress)

    @property
    def species(self) -> Species | None:
        return self.rulebook.catalogue.species_by_key[self.build.species] if self.build.species else None

    @property
    def role(self) -> Role | None:
        return self.rulebook.catalogue.roles_by_key[self.build.role] if self.build.role else None

    @property
    def restrictions(self) -> Options:
        """A GM's restrictions bind the players' characters, and not the GM's own NPCs."""
        return self.rulebook.options if self.build.kind == "pc" else UNRESTRICTED

    @property
    def stage(self) -> Stage:
        """The life stage in effect. Synthetics do not age, whatever the build claims."""
        species = self.species
        return ADULT if species and species.synthetic else STAGES[self.build.life_stage]
