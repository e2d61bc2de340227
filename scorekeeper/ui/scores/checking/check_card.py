"""The card beside the grid: where to look when the paper's totals differ, and checking a sheet against its paper."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton

from scorekeeper.desk.commands import scores
from scorekeeper.desk.commands.events import default_organizer
from scorekeeper.event.names.text import clean_text
from scorekeeper.event.review.stakes import Stake, Stakes
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.scoring.slips import Slip, SlipKind, likely_slips
from scorekeeper.event.sheets.sheet import Method, Sheet
from scorekeeper.ui.kit.theme import LEFT, scaled
from scorekeeper.ui.kit.widgets import (
    STRETCH,
    Handler,
    button,
    column,
    field,
    label,
    panel,
    restyle,
    row,
    scrolling_list,
    show_text,
)
from scorekeeper.ui.scores.grid.cursor import ENTER
from scorekeeper.ui.scores.grid.pause import is_typing
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.locking import changing, unless_final
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.guests.secrecy import unless_secret
from scorekeeper.views.look import Space
from scorekeeper.views.sheets.checking import agreement_text, involvement_text, phone_source
from scorekeeper.views.sheets.notes import checked_text, difference_text, may_have_a_slip

_WIDTH, _FLAT_HEIGHT, _FLAT_BUTTONS, _UNLIMITED = 290, 144, 180, 16_777_215
_MOST_SLIPS = 3
_LOOK = "Look at the paper for these slips:"
_LULL_MS = 200  # finding slips must not compete with the typing of the next total
_CORRECTIONS = {SlipKind.SWAPPED: "Swap them", SlipKind.SKIPPED_ROUND: "Fill them in"}


class _SlipLine(QFrame):
    def __init__(self, card: "CheckCard") -> None:
        super().__init__()
        self.setObjectName("ruled")
        self.words, self._slip = label(), Slip(SlipKind.ADDITION, (), "", {})
        self.correct = button("", lambda: card.correct(self._slip), small=True)
        look = button("Show me", lambda: card.cell_wanted.emit(self._slip.cells[0]), small=True)
        buttons = row(self.correct, look, spacing=6)
        buttons.setAlignment(LEFT)
        self.parts = column((self.words, 1), buttons, spacing=Space.TIGHT)
        self.parts.setContentsMargins(0, Space.NEAR, 0, 0)
        self.setLayout(self.parts)
        self.hide()

    def show_slip(self, slip: Slip) -> None:
        self._slip = slip
        self.words.setText(slip.sentence)
        self.correct.setText(_CORRECTIONS.get(slip.kind) or f"Change to {next(iter(slip.correction.values()), '')}")
        self.correct.setVisible(bool(slip.correction))
        self.show()


class CheckCard(QFrame):
    checked = Signal()
    corrected = Signal()
    slips_found = Signal()
    retyping_wanted = Signal(str)  # by this checker
    cell_wanted = Signal(object)
    number_typed = Signal(str)  # the start of another sheet's

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("card")
        self.standing_width, self._flat = scaled(_WIDTH), True
        self._workspace = workspace
        self._sheet: Sheet | None = None
        self._slips_for: Sheet | None = None
        self._method, self._weigher = Method.PAPER, Worker(self)
        self._weighed: tuple[Results, str] | None = None
        self._stake: Stake | None = None
        self.finder, self._lull = Worker(self), QTimer(self, singleShot=True, interval=_LULL_MS)
        self._lull.timeout.connect(self._find_slips)
        self.title, self.text, self._at_stake = label(role="heading"), label(), label(role="strong")
        self._involved = label()
        self._lines = [_SlipLine(self) for _ in range(_MOST_SLIPS)]
        self.checker = field("Checked by", workspace.preferences.get("organizer"), "your name")
        self.checker.textEdited.connect(workspace.moved_on)
        self.checker.textChanged.connect(self._tell_the_checker)
        workspace.organizer_changed.connect(self._follow_organizer)
        self.matches = self._button("", partial(self._check, misadded=False), primary=True)
        self.checker.returnPressed.connect(self.matches.setFocus)
        self._misadded = self._button("The scores are right", partial(self._check, misadded=True))
        self._unseen = self._button("Retype it unseen", self._retype)
        by = row(label("Checked by", "note", wrap=False), self.checker)
        self._checking = panel(column(self.matches, self._misadded, self._unseen, by, spacing=6))
        told = scrolling_list(column(self.title, self._at_stake, self._involved, self.text, *self._lines, STRETCH), 60)
        self._layout = column((told, 1), self._checking, margin=12)
        self.setLayout(self._layout)
        self.lie_flat(False)
        self.hide()

    def lie_flat(self, flat: bool) -> None:
        """Wide and low, to go under the grid."""
        if flat != self._flat:
            self._flat = flat
            for layout in (self._layout, *(line.parts for line in self._lines)):
                layout.setDirection(QBoxLayout.Direction.LeftToRight if flat else QBoxLayout.Direction.TopToBottom)
            self.title.setVisible(not flat)
            self._checking.setMaximumWidth(scaled(_FLAT_BUTTONS) if flat else _UNLIMITED)
            self.setMinimumSize(*(0, scaled(_FLAT_HEIGHT)) if flat else (self.standing_width, 0))
            self.setMaximumSize(*(_UNLIMITED, scaled(_FLAT_HEIGHT)) if flat else (self.standing_width, _UNLIMITED))

    def _follow_organizer(self) -> None:
        self.checker.setText(self._workspace.preferences.get("organizer"))

    def _button(self, text: str, handler: Handler, *, primary: bool = False) -> QPushButton:
        made = button(text, changing(self, self._workspace, handler), primary=primary)
        made.installEventFilter(self)
        return made

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Neither the next sheet's number and Enter, nor an Enter held down, may vouch for this one."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if is_typing(event):
            self.number_typed.emit(event.text())
        return is_typing(event) or (event.key() in ENTER and event.isAutoRepeat())

    def show_sheet(self, sheet: Sheet, *, checking: bool, saved: bool) -> None:
        """It shows while `checking`, or while there is a slip to find."""
        results, self._sheet = self._workspace.results, sheet
        result = results.sheet(sheet.id)
        differs = bool(result.differences) and may_have_a_slip(sheet, result)
        self._follow_slips(sheet if may_have_a_slip(sheet, result) else None)
        has_slips = not self._lines[0].isHidden()
        self.setVisible(checking or differs or has_slips)
        if self.isHidden():
            return
        can_check = checking and saved and result.state in (State.COMPLETE, State.VERIFIED)
        self.title.setText("The totals differ" if differs or has_slips else "Check this sheet")
        phone = phone_source(sheet, self._workspace.desk.inbox)
        self._method = Method.PLAYERS if phone else Method.PAPER
        self.matches.setText("The players agree" if phone else "It matches the paper")
        self._unseen.setVisible(not phone)
        if differs:
            task = "Correct a slip, or say that the scores are right." if can_check else _LOOK
            self.text.setText(f"{difference_text(results.event, sheet, result)} {task}")
        elif not can_check:
            self.text.setText(_LOOK if has_slips else "Finish and fix this sheet, then check it.")
        elif sheet.verification:
            self.text.setText(checked_text(sheet.verification))
        elif phone:
            self.text.setText(agreement_text(results.event, sheet, phone))
        else:
            self.text.setText("Compare each score with the paper. For a surer check, retype it unseen.")
        misadded = differs or bool(sheet.verification and sheet.verification.misadded)
        self._checking.setVisible(can_check)
        self.matches.setVisible(not misadded)
        self._misadded.setVisible(misadded)
        if can_check:
            self._weigh(results, sheet)
        self._tell_the_checker()

    def _weigh(self, results: Results, sheet: Sheet) -> None:
        """Finding the prize that hangs on a sheet takes the whole event."""
        if self._weighed != (results, sheet.id):
            self._weighed, self._stake = (results, sheet.id), None
            self._weigher.start(lambda _: Stakes(results).of_sheet(sheet), self._show_stake)

    def _show_stake(self, stake: Stake | None) -> None:
        self._stake = stake
        self._tell_the_checker()

    def _tell_the_checker(self) -> None:
        event = self._workspace.results.event
        sheet = event.sheets.get(self._sheet.id) if self._sheet and not self._checking.isHidden() else None
        stake = self._stake if sheet else None
        checker, login = self.checker.text(), default_organizer()
        involved = involvement_text(event, sheet, checker, login, at_stake=bool(stake)) if sheet else ""
        wants_another = bool(involved and stake)
        has_room = not wants_another or self._lines[0].isHidden()  # the slips' buttons must stay in sight
        self.text.setVisible(has_room)
        show_text(self._at_stake, unless_secret(event, f"At stake: {stake.title}", "") if stake and has_room else "")
        show_text(self._involved, involved)
        restyle(self._involved, "role", "error" if wants_another else "")
        restyle(self.matches, "primary", not wants_another)

    def _follow_slips(self, sheet: Sheet | None) -> None:
        if sheet != self._slips_for:
            self._slips_for = sheet
            self.finder.cancel()
            self._lull.stop()
            for line in self._lines:
                line.hide()
            if sheet:
                self._lull.start()

    def _find_slips(self) -> None:
        event, sheet = self._workspace.results.event, self._slips_for
        if sheet:
            self.finder.start(lambda _: likely_slips(sheet, event.house, event.name_of), self._show_slips)

    def _show_slips(self, slips: list[Slip]) -> None:
        for line, slip in zip(self._lines, slips, strict=False):
            line.show_slip(slip)
        self.slips_found.emit()

    def correct(self, slip: Slip) -> None:
        unless_final(self, self._workspace, self._correct)(slip)

    def _correct(self, slip: Slip) -> None:
        seen, desk = self._slips_for, self._workspace.desk
        if seen and self._workspace.attempt(lambda: scores.correct_slip(desk, seen, slip.correction)):
            self.corrected.emit()

    def _check(self, *, misadded: bool) -> None:
        if self._sheet:
            desk, checker = self._workspace.desk, self._checker_name()
            scores.verify_sheet(desk, self._sheet, checker, method=self._method, misadded=misadded)
            self.checked.emit()

    def _retype(self) -> None:
        self.retyping_wanted.emit(self._checker_name())

    def _checker_name(self) -> str:
        if not self.checker.text().strip():
            self.checker.setFocus()
        return clean_text(self.checker.text(), "The checker's name")
