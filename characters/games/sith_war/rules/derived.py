"""The figures that follow from attributes, classes, feats and armor."""

from collections import Counter

from characters.rules.figures import Figure, Notation, Term
from .catalogue import Gear
from .feats import Feats
from .terms import ATTRIBUTES

SAVES = {"fortitude": "constitution", "reflex": "dexterity", "will": "wisdom"}
USUAL_SPEED = 10
SLOWEST = 2


def _plain(label: str, terms: list[Term], short: str = "") -> Figure:
    return Figure(label, terms, abbreviation=short or label)


def _signed(label: str, terms: list[Term], short: str = "") -> Figure:
    return Figure(label, terms, Notation.SIGNED, short or label)


def derived_figures(feats: Feats, armor: Gear | None) -> dict[str, Figure]:
    career, bonuses = feats.career, feats.bonuses
    modifier, bab = career.modifier, career.column("bab")
    reputation = [*career.column("reputation"), *bonuses("reputation")]
    figures = {f"score.{key}": career.score(key) for key in ATTRIBUTES}
    for key in ATTRIBUTES:
        term = Term(f"Half of {figures[f'score.{key}']} less 10, rounded down", modifier(key).value)
        figures[f"modifier.{key}"] = Figure(f"{key.title()} modifier", [term], Notation.SIGNED)
    return figures | {
        "vitality": _plain("Vitality", _vitality(feats)),
        "wounds": _plain(
            "Wounds", [Term("Constitution", career.score("constitution").value), *bonuses("wounds")]
        ),
        "defense": _plain("Defense", _defense(feats, armor)),
        "dr": _plain("Damage reduction", [Term(armor.name, armor.dr)] if armor else [], "DR"),
        "initiative": _signed("Initiative", [modifier("dexterity"), *bonuses("initiative")]),
        "speed": _plain("Speed, in meters", _speed(feats, armor), "Speed"),
        "bab": _signed("Base attack bonus", bab, "Base attack"),
        "melee": _signed("Melee", [*bab, modifier("strength"), *bonuses("attack")]),
        "ranged": _signed("Ranged", [*bab, modifier("dexterity"), *bonuses("attack")]),
        **{
            save: _signed(save.title(), [*career.column(save), modifier(key), *bonuses(save)])
            for save, key in SAVES.items()
        },
        "reputation": _plain("Reputation", reputation),
        "check.reputation": Figure(
            "Reputation check", reputation + bonuses("reputation_check"), Notation.SIGNED
        ),
    }


def _vitality(feats: Feats) -> list[Term]:
    classes = feats.career.classes()
    levels = sum(count for _, count in classes)
    each_level: Counter[str] = Counter({"Constitution": feats.career.modifier("constitution").value})
    each_level = +each_level  # a penalty never applies
    for label, value in feats.bonuses("vitality"):
        each_level[label] += value
    terms = [
        Term(f"{each.name}, {count} × {each.vitality}", count * each.vitality) for each, count in classes
    ]
    return terms + [
        Term(f"{label}, {levels} × {value}", levels * value) for label, value in each_level.items()
    ]


def _defense(feats: Feats, armor: Gear | None) -> list[Term]:
    best = sorted(feats.career.column("defense"), key=lambda term: term.value)[-1:]
    dexterity = feats.career.modifier("dexterity")
    terms = [Term("Base", 10), *best, dexterity, *feats.bonuses("defense")]
    if armor and armor.max_dexterity is not None and dexterity.value > armor.max_dexterity:
        terms.append(Term(f"{armor.name} limits Dexterity", armor.max_dexterity - dexterity.value))
    return terms


def flat_footed(defense: Figure) -> Figure:
    """Without the Dexterity bonus, as far as armor let it count. A penalty stays."""
    bonus = sum(term.value for term in defense.terms if term.label.endswith("Dexterity"))
    return _plain("Flat-footed", [*defense.terms, Term("Surprised", -max(bonus, 0))])


def _speed(feats: Feats, armor: Gear | None) -> list[Term]:
    species = feats.career.species
    base = Term(species.name, species.speed) if species else Term("Base", USUAL_SPEED)
    lost = min(armor.slowing, base.value - SLOWEST) if armor else 0
    return [base, Term(armor.name, -lost)] if armor and lost > 0 else [base]
