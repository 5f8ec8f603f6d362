"""A hero in words: the choices for histories and reviews, and the stat block."""

from collections.abc import Iterator
from typing import Any

from characters.rules.choices import SHARED_PROFILE_LABELS, Choice, profile_choices
from characters.rules.game import StatBlockSection
from characters.rules.gear_notes import gear_note_choices
from .catalogue import TEMPLATE_KINDS
from .characteristics import SHORT_NAMES
from .draft import Draft, Item
from .evaluation import set_title
from .pricing import Holding, Purchase
from .rulebook import BUDGET_NAMES
from .sheet import Score, Sheet

PROFILE_LABELS = {
    "concept": "Concept",
    "gender": "Gender",
    "age": "Age",
    "homeland": "Homeland",
    "appearance": "Appearance",
    **SHARED_PROFILE_LABELS,
}


def choices(draft: Draft) -> Iterator[Choice]:
    build = draft.build
    yield Choice("name", "Name", draft.name)
    yield Choice("kind", "Kind", build.kind.upper())
    yield Choice(
        "own_templates", "Own templates", "allowed" if draft.rulebook.options.own_templates else "barred"
    )
    yield Choice("hero_points", "Extra points", str(build.hero_points))
    for kind, title in TEMPLATE_KINDS.items():
        template = draft.template(kind)
        yield Choice(kind, title, template.name if template else "")
        yield Choice(f"{kind}.name", f"{title}, named", build.template_names.get(kind, ""))
        for key, change in build.own_changes(kind).items():
            yield Choice(f"{kind}.{key}", f"{title}: {SHORT_NAMES[key]}", f"{change:+d}", "+0")
    for entry, times in draft.sets():
        yield Choice(f"sets.{entry.key}", "Set", set_title(entry, times))
    for each in draft.purchases():
        if each.row_id:
            text = _joined(_particulars(each), f"from {BUDGET_NAMES[each.budget].lower()}")
            yield Choice(f"abilities.{each.row_id}.{each.entry.key}", each.entry.name, text)
    for flaw in draft.complications():
        text = _joined(_particulars(flaw), f"worth {flaw.price}")
        yield Choice(f"complications.{flaw.row_id}.{flaw.entry.key}", flaw.entry.name, text)
    for item in build.equipment:
        text = _joined(f"{item.quantity} at {item.price} SP", _state(item))
        yield Choice(f"equipment.{item.id}.{item.name}", item.name, text)
    yield from gear_note_choices(draft.profile, {item.id: item.name for item in build.equipment})
    yield from profile_choices(draft, PROFILE_LABELS)


def outline(draft: Draft, sheet: Sheet, in_play: list[tuple[str, str]]) -> list[StatBlockSection]:
    figures = sheet.figures
    gear = [
        (f"{item.name} × {item.quantity}" if item.quantity > 1 else item.name, _bracketed(_state(item)))
        for item in draft.kit
    ]
    in_a_fight = [
        ("Phases", " ".join(map(str, sheet.phases))),
        ("STR damage", sheet.damage),
        *((figures[key].label, str(figures[key])) for key in ("total.pd", "total.ed", "roll.perception")),
        *((figure.label, str(figure)) for figure in sheet.fighting_figures),
    ]
    sections = [
        StatBlockSection("Templates", [(name, "") for _, name in sheet.templates if name]),
        StatBlockSection("Sets", [(title, "") for title in sheet.sets]),
        *(
            StatBlockSection(group, [_score(each) for each in scores])
            for group, scores in sheet.groups.items()
        ),
        StatBlockSection("In a fight", in_a_fight),
        StatBlockSection("In play", in_play),
        *(
            StatBlockSection(kind, [_ability(each) for each in held])
            for kind, held in sheet.abilities_by_kind.items()
        ),
        StatBlockSection("Complications", [(each.title, str(each.price)) for each in sheet.complications]),
        StatBlockSection("Equipment", [*gear, ("Silver", f"{figures['money']} SP")]),
    ]
    return [section for section in sections if section.items]


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _bracketed(text: str) -> str:
    return f"({text})" if text else ""


def _particulars(purchase: Purchase[Any]) -> str:
    return _joined(purchase.subject, purchase.details)


def _state(item: Item) -> str:
    return _joined(item.effects, "" if item.equipped else "not equipped")


def _score(score: Score) -> tuple[str, str]:
    return score.about.short, f"{score.value} ({score.roll})" if score.roll else str(score.value)


def _ability(holding: Holding) -> tuple[str, str]:
    if holding.roll:
        return holding.best.title, str(holding.roll)
    return holding.best.title, _bracketed(_joined(holding.particulars, holding.effect.removesuffix(".")))
