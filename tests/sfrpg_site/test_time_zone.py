"""Dates on paper are the reader's."""

from datetime import UTC, datetime

import pytest
from django.urls import reverse

from campaigns.models import EntryKind, LogEntry
from characters.printing import engine
from sfrpg_site.cli import main
from tests.campaigns.acts import url
from tests.characters.play.actions import award

EVENING_IN_AMERICA = datetime(2026, 7, 5, 2, tzinfo=UTC)
DAYS = {"America/Chicago": "4 Jul 2026", "Asia/Tokyo": "5 Jul 2026"}
DAYS |= dict.fromkeys(("", "Atlantis", "America"), "5 Jul 2026 UTC")


@pytest.fixture(autouse=True)
def that_evening(monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: EVENING_IN_AMERICA)
    monkeypatch.setattr(engine, "write_pdf", lambda html, *_arguments, **_options: html.encode())


def test_a_cached_sheet_keeps_to_its_zone(approved_lisa, gm_client):
    award(gm_client, approved_lisa, points=1)
    for zone, day in DAYS.items():
        gm_client.cookies["zone"] = zone
        sheet = gm_client.get(reverse("characters:pdf", args=[approved_lisa.pk, "a4"])).text
        assert f">Approved {day}<" in sheet
        assert f">{day}<" in sheet  # in the ledger


def test_so_does_the_log(campaign, gm, gm_client):
    gm_client.post(url("log-add", campaign), {"kind": EntryKind.values[0]})
    LogEntry.objects.update(dated=EVENING_IN_AMERICA, title="Landfall", text="We landed.")
    for zone, day in DAYS.items():
        gm_client.cookies["zone"] = zone
        assert f"· {day} ·" in gm_client.get(url("log-pdf", campaign, "a4")).text
    gm_client.cookies["zone"] = "America/Chicago"
    assert "2026-07-04 ·" in gm_client.get(url("log-markdown", campaign)).text.replace("\\", "")


def test_the_command_uses_the_machines_zone(approved_lisa, gm_client, tmp_path, monkeypatch):
    award(gm_client, approved_lisa, points=1)
    file, output = tmp_path / "lisa.json", tmp_path / "lisa.pdf"
    file.write_bytes(gm_client.get(reverse("characters:export", args=[approved_lisa.pk])).content)
    monkeypatch.setenv("TZ", "America/Chicago")
    assert main(["pdf", str(file), "-o", str(output)]) == 0
    assert ">4 Jul 2026<" in output.read_text()
