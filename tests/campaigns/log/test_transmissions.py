import re
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from django.urls import reverse

from campaigns.log import editor, services, translation
from campaigns.models import EntryKind, Readership
from sfrpg_site.accounts import export
from tests.campaigns.log.entries import autosave, write
from tests.campaigns.ship.voyages import commission
from tests.pdf_tools import pdf_text

WORDS = [f"zq{letter}x" for letter in "abcdefghij"]
TEXT = " ".join(WORDS)


@pytest.fixture
def transmission(campaign, gm):
    return services.create(campaign.memberships.get(user=gm), EntryKind.TRANSMISSION, title="Hail", text=TEXT)


def heard(client, entry):
    return set(re.findall(r"zq\wx", client.get(entry.get_absolute_url()).text))


@pytest.mark.parametrize(("percent", "count"), [(0, 0), (9, 0), (25, 2), (50, 5), (100, 10)])
def test_the_share_is_rounded_down(percent, count):
    assert len(translation.translate(TEXT, percent, [], Random(1))) == count


def test_a_gap_tells_nothing_of_what_it_hides():
    known = [("we", 1), ("peace", 1)]
    texts = ("We go peace!", "We come,\n\nas ever, in utter peace!")
    assert {translation.as_heard(text, known) for text in texts} == {"We […] peace!"}


def test_only_translating_again_adds_words(transmission, gm_client, ann_client):
    assert "Type the percentage" in autosave(gm_client, transmission, "share:all").text
    assert ann_client.get(transmission.get_absolute_url()).status_code == 404
    autosave(gm_client, transmission, "share:all", typed_percent=("", "30"))
    first = heard(ann_client, transmission)
    assert len(first) == 3
    assert set(re.findall("<mark>(.*?)</mark>", gm_client.get(transmission.get_absolute_url()).text)) == first
    autosave(
        gm_client, transmission, "share:gms", text=(TEXT, f"zqyx {TEXT} zqzx"), typed_percent=("30", "50")
    )
    autosave(gm_client, transmission, "share:all")
    assert heard(ann_client, transmission) == first
    autosave(gm_client, transmission, "translate")
    second = heard(ann_client, transmission)
    assert (len(second), second > first) == (6, True)
    autosave(gm_client, transmission, "translate", typed_percent=("50", "0"))
    assert heard(ann_client, transmission) == second


def test_with_no_ship_the_gm_is_asked_for_the_share(transmission, gm_client, ann_client):
    page = autosave(gm_client, transmission, "share:all", species=("", "thrynn")).text
    assert ("Type the percentage" in page, "Communications Officer" in page) == (True, False)
    assert ann_client.get(transmission.get_absolute_url()).status_code == 404


def test_the_officer_sets_the_share_unless_overruled(transmission, gm, gm_client, ann_client, monkeypatch):
    commission(transmission.campaign, gm)
    monkeypatch.setattr(editor, "percent_understood", lambda _campaign, species: {"thrynn": 40}[species])
    autosave(gm_client, transmission, "share:all", species=("", "thrynn"))
    assert len(heard(ann_client, transmission)) == 4
    autosave(gm_client, transmission, "translate", typed_percent=("", "90"))
    assert len(heard(ann_client, transmission)) == 9


def test_no_secret_word_reaches_a_player(campaign, gm, ann, crewmate, transmission, gm_client, ann_client):
    def get(name, *arguments, **query):
        return ann_client.get(reverse(f"campaigns:{name}", args=[campaign.pk, *arguments]), query)

    def signs():
        return ann.memberships.get().version, get("log").context["filters"]

    autosave(gm_client, transmission, "share:all", typed_percent=("", "50"))
    known, before = heard(ann_client, transmission), signs()
    for readership in (Readership.AUTHOR, Readership.GMS, Readership.CHOSEN):
        entry = write(campaign, gm, "zqmx", "zqnx", readership, chosen=[crewmate])
        autosave(gm_client, entry, text=("zqnx", "zqnx zqox"))
    services.set_deleted(campaign.memberships.get(user=gm), entry, is_deleted=True)
    autosave(gm_client, transmission, text=(TEXT, f"{TEXT} zqpx"))
    assert signs() == before

    gm_client.get(reverse("campaigns:log-pdf", args=[campaign.pk, "a4"]))  # which is then cached
    for text in (
        get("log").text,
        get("log-markdown").text,
        get("log-printable", "a4").text,
        pdf_text(get("log-pdf", "a4").content),
    ):
        assert set(re.findall(r"zq\wx", text)) == known
    export.write(ann, content := BytesIO())
    assert ZipFile(content).namelist() == ["account.json"]
    for page in (get("activity"), get("board"), get("log-export"), get("log", show="deleted")):
        assert not re.search(r"zq\wx", page.text)
    for word in (*WORDS, "zqmx", "zqnx", "zqpx"):
        assert len(get("log", search=word).context["entries"]) == (word in known)
    assert ann_client.get(transmission.edit_url).status_code == 403
