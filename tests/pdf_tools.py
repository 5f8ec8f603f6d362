"""Reading PDFs with poppler, which shares no code with what wrote them."""

import subprocess
from io import BytesIO

from PIL import Image
from pypdf import PdfReader


def _poppler(pdf, *command):
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def pdf_text(pdf):
    return _poppler(pdf, "pdftotext", "-layout", "-", "-").decode()


def page_count(pdf):
    return len(PdfReader(BytesIO(pdf)).pages)


def raster(pdf, page=1, dpi=100):
    pages = ("-f", str(page), "-l", str(page))
    return Image.open(BytesIO(_poppler(pdf, "pdftoppm", "-png", "-gray", "-r", str(dpi), *pages, "-")))
