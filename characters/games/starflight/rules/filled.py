"""The rolls, points, rows and looks that the app filled in, and so may change."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import cast

from characters.rules.filled import FILLED, forgetting_what_is_set, remember
from .build import Build, Item, Specialization, TraitChoice
from .draft import Draft
from .stages import LateStageKey

POINT_MAPS = ("assigned", "attribute_pool", "general_pool", "skills")
LOOKS = ("age", "height_m", "weight_kg", "size_class")

Places = Callable[[str], bool]


def numbers(build: Build) -> dict[str, int]:
    """By place: `assigned.GROUP`, `POOL.GROUP`, `skills.SLOT` or `ageing.STAGE.SLOT`."""
    found = {f"{name}.{key}": value for name in POINT_MAPS for key, value in getattr(build, name).items()}
    for stage, changes in build.ageing.items():
        found |= {f"ageing.{stage}.{key}": change for key, change in changes.items()}
    for row in build.specializations:
        found[f"skills.{row.skill}.{row.id}"] = row.points
        found |= {f"ageing.{stage}.{row.skill}.{row.id}": change for stage, change in row.ageing.items()}
    return found


def put(build: Build, place: str, value: int) -> None:
    """A 0 empties the place."""
    name, _, key = place.partition(".")
    stage = None
    if name == "ageing":
        stage_key, _, key = key.partition(".")
        stage = cast(LateStageKey, stage_key)
    row = next((each for each in build.specializations if f"{each.skill}.{each.id}" == key), None)
    if row and stage:
        row.ageing = {each: change for each, change in (row.ageing | {stage: value}).items() if change}
    elif row:
        row.points = value
    else:
        points = build.ageing.setdefault(stage, {}) if stage else getattr(build, name)
        points[key] = value
        if not value:
            del points[key]
        if stage and not points:
            del build.ageing[stage]


def is_filled(draft: Draft, place: str, value: int) -> bool:
    return f"{place}={value}" in draft.stash.get(FILLED, {})


def filled_looks(draft: Draft) -> list[str]:
    return [name for name in LOOKS if _look(draft, name) in draft.stash.get(FILLED, {})]


def note_looks(draft: Draft, names: list[str]) -> None:
    """An empty field counts too: one that the app had nothing for is filled when it has."""
    remember(draft, {_look(draft, name): 0 for name in names}, lambda: _everything(draft))


def take_back(draft: Draft, places: Places) -> None:
    """Leave only the player's own in these places, which may also be `traits` and `equipment`."""
    build, record = draft.build, draft.stash.get(FILLED, {})
    for place, value in numbers(build).items():
        if (own := record.get(f"{place}={value}")) is not None and places(place):
            put(build, place, own)
    if places("traits"):
        build.traits = [row for row in build.traits if _row(row) not in record]
    if places("equipment"):
        build.equipment = [row for row in build.equipment if _row(row) not in record]
    build.specializations = [
        row
        for row in build.specializations
        if row.points or row.ageing or _row(row) not in record or not places(f"skills.{row.skill}.{row.id}")
    ]


def copy_of_draft(draft: Draft) -> Draft:
    """The rulebook and the ledger are shared, since nothing changes them in place."""
    stash = {key: value.copy() if key == FILLED else value for key, value in draft.stash.items()}
    build = draft.build.model_copy(deep=True)
    return draft.model_copy(update={"build": build, "profile": draft.profile.model_copy(), "stash": stash})


@contextmanager
def by_the_app(draft: Draft) -> Iterator[None]:
    record, before, rows = draft.stash.get(FILLED, {}), numbers(draft.build), _rows(draft.build)
    own = {place: record.get(f"{place}={value}", value) for place, value in before.items()}
    yield
    added = dict.fromkeys(sorted(_rows(draft.build) - rows), 0)
    for place, value in numbers(draft.build).items():
        if value != before.get(place):
            added[f"{place}={value}"] = 0 if place.startswith("assigned.") else own.get(place, 0)
    remember(draft, added, lambda: _everything(draft))


def by_the_player(draft: Draft) -> AbstractContextManager[None]:
    return forgetting_what_is_set(draft, lambda: _everything(draft))


def _everything(draft: Draft) -> set[str]:
    placed = {f"{place}={value}" for place, value in numbers(draft.build).items()}
    return placed | _rows(draft.build) | {_look(draft, name) for name in LOOKS}


def _rows(build: Build) -> set[str]:
    return {*map(_row, build.traits), *map(_row, build.equipment), *map(_row, build.specializations)}


def _row(row: TraitChoice | Item | Specialization) -> str:
    if isinstance(row, TraitChoice):
        return f"traits.{row.trait}={row.points},{row.involuntary},{row.note}"
    if isinstance(row, Item):
        return f"equipment.{row.name}={row.quantity}"
    return f"specializations.{row.skill}={row.name}"


def _look(draft: Draft, name: str) -> str:
    value = getattr(draft.profile, name)
    return f"profile.{name}={'' if value is None else float(value)}"
