"""The main window: a side bar, and one page at a time."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from scorekeeper.paths import bundled
from scorekeeper.ui.files.actions import FileActions
from scorekeeper.ui.kit.theme import apply_theme
from scorekeeper.ui.kit.widgets import column, panel, row, scrolling
from scorekeeper.ui.shell.menus import Menus
from scorekeeper.ui.shell.navigation import PAGES
from scorekeeper.ui.shell.notices import Banners
from scorekeeper.ui.shell.phone_signs import PhoneSigns
from scorekeeper.ui.shell.sidebar import Sidebar
from scorekeeper.ui.shell.status import StatusLine
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.event_days import stage_text

_DAY_MS, _LULL_MS, _SETTLED_MS, _BETWEEN_CHORES_MS = 60_000, 400, 300, 30


class MainWindow(QMainWindow):
    def __init__(self, path: Path | None = None) -> None:
        super().__init__()
        self.workspace = workspace = Workspace(self)
        self._follow_theme()
        self.files = FileActions(self, workspace)
        self.pages: dict[str, Page] = {}
        self.page_key = "start"
        self._frames: dict[str, QWidget] = {}
        self.sidebar, self._stack, self.banners = Sidebar(), QStackedWidget(), Banners(workspace)
        self.status = StatusLine(workspace, lambda: self._menus.ask_organizer())
        beside = column(self.banners, (self._stack, 1), self.status, spacing=0)
        self.setCentralWidget(panel(row(self.sidebar, (beside, 1), spacing=0)))
        self._menus: Menus = Menus(self, workspace, self.files, lambda: self.page, self._choose_look)
        self.setAcceptDrops(True)
        self.setWindowIcon(QIcon(str(bundled("resources/icon.svg"))))
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 800)))

        self._chores: Iterator[object] = iter(())
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self._do_a_chore)
        self._glancing, self._glance_due = Worker(self), QTimer(self, singleShot=True, interval=_LULL_MS)
        self._glance_due.timeout.connect(self._glance)
        day = QTimer(self, interval=_DAY_MS)
        day.timeout.connect(self._name_the_event)
        day.start()
        self.sidebar.chosen.connect(self._show_page)
        self.sidebar.entered.connect(lambda: self.page.present(None))
        workspace.opened.connect(self._opened)
        PhoneSigns(self.sidebar, workspace)
        workspace.changed.connect(self._changed)
        workspace.unsaved_changed.connect(self._glance_due.start)
        workspace.requested.connect(self.go)
        workspace.file_requested.connect(lambda verb: workspace.attempt(lambda: verb(self.files)))
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)
        if path:
            self.files.open_at_launch(path)
        if not workspace.open_desk:
            self._opened()

    @property
    def page(self) -> Page:
        return self.pages[self.page_key]

    def go(self, key: str, subject: object = None) -> None:
        self.sidebar.buttons[key].setChecked(True)
        if key not in self.pages or self._stack.currentWidget() is not self._frames[key]:
            self._show_page(key)
        self.page.present(subject)

    def _frame(self, key: str) -> QWidget:
        if key not in self.pages:
            self.pages[key] = PAGES[key].load()(self.workspace)
            self._frames[key] = scrolling(self.pages[key], self._stack)
            self._stack.addWidget(self._frames[key])
        return self._frames[key]

    def _show_page(self, key: str) -> None:
        frame, self.page_key = self._frame(key), key
        self.sidebar.buttons["setup"].setVisible(key == "setup")
        self.banners.clear_problem()
        self._stack.setCurrentWidget(frame)

    def _prepare_pages(self) -> Iterator[object]:
        """A step at a time, so that neither the launch nor a page's first opening does it all."""
        for kind in PAGES.values():
            yield kind.load()
        for key, kind in PAGES.items():
            if kind.built_early and self.workspace.open_desk:
                yield self._frame(key)

    def _do_a_chore(self) -> None:
        # Beside a job, each would take several times as long.
        if any(worker.busy for worker in self.findChildren(Worker)) or next(self._chores, None):
            self._idle.start(_BETWEEN_CHORES_MS)

    def _follow_theme(self) -> None:
        apply_theme(self, self.workspace.preferences.get("theme"), self.workspace.preferences.get("text_size"))

    def _choose_look(self, setting: str, choice: str) -> None:
        self.workspace.preferences.set(setting, choice)
        self._follow_theme()
        self.sidebar.fit_text()
        if setting == "text_size":  # a page measures its text when it is built
            self.workspace.finishing.emit()
            place = self.page.bookmark()
            self._drop_pages()
            self.go(self.page_key, place)

    def _drop_pages(self) -> None:
        for key, page in self.pages.items():
            page.retire()
            self._frames[key].deleteLater()  # taking it out of the stack now would show the next
        self.pages, self._frames = {}, {}
        self._chores = self._prepare_pages()
        self._idle.start(_SETTLED_MS)

    def _opened(self) -> None:
        desk = self.workspace.open_desk
        self._drop_pages()
        for key, kind in PAGES.items():
            self.sidebar.buttons[key].setVisible(key != "start" if desk else not kind.needs_event)
        self._menus.refresh()
        self._changed()
        self.go("start" if not desk else "today" if desk.event.players or desk.event.sheets else "setup")

    def _changed(self) -> None:
        name = self.workspace.results.event.name
        self.setWindowTitle(f"{name} – Scorekeeper".replace("[*]", "[*][*]") if name else "Scorekeeper")
        self._name_the_event()
        self._menus.follow_games()
        self._glancing.cancel()
        self._glance_due.start()

    def _name_the_event(self) -> None:
        details = self.workspace.results.event.details
        self.sidebar.show_event(details.name, stage_text(details, date.today()))

    def _glance(self) -> None:
        """Waits for a lull and then works in the background, so that no score waits for it."""
        from scorekeeper.views.today.summary import Glance, glance

        def show(seen: Glance) -> None:
            self.sidebar.buttons["today"].show_badge(seen.urgent + len(self.workspace.unsaved_tasks()), "red")
            self.status.words.show_leaders(seen.leaders)

        self._glancing.start(partial(glance, self.workspace.results), show)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]:
            self.workspace.attempt(lambda: self.files.dropped(paths))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.workspace.finishing.emit()
        if self.workspace.not_saved():
            event.ignore()
            self.files.leave_event(lambda: QTimer.singleShot(0, self, self.close))
            return
        self.workspace.phones.switch_off()
        self.hide()
        self.workspace.stop_listening()
        self.files.back_up()
        self._idle.stop()
        self._glance_due.stop()
        self._glancing.cancel()
        for page in self.pages.values():
            page.retire()
