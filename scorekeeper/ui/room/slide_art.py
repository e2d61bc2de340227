"""Drawing the big screen's pages."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from scorekeeper.ui.kit.marks import Movement, draw_arrow
from scorekeeper.ui.kit.theme import LEFT, RIGHT
from scorekeeper.ui.phones.qr import draw_qr
from scorekeeper.ui.room.stage import GOLD, INK, SOFT, WHITE, Pen, Stage
from scorekeeper.views import look
from scorekeeper.views.phones.invitation import Invitation
from scorekeeper.views.room.big_screen import StandingsSlide, TablesSlide, pages
from scorekeeper.views.room.final import FinalSlide
from scorekeeper.views.room.seating import SeatedTable
from scorekeeper.views.standings.table import Line

_ONE_COLUMN, _TALLEST_LINE, _HEADINGS, _GUTTER = 10, 84, 34, 40
_DASH, _TALLEST_LANE = 16, 130


def draw_standings(stage: Stage, area: QRectF, slide: StandingsSlide) -> None:
    columns = pages(slide.lines, max(_ONE_COLUMN, (len(slide.lines) + 1) // 2))
    height = min(_TALLEST_LINE, (area.height() - _HEADINGS) / len(columns[0]))
    width = (area.width() - _GUTTER * (len(columns) - 1)) / len(columns)
    size = int(min(0.64 * height, width / 19))
    has_moves = any(line.climbed for line in slide.lines)
    score_width = max(Pen(size, bold=True).width_of(line.score) for line in slide.lines)
    widths = (1.9 * size, 2.5 * size * has_moves, max(2 * size, 66), max(score_width + size, 120))
    for index, lines in enumerate(columns):
        top = QRectF(area.left() + index * (width + _GUTTER), area.top(), width, _HEADINGS)
        *_, games, score = _cells(top, widths)
        stage.write(games, "Games", Pen(20, SOFT))
        stage.write(score, slide.score_heading, Pen(20, SOFT), RIGHT)
        for at, line in enumerate(lines):
            box = QRectF(top.left(), top.bottom() + at * height, width, height)
            if at % 2 == 0:
                stage.fill(box, stage.shade, 10)
            _draw_line(stage, _cells(box, widths), line, size)
            for left in range(0, int(width) - _DASH, 2 * _DASH) if line.is_last_in else ():
                stage.fill(QRectF(box.left() + left, box.bottom() - 4, _DASH, 4), GOLD, 2)


def _cells(box: QRectF, widths: Sequence[float]) -> list[QRectF]:
    """Place, name, movement, games and score. The name takes what the others leave."""
    cells, left = [], box.left() + 6
    for width in (widths[0], box.width() - 24 - sum(widths), *widths[1:]):
        cells.append(QRectF(left, box.top(), width, box.height()))
        left += width
    return cells


def _draw_line(stage: Stage, cells: Sequence[QRectF], line: Line, size: int) -> None:
    place, name, moved, games, score = cells
    metal = look.MEDALS.get(line.place or 0)
    if metal:
        medal = QRectF(0, 0, 1.3 * size, 1.3 * size)
        medal.moveCenter(place.center())
        stage.fill(medal, metal, medal.width() / 2)
    stage.write(place, str(line.place or "–"), Pen(int(0.85 * size), INK if metal else SOFT, bold=True))
    ink = GOLD if line.place == 1 else WHITE
    if line.in_final or (line.place and line.note):  # which takes some of the name's room
        pen = Pen(int(0.75 * size), ink if line.in_final else SOFT, bold=line.in_final)
        room = QRectF(score if line.in_final else name)
        room.setLeft(room.right() - pen.width_of(line.note) - 12)
        stage.write(room, line.note, pen, RIGHT)
        name.setRight(min(name.right(), room.left()))
    stage.write(name.adjusted(0.3 * size, 0, -6, 0), line.name, Pen(size, ink, bold=bool(metal)), LEFT)
    if line.in_final:
        return
    if line.climbed:
        _draw_movement(stage, moved, line.climbed, size)
    stage.write(games, str(line.games), Pen(int(0.85 * size), SOFT))
    stage.write(score, line.score, Pen(size, ink, bold=True), RIGHT)


def _draw_movement(stage: Stage, box: QRectF, climbed: int, size: int) -> None:
    ink, width = look.DARK.good if climbed > 0 else SOFT, 0.55 * size
    draw_arrow(stage.painter, box.left() + 4, box.center().y(), width, climbed, QColor(ink))
    stage.write(box.adjusted(width + 10, 0, 0, 0), str(abs(climbed)), Pen(int(0.78 * size), ink), LEFT)
    stage.said[-1] = str(Movement(climbed))


def draw_final(stage: Stage, area: QRectF, slide: FinalSlide) -> None:
    height = min(_TALLEST_LANE, (area.height() - _HEADINGS) / len(slide.lanes))
    name_width, total_width = 0.23 * area.width(), 0.11 * area.width()
    step = (area.width() - name_width - total_width) / len(slide.rounds)
    top = area.center().y() - (height * len(slide.lanes) + _HEADINGS) / 2

    def cells(box: QRectF) -> list[QRectF]:
        widths = (name_width, *[step] * len(slide.rounds), total_width)
        lefts = accumulate(widths, initial=box.left())
        return [QRectF(left, box.top(), width, box.height()) for left, width in zip(lefts, widths, strict=False)]

    headings = ("", *map(str, slide.rounds), "Total")
    for cell, heading in zip(cells(QRectF(area.left(), top, area.width(), _HEADINGS)), headings, strict=True):
        stage.write(cell, heading, Pen(24, SOFT))
    for at, lane in enumerate(slide.lanes):
        box = QRectF(area.left(), top + _HEADINGS + at * height, area.width(), height)
        if at % 2 == 0:
            stage.fill(box, stage.shade, 10)
        ink, (name, *rounds, total) = GOLD if lane.leads else WHITE, cells(box)
        stage.write(name.adjusted(16, 0, -8, 0), lane.name, Pen(int(0.4 * height), ink, bold=lane.leads), LEFT)
        for cell, so_far in zip(rounds, lane.running, strict=True):
            size = int(min(0.4 * height, 0.45 * step))
            stage.write(cell, "·" if so_far is None else str(so_far), Pen(size, SOFT if so_far is None else ink))
        stage.write(total, "–" if lane.total is None else str(lane.total), Pen(int(0.55 * height), ink, bold=True))


def draw_tables(stage: Stage, area: QRectF, slide: TablesSlide) -> None:
    seats = max(len(table.chairs) for table in slide.tables)

    def arranged(across: int) -> tuple[float, float, list[Sequence[SeatedTable]]]:
        rows = pages(slide.tables, across)
        width = min(460, (area.width() + 24) / len(rows[0]))
        return min(64, width / 5, ((area.height() + 24) / len(rows) - 104) / max(seats, 1)), width, rows

    line, width, rows = max(map(arranged, (3, 4, 5)), key=lambda way: way[:2])  # for the largest names
    height = 104 + seats * line
    top = area.center().y() - (len(rows) * height - 24) / 2
    for down, tables in enumerate(rows):
        left = area.center().x() - (len(tables) * width - 24) / 2
        for across, table in enumerate(tables):
            _draw_table(stage, QRectF(left + across * width, top + down * height, width - 24, height - 24), table, line)


def _draw_table(stage: Stage, box: QRectF, table: SeatedTable, line: float) -> None:
    stage.fill(box, look.IVORY, 18)
    stage.write(QRectF(box.left(), box.top() + 8, box.width(), 54), table.title, Pen(42, look.FELT_LIT, serif=True))
    stage.fill(QRectF(box.center().x() - 36, box.top() + 62, 72, 3), look.GOLD, 1)
    for at, chair in enumerate(table.chairs):
        place = QRectF(box.left() + 14, box.top() + 70 + at * line, box.width() - 28, line)
        stage.write(place, chair.text, Pen(int(0.7 * line), look.LIGHT.bad if chair.absence else INK))


def draw_announcement(stage: Stage, box: QRectF, text: str) -> None:
    stage.fill(box, look.GOLD_ON_FELT, 16)
    stage.write(box.adjusted(28, 4, -28, -4), text, Pen(38, INK, bold=True))


def draw_invitation(stage: Stage, box: QRectF, invitation: Invitation, *, final: bool) -> None:
    stage.fill(box, look.LIGHT.base, 18)
    inner = box.adjusted(16, 0, -16, 0)

    def part(top: float, height: float) -> QRectF:
        return QRectF(inner.left(), inner.center().y() + top, inner.width(), height)

    heading = "See the results\non your phone" if final else "Keep score\non your phone"
    stage.write(part(-288, 92), heading, Pen(33, look.FELT_LIT, serif=True))
    stage.write(part(-196, 100), invitation.wifi_line, Pen(24, INK))
    draw_qr(stage.painter, part(-96, inner.width()), invitation.url)
    stage.write(part(inner.width() - 96, 30), "Then scan this, or type", Pen(22, look.LIGHT.muted))
    stage.write(part(inner.width() - 66, 66), invitation.typed, Pen(24, INK, bold=True))
