"""What may happen while an event is being made or restored in the background."""

import threading

from scorekeeper.desk.commands import players
from scorekeeper.desk.copies import list_backups, restore_backup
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
