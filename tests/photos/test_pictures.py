import io
import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageOps

from scorekeeper.errors import UnreadableError
from scorekeeper.photos import decoders, files, pictures
from scorekeeper.photos.intake import take_from_phone
from tests.photos.papers import encoded
from tests.support import CASES

RED, WHITE = (255, 0, 0), (255, 255, 255)


def marked(mode="RGB"):
    """Wider than it is tall, with a red top left corner."""
    image = Image.new("RGB", (128, 64), "white")
    image.paste("red", (0, 0, 32, 32))
    return image.convert(mode)


def turned_and_located(kind):
    if kind == "HEIC":
        return (CASES / "turned.heic").read_bytes()
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (51.0, 30.0, 0.0)}
    return encoded(marked(), kind, exif=exif, comment="Room 12")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIC"])
def test_a_kept_photo_and_a_logo_are_upright_and_do_not_say_where_they_were_taken(kind, tmp_path):
    (path := tmp_path / "picture").write_bytes(turned_and_located(kind))
    [(_, picture)] = files.pictures_in(path)
    for copy in (pictures.kept_jpeg(picture), pictures.logo_png(path)):
        image = Image.open(io.BytesIO(copy))
        assert image.size == (64, 128) and not image.getexif() and b"Room 12" not in copy
        assert image.getpixel((50, 12)) == pytest.approx(RED, abs=25)


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_is_undone(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    data = encoded(marked(), "PNG", exif=exif)
    assert pictures.open_picture(data).tobytes() == ImageOps.exif_transpose(Image.open(io.BytesIO(data))).tobytes()


def test_a_mistyped_tag_does_not_spoil_a_photo():
    """The resolution is given as text."""
    tags = struct.pack(">HHHIHH", 2, 274, 3, 1, 6, 0) + struct.pack(">HHI4sI", 282, 2, 4, b"abc", 0)
    data = encoded(marked(), "JPEG", exif=b"Exif\0\0MM\0*\0\0\0\x08" + tags, dpi=(72, 72))
    with pytest.raises(TypeError):
        ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert pictures.open_picture(data).size == (64, 128)


@pytest.mark.parametrize("kind", ["HEIC", "PDF", "GIF", "TIFF", "WEBP", "BMP"])
def test_a_phone_can_send_only_jpeg_and_png(desk, kind):
    pictures.logo_png(CASES / "turned.heic")  # even once the child has that decoder loaded
    with pytest.raises(UnreadableError, match="not a JPEG or PNG picture"):
        take_from_phone(desk, turned_and_located(kind) if kind == "HEIC" else encoded(marked(), kind))
    assert not desk.inbox


@pytest.mark.parametrize("size", [(1, 1), (2, 3000), (60_000, 1)])
def test_a_picture_of_any_shape_is_taken(desk, size):
    assert "have your photo" in take_from_phone(desk, encoded(Image.new("RGB", size), "PNG")).told


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("L", "JPEG"), ("P", "PNG"), ("1", "PNG"), ("LA", "PNG")])
def test_any_way_of_storing_colour_opens(mode, kind):
    image = pictures.open_picture(encoded(marked(mode), kind))
    assert image.mode == "RGB" and image.getpixel((100, 50)) == pytest.approx(WHITE, abs=5)


def test_sixteen_bit_greys_keep_their_shade():
    scan = Image.fromarray(np.full((8, 8), 0x8080, np.uint16))
    assert pictures.open_picture(encoded(scan, "PNG")).getpixel((0, 0)) == (128, 128, 128)


def test_what_is_transparent_is_paper_in_a_photo_and_stays_transparent_in_a_logo(tmp_path):
    data = encoded(Image.new("RGBA", (900, 300), (0, 0, 0, 0)), "PNG")
    (path := tmp_path / "logo.png").write_bytes(data)
    logo = Image.open(io.BytesIO(pictures.logo_png(path)))
    assert pictures.open_picture(data).getpixel((0, 0)) == WHITE
    assert (logo.size, logo.getpixel((0, 0))[3]) == ((600, 200), 0)


def test_even_noise_is_kept_small():
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 256, (1100, 1100, 3), np.uint8))
    assert len(pictures.kept_jpeg(noise)) <= pictures.KEPT_BYTES


@pytest.mark.parametrize("side", [9_000, 60_000])
def test_too_many_pixels_are_refused_by_the_header_alone(side):
    data = encoded(marked(), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(UnreadableError, match="more than 65 megapixels"):
        pictures.open_picture(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


@given(st.sampled_from(["JPEG", "PNG", "HEIC"]), st.integers(0, 2000), st.binary(max_size=3), st.booleans())
def test_a_damaged_file_opens_or_is_refused(tmp_path, kind, at, junk, cut):
    data = turned_and_located(kind)
    at %= len(data)
    (path := tmp_path / "damaged").write_bytes(data[:at] + junk + data[at + len(junk) :] * (not cut))
    try:
        [(_, image)] = files.pictures_in(path)
    except UnreadableError as error:
        assert "picture" in str(error)
    else:
        assert image.mode == "RGB"


def test_a_folder_stands_for_its_pictures_and_a_scan_for_its_pages(tmp_path):
    for name in ("IMG_10.JPG", "IMG_9.png", "._IMG_9.png", "notes.txt"):
        (tmp_path / name).write_bytes(encoded(marked()))
    marked().save(tmp_path / "scan.pdf", save_all=True, append_images=[marked()])
    found = [name for path in files.files_among([tmp_path]) for name, _ in files.pictures_in(path)]
    assert found == ["IMG_9.png", "IMG_10.JPG", "scan.pdf, page 1", "scan.pdf, page 2"]


def test_a_file_that_cannot_be_used_says_why(tmp_path):
    (tmp_path / "broken.pdf").write_bytes(b"%PDF-1.7 and no more")
    (tmp_path / "empty.jpg").touch()
    with (tmp_path / "huge.jpg").open("wb") as huge:
        huge.truncate(decoders.MAX_BYTES + 1)
    marked().save(tmp_path / "long.pdf", save_all=True, append_images=[marked()] * decoders.MAX_PAGES)
    reasons = {
        "broken.pdf": "damaged",
        "empty.jpg": "not a JPEG",
        "huge.jpg": "larger than 50 MB",
        "long.pdf": "has 201 pages",
        "gone.jpg": "cannot be read",
    }
    for name, reason in reasons.items():
        with pytest.raises(UnreadableError, match=reason):
            list(files.pictures_in(tmp_path / name))
