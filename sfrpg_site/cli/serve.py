"""Bring the database up to date and serve the app."""

import argparse
import errno
import gc
import signal
import socket
import sys
from contextlib import ExitStack
from pathlib import Path
from wsgiref.types import WSGIApplication

from sfrpg_site.cli import desktop, installed, network, server_loop
from sfrpg_site.cli.greeting import greet
from sfrpg_site.installation import private_file

MAX_REQUEST_BYTES = 25_000_000
THREADS = 8  # at most half of them wait for PDFs
LARGEST_REPLY_IN_MEMORY = 32_000_000  # waitress puts a larger one in a file, which a full disk refuses
OBJECTS_BETWEEN_COLLECTIONS = 20_000  # at 700, Python 3.11 stops to collect several times in one request


class CannotServeError(Exception):
    """Its message is one line for the person at the terminal."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        help="the address to listen on; 0.0.0.0 serves your network (default: 127.0.0.1)",
    )
    parser.add_argument("--port", default="8000", help="the port; 0 picks a free one (default: %(default)s)")
    parser.add_argument(
        "--browser",
        action=argparse.BooleanOptionalAction,
        help="whether to open the browser, on a desktop (default: until there is an account)",
    )


def run(arguments: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        serve(arguments.host, arguments.port, browser=arguments.browser)
    except CannotServeError as error:
        print(f"sfrpg serve: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:  # during start-up; once running, server_loop.py handles the signals
        pass
    return 0


def serve(chosen_host: str | None, port: str, *, browser: bool | None = None) -> None:
    from waitress.server import create_server

    host = "127.0.0.1" if chosen_host is None else chosen_host.strip("[] ")
    # The port comes first, so that a second start never migrates under a running server.
    with listen(host, port) as listener, ExitStack() as while_serving:
        reach = network.reach(host, *listener.getsockname()[:2])
        application = load_application(reach, while_serving)
        server = create_server(
            application,
            map=server_loop.SOCKETS,
            sockets=[listener],
            threads=THREADS,
            connection_limit=sys.maxsize,  # server_loop.py keeps the limit
            max_request_body_size=MAX_REQUEST_BYTES,
            outbuf_overflow=LARGEST_REPLY_IN_MEMORY,
            # Django decides whether to believe the forwarded headers, as it does under any other server.
            clear_untrusted_proxy_headers=False,
        )
        if chosen_host is None:
            from sfrpg_site.cli import phones

            reach = phones.offer(server, reach, while_serving)
        announce(reach)
        desktop.open_browser(reach.own_url, wanted=browser)
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        server_loop.serve_until_stopped(server)


def listen(host: str, port: str) -> socket.socket:
    if not (port.isdecimal() and len(port) <= 5 and int(port) <= 65535):
        raise CannotServeError(f"--port must be a whole number from 0 to 65535, not {port!r}.")
    if not host:  # which a socket would take to mean every address
        raise CannotServeError("--host must be an address or a name, such as 127.0.0.1.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both_families = host == "::" and socket.has_dualstack_ipv6()  # phones are given an IPv4 address
        return socket.create_server((host, int(port)), family=family, dualstack_ipv6=both_families)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServeError(f"port {port} is already in use. Choose another with --port.") from error
        raise CannotServeError(f"cannot listen on {network.in_url(host)}:{port}: {error.strerror}") from error


def configure(reach: network.Reach) -> None:
    """Adds to the settings what only the listening socket can tell."""
    from django.conf import settings

    from sfrpg_site.settings.environment import sign_up_is_open

    if settings.SITE_URL:  # a public address, from which everything follows already
        named = [host for host in reach.allowed_hosts if host != "*"]
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *named]
        return
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *reach.allowed_hosts]
    if reach.shared_urls:
        settings.SITE_URL = reach.shared_urls[0]
        settings.SIGN_UP_OPEN = sign_up_is_open(shared=True)


def announce(reach: network.Reach) -> None:
    from django.conf import settings
    from django.db import connection

    from sfrpg_site.accounts import first_account, sign_up

    is_open = sign_up.is_open()
    link = None if is_open else first_account.link()
    connection.close()
    greet(reach, settings.SITE_URL, sign_up_open=is_open, first_account_link=link)


def load_application(reach: network.Reach, while_serving: ExitStack) -> WSGIApplication:
    from django.core.management import call_command
    from django.db import connection

    from sfrpg_site.backups import locks
    from sfrpg_site.backups.errors import StorageError

    try:
        with installed.opened():
            from sfrpg_site import health  # only now, because it imports models

            configure(reach)
            health.refuse_read_only_files()
            while_serving.enter_context(locks.in_use())
            if connection.vendor == "sqlite":
                private_file(Path(connection.settings_dict["NAME"]))  # SQLite gives its journals its mode
            call_command("migrate", interactive=False, verbosity=0)
            health.try_writing()
            from sfrpg_site.backups import schedule
            from sfrpg_site.wsgi import application

            while_serving.enter_context(schedule.running())
    except StorageError as error:
        raise CannotServeError(error) from error
    return application
