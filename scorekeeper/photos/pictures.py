"""Opening a picture from outside, and making the small, clean copy that an event keeps."""

import io
from pathlib import Path

from PIL import Image, ImageOps

from scorekeeper.photos import decoders
from scorekeeper.photos.child_process import in_child

KEPT_BYTES = 330_000
KEPT_SIDE = 2_000  # pixels: a sheet that fills half the frame can still be read
_LOGO_SIDE = 600


def open_picture(data: bytes) -> Image.Image:
    """A phone's, or one kept in an event. Only a JPEG or a PNG opens."""
    return on_paper(in_child(decoders.jpeg_or_png, data, KEPT_SIDE))


def on_paper(image: Image.Image) -> Image.Image:
    """As RGB, and white where it was transparent."""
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


def logo_png(path: Path) -> bytes:
    output = io.BytesIO()
    image = in_child(decoders.picture_file, path.absolute(), _LOGO_SIDE)
    image.thumbnail((_LOGO_SIDE, _LOGO_SIDE))
    image.save(output, "PNG")
    return output.getvalue()
