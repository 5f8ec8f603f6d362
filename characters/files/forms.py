from typing import Any
from uuid import UUID

from django import forms
from django.core.files.uploadedfile import UploadedFile

from characters.files.importing import MAX_FILES, MAX_SELECTION_BYTES
from characters.printing.attachment import MAX_PDF_BYTES
from characters.rules.files.character_file import MAX_BYTES

TOO_MANY = f"Choose at most {MAX_FILES} files at a time."
TOO_MUCH = f"These files come to more than {MAX_SELECTION_BYTES // 1_000_000} MB. Choose fewer at a time."
SIZES = (
    f"A character file may be at most {MAX_BYTES // 1_000_000} MB, and a PDF {MAX_PDF_BYTES // 1_000_000} MB."
)


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class SelectionForm(forms.Form):
    # Not a FileField, which would refuse the whole selection for one empty file.
    selection = forms.Field(
        label="Character files or record sheet PDFs",
        help_text=f"Up to {MAX_FILES} at a time. {SIZES}",
        error_messages={"required": "Choose at least one file."},
        widget=FilesInput(
            {
                "data-max-files": MAX_FILES,
                "data-too-many": TOO_MANY,
                "data-max-each": MAX_PDF_BYTES,
                "data-too-large": SIZES,
                "data-max-total": MAX_SELECTION_BYTES,
                "data-too-much": TOO_MUCH,
            }
        ),
    )

    def clean_selection(self) -> list[UploadedFile]:
        files: list[UploadedFile] = self.cleaned_data["selection"]
        if len(files) > MAX_FILES:
            raise forms.ValidationError(TOO_MANY)
        if sum(file.size or 0 for file in files) > MAX_SELECTION_BYTES:
            raise forms.ValidationError(TOO_MUCH)
        return files


class ConfirmationForm(forms.Form):
    uploads = forms.Field(
        widget=forms.MultipleHiddenInput,
        error_messages={"required": "No character was ticked, so none was imported."},
    )

    def clean_uploads(self) -> list[UUID]:
        posted: list[Any] = self.cleaned_data["uploads"]
        if len(posted) > MAX_FILES:
            raise forms.ValidationError(TOO_MANY)
        return list(dict.fromkeys(forms.UUIDField().clean(each) for each in posted))
