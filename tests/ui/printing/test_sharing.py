import pytest
from PySide6.QtGui import QGuiApplication

from scorekeeper.desk.commands import events, games
from scorekeeper.event.games.game import Game
from scorekeeper.reports.request import Request
from scorekeeper.ui.printing import sharing
from scorekeeper.views import look
from tests.support import WEEK_STANDINGS, pdf_pages


@pytest.fixture
def clipboard(qapp):
    QGuiApplication.clipboard().clear()
    yield QGuiApplication.clipboard()
    QGuiApplication.clipboard().clear()


@pytest.fixture
def opened(monkeypatch):
    folders = []
    monkeypatch.setattr(sharing, "open_folder", folders.append)
    return folders


def test_one_press_copies_the_standings(olga, clipboard):
    olga.go("print")
    olga.click("Copy as text")
    olga.wait_until(clipboard.text)
    assert all(f"1. {rows[0]['player']}: " in clipboard.text() for rows in WEEK_STANDINGS.values())
    olga.click("Copy as a picture")
    olga.wait_until(lambda: not clipboard.image().isNull())
    assert clipboard.image().pixelColor(2, 2).name() == look.FELT and clipboard.image().width() > 2000
    olga.menu("Copy as text", within=olga.go("standings").header.menu)
    olga.wait_until(clipboard.text)
    assert "Rummy" in clipboard.text() and "Golf" not in clipboard.text()


def test_secret_standings_are_shared_only_after_a_warning(olga, clipboard):
    events.set_secret(olga.desk, True)
    olga.open_printout("Standings")
    assert "kept secret" in olga.words
    olga.click("Copy as text")
    olga.wait_for_jobs()
    assert "kept secret" in olga.words and not clipboard.text()
    olga.click("Copy them anyway")
    olga.wait_until(clipboard.text)
    olga.click("Save the results page…")
    assert olga.dialog.ok.text() == "Save it anyway"


def test_nothing_empty_is_saved_or_copied(launch, desk, pick_file, tmp_path, clipboard):
    olga = launch(desk.path)
    olga.open_printout("Certificates")
    assert "Nobody has won a prize yet." in olga.words
    assert not olga.page.preview.save.isEnabled() and not olga.page.preview.print.isEnabled()
    path = pick_file(tmp_path / "results.html")
    for button, told in (("Copy as text", "nothing to copy"), ("Save the results page…", "it was not saved")):
        olga.click(button)
        olga.wait_for_jobs()
        assert told in olga.words
    assert not path.exists() and not clipboard.text()


def test_saving_offers_the_folder(olga, pick_file, tmp_path, opened):
    olga.open_printout("Player statements")
    pick_file(tmp_path / "all.pdf")
    olga.click("Save as PDF…")
    olga.click("Open the folder")
    for button, answer in (("Save the results page…", tmp_path / "a.html"), ("One file for each guest…", tmp_path)):
        pick_file(answer)
        olga.click(button)
        olga.wait_until(lambda: olga.dialog)
        olga.click("Open the folder")
    assert opened == [tmp_path, tmp_path, tmp_path / "Harbour Week statements"]
    assert len(list(opened[2].iterdir())) == len(olga.desk.event.players) and (tmp_path / "a.html").exists()


def test_the_saved_line_goes_when_the_printout_changes(olga, pick_file, tmp_path):
    def save():
        pick_file(tmp_path / "a.pdf")
        olga.printout()
        olga.click("Save as PDF…")
        olga.wait_for_jobs()
        olga.printout()
        assert "Saved a.pdf" in olga.words

    olga.open_printout("Blank Golf sheets")
    olga.page.copies.setValue(2)
    first, last = olga.desk.event.free_numbers("golf", 2)
    save()
    assert f"with sheets {first} to {last}." in olga.words
    for change in (
        lambda: olga.click("Plain, not for photos"),
        lambda: olga.page.copies.setValue(3),
        lambda: olga.open_printout("Standings"),
        lambda: events.rename_event(olga.desk, "Another week"),
    ):
        change()
        olga.wait_until(lambda: "Saved a.pdf" not in olga.words)
        save()


def test_the_preview_shows_a_whole_page_and_zooms(olga):
    olga.open_printout("Rules sheet")
    view = olga.page.preview.view
    whole = view.zoomFactor()
    assert view.verticalScrollBar().maximum() == view.horizontalScrollBar().maximum() == 0
    olga.click("Larger")
    assert view.zoomFactor() > 1.3 * whole and view.verticalScrollBar().maximum() > 0
    olga.click("Smaller")
    assert view.zoomFactor() == whole


def test_own_words_own_games_and_chosen_sheets(olga):
    olga.open_printout("Rules sheet")
    olga.click("Your own words…")
    olga.control("Your own words").setPlainText("Library at 8.")
    olga.click("Save")
    assert "Library at 8." in pdf_pages(olga.printout().pdf)[0]
    games.add_game(olga.desk, Game("", "Whist", 4))
    assert olga.open_printout("Blank Whist sheets").boxes
    olga.click("Plain, not for photos")
    assert not olga.printout().boxes
    olga.window.workspace.go("print", Request("sheets", sheets=tuple(olga.desk.event.sheets_in_order()[:3])))
    assert len(pdf_pages(olga.printout().pdf)) == 3
