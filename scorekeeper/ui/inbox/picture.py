"""A look at a submission's photo, before it is reviewed."""

from PySide6.QtGui import QImage

from scorekeeper.ui.photos.loading import image_of, load_photo
from scorekeeper.ui.photos.view import PhotoView
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.state import Workspace


class SubmittedPhoto(PhotoView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._photo, self._loader = workspace, "", Worker(self)
        self._loader.failed.connect(workspace.failed)

    def show_photo(self, photo: str) -> None:
        self.setVisible(bool(photo))
        if photo == self._photo:
            return
        self._photo, desk = photo, self._workspace.desk
        self._loader.cancel()
        self.show_picture(QImage())
        if photo:
            self._loader.start(lambda _: load_photo(desk, photo), lambda found: self.show_picture(image_of(found)))
