"""Uploaded pictures are never stored or served as they came: each becomes a small, bare JPEG."""

from io import BytesIO

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from PIL import Image, ImageOps

MAX_BYTES = 20_000_000
MAX_PIXELS = 64_000_000
LONGEST_SIDE = 640
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
TOO_LARGE = f"A portrait may be at most {MAX_BYTES // 1_000_000} MB."
TOO_MANY_PIXELS = f"A portrait may have at most {MAX_PIXELS // 1_000_000} megapixels."


def encode(upload: UploadedFile) -> bytes:
    if (upload.size or 0) > MAX_BYTES:
        raise ValidationError(TOO_LARGE)
    return from_bytes(upload.read())


def from_bytes(picture: bytes) -> bytes:
    """Raises Django's ValidationError, with the cause."""
    try:
        with Image.open(BytesIO(picture), formats=FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ValidationError(TOO_MANY_PIXELS)
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise ValidationError(TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError):  # Pillow's three ways to report a damaged file
        raise ValidationError("That file is not a whole JPEG, PNG, WebP, GIF or AVIF picture.") from None
    # A new canvas carries none of the original's metadata, such as where a photo was taken.
    canvas = Image.new("RGB", upright.size, "white")
    canvas.paste(upright, mask=upright)
    encoded = BytesIO()
    canvas.save(encoded, "JPEG", quality=85)
    return encoded.getvalue()
