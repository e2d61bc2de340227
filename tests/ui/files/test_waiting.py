"""What may happen while an event is being made, restored or changed in the background."""

import threading

from PySide6.QtCore import QTimer

from scorekeeper.desk.commands import players
from scorekeeper.desk.copies import list_backups, restore_backup
from scorekeeper.desk.core import Desk
from scorekeeper.ui.files import restoring


def test_a_double_click_makes_one_sample(launch, home):
    olga = launch()
    olga.window.files.sample()
    olga.window.files.sample()
    olga.wait_for_jobs()
    assert list(home.glob("Events/*.scorekeeper")) == [olga.desk.path] and not olga.window.banners.isVisible()


def test_a_restore_is_not_taken_for_a_replaced_file(olga, monkeypatch):
    replaced, go_on = threading.Event(), threading.Event()

    def slowly(*arguments):
        kept = restore_backup(*arguments)
        replaced.set()
        go_on.wait(30)
        return kept

    monkeypatch.setattr(restoring, "restore_backup", slowly)
    olga.desk.back_up()
    earlier, left = list_backups(olga.desk.path)[0], olga.desk
    players.add_player(left, "Zed")
    olga.menu("File", "Restore")
    backups, olga.patient = olga.control("Backups"), False
    backups.selectRow(backups.items.index(earlier))
    olga.click("Restore")
    olga.wait_until(replaced.is_set)
    olga.window.banners.file.watch()
    go_on.set()
    olga.wait_for_jobs()
    assert not left.trouble and not olga.desk.event.find_player("Zed")


def test_the_window_runs_on_during_a_long_undo_which_ends_before_the_next_key(olga, monkeypatch):
    window_ran, undo = threading.Event(), Desk.undo

    def slowly(desk, step):
        assert window_ran.wait(30)
        return undo(desk, step)

    monkeypatch.setattr(Desk, "undo", slowly)
    players.add_player(olga.desk, "Zed")
    assert olga.page.model.find_player("Zed")
    olga.patient = False
    QTimer.singleShot(0, window_ran.set)
    olga.press("Ctrl+Z")
    assert not olga.page.model.find_player("Zed")
