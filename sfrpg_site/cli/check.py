"""Say whether each character is legal, and give its figures."""

import argparse
import json

from characters.rules.base import Draft, Sheet
from characters.rules.files.character_file import UnreadableFileError
from sfrpg_site.cli.files import Exit, complain, load


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a character file or a record sheet PDF")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each readable file")
    parser.epilog = "Exits with 0 if all are legal, 1 if one is illegal, and 2 if one cannot be read."


def run(arguments: argparse.Namespace) -> int:
    return max(check(name, as_json=arguments.json) for name in arguments.files)


def check(name: str, *, as_json: bool) -> Exit:
    try:
        file = load(name)
    except UnreadableFileError as error:
        complain("check", name, error)
        return Exit.FAILED
    for notice in file.notices:
        complain("check", name, notice)
    sheet = file.game.evaluate(file.draft)
    print(for_scripts(name, sheet) if as_json else for_people(name, file.draft, sheet), flush=True)
    return Exit.OK if sheet.legal else Exit.ILLEGAL


def for_scripts(name: str, sheet: Sheet) -> str:
    findings = [
        {"level": finding.level, "code": finding.code, "message": finding.message}
        for finding in sheet.findings
    ]
    return json.dumps({"file": name, "legal": sheet.legal, "stats": sheet.stats(), "findings": findings})


def for_people(name: str, draft: Draft, sheet: Sheet) -> str:
    lines = [
        f"{name}: {draft.title} is {'legal' if sheet.legal else 'not legal'}",
        sheet.summary,
        ", ".join(f"{figure.short_label} {figure}" for figure in sheet.headline),
        *(f"{finding.level}: {finding.message}" for finding in sheet.findings),
    ]
    return "\n  ".join(filter(None, lines))
