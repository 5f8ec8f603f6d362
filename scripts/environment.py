"""The checkout's virtual environment."""

import errno
import subprocess
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import system

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if system.IS_WINDOWS else "bin")
PYTHON = PROGRAMS / ("python.exe" if system.IS_WINDOWS else "python")
STAMP, UNFINISHED = VENV / "stamp", VENV / "unfinished"
WITH_TEST_TOOLS = ".[dev]"
BEYOND_ANY_TEXT = 2**30


def prepare(wanted: str) -> None:
    """Takes "." for the app alone, or ".[dev]" for the app and its test tools."""
    if _is_installed(wanted):
        return
    with _turn():
        if _is_installed(wanted):
            return
        if not _is_sound():
            _make()
        system.say("Installing the Python packages. Later starts skip this.")
        STAMP.unlink(missing_ok=True)
        UNFINISHED.touch()
        _pip_install("hatchling", "editables")  # first, because an isolated build would ignore the pins
        _pip_install("--no-build-isolation", "--editable", wanted)
        _spell_path_in_ascii()
        UNFINISHED.unlink()
        STAMP.write_text(_stamp_for(wanted), encoding="utf-8", errors="surrogateescape")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="surrogateescape") if path.exists() else ""


def _stamp_for(wanted: str) -> str:
    dependencies = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    return f"{ROOT}\n{wanted}\n{zlib.crc32(dependencies)}\n"


def _is_installed(wanted: str) -> bool:
    is_stamped = _read(STAMP) in (_stamp_for(wanted), _stamp_for(WITH_TEST_TOOLS))
    return is_stamped and system.succeeds(PYTHON, "-c", "import waitress")  # Python may have been replaced


def _is_sound() -> bool:
    """An environment holds its own path, so a moved one is of no use; nor is one that pip left half done."""
    return (
        not UNFINISHED.exists()
        and (not STAMP.exists() or str(ROOT) in _read(STAMP).splitlines())
        and str(VENV) in _read(PROGRAMS / "activate")
        and system.succeeds(PYTHON, "-c", "import pip, sys; sys.exit(sys.version_info < (3, 11))")
    )


def _make() -> None:
    python = getattr(sys, "_base_executable", sys.executable)  # never the environment's, which is cleared
    if not system.succeeds(python, "-c", "import ensurepip, venv") and not system.install("venv"):
        system.say(f"Python {system.PYTHON_VERSION} is missing its venv module.")
        system.explain("venv")
        sys.exit(1)
    system.say(f"Making {VENV}")
    if subprocess.call([python, "-m", "venv", "--clear", VENV]):
        sys.exit(f"{VENV} could not be made. Move SFRPG to a folder that you may write to.")


def _pip_install(*arguments: str) -> None:
    options = ["--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
    if subprocess.call([PYTHON, "-m", "pip", "install", *options, *arguments], cwd=ROOT):
        sys.exit("The Python packages could not be installed. Check the network, then run this again.")


def _spell_path_in_ascii() -> None:
    """pip writes the checkout's path in UTF-8, and on Windows Python 3.11 reads it in the code page."""
    if not str(ROOT).isascii():
        for file in VENV.glob("Lib/site-packages/*sfrpg.pth"):
            file.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


@contextmanager
def _turn() -> Iterator[None]:
    """Two starts at once take turns, where the disk has locks."""
    with Path(__file__).open("rb", buffering=0) as file:
        if sys.platform == "win32":
            import msvcrt

            file.seek(BEYOND_ANY_TEXT)  # nobody else can read a locked byte
            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                except OSError as error:
                    if error.errno == errno.EDEADLOCK:  # it gives up after ten seconds
                        continue
                break
        else:
            import fcntl

            with suppress(OSError):
                fcntl.flock(file, fcntl.LOCK_EX)
        yield
