"""From a photo's hash to a picture that Qt can draw."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QImage

from scorekeeper.desk.core import Desk
from scorekeeper.errors import StorageError

if TYPE_CHECKING:
    from PIL import Image


def load_photo(desk: Desk, photo: str, *, straight: bool = False) -> "Image.Image":
    """For a job: it uses no Qt object."""
    from scorekeeper.photos.pictures import open_picture

    if (data := desk.photo(photo)) is None:
        raise StorageError("That photo is not in this copy of the event. Merge the copy that has it.")
    if not straight:
        return open_picture(data)
    from scorekeeper.photos.reading import straightened

    return straightened(open_picture(data))


def image_of(picture: "Image.Image") -> QImage:
    layout = QImage.Format.Format_Grayscale8 if picture.mode == "L" else QImage.Format.Format_RGB888
    data = picture.tobytes()
    return QImage(data, picture.width, picture.height, len(data) // picture.height, layout).copy()
