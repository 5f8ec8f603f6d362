"""Short ways to write a draft, and to ask about it."""

from characters.games.sith_war.rules.game import SITH_WAR
from characters.games.sith_war.rules.terms import ATTRIBUTES
from characters.rules.limits import NO_LIMITS

SOLDIER = ["soldier"] * 3
GUARDIAN = ["jedi-guardian"] * 3


def draft(classes=SOLDIER, feats=(), rules=None, at=None, **build):
    """A Zabrak with all scores at 10. A feat is `feat[:choice][@slot]`, and `at` adds to levels by number."""
    scores = {key: build.pop(short.lower(), 10) for key, short in ATTRIBUTES.items()}
    levels = [{"class": key, **(at or {}).get(number, {})} for number, key in enumerate(classes, 1)]
    rows = []
    for text in feats:
        named, _, slot = text.partition("@")
        feat, _, choice = named.partition(":")
        rows.append({"feat": feat, "choice": choice or None, "slot": slot or None})
    build = {"species": "zabrak", "attributes": scores, "levels": levels, "feats": rows} | build
    rulebook = SITH_WAR.rulebook(rules or {})
    return SITH_WAR.draft_model.model_validate(
        {"name": "Test", "profile": {}, "build": build, "rulebook": rulebook}
    )


def sheet(*arguments, limits=NO_LIMITS, **choices):
    return SITH_WAR.evaluate(draft(*arguments, **choices), limits)


def codes(*arguments, **choices):
    return {finding.code for finding in sheet(*arguments, **choices).findings}


def kit(*keys, **details):
    return [{"key": key, **details} for key in keys]
