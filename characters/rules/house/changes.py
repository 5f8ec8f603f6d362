"""How one rulebook differs from another."""

from typing import NamedTuple

from characters.rules.base import Rulebook
from characters.rules.catalogue import Catalogue, CatalogueEntry, Section
from characters.rules.differences import Change
from characters.rules.house.edits import key_lists, listed_in
from characters.rules.schema import FrozenModel
from characters.rules.shapes import shape_of
from characters.rules.wording import facts, value_in_words


class EntryChange(NamedTuple):
    section: Section
    entry: CatalogueEntry
    verb: str
    changes: list[Change]


def changed_fields(
    old: FrozenModel, new: FrozenModel, before: Catalogue, after: Catalogue
) -> dict[str, Change]:
    """By field. Each catalogue names what its own side refers to."""
    return {
        name: Change(shape.title, value_in_words(shape, was, before), value_in_words(shape, now, after))
        for name, shape in shape_of(type(new)).fields.items()
        if (was := getattr(old, name)) != (now := getattr(new, name)) and name != "origin"
    }


def changed_entries(before: Catalogue, after: Catalogue) -> list[EntryChange]:
    found = []
    for key, section in after.sections().items():
        olds, news = before.by_key(key), after.by_key(key)
        for entry in news.values():
            if not (old := olds.get(entry.key)):
                details = [Change(title, "", text) for title, text in facts(entry, after)]
                found.append(EntryChange(section, entry, "Added", details))
            elif old != entry:
                changes, verb = changed_fields(old, entry, before, after), "Changed"
                if changes.pop("retired", None):
                    verb = "Retired" if entry.retired else "Brought back"
                found.append(EntryChange(section, entry, verb, list(changes.values())))
        found += [EntryChange(section, old, "Deleted", []) for old in olds.values() if old.key not in news]
    return found


def changed_options(before: Rulebook, after: Rulebook) -> list[Change]:
    """A list of entries shows only those that join or leave it."""
    changes, lists = [], key_lists(after)
    for name, change in changed_fields(
        before.options, after.options, before.catalogue, after.catalogue
    ).items():
        if name not in lists:
            changes.append(Change(change.label, change.before or "any", change.after or "any"))
            continue
        if left := _only_in(before, after, name):
            changes.append(Change(change.label, left, ""))
        if joined := _only_in(after, before, name):
            changes.append(Change(f"{change.label} added", "", joined))
    return changes


def _only_in(one: Rulebook, other: Rulebook, option: str) -> str:
    entries, others = one.catalogue.by_key(key_lists(one)[option]), set(listed_in(other, option))
    return ", ".join(entries[key].name for key in listed_in(one, option) if key not in others)
