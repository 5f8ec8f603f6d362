"""What pip cannot supply: installing it, or saying how."""

import shutil
import subprocess
import sys
from pathlib import Path

IS_WINDOWS = sys.platform == "win32"
PYTHON_VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
COMMANDS = {
    "apt-get": ["apt-get update", "apt-get install -y"],
    "dnf": ["dnf install -y"],
    "pacman": ["pacman -S --needed --noconfirm"],
    "apk": ["apk add"],
    "zypper": ["zypper --non-interactive install"],
    "brew": ["brew install"],
}
# By need and package manager, where "" stands for the rest. Otherwise a package is named as its need.
PACKAGES = {
    "pango": {
        "apt-get": "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
        "apk": "pango harfbuzz-subset font-dejavu",
        "zypper": "libpango-1_0-0 libharfbuzz-subset0",
    },
    "poppler": {"": "poppler-utils", "zypper": "poppler-tools", "pacman": "poppler", "brew": "poppler"},
    "postgres": {"": "postgresql", "dnf": "postgresql-server", "zypper": "postgresql-server"},
    "chromium": {"brew": "google-chrome"},
    "venv": {"": "python3", "apt-get": f"python{PYTHON_VERSION}-venv", "pacman": "python", "brew": "python"},
}
PANGO_ON_WINDOWS = r"""To get PDFs:
  1. Install MSYS2 from https://www.msys2.org/ in the folder that it suggests, C:\msys64.
  2. Open "MSYS2 UCRT64" from the Start menu, and enter:
       pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango
  3. Start SFRPG again.
"""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    try:
        return not subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode
    except OSError:
        return False


def manager() -> str | None:
    return None if IS_WINDOWS else next(filter(shutil.which, COMMANDS), None)


def install(*needs: str) -> bool:
    """Never asks for a password. Homebrew refuses root, so its line is only ever printed."""
    if (tool := manager()) in (None, "brew"):
        return False
    elevate = [] if _is_root() else ["sudo", "-n"]
    if elevate and not succeeds(*elevate, "true"):
        return False
    line = _line(tool, needs)
    say(f"Installing system packages: {line}")
    command = [*elevate, "env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", line]
    return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def explain(*needs: str) -> None:
    if IS_WINDOWS and needs == ("pango",):
        say(PANGO_ON_WINDOWS)
    elif tool := manager():
        say(f"To install: {_line(tool, needs, '' if tool == 'brew' or _is_root() else 'sudo ')}")
    else:
        say(f"Install these with your system's package manager: {' '.join(needs)}")


def _is_root() -> bool:
    return subprocess.run(["id", "-u"], capture_output=True, text=True).stdout.strip() == "0"


def _line(tool: str, needs: tuple[str, ...], prefix: str = "") -> str:
    choices = ({"": need} | PACKAGES.get(need, {}) for need in needs)
    packages = " ".join(names.get(tool, names[""]) for names in choices)
    return f"{' && '.join(prefix + command for command in COMMANDS[tool])} {packages}"
