"""Drafts for the HERO tests, read as files are."""

import json

from characters.rules import character_file
from characters.rules.hero.game import HERO

LEGAL = {
    "sets": ["quick", "nimble", "nimble", "hardy", "swift"],
    "complications": [{"complication": "unluck", "options": {"Further d6": 9}}],
}


def hero(rules=None, name="Ilse", **build):
    content = {"format": "sfrpg-character", "version": 1, "system": "hero", "name": name}
    return character_file.read(json.dumps(content | {"rules": rules or {}, "build": build}).encode()).draft


def stats(**build):
    return HERO.evaluate(hero(**build)).stats()


def ability(key, options=None, **more):
    return {"ability": key, "options": options or {}, **more}
