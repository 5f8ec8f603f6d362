import os

import dj_database_url

from sfrpg_site.installation import data_dir, secret_key
from sfrpg_site.settings.base import *  # noqa: F403

DATA_DIR = data_dir()
SECRET_KEY = os.environ.get("SFRPG_SECRET_KEY") or secret_key(DATA_DIR)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "sfrpg.sqlite3",
    "OPTIONS": {
        # Taking the write lock at the start makes writers queue instead of failing with "database is locked".
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
}
DATABASES = {"default": dj_database_url.config() if os.environ.get("DATABASE_URL") else SQLITE}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}, "waitress.queue": {"level": "ERROR"}},
}
