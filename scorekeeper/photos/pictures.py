"""Opening a picture from outside, and making the small, clean copy that an event keeps."""

import io
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError

from scorekeeper.errors import UnreadableError

MAX_BYTES = 50_000_000
MAX_PIXELS = 65_000_000
KEPT_BYTES = 330_000
KEPT_SIDE = 2_000  # pixels: a sheet that fills half the frame can still be read

_TOO_MANY_PIXELS = f"The picture has more than {MAX_PIXELS // 1_000_000} megapixels. Take it at the usual size."
_SIXTEEN_BIT_STEP = 257


def require_small_enough(size: int) -> None:
    if size > MAX_BYTES:
        raise UnreadableError(f"The file is larger than {MAX_BYTES // 1_000_000} MB, the most for a picture.")


def _opened(data: bytes, longest: int) -> Image.Image:
    """Upright, as RGB or RGBA, and no larger than `longest` either way."""
    require_small_enough(len(data))
    formats = ["JPEG", "PNG"]
    if data[4:8] == b"ftyp":
        import pi_heif

        pi_heif.register_heif_opener()
        formats = ["HEIF"]
    try:
        with warnings.catch_warnings(action="ignore"):  # about odd metadata, which is dropped anyway
            image: Image.Image = Image.open(io.BytesIO(data), formats=formats)
            if image.width * image.height > MAX_PIXELS:
                raise UnreadableError(_TOO_MANY_PIXELS)
            scale = min(longest / max(image.size), 1)
            image.draft(None, (max(int(image.width * scale), 1), max(int(image.height * scale), 1)))
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):
                image = image.point(lambda level: level / _SIXTEEN_BIT_STEP)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError as error:
        raise UnreadableError(_TOO_MANY_PIXELS) from error
    except UnidentifiedImageError as error:
        raise UnreadableError("This is not a JPEG, PNG or HEIC picture.") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:  # each decoder has its own
        raise UnreadableError("The picture is damaged, or only part of it was copied.") from error
    if (times := max(image.size) // longest) > 1:  # far quicker than resizing, and only a JPEG is decoded small
        image = image.reduce(times)
    if max(image.size) > longest * 1.05:  # a phone's photo, halved, is near enough
        image.thumbnail((longest, longest), Image.Resampling.BICUBIC)
    image.info.clear()  # where and when it was taken
    return image


def open_picture(data: bytes) -> Image.Image:
    image = _opened(data, KEPT_SIDE)
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return image


def kept_jpeg(image: Image.Image) -> bytes:
    """Gives up quality first and size second, until the file is small enough."""
    while True:
        for quality in (80, 65, 50, 38):
            output = io.BytesIO()
            image.save(output, "JPEG", quality=quality, optimize=True)
            if output.tell() <= KEPT_BYTES:
                return output.getvalue()
        image = ImageOps.scale(image, 0.85)


def logo_png(data: bytes, longest: int = 600) -> bytes:
    output = io.BytesIO()
    image = _opened(data, longest)
    image.thumbnail((longest, longest))
    image.save(output, "PNG")
    return output.getvalue()
