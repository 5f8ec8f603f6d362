"""The server's settings, with a throwaway data folder and a quick password hash."""

import os
import tempfile

from tests import TESTS

_data_dir = tempfile.TemporaryDirectory(prefix="sfrpg-tests-")
os.environ["SFRPG_DATA_DIR"] = _data_dir.name
# A variable of their own keeps the tests away from a real installation that the shell is set up for.
os.environ["DATABASE_URL"] = os.environ.get("SFRPG_TEST_DATABASE_URL", "")
if os.environ["DATABASE_URL"]:
    os.environ["SFRPG_SECRET_KEY"] = "a key that is only for the tests"

from sfrpg_site.settings.server import *  # noqa: E402, F403
from sfrpg_site.settings.server import DATABASES, TEMPLATES  # noqa: E402

if not os.environ["DATABASE_URL"]:
    # A file, not memory, so that the live server's threads each get a connection, as in production.
    DATABASES["default"]["TEST"] = {"NAME": f"{_data_dir.name}/test.sqlite3"}
TEMPLATES[0]["DIRS"].append(TESTS / "ten_paces/templates")
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Only a real server collects its static files.
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_USE_FINDERS = True
