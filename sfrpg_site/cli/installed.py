"""What the commands that open the installation's database share."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sfrpg_site.installation import data_path


@contextmanager
def opened() -> Iterator[None]:
    """Sets Django up. Whatever the host can put right is raised as a StorageError."""
    # Imported here, so that the other commands start quickly and create no data folder.
    import django
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import CommandError
    from django.db import connections

    from sfrpg_site.backups.errors import StorageError, database_faults_explained

    # Not setdefault: the shell may be set up for some other Django project.
    os.environ["DJANGO_SETTINGS_MODULE"] = "sfrpg_site.settings.server"
    try:
        django.setup()
        with database_faults_explained():
            yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StorageError(
            f"cannot write to the data folder {data_path()}: {error.strerror}. "
            "Choose another with SFRPG_DATA_DIR."
        ) from error
    except (ImproperlyConfigured, CommandError) as error:
        raise StorageError(error) from error
    finally:
        if settings.configured:
            connections.close_all()


def run(command: str, work: Callable[[], None]) -> int:
    from sfrpg_site.backups.errors import StorageError

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that scratch files are removed
    try:
        with opened():
            work()
    except StorageError as error:
        print(f"sfrpg {command}: {error}", file=sys.stderr)
        return 1
    return 0
