"""A ledger that holds only its latest entries, and checkpoints that stand for the rest.

A checkpoint is only a shortcut. When none fits, after a rebuild or the undoing of an old entry, the earlier
entries are loaded and replayed.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import TYPE_CHECKING, Annotated, Any, Generic, Self, TypeVar, get_args, overload

from pydantic import Field, GetCoreSchemaHandler, ValidationError
from pydantic_core import core_schema

from characters.rules.ledger import Entry, Numbered, Reversal, numbered
from characters.rules.progress import Progress
from characters.rules.schema import Model

if TYPE_CHECKING:
    from characters.rules.base import Draft

EntryT = TypeVar("EntryT", bound=Entry, covariant=True)

RECENT = 25
MAX_ENTRIES_IN_A_FILE = 20_000


class Ledger(Sequence[EntryT]):
    """Immutable. `load(start, stop)` gives a slice of the `earlier` entries, which is not kept.

    Each checkpoint is the `Progress` after those entries, as JSON, under the basis that it holds for.
    """

    def __init__(
        self,
        recent: Iterable[EntryT] = (),
        earlier: int = 0,
        checkpoints: Mapping[str, str] = MappingProxyType({}),
        load: Callable[[int, int], Iterable[EntryT]] = lambda _start, _stop: (),
    ) -> None:
        self.recent, self.earlier, self.checkpoints, self._load = tuple(recent), earlier, checkpoints, load
        self._replayed: dict[str, Progress] = {}

    def __len__(self) -> int:
        return self.earlier + len(self.recent)

    @overload
    def __getitem__(self, place: int) -> EntryT: ...
    @overload
    def __getitem__(self, place: slice) -> list[EntryT]: ...
    def __getitem__(self, place: int | slice) -> EntryT | list[EntryT]:
        if isinstance(place, int):
            start = range(len(self))[place]
            return self[start : start + 1][0]
        start, stop, _step = place.indices(len(self))
        loaded = self._load(start, min(stop, self.earlier)) if start < min(stop, self.earlier) else ()
        return [*loaded, *self.recent[max(start - self.earlier, 0) : max(stop - self.earlier, 0)]]

    def __iter__(self) -> Iterator[EntryT]:
        return iter(self[:])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self[:] == list(other)

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        [kinds] = get_args(source)
        entries = handler.generate_schema(Annotated[list[kinds], Field(max_length=MAX_ENTRIES_IN_A_FILE)])  # type: ignore[valid-type]
        as_list = core_schema.plain_serializer_function_ser_schema(list, return_schema=entries)
        return core_schema.no_info_after_validator_function(cls, entries, serialization=as_list)

    def plus(self, entry: Entry) -> "Ledger[Entry]":
        return Ledger([*self.recent, entry], self.earlier, self.checkpoints, self._load)

    def without(self, *fields: str) -> "Ledger[EntryT]":
        def blanked(entries: Iterable[EntryT]) -> list[EntryT]:
            return [entry.model_copy(update=dict.fromkeys(fields, "")) for entry in entries]

        return Ledger(
            blanked(self.recent), self.earlier, self.checkpoints, lambda *at: blanked(self._load(*at))
        )

    def progress(self, draft: "Draft") -> Progress:
        """After the last entry. It is shared, so it must not be changed."""
        if not self:
            return draft.progress_model()
        if (basis := draft.progress_model.basis_of(draft)) not in self._replayed:
            self._replayed[basis] = self._progress_at(draft, len(self))
        return self._replayed[basis]

    def resume(self, draft: "Draft", by: int) -> tuple[Progress, list[Numbered]]:
        """The progress after at most `by` entries, and all the entries that follow."""
        model = draft.progress_model
        reached = {each.of for each in self.recent if isinstance(each, Reversal) and each.of <= self.earlier}
        if self.earlier <= by and (stored := self.checkpoints.get(model.basis_of(draft))):
            with suppress(ValidationError):  # a file's entries can pass the bounds of a build
                if reached <= (checkpoint := model.model_validate_json(stored)).undone.keys():
                    return checkpoint, numbered(self.recent, self.earlier)
        return model.start(draft), numbered(self)

    def advanced(self, drafts: Iterable["Draft"]) -> "Ledger[EntryT]":
        """The same ledger, with a checkpoint for these drafts just before its latest entries."""
        earlier = max(len(self) - RECENT, 0)
        different = {draft.progress_model.basis_of(draft): draft for draft in drafts if earlier}
        checkpoints = {
            basis: self._progress_at(each, earlier).model_dump_json() for basis, each in different.items()
        }
        return Ledger(self[earlier:], earlier, checkpoints, lambda start, stop: self[start:stop])

    def _progress_at(self, draft: "Draft", length: int) -> Progress:
        progress, lines = self.resume(draft, length)
        for line in lines[: length - progress.length]:
            progress.add(draft, line)
        return progress


class StoredCheckpoint(Model, Generic[EntryT]):
    earlier: int
    checkpoints: dict[str, str]
    recent: list[EntryT]
