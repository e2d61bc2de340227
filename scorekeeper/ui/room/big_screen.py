"""Live standings and tonight's tables, paging by themselves."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from scorekeeper.event.model.sheet import Sheet
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.scoring.standings import Standing, is_table_relative
from scorekeeper.event.seating.evenings import evening_sheets, latest_evening
from scorekeeper.ui.kit.tables import CENTRE, LEFT, RIGHT
from scorekeeper.ui.room.screen import GOLD, SOFT, STRIPE, WHITE, WIDTH, Screen
from scorekeeper.ui.workspace.state import Workspace

_ROWS, _TABLES, _PAGE_MS = 8, 6, 10_000
_EDGE, _TOP, _BODY = 70, 190, 640

Slide = tuple[str, Callable[[QPainter], None]]


class BigScreen(Screen):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "Big screen")
        self._workspace, self._page = workspace, 0
        self.timer = QTimer(self, interval=_PAGE_MS)
        self.timer.timeout.connect(lambda: self.turn(1))
        self.timer.start()
        self._soon = QTimer(self, singleShot=True, interval=250)  # redraws in a pause, so typing is never held up
        self._soon.timeout.connect(self.update)
        workspace.changed.connect(self._changed)

    def _changed(self) -> None:
        self._soon.start()

    def turn(self, by: int) -> None:
        self._page += by
        self.timer.start()
        self.update()

    def _slides(self) -> list[Slide]:
        results, slides = self._workspace.results, list[Slide]()
        for game in results.event.visible_games() if not self._workspace.results.event.details.secret else ():
            rows = [row for row in results.standings(game.id) if row.tally.games and not row.player.withdrawn]
            title = f"{game.title} standings, {'final' if results.event.is_final else 'provisional'}"
            relative = is_table_relative(game, results.event.house)
            slides += [
                (title, partial(self._standings, rows[at : at + _ROWS], relative)) for at in range(0, len(rows), _ROWS)
            ]
        for sitting, sheets in evening_sheets(results.event, latest_evening(results.event)).items():
            if any(results.sheet(sheet.id).state in (State.BLANK, State.IN_PROGRESS) for sheet in sheets):
                title = f"Tonight's tables, sitting {sitting}"
                slides += [
                    (title, partial(self._tables, sheets[at : at + _TABLES])) for at in range(0, len(sheets), _TABLES)
                ]
        return slides

    def draw(self, painter: QPainter) -> None:
        slides, name = self._slides(), self._workspace.results.event.name
        foot = QRectF(_EDGE, 842, WIDTH - 2 * _EDGE, 44)
        if not slides:
            hidden = self._workspace.results.event.details.secret
            self.write(painter, QRectF(_EDGE, 200, WIDTH - 2 * _EDGE, 300), name, 110, bold=True)
            self.write(
                painter,
                QRectF(_EDGE, 520, WIDTH - 2 * _EDGE, 100),
                "The standings are a secret until prize night" if hidden else "No scores yet",
                52,
                GOLD,
            )
            self.write(painter, foot, "Esc closes", 22, SOFT, RIGHT)
            return
        self._page %= len(slides)
        title, body = slides[self._page]
        self.write(painter, QRectF(_EDGE, 30, WIDTH - 2 * _EDGE, 100), title, 72, GOLD, LEFT, bold=True)
        self.write(painter, foot.adjusted(0, 0, -380, 0), name, 28, SOFT, LEFT)
        self.write(painter, foot, f"Page {self._page + 1} of {len(slides)}  ·  Esc closes", 22, SOFT, RIGHT)
        body(painter)

    def _standings(self, rows: Sequence[Standing], relative: bool, painter: QPainter) -> None:
        spans = ((_EDGE, 130, CENTRE), (220, 830, LEFT), (1060, 170, CENTRE), (1230, 270, RIGHT))
        headings = ("Place", "Player", "Games", "Against table" if relative else "Average")
        for (left, width, align), text in zip(spans, headings, strict=True):
            self.write(painter, QRectF(left, _TOP - 52, width, 48), text, 30, SOFT, align)
        height = _BODY / _ROWS
        for index, row in enumerate(rows):
            top, leading = _TOP + index * height, bool(row.place and row.place <= 3)
            if index % 2 == 0:
                painter.fillRect(QRectF(_EDGE, top, WIDTH - 2 * _EDGE, height), STRIPE)
            texts = (
                str(row.place or "–"),
                row.player.display,
                str(row.tally.games),
                row.against_table if relative else row.average or "",
            )
            for (left, width, align), text in zip(spans, texts, strict=True):
                self.write(
                    painter, QRectF(left, top, width, height), text, 54, GOLD if leading else WHITE, align, bold=leading
                )

    def _tables(self, sheets: Sequence[Sheet], painter: QPainter) -> None:
        event, across = self._workspace.results.event, min(len(sheets), 3 if len(sheets) != 4 else 2)
        width, height = (WIDTH - 2 * _EDGE + 20) / across, (_BODY + 60) / (1 + (len(sheets) > across))
        for index, sheet in enumerate(sheets):
            box = QRectF(_EDGE + index % across * width, _TOP - 45 + index // across * height, width - 20, height - 20)
            painter.fillRect(box, STRIPE)
            title = f"Table {sheet.placement.table}" if sheet.placement else ""
            self.write(painter, QRectF(box.left(), box.top() + 6, box.width(), 58), title, 44, GOLD, bold=True)
            line = min(80, (box.height() - 76) / max(len(sheet.seats), 1))
            for at, player in enumerate(sheet.players):
                self.write(
                    painter,
                    QRectF(box.left() + 14, box.top() + 68 + at * line, box.width() - 28, line),
                    event.name_of(player),
                    52,
                )
