"""How a build stands to a catalogue: what it names, what it alters, and moving it to another."""

from collections.abc import Collection, Iterator

from characters.rules.unknown_keys import Lookup, UnknownKey, unknown_among
from .catalogue import TEMPLATE_KINDS, GearFigures, Priced
from .characteristics import changes_in_words
from .draft import Draft, PricedChoice
from .renaming import new_names
from .rulebook import Rulebook


def entries_used(draft: Draft) -> dict[str, Collection[str | None]]:
    build = draft.build
    return {
        "templates": [getattr(build, kind) for kind in TEMPLATE_KINDS],
        "sets": build.sets,
        "abilities": [row.ability for row in build.abilities],
        "complications": [row.complication for row in build.complications],
        "equipment": [item.key for item in build.equipment],
    }


def unknown_keys(draft: Draft) -> Iterator[UnknownKey]:
    return unknown_among(_lookups(draft))


def _lookups(draft: Draft) -> Iterator[Lookup]:
    catalogue = draft.rulebook.catalogue
    for section, keys in entries_used(draft).items():
        known, noun = catalogue.by_key(section), catalogue.sections()[section].noun
        fields = list(TEMPLATE_KINDS) if section == "templates" else [section] * len(keys)
        for field, key in zip(fields, keys, strict=True):
            yield field, [key], noun, known
    for section, row, entry in _priced_rows(draft):
        yield section, row.options, f"{entry.name} option", [option.name for option in entry.all_options]


def _priced_rows(draft: Draft) -> Iterator[tuple[str, PricedChoice, Priced]]:
    rows: list[tuple[str, PricedChoice, str]] = [
        *(("abilities", row, row.ability) for row in draft.build.abilities),
        *(("complications", row, row.complication) for row in draft.build.complications),
    ]
    for section, row, key in rows:
        if entry := draft.rulebook.catalogue.by_key(section).get(key):
            yield section, row, entry


def adopt(draft: Draft, rulebook: Rulebook) -> None:
    build, known = draft.build, rulebook.catalogue.by_key
    for item in build.equipment:
        old, new = (
            each.catalogue.by_key("equipment").get(item.key or "") for each in (draft.rulebook, rulebook)
        )
        if not new:
            item.key = None
        elif old and old.figures() == item.figures():  # it was just as listed, and stays so
            for name, value in new.figures().items():
                setattr(item, name, value)
    former = draft.rulebook.catalogue.by_key
    draft.rulebook = rulebook
    for kind in TEMPLATE_KINDS:
        if getattr(build, kind) not in known("templates"):
            setattr(build, kind, None)
    build.sets = [key for key in build.sets if key in known("sets")]
    build.abilities = [row for row in build.abilities if row.ability in known("abilities")]
    build.complications = [row for row in build.complications if row.complication in known("complications")]
    for section, row, entry in _priced_rows(draft):
        names = new_names(former(section).get(entry.key, entry), entry)
        row.options = {names[name]: count for name, count in row.options.items() if name in names}


def off_catalogue(draft: Draft) -> list[str]:
    return list(_written_in(draft))


def _written_in(draft: Draft) -> Iterator[str]:
    for kind, title in TEMPLATE_KINDS.items():
        if draft.build.has_own(kind):
            abilities = [each.title for each in draft.purchases() if each.row_id and each.budget == kind]
            contents = filter(None, [changes_in_words(draft.build.own_changes(kind)), *abilities])
            yield f"{title}, filled in by the player: {', '.join(contents)}."
    for item in draft.build.equipment:
        if not (listed := draft.rulebook.catalogue.by_key("equipment").get(item.key or "")):
            yield f"Added by hand: {_in_words(item)}."
        elif listed.figures() != item.figures():
            yield f"{_in_words(item)} differs from the catalogue's {_in_words(listed)}."


def _in_words(gear: GearFigures) -> str:
    return f"{gear.name} ({gear.price} SP{', ' * bool(gear.effects)}{gear.effects})"
