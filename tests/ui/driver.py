"""Works the real window as an organizer would: by keys, clicks and the words on screen."""

import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel, QMenu, QWidget

from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.shell.navigation import PAGES
from scorekeeper.ui.shell.sidebar import PageButton
from scorekeeper.ui.shell.window import MainWindow
from scorekeeper.ui.workspace.jobs import Worker


def plain(text):
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&").strip()


def words_of(label):
    is_rich = label.textFormat() == Qt.TextFormat.RichText
    return QTextDocumentFragment.fromHtml(label.text()).toPlainText() if is_rich else label.text()


def spin_until(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up, "gave up waiting"
        time.sleep(0.002)  # unlike qWait, this lets a job's thread run
        QApplication.processEvents()


class Organizer:
    def __init__(self, path=None, size=(1280, 690), *, patient=True):
        self.patient = patient  # waits for the work that each step starts
        self.window = MainWindow(path)
        self.window.resize(*size)
        self.window.show()
        self.settle()

    @property
    def desk(self):
        return self.window.workspace.desk

    @property
    def page(self):
        return self.window.page

    @property
    def grid(self):
        return self.page.editor.grid

    @property
    def dialog(self):
        self._let_work_end()
        shown = [form for form in self.window.findChildren(Form) if form.isVisible()]
        return shown[-1] if shown else None

    @property
    def front(self):
        return self.dialog or self.window

    @property
    def busy(self):
        return any(worker.busy for worker in self.window.findChildren(Worker))

    def _let_work_end(self):
        if self.patient:
            spin_until(lambda: not self.busy)

    def settle(self):
        QApplication.processEvents()
        self._let_work_end()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not self.front.isActiveWindow():
            self.front.activateWindow()
            QTest.qWaitForWindowActive(self.front, 2000)
        QApplication.processEvents()

    def wait_until(self, condition):
        spin_until(condition)
        self.settle()

    def wait_for_jobs(self):
        self.wait_until(lambda: not self.busy)

    def go(self, page):
        if PAGES[page].shortcut:
            self.press(PAGES[page].shortcut)
        else:
            self.click_at(self.window.sidebar.buttons[page], self.window.sidebar.buttons[page].rect())
        return self.page

    def press(self, keys, target=None):
        combination = QKeySequence(keys)[0]
        QTest.keyClick(
            target or self.front.focusWidget() or self.front, combination.key(), combination.keyboardModifiers()
        )
        self.settle()

    def type(self, text):
        """A newline is Enter."""
        for character in text:
            if character == "\n":
                self.press("Return")
            else:
                key = Qt.Key(ord(character.upper())) if character.isascii() else Qt.Key.Key_unknown
                QApplication.sendEvent(
                    self.front.focusWidget(),
                    QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, character),
                )
        QApplication.processEvents()

    def enter(self, *texts):
        self.type("".join(f"{text}\n" for text in texts))

    def enter_sheet(self, game, columns):
        self.press("Ctrl+R" if game == "rummy" else "Ctrl+G")
        self.enter(*columns, "")
        self.enter(*(score for line in zip(*columns.values(), strict=True) for score in line))

    def _visible(self, kind):
        self._let_work_end()
        return [widget for widget in self.front.findChildren(kind) if widget.isVisible()]

    def click(self, text):
        buttons = [each for each in self._visible(QAbstractButton) if not isinstance(each, PageButton)]
        (control,) = [each for each in buttons if plain(each.text()) == text]
        assert control.isEnabled(), f"{text} is greyed out"
        control.setFocus()
        control.click()
        self.settle()

    def click_at(self, widget, box):
        QTest.mouseClick(
            widget, Qt.MouseButton.LeftButton, pos=box.center() if isinstance(box.x(), int) else box.center().toPoint()
        )
        self.settle()

    def control(self, name):
        return next(widget for widget in self._visible(QWidget) if widget.accessibleName() == name)

    def shows(self, name):
        return any(widget.accessibleName() == name for widget in self._visible(QWidget))

    def fill(self, name, text):
        control = self.control(name)
        control.setFocus()
        (control.lineEdit() if isinstance(control, QComboBox) else control).selectAll()
        self.press("Delete")
        self.type(str(text))

    def choose(self, name, option):
        control = next(each for each in self._visible(QComboBox) if each.accessibleName() == name)
        control.setCurrentIndex(next(at for at in range(control.count()) if control.itemText(at).startswith(option)))
        self.settle()

    def menu(self, *path, within=None):
        menu = within or self.window.menuBar()
        for text in path:
            if isinstance(menu, QMenu):
                menu.aboutToShow.emit()
            action = next(each for each in menu.actions() if plain(each.text()).startswith(text))
            menu = action.menu()
        assert action.isEnabled()
        action.trigger()
        self.settle()

    def sheet_menu(self, *path):
        self.menu(*path, within=self.page.editor.more.menu())

    @property
    def words(self):
        return "\n".join(map(words_of, self._visible(QLabel)))

    def rows(self, name):
        table = self.control(name)
        return [list(table.texts(row)) for row in range(len(table.items))]

    def open_printout(self, title):
        page = self.go("print")
        page.kinds.setCurrentItem(page.kinds.findItems(title, Qt.MatchFlag.MatchExactly)[0])
        return self.printout()

    def printout(self):
        self.wait_until(lambda: self.page.preview.printout)
        return self.page.preview.printout

    def close(self):
        self.window.workspace.forget_unsaved()
        while self.dialog:
            self.dialog.done(0)
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
