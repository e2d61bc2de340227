"""Where a sitting's tables and names lie on the page, and how they are drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from scorekeeper.ui.kit.icons import draw_icon
from scorekeeper.ui.kit.theme import CENTRE, WRAPPED, colour, font, scaled
from scorekeeper.views.look import CONTROL_RADIUS, Size, Space
from scorekeeper.views.room.seating import Chair, SeatedTable

_NARROWEST, _TWO_LINES, _WIDEST, _NAME_HEIGHT, _FELT_HEIGHT = 84, 116, 176, 36, 58
_GAP, _AISLE, _PIN, _CHIP = 5, 20, 14, 18


class Spot(NamedTuple):
    """A name, or with no `chair` the table itself."""

    table: SeatedTable
    chair: Chair | None
    box: QRectF

    @property
    def key(self) -> tuple[int, str]:
        """Stays the same when a name moves."""
        return (0, self.chair.player.id) if self.chair else (self.table.number, "")

    @property
    def words(self) -> str:
        if not self.chair:
            return f"{self.table.title}. {self.table.state}"
        fixed = f", always at table {self.chair.player.table}" * bool(self.chair.player.table)
        return f"{self.chair.text}, table {self.table.number}{', deals first' * self.chair.deals_first}{fixed}"


def lay_out(tables: Sequence[SeatedTable], width: int) -> list[Spot]:
    """Names go clockwise round each table, from its top left."""
    if not tables:
        return []
    a_side = max(2, *((len(table.chairs) + 1) // 2 for table in tables))
    room, letters = width - 2 * _GAP + _AISLE, QFontMetricsF(font())
    widths = sorted(letters.horizontalAdvance(chair.player.display) for table in tables for chair in table.chairs) or [
        0
    ]
    # Most names get one line. The longest can take two, so that one name does not stretch every table.
    usual = widths[len(widths) * 4 // 5] + Space.GAP
    wanted = min(max(scaled(_NARROWEST), usual, min(widths[-1], scaled(_TWO_LINES))), scaled(_WIDEST))
    across = max(1, int(room // (a_side * (wanted + _GAP) + _AISLE)))
    cell = room / across
    step, high = min((cell - _AISLE + _GAP) / a_side, scaled(_WIDEST) + _GAP), scaled(_NAME_HEIGHT)
    spots = []
    for index, table in enumerate(tables):
        line, column = divmod(index, across)
        top = scaled(_CHIP) / 2 + line * (2 * (high + _GAP) + scaled(_FELT_HEIGHT) + _AISLE)
        felt = QRectF(_GAP + column * cell, top + high + _GAP, a_side * step - _GAP, scaled(_FELT_HEIGHT))
        spots.append(Spot(table, None, felt))
        half = (len(table.chairs) + 1) // 2
        for chairs, y, turn in ((table.chairs[:half], top, 1), (table.chairs[half:], felt.bottom() + _GAP, -1)):
            for seat, chair in enumerate(chairs):
                middle = felt.center().x() + turn * (seat - (len(chairs) - 1) / 2) * step
                spots.append(Spot(table, chair, QRectF(middle - (step - _GAP) / 2, y, step - _GAP, high)))
    return spots


def draw_spot(painter: QPainter, spot: Spot) -> None:
    if spot.chair:
        _draw_name(painter, spot.box, spot.chair, settled=spot.table.has_begun)
    else:
        _draw_table(painter, spot.box, spot.table)


def draw_ring(painter: QPainter, spot: Spot, ink: str) -> None:
    clear = 1 if spot.chair else 3  # a ring on the felt's own edge would be hard to see
    radius = clear + (CONTROL_RADIUS if spot.chair else spot.box.height() / 2)
    painter.setPen(QPen(colour(ink), 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(spot.box.adjusted(-clear, -clear, clear, clear), radius, radius)
    if spot.chair and spot.chair.deals_first:
        _draw_dealer(painter, spot.box)


def _draw_table(painter: QPainter, box: QRectF, table: SeatedTable) -> None:
    painter.setPen(QPen(colour("felt_deep"), 3))
    painter.setBrush(colour("felt" if table.has_begun else "felt_lit"))
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), box.height() / 2, box.height() / 2)
    painter.setPen(colour("on_felt"))
    painter.setFont(font(Size.HEADING, serif=True))
    painter.drawText(box.adjusted(0, 2, 0, -0.36 * box.height()), CENTRE, table.title)
    painter.setPen(colour("on_felt_muted" if table.sheet else "gold_on_felt"))
    painter.setFont(font(Size.SMALL))
    painter.drawText(box.adjusted(0, 0.52 * box.height(), 0, -0.12 * box.height()), CENTRE, table.state)


def _draw_name(painter: QPainter, box: QRectF, chair: Chair, *, settled: bool) -> None:
    trouble = bool(chair.absence) and not settled
    painter.setPen(QPen(colour("bad" if trouble else "line" if settled else "edge"), 1))
    painter.setBrush(colour("bad_fill" if trouble else "band" if settled else "base"))
    painter.drawRoundedRect(box, CONTROL_RADIUS, CONTROL_RADIUS)
    room, pin = box.adjusted(Space.TIGHT, 0, -Space.TIGHT, 0), scaled(_PIN)
    if chair.player.table:
        draw_icon(painter, QRectF(room.left(), room.center().y() - pin / 2, pin, pin), "pin", "accent")
        room.setLeft(room.left() + pin)
    face, text = _lettering(chair, room)
    painter.setPen(colour("bad" if trouble else "text"))
    painter.setFont(face)
    painter.drawText(room, CENTRE.value | WRAPPED, text)
    if chair.deals_first:
        _draw_dealer(painter, box)


def _lettering(chair: Chair, room: QRectF) -> tuple[QFont, str]:
    """One line if it fits, and otherwise two smaller ones."""
    name, small = chair.player.display, QFontMetricsF(font(Size.SMALL))
    if chair.absence:
        return font(
            Size.SMALL
        ), f"{small.elidedText(name, Qt.TextElideMode.ElideMiddle, room.width())}\n{chair.absence}"
    if QFontMetricsF(font()).horizontalAdvance(name) <= room.width():
        return font(), name
    for lines in (2, 1.6, 1):
        text = small.elidedText(name, Qt.TextElideMode.ElideMiddle, lines * room.width())
        needed = small.boundingRect(room, WRAPPED, text)
        if needed.width() <= room.width() and needed.height() <= room.height():
            break
    return font(Size.SMALL), text


def _draw_dealer(painter: QPainter, name: QRectF) -> None:
    """A chip on the corner of the name of whoever deals first."""
    chip = QRectF(0, 0, scaled(_CHIP), scaled(_CHIP))
    chip.moveCenter(name.topRight() + QPointF(-chip.width() / 3, 2))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour("accent"))
    painter.drawEllipse(chip)
    painter.setPen(colour("on_accent"))
    painter.setFont(font(Size.SMALL, bold=True))
    painter.drawText(chip, CENTRE, "D")
