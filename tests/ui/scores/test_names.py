import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from scorekeeper.desk.commands import players
from scorekeeper.event.namesakes import likely_doubles
from tests.support import enter_sheet, undo
from tests.ui.scores.looking import entries, listed, names


def paste(olga, text):
    QApplication.clipboard().setText(text)
    olga.press("Ctrl+V")


def offered(olga):
    return [olga.grid.names.item(at).text() for at in range(olga.grid.names.count())]


def test_a_near_name_is_asked_about_and_two_people_are_remembered(fresh):
    players.add_players(fresh.desk, ["Diana Davis", "Martie"])
    fresh.press("Ctrl+G")
    fresh.enter("Dianna")
    assert not names(fresh) and "Did you mean…?" in fresh.words
    fresh.press("Down")
    fresh.enter("", "Marty")
    fresh.press("Down")
    fresh.press("Down")
    fresh.enter("")
    assert names(fresh) == ["Diana Davis", "Marty"] and not likely_doubles(fresh.desk.event)
    fresh.press("Ctrl+G")
    fresh.enter("Marty", "Martie")
    assert names(fresh) == ["Marty", "Martie"]


def test_a_near_name_is_not_missed_behind_a_longer_one(fresh):
    players.add_players(fresh.desk, ["Fumiko", "Fumy"])
    fresh.press("Ctrl+G")
    fresh.enter("Fumi")
    assert offered(fresh)[1:3] == ["Fumiko", "Fumy (spelled almost the same)"]
    assert not names(fresh) and "Did you mean…?" in fresh.words and len(fresh.desk.event.players) == 2


def test_a_typed_list_is_split_in_one_step_and_a_surname_first_is_not(fresh):
    fresh.press("Ctrl+R")
    fresh.enter("Fumi, Ani, Tim", "Lee, Pat")
    assert names(fresh) == ["Fumi", "Ani", "Tim", "Lee, Pat"]
    undo(fresh.desk)
    undo(fresh.desk)
    assert not fresh.desk.event.players


def test_a_list_can_be_one_player(fresh):
    fresh.press("Ctrl+G")
    fresh.type("Salt & Pepper")
    fresh.press("Down")
    fresh.enter("")
    assert names(fresh) == ["Salt & Pepper"]


def test_a_pasted_list_is_split_and_its_near_names_asked_about(fresh):
    players.add_players(fresh.desk, ["Timothy", "Ani"])
    fresh.press("Ctrl+R")
    paste(fresh, "Fumi\r\nAni\r\nTim\r\n")
    fresh.enter("")
    fresh.click("Put them on the sheet")
    assert not names(fresh) and "Choose an answer" in fresh.words
    fresh.click("Timothy")
    fresh.click("Put them on the sheet")
    fresh.enter("", 0)
    assert names(fresh) == ["Fumi", "Ani", "Timothy"] and entries(fresh)[0] == [0]


def test_lines_pasted_into_a_name_being_typed_are_split(fresh):
    fresh.press("Ctrl+R")
    fresh.press("F2")
    paste(fresh, "Fumi\nAni")
    fresh.enter("")
    assert names(fresh) == ["Fumi", "Ani"]


def test_the_names_over_a_pasted_block_are_asked_about(fresh):
    players.add_players(fresh.desk, ["Diana Davis", "Martie"])
    fresh.press("Ctrl+G")
    paste(fresh, "Dianna\tMarty\tKim\n3\t4\t5")
    fresh.click("Diana Davis (spelled almost the same)")
    fresh.click("No, “Marty” is someone new")
    fresh.click("Put them on the sheet")
    assert names(fresh) == ["Diana Davis", "Marty", "Kim"] and entries(fresh) == [[3], [4], [5]]
    assert not likely_doubles(fresh.desk.event)


def test_the_search_offers_a_near_name(fresh):
    enter_sheet(fresh.desk, "golf", {"Diana Davis": 40})
    enter_sheet(fresh.desk, "golf", {"Ben": 40})
    fresh.press("Ctrl+F")
    fresh.type("Dianna")
    assert listed(fresh) == ["Did you mean Diana Davis?"]
    fresh.enter("")
    assert listed(fresh) == ["Golf 1"]


def test_option_types_a_letter_on_a_mac(fresh, monkeypatch):
    def option_o():
        option = Qt.KeyboardModifier.AltModifier
        QApplication.sendEvent(fresh.grid, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_O, option, "Ø"))

    fresh.press("Ctrl+G")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "linux")
        option_o()
        assert not fresh.grid.editor.isVisible()
        patch.setattr(sys, "platform", "darwin")
        option_o()
    fresh.enter("yvind")
    assert names(fresh) == ["Øyvind"]


def test_a_newcomer_is_not_completed_to_a_longer_name(fresh):
    players.add_players(fresh.desk, ["Timothy Hale"])
    fresh.press("Ctrl+G")
    fresh.enter("Tim")
    assert not names(fresh) and "Did you mean…?" in fresh.words
    fresh.press("Down")
    fresh.press("Down")
    fresh.enter("")
    assert names(fresh) == ["Tim"] and not likely_doubles(fresh.desk.event)
    fresh.press("Ctrl+G")
    fresh.enter("Tim", "Timothy")
    assert names(fresh) == ["Tim", "Timothy Hale"]


def test_a_first_name_is_not_completed_to_someone_who_has_gone_home(fresh):
    [diana] = players.add_players(fresh.desk, ["Diana Davis"])
    players.set_gone_home(fresh.desk, [diana.id], True)
    fresh.press("Ctrl+G")
    fresh.enter("Diana")
    assert not names(fresh) and "Did you mean…?" in fresh.words


def test_typing_on_past_a_question_gives_nobody_the_wrong_column(fresh):
    players.add_players(fresh.desk, ["Diana Davis", "Ben", "Cleo Page"])
    fresh.press("Ctrl+G")
    fresh.enter("Ben", "Dianna", "Cleo Page", "", 3, 4, 5)
    assert names(fresh) == ["Ben"] and fresh.grid.editor.text() == "Dianna" and "Did you mean…?" in fresh.words
    fresh.press("Down")
    fresh.enter("", "Cleo Page", "", 3, 4, 5)
    assert names(fresh) == ["Ben", "Diana Davis", "Cleo Page"] and entries(fresh) == [[3], [4], [5]]


def completion(olga):
    return "".join(label.text() for label in olga.grid.editor.findChildren(QLabel) if label.isVisible())


def say_who_it_is(olga, typed):
    olga.press("Ctrl+G")
    olga.enter(typed)
    assert not names(olga) and "Did you mean…?" in olga.words
    olga.press("Down")
    olga.enter("")


@pytest.mark.parametrize(("typed", "name"), [("Fumi", "Fumiko"), ("Raj", "Rajesh Patel"), ("jun", "Junko")])
def test_a_short_name_is_asked_about_once(fresh, launch, typed, name):
    players.add_players(fresh.desk, [name, "Ben"])
    say_who_it_is(fresh, typed)
    assert names(fresh) == [name]
    olga = launch(fresh.desk.path)
    olga.press("Ctrl+G")
    olga.type(typed)
    assert (typed + completion(olga)).lower() == name.lower()
    olga.enter("")
    assert names(olga) == [name]
    olga.press("Ctrl+G")
    paste(olga, f"{typed}\tBen\n3\t4")
    assert names(olga) == [name, "Ben"] and not olga.dialog


@pytest.mark.parametrize("newcomer", ["Fumio", "Fumi", "Aki Fumi"])
def test_a_short_name_is_asked_about_again_once_it_could_be_another_player(fresh, newcomer):
    players.add_players(fresh.desk, ["Fumiko"])
    say_who_it_is(fresh, "Fumi")
    players.add_players(fresh.desk, [newcomer])
    fresh.press("Ctrl+G")
    fresh.enter("Fumi")
    assert not names(fresh) and {"Fumiko", newcomer} <= set(offered(fresh))


def test_a_short_name_makes_no_new_player_because_its_owner_is_seated(fresh):
    players.add_players(fresh.desk, ["Fumiko"])
    say_who_it_is(fresh, "Fumi")
    fresh.enter("Fumi")
    assert len(fresh.desk.event.players) == 1 and "Fumiko is already on this sheet" in fresh.words


def test_undoing_the_answer_forgets_it(fresh):
    players.add_players(fresh.desk, ["Fumiko"])
    say_who_it_is(fresh, "Fumi")
    fresh.press("Ctrl+Z")
    say_who_it_is(fresh, "Fumi")
    assert names(fresh) == ["Fumiko"]


@pytest.mark.parametrize(("typed", "shown"), [("Fu", "miko Sato"), ("sato", " → Fumiko Sato"), ("Fumi", ""), ("Z", "")])
def test_the_cell_shows_whom_enter_would_take(fresh, typed, shown):
    players.add_players(fresh.desk, ["Fumiko Sato"])
    fresh.press("Ctrl+G")
    fresh.type(typed)
    assert (fresh.grid.editor.text(), completion(fresh)) == (typed, shown)


@pytest.mark.parametrize("click", [QTest.mouseClick, QTest.mouseDClick])
@pytest.mark.parametrize("typed", ["Fu", "Fumi\n"])
def test_clicking_an_offered_name_takes_it(fresh, click, typed):
    """The click goes to the window, which then moves the focus as it does for a real mouse."""
    players.add_players(fresh.desk, ["Ada", "Fumiko", "Ben"])
    fresh.press("Ctrl+G")
    fresh.type(f"Ada\n{typed}")
    offers = fresh.grid.names
    box = offers.visualItemRect(offers.item(offered(fresh).index("Fumiko")))
    point = offers.viewport().mapTo(fresh.window, box.center())
    click(fresh.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    fresh.enter("Ben", "", 3, 4, 5)
    assert names(fresh) == ["Ada", "Fumiko", "Ben"] and entries(fresh) == [[3], [4], [5]]
