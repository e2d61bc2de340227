"""Keeping a line of typed cards in step with clicks on the deck."""

from contextlib import suppress

from PySide6.QtWidgets import QLineEdit

from scorekeeper.errors import UnreadableError
from scorekeeper.rules.cards import Card, parse_card


def _words(text: str) -> list[str]:
    return text.replace("/", " / ").replace(",", " ").split()


def _card(word: str) -> Card | None:
    with suppress(UnreadableError):
        return parse_card(word.partition("=")[0], need_suit=False)
    return None


def cards_in(text: str) -> list[Card]:
    """Those that can be read so far, even while another is half typed."""
    return [card for word in _words(text) if (card := _card(word))]


def add_word(line: QLineEdit, word: str) -> None:
    line.setText(f"{line.text().rstrip()} {word} ".lstrip())


def remove_card(line: QLineEdit, card: Card) -> bool:
    words = _words(line.text())
    found = [index for index, word in enumerate(words) if _card(word) == card]
    if found:
        del words[found[-1]]
        line.setText(" ".join(words))
    return bool(found)
