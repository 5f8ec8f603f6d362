"""No text makes a layout slow: it is laid out in pieces, or refused first."""

import json
import re
from html import unescape

import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from characters.printing import engine
from characters.printing.document import Document, Paper
from characters.printing.long_texts import PIECE, TooLongToPrintError, in_pieces
from characters.printing.record_sheet import as_pdf
from characters.rules.schema import PROSE_LENGTH
from sfrpg_site.cli import main
from tests.characters.printing.printouts import EMPTY, describe, printout
from tests.pdf_tools import page_words

LINES = "x\n" * 3_000
ORDINARY = (("We flew on to Arth, and sold the lot. " * 13 + "\n\n") * 101)[:PROSE_LENGTH]
SHARED_FIELDS = ("history", "personality", "notes", "private_notes")


def sheet(system="starflight", **profile):
    return printout(EMPTY | {"system": system, "profile": profile})


def log(*texts):
    rows = [({"title": f"Day {number}", "text": text}, None) for number, text in enumerate(texts, 1)]
    return Document("Log", "", [render_to_string("print/log.html", {"title": "Far Arm", "rows": rows})])


@pytest.mark.parametrize("is_markdown", [False, True])
@pytest.mark.parametrize("unit", ["x", "i ", "漢", "\u0301", "कि", "<&", "x\xa0"])
def test_the_layout_gets_the_whole_text_in_short_pieces(unit, is_markdown):
    text = f"[{unit * (49_000 // len(unit))}]"
    markup = sheet(history=text, markdown=is_markdown).document().markup()
    assert max(len(unescape(piece).strip()) for piece in re.split("<[^>]*>", markup)) <= PIECE
    assert text in unescape(markup.replace("<wbr>", ""))


def test_a_piece_ends_between_words_or_else_between_letters():
    assert set(re.findall(".<wbr>", in_pieces(f"<p>{'abcdef ' * 900}</p>"))) == {" <wbr>"}
    assert set(re.findall("<wbr>.", in_pieces(f"<p>x{'कि' * 3_000}</p>"))) == {"<wbr>क"}


@pytest.mark.parametrize(
    ("text", "letters"),
    [("ж" * 3_000, 3_000), ("*ж*ж" * 100, 200), ("*ж*" + "ж" * 200 + "**ж**", 202)],
    ids=["one", "mixed", "between"],
)
def test_a_long_word_prints_whole_and_on_the_page(text, letters):
    pages = page_words(as_pdf(sheet(history=text, markdown=True), Paper.LETTER))
    words = [word for page in pages for word in page if "ж" in word.text]
    assert "".join(word.text for word in words) == "ж" * letters
    assert max(word.right for word in words) < 612 - 30


@pytest.mark.parametrize(
    ("system", "field", "name"),
    [
        ("starflight", "history", "History"),
        ("starflight", "marks", "Description: Distinguishing marks"),
        ("hero", "appearance", "Description: Appearance"),
        ("hero", "personality", "Personality"),
        ("sith-war", "notes", "Notes"),
        ("sith-war", "private_notes", "Notes: Private"),
        ("starsiege", "gear", "Gear"),
    ],
)
def test_a_text_of_too_many_pages_is_named(system, field, name):
    with pytest.raises(TooLongToPrintError, match=f"^“{name}” on the sheet of .* counts as 5[56] pages"):
        sheet(system, **{field: LINES}).document().markup()


@pytest.mark.parametrize(
    "text",
    [LINES, "x\n\n" * 3_000, "x\u2028" * 3_000, f"```\n{LINES}```", "- - - - - x\n" * 400, "*x* " * 3_000],
    ids=["lines", "paragraphs", "separators", "code", "lists", "emphasis"],
)
def test_markdown_of_any_shape_is_counted(text):
    with pytest.raises(TooLongToPrintError, match="“History”"):
        sheet(history=text, markdown=True).document().markup()


def test_texts_that_fit_alone_are_counted_together():
    texts = dict.fromkeys(SHARED_FIELDS, "x\n" * 2_200) | {"notes": "x\n" * 2_500}
    with pytest.raises(TooLongToPrintError, match=r"allows 150\. The longest is “Notes”"):
        sheet(**texts).document().markup()


def test_ordinary_writing_prints_at_the_greatest_length():
    assert (
        sheet(**dict.fromkeys([*SHARED_FIELDS, "marks"], ORDINARY)).document().markup().count("Arth") > 6_500
    )
    assert log(*[ORDINARY] * 10).markup().count("Arth") > 13_000


def test_a_log_names_its_entry_and_counts_short_ones():
    with pytest.raises(TooLongToPrintError, match=r"^“Day 2” counts .* search the log"):
        log("Calm", LINES).markup()
    with pytest.raises(TooLongToPrintError, match="allows 150"):
        log(*["x"] * 1_500).markup()


def test_a_refused_sheet_is_never_laid_out_and_prints_without_the_section(lisa, ann_client, monkeypatch):
    describe(lisa, history="x\n" * 24_999)
    address = reverse("characters:pdf", args=[lisa.pk, "a4"])
    with monkeypatch.context() as patch:
        patch.setattr(engine, "write_pdf", lambda *_, **__: pytest.fail("It was laid out."))
        refusal = ann_client.get(address)
    assert refusal.status_code == 409
    assert "“History” on the sheet of Lisa Freeman counts as 459 pages" in refusal.text
    assert "Untick its section" in refusal.text
    assert ann_client.get(address, {"section": "play"}).content.startswith(b"%PDF")
    assert ann_client.get(reverse("characters:printable", args=[lisa.pk, "a4"])).status_code == 200


def test_the_command_names_the_text(tmp_path, capsys):
    (file := tmp_path / "long.json").write_text(json.dumps(EMPTY | {"profile": {"history": LINES}}))
    assert main(["pdf", str(file), "-o", str(tmp_path / "long.pdf")]) == 2
    assert "“History”" in capsys.readouterr().err
