"""The event's name, place, dates and logo. Each is saved as soon as it is typed."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from scorekeeper.desk.commands import events
from scorekeeper.errors import RefusedError, ScorekeeperError
from scorekeeper.event.records.details import Details
from scorekeeper.exchange.dates import typed_date
from scorekeeper.ui.kit import forms
from scorekeeper.ui.kit.date_box import DateBox
from scorekeeper.ui.kit.panels import Notice
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import STRETCH, Handler, button, column, field, label, row
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space

_LOGO = QSize(176, 120)
_PICTURES = "Pictures (*.png *.jpg *.jpeg *.heic *.heif)"


def _read_logo(path: Path) -> bytes:
    from scorekeeper.photos.pictures import logo_png

    try:
        return logo_png(path)
    except ScorekeeperError as error:
        raise RefusedError(f"{path.name} cannot be the logo. {error}") from error


class DetailsForm(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._worker, self._shown = workspace, Worker(self), Details()
        self.name, self.place = field("Name of the event"), field("Place", hint="like Hotel Miramar, Tavira")
        self.first_day, self.last_day = DateBox("First day"), DateBox("Last day")
        for box in (self.first_day, self.last_day):
            box.setFixedWidth(scaled(170))
        self.problem, self._logo = Notice(), QLabel("No logo", alignment=Qt.AlignmentFlag.AlignCenter)
        self._logo_problem = Notice()  # apart, as it must not hold up the setup
        self._logo.setObjectName("logo")
        self._logo.setAccessibleName("Logo")
        self._logo.setFixedSize(_LOGO + QSize(Space.GAP, Space.GAP))
        self._remove = button("Remove the logo", lambda: self._attempt(self._remove_logo), small=True)
        typed = forms.fields(self.name, self.place, self.first_day, self.last_day)
        logo = column(self._logo, button("Choose a logo…", self._choose_logo, small=True), self._remove, STRETCH)
        note = label("These go on the certificates and the results page. All but the name can be left out.", "note")
        self.setLayout(
            column(row((column(typed, note, STRETCH), 1), logo, spacing=Space.PAGE), self.problem, self._logo_problem)
        )
        for each in (self.name, self.place):
            each.editingFinished.connect(self.save)
        self.first_day.entered.connect(partial(self._save_day, self.first_day))
        self.last_day.entered.connect(partial(self._save_day, self.last_day))
        self._worker.failed.connect(lambda text: self._logo_problem.say(text, "bad"))
        workspace.finishing.connect(self.save)

    def show_details(self, details: Details) -> None:
        for each, text in ((self.name, details.name), (self.place, details.place)):
            if not each.isModified():
                each.setText(text)
        self.name.setEnabled(not details.final)
        self.first_day.show_date(details.first_day)
        self.last_day.show_date(details.last_day)
        self._remove.setVisible(bool(details.logo))
        if details.logo != self._shown.logo:
            self._show_logo(details.logo)
        self._shown = details

    def _attempt(self, action: Handler) -> bool:
        desk = self._workspace.open_desk
        if not desk or desk.event.details.event_id != self._shown.event_id:  # its fields stir as the page goes
            return False
        try:
            action()
        except ScorekeeperError as error:
            self.problem.say(str(error), "bad")
            return False
        self.problem.say("")
        return True

    def _days(self) -> list[date | None]:
        return [date.fromisoformat(each) if each else None for each in (self._shown.first_day, self._shown.last_day)]

    def save(self) -> None:
        def write() -> None:
            if self.name.isModified():
                events.rename_event(self._workspace.desk, self.name.text())
            if self.place.isModified():
                events.describe_event(self._workspace.desk, self.place.text(), *self._days())

        if (self.name.isModified() or self.place.isModified()) and self._attempt(write):
            self.name.setModified(False)
            self.place.setModified(False)
        self.first_day.finish_typing()
        self.last_day.finish_typing()

    def _save_day(self, box: DateBox, text: str) -> None:
        def write() -> None:
            first, last = self._days()
            day = typed_date(text, date.today())
            if box is self.first_day:  # moving the week later must not be refused for its old last day
                first, last = day, None if day and last and last < day else last
            else:
                last = day
            events.describe_event(self._workspace.desk, self._shown.place, first, last)
            self.show_details(self._workspace.desk.event.details)

        self._attempt(write)

    def _choose_logo(self) -> None:
        def keep(picture: bytes) -> None:
            self._attempt(lambda: events.set_logo(self._workspace.desk, self._workspace.desk.add_photo(picture)))

        if path := forms.ask_open(self, "Choose a logo", Path.home(), _PICTURES):
            self._logo_problem.say("")
            self._worker.start(lambda _: _read_logo(path), keep)

    def _remove_logo(self) -> None:
        events.set_logo(self._workspace.desk, "")

    def _show_logo(self, photo: str) -> None:
        picture = QPixmap()
        if photo and picture.loadFromData(self._workspace.desk.photo(photo) or b""):
            sharpness = self.devicePixelRatioF()
            smooth = Qt.TransformationMode.SmoothTransformation
            picture = picture.scaled(_LOGO * sharpness, Qt.AspectRatioMode.KeepAspectRatio, smooth)
            picture.setDevicePixelRatio(sharpness)
            self._logo.setPixmap(picture)
        else:
            self._logo.setText("No logo")
