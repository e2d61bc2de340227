import pytest
from PySide6.QtWidgets import QApplication

from scorekeeper.desk.commands import players
from tests.support import score
from tests.web.messages import Keeper, text_of

GAME = {"Ann": [3] * 9, "Ben": [5] * 9}


@pytest.fixture
def olga(launch, desk):
    players.add_players(desk, ["Ann", "Ben"])
    return launch(desk.path)


def paste(olga, chat):
    olga.click("Paste a message…")
    QApplication.clipboard().setText(chat)
    olga.press("Ctrl+V")
    olga.click("Read the games")
    olga.wait_for_jobs()


def told(olga):
    details = olga.control("What became of each message")
    return [details.item(at).text() for at in range(details.count())]


def test_a_chat_is_pasted_with_phones_off_and_each_message_is_answered(olga):
    game = text_of(Keeper(olga.desk, GAME).message)
    olga.go("phones")
    paste(olga, f"[21:04] Ann: {game}\nBen: well played\n{game}\n{game.replace('= 45', '= 25')}")
    assert "Of 3 messages, 1 game went into the inbox and 1 message was refused." in olga.words
    edited, new, repeat = told(olga)
    assert "“Ben = 25” where its link has “Ben = 45”" in edited
    assert "Ann 27, Ben 45\nIt is now in the inbox" in new and "already has this game" in repeat
    olga.click("Close")
    assert "by message" in olga.words and not olga.desk.event.sheets
    olga.click("Accept")
    assert score(olga.desk, 1, "Ben", 9, "golf") == 5


def test_talk_with_no_game_stays_in_the_box(olga):
    olga.go("phones")
    paste(olga, "Dinner is at eight")
    assert "There is no game in that" in olga.words
    assert olga.control("The message or chat").toPlainText() == "Dinner is at eight"


def test_a_difference_from_what_the_phone_sent_must_be_settled(olga):
    ann = Keeper(olga.desk, GAME)
    ann.deliver(4)
    ann.correct(2, 4, 5)
    olga.go("inbox")
    paste(olga, text_of(ann.message))
    olga.click("Close")
    assert "Hole 2, Ann: the phone itself sent 3, but a message has 4. Type the right one." in olga.words
    olga.click("Accept")
    assert not olga.desk.event.sheets
