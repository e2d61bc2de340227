"""Opening a kept photo to be read, checked or put with a sheet."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.photos import file_photo
from scorekeeper.errors import RefusedError
from scorekeeper.event.names.text import number_key
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.photos.doubts import Doubts
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import field
from scorekeeper.ui.photos.doubts_dialog import DoubtsDialog
from scorekeeper.ui.photos.loading import image_of, load_photo
from scorekeeper.ui.photos.view import PhotoView
from scorekeeper.ui.workspace.dash_question import ask_dash
from scorekeeper.ui.workspace.jobs import run_with_progress
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.sheets.name_offers import warm_up
from scorekeeper.words import quoted

if TYPE_CHECKING:
    from PIL import Image

    from scorekeeper.photos.intake import Sight


def review_submission(parent: QWidget, workspace: Workspace, submission_id: str) -> None:
    submission = workspace.desk.inbox[submission_id]
    review_photo(parent, workspace, submission.photos[0], hint=workspace.results.event.sheets.get(submission.sheet))


def review_photo(
    parent: QWidget, workspace: Workspace, photo: str, holder: Sheet | None = None, hint: Sheet | None = None
) -> None:
    """`holder` is the sheet that the photo is known to show. `hint` is used if the photo does not say."""
    desk = workspace.desk

    def look(_: object) -> tuple["Image.Image", "Sight"]:
        from scorekeeper.photos.intake import sight_of

        warm_up(desk.event)
        picture = load_photo(desk, photo)
        return picture, sight_of(desk.event, picture, holder, hint)

    def read_again(dialog: DoubtsDialog) -> None:
        dialog.reject()
        review_photo(parent, workspace, photo, holder, hint)

    def show(seen: tuple["Image.Image", "Sight"]) -> None:
        picture, sight = seen
        if workspace.open_desk is not desk:
            return
        if sight.reading:
            doubts = Doubts(desk.event, photo, sight.reading, sight.sheet)
            dialog = DoubtsDialog(parent, workspace, doubts, image_of(sight.reading.page))
            dialog.open()
            if doubts.has_open_dashes:
                ask_dash(dialog, desk, partial(read_again, dialog))
        elif holder:
            workspace.failed.emit(f"The photo cannot be read. {sight.fault}")
        else:
            _ask_where(parent, workspace, photo, picture, sight)

    run_with_progress(parent, "Reading the photo…", look, show, workspace.failed.emit)


def _ask_where(parent: QWidget, workspace: Workspace, photo: str, picture: "Image.Image", sight: "Sight") -> None:
    def keep() -> None:
        event, wanted = workspace.desk.event, number_key(number.text().strip())
        found = [s.id for s in event.sheets.values() if s.game == game.key and number_key(s.number) == wanted]
        if wanted and not found:
            raise RefusedError(f"There is no {game.currentText()} sheet {quoted(number.text())}.")
        workspace.go("scores", file_photo(workspace.desk, photo, game.key, *found[:1]))

    view = PhotoView()
    view.setMinimumHeight(scaled(240))
    view.show_picture(image_of(picture))
    game = Choice("Game", {each.id: each.title for each in workspace.results.event.visible_games()}, letters=20)
    number = field("Sheet number", hint="Leave it empty for a new sheet")
    if sight.sheet:
        game.show_key(sight.sheet.game)
        number.setText(sight.sheet.number)
    text = f"{sight.fault} You can still keep it with a sheet, and type beside it."
    form = Form(parent, "This photo was not read", text, (view, 1), fields(game, number), ok="Keep it", action=keep)
    form.resize(scaled(620), min(scaled(760), parent.window().height() - 40))
    form.open()
    number.setFocus()
