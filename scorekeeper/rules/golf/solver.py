"""The exact best score of a Golf deal.

The seven column heights are the digits of a base-6 number, and a set of such states is the bits of one integer.
Playing a card from a column moves every state in a set at once: a mask picks those where it is uncovered, and a
shift lowers that digit.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from scorekeeper.rules.cards import RANKS
from scorekeeper.rules.golf.play import COLUMN_HEIGHT, COLUMNS, Move, Position, neighbours

_BASE = COLUMN_HEIGHT + 1
_STRIDES: tuple[int, ...] = tuple(_BASE**column for column in range(COLUMNS))
_STATES: int = _BASE**COLUMNS

_ByRank = dict[int, int]  # the rank on top of the discards -> a set of states


class BestLine(NamedTuple):
    score: int
    moves: tuple[Move, ...]


@cache
def _with_height(column: int, height: int) -> int:
    stride = _STRIDES[column]
    states, width = ((1 << stride) - 1) << (height * stride), stride * _BASE
    while width < _STATES:
        states |= states << width
        width *= 2
    return states & ((1 << _STATES) - 1)


@cache
def _by_cards_left() -> list[int]:
    sets = [1]
    for stride in _STRIDES:
        grown = [0] * (len(sets) + COLUMN_HEIGHT)
        for left, states in enumerate(sets):
            for height in range(_BASE):
                grown[left + height] |= states << (height * stride)
        sets = grown
    return sets


def best_line(deal: Position, wrap: bool) -> BestLine:
    beside = {rank: [other for other in RANKS if neighbours(rank, other, wrap)] for rank in RANKS}
    snapshots, reached = _explore(deal, beside)
    score, states = next((left, hit) for left, mask in enumerate(_by_cards_left()) if (hit := reached & mask))
    moves = _trace_back(deal, beside, snapshots, states.bit_length() - 1)
    if score:
        moves += [None] * (len(deal.talon) - moves.count(None))
    return BestLine(score, tuple(moves))


def _explore(deal: Position, beside: dict[int, list[int]]) -> tuple[list[_ByRank], int]:
    """What has been reached after each turned card. A state met again later has fewer draws left, so is dropped."""
    plays: dict[int, list[tuple[int, int]]] = {rank: [] for rank in RANKS}
    for column, cards in enumerate(deal.columns):
        for height, card in enumerate(cards, 1):
            plays[card.rank].append((_with_height(column, height), _STRIDES[column]))
    reached = 1 << sum(len(cards) * stride for cards, stride in zip(deal.columns, _STRIDES, strict=True))
    seen = dict.fromkeys(RANKS, 0)
    snapshots = []
    for turned in (deal.discard, *deal.talon):
        frontier = {turned.rank: reached ^ seen[turned.rank]}
        seen[turned.rank] = reached
        while frontier and not reached & 1:
            sources: _ByRank = {}
            for top, states in frontier.items():
                for rank in beside[top]:
                    sources[rank] = sources[rank] | states if rank in sources else states
            frontier = {}
            for rank, states in sources.items():
                grown = seen[rank]
                for uncovered, stride in plays[rank]:
                    if movable := states & uncovered:
                        grown |= movable >> stride
                if fresh := grown ^ seen[rank]:
                    frontier[rank], seen[rank] = fresh, grown
                    reached |= fresh
        snapshots.append(dict(seen))
        if reached & 1:
            break
    return snapshots, reached


def _trace_back(deal: Position, beside: dict[int, list[int]], snapshots: list[_ByRank], state: int) -> list[Move]:
    """Walks from the final state to the deal, always through the turn on which a state was first met."""

    def first_met(state: int, tops: Iterable[int], by_turn: int) -> tuple[int, int] | None:
        bit = 1 << state
        met = [top for top in tops if snapshots[by_turn][top] & bit]
        return next(((turn, top) for turn in range(by_turn + 1) for top in met if snapshots[turn][top] & bit), None)

    moves: list[Move] = []
    step = first_met(state, RANKS, len(snapshots) - 1)
    while step:
        turn, top = step
        for cards, stride in zip(deal.columns, _STRIDES, strict=True):
            height = state // stride % _BASE
            if height < len(cards) and cards[height].rank == top:
                step = first_met(state + stride, beside[top], turn)
                if step:
                    moves.append(cards[height])
                    state += stride
                    break
        else:
            step = first_met(state, RANKS, turn - 1) if turn else None
        moves += [None] * (turn - step[0] if step else 0)
    return moves[::-1]
