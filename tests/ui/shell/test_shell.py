from PySide6.QtGui import QFontMetrics

from scorekeeper.ui.kit.theme import WRAPPED, font
from scorekeeper.ui.shell.navigation import PAGES
from scorekeeper.views.look import Size
from tests.finalizing import make_final
from tests.support import correct


def test_arrows_browse_the_side_bar_and_enter_goes_into_the_page(olga):
    buttons = olga.window.sidebar.buttons
    buttons["scores"].setFocus()
    olga.press("Down")
    while olga.window.page_key != "standings":
        olga.press("Down")
    assert buttons["standings"].hasFocus()
    olga.press("Return")
    assert olga.page.isAncestorOf(olga.window.focusWidget())


def test_the_badge_counts_what_must_be_fixed(olga):
    today = olga.window.sidebar.buttons["today"]
    correct(olga.desk, 6, "Fern", 9, 99)
    olga.wait_until(lambda: today.badge == "1")
    olga.press("Ctrl+Z")
    olga.wait_until(lambda: today.badge == "")


def test_the_status_line_grows_to_show_a_long_message_and_shrinks_again(olga):
    words, size = olga.window.status.words, olga.window.size()
    one_line, news = words.height(), "Exported to a folder with a long name. " * 12
    olga.window.workspace.told.emit(news)
    olga.settle()
    needed = QFontMetrics(font(Size.SMALL)).boundingRect(words.rect(), WRAPPED, news)
    assert words.height() >= needed.height() > one_line and olga.window.size() == size
    olga.window.workspace.told.emit("Saved.")
    olga.settle()
    assert words.height() == one_line


def test_a_larger_text_size_saves_what_is_being_typed_and_is_remembered(launch, week):
    olga = launch(week.path)
    olga.window.go("rules", "details")
    olga.fill("Place", "Tavira")
    usual = olga.control("Place").font().pixelSize(), olga.window.sidebar.width()
    olga.menu("View", "Text size", "Largest")
    assert (olga.window.page_key, olga.desk.event.details.place) == ("rules", "Tavira")
    again = launch(week.path)
    again.window.go("rules", "details")
    assert usual == (15, 184) and (again.control("Place").font().pixelSize(), again.window.sidebar.width()) == (19, 239)
    again.menu("View", "Text size", "Usual")


def test_a_final_event_offers_to_reopen_before_any_form(olga):
    make_final(olga.desk)
    olga.menu("File", "Import")
    assert "nothing can be changed" in olga.words
    olga.click("Reopen")
    assert not olga.desk.event.is_final and "locked" not in olga.words


def test_closing_the_event_wakes_none_of_its_pages(olga):
    for page in list(PAGES)[1:]:
        olga.window.go(page)
    olga.window.go("scores")
    correct(olga.desk, 6, "Fern", 9, 9)  # every hidden page is now out of date
    olga.menu("File", "Close")
    olga.wait_for_jobs()
    assert list(olga.window.pages) == ["start"]


def test_help_is_searchable(olga):
    olga.menu("Help", "The rules")
    olga.fill("Search", "never high")
    assert olga.dialog.browser.textCursor().selectedText() == "never high"
    olga.fill("Search", "dealer")
    first = olga.dialog.browser.textCursor().position()
    olga.click("Find next")
    assert olga.dialog.browser.textCursor().position() > first


def test_about_gives_the_licences_and_credits(olga):
    olga.menu("Help", "About")
    assert "LGPL" in olga.words and "MNIST" in olga.words
