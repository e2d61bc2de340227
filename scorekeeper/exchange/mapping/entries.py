"""Reading the cells of a sheet's cards. What many cells leave open is asked once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import repeat

from scorekeeper.errors import UnreadableError
from scorekeeper.event.games.game import Game
from scorekeeper.event.limits import MAX_SCORE
from scorekeeper.event.records.details import Dash
from scorekeeper.event.sheets.dashes import NoPoints, with_typed
from scorekeeper.event.sheets.entries import Entry, Mark, parse_entry, parse_total
from scorekeeper.event.sheets.sheet import Seat, Sheet
from scorekeeper.exchange.mapping.answers import Topic
from scorekeeper.exchange.mapping.cards import TOTAL, Card
from scorekeeper.exchange.mapping.cells import WENT_OUT, Kind, amount, bare, is_absent, is_dash, kind, number
from scorekeeper.exchange.mapping.found import Contents, Context, Question, Remark, Spot
from scorekeeper.exchange.mapping.table import Table
from scorekeeper.words import quoted

ZERO, BLANK, SCORE = "zero", "blank", "score"
_NO_POINTS = {ZERO: "0 points", BLANK: "No score"}
_MOST_OF_A_GAME = 5  # rounds

Gap = tuple[Card, int]


def _plain(text: str) -> str:
    value = number(text)
    return f"{value:.0f}" if value is not None and value.is_integer() and "e" in text.lower() else bare(text)


@lru_cache(maxsize=8192)
def _entry(text: str, game: Game) -> Entry:
    if text.lower() in WENT_OUT and (game.variant.one_goes_out or "out" not in text.lower()):
        return 0
    return Mark.AWAY if is_absent(text) else parse_entry(_plain(text), game)


def parse_penalty(text: str) -> int:
    points = amount(text)
    if points is None or not points.is_integer() or abs(points) > MAX_SCORE:
        raise UnreadableError(f"A penalty is a whole number of points, up to {MAX_SCORE:,}, not {quoted(text)}.")
    return int(points)


class Entries:
    def __init__(self, table: Table, context: Context, contents: Contents, *, exact: bool) -> None:
        self._grid, self._answers, self._contents, self._exact = table.grid, context.answers, contents, exact
        at_this_event = {Dash.ZERO: ZERO, Dash.AWAY: BLANK}.get(context.lexicon.event.details.dash, "")
        self._dash = context.answers.dash or at_this_event
        self._house = context.lexicon.event.house
        self._answers_are_for_rounds = context.has_rounds
        self._figures: dict[str, int] = {}  # the texts that are plain numbers, which most are

    def _spot(self, card: Card, slot: int) -> Spot:
        return Spot(self._grid, *card.cell(slot))

    def _ask(self, topic: Topic, card: Card, slot: int, text: str, options: dict[str, str]) -> None:
        self._contents.ask(Question(topic, self._spot(card, slot), text, options))

    def _ask_dash(self, card: Card, slot: int) -> None:
        if not self._dash:
            self._ask(Topic.DASH, card, slot, "A dash could mean no points, or no score.", _NO_POINTS)

    def was_played(self, card: Card) -> bool:
        """A spreadsheet's sum of nothing is 0, and a row of dashes is a player who sat out."""
        if self._exact:
            return any(card.texts.values())
        if card.texts.get(1, "").isdecimal():
            return True
        rounds = [text for slot, text in card.texts.items() if slot and text]
        if not all(map(is_absent, rounds)) and (len(rounds) < _MOST_OF_A_GAME or not all(map(is_dash, rounds))):
            return True
        total = card.texts.get(TOTAL, "")
        if card.width:
            return bool(total) and amount(total) != 0 and kind(total) is not Kind.MARK
        if is_absent(total):
            away = f"{card.name}'s {quoted(total)} is taken as away, and does not count."
            self._contents.note(self._spot(card, TOTAL), away)
            return False
        if total and not is_dash(total):
            return True
        if self._answers_are_for_rounds or not card.name:
            return False
        if total:
            self._ask_dash(card, TOTAL)
        return (self._dash if total else self._answers.empty) == ZERO

    def is_noughts(self, card: Card, game: Game, table: Sequence[Card]) -> bool:
        """A whole game of 0 would win, and usually stands for a game not played."""
        if self._answers.zero == SCORE or any(amount(text) != 0 for text in card.texts.values() if text):
            return False
        if not any(card.texts.values()) or (card.width and card.last_filled < game.rounds):
            return False
        if self._answers.zero == BLANK:
            return True
        others_go_out = any(0 in other.amounts.values() for other in table if other is not card)
        if card.label.sheet or (card.width and game.variant.one_goes_out and not others_go_out):
            return False
        options = {BLANK: "They did not play", SCORE: "They scored 0"}
        self._ask(Topic.ZERO, card, card.last_filled, f"{card.name} has 0 for a whole game.", options)
        return True

    def seated(self, sheet: Sheet, cards: Sequence[Card]) -> Sheet:
        """Whatever stands for no points is kept as a dash, which can be read again as a running total."""
        game, noughts = sheet.spec, set[Gap]()
        rounds = range(1, game.rounds + 1)
        plain = [tuple(map(self._figures.get, map(card.texts.get, rounds, repeat("")))) for card in cards]
        if all(None not in entries and _fits(card, game) for card, entries in zip(cards, plain, strict=True)):
            seats = (Seat(card.player, entries, self._total(card)) for card, entries in zip(cards, plain, strict=True))
            return sheet._replace(seats=tuple(seats))
        if not self._exact:
            noughts = {*self._marks_for_out(cards, game), *self._empty_noughts(cards, game)}
        if self._dash == ZERO:
            noughts |= {(card, slot) for card in cards for slot in rounds if is_dash(card.texts.get(slot, ""))}
        sheet = sheet._replace(seats=tuple(self._seat(card, game, noughts) for card in cards))
        dashes = {(card.player, slot): NoPoints.DASH for card, slot in noughts if slot in rounds}
        return with_typed(sheet, dashes, self._house) if dashes else sheet

    def _marks_for_out(self, cards: Sequence[Card], game: Game) -> Iterator[Gap]:
        """A word or a tick that stands alone in round after round, where nobody has 0, is for whoever went out."""
        places = defaultdict(list)
        for card in cards if game.variant.one_goes_out and len(cards) > 1 else ():
            for slot, text in card.texts.items():
                if slot and text and amount(text) is None and _may_mean_out(text, game):
                    places[text.casefold()].append((card, slot))
        for mark, gaps in places.items():
            if len(gaps) < _MOST_OF_A_GAME or not all(_others_scored(cards, *gap) for gap in gaps):
                continue
            if is_absent(mark) and len({card for card, _ in gaps}) == 1:
                continue
            if is_absent(mark) and not self._answers.dash:
                text = f"{quoted(mark)} could mean that the player went out, or was away."
                self._ask(Topic.DASH, *gaps[0], text, _NO_POINTS)
            elif not is_absent(mark) or self._answers.dash == ZERO:
                self._contents.note(self._spot(*gaps[0]), f"{quoted(mark)} is read as going out.")
                yield from gaps

    def _empty_noughts(self, cards: Sequence[Card], game: Game) -> list[Gap]:
        """Some scorers write nothing for no points."""
        reached = max(card.last_filled for card in cards)
        gaps = [
            (card, slot)
            for card in cards
            for slot in range(1, min(card.width if card.texts.get(TOTAL) else reached, game.rounds) + 1)
            if card.last_filled and card.texts.get(slot) == ""
        ]
        if gaps and not self._answers.empty and not any(0 in card.amounts.values() for card in cards):
            inside = {card for card, slot in gaps if slot < reached}
            if len(inside) > 1 or any(card.last_filled == game.rounds and _adds_up(card) for card in inside):
                text = "Cells are empty where a 0 would fit. A game with an empty cell does not count."
                self._ask(Topic.EMPTY, *gaps[0], text, {ZERO: "They are 0", BLANK: "They are missing"})
        return gaps if self._answers.empty == ZERO else []

    def _seat(self, card: Card, game: Game, noughts: set[Gap]) -> Seat:
        entries: list[Entry] = [None] * game.rounds
        total = self._total(card)
        for slot, text in card.texts.items():
            try:
                if not 0 < slot <= game.rounds:
                    if text and slot != TOTAL:
                        _require_unused(card, slot, game)
                elif text in self._figures:
                    entries[slot - 1] = self._figures[text]
                elif (card, slot) in noughts:
                    entries[slot - 1] = 0
                elif is_dash(text):
                    self._ask_dash(card, slot)
                else:
                    entries[slot - 1] = entry = _entry(text, game)
                    if isinstance(entry, int) and text.isdecimal():
                        self._figures[text] = entry
            except UnreadableError as error:
                self._contents.problems.append(Remark(self._spot(card, slot), str(error)))
        return Seat(card.player, tuple(entries), _short_total(card, game) if total is None else total)

    def _total(self, card: Card) -> int | None:
        if (text := card.texts.get(TOTAL)) is None:
            return None
        if text in self._figures:
            return self._figures[text]
        if not text or is_dash(text) or is_absent(text):
            return 0 if not card.width and self.was_played(card) else None
        try:
            return None if card.last_filled and kind(text) is Kind.MARK else parse_total(_plain(text))
        except UnreadableError as error:
            self._contents.problems.append(Remark(self._spot(card, TOTAL), str(error)))
            return None


def _fits(card: Card, game: Game) -> bool:
    """Of a card that has every round of the game: whether it has no others."""
    return sum(map(bool, card.texts.values())) == game.rounds + bool(card.texts.get(TOTAL))


def _short_total(card: Card, game: Game) -> int | None:
    """A row may leave out the columns that its game does not use, so that its total stands under the next round."""
    if not card.texts.get(game.rounds + 1) or card.texts.get(TOTAL) != "" or card.last_filled > game.rounds + 1:
        return None
    total = card.amounts.get(card.last_filled)
    return int(total) if total is not None and total.is_integer() else None


def has_extra_rounds(card: Card, game: Game) -> bool:
    is_longer = card.last_filled > game.rounds and _short_total(card, game) is None
    return is_longer and any(value for slot, value in card.amounts.items() if slot > game.rounds)


def _require_unused(card: Card, slot: int, game: Game) -> None:
    text = card.texts[slot]
    unused = is_dash(text) or is_absent(text) or (amount(text) == 0 and slot > 0)
    if not unused and not (slot == card.last_filled and _short_total(card, game) is not None):
        raise UnreadableError(f"{game.title} has no {game.unit} {max(slot, 0)}.")


def _others_scored(cards: Sequence[Card], card: Card, slot: int) -> bool:
    return all(amount(other.texts.get(slot, "")) for other in cards if other is not card)


def _may_mean_out(text: str, game: Game) -> bool:
    """An x, or what is no score, no dash and no spreadsheet's error."""
    try:
        _entry(text, game)
    except UnreadableError:
        return kind(text) is not Kind.MARK and not any(map(str.isdigit, text))
    return text.lower() == "x"


def _adds_up(card: Card) -> bool:
    return amount(card.texts.get(TOTAL, "")) == sum(card.amounts.values())
