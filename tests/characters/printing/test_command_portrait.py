"""`sfrpg pdf` prints a file's portrait, once it has been made safe."""

import json
from base64 import b64encode

import pytest
from pypdf import PdfReader

from sfrpg_site.cli import main
from tests.characters.printing.printouts import case, portrait


@pytest.mark.parametrize(("picture", "rendered"), [(portrait(), 1), (b"<svg/>", 0)], ids=["jpeg", "svg"])
def test_only_a_real_picture_is_rendered(tmp_path, capsys, picture, rendered):
    source, output = tmp_path / "lisa.json", tmp_path / "lisa.pdf"
    source.write_text(json.dumps(case() | {"portrait": b64encode(picture).decode()}))
    assert main(["pdf", str(source), "-o", str(output)]) == 0
    assert len(PdfReader(output).pages[1].images) == rendered
    assert ("The portrait is left out" in capsys.readouterr().err) == (not rendered)
