import shutil
import threading

import pytest
from PySide6.QtCore import QStandardPaths

from scorekeeper.desk import core
from scorekeeper.desk.commands import events, players
from scorekeeper.desk.core import Desk
from scorekeeper.ui.kit.marks import MarkLabel
from scorekeeper.ui.shell.app import explain_error
from scorekeeper.ui.workspace.typed_scores import save_score
from tests.desk.laptops import copy_of
from tests.support import CASES, WEEK_STANDINGS, correct, enter_sheet, figures, player_id, score, sheet_numbered, undo


def test_two_laptops(olga, pick_file, tmp_path):
    stick = pick_file(tmp_path / "stick.scorekeeper")
    olga.menu("File", "Save a copy")
    olga.wait_for_jobs()
    correct(Desk(stick, "Piet"), 1, "Fern", 1, 52)
    correct(olga.desk, 1, "Fern", 1, 26)
    olga.menu("File", "Merge")
    olga.wait_for_jobs()
    assert "Rummy sheet 1, Fern, round 1" in olga.words
    olga.click("Decide")
    assert "Pick the right version" in olga.words
    olga.click("52")
    olga.click("Decide")
    assert score(olga.desk, 1, "Fern", 1) == 52 and not olga.desk.event.conflicts


@pytest.mark.parametrize(("item", "name"), [("Export a workbook", "out.xlsx"), ("Export as CSV", "out.csv")])
def test_export_into_a_new_event_from_this_one(olga, pick_file, tmp_path, item, name):
    pick_file(tmp_path / name)
    olga.menu(item, within=olga.go("print").header.menu)
    olga.wait_for_jobs()
    olga.menu("File", "New event")
    olga.click("Start from this event…")
    olga.enter("Next year")
    assert (olga.desk.event.name, len(olga.desk.event.players), olga.desk.event.sheets) == ("Next year", 12, {})
    olga.menu("File", "Import")
    olga.wait_for_jobs()
    olga.click("Import")
    olga.wait_for_jobs()
    assert figures(olga.desk.results, "rummy") == WEEK_STANDINGS["rummy"]


def test_a_damaged_file_leads_to_its_backup(launch, week):
    week.back_up()
    week.path.write_bytes(week.path.read_bytes()[:5000])
    olga = launch(week.path)
    assert "is damaged" in olga.words and "24 sheets" in olga.words
    olga.click("Restore")
    assert olga.desk.event == week.event and "is kept as" in olga.words


def test_restoring_an_older_backup(olga):
    olga.menu("File", "Restore a backup")
    olga.wait_for_jobs()
    olga.rows("Backups")
    olga.wait_for_jobs()
    assert olga.rows("Backups")[-1][1:] == ["before an import", "Harbour Week: 0 players, 0 sheets, 0 scores"]
    olga.control("Backups").select(olga.control("Backups").items[-1])
    olga.click("Restore")
    assert not olga.desk.event.sheets


def test_the_sample(launch):
    olga = launch()
    olga.click("Try a sample")
    olga.go("scores")
    assert len(olga.rows("Sheets")) == 24


def test_an_unexpected_error_is_logged_and_explained(olga, home):
    explain_error(olga.window, KeyError, KeyError("surprise"), None)
    assert (
        "surprise" in (home / "errors.log").read_text() and "you can carry on" in olga.words and olga.window.isVisible()
    )


def test_a_full_error_log_is_set_aside(olga, home):
    (home / "errors.log").write_text("old\n" * 250_000)
    explain_error(olga.window, KeyError, KeyError("surprise"), None)
    assert (home / "errors.log").read_text().splitlines()[1:] == ["KeyError: 'surprise'"]
    assert (home / "errors.log.1").read_text().startswith("old")


def test_merging_another_event_asks_first_and_lists_every_new_number(olga, pick_file, tmp_path):
    other = events.create_event(pick_file(tmp_path / "other.scorekeeper"), "Christmas", "Piet")
    for number in range(14):
        enter_sheet(other, "rummy", {"Yan": [number + 1], "Zed": [0]})
    olga.menu("File", "Merge")
    olga.wait_for_jobs()
    assert "“Christmas”" in olga.words and len(olga.desk.event.sheets) == 24
    olga.click("Merge it anyway")
    olga.wait_for_jobs()
    details = olga.control("Details")
    numbers = [details.item(row).text().split()[-1] for row in range(1, details.count())]
    rummy = sorted(int(s.number[:-1]) for s in olga.desk.event.sheets.values() if s.number.endswith("b"))
    assert len(rummy) > 5 and numbers == [f"{number}b." for number in rummy]


def test_a_disputed_score_is_marked_in_the_grid(olga, pick_file):
    other = copy_of(olga.desk)
    correct(other, 1, "Fern", 1, 26)
    correct(olga.desk, 1, "Fern", 1, 27)
    pick_file(other.path)
    olga.menu("File", "Merge")
    olga.wait_for_jobs()
    olga.click("Decide later")
    olga.window.go("scores", sheet_numbered(olga.desk, 1))
    assert [cell.tone for cell in olga.grid.cells.cells[1][:2]] == ["bad", ""]


def test_a_backup_says_when_its_last_step_was_an_undo(olga):
    correct(olga.desk, 1, "Fern", 1, 26)
    undo(olga.desk)
    olga.menu("File", "Restore")
    olga.wait_for_jobs()
    olga.wait_until(lambda: olga.rows("Backups")[0][2] != "Reading…")
    assert "Last change: Undid: " in olga.rows("Backups")[0][2]


def test_opening_a_spreadsheet_points_to_import(olga, pick_file):
    pick_file(CASES / "week.csv")
    olga.menu("File", "Open")
    assert "File > Import" in olga.words
    assert olga.dialog.height() == olga.dialog.heightForWidth(olga.dialog.width())


def test_an_older_copy_put_over_the_open_file_is_merged_with_one_press(olga):
    older = copy_of(olga.desk)
    correct(older, 1, "Ivy", 2, 16)
    correct(olga.desk, 1, "Fern", 1, 26)
    shutil.copy(older.path, olga.desk.path)
    olga.wait_until(lambda: "has been replaced by another copy" in olga.words)
    assert "safe in a backup" in olga.words
    assert not save_score(
        olga.window.workspace, sheet_numbered(olga.desk, 1).id, (player_id(olga.desk, "Fern"), 3), "55"
    )
    olga.click("Merge the two")
    olga.wait_for_jobs()
    assert "All of your work is back" in olga.words
    olga.click("Close")
    reopened = Desk(olga.desk.path, "")
    assert [score(reopened, 1, *cell) for cell in (("Fern", 1), ("Ivy", 2), ("Fern", 3))] == [26, 16, 55]
    assert "replaced" not in olga.words


def test_a_disagreement_shows_which_score_fits_the_total_and_a_long_list_comes_in_parts(olga, pick_file):
    other = copy_of(olga.desk)
    for number in range(1, 13):
        for name in map(other.event.name_of, sheet_numbered(other, number).players[:2]):
            right = score(other, number, name, 1)
            for desk, text in ((olga.desk, 99), (other, 98), (other, right)):
                correct(desk, number, name, 1, text)
    pick_file(other.path)
    olga.menu("File", "Merge")
    olga.wait_for_jobs()
    assert "0 of 20 picked. 4 others will follow." in olga.words
    for shown in (20, 4):
        for mark in olga.dialog.findChildren(MarkLabel):
            olga.click_at(mark.parent(), mark.geometry())
        assert f"{shown} of {shown} picked." in olga.words
        olga.click("Decide")
    assert not olga.dialog and figures(olga.desk.results, "rummy") == WEEK_STANDINGS["rummy"]


def test_a_doubtful_sheet_shows_both_sets_of_scores_and_can_be_two_games(launch, desk, pick_file):
    other = copy_of(desk)
    enter_sheet(desk, "golf", {"Ann <b>": [1, 2, 3, 4, 5, 6, 7, 8, 9]})
    enter_sheet(other, "golf", {"Ann <b>": [1, 2, 3, 4, 5, 11, 12, 13]})
    olga = launch(desk.path)
    pick_file(other.path)
    olga.menu("File", "Merge")
    olga.wait_for_jobs()
    assert "Ann <b> 1 2 3 4 5 11 12 13 ·" in " ".join(olga.words.split())
    olga.click("These are two games: keep both")
    olga.click("Decide")
    assert len(olga.desk.event.sheets) == 2


def test_an_older_copy_put_over_a_closed_file_gets_its_work_back(launch, week):
    older = week.path.read_bytes()
    correct(week, 1, "Fern", 1, 26)
    week.back_up()
    week.path.write_bytes(older)
    olga = launch(week.path)
    olga.wait_until(lambda: "an older copy" in olga.words)
    olga.click("Bring it back")
    olga.wait_for_jobs()
    olga.click("Close")
    assert score(olga.desk, 1, "Fern", 1) == 26 and "an older copy" not in olga.words


def test_a_deleted_file_is_saved_elsewhere_and_offered_from_its_backup(olga, week, pick_file, tmp_path):
    week.path.unlink()
    olga.wait_until(lambda: "moved or deleted" in olga.words)
    elsewhere = pick_file(tmp_path / "elsewhere.scorekeeper")
    olga.click("Save it elsewhere…")
    olga.wait_for_jobs()
    olga.click("Close")
    assert (olga.desk.path, olga.desk.event) == (elsewhere, week.event) and "deleted" not in olga.words
    olga.window.files.open(week.path)
    olga.click("Restore")
    assert (olga.desk.path, olga.desk.event) == (week.path, week.event)


def test_an_emptied_file_is_repaired_with_one_press(olga, week):
    olga.desk.path.write_bytes(b"")
    olga.wait_until(lambda: "has been damaged" in olga.words)
    olga.click("Repair it")
    olga.wait_for_jobs()
    assert Desk(week.path, "").event == week.event


def test_with_documents_forbidden_events_go_in_the_data_folder(launch, monkeypatch, tmp_path, pick_file, week):
    monkeypatch.delenv("SCOREKEEPER_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "Documents"))
    olga = launch()
    pick_file(week.path)
    olga.menu("File", "Open")
    assert olga.desk.event == week.event and not (tmp_path / "Documents").exists()
    (tmp_path / "Documents").write_text("nothing can be made in here")
    olga.window.files.sample()
    olga.wait_for_jobs()
    assert olga.desk.path.parent == tmp_path / "data" / "Events"


def test_an_event_is_rescued_and_given_up_off_the_windows_thread(launch, desk, monkeypatch):
    older, copiers, write_copy = copy_of(desk), [], core.write_copy

    def watched(*arguments, **options):
        copiers.append(threading.current_thread())
        return write_copy(*arguments, **options)

    monkeypatch.setattr(core, "write_copy", watched)
    olga = launch(desk.path)
    players.add_player(olga.desk, "Ada")
    shutil.copy(older.path, desk.path)
    olga.wait_until(lambda: "safe in a backup" in olga.words)
    rescued = olga.desk.trouble.backup
    olga.click("Use the other copy")
    olga.click("Use it")
    olga.wait_for_jobs()
    assert "replaced" not in olga.words and not olga.desk.event.find_player("Ada")
    assert Desk(rescued, "").event.find_player("Ada")
    assert copiers and threading.main_thread() not in copiers


def test_the_open_event_is_refused_unread_as_a_file_to_import(olga, pick_file):
    pick_file(olga.desk.path)
    olga.menu("File", "Import")
    olga.wait_until(lambda: "is an event or another database" in olga.words)
