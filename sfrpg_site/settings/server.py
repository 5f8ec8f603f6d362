import os
from datetime import timedelta

from sfrpg_site.installation import data_dir, secret_key
from sfrpg_site.settings import backups, base, database
from sfrpg_site.settings.base import *  # noqa: F403
from sfrpg_site.settings.environment import proxies, public_addresses, sign_up_is_open

PUBLIC_ADDRESSES = public_addresses()
PROXIES = proxies()
# On a network, `sfrpg serve` sets this and SITE_URL once it knows its address.
SIGN_UP_OPEN = sign_up_is_open(shared=bool(PUBLIC_ADDRESSES))

if _postgres := database.postgres():
    DATABASES = {"default": _postgres}
    SECRET_KEY = database.shared_secret_key()
else:
    DATABASES = {"default": database.sqlite(data_dir() / "sfrpg.sqlite3")}
    SECRET_KEY = os.environ.get("SFRPG_SECRET_KEY") or secret_key(data_dir())

INSTALLED_APPS = [*base.INSTALLED_APPS, "sfrpg_site.backups"]
# Inside the middleware that adds the security headers, and outside all that uses the database.
MIDDLEWARE = list(base.MIDDLEWARE)
MIDDLEWARE.insert(
    MIDDLEWARE.index("sfrpg_site.request_sizes.RequestSizeMiddleware"),
    "sfrpg_site.backups.outage.outage_middleware",
)
if not _postgres:
    MIDDLEWARE.insert(
        MIDDLEWARE.index("sfrpg_site.backups.outage.outage_middleware"),
        "sfrpg_site.write_ahead_log.LogCheckpointMiddleware",
    )

AUTO_BACKUPS = backups.are_automatic()
BACKUP_DIR = backups.folder()

STORAGES = {"staticfiles": {"BACKEND": "sfrpg_site.static_files.Storage"}}

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *(each.host for each in PUBLIC_ADDRESSES)]
SITE_URL = PUBLIC_ADDRESSES[0].url if PUBLIC_ADDRESSES else ""

_secure = [each for each in PUBLIC_ADDRESSES if each.is_secure]
# A page that came over HTTP may have been changed on its way, so in a mix it posts only to its own address.
CSRF_TRUSTED_ORIGINS = [each.url for each in _secure or PUBLIC_ADDRESSES]

if _secure:
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    if _secure == PUBLIC_ADDRESSES:
        SECURE_SSL_REDIRECT = True
        SECURE_SSL_HOST = _secure[0].authority
    else:
        MIDDLEWARE.insert(
            MIDDLEWARE.index("django.middleware.security.SecurityMiddleware"),
            "sfrpg_site.addresses.MixedSchemesMiddleware",
        )
    SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds())
    # These two ask for HSTS on subdomains and in browsers' preload lists, which would bind other sites.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    AXES_CLIENT_IP_CALLABLE = "sfrpg_site.accounts.throttling.address_behind_proxy"
