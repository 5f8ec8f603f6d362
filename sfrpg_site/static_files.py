"""Static files, compressed and kept by browsers, with no collectstatic step to prepare them."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from whitenoise.middleware import WhiteNoiseMiddleware

from sfrpg_site.compression import CompressionMiddleware

FOR_GOOD = "max-age=31536000, public, immutable"


@cache
def version_of(name: str) -> str:
    path = finders.find(name)
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()[:12] if path else ""


class VersionedStorage(StaticFilesStorage):
    """A file's address changes with its content."""

    def url(self, name: str | None) -> str:
        return f"{self.base_url}{name}?v={version_of(name)}"


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponseBase:
        # Compression marks an ETag as weak, and WhiteNoise would not know it again.
        if tag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = tag.removeprefix("W/")
        response: HttpResponseBase = super().serve(static_file, request)
        if request.GET.get("v") == version_of(request.path_info.removeprefix(self.static_prefix)):
            response["Cache-Control"] = FOR_GOOD
        if request.method == "GET" and response.status_code == 200:  # a range counts uncompressed bytes
            return CompressionMiddleware(self.get_response).process_response(request, response)
        return response
