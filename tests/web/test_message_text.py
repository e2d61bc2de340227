"""Finding and reading messages, whatever a chat has done to them."""

import textwrap
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.inbox import limits
from scorekeeper.event.inbox.message_text import DIGITS, FIRST_DAY, Message, Total, find_messages, read_code
from scorekeeper.event.inbox.messages import require_true_words
from scorekeeper.event.limits import MAX_COLUMNS, MAX_LABEL, MAX_ROUNDS, MAX_SCORE
from tests.web.messages import LINK, code_of, content_of, sealed, text_of, totals_in

GAME = Message("a" * 12, "b" * 16, "c" * 24, 11, "golf", "", "2026-01-03", 0, ("Ann", "Ben"), ([3, -1], [4, 12]))
names = st.text(st.characters(categories=["L", "N"], include_characters=" '-.(*_"), min_size=1, max_size=20)
entries = st.integers(-MAX_SCORE, MAX_SCORE) | st.just("x") | st.lists(st.integers(0, 13), min_size=1, max_size=13)
talk = st.sampled_from(["", "[21:04, 03/01/2026] Ann: ", "Ann: 5 more minutes\n", "ok 👍 see http://x.test/#m=1\n"])


@st.composite
def messages(draw):
    people = draw(st.lists(names, min_size=1, max_size=5))
    rounds = draw(st.lists(st.lists(entries, min_size=len(people), max_size=len(people)), min_size=1, max_size=5))
    day = draw(st.dates(FIRST_DAY, date(2100, 1, 1))).isoformat()
    return GAME._replace(step=draw(st.integers(1, 500)), date=day, names=tuple(people), rounds=tuple(rounds))


def believed(found):
    message = read_code(found.code)
    require_true_words(found, list(map(Total, message.names, totals_in(message))))
    return message


@given(st.lists(st.tuples(talk, messages(), talk), min_size=1, max_size=3), st.integers(45, 90), st.booleans())
def test_a_chat_gives_back_its_games_however_it_is_wrapped_and_quoted(posts, width, is_quoted):
    chat = "\n".join(f"{before}{text_of(message)}\n{after}" for before, message, after in posts)
    lines = [part for line in chat.splitlines() for part in textwrap.wrap(line, width)]
    found = find_messages("\r\n".join("> " * is_quoted + line for line in lines))
    assert list(map(believed, found)) == [message for _, message, _ in posts]


@given(messages(), st.data())
def test_a_link_with_any_letter_changed_or_lost_is_refused(message, data):
    code = code_of(message)
    at, other = data.draw(st.integers(0, len(code) - 1)), data.draw(st.sampled_from(["", *DIGITS]))
    if other != code[at]:
        with pytest.raises(UnreadableError, match=r"altered|cut short"):
            read_code(code[:at] + other + code[at + 1 :])


def test_a_message_cut_anywhere_is_said_to_be_cut():
    text = text_of(GAME)
    for end in range(len("Scorekeeper game:"), len(text)):
        [found] = find_messages(text[:end])
        with pytest.raises(UnreadableError, match="cut short"):
            believed(found)


def test_a_cut_message_does_not_spoil_the_next():
    cut, whole = find_messages(f"{text_of(GAME)[:-30]}\n{text_of(GAME)}")
    with pytest.raises(UnreadableError):
        believed(cut)
    assert believed(whole) == GAME


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Ann = 7", "Ann = 5", "“Ann = 5” where its link has “Ann = 7”"),
        ("Ann = 7", "Ann = -7", "“Ann = -7”"),
        ("Ben =", "Cy =", "“Cy = 11” where its link has “Ben = 11”"),
        ("• Ann = 7\n", "", "“Ben = 11” where its link has “Ann = 7”"),
        ("Ben = 11", "Ben: 1", "nothing where its link has “Ben = 11”"),
        ("Ben = 11", "Ben = 11\n• Cy = 0", "“Cy = 0” where its link has nothing"),
        ("Scorekeeper game: Golf, 3 Jan\n• Ann = 7", "• Ann = 6", "“Ann = 6”"),
    ],
)
def test_edited_words_are_refused_with_the_line(old, new, cause):
    [found] = find_messages(text_of(GAME).replace(old, new))
    with pytest.raises(UnreadableError, match=f"edited: it reads {cause}"):
        believed(found)


def test_a_link_alone_is_enough():
    assert list(map(believed, find_messages(f"Ann: 5\n{LINK}{code_of(GAME)} thanks"))) == [GAME]


@given(st.data())
def test_made_up_bytes_with_a_true_checksum_are_read_or_refused(data):
    content = content_of(GAME)
    at = data.draw(st.integers(0, len(content)))
    with suppress(UnreadableError):
        message = read_code(sealed(content[:at] + data.draw(st.binary(max_size=6)) + content[at + 2 :]))
        assert {len(row) for row in message.rounds} == {len(message.names)}


def test_the_largest_sheet_fits_and_more_than_the_limits_is_refused():
    people = ("𠀀" * MAX_LABEL,) * MAX_COLUMNS
    largest = GAME._replace(names=people, rounds=([-MAX_SCORE] * MAX_COLUMNS,) * MAX_ROUNDS)
    assert read_code(code_of(largest)) == largest
    for chat in ("x" * (limits.MAX_CHAT_LENGTH + 1), LINK * (limits.MAX_MESSAGES_IN_A_CHAT + 1)):
        with pytest.raises(RefusedError, match="Paste a part"):
            find_messages(chat)
    with pytest.raises(UnreadableError, match="no game in that"):
        find_messages("Dinner is at eight")
