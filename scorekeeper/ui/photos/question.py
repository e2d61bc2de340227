"""One cell or name of a photo, large, with a field for what it says."""

from functools import partial

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtWidgets import QLabel, QWidget

from scorekeeper.errors import ScorekeeperError
from scorekeeper.event.names.text import tidy
from scorekeeper.event.sheets.entries import entry_text
from scorekeeper.event.sheets.sheet import Kept
from scorekeeper.photos.doubts import NAME, Doubts, Spot
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import STRETCH, button, column, field, label, list_box, row, show_text
from scorekeeper.ui.photos.overview import handwriting
from scorekeeper.views.sheets.name_offers import Offer, name_offers

WIDTH = 300
_KEYS = "BC"  # letters that begin no score and no card


class Question(QWidget):
    answered = Signal()

    def __init__(self, doubts: Doubts, page: QImage) -> None:
        super().__init__()
        self._doubts, self._page = doubts, page
        self._offered: list[Offer] = []
        self.spot = Spot(doubts.columns[0], NAME)
        self.title, self.says, self.error = label(role="strong"), label(role="note"), label(role="error")
        self.picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.picture.setAccessibleName("The handwriting")
        self.answer, self.names = field("What the paper says"), list_box("Matching players")
        self.names.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.names.itemClicked.connect(self._take)
        self.answer.textEdited.connect(self._edited)
        answering = row((self.answer, 1), button("Next", self._take, primary=True))
        self._choices: dict[str, str] = {}
        self._buttons = {key: button(key, partial(self._choose, key)) for key in _KEYS}
        for each in self._buttons.values():
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        parts = self.title, self.picture, self.says, answering, row(*self._buttons.values()), self.error
        self.setLayout(column(*parts, (self.names, 9), STRETCH))

    def ask(self, spot: Spot) -> None:
        doubts, self.spot = self._doubts, spot
        room = QSizeF(scaled(WIDTH), scaled(124))
        self.picture.setPixmap(handwriting(doubts, self._page, spot, room, self.devicePixelRatioF()))
        whose = doubts.name(spot.column) or f"Column {spot.column + 1}"
        row_name = "total" if spot.row == doubts.total_row else f"{doubts.reading.game.unit} {spot.row + 1}"
        row_name += ", total so far" * (doubts.kept is Kept.RUNNING and spot.row < doubts.total_row)
        self.title.setText(f"Who played column {spot.column + 1}?" if spot.row == NAME else f"{whose}, {row_name}")
        self.says.setText(self._hint(spot))
        self._choices = {} if spot.row == NAME else dict(zip(_KEYS, doubts.choices(spot), strict=False))
        for key, each in self._buttons.items():
            each.setVisible(key in self._choices)
            each.setText(f"Press {key} for {self._choices.get(key)}")
        others = (self._buttons[key].text() for key in self._choices)
        self.answer.setAccessibleDescription(" ".join([f"{self.title.text()}.", self.says.text(), *others]))
        self.answer.setText(doubts.offered(spot))
        self.answer.selectAll()
        self.answer.setFocus()
        self.error.hide()
        self._offer_names()

    def _hint(self, spot: Spot) -> str:
        if spot.row == NAME:
            known = self._doubts.name(spot.column)
            return "Press Enter if that is who it says." if known else "Type the start of the name."
        read = self._doubts.read(spot)
        if self._doubts.differs(spot):
            seen = f"looks like {read.number}" if read.number is not None else "shows no number"
            typed = entry_text(self._doubts.typed_entry(spot))
            return f"{typed} was typed, but the photo {seen}. Type what the paper says, and press Enter."
        if not self._doubts.text(spot):
            return "Type what the paper says: x for away, or nothing for an empty cell. Then press Enter."
        if read.worked_out:
            return "This is worked out from the other figures. Press Enter if it is right, or type the right one."
        astray = (each for each in self._doubts.sums_astray() if each[0] == spot.column)
        why = "".join(f"This column makes {added}, but its total reads {total}. " for _, added, total in astray)
        return f"{why}Press Enter if that is right, or type what the paper says."

    def _edited(self, text: str) -> None:
        if text.upper() in self._choices:
            self._choose(text.upper())
        else:
            self._offer_names()

    def _choose(self, key: str) -> None:
        self.answer.setText(self._choices[key])
        self._take()

    def _offer_names(self) -> None:
        """Nobody is highlighted while the name could mean two people."""
        event, typed = self._doubts.event, tidy(self.answer.text())
        self.names.clear()
        self.names.setVisible(self.spot.row == NAME and bool(typed))
        if self.names.isHidden():
            return
        offers = name_offers(event, typed, (), thorough=True)
        self._offered = lines = [line for line in offers.lines if len(line.names) == 1]
        self.names.addItems([line.text for line in lines])
        certain = (not offers.question and lines == offers.lines) or typed == self._doubts.name(self.spot.column)
        self.names.setCurrentRow(0 if certain else -1)

    def _take(self) -> None:
        text = self.answer.text()
        if not self.names.isHidden():
            if self.names.currentRow() < 0:
                show_text(self.error, "Choose from the list, with the arrow keys or a click.")
                return
            offer = self._offered[self.names.currentRow()]
            text = offer.names[0]
            if any(offer.answer):
                self._doubts.name_answers[text] = offer.answer
        try:
            self._doubts.answer(self.spot, text)
        except ScorekeeperError as error:
            show_text(self.error, str(error))
            self.answer.selectAll()
        else:
            self.answered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The field passes on the keys that it has no use for."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self._take()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            self.names.setCurrentRow(max(0, min(self.names.currentRow() + step, self.names.count() - 1)))
        else:
            super().keyPressEvent(event)
