"""What holds across the whole project."""

import re
from pathlib import Path

from django.core.management import call_command

from characters.games.starflight.rules.game import STARFLIGHT

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert "No changes detected" in capsys.readouterr().out


def test_the_manual_and_the_app_give_the_same_rulings():
    manual = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    for ruling in STARFLIGHT.rulings():
        assert f"| {ruling['rule']} | {ruling['reason']} |" in manual


def test_the_manuals_links_lead_somewhere():
    links = [
        page.parent / target
        for page in MANUAL
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
