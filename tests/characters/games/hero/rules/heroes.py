"""Drafts for the HERO tests, read as files are."""

import json

from characters.games.hero.rules.game import HERO
from characters.rules.files import character_file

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
