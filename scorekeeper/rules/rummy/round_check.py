"""Could these scores have come from one round of Rummy? They could if the decks can hold all the hands at once."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.rules.cards import DECK, RANK_PLURALS, Card
from scorekeeper.rules.rummy.dealing import VALUES, Supply, can_deal, deals_easily, fewest_cards, possible_totals
from scorekeeper.rules.rummy.round import HAND_SIZE, MAX_PLAYERS, WILD_POINTS, Round
from scorekeeper.words import listed

_CARDS_WORTH = {**dict(enumerate(RANK_PLURALS)), 10: "tens and picture cards", WILD_POINTS: "wild cards"}


class Hand(NamedTuple):
    """The cards a player was left holding."""

    cards: tuple[Card, ...]


class RoundFault(NamedTuple):
    seats: tuple[int, ...]
    reason: str


@lru_cache(maxsize=256)
def _deck(round_: Round) -> tuple[Supply, frozenset[int]]:
    """The cards in play, and the totals that one hand of them can make."""
    copies = Counter([*map(round_.value, DECK)] * round_.rules.decks + [WILD_POINTS] * round_.rules.jokers)
    supply = tuple(copies[value] for value in VALUES)
    totals = possible_totals(supply)[HAND_SIZE]
    return supply, frozenset(total for total in range(totals.bit_length()) if totals >> total & 1)


def highest_hand(round_: Round) -> int:
    return max(_deck(round_)[1])


def round_faults(round_: Round, scores: Mapping[int, int | Hand]) -> list[RoundFault]:
    """Checks the scores known so far, keyed by seat."""
    supply, totals = _deck(round_)
    faults = []
    sound: dict[int, int] = {}
    hands: dict[int, Hand] = {}
    for seat, score in scores.items():
        if isinstance(score, int):
            if score in totals:
                sound[seat] = score
            else:
                faults.append(RoundFault((seat,), _why_no_hand(round_, score)))
        elif reasons := round_.hand_faults(score.cards):
            faults.append(RoundFault((seat,), " ".join(reasons)))
        else:
            hands[seat], sound[seat] = score, round_.hand_points(score.cards)

    out = [seat for seat, points in sound.items() if points == 0]
    if len(out) > 1:
        faults.append(RoundFault(tuple(out), "Only one player can go out, so only one can score 0."))
    if len(scores) > MAX_PLAYERS:
        return [*faults, RoundFault(tuple(scores), f"A round has at most {MAX_PLAYERS} players.")]
    if not hands and deals_easily(supply, sound.values()):
        return faults
    return faults + (_shared_cards(round_, hands) or _Table(round_, sound, hands).faults())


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


class _Table(NamedTuple):
    """Hands that are each possible alone. For some, the cards are known as well as the points."""

    round: Round
    points: Mapping[int, int]
    hands: Mapping[int, Hand]

    def faults(self) -> list[RoundFault]:
        if self._can_hold(list(self.points)):
            return []
        return [self._too_few_cards() or self._too_many_points() or self._no_deal()]

    def _values(self, seat: int) -> list[int]:
        return [self.round.value(card) for card in self.hands[seat].cards]

    def _can_hold(self, seats: list[int]) -> bool:
        seen = [value for seat in seats if seat in self.hands for value in self._values(seat)]
        left = tuple(copies - seen.count(value) for value, copies in zip(VALUES, _deck(self.round)[0], strict=True))
        totals = tuple(sorted(self.points[seat] for seat in seats if seat not in self.hands))
        return deals_easily(left, totals) or can_deal(left, totals)

    def _too_few_cards(self) -> RoundFault | None:
        supply = _deck(self.round)[0]
        for value, copies in zip(VALUES, supply, strict=True):
            needs = {
                seat: self._values(seat).count(value) if seat in self.hands else fewest_cards(supply, value, points)
                for seat, points in self.points.items()
            }
            if (needed := sum(needs.values())) > copies:
                reason = f"These hands need {needed} {_CARDS_WORTH[value]} together, but the game has only {copies}."
                return RoundFault(tuple(seat for seat in needs if needs[seat]), reason)
        return None

    def _too_many_points(self) -> RoundFault | None:
        highest_first = sorted(self.points, key=self.points.__getitem__, reverse=True)
        totals = possible_totals(_deck(self.round)[0], len(self.points) * HAND_SIZE)
        for hands in range(2, len(highest_first) + 1):
            seats, most = highest_first[:hands], totals[hands * HAND_SIZE].bit_length() - 1
            if (total := sum(self.points[seat] for seat in seats)) > most:
                reason = f"{hands} hands total {total}, but the cards in play make at most {most}."
                return RoundFault(tuple(sorted(seats)), reason)
        return None

    def _no_deal(self) -> RoundFault:
        """Names only hands that are part of the trouble: without any one of them, the rest could be dealt."""
        seats = list(self.points)
        for seat in self.points:
            if not self._can_hold(others := [each for each in seats if each != seat]):
                seats = others
        hands = listed(self.points[seat] for seat in seats)
        return RoundFault(tuple(seats), f"There are not enough of the right cards for hands of {hands} in one round.")
