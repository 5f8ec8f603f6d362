"""Drafts of any game: a sound one with parts dropped, or replaced by whatever its models allow."""

from contextlib import suppress
from functools import cache
from random import Random

from hypothesis import strategies as st
from pydantic import ValidationError

from characters.rules.files import character_file
from characters.rules.quick import Recipe

SCALARS = {"boolean": [True, False], "null": [None]}
TEXTS = ["", "Zoë <b>", "0", "12.50"]
TRIES = 20
SMALL = range(-3, 21)


def sample(game):
    return character_file.read(game.sample()).draft


def generated(game, seed=0, **recipe):
    return game.quick.generate(game.rulebook({}), Recipe(**recipe), Random(seed)).draft


class Mutator:
    def __init__(self, game):
        self.game = game
        levels = game.hero_levels.presets.values()
        self.starts = [game.new_draft(), sample(game)]
        self.starts += [generated(game, seed, hero_points=points) for seed, points in enumerate(levels)]
        self.schema = type(self.starts[0].build).model_json_schema()
        catalogue = self.starts[0].rulebook.catalogue
        self.vocabularies = [TEXTS, *(list(catalogue.by_key(key)) or TEXTS for key in catalogue.sections())]

    def draft(self, random):
        draft = random.choice(self.starts).model_copy()
        for field in random.choices(list(self.schema["properties"]), k=random.randint(1, 8)):
            draft.build = self.mutated(draft, field, random)
        draft.build = draft.build.model_copy(deep=True)
        return draft

    def mutated(self, draft, field, random):
        """Only a build that a file could hold: valid, and with no unknown key."""
        for _ in range(TRIES):
            content = draft.build.model_dump(mode="json")
            content[field] = self.changed(content.get(field), self.schema["properties"][field], random)
            with suppress(ValidationError):
                build = draft.build.model_validate(content)
                if build != draft.build and not any(
                    self.game.unknown_keys(draft.model_copy(update={"build": build}))
                ):
                    return build
        return draft.build

    def resolved(self, schema, random):
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self.resolved(random.choice(options), random)
        if "$ref" in schema:
            return self.resolved(self.schema["$defs"][schema["$ref"].rpartition("/")[2]], random)
        return schema

    def changed(self, value, schema, random):
        """The value with one part of it, at any depth, dropped, added, repeated or replaced."""
        schema = self.resolved(schema, random)
        if not value or {dict: "object", list: "array"}.get(type(value), "") != schema.get("type"):
            return self.fresh(schema, random)
        place = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        how = random.choice(["drop", "add", "descend", "descend"])
        if how == "drop":
            del value[place]
        elif how == "add" and isinstance(value, list):
            value += self.fresh(schema, random) or [value[place]]
        elif how == "add" and "properties" not in schema:
            value |= self.fresh(schema, random)
        else:
            value[place] = self.changed(value[place], _part(schema, place), random)
        return value

    def fresh(self, schema, random):
        schema = self.resolved(schema, random)
        kind = schema.get("type")
        if known := schema.get("enum") or SCALARS.get(kind) or ("const" in schema and [schema["const"]]):
            return random.choice(known)
        if kind in ("integer", "number"):
            least, most = int(schema.get("minimum", -999)), int(schema.get("maximum", 999))
            return random.choice([least, most, *(min(max(n, least), most) for n in random.sample(SMALL, 4))])
        if kind == "array":
            return [self.fresh(_part(schema, 0), random) for _ in range(random.randint(0, 3))]
        if kind == "object":
            keys = schema.get("properties") or [
                str(self.fresh(schema.get("propertyNames", {}), random)) for _ in range(random.randint(0, 2))
            ]
            wanted = [key for key in keys if key in schema.get("required", keys) or random.random() < 0.5]
            return {key: self.fresh(_part(schema, key), random) for key in wanted}
        return random.choice(random.choice(self.vocabularies))


def _part(schema, place):
    patterned = next(iter(schema.get("patternProperties", {}).values()), None)
    part = schema.get("properties", {}).get(place) or schema.get("items") or patterned
    part = part or schema.get("additionalProperties")
    return part if isinstance(part, dict) else {}


@cache
def mutator(game):
    return Mutator(game)


def drafts(game):
    return st.integers(0, 2**32).map(lambda seed: mutator(game).draft(Random(seed)))
