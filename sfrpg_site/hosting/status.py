"""What a host is told about the disks and the backups."""

from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection

from sfrpg_site.backups import automatic, room, schedule
from sfrpg_site.installation import data_path

NEARLY_FULL_BYTES = 500 * 2**20


@dataclass(frozen=True)
class Disk:
    holds: str
    folder: Path
    free: int

    @property
    def is_nearly_full(self) -> bool:
        return self.free < NEARLY_FULL_BYTES


def disks() -> list[Disk]:
    """One entry for each disk. PostgreSQL's own is out of sight."""
    folders = {"data": data_path()} if connection.vendor == "sqlite" else {}
    if settings.AUTO_BACKUPS:
        folders["backups"] = settings.BACKUP_DIR
    found: dict[int, Disk] = {}
    for holds, folder in folders.items():
        with suppress(OSError):  # a folder out of reach shows as a failed backup
            device = room.nearest_existing(folder).stat().st_dev
            name = f"{found[device].holds} and {holds}" if device in found else holds
            found[device] = Disk(name, folder, room.free_bytes(folder))
    return list(found.values())


def warnings() -> list[str]:
    failure = schedule.state.failure
    return [
        *([f"Automatic backups are failing: {failure}"] if failure else []),
        *(
            f"The disk for {disk.holds} is nearly full, with {disk.free // 2**20} MB free. Make room on it."
            for disk in disks()
            if disk.is_nearly_full
        ),
    ]


def overview() -> dict[str, Any]:
    context = {
        "version": _version(),
        "database": connection.display_name,
        "data_folder": data_path(),
        "address": settings.SITE_URL and f"{settings.SITE_URL}/",
        "disks": disks(),
        "warnings": warnings(),
        "is_wanted": settings.AUTO_BACKUPS,
        "schedule": schedule.state,
        "minutes": schedule.EVERY_SECONDS // 60,
        "backup_folder": settings.BACKUP_DIR,
    }
    with suppress(OSError):
        context |= {"kept": len(automatic.stored()), "last": automatic.latest()}
    return context


def _version() -> str:
    try:
        return metadata.version("sfrpg")
    except metadata.PackageNotFoundError:
        return "Unknown"
