"""What the scripts do once they have found a Python, on every system. It needs only the standard library."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

import environment
import system
from environment import PYTHON, ROOT, VENV

NO_WORKERS_WITH = ("-s", "--lf", "--pdb", "--trace", "--headed")
MAC_BROWSERS = [f"/Applications/{app}.app/Contents/MacOS/{app}" for app in ("Chromium", "Google Chrome")]


def run(*arguments: str) -> NoReturn:
    environment.prepare(".")
    if not has_pango():
        # One failed attempt is enough: a table with no internet should not wait for it at every start.
        failed = VENV / "pango-failed"
        if not failed.exists() and not system.install("pango"):
            failed.touch()
        if not has_pango():
            system.say("Pango is missing, so record sheets are offered as printable pages and not as PDFs.")
            system.explain("pango")
    if system.IS_WINDOWS:  # whoever double-clicks expects a window to open
        become(str(environment.PROGRAMS / "sfrpg.exe"), "serve", "--browser", *arguments)
    become(str(PYTHON), str(environment.PROGRAMS / "sfrpg"), "serve", *arguments)


def test(*arguments: str) -> NoReturn:
    if (browser := os.environ.get("SFRPG_CHROMIUM")) and not shutil.which(browser):
        sys.exit(f"SFRPG_CHROMIUM is {browser}, which is not a program.")
    environment.prepare(environment.WITH_TEST_TOOLS)
    # Debian's build with no user interface needs a third less processor time.
    if system.manager() == "apt-get" and not has_chromium():
        system.install("chromium-headless-shell")
    if missing := missing_for_tests():
        system.install(*missing)
        if missing := missing_for_tests():
            system.say(f"The tests need: {' '.join(missing)}")
            system.explain(*missing)
            sys.exit(1)
    os.chdir(ROOT)
    # Many tests start the app in a process of its own, which would otherwise compile it each time.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Workers pay off for the whole suite, but slow down a few chosen tests and hide their output.
    workers = [] if any(map(rules_out_workers, arguments)) else ["-n", "2"]
    become(str(PYTHON), "-m", "pytest", *workers, *arguments)


def rules_out_workers(argument: str) -> bool:
    return (
        argument in NO_WORKERS_WITH
        or argument.startswith(("-n", "--numprocesses", "-k"))
        or argument.endswith("no:xdist")
        or os.path.exists(argument.partition("::")[0])  # noqa: PTH110 (Path raises for a long argument)
    )


def missing_for_tests() -> list[str]:
    has_poppler = shutil.which("pdftoppm") and shutil.which("pdftotext")
    found = {"pango": has_pango(), "chromium": has_chromium(), "poppler": has_poppler}
    return [need for need, is_there in found.items() if not is_there]


def has_pango() -> bool:
    return system.succeeds(PYTHON, "-P", ROOT / "characters" / "printing" / "pango.py")


def has_chromium() -> bool:
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    if os.environ.get("SFRPG_CHROMIUM") or any(map(shutil.which, names)):
        return True
    for browser in MAC_BROWSERS:
        if Path(browser).exists():
            os.environ["SFRPG_CHROMIUM"] = browser
            return True
    return False


def become(*command: str) -> NoReturn:
    if not system.IS_WINDOWS:
        os.execv(command[0], command)
    # Windows cannot replace a process. The child hears Ctrl-C too, and stops in its own time.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def install(*needs: str) -> NoReturn:
    sys.exit(0 if system.install(*needs) else 1)


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (run, test, install, system.explain, environment.prepare)}
    try:
        jobs[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"SFRPG could not be set up: {error}")
