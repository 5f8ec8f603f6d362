"""A fixed cast. Characters are made through the app's own write path."""

import pytest

from characters import writing
from characters.rules import character_file
from characters.rules.registry import DEFAULT_GAME

PASSWORD = "orbital-pollen-43"


@pytest.fixture
def ann(django_user_model):
    return django_user_model.objects.create_user("ann", PASSWORD)


@pytest.fixture
def stranger(django_user_model):
    return django_user_model.objects.create_user("stranger", PASSWORD)


@pytest.fixture
def ann_client(client, ann):
    client.force_login(ann)
    return client


@pytest.fixture
def blank(ann):
    """Ann's character, with nothing chosen yet."""
    return writing.create(ann, DEFAULT_GAME, DEFAULT_GAME.new_draft())


@pytest.fixture
def lisa(ann):
    """Ann's copy of the rulebook's finished example."""
    return writing.create(ann, DEFAULT_GAME, character_file.read(DEFAULT_GAME.sample()).draft)
