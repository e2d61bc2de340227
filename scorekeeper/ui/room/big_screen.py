"""Live standings and tonight's tables, paging by themselves."""

from datetime import date

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from scorekeeper.ui.kit.theme import LEFT, RIGHT
from scorekeeper.ui.room import slide_art
from scorekeeper.ui.room.screen import Screen
from scorekeeper.ui.room.stage import GOLD, SOFT, Pen, Stage, band
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.guests.secrecy import games_on_show
from scorekeeper.views.guests.shared_names import for_sharing
from scorekeeper.views.room.big_screen import Slide, StandingsSlide, WelcomeSlide, slides, welcome
from scorekeeper.views.room.final import FinalSlide

_PAGE_MS, _SETTLE_MS = 12_000, 400
_INVITATION_WIDTH, _ANNOUNCEMENT_HEIGHT, _GAP = 320, 84, 20
_TELLS_RESULTS = (StandingsSlide, FinalSlide)


class BigScreen(Screen):
    def __init__(self, owner: QWidget, workspace: Workspace) -> None:
        super().__init__(owner, workspace, "Big screen")
        self._slides: list[Slide] = []
        self._name = ""  # the event's, as it is shared
        self._page, self._worker = 0, Worker(self)
        self.timer = QTimer(self, interval=_PAGE_MS)
        self.timer.timeout.connect(lambda: self.turn(1))
        self._soon = QTimer(self, singleShot=True, interval=_SETTLE_MS)  # in a pause, so typing is never held up
        self._soon.timeout.connect(self._prepare)
        workspace.changed.connect(self._changed)
        workspace.phones.changed.connect(self.update)
        workspace.phones.inbox_changed.connect(self._follow_the_final)

    @property
    def is_up_to_date(self) -> bool:
        return not self._soon.isActive() and not self._worker.busy

    def showEvent(self, event: QShowEvent) -> None:
        self._slides, self._page = [], 0
        self.timer.start()
        self._prepare()

    def hideEvent(self, event: QHideEvent) -> None:
        self.timer.stop()
        self._soon.stop()
        self._worker.cancel()

    def _changed(self) -> None:
        if self.isVisible():
            self._soon.start()

    def _follow_the_final(self) -> None:
        if not self._soon.isActive() and any(isinstance(each, FinalSlide) for each in self._slides):
            self._changed()

    def _prepare(self) -> None:
        results, inbox = self._workspace.results, self._workspace.desk.inbox
        self._worker.start(
            lambda _: (for_sharing(results).event.name, slides(results, date.today(), inbox)), self._show
        )
        self.update()

    def _show(self, prepared: tuple[str, list[Slide]]) -> None:
        was_live = any(isinstance(each, FinalSlide) and each.is_live for each in self._slides)
        self._name, self._slides = prepared
        if was_live:  # so that its result has a whole turn
            self._page = 0
            self.timer.start()
        self.update()

    def turn(self, by: int) -> None:
        self._page += by
        self.timer.start()
        self.update()

    def draw(self, stage: Stage) -> None:
        event = self._workspace.results.event
        # The slides may have been prepared before the standings became secret.
        shown = [each for each in self._slides if games_on_show(event) or not isinstance(each, _TELLS_RESULTS)]
        self._page %= max(len(shown), 1)
        slide = shown[self._page] if shown else welcome(event)._replace(title=self._name)
        area = self._draw_surroundings(stage, band(142, 706))
        if isinstance(slide, WelcomeSlide):
            middle = area.center().y() - 60
            stage.write(QRectF(area.left(), middle - 190, area.width(), 240), slide.title, Pen(130, serif=True))
            stage.write(QRectF(area.left(), middle + 70, area.width(), 80), slide.subtitle, Pen(48, GOLD))
        else:
            stage.write(band(26, 100).adjusted(0, 0, -540, 0), slide.title, Pen(76, serif=True), LEFT)
            stage.write(band(38, 44).adjusted(952, 0, 0, 0), self._name, Pen(26, SOFT), RIGHT)
            stage.write(band(78, 46).adjusted(952, 0, 0, 0), slide.subtitle, Pen(34, GOLD), RIGHT)
            if isinstance(slide, StandingsSlide):
                slide_art.draw_standings(stage, area, slide)
            elif isinstance(slide, FinalSlide):
                slide_art.draw_final(stage, area, slide)
            else:
                slide_art.draw_tables(stage, area, slide)
            if isinstance(slide, _TELLS_RESULTS):
                stage.write(band(856, 32).adjusted(0, 0, -340, 0), slide.footnote, Pen(21, SOFT), LEFT)
        paging = f"Page {self._page + 1} of {len(shown)}  ·  " * (len(shown) > 1)
        stage.write(band(856, 32), f"{paging}Esc closes", Pen(19, SOFT), RIGHT)

    def _draw_surroundings(self, stage: Stage, area: QRectF) -> QRectF:
        """What is on every page. Returns the room that is left."""
        event = self._workspace.results.event
        if announcement := event.details.announcement:
            strip = area.adjusted(0, area.height() - _ANNOUNCEMENT_HEIGHT, 0, 0)
            slide_art.draw_announcement(stage, strip, announcement)
            area = area.adjusted(0, 0, 0, -_ANNOUNCEMENT_HEIGHT - _GAP)
        nothing_on_phones = event.is_final and not games_on_show(event)
        if (invitation := self._workspace.phones.invitation) and not nothing_on_phones:
            box = area.adjusted(area.width() - _INVITATION_WIDTH, 0, 0, 0)
            slide_art.draw_invitation(stage, box, invitation, final=event.is_final)
            area = area.adjusted(0, 0, -_INVITATION_WIDTH - 2 * _GAP, 0)
        return area
