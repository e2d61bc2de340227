import pytest
from PySide6.QtWidgets import QApplication

from scorekeeper.desk.commands import players, scores
from scorekeeper.desk.core import Desk
from scorekeeper.event.sheets.entries import Mark
from tests.finalizing import make_final
from tests.support import correct, score, sheet_numbered, spread
from tests.ui.scores.looking import entries, player_menu, round_menu, shown, written_menu


def test_totals_and_the_leader_follow_each_entry(typing):
    typing.enter(0, "K 7 JK", 12)
    assert shown(typing, 1)[:2] == ["0", "32"] and shown(typing, 14)[:2] == ["12", "32"]
    assert typing.grid.cells.cells[14][0].aside == "leads" and typing.dialog is None


def test_down_columns_and_the_papers_totals(typing):
    written_menu(typing, "Enter goes", "Down")
    typing.enter(*[0] * 13, *range(14, 1, -1), 0, 140)
    assert entries(typing) == [[0] * 13, list(range(14, 1, -1))]
    assert "140, which is 36 more" in typing.words


def test_an_impossible_entry_is_kept_explained_and_can_be_accepted(typing):
    typing.enter(0, 0, *[0, 5] * 12)
    assert "Only one player can go out" in typing.words and len(entries(typing)[1]) == 13
    assert "Needs fixing" in typing.rows("Sheets")[typing.page.sheets.table.currentIndex().row()][0]
    typing.click("Accept it…")
    typing.enter("A misdeal")
    assert typing.desk.results.sheet(typing.grid.sheet.id).games


def test_a_typo_stays_on_screen_and_stops_nobody(typing):
    typing.enter("1o", 5)
    assert shown(typing, 1)[:2] == ["1o", "5"] and "Not saved" in typing.words
    typing.window.close()
    assert "would be lost" in typing.words
    typing.click("Cancel")
    typing.grid.setFocus()
    typing.press("Up")
    typing.enter(10)
    assert entries(typing) == [[10], [5]] and not typing.window.workspace.unsaved


@pytest.mark.parametrize(
    "leave",
    [
        lambda o: o.go("standings"),
        lambda o: o.press("Ctrl+G"),
        lambda o: o.window.close(),
        lambda o: o.menu("File", "Close"),
        lambda o: o.press("Down"),
    ],
)
def test_a_score_without_enter_is_still_saved(typing, leave):
    path = typing.desk.path
    typing.type("17")
    leave(typing)
    assert score(Desk(path, ""), 13, "Ada", 1) == 17


def test_a_failed_write_keeps_what_was_typed(typing):
    path = typing.desk.path
    away = path.rename(path.with_name("pulled"))
    typing.enter(0, 23)
    assert "2 scores are kept on screen but not saved" in typing.words and shown(typing, 1)[:2] == ["0", "23"]
    away.rename(path)
    typing.click("Try again")
    assert entries(typing) == [[0], [23]] and "not saved" not in typing.words


def test_a_name_that_could_be_two_people_must_be_chosen(olga):
    players.add_player(olga.desk, "Mike")
    players.add_player(olga.desk, "Mike", "tall")
    olga.press("Ctrl+G")
    olga.enter("mike")
    assert not olga.grid.sheet.seats and "Who is this?" in olga.words
    olga.press("Down")
    olga.press("Down")
    olga.enter("", "Hanna")
    assert [olga.grid.names.item(at).text() for at in range(2)] == ["Did you mean…?", "Hana (spelled almost the same)"]
    olga.press("Down")
    olga.enter("", "Kim")
    assert shown(olga, 0)[:3] == ["Mike (tall)", "Hana", "Kim"]


def test_pasting_a_block_is_one_step(olga):
    olga.press("Ctrl+G")
    QApplication.clipboard().setText("Hole\tAda\tKim\r\n1\t3\t4\r\n2\t\t5.0\r\n")
    olga.press("Ctrl+V")
    assert shown(olga, 0)[:2] == ["Ada", "Kim"] and entries(olga) == [[3], [4, 5]]
    olga.press("Ctrl+Z")
    assert entries(olga) == [] and not olga.desk.event.find_player("Kim")
    olga.press("Ctrl+Y")
    assert entries(olga) == [[3], [4, 5]]


def test_leaving_and_joining(typing):
    typing.enter(0, 5, 0)
    player_menu(typing, "Ben", "Ben left before", "Round 2")
    typing.click("+ Player")
    typing.enter("Ned")
    typing.grid.go_to((2, 2))
    player_menu(typing, "Ned", "Ned joined at", "Round 2")
    typing.enter(7, 0, 8)
    assert entries(typing) == [[0, 0, 0], [5, *[Mark.AWAY] * 12], [Mark.AWAY, 7, 8]]


def test_swapping_shifting_and_voiding(typing):
    typing.enter(0, 5)
    typing.press("Up")
    player_menu(typing, "Ada", "Swap Ada's scores with", "Ben")
    round_menu(typing, 1, "Round 1 was skipped", "Everyone")
    typing.sheet_menu("Status", "Void")
    assert shown(typing, 2)[:2] == ["5", "0"] and typing.grid.sheet.status == "void"
    typing.sheet_menu("History")
    assert "swapped the scores of Ada and Ben" in typing.rows("History")[2][2]


def test_final_totals_only(typing):
    written_menu(typing, "Final totals")
    typing.enter(120, 150)
    assert [game.total for game in typing.desk.results.sheet(typing.grid.sheet.id).games] == [120, 150]


def test_picking_cards_fills_a_cell(typing):
    typing.press("Ctrl+K")
    deck = typing.control("Deck of cards")
    for card in ((1, "h"), (13, "s")):
        typing.click_at(deck, deck.box_of(card))
    typing.click("Enter")
    typing.enter(0)
    assert shown(typing, 1)[:2] == ["25", "0"]


def test_retyping_unseen_shows_only_the_differences(olga):
    olga.enter_sheet("golf", {"Ada": spread(45, "golf")})
    olga.click("Check…")
    olga.fill("Checked by", "Piet")
    olga.click("Retype it unseen")
    assert not olga.grid.isVisible() and "5" not in {cell.text for row in olga.dialog.grid.cells.cells for cell in row}
    olga.enter(5, 5, 15, *[5] * 6)
    olga.click("Compare")
    assert "1 score differs" in olga.words and "Ada, hole 3" in olga.words
    olga.click("15")
    olga.click("Save these")
    sheet = sheet_numbered(olga.desk, 25, "golf")
    assert (sheet.seats[0].entries[2], sheet.verification.by, sheet.verification.method) == (15, "Piet", "retyping")
    assert olga.grid.isVisible()


def test_another_windows_change_appears(olga):
    olga.press("Ctrl+F")
    olga.enter("rummy 1")
    correct(Desk(olga.desk.path, "Piet"), 1, "Fern", 1, 26)
    olga.wait_until(lambda: shown(olga, 1)[0] == "26")
    assert shown(olga, 14)[0] == "287"


def test_a_final_event_takes_no_scores(typing):
    make_final(typing.desk)
    typing.enter(5)
    assert entries(typing) == [[], []] and "locked" in typing.words


def test_a_mistyped_correction_blocks_verifying_and_finalizing_until_it_is_replaced(olga):
    olga.enter("2o")
    assert not olga.page.editor.check.isEnabled()
    olga.go("today")
    assert "“2o” is not a score" in olga.words
    olga.click("Make the results final…")
    assert "First settle" in olga.words
    olga.click("Close")
    olga.go("scores")
    olga.grid.go_to((1, 0))
    QApplication.clipboard().setText("20")
    olga.press("Ctrl+V")
    assert shown(olga, 1)[0] == "20" and not olga.window.workspace.unsaved


@pytest.mark.parametrize("other", ["Mike (Room 12)", "Mike Ross"])
def test_typing_on_past_an_unclear_name_picks_nobody_and_adds_nobody(olga, other):
    players.add_players(olga.desk, ["Mike", other])
    olga.press("Ctrl+R")
    olga.enter("mike", 0, 23)
    assert not olga.grid.sheet.seats and len(olga.desk.event.players) == 14


def test_the_next_sheet_follows_a_changed_number(typing):
    first = typing.grid.sheet.id
    typing.sheet_menu("Change the number")
    typing.enter(40)
    typing.press("Ctrl+R")
    assert (typing.desk.event.sheets[first].number, typing.grid.sheet.number) == ("40", "41")


def test_undo_returns_to_the_cell_even_on_another_sheet(typing):
    typing.enter(0, 52)
    typing.press("Ctrl+F")
    typing.enter("golf 20")
    typing.press("Ctrl+Z")
    typing.enter(25)
    assert entries(typing) == [[0], [25]]


def test_a_number_that_both_games_use_opens_neither_for_typing(typing):
    before = typing.desk.event
    typing.press("Ctrl+F")
    typing.enter(13)
    typing.press("Down")
    typing.enter("")
    assert typing.desk.event == before and typing.grid.sheet.title == "Golf sheet 13" and typing.grid.hasFocus()


def test_typing_after_choosing_running_totals_goes_to_the_grid(typing):
    typing.page.editor.written.setFocus()
    written_menu(typing, "Running")
    typing.enter(10, 0)
    assert entries(typing) == [[10], [0]] and typing.grid.sheet.kept == "running"


def test_save_a_copy_rescues_what_could_not_be_saved(typing, pick_file, tmp_path):
    typing.desk.path.unlink()
    typing.enter(0, 23)
    rescued = pick_file(tmp_path / "rescued.scorekeeper")
    typing.menu("File", "Save a copy")
    typing.wait_for_jobs()
    assert score(Desk(rescued, ""), 13, "Ben", 1) == 23 and typing.desk.path == rescued


def test_the_winner_is_among_those_who_finished(olga):
    olga.enter_sheet("golf", {"Ada": [1] * 8 + [30], "Ben": [2] * 9, "Cleo": [3] * 8 + [""]})
    assert [cell.aside for cell in olga.grid.cells.cells[10][:3]] == ["", "wins", "part game"]


def test_a_date_is_typed_whole_or_picked(typing):
    box = typing.page.editor.date

    def retype(text):
        box.setFocus()
        typing.press("Ctrl+A")
        typing.press("Delete")
        typing.enter(text)
        return typing.grid.sheet.date, box.text.text()

    assert retype("july 4 2026") == ("2026-07-04", "4 Jul 2026") and typing.grid.hasFocus()
    assert retype("03/04/2026") == ("2026-07-04", "4 Jul 2026") and "the day or the month first" in typing.words
    box.showPopup()
    for key in ("Right", "Return"):
        typing.press(key, QApplication.activePopupWidget().focusWidget())
    assert typing.grid.sheet.date == "2026-07-05" and QApplication.activePopupWidget() is None
    assert retype("") == ("", "")


def test_a_date_still_being_typed_stays_with_its_sheet(typing):
    first = typing.grid.sheet.id
    typing.page.editor.date.setFocus()
    typing.press("Ctrl+A")
    typing.type("4 Jul 2020")
    typing.press("Ctrl+G")
    assert typing.desk.event.sheets[first].date == "2020-07-04" != typing.grid.sheet.date


def test_accept_it_opens_the_round_that_the_message_names(typing):
    typing.enter(0, 0, 0, 0, "1o")
    typing.grid.go_to((3, 0))
    typing.press("Delete")
    for row, named in ((2, 2), (1, 1), (5, 1)):
        typing.grid.go_to((row, 1))
        assert f"Round {named}. Ada and Ben" in typing.words
        typing.click("Accept it…")
        assert typing.dialog.windowTitle() == f"Accept round {named} as written?"
        typing.click("Cancel")


@pytest.mark.parametrize(("answer", "entry"), [("No points", 0), ("The player was away", Mark.AWAY)])
def test_a_dash_is_asked_about_once_and_stops_nobody(fresh, answer, entry):
    fresh.enter_sheet("golf", {"Ada": ["-", 4, "–"]})
    assert entries(fresh) == [[4]] and "What does a dash" in fresh.words
    fresh.click(answer)
    fresh.enter("-")
    assert entries(fresh) == [[entry, 4, entry, entry]] and not fresh.window.workspace.unsaved


def test_a_pasted_dash_is_asked_about(fresh):
    fresh.press("Ctrl+G")
    QApplication.clipboard().setText("Ada\n3\n-")
    fresh.press("Ctrl+V")
    fresh.click("No points")
    fresh.click("Go on")
    assert entries(fresh) == [[3, 0]]


@pytest.mark.parametrize("accept", [lambda o: o.press("Ctrl+Return"), lambda o: o.click("Away to the end")])
def test_an_x_offers_to_cover_the_remaining_rounds(fresh, accept):
    fresh.enter_sheet("golf", {"Ada": [5, 5], "Ben": [1, "x"]})
    assert "Has Ben left?" in fresh.words
    accept(fresh)
    fresh.enter(*[5] * 7)
    assert entries(fresh) == [[5] * 9, [1, *[Mark.AWAY] * 8]] and shown(fresh, 10)[:2] == ["45", "(1)"]


def test_the_scores_take_the_whole_width_and_a_long_message_is_whole(typing):
    grid, words = typing.grid, typing.page.editor.strip.words
    assert grid.columnWidth(0) + grid.columnWidth(1) == grid.viewport().width()
    scores.record_ruling(typing.desk, grid.sheet.id, (grid.sheet.players[0], 1), "It was a long story. " * 30)
    typing.settle()
    assert words.text().endswith("story.") and words.height() >= words.heightForWidth(words.width()) > 60


def test_typing_on_after_a_redo_keeps_the_score_that_was_redone(typing):
    typing.enter(41, 0)
    for keys in ("Ctrl+Z", "Ctrl+Z", "Ctrl+Y"):
        typing.press(keys)
    typing.enter(55)
    assert entries(typing) == [[41], [55]]
