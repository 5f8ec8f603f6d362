"""Suggestions of our own, and a table's options. The source lists no bundles, enhancements or roles."""

from typing import Annotated

from pydantic import AfterValidator, Field

from characters.rules import base, catalogue
from characters.rules.catalogue import CatalogueEntry, Entries, Section
from characters.rules.schema import FrozenModel, Key, Name, Whole
from characters.rules.shapes import OneOf, Ranked, Refers
from .methods import METHOD_NAMES, AttributeKey, DiceMethodKey

MAX_BONUS = 20
MAX_BASE = 40
MAX_ROWS = 40


def _refuse_zero(amount: int) -> int:
    if not amount:
        raise ValueError("an enhancement or drawback changes its Attribute by at least 1")
    return amount


Change = Annotated[Whole, Field(ge=-MAX_BONUS, le=MAX_BONUS), AfterValidator(_refuse_zero)]


class Bundle(CatalogueEntry):
    specialties: Annotated[tuple[Name, ...], Field(max_length=12, title="Suggested specialties")] = ()


class Modifier(CatalogueEntry):
    attribute: AttributeKey = "physique"
    amount: Annotated[Change, Field(description="Above 0 for an enhancement, and below for a drawback.")] = 1


class Role(CatalogueEntry):
    priorities: Annotated[
        tuple[AttributeKey, ...], Ranked(), Field(max_length=6, title="Attributes, the most wanted first")
    ] = ()
    bundles: Annotated[
        tuple[Annotated[Key, Refers("bundles")], ...], Field(max_length=6, title="Skill bundles")
    ] = ()


class Catalogue(catalogue.Catalogue):
    bundles: Annotated[Entries[Bundle], Section("skill bundle"), Field(title="Skill bundles")] = ()
    modifiers: Annotated[
        Entries[Modifier],
        Section("enhancement or drawback"),
        Field(title="Enhancements and drawbacks"),
    ] = ()
    roles: Annotated[Entries[Role], Section("role")] = ()


Base = Annotated[Whole, Field(ge=1, le=MAX_BASE)] | None


class Options(FrozenModel):
    """The numbers are unpublished. None leaves a base out of the sheet, and a limit off."""

    required_method: Annotated[
        Annotated[DiceMethodKey, OneOf(METHOD_NAMES)] | None, Field(title="Method for PCs")
    ] = None
    base_wounds: Annotated[Base, Field(title="Base wound boxes")] = None
    base_stress: Annotated[Base, Field(title="Base stress boxes")] = None
    base_defense: Annotated[Base, Field(title="Base defense")] = None
    most_bundles: Annotated[Base, Field(title="Most skill bundles")] = None
    most_specialty_points: Annotated[Base, Field(title="Most specialty points")] = None


OPTION_LABELS = {name: str(info.title) for name, info in Options.model_fields.items()}
NUMBER_OPTIONS = {name: label for name, label in OPTION_LABELS.items() if name != "required_method"}


class Rulebook(base.Rulebook):
    options: Options
    catalogue: Catalogue
