"""The Rummy questions: what each asks for, and how its answer is worded."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorekeeper.errors import UnreadableError
from scorekeeper.rules.cards import Card, Played, parse_cards, parse_claim
from scorekeeper.rules.rummy.laydown import Verdict, best_laydown, judge_laydown
from scorekeeper.rules.rummy.melds import Meld, Place, read_meld
from scorekeeper.rules.rummy.round import Round
from scorekeeper.rules.rummy.table_play import Answer, Opened, may_add, may_exchange
from scorekeeper.words import capitalized, count, listed


class Group(NamedTuple):
    caption: str
    places: tuple[Place, ...]
    declarable: bool = False  # it comes from the first field, where a click on a wild can declare it


class Finding(NamedTuple):
    headline: str
    tone: str
    reasons: Sequence[str]
    groups: Sequence[Group] = ()


class Question(NamedTuple):
    title: str
    fields: dict[str, str]  # each with an example
    answer: Callable[[Round, Sequence[str], Opened], Finding]
    needed: int = 1  # how many of the fields
    asks_opened: bool = False


def _meld_group(meld: Meld, *, declarable: bool = False, caption: str = "") -> Group:
    values = " + ".join(str(place.points) for place in meld.places)
    return Group(caption or f"{capitalized(meld.title)}: {values} = {meld.points}", meld.places, declarable)


def _loose(round_: Round, caption: str, cards: Sequence[Played], *, declarable: bool = False) -> list[Group]:
    places = tuple(Place(played, played.declared, round_.value(played.card)) for played in cards)
    return [Group(caption, places, declarable)] * bool(places)


def _left_over(cards: Sequence[Played], verdict: Verdict) -> list[Played]:
    left = list(cards)
    for used in (played for meld in verdict.melds for played in meld.played):
        left.remove(used if used in left else Played(used.card))
    return left


def _verdict_lines(verdict: Verdict) -> list[str]:
    total = [f"In all: {verdict.arithmetic}."] * (verdict.legal and len(verdict.melds) > 1)
    return [*(verdict.faults or [verdict.ruling]), *total, *verdict.hints]


def _opens(round_: Round, texts: Sequence[str], _: Opened) -> Finding:
    claim = parse_claim(texts[0])
    verdict = judge_laydown(round_, claim)
    groups = [_meld_group(meld, declarable=True) for meld in verdict.melds]
    groups += _loose(round_, "Not a meld", _left_over([p for group in claim for p in group], verdict), declarable=True)
    headline = (
        "Yes, it opens" if verdict.qualifies else "No, it does not open" if verdict.legal else "No, it is not allowed"
    )
    return Finding(headline, "good" if verdict.qualifies else "bad", _verdict_lines(verdict), groups)


def _best(round_: Round, texts: Sequence[str], _: Opened) -> Finding:
    hand = parse_cards(texts[0].replace("/", " "))
    verdict = best_laydown(round_, hand)
    if not verdict.legal:
        return Finding("That hand cannot be", "bad", verdict.faults)
    declared = [f"{p.card} as {p.declared}" for meld in verdict.melds for p in meld.played if p.declared]
    reasons = _verdict_lines(verdict) + [f"The player must declare {listed(declared)}."] * bool(declared)
    groups = [
        *map(_meld_group, verdict.melds),
        *_loose(round_, "Left in the hand", _left_over([*map(Played, hand)], verdict)),
    ]
    headline = f"{'It can open' if verdict.qualifies else 'It cannot open'}: {verdict.points} at most"
    return Finding(headline, "good" if verdict.qualifies else "bad", reasons, groups)


def _one_meld_and_card(texts: Sequence[str]) -> tuple[tuple[Played, ...], Card]:
    claim, cards = parse_claim(texts[0]), parse_cards(texts[1])
    if len(claim) != 1 or len(cards) != 1:
        raise UnreadableError("Give one meld and one card.")
    return claim[0], cards[0]


def _table_finding(round_: Round, group: Sequence[Played], answer: Answer) -> Finding:
    before = read_meld(round_, group)
    groups = [_meld_group(before, declarable=True, caption="On the table")] if before else []
    if answer.allowed is not False:
        groups += [_meld_group(meld, caption="Afterwards") for meld in answer.melds]
    headline, tone = {True: ("Yes, it may", "good"), False: ("No, it may not", "bad"), None: ("It depends", "open")}[
        answer.allowed
    ]
    return Finding(headline, tone, answer.reasons, groups)


def _adds(round_: Round, texts: Sequence[str], opened: Opened) -> Finding:
    group, card = _one_meld_and_card(texts)
    return _table_finding(round_, group, may_add(round_, group, card, opened))


def _exchanges(round_: Round, texts: Sequence[str], opened: Opened) -> Finding:
    group, card = _one_meld_and_card(texts)
    return _table_finding(
        round_, group, may_exchange(round_, group, card, opened, parse_claim(texts[2]), parse_cards(texts[3]))
    )


def _scores(round_: Round, texts: Sequence[str], _: Opened) -> Finding:
    hand = parse_cards(texts[0].replace("/", " "), need_suit=False)
    points, faults = round_.hand_points(hand), round_.hand_faults(hand)
    sum_text = f"{' + '.join(str(round_.value(card)) for card in hand)} = {points}"
    rule = "An ace is 1, ten to king are 10, and a wild left in the hand is always 15."
    return Finding(
        count(points, "point"),
        "bad" if faults else "good",
        faults or [rule],
        _loose(round_, sum_text, [*map(Played, hand)]),
    )


QUESTIONS = {
    "opens": Question("Does this lay-down open?", {"Lay-down": "4c 4d 4s / 5h 6h 7h"}, _opens),
    "best": Question("What is the most this hand can lay down?", {"Hand": "5h 6h 7h Kd Ks JK 2c 9d"}, _best),
    "adds": Question("May this card go on that meld?", {"Meld": "6h 7h 8h", "Card": "9h"}, _adds, 2, True),
    "exchanges": Question(
        "May this card be exchanged for that wild?",
        {
            "Meld": "6h JK 8h",
            "Card": "7h",
            "Other melds": "optional: Kd Ks Kc / 2c 3c 4c",
            "Rest of the hand": "optional",
        },
        _exchanges,
        2,
        True,
    ),
    "scores": Question("What does this hand score?", {"Hand": "K 7 JK"}, _scores),
}
