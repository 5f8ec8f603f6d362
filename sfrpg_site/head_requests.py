"""Neither Django nor waitress drops the body of a HEAD reply, and a proxy reads it as the next reply."""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

NEVER_HAVE_A_BODY = ("204", "304")


def without_head_bodies(application: WSGIApplication) -> WSGIApplication:
    def respond(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "HEAD":
            return application(environ, start_response)
        started: list[tuple[str, list[tuple[str, str]]]] = []
        written: list[bytes] = []

        def hold(status: str, headers: list[tuple[str, str]], _error: Any = None, /) -> Callable[..., None]:
            started.append((status, headers))
            return written.append

        body = application(environ, hold)
        try:
            length = sum(map(len, body)) + sum(map(len, written))
        finally:
            if hasattr(body, "close"):
                body.close()
        status, headers = started[-1]
        has_length = any(name.lower() == "content-length" for name, _value in headers)
        if not (has_length or status.startswith(NEVER_HAVE_A_BODY)):
            headers = [
                *headers,
                ("Content-Length", str(length)),
            ]  # or waitress would send a last, empty chunk
        start_response(status, headers)
        return []

    return respond
