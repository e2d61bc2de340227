"""Turning a file's bytes into pixels. Any file may be hostile, so these run only through `in_child`."""

import io
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image, UnidentifiedImageError

from scorekeeper.errors import UnreadableError

MAX_BYTES = 50_000_000
MAX_PIXELS = 65_000_000
MAX_PAGES = 200

_TOO_MANY_PIXELS = f"The picture has more than {MAX_PIXELS // 1_000_000} megapixels. Take it at the usual size."
_SIXTEEN_BIT_STEP = 257
_PDF_MARK_WITHIN = 1024
# By EXIF orientation. Pillow's own call also rewrites the metadata, and fails over any odd tag in it.
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Page(NamedTuple):
    picture: Image.Image
    of: int  # how many the file has


def jpeg_or_png(data: bytes, longest: int) -> Image.Image:
    """For what a guest can send: no other decoder is tried."""
    return _picture(data, longest, ["JPEG", "PNG"], "JPEG or PNG")


def picture_file(path: Path, longest: int) -> Image.Image:
    import pillow_heif

    pillow_heif.register_heif_opener()
    return _picture(_read(path), longest, ["JPEG", "PNG", "HEIF"], "JPEG, PNG or HEIC")


def page_of_file(path: Path, index: int, longest: int) -> Page:
    """A file is known by its content, not by its ending. A picture is a file of one page."""
    if b"%PDF-" not in _read(path, _PDF_MARK_WITHIN):
        return Page(picture_file(path, longest), 1)
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(path) as document:
            if (pages := len(document)) > MAX_PAGES:
                raise UnreadableError(f"The PDF has {pages:,} pages. The most is {MAX_PAGES}.")
            page = document[index]
            return Page(page.render(longest / max(page.get_size())).to_pil().convert("RGB"), pages)
    except (pypdfium2.PdfiumError, ValueError) as error:
        raise UnreadableError("The PDF is damaged, or needs a password.") from error


def _read(path: Path, most: int = MAX_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise UnreadableError("This is not a file.")
        if path.stat().st_size > MAX_BYTES:
            raise UnreadableError(f"The file is larger than {MAX_BYTES // 1_000_000} MB, the most for a picture.")
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise UnreadableError(f"The file cannot be read: {error.strerror}.") from error


def _picture(data: bytes, longest: int, formats: list[str], names: str) -> Image.Image:
    """Upright, as RGB or RGBA, and about `longest` at most either way."""
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=formats)
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        scale = min(longest / max(image.size), 1)
        image.draft(None, (max(int(image.width * scale), 1), max(int(image.height * scale), 1)))
        turn = _TO_UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 0))
        if image.mode.startswith("I"):
            image = image.point(lambda level: level / _SIXTEEN_BIT_STEP)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError as error:
        raise UnreadableError(_TOO_MANY_PIXELS) from error
    except UnidentifiedImageError as error:
        raise UnreadableError(f"This is not a {names} picture.") from error
    except Exception as error:  # each decoder has its own
        raise UnreadableError("The picture is damaged, or only part of it was copied.") from error
    if (times := max(image.size) // longest) > 1:  # far quicker than resizing, and only a JPEG is decoded small
        image = image.reduce(times)
    if max(image.size) > longest * 1.05:  # a phone's photo, halved, is near enough
        image.thumbnail((longest, longest), Image.Resampling.BICUBIC)
    image.info.clear()  # where and when it was taken
    return image if turn is None else image.transpose(turn)
