"""Opening the browser for someone who sits at the machine."""

import os
import sys
import webbrowser
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

SIGNS_OF_ELSEWHERE = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY", "container", "CI")
CONTAINER_FILES = ("/.dockerenv", "/run/.containerenv")


def is_at_hand() -> bool:
    """A service and a test have no terminal."""
    has_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    has_screen = sys.platform in ("win32", "darwin") or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY")))
    in_container = sys.platform == "linux" and any(Path(name).exists() for name in CONTAINER_FILES)
    return has_terminal and has_screen and not in_container and not any(map(os.getenv, SIGNS_OF_ELSEWHERE))


def open_browser(own_url: str, *, wanted: bool | None) -> None:
    """Unless told, it opens only until there is an account."""
    from django.conf import settings
    from django.db import connection

    from sfrpg_site.accounts import first_account

    if wanted is False or not is_at_hand():
        return
    link = first_account.link()
    connection.close()
    if wanted or link:
        # Behind a proxy, cookies work only at the public address.
        site = settings.SITE_URL if settings.SESSION_COOKIE_SECURE else own_url
        page = urlsplit(link)._replace(scheme="", netloc="").geturl() if link and settings.SITE_URL else "/"
        Thread(target=webbrowser.open, args=[site + page], daemon=True).start()  # it may wait for the browser
