"""Where an installation keeps its data."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def data_dir() -> Path:
    folder = Path(os.environ.get("SFRPG_DATA_DIR") or user_data_path("sfrpg", appauthor=False))
    folder = folder.expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    """Generated once, and readable by its owner only."""
    path = folder / "secret-key"
    if not path.exists():
        # Linking a finished file means that two first starts agree on one whole key.
        with tempfile.NamedTemporaryFile("w", dir=folder, encoding="ascii") as fresh:
            fresh.write(secrets.token_urlsafe(50))
            fresh.flush()
            with suppress(FileExistsError):
                os.link(fresh.name, path)
    return path.read_text(encoding="ascii").strip()
