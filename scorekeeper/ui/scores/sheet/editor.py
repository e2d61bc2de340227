"""One sheet: its heading, its grid, a strip that says what is wrong or what comes next, and the card for checking."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QWidget

from scorekeeper.desk.commands import sheets
from scorekeeper.event.limits import MAX_COLUMNS
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.sheets.cells import Cell
from scorekeeper.event.sheets.sheet import KEPT_AS, Sheet
from scorekeeper.exchange.dates import typed_date
from scorekeeper.ui.kit.date_box import DateBox
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import Handler, button, column, row
from scorekeeper.ui.photos.adding import PhotoDrop
from scorekeeper.ui.photos.beside import PhotoBeside
from scorekeeper.ui.scores.grid.cursor import Direction
from scorekeeper.ui.scores.menus.cell_menu import CellMenu
from scorekeeper.ui.scores.menus.sheet_menu import MoreMenu, WrittenMenu
from scorekeeper.ui.scores.sheet.entering import Entering
from scorekeeper.ui.scores.sheet.heading import Heading
from scorekeeper.ui.scores.sheet.remedies import Remedies
from scorekeeper.ui.scores.sheet.strip import Strip
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.sheets.cells import round_of, row_of
from scorekeeper.views.sheets.checking import phone_source
from scorekeeper.views.sheets.notes import (
    Doing,
    Note,
    Tone,
    advice,
    may_have_a_slip,
    note_to_show,
    progress_text,
    short_title,
    twin_notes,
)

if TYPE_CHECKING:
    from scorekeeper.ui.scores.checking.check_card import CheckCard

_NARROWEST = 500
_ROOM_FOR_ARROW = "    "
_IN_THE_GRID = Qt.ShortcutContext.WidgetWithChildrenShortcut


class SheetEditor(QWidget):
    checked = Signal()
    next_wanted = Signal(str)  # with what has been typed of its number

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.sheet_id = workspace, ""
        self._notes: list[Note] = []
        self._entering = Entering(self, workspace)
        self.grid = self._entering.grid
        self.grid.direction = Direction.chosen(workspace.preferences)
        self.grid.setMinimumSize(scaled(300), 200)
        self.setMinimumWidth(scaled(_NARROWEST))  # or the card would widen the page, and never go under the grid
        self.heading = Heading()
        self.date = DateBox("Date played")
        self._add_player = button("+ Player", self._changing(self.grid.go_to_next_name))
        self.check = button("Chec&k…", self._toggle_checking)
        self.check.setCheckable(True)
        self.written, self.more = button("", name="How the sheet is written"), button(f"&More{_ROOM_FOR_ARROW}")
        self.written.setMenu(WrittenMenu(self, workspace, self.grid))
        self.more.setMenu(MoreMenu(self, workspace, self.grid))
        self.cell_menu = CellMenu(self, workspace, self.grid)
        remedies = Remedies(self, workspace, self.grid, lambda: self.strip.note)
        self.strip: Strip = Strip(remedies.buttons, self._go_to_note)
        self.card: CheckCard | None = None
        self.photo = PhotoBeside(workspace)
        self._title_line = row((self.heading, 1), self.date)
        self._buttons = row(self.written, self._add_player, self.check, self.more)
        self._top = row((self._title_line, 1), self._buttons)
        self._middle = row((row((self.grid, 6), (self.photo, 5)), 1))
        self.setLayout(column(self._top, (self._middle, 1), self.strip, spacing=Space.NEAR))

        self.date.entered.connect(self._redate)
        self.date.text.returnPressed.connect(self.grid.setFocus)
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(self.cell_menu.offer_at_the_cursor)
        self.grid.player_menu_wanted.connect(self.cell_menu.offer_for_player)
        self.grid.round_menu_wanted.connect(self.cell_menu.offer_for_round)
        self.grid.moved.connect(self._explain)
        self.grid.hinted.connect(lambda text: self.strip.show_note(self.grid.sheet, Note(Tone.BAD, text)))
        self.grid.finished.connect(self._finish)
        QShortcut(QKeySequence("Ctrl+K"), self, self.cell_menu.pick_cards)
        QShortcut(QKeySequence("Alt+Down"), self.grid, self.cell_menu.offer_at_the_cursor, context=_IN_THE_GRID)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, remedies.cover_the_rest)
        PhotoDrop(self, workspace, lambda: self.sheet)
        workspace.unsaved_changed.connect(self.refresh)
        workspace.finishing.connect(self.finish_typing)

    def _add_card(self) -> "CheckCard":
        """On first use, to keep the opening of the page quick."""
        from scorekeeper.ui.scores.checking.check_card import CheckCard

        card = CheckCard(self._workspace)
        card.checked.connect(self.checked)
        card.corrected.connect(self.focus)
        card.slips_found.connect(self.refresh)
        card.retyping_wanted.connect(self._retype)
        card.cell_wanted.connect(self._go_to_cell)
        card.number_typed.connect(self.next_wanted)
        self._middle.addWidget(card)
        return card

    @property
    def sheet(self) -> Sheet | None:
        return self._workspace.results.event.sheets.get(self.sheet_id)

    @property
    def checking(self) -> bool:
        return self.check.isChecked()

    def set_checking(self, checking: bool) -> None:
        if checking != self.checking:
            self.check.setChecked(checking)
            self.refresh()

    def finish_typing(self) -> None:
        """What is still being typed belongs to this sheet, and must not land on the next."""
        self.grid.commit()
        self.date.finish_typing()

    def open(self, sheet_id: str) -> None:
        if sheet_id != self.sheet_id:
            self._workspace.moved_on.emit()
            self.finish_typing()
            self.sheet_id = sheet_id
            self.refresh()
            self.grid.go_to_first_blank()

    def focus(self) -> None:
        """Where the work on this sheet goes on."""
        waits = self.sheet and self._workspace.results.sheet(self.sheet_id).needs_check
        (self.card.matches if waits and self.card and self.card.matches.isVisible() else self.grid).setFocus()

    def refresh(self) -> None:
        results, sheet = self._workspace.results, self.sheet
        if sheet is None:
            return
        result, locked = results.sheet(sheet.id), results.event.is_final
        unsaved = {
            cell: (typed.text, str(typed.error))
            for (each, cell), typed in self._workspace.unsaved.items()
            if each == sheet.id
        }
        self.heading.show_words(short_title(sheet), progress_text(sheet, result))
        self.written.setText(KEPT_AS[sheet.kept] + _ROOM_FOR_ARROW)
        self.date.show_date(sheet.date)
        self.date.setEnabled(not locked)
        self._add_player.setEnabled(len(sheet.seats) < MAX_COLUMNS)
        self.check.setEnabled(self.checking or (not unsaved and result.state in (State.COMPLETE, State.VERIFIED)))
        self.grid.locked = locked
        self.grid.paperless = self.checking and not unsaved and bool(phone_source(sheet, self._workspace.desk.inbox))
        self.grid.show_sheet(results.event, sheet, result, unsaved)
        self._notes = self.grid.cells.notes + twin_notes(results, sheet)
        self._explain()
        if self.card or self.checking or may_have_a_slip(sheet, result):
            self.card = self.card or self._add_card()
            self.card.show_sheet(sheet, checking=self.checking, saved=not unsaved)
        self.photo.show_sheet(sheet)
        self._place_buttons()
        self._place_card()

    def _place_buttons(self) -> None:
        """Beside the title, or under it if they would be cut off."""
        under = self._title_line.minimumSize().width() + self._buttons.sizeHint().width() + Space.NEAR > self.width()
        self._top.setDirection(QBoxLayout.Direction.TopToBottom if under else QBoxLayout.Direction.LeftToRight)

    def _place_card(self) -> None:
        """Beside the grid, or under it if a column would be pushed out of sight."""
        if self.card and not self.card.isHidden():
            photo = self.photo.minimumSizeHint().width() * (not self.photo.isHidden())
            under = self.grid.least_width() + photo + self.card.standing_width + 2 * Space.NEAR > self.width()
            self._middle.setDirection(QBoxLayout.Direction.TopToBottom if under else QBoxLayout.Direction.LeftToRight)
            self.card.lie_flat(under)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()
        self._place_card()

    def _explain(self) -> None:
        sheet, (at, seat) = self.sheet, self.grid.position
        if sheet is None or sheet.id != self.grid.sheet.id or at < 0:
            return
        number = round_of(sheet, at)
        note = note_to_show(self._notes, number, seat)
        has_paper = not phone_source(sheet, self._workspace.desk.inbox)
        note = note or advice(sheet, self._workspace.results.sheet(sheet.id), self._doing(), has_paper=has_paper)
        self.strip.show_note(sheet, note, elsewhere=note.has_place and not note.is_at(number, seat))

    def _doing(self) -> Doing:
        if self.grid.position[0] == 0:
            return Doing.NAMES
        return Doing.CHECKING if self.checking else Doing.FINISHING if self.grid.is_finished() else Doing.SCORES

    def _changing(self, handler: Handler) -> Handler:
        def run() -> None:
            self.grid.take_focus()
            unless_final(self, self._workspace, handler)()

        return run

    def _redate(self, text: str) -> None:
        self._workspace.attempt(
            lambda: sheets.set_date(self._workspace.desk, self.sheet_id, typed_date(text, date.today()))
        )
        self.refresh()

    def start_checking(self) -> None:
        self.check.setChecked(False)  # until the event is known to be open
        self._changing(partial(self.set_checking, True))()
        self.focus()

    def _toggle_checking(self) -> None:
        if self.checking:
            self.start_checking()
        else:
            self.refresh()
            self.focus()

    def _finish(self) -> None:
        if self.card and self.card.matches.isVisible():
            self.card.matches.setFocus()
        else:
            self.next_wanted.emit("")

    def _retype(self, checker: str) -> None:
        from scorekeeper.ui.scores.checking.retyping import Retyping

        self.grid.take_focus()
        retyping = Retyping(self, self._workspace, self.grid.sheet, checker)
        retyping.finished.connect(self._retyped)
        retyping.open()

    def _retyped(self, accepted: int) -> None:
        self.grid.setFocus()
        if accepted and self._workspace.results.sheet(self.sheet_id).state is State.VERIFIED:
            self.checked.emit()

    def _go_to_note(self) -> None:
        note = self.strip.note
        self.grid.take_focus()
        self.grid.go_to((row_of(self.grid.sheet, note.round), next(iter(note.seats), 0)))

    def _go_to_cell(self, cell: Cell) -> None:
        self.grid.take_focus()
        self.grid.go_to_cell(cell)
