"""What holds across the whole project."""

import ast
import re
from collections import Counter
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


def test_no_two_classes_share_a_name():
    """Each game has its own Draft, Sheet and so on, and takes a shared name only to subclass its owner."""
    shared, in_games = Counter(), Counter()
    for path in (each for app in ("characters", "campaigns") for each in (ROOT / app).rglob("*.py")):
        parts = path.relative_to(ROOT).parts
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if not isinstance(node, ast.ClassDef) or "migrations" in parts:
                continue
            if parts[1] != "games":
                shared[node.name] += 1
            elif not any(ast.unparse(base).endswith(f".{node.name}") for base in node.bases):
                in_games[parts[2], node.name] += 1
    assert [name for name, count in (shared + in_games).items() if count > 1] == []
    assert [name for _game, name in in_games if name in shared] == []


def test_no_template_puts_a_line_break_where_it_would_show():
    """`.prose` keeps line breaks, and a formatter adds them."""
    templates = (ROOT / "templates").rglob("*.html")
    assert [
        each.name for each in templates if re.search(r'"[^"]*\bprose\b[^"]*"[^<>]*>\n', each.read_text())
    ] == []
