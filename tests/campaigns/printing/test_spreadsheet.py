"""The crew's CSV."""

import csv
import io

import pytest
from django.urls import reverse

from campaigns.printing.spreadsheet import as_text
from characters.services import revisions
from tests.campaigns.acts import fresh
from tests.campaigns.transfers.dealings import hurt
from tests.conftest import add_lisa


def test_figures_are_numbers_and_words_are_text(campaign, seated_lisa, crewmate, hidden_npc, gm_client):
    with revisions.editing(add_lisa(campaign, crewmate, '=Łódź,"1"'), crewmate) as edit:
        edit.draft.build.equipment.append(
            edit.draft.build.equipment[0].model_validate({"name": "Pony", "price": "10.00"})
        )
        edit.commit()
    content = gm_client.get(reverse("campaigns:crew-csv", args=[campaign.pk])).content

    assert content.startswith(b'\xef\xbb\xbf"Name"')
    lisa, debtor = csv.DictReader(io.StringIO(content.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC)
    assert (lisa["Name"], lisa["Player"], lisa["Strength index"]) == ("Lisa Freeman", "ann", 250)
    assert (debtor["Name"], debtor["Money, in MU"]) == ('\'=Łódź,"1"', -6.36)


@pytest.mark.parametrize(
    "text", ["=A1", "+A1", "-A1", "@SUM(A1)", "\t=A1", "＝A1", "007", "1/2", "May 4", "TRUE"]
)
def test_what_a_spreadsheet_would_misread_is_marked_as_text(text):
    assert as_text(text) == f"'{text}"


@pytest.mark.parametrize("text", ["Lisa", "R2-D2", "Людмила", "True Grit", "“Ace”", ""])
def test_other_text_is_left_alone(text):
    assert as_text(text) == text


def test_it_has_the_condition_and_the_counters_as_they_stand(campaign, approved_lisa, gm_client):
    hurt(fresh(approved_lisa), hp=60, nhp=10)
    content = gm_client.get(reverse("campaigns:crew-csv", args=[campaign.pk])).content
    (lisa,) = csv.DictReader(io.StringIO(content.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC)
    assert [lisa[each] for each in ("Status", "HP now", "NHP now", "Armor now")] == ["Dead", 0, 50, 50]
