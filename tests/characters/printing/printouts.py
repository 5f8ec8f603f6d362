"""Characters to print, made from the reference cases."""

import json
from functools import cache
from io import BytesIO

from PIL import Image
from pypdf import PdfReader

from characters.printing.record_sheet import Paper, Printout, as_pdf
from characters.rules.files import character_file
from characters.services import revisions
from tests import TESTS

CASES = TESTS / "cases" / "starflight"
LISA = "lisa-freeman"
VELOXI = "veloxi-starflight-style"
EMPTY = {"format": "sfrpg-character", "version": 1, "system": "starflight"}
PAPER_SIZES = {Paper.LETTER: (612, 792), Paper.A4: (595, 842)}


def case(name=LISA):
    return json.loads((CASES / f"{name}.json").read_bytes())


def expected_stats(name=LISA):
    return case(f"{name}.expected")["stats"]


def printout(content, **extras):
    file = character_file.read(json.dumps(content).encode())
    return Printout(file.game, file.draft, file.game.evaluate(file.draft), **extras)


@cache
def case_pdf(name=LISA, paper=Paper.LETTER):
    return as_pdf(printout(case(name)), paper)


def portrait():
    jpeg = BytesIO()
    Image.new("RGB", (300, 400), "navy").save(jpeg, "JPEG")
    return jpeg.getvalue()


def describe(character, jpeg=None, **profile):
    with revisions.editing(character, character.owner) as edit:
        edit.draft.profile = edit.draft.profile.model_copy(update=profile)
        if jpeg:
            edit.set_portrait(jpeg)
        edit.commit(step="description")


def attached(pdf):
    """The text of each attachment, in order."""
    return [file.content.decode() for file in PdfReader(BytesIO(pdf)).attachment_list]
