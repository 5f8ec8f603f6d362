"""Whether a disk has room for a backup."""

import shutil
from pathlib import Path

from django.db import connection

from sfrpg_site.backups.errors import StorageError

SPARE_BYTES = 100 * 2**20  # what an automatic backup leaves for play to go on


def nearest_existing(path: Path) -> Path:
    return next((each for each in (path, *path.parents) if each.exists()), path)


def free_bytes(folder: Path) -> int:
    return shutil.disk_usage(nearest_existing(folder)).free


def needed_bytes() -> int:
    """An uncompressed copy and its archive exist together, and pictures do not shrink."""
    query = (
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        if connection.vendor == "sqlite"
        else "SELECT pg_database_size(current_database())"
    )
    with connection.cursor() as cursor:
        cursor.execute(query)
        return 2 * int(cursor.fetchone()[0])


def require(folder: Path, spare: int) -> None:
    free, needed = free_bytes(folder), needed_bytes() + spare
    if free < needed:
        raise StorageError(
            f"the disk that holds {folder} has {free // 2**20:,} MB free, and a backup is only made with "
            f"{-(-needed // 2**20):,} MB, so as not to fill it. Make room there."
        )
