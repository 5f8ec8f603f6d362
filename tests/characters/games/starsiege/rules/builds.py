"""Variations on the reference case."""

import json

from characters.games.starsiege.rules.game import STARSIEGE
from characters.rules.files import character_file
from characters.rules.limits import NO_LIMITS
from tests import TESTS

CASES = TESTS / "cases" / "starsiege"
KEYS = ("physique", "reflexes", "knowledge", "savvy", "confidence", "empathy")


def mara(rules=None, **build):
    content = json.loads((CASES / "rolled.json").read_bytes())
    content |= {"rules": rules or {}, "build": content["build"] | build}
    return character_file.read(json.dumps(content).encode()).draft


def rolled(*rolls, method="3d6", **build):
    return mara(method=method, rolls=rolls, ratings=dict(zip(KEYS, rolls, strict=True)), **build)


def bought(dice, *ratings, **build):
    return mara(method="point-buy", rolls=dice, ratings=dict(zip(KEYS, ratings, strict=True)), **build)


def changing(attribute, amount):
    return [{"name": "Implant", "attribute": attribute, "amount": amount}]


def stats(draft):
    return STARSIEGE.evaluate(draft).stats()


def errors(draft, limits=NO_LIMITS):
    return {finding.code for finding in STARSIEGE.evaluate(draft, limits).errors}


def advice(draft):
    return {finding.code for finding in STARSIEGE.evaluate(draft).advice}
