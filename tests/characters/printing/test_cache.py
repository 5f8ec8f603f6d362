"""Repeat downloads are kept, within a bound, and only while nothing on the paper has changed."""

import pytest
from django.urls import reverse

from characters.printing import engine
from tests.characters.printing.printouts import describe, portrait


@pytest.fixture
def download(ann_client, approved_lisa, monkeypatch):
    """With the markup in place of the PDF made from it."""
    monkeypatch.setattr(engine, "write_pdf", lambda html, sheets, files: f"{html}{sheets}".encode())

    def get(client=ann_client, paper="a4", **query):
        return client.get(reverse("characters:pdf", args=[approved_lisa.pk, paper]), query)

    return get


def test_a_repeat_renders_no_template(download, django_assert_max_num_queries):
    first = download()
    with django_assert_max_num_queries(5):
        second = download()
    assert first.templates
    assert (second.templates, second.content) == ([], first.content)


def test_whatever_reaches_the_paper_makes_a_new_one(download, approved_lisa, campaign, ann, settings):
    assert "a4.css" in download().text
    assert "letter.css" in download(paper="letter").text
    assert "Vita Kit" not in download(section="play").text

    campaign.name = "Near Arm"
    campaign.save()
    assert "Near Arm" in download().text
    campaign.needs_approval = False
    campaign.save()
    assert "Approval" not in download().text
    ann.username = "annabel"
    ann.save()
    assert "annabel" in download().text
    settings.SITE_URL = "https://table.example"
    assert "https://table.example/sheet/" in download().text
    describe(approved_lisa, portrait(), history="Born on Arth")
    assert "Born on Arth" in download().text
    assert "data:image/jpeg" in download().text


def test_a_cached_pdf_goes_to_no_other_audience(download, approved_lisa, campaign, crewmate, crewmate_client):
    describe(approved_lisa, private_notes="marzipan")
    assert "marzipan" in download().text
    assert "marzipan" not in download(crewmate_client).text
    campaign.memberships.filter(user=crewmate).delete()
    assert download(crewmate_client).status_code == 404
