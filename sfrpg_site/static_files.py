"""Static files, collected as the server starts, so that an installation needs no collectstatic step."""

import atexit
import os
import shutil
import tempfile

from django.conf import settings
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from sfrpg_site.installation import data_path

# django-htmx ships far more than the one script that we load, and each file is compressed.
UNUSED = ["django_htmx/ext/*", "*-4.js", "*-4.min.js", "htmx-2.js"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True  # so that an upgrade never mixes old scripts with new


def collect() -> None:
    """Into a folder of this process's own. The system's temporary folder may be swept while it runs."""
    folder = tempfile.mkdtemp(prefix=".static-", dir=data_path() if data_path().is_dir() else None)
    atexit.register(_remove, folder, os.getpid())
    settings.STATIC_ROOT = folder
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)


def _remove(folder: str, owner: int) -> None:
    if os.getpid() == owner:  # and not a worker that was forked from it
        shutil.rmtree(folder, ignore_errors=True)
