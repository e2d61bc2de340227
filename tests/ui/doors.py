"""Finds every way that a page or the menu bar opens a dialog: the buttons and menu items that end in an ellipsis."""

from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QPushButton, QTabBar

from tests.ui.driver import plain


def cancel_system_dialogs(replace=setattr):
    """They would wait for a person."""
    for name, answer in (("getOpenFileName", ("", "")), ("getOpenFileNames", ([], "")), ("getExistingDirectory", "")):
        replace(QFileDialog, name, lambda *_, answer=answer: answer)
    for dialog in (QFileDialog, QPrintDialog):
        replace(dialog, "exec", lambda _: 0)


def _in_menu(menu):
    if hasattr(menu, "aboutToShow"):
        menu.aboutToShow.emit()
    for action in menu.actions():
        if action.isEnabled() and action.isVisible():
            yield from _in_menu(action.menu()) if action.menu() else [(plain(action.text()), action.trigger)]


def _on_show(olga, page):
    if page is None:
        yield from _in_menu(olga.window.menuBar())
        return
    for each in olga.page.findChildren(QAbstractButton):
        if each.isVisible() and each.isEnabled():
            menu = isinstance(each, QPushButton) and each.menu()
            yield from _in_menu(menu) if menu else [(plain(each.text()), each.click)]


def tabs_of(olga, page):
    """Shows each of a page's tabs in turn, and yields a way back to it."""

    def show(tab):
        olga.window.go(page)
        olga.wait_for_jobs()
        bars = [each for each in olga.page.findChildren(QTabBar) if each.isVisible()]
        if bars:
            bars[0].setCurrentIndex(tab)
            olga.wait_for_jobs()
        return bars[0].count() if bars else 1

    for tab in range(show(0)):
        show(tab)
        yield lambda tab=tab: show(tab)


def open_each_dialog(olga, page=None):
    """Yields the words on each door while its dialog is open. With no page, it tries the menu bar."""
    tried = set()
    for come_back in tabs_of(olga, page) if page else [olga.settle]:
        while doors := {
            words: press
            for words, press in _on_show(olga, page)
            if words.partition("\t")[0].endswith("…") and words not in tried
        }:
            words, press = next(iter(doors.items()))
            tried.add(words)
            press()
            olga.wait_for_jobs()
            if olga.dialog:
                yield words.partition("\t")[0]
            while olga.dialog:
                olga.dialog.reject()
                olga.settle()
            come_back()
