"""The Referee's Rummy questions: what each asks for, and how its answer is worded."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from scorekeeper.errors import UnreadableError
from scorekeeper.rules.cards import DECK, RANK_LETTERS, Card, Played, claim_text, parse_cards, parse_claim
from scorekeeper.rules.rummy.laydown import Verdict, best_laydown, judge_laydown
from scorekeeper.rules.rummy.melds import Meld, Place, read_meld
from scorekeeper.rules.rummy.round import Round
from scorekeeper.rules.rummy.table_play import Answer, Opened, may_add, may_exchange
from scorekeeper.words import capitalized, count, listed


class Outcome(Enum):
    YES = "yes"
    NO = "no"
    DEPENDS = "depends"
    UNASKED = "unasked"  # the cards are missing or unreadable


class Group(NamedTuple):
    """Cards to draw in a row, under a caption."""

    caption: str
    places: tuple[Place, ...]
    declarable: bool = False  # it comes from the first field, where its wilds can be declared


class Finding(NamedTuple):
    headline: str
    outcome: Outcome
    reasons: Sequence[str]
    groups: Sequence[Group] = ()


class Holds(Enum):
    CARD = "one card"
    CARDS = "cards"
    MELDS = "melds with a / between them"


class Field(NamedTuple):
    name: str
    example: str
    holds: Holds = Holds.CARDS
    optional: bool = False


class Question(NamedTuple):
    topic: str
    title: str
    fields: tuple[Field, ...]
    judge: Callable[[Round, Sequence[str], Opened], Finding]
    asks_opened: bool = False

    def answer(self, round_: Round, texts: Sequence[str], opened: Opened = Opened.EARLIER) -> Finding:
        """`texts` holds the typed cards of each field."""
        for field, text in zip(self.fields, texts, strict=True):
            if not field.optional and not text.strip(" /,"):
                return Finding(self.title, Outcome.UNASKED, [f"Pick the {field.name.lower()}, like {field.example}."])
        try:
            return self.judge(round_, texts, opened)
        except UnreadableError as error:
            return Finding("Not quite readable", Outcome.UNASKED, [str(error)])

    def ruling(self, texts: Sequence[str], finding: Finding) -> str:
        """The question and its answer as one line, to keep with a sheet."""
        given = (f"{field.name} {text.strip()}" for field, text in zip(self.fields, texts, strict=True) if text.strip())
        return f"{'; '.join(given)}. {self.title} {finding.headline}. {' '.join(finding.reasons)}"


def stands_for(round_: Round, place: Place) -> str:
    """What to write under a wild, like `as 8♥`."""
    role = place.stands_for if round_.is_wild(place.played.card) else None
    return "" if role is None else f"as {role if role.suit else RANK_LETTERS[role.rank]}"


def declarations(round_: Round, group: Group, place: Place) -> list[Card]:
    """The cards that this wild could be declared as."""
    others = [each.played for each in group.places if each is not place]
    return [card for card in DECK if read_meld(round_, [*others, Played(place.played.card, card)])]


def with_declaration(text: str, group: Group, place: Place, card: Card | None) -> str:
    """The typed cards, with one wild declared as `card`. Two melds may each hold a joker, so the group says which."""
    claim, meld = [list(each) for each in parse_claim(text)], {each.played for each in group.places}
    typed = max((each for each in claim if place.played in each), key=lambda each: len(meld.intersection(each)))
    typed[typed.index(place.played)] = Played(place.played.card, card)
    return claim_text(claim)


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
    return Finding(headline, Outcome.YES if verdict.qualifies else Outcome.NO, _verdict_lines(verdict), groups)


def _best(round_: Round, texts: Sequence[str], _: Opened) -> Finding:
    hand = parse_cards(texts[0].replace("/", " "))
    verdict = best_laydown(round_, hand)
    if not verdict.legal:
        return Finding("That hand cannot be", Outcome.NO, verdict.faults)
    wilds = (played for meld in verdict.melds for played in meld.played if played.declared)
    declared = [f"{p.card} as {'itself' if p.declared == p.card else p.declared}" for p in wilds]
    reasons = _verdict_lines(verdict) + [f"The player must declare {listed(declared)}."] * bool(declared)
    groups = [
        *map(_meld_group, verdict.melds),
        *_loose(round_, "Left in the hand", _left_over([*map(Played, hand)], verdict)),
    ]
    headline = f"{'It can open' if verdict.qualifies else 'It cannot open'}: {verdict.points} at most"
    return Finding(headline, Outcome.YES if verdict.qualifies else Outcome.NO, reasons, groups)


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
    headline, outcome = {
        True: ("Yes, it may", Outcome.YES),
        False: ("No, it may not", Outcome.NO),
        None: ("It depends", Outcome.DEPENDS),
    }[answer.allowed]
    return Finding(headline, outcome, answer.reasons, groups)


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
    rule = f"An ace is 1, ten to king are 10, and a wild left in the hand is always {round_.wild_points}."
    return Finding(
        count(points, "point"),
        Outcome.NO if faults else Outcome.YES,
        faults or [rule],
        _loose(round_, sum_text, [*map(Played, hand)]),
    )


OPENS = Question(
    "Opening", "Does this lay-down open?", (Field("Lay-down", "4c 4d 4s / 5h 6h 7h", Holds.MELDS),), _opens
)
BEST = Question(
    "Best lay-down", "What is the most this hand can lay down?", (Field("Hand", "5h 6h 7h Kd Ks JK 2c 9d"),), _best
)
ADDS = Question(
    "Add a card",
    "May this card go on that meld?",
    (Field("Meld", "6h 7h 8h"), Field("Card", "9h", Holds.CARD)),
    _adds,
    asks_opened=True,
)
EXCHANGES = Question(
    "Take a wild",
    "May this card be exchanged for that wild?",
    (
        Field("Meld", "6h JK 8h"),
        Field("Card", "7h", Holds.CARD),
        Field("Other melds", "Kd Ks Kc / 2c 3c 4c", Holds.MELDS, optional=True),
        Field("Rest of the hand", "9s 9d", optional=True),
    ),
    _exchanges,
    asks_opened=True,
)
SCORES = Question("Score a hand", "What does this hand score?", (Field("Hand", "K 7 JK"),), _scores)
QUESTIONS = (OPENS, BEST, ADDS, EXCHANGES, SCORES)
