"""How each kind of game is played, as far as scoring it needs to know. A game's record names its variant."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache

from scorekeeper.errors import RefusedError
from scorekeeper.event.limits import MAX_COLUMNS, MAX_ROUNDS, MAX_SCORE
from scorekeeper.rules.cards import RANK_PLURALS
from scorekeeper.rules.rummy.round import MAX_PLAYERS, ROUNDS, Round
from scorekeeper.rules.rummy.round_check import Hand, RoundFault, highest_hand, round_faults


class Checker(StrEnum):
    RUMMY = "rummy"
    GOLF = "golf"
    RANGE = "range"


class Variant:
    """A game of the organizer's own: any whole number in its range can be a score."""

    has_dealer = False
    has_wilds = False  # so a cell may hold the cards left in a hand
    one_goes_out = False  # a round has one 0 at most, and usually has one
    table_size_matters = False  # small tables score lower
    most_at_a_table = MAX_COLUMNS
    most_rounds = MAX_ROUNDS
    zero_feat = "scored 0 in"
    low_total_per_round: int | None = None  # a total at or below this rate may have lost a digit

    def __init__(self, unit: str, lowest: int | None, highest: int | None) -> None:
        self._unit, self._lowest, self._highest = unit, lowest, highest

    def require_rounds(self, rounds: int) -> None:
        if not 1 <= rounds <= self.most_rounds:
            like = " like Rummy" * self.has_wilds
            raise RefusedError(f"A game{like} has from 1 to {self.most_rounds} rounds, not {rounds}.")

    def wild_name(self, number: int) -> str:
        return ""

    def span(self, round_: Round) -> tuple[int, int]:
        """The lowest and highest score of one round."""
        return (
            -MAX_SCORE if self._lowest is None else self._lowest,
            MAX_SCORE if self._highest is None else self._highest,
        )

    @property
    def span_text(self) -> str:
        if self._lowest is None:
            return "any whole number" if self._highest is None else f"at most {self._highest}"
        return f"at least {self._lowest}" if self._highest is None else f"from {self._lowest} to {self._highest}"

    def round_faults(self, round_: Round, scores: Mapping[int, int | Hand]) -> list[RoundFault]:
        lowest, highest = self.span(round_)
        return [
            RoundFault((seat,), f"A {self._unit} scores {self.span_text}.")
            for seat, score in scores.items()
            if not (isinstance(score, int) and lowest <= score <= highest)
        ]


class GolfVariant(Variant):
    zero_feat = "cleared"
    low_total_per_round = 1


class RummyVariant(Variant):
    has_dealer = has_wilds = one_goes_out = table_size_matters = True
    most_at_a_table = MAX_PLAYERS
    most_rounds = ROUNDS  # each has a rank for its wild
    zero_feat = "went out in"
    low_total_per_round = 2

    def wild_name(self, number: int) -> str:
        return RANK_PLURALS[number].title()

    def span(self, round_: Round) -> tuple[int, int]:
        return 0, highest_hand(round_)

    def round_faults(self, round_: Round, scores: Mapping[int, int | Hand]) -> list[RoundFault]:
        return round_faults(round_, scores)


@cache
def variant_for(checker: Checker, unit: str, lowest: int | None, highest: int | None) -> Variant:
    kind = {Checker.RUMMY: RummyVariant, Checker.GOLF: GolfVariant, Checker.RANGE: Variant}[checker]
    return kind(unit, lowest, highest)
