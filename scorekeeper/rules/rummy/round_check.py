"""Could these scores have come from one round of Rummy?

Every test here is a bound that real cards must meet, so a possible round is never called impossible.
"""

from collections.abc import Mapping
from functools import lru_cache, reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from scorekeeper.rules.cards import RANK_PLURALS, RANKS, Card
from scorekeeper.rules.rummy.round import HAND_SIZE, MAX_PLAYERS, WILD_POINTS, Round, face_value


class Hand(NamedTuple):
    """The cards a player was left holding."""

    cards: tuple[Card, ...]


class RoundFault(NamedTuple):
    seats: tuple[int, ...]
    reason: str


class _Limits(NamedTuple):
    fewest_wilds: dict[int, int]  # for every total that a hand can make
    most_points: tuple[int, ...]  # for 1, 2, 3... hands together


@lru_cache(maxsize=256)
def _limits(round_: Round) -> _Limits:
    naturals = [face_value(rank) for rank in RANKS if rank != round_.number] * (4 * round_.rules.decks)
    sums = [1] + [0] * HAND_SIZE  # bit t of sums[n]: some n natural cards total t
    for value in naturals:
        for size in range(HAND_SIZE, 0, -1):
            sums[size] |= sums[size - 1] << value
    fewest_wilds: dict[int, int] = {}
    for wilds in range(min(round_.wilds_in_deck, HAND_SIZE) + 1):
        totals = reduce(or_, sums[: HAND_SIZE - wilds + 1])
        for total in range(totals.bit_length()):
            if totals >> total & 1:
                fewest_wilds.setdefault(total + wilds * WILD_POINTS, wilds)
    dearest_first = [WILD_POINTS] * round_.wilds_in_deck + sorted(naturals, reverse=True)
    return _Limits(fewest_wilds, tuple(accumulate(dearest_first))[HAND_SIZE - 1 :: HAND_SIZE])


def highest_hand(round_: Round) -> int:
    return _limits(round_).most_points[0]


def round_faults(round_: Round, scores: Mapping[int, int | Hand]) -> list[RoundFault]:
    """Checks the scores known so far, keyed by seat."""
    limits = _limits(round_)
    faults = []
    sound: dict[int, int] = {}
    hands: dict[int, Hand] = {}
    wilds: dict[int, int] = {}
    for seat, score in scores.items():
        if isinstance(score, int):
            if score in limits.fewest_wilds:
                sound[seat], wilds[seat] = score, limits.fewest_wilds[score]
            else:
                faults.append(RoundFault((seat,), _why_no_hand(round_, score)))
        elif reasons := round_.hand_faults(score.cards):
            faults.append(RoundFault((seat,), " ".join(reasons)))
        else:
            hands[seat] = score
            sound[seat], wilds[seat] = round_.hand_points(score.cards), sum(map(round_.is_wild, score.cards))

    out = [seat for seat, points in sound.items() if points == 0]
    if len(out) > 1:
        faults.append(RoundFault(tuple(out), "Only one player can go out, so only one can score 0."))
    if len(scores) > MAX_PLAYERS:
        return [*faults, RoundFault(tuple(scores), f"A round has at most {MAX_PLAYERS} players.")]
    return faults + (_shared_cards(round_, hands) or _beyond_deck(round_, limits, sound, wilds))


def _why_no_hand(round_: Round, score: int) -> str:
    if score < 0:
        return "A hand cannot score less than 0."
    if score > (highest := highest_hand(round_)):
        return f"{score} is too high: seven cards make at most {highest}."
    return f"No hand makes {score} when {RANK_PLURALS[round_.number]} are wild."


def _shared_cards(round_: Round, hands: Mapping[int, Hand]) -> list[RoundFault]:
    if len(hands) < 2:
        return []

    def holders(wanted: Card) -> tuple[int, ...]:
        return tuple(
            seat for seat, hand in hands.items() if any(wanted in (card, Card(card.rank)) for card in hand.cards)
        )

    overused = round_.overused([card for hand in hands.values() for card in hand.cards])
    return [RoundFault(holders(card), reason) for card, reason in overused.items()]


def _beyond_deck(round_: Round, limits: _Limits, points: dict[int, int], wilds: dict[int, int]) -> list[RoundFault]:
    if (needed := sum(wilds.values())) > round_.wilds_in_deck:
        reason = f"These hands need {needed} wild cards together, but the game has only {round_.wilds_in_deck}."
        return [RoundFault(tuple(seat for seat in wilds if wilds[seat]), reason)]
    highest_first = sorted(points.values(), reverse=True)
    for hands, (total, most) in enumerate(zip(accumulate(highest_first), limits.most_points, strict=False), 1):
        if total > most:
            seats = tuple(seat for seat in points if points[seat] >= highest_first[hands - 1])
            return [RoundFault(seats, f"{hands} hands total {total}, but the cards in play make at most {most}.")]
    return []
