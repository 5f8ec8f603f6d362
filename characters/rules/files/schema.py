"""The character file's JSON Schema. Run this module to print it."""

import json
from functools import cache
from typing import Any, Literal

from pydantic import Field, create_model
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from characters.rules.files.character_file import FORMAT, VERSION
from characters.rules.game import Game
from characters.rules.installed import GAMES
from characters.rules.schema import Line, Model

BOUNDS = {"ge": "minimum", "le": "maximum"}


class Generator(GenerateJsonSchema):
    def generate_inner(self, schema: Any) -> dict[str, Any]:
        # Pydantic leaves a bound under its own name when it follows a validator, as those of `Whole` do.
        return {BOUNDS.get(name, name): value for name, value in super().generate_inner(schema).items()}


@cache
def schema_text() -> str:
    files, definitions = models_json_schema(
        [(_file_model(game), "validation") for game in GAMES.values()], schema_generator=Generator
    )
    schema = {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "SFRPG character file",
        "oneOf": list(files.values()),
        **definitions,
    }
    return json.dumps(schema, indent=2) + "\n"


def _file_model(game: Game[Any]) -> type[Model]:
    parts = {name: game.draft_model.model_fields[name].annotation for name in ("profile", "build", "ledger")}
    fields: dict[str, Any] = {
        "schema_address": (str, Field("", alias="$schema")),
        "format": Literal[FORMAT],
        "version": Literal[VERSION],
        "system": Literal[game.key],
        "name": (Line, ""),
        "profile": (parts["profile"], {}),
        "rules": (game.rules_model, {}),
        "build": (parts["build"], {}),
        "ledger": (parts["ledger"], Field(default_factory=list)),
        "portrait": (str, Field("", json_schema_extra={"contentEncoding": "base64"})),
    }
    return create_model(f"{type(game).__name__}File", __base__=Model, **fields)


if __name__ == "__main__":
    print(schema_text(), end="")
