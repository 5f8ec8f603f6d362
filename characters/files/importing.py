"""Importing: files are read and previewed, and wait as uploads until their owner confirms."""

from dataclasses import dataclass, replace
from datetime import timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models.functions import Length
from django.utils import timezone

from characters import portraits
from characters.access import access_policy
from characters.character_view import badges_of
from characters.models import Character, Upload
from characters.printing.attachment import MAX_PDF_BYTES, read_character
from characters.rules.base import Sheet
from characters.rules.files.character_file import CharacterFile, UnreadableFileError
from characters.rules.schema import tidy_line
from characters.services import revisions
from characters.table_rules import Status, status_alone
from characters.users import User

MAX_FILES = 20
MAX_SELECTION_BYTES = 24_000_000  # leaves room for the form around them, within the server's cap on a request
MAX_WAITING_BYTES = 2 * MAX_SELECTION_BYTES  # for each user
WAITING_TIME = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Preview:
    upload: Upload
    file: CharacterFile
    sheet: Sheet
    house_entries: list[str]
    namesake: Character | None

    @property
    def badges(self) -> list[Status]:
        """As its card will show them."""
        return badges_of(self.file.game, self.file.draft, self.sheet, status_alone(self.sheet))


@dataclass(frozen=True, slots=True)
class Refusal:
    filename: str
    cause: str


def receive(owner: User, files: list[UploadedFile]) -> tuple[list[Preview], list[Refusal]]:
    previews, refusals = [], []
    for sent in files:
        filename = tidy_line(sent.name or "")[:255]
        content = sent.read(MAX_PDF_BYTES + 1)  # enough to tell that a file is too large
        try:
            file = _open(content)
        except UnreadableFileError as error:
            refusals.append(Refusal(filename, str(error)))
        else:
            previews.append(
                _preview(Upload.objects.create(owner=owner, filename=filename, content=content), file)
            )
    discard_old(owner)
    return previews, refusals


def confirm(owner: User, upload_id: UUID) -> Character | None:
    """The upload's character, or None if the upload is gone.

    The character takes the upload's id, so a repeated request finds what the first one made.
    """
    waiting = Upload.objects.filter(pk=upload_id, owner=owner)
    if upload := waiting.first():
        file = _open(bytes(upload.content))  # slow, so done before the transaction
        with transaction.atomic():
            claimed, _ = waiting.delete()
            if claimed:
                return revisions.create(
                    owner, file.game, file.draft, event="Imported", portrait=file.portrait, pk=upload_id
                )
    return Character.objects.filter(pk=upload_id, owner=owner, deleted_at=None).first()


def discard_old(owner: User) -> None:
    """Everyone's expired uploads, and the oldest of this user's once they take too much room."""
    Upload.objects.filter(uploaded_at__lt=timezone.now() - WAITING_TIME).delete()
    room = MAX_WAITING_BYTES
    newest_first = Upload.objects.filter(owner=owner).order_by("-uploaded_at")
    for pk, size in list(newest_first.values_list("pk", Length("content"))):
        room -= size
        if room < 0:
            Upload.objects.filter(pk=pk).delete()


def _open(content: bytes) -> CharacterFile:
    """The file, with a portrait that is safe to store or with none."""
    file = read_character(content)
    try:
        return replace(file, portrait=portraits.from_bytes(file.portrait)) if file.portrait else file
    except ValidationError as error:
        notice = f"The portrait will be left out. {error.messages[0]}"
        return replace(file, portrait=None, notices=(*file.notices, notice))


def _preview(upload: Upload, file: CharacterFile) -> Preview:
    game, draft = file.game, file.draft
    namesakes = access_policy().own(upload.owner).filter(deleted_at=None, head__name__iexact=draft.name)
    namesake = namesakes.first() if draft.name else None
    return Preview(upload, file, game.evaluate(draft), game.house_entries(draft), namesake)
