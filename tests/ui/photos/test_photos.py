"""Photos, from the window."""

import subprocess
import sys

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from scorekeeper.desk.commands import players
from scorekeeper.event.sheets.sheet import Method
from scorekeeper.photos.doubts import Spot
from scorekeeper.reports.request import Request
from tests.finalizing import make_final
from tests.photos.papers import GOLF, with_totals, written
from tests.support import CASES, ROOT, enter_sheet, sheet_numbered

ANA, BEN = GOLF


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "photos").mkdir()
    return tmp_path / "photos"


@pytest.fixture
def napkin(folder):
    Image.new("RGB", (300, 200), "green").save(folder / "napkin.png")
    return folder / "napkin.png"


def photo_of(desk, folder, columns, blots=(), number=""):
    paper, boxes = written(desk.results, Request("blank-golf", numbers=(number,)), columns)
    for column, row in blots:
        paper.image.paste("black", [round(side * paper.scale) for side in boxes[column][row][0].grown(-2, -2)])
    paper.image.save(folder / "sheet.jpg")
    return folder / "sheet.jpg"


def drop(olga, target, *paths):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = Qt.DropAction.CopyAction, files, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(target, QDragEnterEvent(QPointF(9, 9), *how))
    QApplication.sendEvent(target, QDropEvent(QPointF(9, 9), *how))
    olga.wait_for_jobs()


def agree_with_the_rest(olga):
    for _ in range(2):  # answers can put more in doubt
        olga.enter(*[""] * len(olga.dialog.doubts.open_spots()))


def test_a_dropped_photo_is_read_with_digits_and_enter_and_counts_only_when_accepted(desk, launch, folder):
    players.add_players(desk, [ANA, "Anabel Ito"])
    olga = launch(desk.path)
    drop(olga, olga.window, photo_of(desk, folder, with_totals(GOLF), blots=[(1, 2)]))
    olga.enter("an")
    assert "Choose from the list" in olga.words
    olga.press("Down")
    olga.enter("", BEN)
    assert f"{BEN}, hole 3" in olga.words and not olga.dialog.ok.isEnabled()
    olga.enter("twenty")
    assert "is not a score" in olga.words
    olga.enter(20)
    overview = olga.dialog.overview
    agree_with_the_rest(olga)
    olga.click_at(overview, overview.place(Spot(0, 0)))
    olga.enter(4)
    agree_with_the_rest(olga)
    assert f"{ANA}'s scores add up to 108, but the paper says 107." in olga.words and not olga.desk.event.sheets
    olga.click("Accept the sheet")
    sheet = sheet_numbered(olga.desk, 1, "golf")
    assert [list(seat.entries) for seat in sheet.seats] == [[4, *GOLF[ANA][1:]], GOLF[BEN]]
    assert list(map(olga.desk.event.name_of, sheet.players)) == [ANA, BEN] and not olga.window.workspace.phones.waiting


def test_a_double_click_opens_one_review_and_an_unfinished_sheet_is_shown_next(desk, launch, folder):
    players.add_players(desk, GOLF)
    olga = launch(desk.path)
    drop(olga, olga.window, photo_of(desk, folder, [GOLF[ANA], GOLF[BEN][:6]]))
    olga.dialog.reject()
    olga.go("inbox")
    [review] = (each for each in olga.window.findChildren(QPushButton) if each.text() == "Review…")
    review.click()
    review.click()
    olga.wait_for_jobs()
    olga.enter(ANA, BEN)
    agree_with_the_rest(olga)
    assert f"There are empty cells for {BEN}." in olga.words
    olga.click("Accept the sheet")
    assert not olga.dialog and olga.window.page_key == "scores"


def test_a_dash_is_asked_about_once_for_the_event(desk, launch, folder):
    olga = launch(desk.path)
    drop(olga, olga.window, photo_of(desk, folder, [[3, 12, "-", 25, "-", 16, 4, 30, 9, 99]]))
    olga.click("No points")
    olga.click("Go on")
    olga.wait_for_jobs()
    olga.enter(ANA)
    olga.click("Accept the sheet")
    assert sheet_numbered(olga.desk, 1, "golf").seats[0].entries[2:5] == (0, 25, 0)


def test_a_short_name_on_a_photo_is_asked_about_and_remembered(desk, launch, folder):
    players.add_players(desk, ["Fumiko"])
    olga = launch(desk.path)
    drop(olga, olga.window, photo_of(desk, folder, with_totals(GOLF)))
    olga.enter("Fumi")
    assert "Choose from the list" in olga.words
    olga.press("Down")
    olga.enter("", BEN)
    agree_with_the_rest(olga)
    olga.click("Accept the sheet")
    assert olga.desk.event.find_player("Fumiko").short_names == ("fumi",)


def test_a_photo_of_a_typed_sheet_shows_the_slip_and_checks_the_sheet(desk, launch, folder):
    enter_sheet(desk, "golf", GOLF | {ANA: [8, *GOLF[ANA][1:]]})
    olga = launch(desk.path)
    drop(olga, olga.window, photo_of(desk, folder, with_totals(GOLF)))
    olga.enter("")
    olga.press("Escape")
    olga.click("Stop")
    olga.click("Compare…")
    olga.wait_for_jobs()
    olga.enter("", "")
    assert "8 was typed, but the photo looks like 3." in olga.words
    assert "Press B for 8 Press C for 3" in olga.control("What the paper says").accessibleDescription()
    QTest.keyClicks(olga.dialog.question.answer, "c")
    olga.click("Mark as checked")
    sheet = sheet_numbered(olga.desk, 1, "golf")
    assert sheet.verification.method is Method.PHOTO and sheet.seats[0].entries[0] == 3
    assert set(olga.desk.inbox) == set(sheet.submissions)


def test_a_wrong_total_is_checked_only_by_saying_that_the_scores_are_right(desk, launch, folder):
    enter_sheet(desk, "golf", {BEN: GOLF[BEN]})
    olga = launch(desk.path)
    drop(olga, olga.window, photo_of(desk, folder, [[*GOLF[BEN], 113]]))
    olga.enter(*[""] * 14)
    assert not sheet_numbered(olga.desk, 1, "golf").verification
    olga.click("The scores are right")
    assert sheet_numbered(olga.desk, 1, "golf").verification.misadded


def test_a_photo_of_another_game_with_the_same_number_can_become_a_new_sheet(desk, launch, folder):
    typed = enter_sheet(desk, "golf", {ANA: 45})
    olga = launch(desk.path)
    drop(olga, olga.window, photo_of(desk, folder, with_totals(GOLF)[1:], number="1"))
    assert "Is this a photo of another game?" in olga.words
    olga.click("Read it as a new sheet")
    olga.enter(BEN)
    olga.click("Accept the sheet")
    assert olga.desk.event.sheets[typed.id] == typed
    assert list(sheet_numbered(olga.desk, 2, "golf").seats[0].entries) == GOLF[BEN]


def test_a_photo_that_is_mostly_doubtful_can_be_typed_beside(desk, launch, folder):
    olga = launch(desk.path)
    drop(olga, olga.window, photo_of(desk, folder, [GOLF[ANA]], blots=[(0, row) for row in range(6)]))
    assert "quicker to type it beside the photo" in olga.words
    olga.click("Type it beside the photo")
    olga.wait_for_jobs()
    olga.enter(ANA, "", 7)
    assert olga.page.editor.sheet.seats[0].entries[0] == 7 and not olga.control("Photo").picture.isNull()


def test_any_picture_dropped_on_a_sheet_stands_beside_it_until_it_is_removed(olga, napkin):
    assert not olga.shows("Photo")
    drop(olga, olga.page.editor, napkin)
    view = olga.control("Photo")
    assert view.picture.size().toTuple() == (300, 200) and not olga.dialog
    menu = olga.page.editor.photo.menu
    olga.menu("Turn it", within=menu)
    assert view.picture.size().toTuple() == (200, 300)
    olga.menu("Remove it", within=menu)
    assert not olga.shows("Photo")
    olga.press("Ctrl+Z")
    assert olga.shows("Photo")


def test_a_folder_goes_to_the_inbox_where_an_unread_photo_is_given_its_sheet(olga, napkin, folder, pick_file):
    (folder / "torn.jpg").write_bytes(napkin.read_bytes()[:70])
    pick_file(folder)
    olga.menu("File", "Add photos")
    olga.click("Choose a folder…")
    olga.wait_for_jobs()
    assert "Added 1 photo" in olga.words and "1 file could not be opened." in olga.words
    olga.click("Open the inbox")
    olga.click("Review…")
    olga.wait_for_jobs()
    olga.fill("Sheet number", "99\n")
    assert "There is no Rummy sheet “99”." in olga.words
    olga.fill("Sheet number", "3\n")
    assert olga.page.editor.sheet == sheet_numbered(olga.desk, 3) and olga.shows("Photo")


def test_a_final_event_takes_no_photo(week, launch, napkin):
    make_final(week)
    olga = launch(week.path)
    drop(olga, olga.window, napkin)
    assert olga.dialog.windowTitle() == "Reopen the event?" and not olga.desk.inbox


def test_a_spreadsheet_dropped_on_a_sheet_is_still_imported(olga):
    drop(olga, olga.page.editor, CASES / "week.csv")
    olga.wait_for_jobs()
    assert "week.csv" in olga.words and not olga.desk.inbox


def test_opening_the_window_loads_nothing_that_reads_photos():
    script = "import sys, scorekeeper.ui.shell.window, scorekeeper.ui.scores.page; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert not {"numpy", "PIL", "zxingcpp", "psutil", "pypdfium2"} & set(loaded.stdout.split())


def test_a_sheets_photos_are_paged_through_and_folded_away(olga, napkin, folder):
    Image.new("RGB", (100, 200), "red").save(folder / "back.png")
    drop(olga, olga.page.editor, napkin)
    drop(olga, olga.page.editor, folder / "back.png")
    assert olga.control("Photo").picture.width() == 100
    olga.click(next(each.text() for each in olga.window.findChildren(QPushButton) if each.text().endswith(" of 2")))
    assert olga.control("Photo").picture.width() == 300
    olga.menu("Fold it away", within=olga.page.editor.photo.menu)
    assert not olga.shows("Photo")
    olga.control("Show the photo").click()
    assert olga.shows("Photo")


def test_a_photo_is_zoomed_and_dragged(olga, folder):
    Image.linear_gradient("L").save(folder / "shades.png")
    drop(olga, olga.page.editor, folder / "shades.png")
    view, left = olga.control("Photo"), Qt.MouseButton.LeftButton
    middle = view.rect().center()

    def shade(point=middle):
        return view.grab().toImage().pixelColor(point).red()

    whole = shade()
    QTest.keyClicks(view, "++++++++")
    olga.press("Down", view)
    assert shade() > whole
    QTest.mousePress(view, left, pos=middle)
    QTest.mouseMove(view, middle + QPoint(0, 150))
    QTest.mouseRelease(view, left)
    assert shade() < whole
    QTest.mouseDClick(view, left)
    assert shade() == whole
