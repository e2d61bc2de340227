"""A sheet's photos, beside its grid."""

from functools import partial

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from scorekeeper.desk.commands.photos import READER, remove_photo
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import STRETCH, add_action, button, column, label, panel, row, show_text
from scorekeeper.ui.photos.loading import image_of, load_photo
from scorekeeper.ui.photos.view import PhotoView
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.state import Workspace


class PhotoBeside(QWidget):
    """Takes no room for a sheet with no photo."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._photo = workspace, ""
        self._sheet: Sheet | None = None
        self._loader = Worker(self)
        self.view, self._trouble = PhotoView(), label(role="error")
        self.view.setMinimumSize(scaled(200), scaled(120))
        self._review = button("", unless_final(self, workspace, self._open_review), small=True)
        self._review.setToolTip("Read the photo's handwriting. That checks a typed sheet, and fills an empty one.")
        self._next = button("", self._show_next, small=True)
        more, self.menu = button("Photo", small=True), QMenu(self)
        more.setMenu(self.menu)
        add_action(self.menu, "&Turn it", self.view.turn)
        self._as_taken = add_action(self.menu, "Show it &as it was taken", self._load)
        self._as_taken.setCheckable(True)
        add_action(self.menu, "&Remove it from this sheet", unless_final(self, workspace, self._remove))
        add_action(self.menu, "&Fold it away", partial(self._fold, True))
        self._unfold = button("", partial(self._fold, False), name="Show the photo", icon="image", small=True)
        self._unfold.setToolTip("Show the photo")
        self._unfold.hide()
        self._open = panel(
            column((self.view, 1), self._trouble, row(self._review, STRETCH, self._next, more, spacing=4))
        )
        self.setLayout(row(self._open, self._unfold, spacing=0))
        self._loader.failed.connect(lambda reason: show_text(self._trouble, reason))
        self.hide()

    def show_sheet(self, sheet: Sheet) -> None:
        """Called for every score typed, so it does nothing that need not be done."""
        old, self._sheet = self._sheet, sheet
        if not sheet.photos and not self._photo:
            return
        added = [each for each in sheet.photos if old and old.id == sheet.id and each not in old.photos]
        photo = next((each for each in (*added, self._photo, *sheet.photos) if each in sheet.photos), "")
        self.setVisible(bool(photo))
        self._review.setText("Compare…" if sheet.started else "Read…")
        self._review.setVisible(not sheet.verification and READER not in sheet.entered_by)
        self._show(photo)

    def _show(self, photo: str) -> None:
        assert self._sheet
        photos = self._sheet.photos
        self._next.setVisible(len(photos) > 1)
        self._next.setText(f"{photos.index(photo) + 1} of {len(photos)}" if photo else "")
        if photo != self._photo:
            self._photo = photo
            self._load()

    def _load(self) -> None:
        desk, photo, straight = self._workspace.desk, self._photo, not self._as_taken.isChecked()
        self._trouble.hide()
        self.view.show_picture(QImage())
        self._loader.cancel()
        if photo:
            self._loader.start(
                lambda _: load_photo(desk, photo, straight=straight), lambda it: self.view.show_picture(image_of(it))
            )

    def _fold(self, folded: bool) -> None:
        """A table of six needs the room on a small screen."""
        self._open.setVisible(not folded)
        self._unfold.setVisible(folded)
        self.setSizePolicy(
            QSizePolicy.Policy.Fixed if folded else QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred
        )

    def _show_next(self) -> None:
        assert self._sheet
        photos = self._sheet.photos
        self._show(photos[(photos.index(self._photo) + 1) % len(photos)])

    def _open_review(self) -> None:
        from scorekeeper.ui.photos.review import review_photo

        assert self._sheet
        self._workspace.finishing.emit()
        review_photo(self, self._workspace, self._photo, self._workspace.desk.event.sheets[self._sheet.id])

    def _remove(self) -> None:
        if sheet := self._sheet:
            self._workspace.attempt(lambda: remove_photo(self._workspace.desk, sheet.id, self._photo))
