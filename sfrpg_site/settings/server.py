import os
from datetime import timedelta

import dj_database_url

from sfrpg_site.installation import data_dir, secret_key
from sfrpg_site.settings.base import *  # noqa: F403
from sfrpg_site.settings.environment import public_address, sign_up_is_open

PUBLIC_ADDRESS = public_address()
# On a network, `sfrpg serve` sets this and SITE_URL once it knows its address.
SIGN_UP_OPEN = sign_up_is_open(shared=bool(PUBLIC_ADDRESS))

DATA_DIR = data_dir()
SECRET_KEY = os.environ.get("SFRPG_SECRET_KEY") or secret_key(DATA_DIR)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

if PUBLIC_ADDRESS:
    SITE_URL = PUBLIC_ADDRESS.url
    ALLOWED_HOSTS.append(PUBLIC_ADDRESS.host)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_ADDRESS.url]
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_ADDRESS.authority
    SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds())
    # These two ask for HSTS on subdomains and in browsers' preload lists, which would bind other sites.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    AXES_CLIENT_IP_CALLABLE = "sfrpg_site.accounts.throttling.address_behind_proxy"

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
