"""The crew's PDF."""

import re
from io import BytesIO

import pytest
from django.urls import reverse
from pypdf import PdfReader

from campaigns.printing.crew import DENSITIES, MOST_ROWS, crew_for_all, summary
from campaigns.roster import services as roster
from characters.cache import Cache
from characters.printing import engine, parts
from characters.printing.document import Document, Paper
from characters.rules.files import character_file
from tests.campaigns.acts import fresh, url, words
from tests.campaigns.transfers.dealings import hurt
from tests.characters.printing.printouts import attached, describe
from tests.conftest import add_lisa
from tests.pdf_tools import page_texts


def test_a_summary_then_each_character_on_fresh_paper(
    campaign, approved_lisa, crewmate, hidden_npc, gm_client
):
    describe(approved_lisa, history="word " * 900, notes="bulletin", private_notes="marzipan")
    campaign.gm_notes.create(character=approved_lisa, text="changeling")
    add_lisa(campaign, crewmate, "Second Officer")
    pdf = gm_client.get(reverse("campaigns:crew-pdf", args=[campaign.pk, "letter"])).content

    pages = page_texts(pdf)
    assert re.search("Far Arm.* Lisa Freeman ann 60 55 5 [+]6 [+]11 250 .*Second Officer", pages[0])
    assert [number for number, page in enumerate(pages, 1) if "DERIVED STATISTICS" in page] == [3, 7]
    assert [number for number, page in enumerate(pages, 1) if page.startswith("Blank")] == [2, 6]
    assert [page.split(" DESCRIPTION")[0] for page in pages[3::4]] == ["Lisa Freeman", "Second Officer"]
    assert [page[-11:] for page in pages[2:5]] == [f"Page {number} of 3" for number in (1, 2, 3)]
    assert "Page" not in pages[1]
    reader = PdfReader(BytesIO(pdf))
    bookmarks = {
        each.title: reader.get_destination_page_number(each) for each in reader.outline if "/Title" in each
    }
    assert reader.metadata.title == "Far Arm · Crew"
    assert (bookmarks["Lisa Freeman"], bookmarks["Second Officer"]) == (2, 6)
    files = attached(pdf)
    names = [character_file.read(file.encode()).draft.name for file in files]
    assert names == ["Lisa Freeman", "Second Officer"]
    for text in (" ".join(pages), " ".join(files)):
        assert "bulletin" in text
        assert not re.search("marzipan|changeling|Xenon", text)


@pytest.mark.parametrize("size", [0, *DENSITIES.values(), MOST_ROWS + 5])
def test_the_summary_is_one_page_for_any_crew(campaign, ann, size):
    campaign.name = "W" * 80
    describe(add_lisa(campaign, ann, "W" * 120), player="M" * 120)
    pdf = Document("", "", [summary(campaign, crew_for_all(campaign) * size)]).as_pdf(Paper.LETTER)
    (page,) = page_texts(pdf)
    assert page.count("+11 250") == min(size, MOST_ROWS)
    assert ("5 more did not fit" in page) == (size > MOST_ROWS)


def test_a_cached_pdf_follows_the_crew(campaign, seated_lisa, crewmate, ann_client, monkeypatch):
    monkeypatch.setattr(parts, "write_pdf", lambda markups, *_: "".join(markups).encode())
    address = reverse("campaigns:crew-pdf", args=[campaign.pk, "a4"])
    assert "Lisa Freeman" in ann_client.get(address).text
    assert ann_client.get(address).templates == []
    roster.add(campaign.memberships.get(user=crewmate), roster.blank_draft(campaign))
    page = ann_client.get(address).text
    assert "Unnamed character" in page
    assert "Choose a species" not in page  # what a draft lacks is for its player and the GMs


def test_only_the_sheets_that_changed_are_laid_out_again(
    campaign, seated_lisa, crewmate, ann_client, monkeypatch
):
    add_lisa(campaign, crewmate, "Second Officer")
    laid_out = []
    monkeypatch.setattr(parts, "_parts", Cache(1000, len))
    monkeypatch.setattr(engine, "write_part", lambda html, _sheets: laid_out.append(html) or b"part")
    monkeypatch.setattr(engine, "join", lambda *_: b"whole")
    address = reverse("campaigns:crew-pdf", args=[campaign.pk, "a4"])
    ann_client.get(address)
    laid_out.clear()
    describe(seated_lisa, history="Born on Arth")
    ann_client.get(address)
    assert ["Born on Arth" in html for html in laid_out] == [True]


def test_without_pango_the_twin_keeps_the_choices(campaign, seated_lisa, ann_client, monkeypatch):
    monkeypatch.setattr(engine, "pdf_available", lambda: False)
    form = {"make": "pdf", "paper": "a4", "section": "play"}
    page = ann_client.get(reverse("campaigns:print", args=[campaign.pk]), form, follow=True).text
    assert re.search("a4.css.*Crew summary.*Derived statistics", page, re.DOTALL)
    assert "Vita Kit" not in page


def test_a_small_crews_summary_cuts_no_ordinary_words(campaign, ann):
    describe(
        add_lisa(campaign, ann, "Wilhelmina Featherstonehaugh of Arth"), player="Bartholomew Okonkwo-Reyes"
    )
    (page,) = page_texts(Document("", "", [summary(campaign, crew_for_all(campaign))]).as_pdf(Paper.LETTER))
    assert all(word in page for word in ("Arth", "Reyes"))
    assert "…" not in page


def test_a_name_that_must_be_cut_ends_in_an_ellipsis(campaign, ann):
    add_lisa(campaign, ann, "Wilhelmina Featherstonehaugh of the Outer Reaches and of the Far Arm of Arth")
    (page,) = page_texts(Document("", "", [summary(campaign, crew_for_all(campaign))]).as_pdf(Paper.LETTER))
    assert ("…" in page, "Arth" in page) == (True, False)


def test_the_dead_are_shown_as_dead_and_are_never_the_best(campaign, approved_lisa, gm, gm_client):
    def page():
        return words(gm_client.get(url("crew-printable", campaign, "a4"))).split("Session notes")[0]

    hurt(fresh(approved_lisa), hp=7, nhp=10)
    assert re.search("NHP 50/60 .*Approved 53/60 .*Best of the crew 90", page())
    hurt(fresh(approved_lisa), hp=53)
    assert "Dead 0/60" in page()
    assert not re.search("Approved|Best of the crew|reaches", page())
    assert "Best Nobody is left" in words(gm_client.get(url("board", campaign)))
    roster.add(campaign.memberships.get(user=gm), roster.blank_draft(campaign))
    assert "Best of the crew 0 0 0 0 0 0" in page()
    assert "Best 0 0 0 0 0 0" in words(gm_client.get(url("board", campaign)))
