from django.urls import reverse

from tests.characters.files.transfers import imported, preview, upload_ids
from tests.characters.printing.printouts import attached


def test_a_crew_pdf_is_refused_with_a_way_forward_that_works(ann_client, campaign, approved_lisa):
    pdf = ann_client.get(reverse("campaigns:crew-pdf", args=[campaign.pk, "a4"])).content
    page = preview(ann_client, pdf)
    assert "This PDF holds several characters." in page.text
    assert "save a file from its attachments" in page.text
    assert upload_ids(page) == []
    (file,) = attached(pdf)
    assert str(imported(ann_client, file.encode())) == "Lisa Freeman"
