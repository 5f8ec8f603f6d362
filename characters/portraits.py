"""Uploaded pictures are never stored or served as they came: each becomes a small, bare JPEG."""

from base64 import b64encode
from io import BytesIO

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from PIL import ExifTags, Image, ImageOps

from characters.rules.faces import PICTURE_SIDE

MAX_BYTES = 20_000_000
MAX_PIXELS = 64_000_000
LONGEST_SIDE = 640
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
TOO_LARGE = f"A portrait may be at most {MAX_BYTES // 1_000_000} MB."
TOO_MANY_PIXELS = f"A portrait may have at most {MAX_PIXELS // 1_000_000} megapixels."

# By EXIF orientation. ImageOps.exif_transpose also rewrites the other tags, and fails on a mistyped one.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def too_large(noun: str) -> str:
    return TOO_LARGE.replace("portrait", noun)


def encode(upload: UploadedFile, side: int = LONGEST_SIDE, noun: str = "portrait") -> bytes:
    if (upload.size or 0) > MAX_BYTES:
        raise ValidationError(too_large(noun))
    return from_bytes(upload.read(), side, noun)


def from_bytes(picture: bytes, side: int = LONGEST_SIDE, noun: str = "portrait") -> bytes:
    """Raises Django's ValidationError, with the cause."""
    too_many_pixels = TOO_MANY_PIXELS.replace("portrait", noun)
    try:
        with Image.open(BytesIO(picture), formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ValidationError(too_many_pixels)
            upright = _small_and_upright(image, side)
    except Image.DecompressionBombError:
        raise ValidationError(too_many_pixels) from None
    except (OSError, SyntaxError, ValueError):  # Pillow's three ways to report a damaged file
        raise ValidationError("That file is not a whole JPEG, PNG, WebP, GIF or AVIF picture.") from None
    # A new canvas carries none of the original's metadata, such as where a photo was taken.
    canvas = Image.new("RGB", upright.size, "white")
    canvas.paste(upright, mask=upright)
    encoded = BytesIO()
    canvas.save(encoded, "JPEG", quality=85)
    return encoded.getvalue()


def _small_and_upright(image: Image.Image, side: int) -> Image.Image:
    turn = TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    if image.mode == "I;16":  # converting would clip it, and not scale it
        image = image.point(lambda value: value / 257).convert("L")
    elif image.mode in ("1", "P"):  # shrinking would drop pixels, and thin lines with them
        image = image.convert("RGBA" if image.has_transparency_data or image.mode == "P" else "L")
    image.thumbnail((side, side))
    return (image if turn is None else image.transpose(turn)).convert("RGBA")


def as_small_picture(upload: UploadedFile) -> str:
    """A square for a catalogue entry, cut so that a standing figure keeps its head."""
    encoded = BytesIO()
    with Image.open(BytesIO(encode(upload))) as image:
        ImageOps.fit(image, (PICTURE_SIDE, PICTURE_SIDE), centering=(0.5, 0)).save(
            encoded, "JPEG", quality=80
        )
    return b64encode(encoded.getvalue()).decode()
