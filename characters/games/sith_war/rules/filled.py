"""The feats, languages and skill points that the app filled in, and so may choose again."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from characters.rules.filled import FILLED, forgetting_what_is_set, remember
from .build import Build, FeatChoice
from .draft import Draft


def take_back(draft: Draft, *, feats: bool) -> None:
    """Leave only the player's own skill points and languages, and perhaps only their own feats."""
    build, record = draft.build, draft.stash.get(FILLED, {})
    for at, row in enumerate(build.levels):
        own = {key: record.get(f"skills.{at}.{key}={spent}", spent) for key, spent in row.skills.items()}
        row.skills = {key: spent for key, spent in own.items() if spent}
        row.language_points = record.get(f"language_points.{at}={row.language_points}", row.language_points)
    build.languages = {
        key: how for key, how in build.languages.items() if f"languages.{key}={how}" not in record
    }
    if feats:
        build.feats = [row for row in build.feats if _feat(row) not in record]


@contextmanager
def by_the_app(draft: Draft) -> Iterator[None]:
    record, before = draft.stash.get(FILLED, {}), _present(draft.build)
    own = {place: record.get(f"{place}={spent}", spent) for place, spent in _points(draft.build).items()}
    undecided = {row.feat for row in draft.build.feats if not row.choice and _feat(row) not in record}
    yield
    before |= {_feat(row) for row in draft.build.feats if row.feat in undecided}  # still the player's feats
    added = {key: own.get(key.partition("=")[0], 0) for key in sorted(_present(draft.build) - before)}
    remember(draft, added, lambda: _present(draft.build))


def by_the_player(draft: Draft) -> AbstractContextManager[None]:
    return forgetting_what_is_set(draft, lambda: _present(draft.build))


def _points(build: Build) -> dict[str, int]:
    found = {}
    for at, row in enumerate(build.levels):
        found[f"language_points.{at}"] = row.language_points
        found |= {f"skills.{at}.{key}": spent for key, spent in row.skills.items()}
    return found


def _present(build: Build) -> set[str]:
    return {
        *(f"{place}={spent}" for place, spent in _points(build).items() if spent),
        *(f"languages.{key}={how}" for key, how in build.languages.items()),
        *map(_feat, build.feats),
    }


def _feat(row: FeatChoice) -> str:
    return f"feats.{row.feat}={row.choice or ''}"
