import threading

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest

from scorekeeper.desk.commands import players
from scorekeeper.exchange.plan import commit
from tests.support import CASES, score

SPREADSHEETS = CASES / "spreadsheets"


@pytest.fixture
def bring(launch, desk, tmp_path):
    """Drops a file on the window of a new event."""

    def bring(file, olga=None):
        if isinstance(file, str):
            (tmp_path / "in.csv").write_text(file, encoding="utf-8")
        olga, data = olga or launch(desk.path), QMimeData()
        data.setUrls([QUrl.fromLocalFile(tmp_path / "in.csv" if isinstance(file, str) else file)])
        buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        olga.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
        olga.wait_for_jobs()
        return olga

    return bring


def answer(olga, name, option):
    olga.choose(name, option)
    olga.wait_for_jobs()


def finish(olga):
    olga.click("Import")
    olga.wait_for_jobs()


def standings(olga):
    return [(row[2], row[4]) for row in olga.rows("Standings afterwards")]


def test_a_dropped_file_is_previewed_and_its_names_matched(bring, desk):
    players.add_players(desk, ["Ada", "Renee"])
    olga = bring(CASES / "week.csv")
    assert "11 new players and 24 new sheets" in olga.words and not olga.desk.event.sheets
    answer(olga, "Renée", "The same person as Renee")
    assert "10 new players" in olga.words
    finish(olga)
    assert len(olga.desk.event.players) == 12 and len(olga.desk.event.sheets) == 24 and not olga.dialog


def test_a_role_is_changed_and_the_standings_follow(bring):
    olga = bring(SPREADSHEETS / "par-column.csv")
    grid = olga.control("The file")
    headings = [grid.model().headerData(column, Qt.Orientation.Horizontal) for column in range(3)]
    assert headings == ["A\nRound", "B\nLeft out", "C\nScore"]
    assert standings(olga) == [("Ann", "37.00"), ("Bob", "45.00")]
    grid.go_to(3, 1)
    assert "left out, as it is not a score" in olga.words
    answer(olga, "This column holds", "Scores")
    grid.go_to(3, 3)
    answer(olga, "This column holds", "Left out")
    assert standings(olga) == [("Par", "36.00"), ("Ann", "37.00")]
    finish(olga)
    assert [player.name for player in olga.desk.event.roster] == ["Ann", "Par"]


def test_every_problem_shows_at_once_and_dashes_are_one_question(bring):
    olga = bring("Hole,Ada,Ben\n1,-,two\n2,-,4\n3,1.5,-\n" + "".join(f"{n},{n % 3},{n % 4}\n" for n in range(4, 10)))
    assert olga.words.count("A dash could mean") == 1 and not olga.dialog.ok.isEnabled()
    assert "Row 2, column C: “two”" in olga.words and "Row 4, column B: “1.5”" in olga.words
    answer(olga, "Dash", "0 points")
    for row, column, text in ((1, 2, "2"), (3, 1, "1")):
        model = olga.control("The file").model()
        model.setData(model.index(row, column), text)
        olga.wait_for_jobs()
    assert standings(olga) == [("Ada", "7.00"), ("Ben", "13.00")] and "“two”" not in olga.words
    answer(olga, "Dash", "No score")
    assert standings(olga) == []


def test_old_text_is_shown_as_western_until_another_way_is_chosen(bring):
    olga = bring(SPREADSHEETS / "cp1250.csv")
    assert standings(olga)[1][0] == "£ukasz" and olga.dialog.ok.isEnabled()
    answer(olga, "Encoding", "Łukasz")
    finish(olga)
    assert olga.desk.event.find_player("Łukasz") and olga.desk.event.details.encoding == "cp1250"


def click_column(olga, column, keys=Qt.KeyboardModifier.NoModifier):
    letters = olga.control("The file").horizontalHeader()
    place = QPoint(letters.sectionViewportPosition(column) + letters.sectionSize(column) // 2, 10)
    QTest.mouseClick(letters.viewport(), Qt.MouseButton.LeftButton, keys, place)


def test_an_unknown_file_is_mapped_by_mouse_and_tomorrows_version_asks_nothing(bring):
    text = (SPREADSHEETS / "unknown-headings.csv").read_text(encoding="utf-8")
    olga = bring(text)
    assert not olga.dialog.ok.isEnabled() and not standings(olga)
    for columns, role in (([0], "Sheet"), ([1], "Dates"), ([2], "Players"), ([3, 4, 6], "Left out"), ([5], "Scores")):
        click_column(olga, columns[0])
        for column in columns[1:]:
            click_column(olga, column, Qt.KeyboardModifier.ControlModifier)
        answer(olga, "This column holds", role)
    answer(olga, "Game", "Rummy")
    assert standings(olga) == [("Tuuli", "80.00"), ("Eero", "90.50"), ("Aino", "101.50")]
    finish(olga)
    bring(text + "3,2026-07-06,Aino,Aino,Musta,40,9\n3,2026-07-06,Eero,Aino,Keltainen,50,9\n", olga)
    assert "This brings 1 new sheet" in olga.words and olga.dialog.ok.isEnabled()
    olga.click("Start afresh")
    olga.wait_for_jobs()
    assert "What is in “Osallistuja”?" in olga.words


def test_the_rest_is_left_out_with_one_press(bring):
    olga = bring("Name,Golf,Shoe,Hat\nAda,40,38,red\nBen,45,44,blue\n")
    olga.click("Leave out the rest")
    olga.wait_for_jobs()
    finish(olga)
    assert score(olga.desk, 1, "Ben", 0, "golf") == 45 and len(olga.desk.event.sheets) == 1


def test_a_name_that_is_unticked_is_not_ranked_today_or_tomorrow(bring):
    olga = bring("Golf\nName,Mon,Tue\nAda,40,44\nTo beat,30,31\n")
    assert standings(olga)[0][0] == "To beat"
    olga.control("New players").item(1).setCheckState(Qt.CheckState.Unchecked)
    olga.wait_for_jobs()
    assert standings(olga) == [("Ada", "42.00")]
    finish(olga)
    bring("Golf\nName,Mon,Tue,Wed\nAda,40,44,45\nTo beat,30,31,29\n", olga)
    assert standings(olga) == [("Ada", "43.00")]
    olga.control("New players").item(0).setCheckState(Qt.CheckState.Checked)
    olga.wait_for_jobs()
    assert standings(olga)[0][0] == "To beat"


def test_two_spellings_in_one_file_become_one_player(bring):
    olga = bring(SPREADSHEETS / "misspelt-name.csv")
    answer(olga, "Nora Kaene", "The same person as Nora Keane")
    assert standings(olga) == [("Ben Okoro", "50.00"), ("Nora Keane", "66.67")]


def test_a_changed_cell_is_offered_as_a_correction(bring):
    olga = bring("Game,Player,Mon,Tue\nGolf,Ada,40,44\nGolf,Ben,50,52\n")
    finish(olga)
    bring("Game,Player,Mon,Tue,Wed\nGolf,Ada,41,44,39\nGolf,Ben,50,52,60\n", olga)
    assert "is 40, but the file has 41" in olga.words and not olga.dialog.ok.isEnabled()
    answer(olga, "Changed sheets", "Correct them")
    finish(olga)
    assert score(olga.desk, 1, "Ada", 0, "golf") == 41 and len(olga.desk.event.sheets) == 3


def test_cancel_stops_the_writing(bring, monkeypatch):
    olga, planned, plan = bring(CASES / "week.csv"), threading.Event(), commit.plan_import
    monkeypatch.setattr(commit, "plan_import", lambda *given: planned.wait(30) and plan(*given))
    olga.patient = False
    olga.click("Import")
    olga.click("Cancel")
    planned.set()
    olga.wait_for_jobs()
    assert not olga.desk.event.players and olga.dialog.ok.isEnabled()


def test_a_file_that_cannot_be_opened_says_why(bring, tmp_path):
    (tmp_path / "broken.xlsx").write_bytes(b"PK\x03\x04 and no more")
    assert "cannot be opened" in bring(tmp_path / "broken.xlsx").words


def test_enter_after_retyping_a_cell_does_not_import(bring):
    olga = bring(SPREADSHEETS / "par-column.csv")
    olga.control("The file").go_to(1, 2)
    olga.control("The file").setFocus()
    olga.type("9\n")
    olga.wait_for_jobs()
    assert not olga.desk.event.players and standings(olga)[0] == ("Ann", "43.00")


def test_a_question_shows_its_row_and_a_row_is_left_out_by_hand(bring):
    olga = bring("Rummy\nName,Mon,Tue\nAnn,200,215\nBob,250,lots\nCy,180,170\n")
    olga.click("Show")
    assert olga.dialog.file.grid.cell == (3, 2)
    answer(olga, "This row holds", "Left out")
    assert standings(olga) == [("Cy", "175.00"), ("Ann", "207.50")]
