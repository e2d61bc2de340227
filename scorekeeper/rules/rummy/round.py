"""One round of Progressive Rummy: which cards are wild, what they are worth and how many there are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from scorekeeper.rules.cards import DECK, JOKER, RANK_PLURALS, Card
from scorekeeper.words import count, spelled

ROUNDS = 13
MIN_PLAYERS, MAX_PLAYERS = 2, 6


class OwnPlace(StrEnum):
    """What a wild counts in its own place in a run."""

    FACE = "face"
    WILD = "15"  # like any other wild, whatever that is worth


class RummyRules(NamedTuple):
    decks: int = 1
    jokers: int = 2
    min_naturals: int = 0
    opening_points: int = 25
    wild_in_own_place: OwnPlace = OwnPlace.FACE
    cards_dealt: int = 7
    wild_points: int = 15

    @property
    def own_place_at_face(self) -> bool:
        return self.wild_in_own_place == OwnPlace.FACE


def face_value(rank: int) -> int:
    return min(rank, 10)


class Round(NamedTuple):
    """The round's number is also its wild rank."""

    number: int
    rules: RummyRules = RummyRules()

    @property
    def hand_size(self) -> int:
        return self.rules.cards_dealt

    @property
    def turn_size(self) -> int:
        """The cards that a player holds between drawing and discarding."""
        return self.rules.cards_dealt + 1

    @property
    def wild_points(self) -> int:
        return self.rules.wild_points

    def is_wild(self, card: Card) -> bool:
        return card.rank in (0, self.number)

    def value(self, card: Card) -> int:
        return self.wild_points if self.is_wild(card) else face_value(card.rank)

    def hand_points(self, cards: Iterable[Card]) -> int:
        return sum(map(self.value, cards))

    def copies(self, card: Card) -> int:
        """How many cards in play fit this description."""
        if card == JOKER:
            return self.rules.jokers
        return self.rules.decks * (1 if card.suit else 4)

    def table_fault(self, players: int) -> str:
        """Why the decks cannot deal to so many, if they cannot."""
        rules, needed = self.rules, players * self.hand_size + 1
        if needed <= (cards := rules.decks * len(DECK) + rules.jokers):
            return ""
        decks = ceil((needed - rules.jokers) / len(DECK))
        return (
            f"Dealing {self.hand_size} cards to {players} players and turning one up takes {needed}, "
            f"but the game has {cards}. It would do with {count(decks, 'deck')}."
        )

    def overused(self, cards: Sequence[Card]) -> dict[Card, str]:
        """The cards, and whole ranks, that appear more often than the decks allow, each with the reason."""
        seen = Counter(cards)
        faults = {}
        for card, times in seen.items():
            if card.suit and times > self.copies(card):
                often = "twice" if times == 2 else f"{spelled(times)} times"
                faults[card] = f"{card} is there {often}, but the game has {count(self.rules.decks, 'deck')}."
        named = {card.rank for card in faults}
        for rank, times in Counter(card.rank for card in cards).items():
            if rank not in named and times > (copies := self.copies(Card(rank))):
                faults[Card(rank)] = f"That makes {times} {RANK_PLURALS[rank]}, but the game has only {copies}."
        return faults

    def hand_faults(self, cards: Sequence[Card], *, in_turn: bool = False) -> list[str]:
        limit = self.turn_size if in_turn else self.hand_size
        faults = list(self.overused(cards).values())
        if len(cards) > limit:
            faults.append(f"That is {len(cards)} cards, but a player has at most {spelled(limit)}.")
        return faults
