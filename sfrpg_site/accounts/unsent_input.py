"""A form posted after the sign-in lapsed, carried through the sign-in page so that nothing typed is lost."""

from dataclasses import dataclass
from typing import Self

from django.core import signing
from django.http import HttpRequest

SALT = "kept-input"


@dataclass(frozen=True)
class UnsentInput:
    path: str
    fields: list[tuple[str, str]]

    @classmethod
    def from_request(cls, request: HttpRequest) -> Self | None:
        if any("password" in name for name in request.POST):
            return None
        fields = [
            (name, value)
            for name, values in request.POST.lists()
            if name != "csrfmiddlewaretoken"
            for value in values
        ]
        return cls(request.get_full_path(), fields) if fields else None

    @classmethod
    def from_token(cls, token: str) -> Self | None:
        try:
            return cls(*signing.loads(token, salt=SALT))
        except signing.BadSignature:
            return None

    @property
    def token(self) -> str:
        return signing.dumps([self.path, self.fields], salt=SALT, compress=True)
