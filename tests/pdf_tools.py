"""Reading PDFs with poppler, which shares no code with what wrote them."""

import html
import re
import subprocess
from io import BytesIO
from typing import NamedTuple

from PIL import Image
from pypdf import PdfReader

WORD = re.compile(r'<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</word>')


class Word(NamedTuple):
    """In points, from the page's top left corner."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


def _poppler(pdf, *command):
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def pdf_text(pdf):
    return _poppler(pdf, "pdftotext", "-layout", "-", "-").decode()


def page_texts(pdf):
    """Each page as one line, with single spaces."""
    return [" ".join(page.split()) for page in pdf_text(pdf).split("\f")[:-1]]


def page_words(pdf):
    pages = _poppler(pdf, "pdftotext", "-bbox", "-", "-").decode().split("<page ")[1:]
    return [
        [Word(html.unescape(text), *map(float, box)) for *box, text in WORD.findall(page)] for page in pages
    ]


def page_count(pdf):
    return len(PdfReader(BytesIO(pdf)).pages)


def page_size(pdf):
    box = PdfReader(BytesIO(pdf)).pages[0].mediabox
    return round(box.width), round(box.height)


def raster(pdf, page=1, dpi=100):
    pages = ("-f", str(page), "-l", str(page))
    return Image.open(BytesIO(_poppler(pdf, "pdftoppm", "-png", "-gray", "-r", str(dpi), *pages, "-")))
