"""A GM's edits. Each takes a rulebook and returns another, or refuses whole."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from characters.rules.amounts import DASHES
from characters.rules.base import Rulebook
from characters.rules.catalogue import MAX_ENTRIES, Catalogue, CatalogueEntry, Origin, references
from characters.rules.search import plain
from characters.rules.shapes import shape_of
from characters.rules.wording import problem_in_words

SLUG_LENGTH = 50
SIGNS = "#*%&@!?†‡§′-"  # besides what Unicode calls a symbol
JOINING_HYPHEN = re.compile(r"(?<=\w)-(?=\w)|(?<= )-(?= )")


class EditRefusedError(Exception):
    """The message is for the GM. It belongs at one of the entry's fields, if it names one."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


def key_for(name: str) -> str:
    """The same name always gives the same key, whatever its alphabet."""
    letters = plain(name)
    slug = "-".join(re.findall(r"[a-z0-9]+", letters))
    if slug and len(slug) <= SLUG_LENGTH and all(c.isascii() for c in letters if c.isalnum()):
        return slug
    return f"{slug[:SLUG_LENGTH].rstrip('-') or 'entry'}-{hashlib.sha256(letters.encode()).hexdigest()[:6]}"


def key_among(name: str, names: Mapping[str, str]) -> str:
    """A name's key, given the names that have keys already. Sword -1 does not get the key of Sword +1."""
    key, spelling = key_for(name), _with_signs(name)
    other = f"{key[:SLUG_LENGTH].rstrip('-')}-{hashlib.sha256(f'{key} {spelling}'.encode()).hexdigest()[:6]}"
    return other if other in names or _with_signs(names.get(key, name)) != spelling else key


def _with_signs(name: str) -> str:
    """Its letters, digits and signs, if it has any signs. A key leaves them out."""
    text = JOINING_HYPHEN.sub("", plain(name).translate(DASHES))
    kept = "".join(
        c for c in text if c.isalnum() or c in SIGNS or unicodedata.category(c) in ("Sm", "Sc", "So")
    )
    return "" if kept.isalnum() else kept


def credited(catalogue: Catalogue, section: str, entry: CatalogueEntry) -> CatalogueEntry:
    """An entry has a built-in's origin only while it says just what the built-in says."""
    built_in = catalogue.built_in().by_key(section).get(entry.key)
    is_same = built_in and entry.changed(origin=built_in.origin, retired=built_in.retired) == built_in
    return entry.changed(origin=built_in.origin if built_in and is_same else Origin.HOUSE.value)


def put(rulebook: Rulebook, entries: Iterable[tuple[str, CatalogueEntry]]) -> Rulebook:
    """Add entries, each after its section's key, in place of any with the same key. New ones are on offer."""
    catalogue, options = rulebook.catalogue, rulebook.options.model_dump()
    sections = {key: dict(catalogue.by_key(key)) for key in catalogue.sections()}
    arrivals, lists = list(entries), key_lists(rulebook)
    for key, entry in (*rulebook.followers(arrivals), *arrivals):
        section = catalogue.sections()[key]
        for name, listed in lists.items():
            if listed == key and entry.key not in sections[key] and options[name] is not None:
                options[name] += (entry.key,)
        sections[key][entry.key] = credited(catalogue, key, entry)
        if len(sections[key]) > MAX_ENTRIES:
            raise EditRefusedError(f"{section.title} can have at most {MAX_ENTRIES} entries.")
    new = _rebuilt(rulebook, options, sections)
    for _, entry in arrivals:
        if conflict := new.conflict(entry):
            raise EditRefusedError(str(conflict), *conflict.path)
    return new


def add(rulebook: Rulebook, section: str, entry: CatalogueEntry) -> Rulebook:
    holder = rulebook.catalogue.by_key(section).get(entry.key)
    if holder and holder != entry:  # an equal one is the same form, sent twice
        message = (
            f"{holder.name} already has the key “{entry.key}”. Choose another name, or type another key."
        )
        raise EditRefusedError(message, "key")
    return put(rulebook, [(section, entry)])


def change(rulebook: Rulebook, section: str, seen: CatalogueEntry, wanted: CatalogueEntry) -> Rulebook:
    """Change only the fields in which `wanted` differs from what its author saw."""
    changes = {name: value for name, value in wanted if value != getattr(seen, name)}
    with _refusing():
        return put(rulebook, [(section, find(rulebook, section, seen.key).changed(**changes))])


def set_retired(rulebook: Rulebook, section: str, key: str, *, retired: bool) -> Rulebook:
    return put(rulebook, [(section, find(rulebook, section, key).changed(retired=retired))])


def reset(rulebook: Rulebook, section: str, key: str) -> Rulebook:
    if not (built_in := rulebook.catalogue.built_in().by_key(section).get(key)):
        raise EditRefusedError("Only a built-in entry can be reset.")
    return put(rulebook, [(section, built_in)])


def remove(rulebook: Rulebook, section: str, key: str) -> Rulebook:
    """The caller must know that no character has the entry."""
    catalogue, entry = rulebook.catalogue, find(rulebook, section, key)
    for _, other in catalogue.entries():
        if other is not entry and any(
            (each.section, each.key) == (section, key) for each in references(other)
        ):
            raise EditRefusedError(f"{other.name} names {entry.name}. Change that first, or retire this one.")
    options = rulebook.options.model_dump()
    for name, listed in key_lists(rulebook).items():
        if listed == section and options[name]:
            options[name] = [each for each in options[name] if each != key]
    sections = {name: dict(catalogue.by_key(name)) for name in catalogue.sections()}
    del sections[section][key]
    return _rebuilt(rulebook, options, sections)


def change_options(rulebook: Rulebook, seen: Rulebook, wanted: Rulebook) -> Rulebook:
    """Change only what differs from what the author saw, down to the single keys of a list."""
    changes = {name: value for name, value in wanted.options if value != getattr(seen.options, name)}
    for name, section in key_lists(rulebook).items():
        if name in changes:
            before, after, present = (set(listed_in(each, name)) for each in (seen, wanted, rulebook))
            allowed, everything = (
                present - (before - after) | (after - before),
                rulebook.catalogue.by_key(section),
            )
            keys = [key for key in everything if key in allowed]
            changes[name] = None if len(keys) == len(everything) else keys
    sections = {name: rulebook.catalogue.by_key(name) for name in rulebook.catalogue.sections()}
    return _rebuilt(rulebook, rulebook.options.model_dump() | changes, sections)


def key_lists(rulebook: Rulebook) -> dict[str, str]:
    """The options that list which entries are allowed, each with its section."""
    fields = shape_of(type(rulebook.options)).fields
    return {name: each.item.refers.section for name, each in fields.items() if each.item and each.item.refers}


def listed_in(rulebook: Rulebook, option: str) -> list[str]:
    keys = getattr(rulebook.options, option)
    return list(rulebook.catalogue.by_key(key_lists(rulebook)[option]) if keys is None else keys)


def find(rulebook: Rulebook, section: str, key: str) -> CatalogueEntry:
    entry: CatalogueEntry | None = rulebook.catalogue.by_key(section).get(key)
    if not entry:
        raise EditRefusedError("That entry has been deleted.")
    return entry


def _rebuilt(
    old: Rulebook, options: dict[str, Any], sections: Mapping[str, Mapping[str, CatalogueEntry]]
) -> Rulebook:
    catalogue = {section: tuple(entries.values()) for section, entries in sections.items()}
    with _refusing():
        new = old.model_validate({"options": options, "catalogue": catalogue})
    if obstacle := new.obstacle():
        raise EditRefusedError(obstacle)
    return new


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except ValidationError as invalid:
        raise EditRefusedError(problem_in_words(invalid.errors()[0])) from None
