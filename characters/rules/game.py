"""The one interface through which the rest of the app meets a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, cast, get_args

from pydantic import TypeAdapter, create_model

from characters.rules.base import DraftT, Rulebook, Sheet
from characters.rules.catalogue import Catalogue
from characters.rules.checkpoints import StoredCheckpoint
from characters.rules.choices import Choice
from characters.rules.data_files import data_file, load_toml, package_of
from characters.rules.dice import DiceRequest
from characters.rules.faces import Drawing
from characters.rules.ledger import Entry
from characters.rules.limits import NO_LIMITS, Limits
from characters.rules.schema import Model
from characters.rules.unknown_keys import UnknownKey

if TYPE_CHECKING:
    from characters.rules.fight import FightRules
    from characters.rules.play import Play
    from characters.rules.posts import PostRules
    from characters.rules.quick import QuickBuilder
    from characters.rules.ship.interface import ShipRules


class Step(NamedTuple):
    """A page of the builder. Pages that share a number are parts of one of the game's steps."""

    key: str
    number: int
    title: str
    part: str = ""

    @property
    def label(self) -> str:
        return self.part or self.title


class StatBlockSection(NamedTuple):
    """A part of a stat block. Each item is a label and what follows it, which may be nothing."""

    title: str
    items: list[tuple[str, str]]


class HeroLevels(NamedTuple):
    """What a hero level means in a game."""

    unit: str
    step: str
    presets: Mapping[str, int]
    default: str
    allowed: range
    rise_in_play: bool = False  # whether a GM awards them, one at a time


class Board(NamedTuple):
    """The crew board's heat map."""

    title: str
    columns: Mapping[str, str]  # each strength's name, with its abbreviation
    bands: tuple[int, ...]  # the least value for each of five shades
    covered_from: int  # a crew whose best is below this has a gap


class Words(NamedTuple):
    """What a game calls the things that shared pages name."""

    group: str = "party"  # the player characters together
    companion: str = "companion"  # one of them, to another
    species: str = "Species"
    role: str = "Role"


class Game(ABC, Generic[DraftT]):
    key: str
    name: str
    blurb: str  # a sentence for someone choosing among the games
    steps: tuple[Step, ...]
    draft_model: type[DraftT]
    rulebook_model: type[Rulebook]
    quick_class: "type[QuickBuilder[DraftT]]"
    play_class: "type[Play[DraftT, Any]]"
    fight_class: "type[FightRules] | None" = None
    ship: "ShipRules | None" = None
    posts: "PostRules | None" = None
    sample_file: str  # in the game's data/
    hero_levels: HeroLevels
    board: Board
    about = ""  # a few lines on its world, for someone who has never played
    emblem = "patch"  # the drawing for its characters
    words = Words()
    terms: Mapping[str, str] = {}  # what its abbreviations mean
    campaign_rules: Mapping[str, Any] = {}  # the table options that a new campaign starts with
    asked_options: Mapping[str, Any] = {}  # those that its GM is asked for first, with our suggestions

    @cached_property
    def quick(self) -> "QuickBuilder[DraftT]":
        return self.quick_class(self)

    @cached_property
    def play(self) -> "Play[DraftT, Any]":
        return self.play_class(self)

    @property
    def package(self) -> str:
        """It holds the game's `rules`, `data`, `pages` and `printing`."""
        return package_of(type(self).__module__)

    @property
    def sheet_template(self) -> str:
        return f"games/{self.key}/sheet.html"

    @property
    def catalogue_model(self) -> type[Catalogue]:
        return cast(type[Catalogue], self.rulebook_model.model_fields["catalogue"].annotation)

    @cached_property
    def rules_model(self) -> type[Model]:
        """A file's `rules`: the table options, and house entries."""
        options = cast(type[Model], self.rulebook_model.model_fields["options"].annotation)
        house = (self.catalogue_model, self.catalogue_model())
        return create_model(f"{type(self).__name__}Rules", __base__=options, house=house)

    @cached_property
    def _entry_type(self) -> Any:
        return get_args(self.draft_model.model_fields["ledger"].annotation)[0]

    @cached_property
    def entry_list(self) -> TypeAdapter[list[Entry]]:
        return TypeAdapter(cast(Any, list)[self._entry_type])

    @cached_property
    def checkpoint_model(self) -> type[StoredCheckpoint[Entry]]:
        return cast(Any, StoredCheckpoint)[self._entry_type]  # type: ignore[no-any-return]

    def rulebook(self, rules: dict[str, Any]) -> Rulebook:
        """Resolve a file's `rules` against the built-in catalogue."""
        options = dict(self.rules_model.model_validate(rules))
        catalogue = self.catalogue_model.built_in().with_entries(options.pop("house"))
        return self.rulebook_model.model_validate({"options": options, "catalogue": catalogue})

    def rules_of(self, draft: DraftT) -> dict[str, Any]:
        """The reverse: the `rules` that let this draft's file stand alone."""
        options = draft.rulebook.options
        house = draft.rulebook.catalogue.needed_by(self.entries_used(draft), options).written()
        return options.model_dump(mode="json", exclude_none=True) | ({"house": house} if house else {})

    def entries_used(self, draft: DraftT) -> Mapping[str, Collection[str | None]]:
        """By section, the keys that the build and ledger name. A section left out is used whole."""
        return {}

    def drawing(self, draft: DraftT) -> Drawing:
        return Drawing(self.emblem)

    def house_entries(self, draft: DraftT) -> list[str]:
        """The names of the entries in the draft's catalogue that are not built in, or differ."""
        return [entry.name for _, entry in draft.rulebook.catalogue.house.entries()]

    @abstractmethod
    def unknown_keys(self, draft: DraftT) -> Iterator[UnknownKey]:
        """Keys in the build that its catalogue lacks. A draft with any cannot be evaluated."""

    @abstractmethod
    def adopt(self, draft: DraftT, rulebook: Rulebook) -> None:
        """Move a draft to other rules. It keeps every choice that their catalogue knows, legal or not."""

    @abstractmethod
    def evaluate(self, draft: DraftT, limits: Limits = NO_LIMITS) -> Sheet:
        """Its findings pass through `limits.applied_to`."""

    @abstractmethod
    def outline(self, draft: DraftT, sheet: Sheet) -> list[StatBlockSection]:
        """A compact stat block of this draft's sheet, with no notes and no empty section."""

    def hero_points(self, draft: DraftT) -> int:
        """By default, the build's field of that name."""
        return cast(int, dict(draft.build)["hero_points"])

    def starting_hero_points(self, draft: DraftT) -> int:
        """Less any that were gained in play."""
        return self.hero_points(draft)

    def set_hero_points(self, draft: DraftT, points: int) -> None:
        cast(Any, draft.build).hero_points = points

    @abstractmethod
    def worth(self, draft: DraftT) -> int:
        """All that a character has, in a hero level's unit, with dice not yet rolled at their average."""

    @abstractmethod
    def off_catalogue(self, draft: DraftT) -> list[str]:
        """A sentence for each thing in the build that the player wrote in or altered."""

    @abstractmethod
    def choices(self, draft: DraftT) -> Iterator[Choice]: ...

    def dice(self, draft: DraftT) -> list[DiceRequest]:
        """The rolls that the draft calls for as it stands. A game with any overrides the next two as well."""
        return []

    def rolls(self, draft: DraftT, purpose: str) -> list[int]:
        return []

    def take_rolls(self, draft: DraftT, purpose: str, results: list[int]) -> None:
        """Put fresh results in the build, in place of any earlier ones."""
        raise ValueError(f"{self.name} rolls nothing for a build.")

    def sample(self) -> bytes:
        """The character file of a finished example."""
        return data_file(self.package, self.sample_file).read_bytes()

    def rulings(self) -> list[dict[str, str]]:
        """Each has a `rule` and a `reason`."""
        rulings: list[dict[str, str]] = load_toml(self.package, "rulings")["ruling"]
        return rulings

    def new_draft(self, rulebook: Rulebook | None = None) -> DraftT:
        return self.draft_model.model_validate(
            {"profile": {}, "build": {}, "rulebook": rulebook or self.rulebook({})}
        )
