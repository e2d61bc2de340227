import pytest

from scorekeeper.errors import UnreadableError
from scorekeeper.event.games.game import GOLF, RUMMY
from scorekeeper.event.sheets.entries import Mark, parse_entry


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("", None),
        (" 0 ", 0),
        ("12.0", 12),
        ("12,0", 12),
        ("１２", 12),
        ("-3", -3),
        ("?", Mark.UNREADABLE),
        ("X", Mark.AWAY),
    ],
)
def test_entries(text, entry):
    assert parse_entry(text, RUMMY) == entry == parse_entry(text, GOLF)


@pytest.mark.parametrize("text", ["-", "7,5", "1.5", "1.000", "1o", "K 1", "9" * 40, ","])
def test_what_could_be_misread_is_refused(text):
    with pytest.raises(UnreadableError):
        parse_entry(text, RUMMY)
