"""Reading or checking a sheet from its photo: one question at a time, and then one button."""

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from scorekeeper.desk.commands.photos import file_photo, remove_photo, settle_photo
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.sheets.sheet import Kept
from scorekeeper.photos.doubts import Doubts, Spot
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.panels import Notice
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, panel, row, scrolling, show_text
from scorekeeper.ui.photos.overview import Overview
from scorekeeper.ui.photos.question import WIDTH, Question
from scorekeeper.ui.photos.view import PhotoView
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.words import count, listed


class DoubtsDialog(Form):
    def __init__(self, parent: QWidget, workspace: Workspace, doubts: Doubts, page: QImage) -> None:
        subject = doubts.sheet.title if doubts.sheet else f"a new {doubts.reading.game.title} sheet"
        title = f"Check {subject} against its photo" if doubts.typed else f"Read {subject} from its photo"
        title += ": running totals" * (doubts.kept is Kept.RUNNING)
        overview, question, notice = Overview(doubts, page), Question(doubts, page), Notice()
        progress, summary, grid = label(role="muted"), label(), scrolling(overview)
        side = panel(column(notice, progress, (question, 9), summary, STRETCH), width=WIDTH)
        body = row((panel(column(grid, margin=Space.NEAR), "card"), 1), side, spacing=Space.GAP)
        super().__init__(parent, title, "", (body, 1), ok="Accept the sheet", action=self._save)
        self._workspace, self.doubts, self._page, self._answers = workspace, doubts, page, 0
        self.overview, self.question, self._grid = overview, question, grid
        self._progress, self._summary = progress, summary
        self.buttons.addButton(button("Whole photo", self._show_whole), QDialogButtonBox.ButtonRole.ResetRole)
        self.add_button("Only keep the photo" if doubts.typed else "Type it beside the photo", self._keep_only)
        if doubts.typed and doubts.mostly_differs:
            notice.say(f"Most scores differ from {doubts.typed.title}. Is this a photo of another game?")
            self.add_button("Read it as a new sheet", self._read_as_new)
        elif doubts.mostly_doubtful:
            quicker = "check it by eye" if doubts.typed else "type it"
            notice.say(f"Most of this photo is hard to read. It may be quicker to {quicker} beside the photo.")
        room = self.screen().availableSize()
        width = scaled(WIDTH + 130 + max(len(doubts.columns), 3) * 140)
        self.resize(min(width, room.width() - 40), min(scaled(820), room.height() - 50))
        overview.picked.connect(self._ask)
        question.answered.connect(self._answered)
        self._ask(next(iter(doubts.open_spots()), None))

    def _answered(self) -> None:
        self._answers += 1
        self._ask(next(iter(self.doubts.open_spots()), None))

    def _ask(self, spot: Spot | None) -> None:
        waiting = len(self.doubts.open_spots())
        self.overview.current = spot
        self.overview.update()
        self.question.setVisible(spot is not None)
        self.ok.setEnabled(spot is None)  # or a number that is typed but not entered would be lost
        vouching = "The scores are right" if not spot and self.doubts.sums_astray() else "Mark as checked"
        self.ok.setText(vouching if self.doubts.checks_the_sheet else "Accept the sheet")
        show_text(self._progress, f"{waiting} to look at" if waiting else "")
        show_text(self._summary, "" if spot else self._summing_up())
        if spot:
            self.question.ask(spot)
            middle = self.overview.place(spot).center().toPoint()
            self._grid.ensureVisible(middle.x(), middle.y())
        elif self.doubts.sums_astray():
            self.overview.setFocus()  # so that one Enter too many vouches for nothing
        else:
            self.ok.setFocus()

    def _summing_up(self) -> str:
        said = ["Nothing is left to look at. Click any cell to change it."]
        astray = self.doubts.sums_astray()
        for at, added, total in astray:
            said.append(f"{self.doubts.name(at)}'s scores add up to {added}, but the paper says {total}.")
        if astray:
            which = "those columns" if astray[1:] else "that column"
            said.append(f"Look down {which}. If the scores are right, the players added wrongly.")
        if unfinished := listed(map(self.doubts.name, self.doubts.unfinished())):
            said.append(f"There are empty cells for {unfinished}. You can finish them, or mark them away, next.")
        return "\n\n".join(said)

    def _save(self) -> None:
        workspace = self._workspace
        sheet = settle_photo(workspace.desk, self.doubts.settled())
        result = workspace.desk.results.sheet(sheet.id)
        workspace.told.emit(f"{sheet.title} is {'checked' if sheet.verification else 'saved'}.")
        if not sheet.verification and (result.problems or result.state is not State.COMPLETE):
            workspace.go("scores", sheet)

    def _keep_only(self) -> None:
        doubts, reading = self.doubts, self.doubts.reading
        sheet_id = doubts.sheet.id if doubts.sheet else ""
        sheet = file_photo(self._workspace.desk, doubts.photo, reading.game.id, sheet_id, reading.number)
        self._workspace.go("scores", sheet)

    def _read_as_new(self) -> None:
        old, parent = self.doubts, self.parentWidget()
        assert parent and old.sheet
        remove_photo(self._workspace.desk, old.sheet.id, old.photo)
        DoubtsDialog(parent, self._workspace, Doubts(old.event, old.photo, old.reading, None), self._page).open()

    def _show_whole(self) -> None:
        view = PhotoView()
        view.show_picture(self._page)
        form = Form(self, "The whole photo", "", (view, 1))
        form.resize(self.size())
        form.open()

    def reject(self) -> None:
        if self._answers:
            text = f"Your {count(self._answers, 'answer')} will be forgotten. The photo is kept."
            Form(self, "Stop without saving?", text, ok="Stop", action=lambda: self.done(0)).open()
        else:
            super().reject()
