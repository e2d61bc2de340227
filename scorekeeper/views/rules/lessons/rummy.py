"""The Rummy lesson. Its cards are fitted to the game's rules, and a step that those rules forbid is left out."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice, product

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.rules.cards import ACE, JOKER, KING, RANK_PLURALS, SUITS, Card, Played, parse_cards
from scorekeeper.rules.rummy.laydown import best_laydown, judge_laydown
from scorekeeper.rules.rummy.melds import MIN_MELD, Meld, meld_faults, read_meld
from scorekeeper.rules.rummy.round import Round, face_value
from scorekeeper.rules.rummy.table_play import Answer, Opened, may_add, may_exchange
from scorekeeper.views.rules.lessons.model import (
    ANY_NUMBER,
    Mark,
    Row,
    Scene,
    Shown,
    Step,
    mark_all,
    number_choice,
    spread_out,
)
from scorekeeper.words import capitalized, count, spelled

_ROUND = 3  # its wilds are lower than the cards of the examples
LARGEST_OPENING_HAND = 8  # each card more doubles the answers that a phone must hold


def rummy_steps(game: Game, rules: GameRules) -> list[Step]:
    round_ = rules.round(min(_ROUND, game.rounds))
    makers = (_turn, _wilds, _set, _run, _using_a_wild, _opening, _laying_off, _exchanging)
    return [*filter(None, (make(round_) for make in makers)), _counting(game, round_)]


def _played(cards: Sequence[Card]) -> list[Played]:
    return [Played(card) for card in cards]


def _shown(round_: Round, cards: Sequence[Card]) -> list[Shown]:
    return [Shown(card, wild=round_.is_wild(card)) for card in cards]


def _laid(round_: Round, meld: Meld) -> list[Shown]:
    """A wild has the rank that it stands for under it."""
    cards = ((place.played.card, place.stands_for) for place in meld.places)
    return [
        Shown(card, f"as {Card(role.rank)}", wild=True) if role and round_.is_wild(card) else Shown(card)
        for card, role in cards
    ]


def _wild_cards(round_: Round) -> list[Card]:
    return [JOKER] * round_.rules.jokers + [Card(round_.number, suit) for suit in "dchs" * round_.rules.decks]


def _of_a_rank(rank: int, size: int) -> list[Card]:
    return [Card(rank, suit) for suit in islice(cycle(SUITS), size)]


def _in_a_row(suit: str, size: int) -> list[Card]:
    """Around the eight, so that there is room at both ends."""
    start = 8 - size // 2
    return [Card(rank, suit) for rank in range(start, start + size)]


def _smallest_meld(round_: Round, wilds: int = 0) -> int:
    return max(MIN_MELD, round_.rules.min_naturals + wilds)


def _hand(round_: Round, needed: Sequence[Card], spare: Sequence[Card] = ()) -> list[Card]:
    """With the spare cards that there is room for, mixed in. Empty if nobody could hold the needed ones."""
    room = round_.turn_size - len(needed)
    if room < 0 or round_.overused(needed):
        return []
    hand = list(needed)
    for at, card in enumerate(spare[:room]):
        hand.insert(2 * at + 1, card)
    return hand


def _choosing(
    round_: Round, hand: Sequence[Card], ask: str, taps: int, judge: Callable[[list[Card]], Mark], *table: Row
) -> Scene:
    rows = [*table, spread_out("Your cards", _shown(round_, hand), tappable=True)]
    return Scene(rows, ask, mark_all(hand, taps, judge), taps)


def _no_meld(round_: Round, cards: Sequence[Card]) -> Mark:
    return Mark(False, f"{capitalized(meld_faults(round_, _played(cards))[0])}.")


def _turn(round_: Round) -> Step:
    dealt = round_.hand_size
    hand = parse_cards("4s 7h 8h Qc Qd 10s Kh 5c 6d Js")[:dealt]
    rows = [
        spread_out("Your cards", _shown(round_, hand)),
        Row("Stock", [[Shown(None)]]),
        Row("Discard", [[Shown(Card(9, "h"))]]),
    ]
    return Step(
        "The aim",
        f"You are dealt {spelled(dealt)} cards, and try to be first to get rid of them. On your turn, take a card "
        "from the stock or the discards, lay down a set or a run if you can, and discard one.",
        [Scene(rows)],
    )


def _wilds(round_: Round) -> Step:
    wilds = [Card(round_.number, "s"), *[JOKER] * bool(round_.rules.jokers)]
    hand = _hand(round_, parse_cards("7d Kc 9h"), wilds)
    now = f"This is round {round_.number}"
    why = f"{now}, so {RANK_PLURALS[round_.number]} are wild{', as well as jokers' * (JOKER in wilds)}."

    def judge(cards: list[Card]) -> Mark:
        plain = [card for card in cards if not round_.is_wild(card)]
        return Mark(False, f"The {plain[0]} is not wild. {why}") if plain else Mark(True, why)

    ask = f"{now}. Tap the {'wild' if len(wilds) == 1 else 'two wilds'}."
    unmarked = spread_out("Your cards", [Shown(card) for card in hand], tappable=True)
    return Step(
        "Find the wild",
        "A wild can stand for any card. Aces are wild in round 1, twos in round 2, and so on."
        + " Jokers are always wild." * (JOKER in wilds),
        [Scene([unmarked], ask, mark_all(hand, len(wilds), judge), len(wilds))],
        [[Shown(card, "wild" * round_.is_wild(card), round_.is_wild(card)) for card in hand]],
        f"In round {round_.number}.",
    )


def _making(round_: Round, hand: Sequence[Card], ask: str, size: int, *, run: bool) -> Scene:
    def judge(cards: list[Card]) -> Mark:
        meld = read_meld(round_, _played(cards))
        if meld is None:
            return _no_meld(round_, cards) if run else Mark(False, "Those are not all of one kind.")
        if meld.is_run != run:
            return Mark(False, f"That is a {meld.title}, which is allowed. Now find a {'run' if run else 'set'}.")
        return Mark(True, f"That is a {meld.title}.")

    return _choosing(round_, hand, ask, size, judge)


def _set(round_: Round) -> Step | None:
    size = _smallest_meld(round_)
    eights = _of_a_rank(8, size)
    hand = _hand(round_, eights, parse_cards("Kd 9c"))
    if not hand:
        return None
    return Step(
        "Make a set",
        f"A set is {spelled(size)} or more cards of a kind, such as eights or kings.",
        [_making(round_, hand, f"Tap {spelled(size)} cards that make a set.", size, run=False)],
        [_shown(round_, eights)],
    )


def _with_a_gap(round_: Round) -> tuple[list[Card], Card]:
    """A run whose second card is a wild, and the card that the wild stands for."""
    first, missing, *rest = _in_a_row("c", _smallest_meld(round_, wilds=1))
    return [first, _wild_cards(round_)[0], *rest], missing


def _run(round_: Round) -> Step | None:
    size = _smallest_meld(round_)
    run = _in_a_row("h", size)
    hand = _hand(round_, run[::-1], [Card(run[-1].rank + 1, "s"), Card(KING, "h")])
    if not hand:
        return None
    return Step(
        "Make a run",
        f"A run is {spelled(size)} or more cards in a row, all in one suit. An ace goes before 2, never after a king.",
        [_making(round_, hand, f"Tap {spelled(size)} cards that make a run.", size, run=True)],
        [_shown(round_, run)],
    )


def _using_a_wild(round_: Round) -> Step | None:
    gapped, missing = _with_a_gap(round_)
    hand = _hand(round_, gapped, [Card(missing.rank, "d"), Card(KING, "s")])
    meld, naturals = read_meld(round_, _played(gapped)), round_.rules.min_naturals
    if not (meld and hand):
        return None
    return Step(
        "Use a wild",
        "Sets and runs are called melds. A wild can fill any place in one."
        + f" Each meld needs {count(naturals, 'card')} other than wilds." * bool(naturals),
        [_making(round_, hand, f"Tap {spelled(len(gapped))} cards that make a run.", len(gapped), run=True)],
        [_laid(round_, meld)],
    )


def _opening_hands(round_: Round) -> Iterator[list[Card]]:
    """The one that teaches best, and then ever richer ones."""
    yield _hand(round_, parse_cards("4c 4d 4s 8h 9h 10h"))
    for size in range(2 * MIN_MELD, LARGEST_OPENING_HAND + 1):
        for wilds, kings in product(range(size + 1), repeat=2):
            naturals = size - wilds
            if kings == 0:
                cards = [Card(KING - down, "s") for down in reversed(range(naturals))]
            else:
                cards = (_of_a_rank(KING, kings) + _of_a_rank(KING - 1, naturals))[:naturals]
            yield _hand(round_, cards + _wild_cards(round_)[:wilds])


def _opening(round_: Round) -> Step:
    title = f"Open with {round_.rules.opening_points}"
    own_place = " (or as marked, if it stands for itself in a run)" * round_.rules.own_place_at_face
    text = (
        f"Your first lay-down in a round must be worth {round_.rules.opening_points} or more, and may be several "
        f"melds. An ace is 1, a picture card 10 and a wild {round_.wild_points}{own_place}."
    )
    if not round_.rules.opening_points:
        title, text = "Open", "Your first lay-down in a round is called opening. At this event, any meld will do."
    hand = next((hand for hand in _opening_hands(round_) if hand and best_laydown(round_, hand).qualifies), None)
    if hand is None:
        return Step(title, text, [Scene([])])

    def judge(cards: list[Card]) -> Mark:
        verdict = judge_laydown(round_, [_played(cards)])
        if verdict.legal:
            return Mark(verdict.qualifies, verdict.ruling)
        if len(cards) < MIN_MELD:
            return _no_meld(round_, cards)
        return Mark(False, "Each card that you lay down must be part of a whole set or run.")

    best = best_laydown(round_, hand)
    example = [
        [Shown(at.played.card, str(at.points), round_.is_wild(at.played.card)) for at in meld.places]
        for meld in best.melds
    ]
    scene = _choosing(round_, hand, "Tap cards that you could open with, and then Check.", ANY_NUMBER, judge)
    return Step(title, text, [scene], example, f"{best.arithmetic} points.")


def _on_the_table(
    round_: Round,
    meld: Sequence[Card],
    hand: Sequence[Card],
    ask: str,
    may: Callable[[Round, Sequence[Played], Card, Opened], Answer],
) -> Scene:
    def judge(cards: list[Card]) -> Mark:
        answer = may(round_, _played(meld), cards[0], Opened.EARLIER)
        return Mark(bool(answer.allowed), " ".join(answer.reasons))

    return _choosing(round_, hand, ask, 1, judge, spread_out("On the table", _shown(round_, meld)))


def _laying_off(round_: Round) -> Step | None:
    run = _in_a_row("d", _smallest_meld(round_))
    if not _hand(round_, run):
        return None
    below, above = Card(run[0].rank - 1, "d"), Card(run[-1].rank + 1, "d")
    hand = [Card(above.rank, "c"), below, Card(run[1].rank, "s"), above]
    return Step(
        "Lay off",
        "From the turn after you open, you may add your cards to any meld on the table, whoever laid it.",
        [_on_the_table(round_, run, hand, "Tap a card that you could add to this run.", may_add)],
        [[Shown(below, "add")], _shown(round_, run), [Shown(above, "add")]],
    )


def _exchanging(round_: Round) -> Step | None:
    gapped, missing = _with_a_gap(round_)
    meld = read_meld(round_, _played(gapped))
    if meld is None or _smallest_meld(round_) > round_.turn_size:
        return None
    hand = [Card(missing.rank, "h"), Card(gapped[-1].rank + 1, "c"), missing, Card(KING, "d")]
    return Step(
        "Exchange a wild",
        "From the turn after you open, you may also take a wild from the table, by putting in the card that it "
        "stands for. You must play that wild in the same turn.",
        [_on_the_table(round_, gapped, hand, "Tap the card that frees the wild.", may_exchange)],
        [_laid(round_, meld), [Shown(missing, "frees it")]],
    )


def _counting(game: Game, round_: Round) -> Step:
    ace, _, king, wild = hand = [Card(ACE, "h"), Card(7, "c"), Card(KING, "d"), Card(round_.number, "s")]
    total = round_.hand_points(hand)
    numbers = {}
    for card, slip in ((ace, 11), (king, KING), (wild, face_value(wild.rank))):
        why = f"The {card} {'is wild, so it ' * round_.is_wild(card)}counts {round_.value(card)}, not {slip}."
        numbers[total - round_.value(card) + slip] = Mark(False, why)
    numbers[total] = Mark(True, f"{' + '.join(str(round_.value(card)) for card in hand)} = {total}.")
    rows = [spread_out("Left in your hand", _shown(round_, hand))]
    return Step(
        "Count a hand",
        f"Whoever plays their last card scores 0. The others add up what they hold: an ace is 1, a picture card 10 and "
        f"a wild {round_.wild_points}. The lowest total after {count(game.rounds, game.unit)} wins.",
        [number_choice(rows, f"What do you score, in round {round_.number}?", numbers)],
        [[Shown(card, str(round_.value(card)), round_.is_wild(card)) for card in hand]],
        f"{count(total, 'point')} in round {round_.number}.",
    )
