"""The environment variables for automatic backups, checked."""

import os
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from sfrpg_site.installation import data_path


def are_automatic() -> bool:
    value = os.environ.get("SFRPG_AUTO_BACKUPS", "").strip()
    if value not in ("", "0", "1"):
        raise ImproperlyConfigured(f"SFRPG_AUTO_BACKUPS must be 1 or 0, not {value!r}.")
    return value != "0"


def folder() -> Path:
    named = os.environ.get("SFRPG_BACKUP_DIR", "").strip()
    return Path(named).expanduser().absolute() if named else data_path() / "backups"
