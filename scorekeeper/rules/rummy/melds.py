"""Reading a group of cards as a set or a run."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from scorekeeper.rules.cards import ACE, KING, RANK_LETTERS, RANK_PLURALS, SUIT_NAMES, Card, Played
from scorekeeper.rules.rummy.round import Round, face_value
from scorekeeper.words import count, listed

MIN_MELD = 3


class Place(NamedTuple):
    """One card of a meld. In a set an undeclared wild stands for a rank; among only wilds, for nothing yet."""

    played: Played
    stands_for: Card | None
    points: int


class Meld(NamedTuple):
    is_run: bool
    places: tuple[Place, ...]

    @property
    def points(self) -> int:
        return sum(place.points for place in self.places)

    @property
    def played(self) -> tuple[Played, ...]:
        return tuple(place.played for place in self.places)

    @property
    def title(self) -> str:
        first, last = self.places[0].stands_for, self.places[-1].stands_for
        if first is None or last is None:
            return "set of wilds"
        return f"run {first} to {last}" if self.is_run else f"set of {RANK_PLURALS[first.rank]}"


def known_card(round_: Round, played: Played) -> Card | None:
    """The card this counts as, or None for a wild that is still free."""
    return played.declared or (None if round_.is_wild(played.card) else played.card)


def readings(round_: Round, group: Sequence[Played], most: int | None = None) -> list[Meld]:
    """The ways the group can lie on the table, all worth the same. A run with a free wild can have several."""
    naturals = [played for played in group if not round_.is_wild(played.card)]
    if len(group) < MIN_MELD or len(naturals) < round_.rules.min_naturals or any(p.declared for p in naturals):
        return []
    known = [card for played in group if (card := known_card(round_, played))]
    ranks = {card.rank for card in known}
    if len(ranks) <= 1:
        rank = Card(known[0].rank) if known else None
        return [Meld(False, tuple(Place(p, known_card(round_, p) or rank, round_.value(p.card)) for p in group))]
    if len(ranks) < len(known) or len({card.suit for card in known}) > 1:
        return []
    size = len(group)
    starts = range(min(min(ranks), KING - size + 1), max(ACE, max(ranks) - size + 1) - 1, -1)
    at_rank = {card.rank: played for played in group if (card := known_card(round_, played))}
    free = [played for played in group if known_card(round_, played) is None]
    own_card = Played(Card(round_.number, known[0].suit))
    own_starts = [start for start in starts if start <= round_.number < start + size]
    if own_starts and own_card in free and round_.number not in at_rank:
        free.remove(own_card)
        at_rank[round_.number] = own_card
        return [_run(round_, known[0].suit, start, at_rank, free) for start in own_starts[:most]]
    return [_run(round_, known[0].suit, start, at_rank, free) for start in starts[:most]]


def read_meld(round_: Round, group: Sequence[Played]) -> Meld | None:
    return next(iter(readings(round_, group, 1)), None)


def _run(round_: Round, suit: str, start: int, at_rank: dict[int, Played], free: list[Played]) -> Meld:
    spare = iter(free)
    places = []
    for rank in range(start, start + len(at_rank) + len(free)):
        played, card = at_rank.get(rank) or next(spare), Card(rank, suit)
        at_face = played.card == card and (rank != round_.number or round_.rules.own_place_at_face)
        places.append(Place(played, card, face_value(rank) if at_face else round_.wild_points))
    return Meld(True, tuple(places))


def meld_faults(round_: Round, group: Sequence[Played]) -> list[str]:
    """Every reason why the group is no meld."""
    naturals = [played for played in group if not round_.is_wild(played.card)]
    faults = [
        f"{p.card} is not wild in this round, so it cannot stand for {p.declared}" for p in naturals if p.declared
    ]
    if len(group) < MIN_MELD:
        faults.append("a meld needs at least three cards")
    if len(naturals) < round_.rules.min_naturals:
        faults.append(f"a meld needs {count(round_.rules.min_naturals, 'card')} other than wilds")
    known = [card for played in group if (card := known_card(round_, played))]
    if len({card.rank for card in known}) > 1:
        faults += _run_faults(known, len(group))
    return faults


def _run_faults(known: list[Card], size: int) -> list[str]:
    faults = []
    ranks = sorted({card.rank for card in known})
    suits = sorted({SUIT_NAMES[card.suit] for card in known})
    if len(suits) > 1:
        faults.append(f"a set needs one rank and a run needs one suit, but this mixes {listed(suits)}")
    elif len(ranks) < len(known):
        faults.append("a run cannot hold the same card twice")
    if size > KING:
        faults.append("a run is at most 13 cards, ace to king")
    elif ranks[-1] - ranks[0] >= size:
        if any(low + KING - high < size for low, high in pairwise(ranks)):
            faults.append("Ace is never high, and a run never turns the corner from king to ace")
        elif len(suits) == 1:
            missing = [RANK_LETTERS[rank] for rank in range(ranks[0], ranks[-1]) if rank not in ranks]
            wilds = size - len(known)
            cover = f", and {count(wilds, 'wild')} cannot fill that" if wilds else ""
            faults.append(f"the run is missing {listed(missing)}{cover}")
    return faults
