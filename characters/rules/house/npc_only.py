"""An added species that PCs may not take is the GM's secret. A built-in one is there for all to read."""

from collections.abc import Collection
from threading import Lock

from cachetools import LRUCache, cached

from characters.rules.base import Rulebook
from characters.rules.house.edits import change_options, key_lists, listed_in

Place = tuple[str, str]  # a section, and an entry's key


def option_for(rulebook: Rulebook, section: str) -> str:
    """The table option that lists which of a section PCs may take, if any. Gear off sale is no secret."""
    on_sale = rulebook.catalogue.sections()[section].sale_option
    return next(
        (name for name, each in key_lists(rulebook).items() if each == section and name != on_sale), ""
    )


def kept_back(rulebook: Rulebook) -> frozenset[Place]:
    catalogue = rulebook.catalogue
    return frozenset(
        (section, key)
        for name, section in key_lists(rulebook).items()
        if name == option_for(rulebook, section)
        for key in catalogue.by_key(section).keys()
        - {*listed_in(rulebook, name), *catalogue.built_in().by_key(section)}
    )


def set_kept_back(rulebook: Rulebook, section: str, key: str, *, kept: bool) -> Rulebook:
    option = option_for(rulebook, section)
    others = [each for each in listed_in(rulebook, option) if each != key]
    return change_options(
        rulebook, rulebook, rulebook.with_options(**{option: others if kept else [*others, key]})
    )


def for_players(rulebook: Rulebook, besides: Collection[Place] = ()) -> Rulebook:
    """The rules as they would be had the GM never added what is kept back."""
    unseen = kept_back(rulebook).difference(besides)
    return _without(rulebook, unseen) if unseen else rulebook


@cached(LRUCache(16), key=lambda rulebook, unseen: (rulebook.digest, unseen), lock=Lock())
def _without(rulebook: Rulebook, unseen: frozenset[Place]) -> Rulebook:
    catalogue, options = (
        rulebook.catalogue.where(rulebook.catalogue.places() - unseen),
        rulebook.options.model_dump(),
    )
    for name, section in key_lists(rulebook).items():
        if (
            name == option_for(rulebook, section)
            and set(options[name] or ()) == catalogue.by_key(section).keys()
        ):
            options[name] = None
    return rulebook.model_validate({"options": options, "catalogue": catalogue})
