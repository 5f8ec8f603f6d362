"""Export then import gives the same character."""

import json
from io import BytesIO

import pytest
from django.urls import reverse
from PIL import Image

from characters.rules.files.character_file import read
from characters.services import revisions
from tests.characters.files.transfers import export, imported
from tests.characters.games.starflight.rules.test_any_draft import Senseless
from tests.characters.printing.printouts import portrait


def record_sheet(client, character):
    return client.get(reverse("characters:pdf", args=[character.pk, "a4"]))


def essence(character):
    draft = character.draft()
    sheet = character.game.evaluate(draft)
    return draft.name, draft.profile, draft.build, draft.rulebook.options, sheet.stats(), sheet.findings


@pytest.mark.parametrize(
    ("download", "seed"),
    [*((export, seed) for seed in range(30)), *((record_sheet, seed) for seed in range(30, 33))],
)
def test_any_character_comes_back_the_same(ann_client, ann, download, seed):
    file = read(json.dumps(Senseless(seed).file()).encode())
    original = revisions.create(ann, file.game, file.draft, portrait=portrait())
    copy = imported(ann_client, download(ann_client, original).content)

    assert copy != original
    assert essence(copy) == essence(original)
    picture = Image.open(BytesIO(copy.working.portrait.jpeg))
    assert picture.size == (300, 400)
    assert picture.getpixel((9, 9)) == pytest.approx((0, 0, 128), abs=3)
