"""Writes the backup that later versions must open. Run this file with scripts/test at each release."""

from importlib.metadata import version
from pathlib import Path


def test_make_specimen(site, played):
    specimen = Path(__file__).with_name("specimens") / f"{version('sfrpg')}.zip"
    specimen.parent.mkdir(exist_ok=True)
    assert "Backed up" in site.run("backup", specimen)
