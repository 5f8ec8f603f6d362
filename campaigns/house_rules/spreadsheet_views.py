"""Choosing a spreadsheet, and the templates to fill in."""

from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.house_rules.file_views import destination, sheet_preview
from campaigns.house_rules.importing import FileForm
from campaigns.house_rules.spreadsheets.files import MAX_BYTES
from campaigns.house_rules.spreadsheets.template import columns_for, template_rows
from campaigns.house_rules.spreadsheets.upload import SheetUpload
from campaigns.web.lookup import as_gm
from campaigns.web.spreadsheets import XLSX, as_csv, as_xlsx
from characters.api.web import download, require_get_or_post


@require_get_or_post
def choose_file(request: HttpRequest, campaign_id: UUID, section_key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    to = destination(member.campaign, section_key)
    form = FileForm("Spreadsheet", request)
    if form.is_valid():
        try:
            upload = SheetUpload(to, form.cleaned_data["file"].read(MAX_BYTES + 1), {})
            return sheet_preview(request, member, upload)
        except forms.ValidationError as problem:
            form.add_error("file", problem)
    context = {"member": member, "campaign": member.campaign, "form": form, "importing": to.section}
    return render(
        request, "campaigns/house_rules/import.html", context | {"columns": columns_for(to.section)}
    )


@require_safe
@never_cache
def template(
    request: HttpRequest, campaign_id: UUID, section_key: str, *, xlsx: bool = False
) -> HttpResponse:
    to = destination(as_gm(request, campaign_id).campaign, section_key)
    if xlsx:
        return download(as_xlsx(to.section.title, template_rows(to)), XLSX, f"{section_key}.xlsx")
    return download(as_csv(template_rows(to)), "text/csv; charset=utf-8", f"{section_key}.csv")
