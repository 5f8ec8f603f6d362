"""Where an installation keeps its data."""

import os
import secrets
import tempfile
from pathlib import Path

from platformdirs import user_data_path


def data_path() -> Path:
    """Where the data folder belongs, whether or not it exists."""
    folder = Path(os.environ.get("SFRPG_DATA_DIR") or user_data_path("sfrpg", appauthor=False))
    return folder.expanduser().resolve()


def data_dir() -> Path:
    folder = data_path()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def private_file(path: Path) -> Path:
    """Creates the file if need be, and closes it to other users: a folder chosen by hand may be open."""
    if not path.exists():
        path.touch(mode=0o600)
    elif path.stat().st_mode & 0o077:
        path.chmod(0o600)
    return path


def secret_key(folder: Path) -> str:
    """Generated once, and readable by its owner only."""
    path = folder / "secret-key"
    if not path.exists():
        _create_whole(path, secrets.token_urlsafe(50))
    return private_file(path).read_text(encoding="ascii").strip()


def _create_whole(path: Path, text: str) -> None:
    """Linking a finished file means that two first starts agree on one whole key."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, encoding="ascii") as fresh:
        fresh.write(text)
        fresh.flush()
        os.fsync(fresh.fileno())
        try:
            os.link(fresh.name, path)
        except FileExistsError:
            pass
        except OSError:  # memory sticks and some shared folders have no hard links
            private_file(path).write_text(text, encoding="ascii")
