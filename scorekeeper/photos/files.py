"""The pictures in the files and folders that an organizer hands over. Each page of a scanner's PDF is a picture."""

import threading
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image

from scorekeeper.errors import UnreadableError
from scorekeeper.event.model.names import number_order
from scorekeeper.photos.kinds import SUFFIXES
from scorekeeper.photos.pictures import KEPT_SIDE, open_picture, require_small_enough
from scorekeeper.words import quoted

MAX_FILES = 500
MAX_PAGES = 200

_PDFIUM = threading.Lock()  # it is not safe across threads


def files_among(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for the pictures and PDFs directly in it."""
    files = []
    for path in paths:
        try:
            inside = [each for each in path.iterdir() if _is_picture(each)] if path.is_dir() else [path]
        except OSError as error:
            raise UnreadableError(f"The folder {quoted(path.name)} cannot be read: {error.strerror}.") from error
        files += sorted(inside, key=lambda each: number_order(each.name))
    if not files:
        raise UnreadableError("There is no JPEG, PNG, HEIC or PDF file in that folder.")
    if len(files) > MAX_FILES:
        raise UnreadableError(f"That is {len(files):,} files. Add at most {MAX_FILES} at a time.")
    return files


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()


def pictures_in(path: Path) -> Iterator[tuple[str, Image.Image]]:
    """Each picture with a name for it. A file is known by its content, not by its ending."""
    try:
        if path.exists() and not path.is_file():
            raise UnreadableError("This is not a file.")
        require_small_enough(path.stat().st_size)
        data = path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"The file cannot be read: {error.strerror}.") from error
    if b"%PDF-" in data[:1024]:
        yield from _pages(path.name, data)
    else:
        yield path.name, open_picture(data)


def _pages(name: str, data: bytes) -> Iterator[tuple[str, Image.Image]]:
    import pypdfium2

    number, pages = 0, 1
    while number < pages:
        try:
            with _PDFIUM, pypdfium2.PdfDocument(data) as document:
                if (pages := len(document)) > MAX_PAGES:
                    raise UnreadableError(f"The PDF has {pages:,} pages. The most is {MAX_PAGES}.")
                page = document[number]
                picture = page.render(KEPT_SIDE / max(page.get_size())).to_pil().convert("RGB")
        except (pypdfium2.PdfiumError, ValueError) as error:
            raise UnreadableError("The PDF is damaged, or needs a password.") from error
        number += 1
        yield f"{name}, page {number}" if pages > 1 else name, picture
