"""Drawing the ceremony's scenes."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage

from scorekeeper.ui.kit.card_art import draw_suit
from scorekeeper.ui.kit.icons import draw_icon
from scorekeeper.ui.kit.theme import LEFT, RIGHT
from scorekeeper.ui.room.stage import GOLD, HEIGHT, SOFT, WHITE, WIDTH, Pen, Stage, band, fitted
from scorekeeper.views import look
from scorekeeper.views.geometry import PODIUM_STEPS
from scorekeeper.views.room.big_screen import pages
from scorekeeper.views.room.ceremony import Honour, Opening, Podium, Recap, Reveal, Suspense
from scorekeeper.words import listed

_STEP_WIDTH, _STEP_HEIGHT, _STEP_GAP = 400, 290, 18
_MOST_NAMES, _CONFETTI = 12, 90
_ABOVE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom


def _icon(stage: Stage, centre: QPointF, size: float, name: str) -> None:
    draw_icon(stage.painter, QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size), name, "gold_on_felt")


def draw_opening(stage: Stage, scene: Opening, logo: QImage) -> None:
    if logo.isNull():
        _icon(stage, QPointF(WIDTH / 2, 235), 130, "trophy")
    else:
        box = QRectF(QPointF(), logo.size().scaled(420, 150, Qt.AspectRatioMode.KeepAspectRatio).toSizeF())
        box.moveCenter(QPointF(WIDTH / 2, 225))
        stage.fill(box.adjusted(-14, -14, 14, 14), look.LIGHT.base)
        stage.painter.drawImage(box, logo)
    stage.write(band(330, 240), scene.title, Pen(140, serif=True))
    stage.write(band(580, 100), scene.subtitle, Pen(72, GOLD, serif=True))
    stage.write(band(710, 56), scene.occasion, Pen(36, SOFT))


def draw_suspense(stage: Stage, scene: Suspense) -> None:
    stage.write(band(240, 240), scene.title, Pen(110, serif=True))
    stage.write(band(500, 100), scene.words, Pen(68, GOLD, serif=True))


def draw_reveal(stage: Stage, scene: Reveal) -> None:
    honour = scene.honour
    stage.write(band(92, 110), honour.title, Pen(72, serif=True))
    _icon(stage, QPointF(WIDTH / 2, 285), 140 if scene.celebrated else 100, scene.icon)
    pen = Pen(220, GOLD, serif=True) if scene.celebrated else Pen(150, serif=True)
    _draw_winners(stage, band(365, 290), honour, pen)
    score = Pen(66, bold=True) if honour.footnote else Pen(44, SOFT)  # a record's figure is its news
    stage.write(band(665, 80), " · ".join(filter(None, (honour.remark, honour.score))), score)
    stage.write(band(755, 76), honour.receives, Pen(54, WHITE if scene.celebrated else GOLD, bold=True))
    stage.write(band(755, 76), honour.footnote, Pen(40, GOLD))


def _draw_winners(stage: Stage, area: QRectF, honour: Honour, pen: Pen) -> None:
    """Side by side and equal in size, each over their own figures if those differ."""
    if len(honour.names) > _MOST_NAMES:
        stage.write(area, listed(honour.names), pen)
        return
    rows = pages(range(len(honour.names)), 3 if len(honour.names) < 7 else 4)
    width, height = area.width() / len(rows[0]), area.height() / len(rows)
    below = 0.36 * height if honour.own_scores else 0
    pen = min(fitted(width - 50, height - below, name, pen)[1] for name in honour.names)
    for down, row in enumerate(rows):
        for across, at in enumerate(row):
            left = area.center().x() + (across - len(row) / 2) * width
            box = QRectF(left + 25, area.top() + down * height, width - 50, height - below)
            stage.write(box, honour.names[at], pen)
            if honour.own_scores:
                stage.write(QRectF(box.left(), box.bottom(), box.width(), below), honour.own_scores[at], Pen(34, SOFT))


def draw_podium(stage: Stage, scene: Podium, arrived: float) -> None:
    """The latest winner's name rises into place as `arrived` goes from 0 to 1."""
    stage.write(band(84, 96), scene.title, Pen(72, serif=True))
    stage.write(band(182, 52), scene.caption, Pen(38, GOLD))
    for place, honour in sorted(scene.steps.items(), reverse=True):
        side, height = list(PODIUM_STEPS).index(place) - 1, _STEP_HEIGHT * PODIUM_STEPS[place]
        left = (WIDTH - _STEP_WIDTH) / 2 + side * (_STEP_WIDTH + _STEP_GAP)
        step = QRectF(left, HEIGHT - height, _STEP_WIDTH, height + HEIGHT)  # it runs off the foot of any display
        lit = honour or place == scene.latest
        stage.painter.setOpacity(1)
        stage.fill(step, look.MEDALS[place] if lit else stage.shade, 18)
        numeral = Pen(100, look.FELT if lit else SOFT, serif=True)
        stage.write(QRectF(left, step.top() + 14, _STEP_WIDTH, 120), str(place), numeral)
        shown = arrived if place == scene.latest else 1
        stage.painter.setOpacity(shown)
        above = QRectF(QPointF(left, max(250, step.top() - 350)), step.topRight()).translated(0, 30 * (1 - shown))
        if honour:
            _draw_on_step(stage, above, honour, place)
        elif place == scene.latest:
            stage.write(above.adjusted(0, 0, 0, -16), "?", Pen(110, SOFT, serif=True), _ABOVE)
    stage.painter.setOpacity(1)


def _draw_on_step(stage: Stage, room: QRectF, honour: Honour, place: int) -> None:
    pen = Pen(104, GOLD, serif=True) if place == 1 else Pen(70, serif=True)
    names = listed(honour.names)
    below = 48 if Pen(30).width_of(honour.score) <= room.width() else 76  # one line, or two
    box = room.adjusted(6, 110 if place == 1 else 40 * (len(honour.names) == 1), -6, -below - 14)
    stage.write(box, names, pen, _ABOVE)
    stage.write(QRectF(room.left(), box.bottom(), room.width(), below), honour.score, Pen(30, SOFT))
    if place == 1:
        top = box.bottom() - stage.height_of(box, names, pen)
        _icon(stage, QPointF(room.center().x(), top - 52), 100, "trophy")


def draw_recap(stage: Stage, scene: Recap) -> None:
    stage.write(band(84, 100), scene.title, Pen(76, GOLD, serif=True))
    height = min(96, 636 / len(scene.honours))
    size = int(min(0.6 * height, 46))
    for at, honour in enumerate(scene.honours):
        box = band(524 + (at - len(scene.honours) / 2) * height, height, 110)
        if at % 2 == 0:
            stage.fill(box, stage.shade, 10)
        title, names, score = (
            QRectF(box.left() + left, box.top(), width, height) for left, width in ((24, 420), (460, 520), (990, 366))
        )
        stage.write(title, honour.title, Pen(int(0.72 * size), SOFT), LEFT)
        stage.write(names, listed(honour.names), Pen(size, serif=True), LEFT)
        stage.write(score, honour.score, Pen(int(0.66 * size), SOFT), RIGHT)


def draw_confetti(stage: Stage, fallen: float) -> None:
    """A shower of suits, which has left the screen when `fallen` reaches 1."""
    chance, painter = Random(0), stage.painter
    for _ in range(_CONFETTI if fallen < 1 else 0):
        left, start, speed, spin = (chance.random() for _ in range(4))
        suit, ink = chance.choice("shdc"), chance.choice((look.GOLD, look.GOLD_ON_FELT, look.IVORY))
        painter.save()
        painter.setOpacity(min(1, 0.12 + 8 * (left - 0.5) ** 2))  # faint behind the name
        painter.translate(left * WIDTH, HEIGHT * (fallen * (3 + speed) - 1.7 * start - 0.1))
        painter.rotate(900 * (spin - 0.5) * fallen)
        draw_suit(painter, suit, QPointF(), 20 + 22 * speed, QColor(ink))
        painter.restore()
