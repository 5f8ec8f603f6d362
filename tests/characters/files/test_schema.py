import json
from pathlib import Path

import pytest
from django.urls import reverse
from jsonschema import Draft202012Validator

from characters.rules.files.character_file import read, write
from characters.rules.files.schema import schema_text
from tests.characters.games.starflight.rules.test_any_draft import Senseless
from tests.characters.printing.printouts import CASES, EMPTY, portrait

validator = Draft202012Validator(json.loads(schema_text()))


def test_anyone_is_served_the_schema_that_is_in_the_docs(client):
    kept = json.loads((Path(__file__).parents[3] / "docs/character.schema.json").read_bytes())
    Draft202012Validator.check_schema(kept)
    assert client.get(reverse("characters:schema")).json() == kept, (
        "Run: python -m characters.rules.files.schema > docs/character.schema.json"
    )


def test_the_case_files_are_valid():
    paths = [path for path in CASES.parent.glob("*/*.json") if ".expected" not in path.suffixes]
    assert len(paths) >= 8
    for path in paths:
        validator.validate(json.loads(path.read_bytes()))


@pytest.mark.parametrize("seed", range(10))
def test_an_export_is_valid(seed):
    file = read(json.dumps(Senseless(seed).file()).encode())
    validator.validate(json.loads(write(file.game, file.draft, portrait())))


def test_a_file_may_name_its_schema():
    content = EMPTY | {"$schema": "character.schema.json", "name": "Oren"}
    validator.validate(content)
    assert read(json.dumps(content).encode()).draft.name == "Oren"


@pytest.mark.parametrize(
    "fault",
    [
        {"version": 2},
        {"system": "chess"},
        {"name": "x" * 121},
        {"build": {"skils": {}}},
        {"build": {"skills": {"dodge": 1000}}},
        {"build": {"hero_points": -100_000}},
        {"rules": {"house": {"traits": [{"key": "grit"}]}}},
    ],
)
def test_a_faulty_file_is_invalid(fault):
    assert not validator.is_valid(EMPTY | fault)
