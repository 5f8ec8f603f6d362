"""An account as a zip. Characters are read as their pages read them, so it holds nothing more."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Q

from campaigns.log.exporting import own_files
from characters.access import Access, access_policy
from characters.character_view import CharacterView
from characters.models import Character, Revision, Roll, RolledCheck
from characters.rules.files import character_file
from characters.web.file_names import file_stem
from sfrpg_site.accounts.models import User

FOLDER_LETTERS = 40
ROLL_FIELDS = ("rolled_at", "label", "expression", "results", "faces", "source")
CHECK_FIELDS = (
    "rolled_at",
    "name",
    "dice",
    "faces",
    "is_typed",
    "terms",
    "total",
    "target",
    "outcome",
    "secret",
)

File = tuple[str, bytes]


def write(user: User, target: IO[bytes]) -> None:
    with ZipFile(target, "w", ZIP_DEFLATED) as archive:
        listed = []
        for character in access_policy().characters().filter(owner=user).order_by("created_at"):
            if not (access := access_policy().access(user, character)):
                continue
            folder = _folder(character)
            listed.append({"name": str(character), "folder": folder, "deleted_at": character.deleted_at})
            for name, content in chain(_story(character, access), _dice(character, user)):
                archive.writestr(f"{folder}/{name}", content)
        for member in user.memberships.select_related("campaign"):
            campaign = file_stem(member.campaign.name, FOLDER_LETTERS) or "campaign"
            for name, content in own_files(member):
                archive.writestr(f"logs/{campaign}-{member.campaign_id}/{name}", content)
        archive.writestr("account.json", _as_json(_account(user) | {"characters": listed}))


def _account(user: User) -> dict[str, Any]:
    return {
        "username": user.username,
        "display_name": user.display_name,
        "joined_at": user.joined_at,
        "campaigns": [
            {"name": member.campaign.name, "role": member.role, "joined_at": member.joined_at}
            for member in user.memberships.select_related("campaign")
        ],
    }


def _folder(character: Character) -> str:
    name = file_stem(character.working.name, FOLDER_LETTERS) or "character"
    return f"{'deleted' if character.deleted_at else 'characters'}/{name}-{character.pk}"


def _story(character: Character, access: Access) -> Iterator[File]:
    now = CharacterView.in_play(character, access)
    yield "character.json", character_file.write(character.game, now.draft, now.description.portrait_jpeg)
    for portrait in character.portraits.all():
        yield f"portraits/{portrait.pk}.jpg", bytes(portrait.jpeg)
    history = []
    for revision in character.revisions.select_related("author").order_by("number"):
        summary = _summary(revision)
        history.append(summary)
        draft = CharacterView(character, access, revision, revision, ledger_length=0).draft
        yield summary["file"], character_file.write(character.game, draft)
    yield "history.json", _as_json(history)


def _summary(revision: Revision) -> dict[str, Any]:
    return {
        "number": revision.number,
        "saved_at": revision.saved_at,
        "author": revision.author and str(revision.author),
        "event": revision.event,
        "step": revision.step,
        "file": f"history/{revision.number}.json",
        "portrait": revision.portrait_id and f"portraits/{revision.portrait_id}.jpg",
    }


def _dice(character: Character, user: User) -> Iterator[File]:
    rolls = character.rolls.filter(secret=False).select_related("rolled_by")
    yield "rolls.json", _as_json([_throw(roll, ROLL_FIELDS) for roll in rolls])
    # The policy knows only the log of the present table, and a character may have sat at others.
    seen = (
        Q(secret=False) | Q(rolled_by=user) | Q(pk__in=access_policy().checks(character, user).values("pk"))
    )
    checks = character.checks.filter(seen).select_related("rolled_by").order_by("rolled_at")
    yield "checks.json", _as_json([_throw(check, CHECK_FIELDS) for check in checks])


def _throw(record: Roll | RolledCheck, fields: tuple[str, ...]) -> dict[str, Any]:
    rolled_by = record.rolled_by and str(record.rolled_by)
    return {name: getattr(record, name) for name in fields} | {"rolled_by": rolled_by}


def _as_json(content: object) -> bytes:
    return json.dumps(content, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2).encode()
