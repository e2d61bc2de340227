"""The pictures in the files and folders that an organizer hands over. Each page of a scanner's PDF is a picture."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image

from scorekeeper.errors import UnreadableError
from scorekeeper.event.names.text import number_order
from scorekeeper.photos.child_process import in_child
from scorekeeper.photos.decoders import page_of_file
from scorekeeper.photos.kinds import SUFFIXES
from scorekeeper.photos.pictures import KEPT_SIDE, on_paper
from scorekeeper.words import quoted

MAX_FILES = 500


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
    """Each picture with a name for it. Only the child opens the file, which may be the open event picked by mistake."""
    first, pages = in_child(page_of_file, path.absolute(), 0, KEPT_SIDE)
    yield f"{path.name}, page 1" if pages > 1 else path.name, on_paper(first)
    for number in range(2, pages + 1):
        try:
            page = in_child(page_of_file, path.absolute(), number - 1, KEPT_SIDE)
        except UnreadableError as error:
            raise UnreadableError(f"Reading stopped at page {number} of {pages}. {error}") from error
        yield f"{path.name}, page {number}", page.picture
