"""The awards one at a time: first what each is for, then who won it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from scorekeeper.event.prizes.awards import Award
from scorekeeper.ui.room.screen import GOLD, SOFT, WIDTH, Screen, fitting_size
from scorekeeper.words import capitalized

_NAMES_IN_A_COLUMN = 4


def _band(top: float, height: float) -> QRectF:
    return QRectF(80, top, WIDTH - 160, height)


class Ceremony(Screen):
    def __init__(self, parent: QWidget, event_name: str, awards: Sequence[Award]) -> None:
        super().__init__(parent, "Prize ceremony")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._name, self._awards, self._step = event_name, awards, 0

    def turn(self, by: int) -> None:
        self._step = max(0, min(self._step + by, 2 * len(self._awards) + 1))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.turn(1 if event.button() == Qt.MouseButton.LeftButton else -1)

    def draw(self, painter: QPainter) -> None:
        index, revealed = divmod(self._step - 1, 2)
        if not 0 <= index < len(self._awards):
            self.write(painter, _band(180, 320), self._name, 120, bold=True)
            self.write(painter, _band(520, 110), "The prizes" if index < 0 else "Congratulations, everyone", 76, GOLD)
            self.write(painter, _band(830, 40), "Space begins" if index < 0 else "Esc closes", 24, SOFT)
            return
        award = self._awards[index]
        self.write(painter, _band(60, 170), award.title, 92, GOLD, bold=True)
        self.write(painter, _band(830, 44), self._name, 26, SOFT)
        if not revealed:
            self.write(painter, _band(260, 360), "goes to…", 72, SOFT)
            return
        columns = -(-len(award.names) // _NAMES_IN_A_COLUMN) if len(award.names) <= 12 else 4
        rows, area = -(-len(award.names) // columns), _band(250, 380)
        width, height = area.width() / columns, area.height() / rows
        names = [f"and {name}" if 0 < at == len(award.names) - 1 else name for at, name in enumerate(award.names)]
        size = min(fitting_size(QRectF(0, 0, width - 20, height), name, 170, bold=True) for name in names)
        for at, name in enumerate(names):
            box = QRectF(area.left() + at // rows * width, area.top() + at % rows * height, width, height)
            self.write(painter, box.adjusted(10, 0, -10, 0), name, size, bold=True)
        # The award's own note is not shown: it can name the winner of a prize that is still to come.
        figures = {winner.figures for winner in award.winners}
        why = award.prize.reason or (capitalized(min(figures)) if len(figures) == 1 else "")
        self.write(
            painter, _band(645, 90), " · ".join(filter(None, ("Shared" * (len(award.names) > 1), why))), 46, SOFT
        )
        self.write(painter, _band(735, 80), award.receives, 54, GOLD)
