"""Playing on melds that are already on the table: adding a card, and exchanging one for a wild."""

from collections.abc import Sequence
from enum import Enum
from itertools import combinations
from typing import NamedTuple

from scorekeeper.rules.cards import ACE, KING, RANK_PLURALS, Card, Played
from scorekeeper.rules.rummy.melds import Meld, Place, meld_faults, read_meld, readings
from scorekeeper.rules.rummy.round import Round
from scorekeeper.words import capitalized, listed, spelled

_DECLARE_IT = "It depends on what the wild was laid as. Ask the table, then declare it."


class Opened(Enum):
    EARLIER = "Opened on an earlier turn"
    THIS_TURN = "Opened this turn"
    NOT_YET = "Has not opened"


class Answer(NamedTuple):
    """`allowed` is None when it depends on a wild that nobody has declared."""

    allowed: bool | None
    reasons: tuple[str, ...]
    melds: tuple[Meld, ...] = ()


def may_add(round_: Round, group: Sequence[Played], card: Card, opened: Opened) -> Answer:
    melds = readings(round_, group)
    faults = _turn_faults(opened) + _table_faults(round_, [group], [card])
    grown = [longer for meld in melds if (longer := _extended(round_, meld, card))]
    if melds and not grown:
        faults.append(_why_not_added(melds, card))
    if faults:
        return Answer(False, tuple(faults), tuple(melds[:1]))
    if len(grown) < len(melds):
        return Answer(
            None, (_DECLARE_IT, f"{capitalized(str(card))} fits if it makes the {grown[0].title}."), (grown[0],)
        )
    return Answer(True, (f"{capitalized(str(card))} fits: it makes the {grown[0].title}.",), (grown[0],))


def may_exchange(
    round_: Round,
    group: Sequence[Played],
    card: Card,
    opened: Opened,
    other_groups: Sequence[Sequence[Played]] = (),
    rest_of_hand: Sequence[Card] = (),
) -> Answer:
    melds = readings(round_, group)
    faults = _turn_faults(opened) + _table_faults(round_, [group, *other_groups], [card, *rest_of_hand])
    swaps = [swap for meld in melds if (swap := _exchanged(round_, meld, card))]
    if melds and not swaps:
        faults.append(_why_not_exchanged(round_, melds, card))
    if faults:
        return Answer(False, tuple(faults), tuple(melds[:1]))
    after, wild = swaps[0]
    table = [after, *(meld for other in other_groups if (meld := read_meld(round_, other)))]
    homes = [f"on the {meld.title}" for meld in table if _extended(round_, meld, wild)]
    pairs = combinations(map(Played, rest_of_hand), 2)
    if new := next((pair for pair in pairs if read_meld(round_, [*pair, Played(wild)])), None):
        homes.append(f"in a new meld with {new[0].card} and {new[1].card}")
    elif larger := _larger_new_meld(round_, wild, rest_of_hand):
        homes.append(f"in a new {larger.title}")
    if not homes:
        reason = f"The wild stands for {card}, but it must be played this turn and there is nowhere for it to go."
        return Answer(False, (reason,), tuple(melds[:1]))
    must_play = f"The {wild} must be played this turn, never kept. It could go {listed(homes, 'or')}."
    if len(swaps) < len(melds):
        return Answer(None, (_DECLARE_IT, f"The exchange is allowed if it stands for {card}.", must_play), (after,))
    return Answer(True, (f"The wild stands for {card}.", must_play), (after,))


def _larger_new_meld(round_: Round, wild: Card, hand: Sequence[Card]) -> Meld | None:
    """A house rule on natural cards can make three cards too few."""
    groups = combinations(map(Played, hand), round_.rules.min_naturals)
    return next((meld for group in groups if (meld := read_meld(round_, [*group, Played(wild)]))), None)


def _turn_faults(opened: Opened) -> list[str]:
    return {
        Opened.EARLIER: [],
        Opened.THIS_TURN: ["A player may play on the table's melds only from the turn after they open."],
        Opened.NOT_YET: ["A player must open before playing on the table's melds."],
    }[opened]


def _table_faults(round_: Round, groups: Sequence[Sequence[Played]], hand: Sequence[Card]) -> list[str]:
    faults = list(round_.overused([*hand, *(played.card for group in groups for played in group)]).values())
    if len(hand) > round_.turn_size:
        faults.append(f"That is {len(hand)} cards in the hand, but a player has at most {spelled(round_.turn_size)}.")
    for group in groups:
        if reasons := meld_faults(round_, group):
            faults.append(f"{' '.join(str(played.card) for played in group)} is not a meld: {'; '.join(reasons)}.")
    return faults


def _ends(run: Meld) -> list[Card]:
    """The cards that would lengthen a run, top end first."""
    low, high = run.places[0].stands_for, run.places[-1].stands_for
    assert low and high
    return [Card(rank, low.suit) for rank in (high.rank + 1, low.rank - 1) if ACE <= rank <= KING]


def _extended(round_: Round, meld: Meld, card: Card) -> Meld | None:
    if not meld.is_run:
        longer = read_meld(round_, [*meld.played, Played(card)])
        return longer if longer and not longer.is_run else None
    ends = _ends(meld)
    fixed = [Played(p.played.card, p.stands_for) if round_.is_wild(p.played.card) else p.played for p in meld.places]
    if card in ends:
        return read_meld(round_, [*fixed, Played(card)])
    return read_meld(round_, [*fixed, Played(card, ends[0])]) if ends and round_.is_wild(card) else None


def _why_not_added(melds: list[Meld], card: Card) -> str:
    if not melds[0].is_run:
        return f"Only a card of the same rank, or a wild, can join the {melds[0].title}."
    ends = sorted({end for meld in melds for end in _ends(meld)})
    if not ends:
        return "The run already goes from ace to king."
    tops_out = card.rank == ACE and any(p.stands_for == Card(KING, card.suit) for p in melds[0].places)
    return f"{'Ace is never high. ' if tops_out else ''}Only {listed([*ends, 'a wild'], 'or')} can go on this run."


def _exchanged(round_: Round, meld: Meld, card: Card) -> tuple[Meld, Card] | None:
    """The meld after the exchange, and the wild that comes out."""
    for index, place in enumerate(meld.places):
        fits = place.stands_for in (card, Card(card.rank)) or (place.stands_for is None and not round_.is_wild(card))
        if fits and round_.is_wild(place.played.card):
            supplied = Place(Played(card), card, round_.value(card))
            after = Meld(meld.is_run, (*meld.places[:index], supplied, *meld.places[index + 1 :]))
            return (after if meld.is_run else read_meld(round_, after.played) or after), place.played.card
    return None


def _why_not_exchanged(round_: Round, melds: list[Meld], card: Card) -> str:
    wilds = [place for meld in melds for place in meld.places if round_.is_wild(place.played.card)]
    if not wilds:
        return "There is no wild in that meld."
    wanted = sorted({place.stands_for for place in wilds if place.stands_for})
    if not wanted:
        return "One wild cannot be exchanged for another."
    names = [str(each) if each.suit else f"one of the {RANK_PLURALS[each.rank]}" for each in wanted]
    return f"Only the card that a wild stands for can take its place: {listed(names, 'or')}, not {card}."
