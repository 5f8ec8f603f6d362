"""Which drawing stands for a character that has no uploaded portrait."""

from base64 import b64decode
from io import BytesIO
from typing import Annotated, NamedTuple
from zlib import crc32

from PIL import Image
from pydantic import AfterValidator, Field

from characters.rules.schema import Whole
from characters.rules.shapes import Picture

FACES = 1_000_000
PICTURE_SIDE = 160
CREATURES = ("human", "veloxi", "thrynn", "elowan", "android", "spemin", "helmet")
FOES = ("mechan", "gazurtoid", "uhlek", "beast", "crawler")  # for stat blocks alone
FOES_OF_ANY_GAME = ("helmet", "human", "android", "beast", "crawler")
EMBLEMS = ("patch", "crest", "shield")


def _check_picture(text: str) -> str:
    try:
        with Image.open(BytesIO(b64decode(text, validate=True)), formats=["JPEG"]) as image:
            if max(image.size) <= PICTURE_SIDE:
                return text
    except (OSError, ValueError, Image.DecompressionBombError):
        pass
    raise ValueError(f"this should be a JPEG of at most {PICTURE_SIDE} pixels a side, in base64")


FaceNumber = Annotated[Whole, Field(ge=0, lt=FACES)]
SmallPicture = Annotated[str, Field(max_length=40_000), AfterValidator(_check_picture), Picture()]


class Drawing(NamedTuple):
    key: str
    picture: str | None = None  # a GM's own, which stands in for every face of it


def face_for(name: str) -> int:
    """Until one is chosen. It needs nothing stored, so a character's file prints the same face anywhere."""
    return crc32(name.encode()) % FACES
