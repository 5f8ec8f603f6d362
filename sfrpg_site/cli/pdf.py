"""Print a character's record sheet as a PDF."""

import argparse
import os
from contextlib import suppress
from datetime import datetime, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from characters.rules.files.character_file import CharacterFile, UnreadableFileError
from sfrpg_site.cli.files import Exit, complain, load

PANGO_HELP = "See https://doc.courtbouillon.org/weasyprint/stable/first_steps.html#installation"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a character file or a record sheet PDF")
    parser.add_argument("-o", "--output", required=True, metavar="OUT.pdf", help="the PDF to write")
    parser.add_argument(
        "--paper", type=str.lower, choices=["letter", "a4"], default="letter", help="(default: %(default)s)"
    )
    parser.epilog = (
        "Exits with 0 once the PDF is written, even of an illegal character, and otherwise with 2."
    )


def run(arguments: argparse.Namespace) -> int:
    try:
        file = load(arguments.file)
    except UnreadableFileError as error:
        complain("pdf", arguments.file, error)
        return Exit.FAILED
    game, draft = file.game, file.draft

    # Imported here, so that the other commands do without Django.
    from django.utils import timezone

    from characters.printing.document import Paper
    from characters.printing.engine import PdfUnavailableError
    from characters.printing.fonts import unprintable_notice
    from characters.printing.long_texts import TooLongToPrintError
    from characters.printing.process import RenderFailedError
    from characters.printing.record_sheet import Printout, as_pdf

    zone = machine_zone()  # first, since Django sets the process's to UTC
    set_up_django()
    printout = Printout(game, draft, game.evaluate(draft), portrait=safe_portrait(file, arguments.file))
    output = Path(arguments.output)
    try:
        if output.exists() and output.samefile(arguments.file):
            complain("pdf", arguments.output, "This is the file being printed. Choose another name with -o.")
            return Exit.FAILED
        with timezone.override(zone):
            output.write_bytes(as_pdf(printout, Paper(arguments.paper)))
    except PdfUnavailableError as error:
        complain("pdf", arguments.output, f"{error} {PANGO_HELP}")
        return Exit.FAILED
    except RenderFailedError as error:
        complain("pdf", arguments.output, error)
        return Exit.FAILED
    except TooLongToPrintError as error:
        complain("pdf", arguments.file, f"{error.cause} Shorten it in the file.")
        return Exit.FAILED
    except OSError as error:
        complain("pdf", arguments.output, f"Cannot write it: {error.strerror}.")
        return Exit.FAILED

    if not printout.sheet.legal:
        complain("pdf", arguments.file, f"{draft.title} is not legal yet. The sheet lists what to fix.")
    if notice := unprintable_notice(printout.render()):
        complain("pdf", arguments.file, notice)
    return Exit.OK


def safe_portrait(file: CharacterFile, name: str) -> bytes | None:
    from django.core.exceptions import ValidationError

    from characters import portraits

    try:
        return portraits.from_bytes(file.portrait) if file.portrait else None
    except ValidationError as error:
        complain("pdf", name, f"The portrait is left out. {error.messages[0]}")
        return None


def machine_zone() -> tzinfo | None:
    """With its summer time where the system names the zone, and otherwise today's offset."""
    with suppress(OSError, ValueError, ZoneInfoNotFoundError):
        if "TZ" in os.environ:
            return ZoneInfo(os.environ["TZ"].removeprefix(":"))
        with Path("/etc/localtime").open("rb") as file:
            return ZoneInfo.from_file(file)
    return datetime.now().astimezone().tzinfo


def set_up_django() -> None:
    import django
    from django.conf import settings

    if not settings.configured:
        # Not setdefault: the shell may name the server's settings, which create the data folder.
        os.environ["DJANGO_SETTINGS_MODULE"] = "sfrpg_site.settings.base"
        django.setup()
