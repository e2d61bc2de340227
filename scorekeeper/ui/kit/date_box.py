"""A date that is typed in any usual spelling, or picked from a calendar."""

from PySide6.QtCore import QDate, QLocale, Qt, Signal
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QComboBox, QMenu, QWidgetAction

from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import field
from scorekeeper.words import day


class DateBox(QComboBox):
    entered = Signal(str)  # the text, not yet read

    def __init__(self, name: str) -> None:
        super().__init__()
        self._date, self.text = "", field(name, hint="No date")
        self.setAccessibleName(name)
        self.setLineEdit(self.text)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setFixedWidth(scaled(132))
        self.text.editingFinished.connect(self.finish_typing)

    def show_date(self, iso_date: str) -> None:
        self._date = iso_date
        if not self.text.isModified():
            self.text.setText(day(iso_date))

    def finish_typing(self) -> None:
        if self.text.isModified():
            self.text.setModified(False)
            self.entered.emit(self.text.text())

    def showPopup(self) -> None:
        self.finish_typing()
        menu, calendar = QMenu(self), QCalendarWidget()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        calendar.setAccessibleName("Calendar")
        calendar.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())
        calendar.setMinimumSize(360, 260)
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):  # Qt's red is hard to read in the dark
            calendar.setWeekdayTextFormat(weekend, QTextCharFormat())
        if self._date:
            calendar.setSelectedDate(QDate.fromString(self._date, Qt.DateFormat.ISODate))

        def pick(chosen: QDate) -> None:
            menu.close()
            self.entered.emit(chosen.toString(Qt.DateFormat.ISODate))

        calendar.clicked.connect(pick)
        calendar.activated.connect(pick)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(calendar)
        menu.addAction(holder)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        calendar.setFocus()
