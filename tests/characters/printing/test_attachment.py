"""A record sheet carries its character file."""

import json
from io import BytesIO

import pytest
from pypdf import PdfReader, PdfWriter

from characters.printing.attachment import read_character
from characters.printing.record_sheet import Paper, as_pdf
from characters.rules.files.character_file import UnreadableFileError
from tests.characters.printing.printouts import EMPTY, case, case_pdf, printout


def blank_pdf(password=None):
    writer, pdf = PdfWriter(), BytesIO()
    writer.add_blank_page(100, 100)
    if password:
        writer.encrypt(password)
    writer.write(pdf)
    return pdf.getvalue()


def test_the_same_character_comes_back_out_with_its_house_trait():
    content = case() | {"name": "Людмила"}
    content["rules"]["house"] = {"traits": [{"key": "grit", "name": "Grit", "minimum": 0, "maximum": 9}]}
    content["build"]["traits"].append({"trait": "grit", "points": 4})
    character = printout(content)
    pdf = as_pdf(character, Paper.A4)

    assert list(PdfReader(BytesIO(pdf)).attachments) == ["sfrpg-character.json"]
    assert read_character(pdf).draft.model_dump() == character.draft.model_dump()


def test_a_character_file_that_mentions_a_pdf_is_not_taken_for_one():
    assert read_character(json.dumps(EMPTY | {"name": "%PDF-1.7"}).encode()).draft.name == "%PDF-1.7"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (blank_pdf, "carries no character file"),
        (lambda: blank_pdf(password="x"), "encrypted"),
        (lambda: case_pdf()[:5000], "damaged or incomplete"),
        (lambda: case_pdf().ljust(20_000_001), "at most 20 MB"),
    ],
)
def test_a_pdf_that_gives_no_character_is_refused_with_the_cause(make, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        read_character(make())


@pytest.mark.parametrize(
    "before", [b"\xef\xbb\xbf", b"\r\n", b'{"ok": true}\n', b"X-Header: value\r\n" * 100], ids=len
)
def test_bytes_around_a_pdf_are_ignored(before):
    assert read_character(before + case_pdf() + b"\r\n\0\0").draft.name == "Lisa Freeman"
