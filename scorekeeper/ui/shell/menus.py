"""The menu bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from scorekeeper.desk.core import Desk
from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.ui.files.actions import FileActions
from scorekeeper.ui.kit.forms import ask_text
from scorekeeper.ui.kit.theme import TEXT_SIZES, THEMES
from scorekeeper.ui.kit.widgets import Handler, add_action, literal
from scorekeeper.ui.photos.adding import ask_photos
from scorekeeper.ui.room.opening import toggle_big_screen
from scorekeeper.ui.shell.navigation import PAGES
from scorekeeper.ui.workspace.background import write_in_background
from scorekeeper.ui.workspace.jobs import keep_keys_waiting
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.stacks import Stack
from scorekeeper.ui.workspace.state import Workspace

Keys = QKeySequence.StandardKey
NEW_SHEET_KEYS = {"rummy": "Ctrl+R", "golf": "Ctrl+G"}


class Menus:
    def __init__(
        self,
        window: QMainWindow,
        workspace: Workspace,
        files: FileActions,
        page: Callable[[], Page],
        choose_look: Callable[[str, str], None],
    ) -> None:
        self._window, self._workspace, self._files, self._page = window, workspace, files, page
        self._choose_look = choose_look
        self._need_event: list[QAction] = []
        self._new_sheet: dict[Game, QAction] = {}
        bar = window.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._view(bar.addMenu("&View"))
        self._help(bar.addMenu("&Help"))

    def _add(self, menu: QMenu, text: str, handler: Handler, keys: str | Keys = "", *, always: bool = False) -> QAction:
        action = add_action(menu, text, lambda: self._workspace.attempt(handler), keys)
        if not always:
            self._need_event.append(action)
        return action

    def _unless_final(self, handler: Handler) -> Handler:
        return unless_final(self._window, self._workspace, handler)

    def _file(self, menu: QMenu) -> None:
        files = self._files
        self._add(menu, "&New event…", files.new, Keys.New, always=True)
        self._add(menu, "&Open…", files.choose_and_open, Keys.Open, always=True)
        menu.addSeparator()
        self._add(menu, "&Import…", self._unless_final(files.choose_and_import), "Ctrl+I")
        self._add(menu, "&Add photos of sheets…", self._unless_final(lambda: ask_photos(self._window, self._workspace)))
        menu.addSeparator()
        self._add(menu, "&Save a copy…", files.save_copy, "Ctrl+Shift+S")
        self._add(menu, "&Merge the other laptop's copy…", self._unless_final(files.choose_and_merge))
        self._add(menu, "&Restore a backup…", files.restore, always=True)
        menu.addSeparator()
        self._add(menu, "&Print…", lambda: self._page().print(), Keys.Print)
        self._add(menu, "&Close the event", files.close, Keys.Close)
        self._add(menu, "&Quit", self._window.close, "Ctrl+Q", always=True)

    def _edit(self, menu: QMenu) -> None:
        workspace = self._workspace
        self._undo = self._add(menu, "&Undo", self._undo_step, Keys.Undo)
        self._redo = self._add(menu, "&Redo", lambda: self._step("Redid", partial(Desk.redo, step=workspace.next_redo)))
        self._redo.setShortcuts([QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")])
        self._add(menu, "&History…", self._history, "Ctrl+Shift+H")
        menu.addSeparator()
        self._edit_menu = menu
        self._find = self._add(menu, "&Find a sheet", lambda: workspace.go("scores", Stack.SEARCH), Keys.Find)
        menu.addSeparator()
        self._add(menu, "&Your name…", self.ask_organizer, always=True)
        menu.aboutToShow.connect(self._name_the_steps)

    def _view(self, menu: QMenu) -> None:
        for key, page in PAGES.items():
            if page.shortcut:
                self._add(
                    menu, page.title, partial(self._workspace.go, key), page.shortcut, always=not page.needs_event
                )
        menu.addSeparator()
        self._add(menu, "&Big screen", lambda: toggle_big_screen(self._window, self._workspace), "Ctrl+B")
        menu.addSeparator()
        self._looks(menu.addMenu("&Text size"), "text_size", TEXT_SIZES)
        self._looks(menu.addMenu("Light or &dark"), "theme", THEMES)

    def _looks(self, menu: QMenu, setting: str, choices: dict[str, str]) -> None:
        """The first choice is the usual one."""
        group, chosen = QActionGroup(menu), self._workspace.preferences.get(setting, next(iter(choices)))
        for key, text in choices.items():
            action = group.addAction(self._add(menu, text, partial(self._choose_look, setting, key), always=True))
            action.setCheckable(True)
            action.setChecked(key == chosen)

    def _help(self, menu: QMenu) -> None:
        self._add(menu, "Organizer's &guide", lambda: self._show_help("guide"), "F1", always=True)
        self._add(menu, "The &rules", lambda: self._show_help("rules"), always=True)
        self._add(menu, "&About Scorekeeper", lambda: self._show_help(""), always=True)

    def _undo_step(self) -> None:
        if undone := self._page().undo_unsaved():
            self._workspace.told.emit(f"Undid: {undone}")
        else:
            self._step("Undid", partial(Desk.undo, step=self._workspace.next_undo))

    def _step(self, verb: str, step: Callable[[Desk], str]) -> None:
        desk = self._workspace.desk
        show = partial(self._show_step, verb, desk.event)
        # A score typed next must land where the undo leaves the cursor.
        keep_keys_waiting(write_in_background(self._window, self._workspace, "One moment…", lambda _: step(desk), show))

    def _show_step(self, verb: str, before: Event, description: str) -> None:
        self._workspace.told.emit(f"{verb}: {description}")
        after = self._workspace.desk.event.sheets
        rescored = [key for key, old in before.sheets.items() if key in after and after[key].seats != old.seats]
        if len(rescored) == 1:  # a score must not change out of sight
            self._workspace.go("scores")
        self._page().reveal_change(before)

    def _show_help(self, name: str) -> None:
        from scorekeeper.ui.shell.help import HelpWindow, show_about

        if name:
            HelpWindow(self._window, name).show()
        else:
            show_about(self._window)

    def _history(self) -> None:
        from scorekeeper.ui.files.history import show_history

        show_history(self._window, self._workspace.desk)

    def ask_organizer(self) -> None:
        text = "The history shows this name beside each change that you make."
        name = self._workspace.preferences.get("organizer")
        ask_text(self._window, "Who is typing?", text, "Your name", name, "OK", self._workspace.set_organizer)

    def _name_the_steps(self) -> None:
        desk = self._workspace.open_desk
        for action, verb, step in (
            (self._undo, "&Undo", desk and desk.undo_text),
            (self._redo, "&Redo", desk and desk.redo_text),
        ):
            action.setText(f"{verb}: {literal(step[:70])}" if step else verb)

    def follow_games(self) -> None:
        games = self._workspace.results.event.visible_games() if self._workspace.open_desk else []
        if games == list(self._new_sheet):
            return
        for action in self._new_sheet.values():
            self._edit_menu.removeAction(action)
            action.deleteLater()
        self._new_sheet = {}
        for game in games:
            start = self._unless_final(partial(self._workspace.go, "scores", game))
            title, keys = f"New {literal(game.title)} sheet", NEW_SHEET_KEYS.get(game.id, "")
            self._new_sheet[game] = self._add(self._edit_menu, title, start, keys, always=True)
            self._edit_menu.insertAction(self._find, self._new_sheet[game])

    def refresh(self) -> None:
        for action in self._need_event:
            action.setEnabled(bool(self._workspace.open_desk))
