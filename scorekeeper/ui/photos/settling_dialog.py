"""Reading or checking a sheet from its photo: one question at a time, and then one button."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtWidgets import QDialog, QScrollArea, QWidget

from scorekeeper.desk.commands.photos import file_photo, settle_photo
from scorekeeper.errors import ScorekeeperError
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.photos.settling import Settling, Spot
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.panels import Notice
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, panel, restyle, row, scrolling, show_text
from scorekeeper.ui.photos.overview import Overview
from scorekeeper.ui.photos.question import WIDTH, Question
from scorekeeper.ui.photos.view import PhotoView
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.words import count


class SettlingDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, settling: Settling, page: QImage) -> None:
        super().__init__(parent)
        self._workspace, self.settling, self._page, self._answers = workspace, settling, page, 0
        sheet, reading = settling.sheet, settling.reading
        subject = sheet.title if sheet else f"a new {reading.game.title} sheet"
        self.setWindowTitle(
            f"Check {subject} against its photo" if settling.typed else f"Read {subject} from its photo"
        )
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.overview, self.question = Overview(settling, page), Question(settling, page)
        self.progress, self.summary, self.error = label(role="muted"), label(), label(role="error")
        self.notice = Notice()
        self.finish = button("", self._finish, primary=True)
        self._grid: QScrollArea = scrolling(self.overview)
        side = column(self.notice, self.progress, (self.question, 9), self.summary, self.error, STRETCH, self.finish)
        buttons = row(
            button("Whole photo", self._show_whole), *self._other_ways(), STRETCH, button("Cancel", self.reject)
        )
        body = row(
            (panel(column(self._grid, margin=Space.NEAR), "card"), 1), panel(side, width=WIDTH), spacing=Space.GAP
        )
        self.setLayout(column(label(self.windowTitle(), "heading"), (body, 1), buttons, margin=Space.GAP))
        room = self.screen().availableSize()
        width = scaled(WIDTH + 120 + max(len(settling.columns), 3) * 140)
        self.resize(min(width, room.width() - 40), min(scaled(820), room.height() - 50))
        self.error.hide()
        self.overview.picked.connect(self._ask)
        self.question.answered.connect(self._answered)
        self._ask(next(iter(settling.open_spots()), None))

    def _other_ways(self) -> list[QWidget]:
        settling = self.settling
        if not settling.typed:
            typing = button("Type it beside the photo", self._keep_only)
            if settling.mostly_doubtful:
                self.notice.say("Most of this photo is hard to read. It may be quicker to type it beside the photo.")
                restyle(typing, "primary", True)
            return [typing]
        ways: list[QWidget] = [button("Only keep the photo", self._keep_only)]
        if settling.mostly_differs:
            self.notice.say(f"Most scores differ from {settling.typed.title}. Is this a photo of another game?")
            ways.append(button("Read it as a new sheet", self._read_as_new))
        return ways

    def _answered(self) -> None:
        self._answers += 1
        self._ask(next(iter(self.settling.open_spots()), None))

    def _ask(self, spot: Spot | None) -> None:
        settling, waiting = self.settling, len(self.settling.open_spots())
        self.overview.current = spot
        self.overview.update()
        self.question.setVisible(spot is not None)
        self.finish.setVisible(spot is None)
        self.finish.setText("Mark as checked" if settling.checks_the_sheet else "Accept the sheet")
        show_text(self.progress, f"{waiting} to look at" if waiting else "")
        show_text(self.summary, "" if spot else self._summary())
        if spot:
            self.question.ask(spot)
            middle = self.overview.place(spot).center().toPoint()
            self._grid.ensureVisible(middle.x(), middle.y())
        else:
            self.finish.setFocus()

    def _summary(self) -> str:
        settling = self.settling
        said = ["Nothing is left to look at. Click any cell to change it."]
        for at, added, total in settling.sums_astray():
            said.append(f"{settling.name(at)}'s scores add up to {added}, but the paper says {total}.")
        if len(said) > 1:
            said.append("If the scores are right, the players added wrongly. The scores are what counts.")
        return "\n\n".join(said)

    def _end_with(self, change: Callable[[], Sheet]) -> Sheet | None:
        try:
            sheet = change()
        except ScorekeeperError as error:
            show_text(self.error, str(error))
            return None
        self.accept()
        return sheet

    def _finish(self) -> None:
        workspace = self._workspace
        if sheet := self._end_with(lambda: settle_photo(workspace.desk, self.settling.settled())):
            result = workspace.desk.results.sheet(sheet.id)
            workspace.told.emit(f"{sheet.title} is {'checked' if sheet.verification else 'saved'}.")
            if not sheet.verification and (result.problems or not result.games):
                workspace.go("scores", sheet)

    def _keep_only(self) -> None:
        settling, desk = self.settling, self._workspace.desk
        reading, sheet_id = settling.reading, settling.sheet.id if settling.sheet else ""
        if sheet := self._end_with(lambda: file_photo(desk, settling.photo, reading.game.id, sheet_id, reading.number)):
            self._workspace.go("scores", sheet)

    def _read_as_new(self) -> None:
        old, parent = self.settling, self.parentWidget()
        assert parent
        self.accept()
        SettlingDialog(parent, self._workspace, Settling(old.event, old.photo, old.reading, None), self._page).open()

    def _show_whole(self) -> None:
        view = PhotoView()
        view.show_picture(self._page)
        form = Form(self, "The whole photo", "", (view, 1))
        form.resize(self.size())
        form.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses only the button that has the focus."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def reject(self) -> None:
        if not self._answers:
            super().reject()
            return
        text = f"Your {count(self._answers, 'answer')} will be forgotten. The photo is kept."
        Form(self, "Stop without saving?", text, ok="Stop", action=lambda: self.done(0)).open()
