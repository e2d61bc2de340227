from tests.support import correct


def test_a_task_leads_to_its_cell(olga):
    correct(olga.desk, 6, "Fern", 9, 99)
    olga.go("today")
    olga.click("Make the results final…")
    assert "First settle the 1 item" in olga.words
    olga.click("Close")
    olga.click("Fix it")
    assert (olga.grid.sheet.number, olga.grid.position) == ("6", (9, 2))


def test_help_is_searchable(olga):
    olga.menu("Help", "The rules")
    olga.fill("Search", "never high")
    assert olga.dialog.browser.textCursor().selectedText() == "never high"


def test_enter_presses_the_button_that_has_the_focus(olga):
    olga.go("today")
    olga.click("Make the results final…")
    olga.dialog.cancel.setFocus()
    olga.press("Return")
    assert olga.dialog is None and not olga.desk.event.is_final
