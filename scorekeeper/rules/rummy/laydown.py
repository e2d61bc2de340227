"""Judging an opening lay-down, and finding a hand's best one."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.errors import UnreadableError
from scorekeeper.rules.cards import Card, Played, claim_text
from scorekeeper.rules.rummy.grouping import best_grouping, points_of, read_at_its_best
from scorekeeper.rules.rummy.melds import MIN_MELD, Meld, meld_faults
from scorekeeper.rules.rummy.round import OwnPlace, Round, face_value
from scorekeeper.words import count, spelled

Claim = Sequence[Sequence[Played]]


class Verdict(NamedTuple):
    opening_points: int
    melds: tuple[Meld, ...] = ()
    faults: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()  # what would change the verdict

    @property
    def legal(self) -> bool:
        return not self.faults

    @property
    def points(self) -> int | None:
        return points_of(self.melds) if self.legal else None

    @property
    def qualifies(self) -> bool:
        return self.legal and bool(self.melds) and points_of(self.melds) >= self.opening_points

    @property
    def claim(self) -> str:
        return claim_text(meld.played for meld in self.melds)

    @property
    def arithmetic(self) -> str:
        """The sum meld by meld, like `12 + 18 = 30`."""
        parts = " + ".join(str(meld.points) for meld in self.melds)
        return f"{parts} = {points_of(self.melds)}" if len(self.melds) > 1 else parts

    @property
    def ruling(self) -> str:
        if self.faults:
            return " ".join(self.faults)
        if not self.melds:
            return "These cards make no set and no run."
        points = points_of(self.melds)
        if self.qualifies:
            return f"{count(points, 'point')}: enough to open, which takes {self.opening_points}."
        short = spelled(self.opening_points - points)
        return f"{count(points, 'point')}: {short} short of the {self.opening_points} needed to open."

    @property
    def reason(self) -> str:
        return " ".join((self.ruling, *self.hints))


def judge_laydown(round_: Round, claim: Claim) -> Verdict:
    """A claim of one group may be split in any way that uses every card."""
    if not claim:
        raise UnreadableError("There are no cards to judge.")
    verdict = _judge(round_, claim)
    # Only a card of the wild rank can be worth anything but a wild's usual points.
    if not verdict.legal or not any(p.declared or p.card.rank == round_.number for group in claim for p in group):
        return verdict
    return verdict._replace(hints=(*_declaration_hint(round_, claim, verdict), *_setting_hint(round_, claim, verdict)))


def best_laydown(round_: Round, hand: Sequence[Card]) -> Verdict:
    if not hand:
        raise UnreadableError("There are no cards in the hand.")
    if faults := round_.hand_faults(hand, in_turn=True):
        return Verdict(round_.rules.opening_points, faults=tuple(faults))
    cards = [Played(card) for card in hand]
    melds = best_grouping(round_, cards, use_all=False, declaring=True)
    if any(played.declared for meld in melds for played in meld.played):  # a claim with none is better, if as dear
        melds = max(best_grouping(round_, cards, use_all=False), melds, key=points_of)
    return Verdict(round_.rules.opening_points, melds)


def _judge(round_: Round, claim: Claim, *, declaring: bool = False) -> Verdict:
    cards = [played.card for group in claim for played in group]
    faults = round_.hand_faults(cards, in_turn=True)
    unsplit = len(claim) == 1 and len(cards) >= 2 * MIN_MELD
    if unsplit and len(cards) > round_.turn_size:
        return Verdict(round_.rules.opening_points, faults=tuple(faults))
    if unsplit:
        if melds := best_grouping(round_, claim[0], use_all=True, declaring=declaring):
            return Verdict(round_.rules.opening_points, melds, tuple(faults))
        claim = _closest_split(round_, claim[0])
    read_groups = [(group, read_at_its_best(round_, group, declaring=declaring)) for group in claim]
    for group, meld in read_groups:
        if meld is None:
            shown = " ".join(str(played.card) for played in group)
            faults.append(f"{shown} is not a meld: {'; '.join(meld_faults(round_, group))}.")
    return Verdict(round_.rules.opening_points, tuple(meld for _, meld in read_groups if meld), tuple(faults))


def _closest_split(round_: Round, cards: Sequence[Played]) -> Claim:
    """Sets the good melds aside, so that the fault is pinned on the cards left over."""
    groups = [meld.played for meld in best_grouping(round_, cards, use_all=False)]
    left = list(cards)
    for played in (played for group in groups for played in group):
        left.remove(played)
    return [*groups, left]


def _declaration_hint(round_: Round, claim: Claim, verdict: Verdict) -> list[str]:
    undeclared = [[Played(played.card) for played in group] for group in claim]
    if verdict.qualifies:
        if any(played.declared for group in claim for played in group):
            plain = _judge(round_, undeclared)
            if not plain.qualifies:
                return [f"It opens only because of the declaration: without it, it is {plain.points} points."]
        return []
    better = _judge(round_, undeclared, declaring=True)
    return [f"Declared as {better.claim}, it is {better.points} points and opens."] if better.qualifies else []


def _setting_hint(round_: Round, claim: Claim, verdict: Verdict) -> list[str]:
    at_face = round_.rules.own_place_at_face
    is_dearer = at_face == (face_value(round_.number) > round_.wild_points)
    if is_dearer != verdict.qualifies:  # the other setting could only push the same way
        return []
    other_rules = round_.rules._replace(wild_in_own_place=OwnPlace.WILD if at_face else OwnPlace.FACE)
    other = _judge(Round(round_.number, other_rules), claim)
    if other.qualifies == verdict.qualifies:
        return []
    counts = round_.wild_points if at_face else "its face value"
    outcome = "open" if other.qualifies else "not open"
    return [
        f"If the house rule were that a wild in its own place counts {counts}, "
        f"it would be {other.points} points and would {outcome}."
    ]
