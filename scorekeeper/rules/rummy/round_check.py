"""Could these scores have come from one round of Rummy? They could if the decks can hold all the hands at once."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.rules.cards import DECK, JOKER, RANK_PLURALS, Card
from scorekeeper.rules.rummy.dealing import Supply, can_deal, deals_easily, fewest_cards, possible_totals
from scorekeeper.rules.rummy.round import MAX_PLAYERS, Round
from scorekeeper.words import listed, spelled


class Hand(NamedTuple):
    """The cards a player was left holding."""

    cards: tuple[Card, ...]


class RoundFault(NamedTuple):
    seats: tuple[int, ...]
    reason: str


@lru_cache(maxsize=256)
def _deck(round_: Round) -> tuple[Supply, frozenset[int]]:
    """The cards in play, and the totals that one hand of them can make."""
    copies = Counter([*map(round_.value, DECK)] * round_.rules.decks + [round_.wild_points] * round_.rules.jokers)
    values = tuple(sorted({*range(1, 11), round_.wild_points} - {0}, reverse=True))
    supply = Supply(values, tuple(copies[value] for value in values), round_.hand_size)
    totals = possible_totals(supply)[-1]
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

    zeros = [seat for seat, points in sound.items() if points == 0]
    if len(zeros) > 1:
        faults += _too_many_zeros(round_, zeros, hands)
    if len(scores) > MAX_PLAYERS:
        return [*faults, RoundFault(tuple(scores), f"A round has at most {MAX_PLAYERS} players.")]
    if not hands and deals_easily(supply, sound.values()):
        return faults
    return faults + (_shared_cards(round_, hands) or _Table(round_, sound, hands).faults())


def _too_many_zeros(round_: Round, zeros: list[int], hands: Mapping[int, Hand]) -> list[RoundFault]:
    """Only one player can go out. Anyone else with 0 must hold a wild that is worth nothing."""
    if round_.wild_points:
        return [RoundFault(tuple(zeros), "Only one player can go out, so only one can score 0.")]
    wilds = round_.copies(JOKER) + round_.copies(Card(round_.number))
    shown = sum(round_.is_wild(card) for hand in hands.values() for card in hand.cards)
    holding = sum(seat not in hands or not hands[seat].cards for seat in zeros) - 1
    if holding <= max(wilds - shown, 0):
        return []
    reason = f"Only one player can go out, so these hands need {shown + holding} wild cards. The game has only {wilds}."
    return [RoundFault(tuple(zeros), reason)]


def _cards_worth(round_: Round, value: int) -> str:
    naturals = [] if value > 10 else ["tens", "picture cards"] if value == 10 else [RANK_PLURALS[value]]
    return listed([*naturals, *["wild cards"] * (value == round_.wild_points)])


def _why_no_hand(round_: Round, score: int) -> str:
    if score < 0:
        return "A hand cannot score less than 0."
    if score > (highest := highest_hand(round_)):
        return f"{score} is too high: {spelled(round_.hand_size)} cards make at most {highest}."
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
        left = _deck(self.round)[0].without(seen)
        totals = tuple(sorted(self.points[seat] for seat in seats if seat not in self.hands))
        return deals_easily(left, totals) or can_deal(left, totals)

    def _too_few_cards(self) -> RoundFault | None:
        supply = _deck(self.round)[0]
        for level, (value, copies) in enumerate(zip(supply.values, supply.copies, strict=True)):
            needs = {
                seat: self._values(seat).count(value) if seat in self.hands else fewest_cards(supply, level, points)
                for seat, points in self.points.items()
            }
            if (needed := sum(needs.values())) > copies:
                cards = _cards_worth(self.round, value)
                reason = f"These hands need {needed} {cards} together, but the game has only {copies}."
                return RoundFault(tuple(seat for seat in needs if needs[seat]), reason)
        return None

    def _too_many_points(self) -> RoundFault | None:
        highest_first = sorted(self.points, key=self.points.__getitem__, reverse=True)
        totals = possible_totals(_deck(self.round)[0], len(self.points))
        for hands in range(2, len(highest_first) + 1):
            seats, most = highest_first[:hands], totals[hands * self.round.hand_size].bit_length() - 1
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
