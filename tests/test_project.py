"""What holds across the whole project."""

import ast
import re
from collections import Counter
from pathlib import Path

from django.core.management import call_command

from characters.games.starflight.rules.game import STARFLIGHT

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert "No changes detected" in capsys.readouterr().out


def test_the_manual_and_the_app_give_the_same_rulings():
    manual = (ROOT / "docs/reference/games/starflight.md").read_text(encoding="utf-8")
    for ruling in STARFLIGHT.rulings():
        assert f"| {ruling['rule']} | {ruling['reason']} |" in manual


def prose_of(page):
    """The page without its fenced code, where `#` and brackets mean other things."""
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors_of(page):
    """As GitHub names them: a heading that is repeated gets -1, -2 and so on."""
    headings = re.findall(r"(?m)^#+ +(.+)", prose_of(page))
    names = Counter(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)
    return {f"{name}-{repeat}" if repeat else name for name in names for repeat in range(names[name])}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def test_the_manuals_links_lead_somewhere():
    links = [
        (page, link) for page in MANUAL for link in re.findall(r"\]\((?!https?:)([^)]+)", prose_of(page))
    ]
    assert links
    assert [
        f"{page.relative_to(ROOT)}: {link}" for page, link in links if not leads_somewhere(page, link)
    ] == []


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
