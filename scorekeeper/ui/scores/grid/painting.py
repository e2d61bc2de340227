"""Drawing the cells of a sheet, and the labels down its side."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen

from scorekeeper.ui.kit.icons import draw_icon
from scorekeeper.ui.kit.theme import CENTRE, LEFT, RIGHT, WRAPPED, colour, font, scaled, text_width
from scorekeeper.views.look import Size
from scorekeeper.views.sheets.cells import CellKind, RowLabel, Shown

_TOTALS = (CellKind.TOTAL, CellKind.PART_TOTAL)
_INKS = {CellKind.FEAT: "good", CellKind.AWAY: "muted", CellKind.PART_TOTAL: "muted"}
_MARGIN, _CHIP, _ASIDE, _ARROW, _ROOMY = 5, 20, 32, 14, 110
_ANTIALIASING = QPainter.RenderHint.Antialiasing


def paint_cell(painter: QPainter, box: QRect, cell: Shown, *, selected: bool = False) -> None:
    if cell.tone:
        painter.fillRect(box, colour(f"{cell.tone}_fill"))
    elif selected or cell.kind in _TOTALS:
        painter.fillRect(box, colour("selected" if selected else "band"))
    if cell.kind in (CellKind.NAME, CellKind.VACANT):
        margin = _MARGIN if _is_narrow(box) else scaled(_ARROW) + 2
        _name(painter, box.adjusted(margin, 0, -margin, 0), cell)
        return
    left = _figure(painter, box, cell) if cell.text else box.right()
    if cell.deals and left > box.left() + _MARGIN + scaled(_CHIP):
        _dealer_chip(painter, box)


def name_width(name: str) -> int:
    """Of the narrowest column that cuts no word of it."""
    return max((text_width(word, Size.SMALL, bold=True) for word in name.split()), default=0) + 3 * _MARGIN


def _name(painter: QPainter, box: QRect, cell: Shown) -> None:
    """At the largest size that fits. Failing that it is cut in the middle, as long names differ at their ends."""
    text, flags, named = cell.text, CENTRE.value | WRAPPED, cell.kind is CellKind.NAME
    if not text:
        return
    for size in (Size.LARGE, Size.BODY, Size.SMALL) if named else (Size.BODY, Size.SMALL):
        metrics = QFontMetrics(font(size, bold=named))
        needed = metrics.boundingRect(box, flags, text)
        if needed.height() <= box.height() + 2 and needed.width() <= box.width():
            break
    else:
        first, _, rest = text.partition(" ")
        lines = [first, rest] if rest and box.height() >= 2 * metrics.height() else [text]
        text = "\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, box.width()) for line in lines)
    painter.setFont(font(size, bold=named))
    painter.setPen(colour("text" if named else "muted"))
    painter.drawText(box, flags, text)


def _figure(painter: QPainter, box: QRect, cell: Shown) -> int:
    """Units line up just right of the column's middle. Returns where the figure starts."""
    text, room = f"! {cell.text}" if cell.tone else cell.text, box.width() - 2 * _MARGIN  # a mark as well as a colour
    bold = cell.kind in (CellKind.TOTAL, CellKind.FEAT)
    for size in (Size.BODY, Size.SMALL) if cell.kind is CellKind.AWAY else (Size.FIGURE, Size.BODY, Size.SMALL):
        face = font(size, bold=bold)
        if (width := text_width(text, size, bold=bold)) <= room:
            break
    else:
        text, width = QFontMetrics(face).elidedText(text, Qt.TextElideMode.ElideRight, room), room
    end = max(box.center().x() + scaled(11), box.left() + _MARGIN + width)
    painter.setFont(face)
    painter.setPen(colour(cell.tone or _INKS.get(cell.kind, "text")))
    painter.drawText(QRect(box.left(), box.top(), end - box.left(), box.height()), RIGHT, text)
    if cell.aside:
        _aside(painter, box.adjusted(end - box.left() + _MARGIN, 0, -2, 0), cell)
    return end - width


def _aside(painter: QPainter, room: QRect, cell: Shown) -> None:
    """It is left out, and not cut, where the column is too narrow. The tooltip has it."""
    bold = cell.kind is CellKind.TOTAL
    width = max(text_width(cell.aside, Size.SMALL, bold=bold) + 2, scaled(_ASIDE))
    if width <= room.width():
        room.setWidth(min(width + _MARGIN, room.width()))
        painter.setFont(font(Size.SMALL, bold=bold))
        painter.setPen(colour(cell.tone or ("good" if bold else "muted")))
        painter.drawText(room, RIGHT, cell.aside)


def _dealer_chip(painter: QPainter, box: QRect) -> None:
    size = scaled(_CHIP)
    chip = QRect(box.left() + _MARGIN, box.top() + (box.height() - size) // 2, size, size)
    painter.setRenderHint(_ANTIALIASING)
    painter.setPen(colour("line"))
    painter.setBrush(colour("band"))
    painter.drawEllipse(chip)
    painter.setRenderHint(_ANTIALIASING, False)
    painter.setPen(colour("muted"))
    painter.setFont(font(Size.SMALL, bold=True))
    painter.drawText(chip, CENTRE, "D")


def _is_narrow(box: QRect) -> bool:
    return box.width() < scaled(_ROOMY)


def arrow_box(box: QRect) -> QRect:
    """In the corner of a narrow column, whose name needs all the width."""
    size = scaled(_ARROW)
    top = box.bottom() - size + 3 if _is_narrow(box) else box.center().y() - size // 2 + 1
    return QRect(box.right() - size - 2, top, size, size)


def paint_arrow(painter: QPainter, box: QRect) -> None:
    """Says that a menu drops from here."""
    draw_icon(painter, arrow_box(box), "chevron-down", "muted")


def paint_cursor(painter: QPainter, box: QRect, *, focused: bool) -> None:
    painter.setPen(QPen(colour("focus" if focused else "edge"), 2, j=Qt.PenJoinStyle.MiterJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(box.adjusted(1, 1, -1, -1))


def paint_label(painter: QPainter, box: QRect, label: RowLabel, *, is_total: bool = False) -> None:
    painter.fillRect(box, colour("line"))
    painter.fillRect(box.adjusted(0, 0, -1, -1), colour("band" if is_total else "base"))
    painter.setPen(colour("text" if is_total else "muted"))
    painter.setFont(font(Size.BODY if is_total else Size.NOTE, bold=is_total))
    painter.drawText(box.adjusted(scaled(10), 0, 0, 0), LEFT, label.text)
    wilds = QRect(box.right() - scaled(54), box.top(), scaled(40), box.height() - 1)
    if label.wild and label.text.isdigit():
        _wild_card(painter, wilds, label.wild)
    else:
        painter.drawText(wilds, CENTRE, label.wild)
    if label.noted and label.text.isdigit():
        size = scaled(15)
        draw_icon(painter, QRect(box.left() + scaled(36), box.center().y() - size // 2, size, size), "info", "muted")


def _wild_card(painter: QPainter, room: QRect, rank: str) -> None:
    card = QRect(0, 0, scaled(21), min(room.height() - 4, scaled(28)))
    card.moveCenter(room.center())
    painter.save()
    painter.setRenderHint(_ANTIALIASING)
    painter.setPen(colour("edge"))
    painter.setBrush(colour("ivory"))
    painter.drawRoundedRect(card.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
    painter.setPen(colour("ink"))
    painter.setFont(font(Size.SMALL, bold=True))
    painter.drawText(card, CENTRE, rank)
    painter.restore()
