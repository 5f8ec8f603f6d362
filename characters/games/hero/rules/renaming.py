"""Following an option that a GM has renamed."""

from .catalogue import Priced, PriceOption


def new_names(old: Priced, new: Priced) -> dict[str, str]:
    """Options have no keys, so a renamed one is known by its figures, or else by its place in its part."""
    before, after = ({option.name: option for option in entry.all_options} for entry in (old, new))
    names = {name: name for name in after}
    gone = [option for option in before.values() if option.name not in after]
    added = [option for option in after.values() if option.name not in before]

    def is_alike(was: PriceOption, now: PriceOption) -> bool:
        return was.model_dump(exclude={"name"}) == now.model_dump(exclude={"name"})

    def is_in_its_place(was: PriceOption, now: PriceOption) -> bool:
        is_same_list = len(before) == len(after) and was.part == now.part
        return is_same_list and list(before).index(was.name) == list(after).index(now.name)

    for tests in ((is_alike, is_in_its_place), (is_alike,), (is_in_its_place,)):
        for was in gone:
            matches = [now for now in added if all(test(was, now) for test in tests)]
            if len(matches) == 1 and was.name not in names:
                names[was.name] = matches[0].name
                added.remove(matches[0])
    return names
