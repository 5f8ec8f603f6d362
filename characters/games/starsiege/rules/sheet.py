"""Every figure that follows from a build."""

from dataclasses import dataclass
from typing import NamedTuple

from characters.rules import base
from characters.rules.figures import Figure, Notation, Term, total_of
from .draft import Draft, Specialty, TakenModifier
from .methods import ABBREVIATIONS, ABILITIES, ATTRIBUTES, CONVERTED_FROM, NAMES

BASE_CARRY = 5


class Score(NamedTuple):
    key: str
    name: str
    about: str
    is_set: bool
    rating: Figure
    attribute: Figure


@dataclass(kw_only=True)
class Sheet(base.Sheet):
    scores: list[Score]
    fight: list[Figure]  # empty until a Rating is set
    conversion: list[Figure]  # empty until all six Ratings are set
    enhancements: list[TakenModifier]
    drawbacks: list[TakenModifier]
    specialties: list[Specialty]


def origin_of(draft: Draft, key: str) -> str:
    if not draft.method.is_converted:
        return "Bought" if draft.method.is_bought else "Rolled"
    scores = [
        f"{each.title()} {draft.build.cc_scores.get(each) or 'not entered'}" for each in CONVERTED_FROM[key]
    ]
    return f"{'Average of' if len(scores) > 1 else 'From'} {' and '.join(scores)}"


def score_of(draft: Draft, key: str) -> Score:
    build, method, name = draft.build, draft.method, NAMES[key]
    start = draft.ratings.get(key, 0)
    terms = [Term(origin_of(draft, key), start)]
    terms += [Term("Extra points", build.raises[key])] if build.raises.get(key) else []
    rating = Figure(f"{name} Rating", terms)
    from_chart = Term(f"Rating {rating} by {method.name}", method.attribute(rating.value))
    modifiers = [Term(each.name, each.amount) for each in build.modifiers if each.attribute == key]
    first = from_chart if start else Term("No Rating yet", 0)
    attribute = Figure(name, [first, *modifiers], Notation.SIGNED, ABBREVIATIONS[key])
    return Score(key, name, ATTRIBUTES[key], bool(start), rating, attribute)


def derived(draft: Draft, scores: dict[str, Score]) -> dict[str, Figure]:
    """A track or defense has a total only where the table has set its base."""

    def bonus(label: str, key: str, short: str = "", *, only_positive: bool = False) -> Figure:
        value = scores[key].attribute.value
        terms = [Term(NAMES[key], value)]
        terms += [Term("A penalty does not count", -value)] if only_positive and value < 0 else []
        return Figure(label, terms, Notation.SIGNED, short or label)

    figures = {
        "melee": bonus("Melee", "physique"),
        "ranged": bonus("Ranged", "reflexes"),
        "wound_bonus": bonus("Wound bonus", "physique", "Wounds"),
        "stress_bonus": bonus("Stress bonus", "confidence", "Stress", only_positive=True),
        "defense_bonus": bonus("Defense bonus", "reflexes", "Defense", only_positive=True),
        "carry_size": _carry_size(scores["physique"].attribute.value, draft.build.size),
    }
    options = draft.rulebook.options
    for key, label, table_base, added in (
        ("wounds", "Wounds", options.base_wounds, "wound_bonus"),
        ("stress", "Stress", options.base_stress, "stress_bonus"),
        ("defense", "Defense", options.base_defense, "defense_bonus"),
    ):
        if table_base is not None:
            terms = [Term("The table's base", table_base), *figures[added].terms]
            figures[key] = Figure(label, _at_least(1, terms), abbreviation=label)
    return figures


def in_a_fight(figures: dict[str, Figure]) -> list[Figure]:
    """Each total, or its bonus where the table has set no base."""
    pairs = (("defense", "defense_bonus"), ("wounds", "wound_bonus"), ("stress", "stress_bonus"))
    totals = [figures.get(total) or figures[bonus] for total, bonus in pairs]
    return [figures["melee"], figures["ranged"], *totals, figures["carry_size"]]


def _at_least(least: int, terms: list[Term]) -> list[Term]:
    short = least - total_of(terms)
    return [*terms, Term(f"Never under {least}", short)] if short > 0 else terms


def _carry_size(physique: int, size: int) -> Figure:
    terms = [Term("Base", BASE_CARRY), Term("Physique", physique)]
    if (over := BASE_CARRY + physique - size) > 0:
        terms.append(Term(f"Limited by Size {size}", -over))
    return Figure("Largest item", _at_least(0, terms), abbreviation="Carries")


def conversion(draft: Draft, scores: dict[str, Score]) -> dict[str, Figure]:
    """To Castles & Crusades, from Ratings."""
    if not all(score.is_set for score in scores.values()):
        return {}

    def rating(key: str) -> list[Term]:
        return [Term(scores[key].rating.label, scores[key].rating.value)]

    def average(*keys: str) -> list[Term]:
        names = " and ".join(f"{NAMES[key]} {scores[key].rating}" for key in keys)
        return [Term(f"Average of {names}", sum(scores[key].rating.value for key in keys) // len(keys))]

    def shifted(amount: int, other: str) -> list[Term]:
        moved = [Term(f"Moved {'from' if amount > 0 else 'to'} {other}", amount)] if amount else []
        return rating("physique") + moved

    shift, is_blended = draft.build.strength_shift, draft.build.blend_mental
    terms = (
        shifted(shift, "Constitution"),
        rating("reflexes"),
        shifted(-shift, "Strength"),
        average("knowledge", "savvy") if is_blended else rating("knowledge"),
        average("savvy", "empathy") if is_blended else rating("savvy"),
        average("confidence", "empathy"),
    )
    return {
        f"cc.{key}": Figure(key.title(), each, abbreviation=key.title())
        for key, each in zip(ABILITIES, terms, strict=True)
    }
