"""The standings as a picture for a group chat, the same in light and dark."""

import textwrap

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter

from scorekeeper.ui.kit.marks import draw_arrow
from scorekeeper.ui.kit.theme import exact_font
from scorekeeper.views import look
from scorekeeper.views.keepsakes.chat import ChatStandings, ChatTable
from scorekeeper.views.standings.table import Line
from scorekeeper.words import count

_SHARPNESS = 2
_CARD, _MARGIN, _PADDING = 504, 18, 16
_HEAD, _TITLE, _ROW, _FOOT = 112, 56, 38, 24
_LEFT, _RIGHT, _CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


def _height(table: ChatTable) -> int:
    return _TITLE + _ROW * len(table.rows) + _FOOT * len(table.footnotes) + _PADDING // 2


def standings_picture(standings: ChatStandings) -> QImage:
    """Games stand two abreast, since a chat shrinks a tall picture until it cannot be read."""
    cards, across, height = [], min(len(standings.tables), 2), _HEAD
    for start in range(0, len(standings.tables), across):
        tables = standings.tables[start : start + across]
        tallest = max(map(_height, tables))
        cards += [QRectF(_MARGIN + at * (_CARD + _MARGIN), height, _CARD, tallest) for at in range(len(tables))]
        height += tallest + _MARGIN
    width = across * (_CARD + _MARGIN) + _MARGIN
    picture = QImage(width * _SHARPNESS, height * _SHARPNESS, QImage.Format.Format_RGB32)
    picture.fill(QColor(look.FELT))
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_SHARPNESS, _SHARPNESS)
        line = QRectF(_MARGIN, 22, width - 2 * _MARGIN, 46)
        size = 36 if len(standings.title) < 28 * across else 22
        _write(painter, line, standings.title, exact_font(size, serif=True), look.ON_FELT, _CENTRE)
        _write(painter, line.translated(0, 38), standings.status, exact_font(16), look.ON_FELT_MUTED, _CENTRE)
        for card, table in zip(cards, standings.tables, strict=True):
            _draw_table(painter, card, table)
    return picture


def _write(painter: QPainter, box: QRectF, text: str, font: QFont, ink: str, side: Qt.AlignmentFlag = _LEFT) -> None:
    painter.setFont(font)
    painter.setPen(QColor(ink))
    fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(box.width()))
    painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute, fitting)


def _fill(painter: QPainter, ink: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))


def _draw_table(painter: QPainter, card: QRectF, table: ChatTable) -> None:
    _fill(painter, look.IVORY)
    painter.drawRoundedRect(card, look.CARD_RADIUS, look.CARD_RADIUS)
    line = QRectF(card.left() + _PADDING, card.top(), card.width() - 2 * _PADDING, _TITLE)
    _write(painter, line, table.ranked_by, exact_font(14), look.LIGHT.muted, _RIGHT)
    rest = line.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(table.ranked_by) - 8, 0)
    _write(painter, rest, table.title, exact_font(25, serif=True), look.INK)
    line = QRectF(line.left(), line.bottom(), line.width(), _ROW)
    for row in table.rows:
        _draw_row(painter, line, row)
        line.translate(0, _ROW)
    line.setHeight(_FOOT)
    for at, note in enumerate(table.footnotes):
        _write(painter, line.translated(0, at * _FOOT), note, exact_font(14), look.LIGHT.muted)


def _write_name(painter: QPainter, box: QRectF, row: Line) -> None:
    """A long one takes two smaller lines before any of it is cut."""
    font = exact_font(19, bold=row.place == 1)
    lines = [row.name]
    if QFontMetricsF(font).horizontalAdvance(row.name) > box.width():
        font, lines = exact_font(14, bold=row.place == 1), textwrap.wrap(row.name, 28)
        lines[1:] = [" ".join(lines[1:])] * (len(lines) > 1)
    for at, text in enumerate(lines):
        _write(painter, box.translated(0, 16 * at - 8 * (len(lines) - 1)), text, font, look.INK)


def _draw_row(painter: QPainter, line: QRectF, row: Line) -> None:
    def part(left: float, width: float) -> QRectF:
        return QRectF(line.left() + left, line.top(), width, line.height())

    painter.fillRect(QRectF(line.left(), line.top(), line.width(), 1), QColor(look.LIGHT.line))
    if row.place in look.MEDALS:
        _fill(painter, look.MEDALS[row.place])
        painter.drawEllipse(part(0, 28).center(), 14, 14)
    _write(painter, part(0, 28), str(row.place or "–"), exact_font(16, bold=True), look.INK, _CENTRE)
    _write_name(painter, part(38, 210), row)
    if row.climbed:
        ink = look.LIGHT.good if row.climbed > 0 else look.LIGHT.muted
        draw_arrow(painter, line.left() + 256, line.center().y(), 10, row.climbed, QColor(ink))
        _write(painter, part(270, 40), str(abs(row.climbed)), exact_font(15), ink)
    if row.is_last_in:
        for left in range(0, int(line.width()), 12):
            painter.fillRect(QRectF(line.left() + left, line.bottom() - 2, 7, 2), QColor(look.INK))
    if row.in_final:
        _write(painter, part(252, line.width() - 252), row.note, exact_font(16, bold=True), look.INK, _RIGHT)
        return
    _write(painter, part(278, 106), row.note or count(row.games, "game"), exact_font(14), look.LIGHT.muted, _RIGHT)
    _write(painter, part(388, line.width() - 388), row.score, exact_font(19, bold=True), look.INK, _RIGHT)
