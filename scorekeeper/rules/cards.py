"""Cards, and reading them from typed text."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from scorekeeper.errors import UnreadableError
from scorekeeper.words import quoted

ACE, KING = 1, 13
RANKS = range(ACE, KING + 1)
SUITS = "shdc"
RED_SUITS = ("h", "d")
SUIT_SYMBOLS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣", "": ""}
SUIT_NAMES = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
RANK_LETTERS = ("JK", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_PLURALS = (
    *("jokers", "aces", "twos", "threes", "fours", "fives", "sixes"),
    *("sevens", "eights", "nines", "tens", "jacks", "queens", "kings"),
)
MAX_TEXT = 2000

_RANK_OF = {RANK_LETTERS[rank].lower(): rank for rank in RANKS} | {"t": 10}
# Phones and chat programs add invisible selectors after suit symbols.
_PLAIN_SUITS = str.maketrans("♠♤♥♡♦♢♣♧", "sshhddcc", "\ufe0e\ufe0f")


class Card(NamedTuple):
    """A joker has rank 0. The suit is empty when only the rank was given."""

    rank: int
    suit: str = ""

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + SUIT_SYMBOLS[self.suit] if self.rank else "joker"

    @property
    def code(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit


JOKER = Card(0)
DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


class Played(NamedTuple):
    """A card in a lay-down, with the card its player declares it to be."""

    card: Card
    declared: Card | None = None

    @property
    def code(self) -> str:
        return f"{self.card.code}={self.declared.code}" if self.declared else self.card.code


def codes(cards: Iterable[Card | Played]) -> str:
    return " ".join(card.code for card in cards)


def claim_text(groups: Iterable[Iterable[Played]]) -> str:
    return " / ".join(codes(group) for group in groups)


def parse_card(word: str, *, need_suit: bool = True) -> Card:
    plain = word.lower().translate(_PLAIN_SUITS)
    if plain in ("jk", "joker", "*"):
        return JOKER
    if plain[:-1] in _RANK_OF and plain[-1] in SUITS:
        return Card(_RANK_OF[plain[:-1]], plain[-1])
    if plain not in _RANK_OF:
        raise UnreadableError(f"{quoted(word)} is not a card. Type the rank and then the suit, like 5h, 10s or JK.")
    if need_suit:
        raise UnreadableError(f"{quoted(word)} needs a suit, like {word}h for hearts.")
    return Card(_RANK_OF[plain])


def split_words(text: str) -> list[str]:
    if len(text) > MAX_TEXT:
        raise UnreadableError(f"That is too long to be cards: the limit is {MAX_TEXT:,} characters.")
    return re.sub(r"\s*=\s*", "=", unicodedata.normalize("NFKC", text)).replace(",", " ").split()


def parse_cards(text: str, *, need_suit: bool = True) -> tuple[Card, ...]:
    return tuple(parse_card(word, need_suit=need_suit) for word in split_words(text))


def parse_claim(text: str) -> tuple[tuple[Played, ...], ...]:
    """Reads melds separated by `/`, in which `JK=8h` declares a wild."""
    groups = (part.split() for part in " ".join(split_words(text)).split("/"))
    return tuple(tuple(_parse_played(word) for word in group) for group in groups if group)


def _parse_played(word: str) -> Played:
    card, equals, declared = word.partition("=")
    if not equals:
        return Played(parse_card(card))
    if not card or not declared or parse_card(declared) == JOKER:
        raise UnreadableError(f"{quoted(word)} must name a wild and the card it stands for, like JK=8h.")
    return Played(parse_card(card), parse_card(declared))
