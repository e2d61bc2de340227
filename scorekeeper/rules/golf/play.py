"""Golf solitaire: deals, legal moves and replaying a claimed game."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.errors import UnreadableError
from scorekeeper.rules.cards import ACE, DECK, JOKER, KING, MAX_TEXT, Card, codes, parse_card, parse_cards, split_words
from scorekeeper.words import count, listed

HOLES = 9
COLUMNS, COLUMN_HEIGHT = 7, 5
WORST_SCORE = COLUMNS * COLUMN_HEIGHT
TALON_SIZE = len(DECK) - WORST_SCORE - 1

Move = Card | None  # None turns the next card of the draw pile


class Position(NamedTuple):
    """A deal is the position before any move. A column's last card is uncovered."""

    columns: tuple[tuple[Card, ...], ...]
    discard: Card
    talon: tuple[Card, ...]

    @property
    def score(self) -> int:
        return sum(map(len, self.columns))

    def playable(self, wrap: bool) -> list[Card]:
        return [cards[-1] for cards in self.columns if cards and neighbours(cards[-1].rank, self.discard.rank, wrap)]

    def after(self, move: Move) -> "Position":
        if move is None:
            return Position(self.columns, self.talon[0], self.talon[1:])
        return Position(tuple(cards[:-1] if move in cards else cards for cards in self.columns), move, self.talon)


class Replay(NamedTuple):
    positions: tuple[Position, ...]  # the deal, then one after each legal move
    fault: str
    finished: bool

    @property
    def score(self) -> int:
        return self.positions[-1].score


def neighbours(rank: int, other: int, wrap: bool) -> bool:
    return abs(rank - other) == 1 or (wrap and {rank, other} == {ACE, KING})


def move_code(move: Move) -> str:
    return move.code.upper().replace("10", "T") if move else "draw"


def parse_moves(text: str) -> tuple[Move, ...]:
    return tuple(None if word.lower() in ("draw", "d", "turn") else parse_card(word) for word in split_words(text))


def replay(deal: Position, moves: Sequence[Move], wrap: bool) -> Replay:
    positions = [deal]
    for number, move in enumerate(moves, 1):
        if fault := move_fault(positions[-1], move, wrap):
            return Replay(tuple(positions), f"Move {number} is not allowed: {fault}.", False)
        positions.append(positions[-1].after(move))
    last = positions[-1]
    return Replay(tuple(positions), "", last.score == 0 or not (last.talon or last.playable(wrap)))


def move_fault(position: Position, move: Move, wrap: bool) -> str:
    if move is None:
        return "" if position.talon else "the draw pile is empty"
    column = next((cards for cards in position.columns if move in cards), None)
    if column is None:
        return f"{move} is not in the columns"
    if column[-1] != move:
        return f"{move} is covered by {column[-1]}"
    if neighbours(move.rank, position.discard.rank, wrap):
        return ""
    if neighbours(move.rank, position.discard.rank, True):
        return f"{move} cannot go on {position.discard}, as king and ace are not neighbours in this event"
    return f"{move} is not one rank above or below {position.discard}"


def deal_from_cards(cards: Sequence[Card]) -> Position:
    """Takes the columns one after another, then the first discard, then the draw pile."""
    if JOKER in cards:
        raise UnreadableError("Golf is played without jokers.")
    if twice := [card for card, times in Counter(cards).items() if times > 1]:
        missing = [card for card in DECK if card not in cards]
        raise UnreadableError(
            f"The deal repeats {listed(twice)}" + (f" and lacks {listed(missing)}." if missing else ".")
        )
    if len(cards) != len(DECK):
        raise UnreadableError(f"A deal has 52 cards, not {len(cards)}.")
    columns = tuple(tuple(cards[start : start + COLUMN_HEIGHT]) for start in range(0, WORST_SCORE, COLUMN_HEIGHT))
    return Position(columns, cards[WORST_SCORE], tuple(cards[WORST_SCORE + 1 :]))


def numbered_deal(number: int) -> Position:
    """Ordered by a hash, so that a number means the same deal on every laptop and in every release."""
    from hashlib import sha256

    return deal_from_cards(sorted(DECK, key=lambda card: sha256(f"{number}:{card.code}".encode()).digest()))


class Layout(NamedTuple):
    """A deal that may still be incomplete."""

    columns: tuple[tuple[Card, ...], ...] = ()
    discards: tuple[Card, ...] = ()
    talon: tuple[Card, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*(card for column in self.columns for card in column), *self.discards, *self.talon)

    @property
    def text(self) -> str:
        return "\n".join(
            [*map(codes, self.columns), f"Discard: {codes(self.discards)}", f"Draw pile: {codes(self.talon)}", ""]
        )

    def with_card(self, card: Card) -> "Layout":
        """Fills the columns, then the first discard, then the draw pile."""
        for index, column in enumerate(self.columns):
            if len(column) < COLUMN_HEIGHT:
                return self._replace(columns=(*self.columns[:index], (*column, card), *self.columns[index + 1 :]))
        if len(self.columns) < COLUMNS:
            return self._replace(columns=(*self.columns, (card,)))
        return self._replace(talon=(*self.talon, card)) if self.discards else self._replace(discards=(card,))


def deal_text(deal: Position) -> str:
    return Layout(deal.columns, (deal.discard,), deal.talon).text


def parse_layout(text: str) -> Layout:
    if len(text) > 10 * MAX_TEXT:
        raise UnreadableError("That is far too long to be a Golf deal.")
    piles: dict[str, tuple[Card, ...]] = {}
    columns = []
    for number, line in enumerate(text.lstrip("\ufeff").splitlines(), 1):
        labelled = re.match(r"\s*(talon|draw pile|foundation|discard)s?\s*:", line, re.IGNORECASE)
        try:
            cards = parse_cards(line[labelled.end() :] if labelled else line.strip().lstrip(":"))
        except UnreadableError as error:
            raise UnreadableError(f"Line {number}: {error}") from None
        pile = "talon" if labelled and labelled[1].lower() in ("talon", "draw pile") else "foundation"
        if labelled and pile in piles:
            raise UnreadableError(
                f"Line {number}: there is a second “{labelled[0].strip()}” line. Give one deal at a time."
            )
        if labelled:
            piles[pile] = cards
        elif cards:
            columns.append(cards)
    return Layout(tuple(columns), piles.get("foundation", ()), piles.get("talon", ()))


def parse_deal(text: str) -> Position:
    layout = parse_layout(text)
    faults = [
        f"Column {number} has {count(len(column), 'card')}, not {COLUMN_HEIGHT}."
        for number, column in enumerate(layout.columns[:COLUMNS], 1)
        if len(column) != COLUMN_HEIGHT
    ]
    if len(layout.columns) != COLUMNS:
        faults.append(f"There must be {COLUMNS} columns, not {len(layout.columns)}.")
    if len(layout.discards) != 1:
        faults.append("The “Discard:” or “Foundations:” line must hold one card.")
    if len(layout.talon) != TALON_SIZE:
        faults.append(f"The “Draw pile:” or “Talon:” line must hold {TALON_SIZE} cards, not {len(layout.talon)}.")
    if faults:
        raise UnreadableError(" ".join(faults))
    return deal_from_cards(layout.cards)
