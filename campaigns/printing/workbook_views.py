"""The crew as .xlsx, with the rows of the CSV."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.printing.crew import crew_for_all
from campaigns.printing.spreadsheet import crew_rows
from campaigns.web.lookup import as_member
from campaigns.web.spreadsheets import XLSX, as_xlsx
from characters.api.printing import filename
from characters.api.web import download


@require_safe
@never_cache
def crew(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = as_member(request, campaign_id).campaign
    content = as_xlsx(campaign.game.words.group.capitalize(), crew_rows(crew_for_all(campaign)))
    return download(content, XLSX, filename(campaign.name, f"{campaign.game.words.group}.xlsx"))
