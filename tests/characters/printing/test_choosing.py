"""The choice of paper and sections, blank sheets, and what a stored character's PDF carries."""

import re
import subprocess
from io import BytesIO

import pytest
from django.urls import reverse
from pypdf import PdfReader

from characters.printing.attachment import read_character
from characters.printing.document import Paper
from tests.characters.printing.printouts import PAPER_SIZES, attached, case_pdf, describe, portrait
from tests.pdf_tools import page_size, page_texts, pdf_text

MARKERS = {
    "description": "pierced ears",
    "equipment": "Vita Kit",
    "story": "saga",
    "notes": "bulletin",
    "private_notes": "marzipan",
}


@pytest.fixture
def ask(ann_client, lisa):
    describe(lisa, portrait(), history="saga", notes="bulletin", private_notes="marzipan")

    def submit(client=ann_client, **form):
        return client.get(reverse("characters:print", args=[lisa.pk]), form, follow=True)

    return submit


@pytest.mark.parametrize("section", MARKERS)
def test_a_section_is_printed_only_when_chosen(ask, section):
    page = ask(make="page", section=["play", section]).text
    assert [key for key, words in MARKERS.items() if words in page] == [section]


def test_the_front_alone_is_one_page_and_its_file_has_no_notes(ask):
    pdf = ask(make="pdf", section="play").content
    assert len(page_texts(pdf)) == 1
    profile = read_character(pdf).draft.profile
    assert (profile.history, profile.notes, profile.private_notes) == ("saga", "", "")


def test_the_paper_is_remembered_here_and_for_the_crew(ask, ann_client, seated_lisa, campaign):
    assert 'value="letter" checked' in ask().text
    assert "print/a4.css" in ask(make="page", paper="a4").text
    assert 'value="a4" checked' in ask(paper="papyrus").text
    assert 'value="a4" checked' in ann_client.get(reverse("campaigns:print", args=[campaign.pk])).text


def test_the_gm_prints_what_the_player_may_see_and_no_more(ask, approved_lisa, campaign, gm_client):
    campaign.gm_notes.create(character=approved_lisa, text="changeling")
    pdf = ask(gm_client, make="pdf", paper="letter").content
    file = read_character(pdf)
    assert (file.draft.profile.private_notes, file.portrait) == ("marzipan", portrait())
    assert "changeling" not in pdf_text(pdf) + attached(pdf)[0]
    front, back = page_texts(pdf)
    assert re.search("Far Arm.* Approved .*Sonic Gun", front)
    assert back.startswith("Lisa Freeman DESCRIPTION")


def test_a_crewmates_copy_has_no_private_notes(ask, seated_lisa, crewmate_client):
    pdf = ask(crewmate_client, make="pdf", section=["notes", "private_notes"]).content
    for text in (pdf_text(pdf), *attached(pdf)):
        assert "bulletin" in text
        assert "marzipan" not in text


def test_a_pdf_is_tagged_with_a_title_bookmarks_and_embedded_fonts():
    reader = PdfReader(BytesIO(case_pdf()))
    name, sections = reader.outline
    assert reader.metadata.title == "Lisa Freeman · Character Record Sheet"
    assert "/StructTreeRoot" in reader.root_object
    assert name.title == "Lisa Freeman"
    assert "Equipment" in [section.title.title() for section in sections]
    fonts = subprocess.run(["pdffonts", "-"], input=case_pdf(), capture_output=True, check=True)
    assert {line.split()[-5] for line in fonts.stdout.splitlines()[2:]} == {b"yes"}


@pytest.mark.parametrize(
    ("style", "paper", "has", "lacks"),
    [("rpg", Paper.LETTER, "Finesse", "STAND-IN"), ("starflight", Paper.A4, "ANY MENTAL SKILL", "Finesse")],
)
def test_a_blank_sheet_needs_no_account_and_has_no_figures(db, client, style, paper, has, lacks):
    form = {"make": "pdf", "blank": f"starflight/{style}", "paper": paper}
    pdf = client.get(reverse("characters:blank-sheets"), form, follow=True).content
    front, back = page_texts(pdf)
    assert (page_size(pdf), attached(pdf)) == (PAPER_SIZES[paper], [])
    assert has in front
    assert lacks not in front
    assert re.findall(r"\d+|Unnamed|legal", front + " " + back) == ["1", "2", "2", "2"]  # the page numbers


@pytest.mark.parametrize(
    "ending", ["chess/rpg/a4.pdf", "starflight/x/a4/", "starflight/rpg/a9.pdf", "?make=pdf"]
)
def test_an_unknown_blank_is_not_found(client, db, ending):
    assert client.get(reverse("characters:blank-sheets") + ending).status_code == 404
