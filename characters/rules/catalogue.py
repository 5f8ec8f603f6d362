"""What every game's catalogue is made of. docs/develop/adding-a-game.md shows one."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, cached_property
from typing import Annotated, Any, NamedTuple, Self, TypeVar, get_args

from pydantic import AfterValidator, Field, model_validator

from characters.rules.data_files import load_toml
from characters.rules.schema import FrozenModel, Key, Name, tidy_line
from characters.rules.shapes import Path, in_words, shape_of

MAX_ENTRIES = 500
DESCRIPTION_LENGTH = Field(max_length=400)


class Origin(StrEnum):
    """A game with other sources narrows `Entry.origin` to an enum of its own, which has “house” too."""

    RULEBOOK = "rulebook"
    HOUSE = "house"


class CatalogueEntry(FrozenModel):
    key: Key
    name: Name
    origin: Annotated[str, Field(pattern=r"^[a-z]+$", max_length=20)] = Origin.HOUSE.value
    description: Annotated[str, DESCRIPTION_LENGTH, AfterValidator(tidy_line), DESCRIPTION_LENGTH] = ""
    retired: bool = False  # no longer offered, and still valid on whoever has it

    def changed(self, **changes: Any) -> Self:
        return self.model_validate(self.model_dump() | changes)

    def uses(self, field: str) -> bool:
        """Whether the field means anything for this entry."""
        return True


EntryT = TypeVar("EntryT", bound=CatalogueEntry)
Entries = Annotated[tuple[EntryT, ...], Field(max_length=MAX_ENTRIES)]


def offered(entries: Collection[EntryT]) -> list[EntryT]:
    return [entry for entry in entries if not entry.retired]


def names_by_key(entries: Iterable[CatalogueEntry]) -> dict[str, str]:
    """For a GM's lists, which show retired entries too."""
    return {entry.key: f"{entry.name} (retired)" if entry.retired else entry.name for entry in entries}


@dataclass(frozen=True)
class Section:
    """Marks a field of a catalogue. `Catalogue.sections` fills in the key, title and model."""

    noun: str  # for one entry
    sale_option: str = ""  # the table option that lists the keys on sale, or is None for all
    key: str = ""
    title: str = ""
    model: type[CatalogueEntry] = CatalogueEntry


class Reference(NamedTuple):
    path: Path
    section: str
    key: str


def references(model: FrozenModel) -> Iterator[Reference]:
    return map(Reference._make, shape_of(type(model)).references(model))


class Catalogue(FrozenModel):
    """Each field is a section, as in `skills: Annotated[Entries[Skill], Section("skill")] = ()`."""

    @classmethod
    @cache
    def sections(cls) -> dict[str, Section]:
        return {
            key: replace(
                next(mark for mark in info.metadata if isinstance(mark, Section)),
                key=key,
                title=info.title or in_words(key),
                model=get_args(info.annotation)[0],
            )
            for key, info in cls.model_fields.items()
        }

    @classmethod
    @cache
    def built_in(cls) -> Self:
        """From the game's data/SECTION.toml, where each table is an entry under its key."""
        return cls.model_validate(
            {
                section: [{"key": key, **entry} for key, entry in load_toml(cls.__module__, section).items()]
                for section in cls.model_fields
            }
        )

    @model_validator(mode="after")
    def _keys_are_unique(self) -> Self:
        for section, entries in self._index.items():
            if len(entries) < len(listed := getattr(self, section)):
                [(repeated, _)] = Counter(entry.key for entry in listed).most_common(1)
                raise ValueError(f"{section} has the key “{repeated}” twice")
        return self

    @cached_property
    def _index(self) -> dict[str, dict[str, Any]]:
        return {key: {entry.key: entry for entry in getattr(self, key)} for key in type(self).model_fields}

    def by_key(self, section: str) -> dict[str, Any]:
        return self._index[section]

    def entries(self) -> Iterator[tuple[str, CatalogueEntry]]:
        """Every entry, after its section's key."""
        return ((section, entry) for section, entries in self._index.items() for entry in entries.values())

    def with_entries(self, house: "Catalogue") -> Self:
        """This catalogue with house entries added, each replacing any entry that has its key."""
        # Two catalogues that are each within the size limit may pass it together, and validation says so.
        return self.model_validate(
            {key: tuple((entries | house.by_key(key)).values()) for key, entries in self._index.items()}
        )

    def where(self, wanted: Collection[tuple[str, str]]) -> Self:
        """Only the entries named, each by its section and key."""
        return self.model_validate(
            {
                section: [entry for key, entry in entries.items() if (section, key) in wanted]
                for section, entries in self._index.items()
            }
        )

    def places(self) -> set[tuple[str, str]]:
        return {(section, entry.key) for section, entry in self.entries()}

    @cached_property
    def house(self) -> Self:
        """The entries that are not built in, or differ."""
        built_in = self.built_in()
        return self.where(
            {
                (key, entry.key)
                for key, entry in self.entries()
                if entry != built_in.by_key(key).get(entry.key)
            }
        )

    def needed_by(self, used: Mapping[str, Collection[str | None]], options: FrozenModel) -> Self:
        """The house entries among those used, and among all that those and the options name in turn."""
        waiting = [
            (key, entry.key) for key, entry in self.entries() if entry.key in used.get(key, [entry.key])
        ]
        waiting += [(section, key) for _, section, key in references(options)]
        needed = set()
        while waiting:
            if (place := waiting.pop()) not in needed:
                needed.add(place)
                waiting += [(section, key) for _, section, key in references(self._index[place[0]][place[1]])]
        return self.house.where(needed)

    def written(self) -> dict[str, Any]:
        """As a file holds it."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def unknown_in(self, model: FrozenModel) -> Reference | None:
        return next((each for each in references(model) if each.key not in self._index[each.section]), None)

    @cached_property
    def loose_end(self) -> str:
        """The first reference to an entry that is not here, in words."""
        for section, entry in self.entries():
            if unknown := self.unknown_in(entry):
                return f"house.{section} {lacking(unknown)} (in {entry.name})"
        return ""


def lacking(unknown: Reference) -> str:
    return f"{unknown.path[0]} names “{unknown.key}”, which no catalogue has"
