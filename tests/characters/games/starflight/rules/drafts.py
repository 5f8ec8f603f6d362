"""Drafts to test with, described as they are in a character file."""

import json

from hypothesis import HealthCheck, settings

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.files import character_file
from characters.rules.limits import Limits
from tests import TESTS

CASES = TESTS / "cases" / "starflight"
STARFLIGHT_STYLE = {"style": "starflight"}


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def case(name):
    return json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))


def load(content):
    return character_file.read(json.dumps(content).encode()).draft


def merged(base, changes):
    """Maps merge, anything else replaces, and None removes."""
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: merged(base.get(key), value) for key, value in changes.items()}


def lisa(base="lisa-freeman", *, rules=None, name="Lisa Freeman", ledger=None, profile=None, **build):
    """The rulebook's worked example, or another case, with some choices changed."""
    changes = {"name": name, "rules": rules or {}, "profile": profile or {}, "build": build, "ledger": ledger}
    return load(merged(case(base), changes))


def file_of(rules=None, **build):
    return {"format": "sfrpg-character", "version": 1, "system": "starflight", "rules": rules, "build": build}


def blank(rules=None, **build):
    return load(file_of(rules, **build))


def trait(key, points, **more):
    return {"trait": key, "points": points, **more}


def item(kind="gear", price="0.00", **more):
    return {"name": kind.title(), "kind": kind, "price": price, **more}


def specialization(skill, points, name="Speciality", **more):
    return {"skill": skill, "name": name, "points": points, **more}


def house_species(key="spemin", **changes):
    aptitudes = {
        name: {"average": 20, "maximum": 120}
        for name in ("science", "navigation", "engineering", "communications", "medicine")
    }
    entry = {"key": key, "name": key.title(), "durability": 4, "learning_rate": 3, "disciplines": aptitudes}
    return merged(entry, changes)


def house(**sections):
    return {"house": sections}


def findings(draft, granted=None):
    return STARFLIGHT.evaluate(draft, Limits(hero_points=granted)).findings


def codes(draft):
    return {finding.code for finding in findings(draft)}


def errors(draft):
    return {finding.code for finding in findings(draft) if finding.is_error}


def stats(draft, *keys):
    found = STARFLIGHT.evaluate(draft).stats()
    return tuple(found[key] for key in keys) if keys else found


def skill_points(draft, group):
    return {line.slot.key: line.points for line in STARFLIGHT.evaluate(draft).groups[group].lines}
