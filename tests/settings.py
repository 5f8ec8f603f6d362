"""The server's settings, with a throwaway data folder and a quick password hash."""

import os
import tempfile

_data_dir = tempfile.TemporaryDirectory(prefix="sfrpg-tests-")
os.environ["SFRPG_DATA_DIR"] = _data_dir.name

from sfrpg_site.settings.server import *  # noqa: E402, F403
from sfrpg_site.settings.server import DATA_DIR, SQLITE  # noqa: E402

# A file, not memory, so that the live server's threads each get a connection, as in production.
SQLITE["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
