"""Reading the cells of a sheet's cards. What many cells leave open is asked once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from scorekeeper.errors import UnreadableError
from scorekeeper.event.model.details import Dash
from scorekeeper.event.model.entries import Entry, Mark, parse_entry, parse_total
from scorekeeper.event.model.games import Game
from scorekeeper.event.model.sheet import Kept, Seat
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.answers import Spot, Topic
from scorekeeper.exchange.layouts.cards import TOTAL, Card
from scorekeeper.exchange.layouts.cells import ABSENT, MARK, WENT_OUT, amount, is_dash, kind, number, undecorated
from scorekeeper.exchange.layouts.found import Context
from scorekeeper.exchange.layouts.tables import Table
from scorekeeper.words import quoted

ZERO, BLANK = "zero", "blank"
_MOST_OF_A_GAME = 5  # rounds


@lru_cache(maxsize=8192)
def _entry(text: str, game: Game) -> Entry:
    if text.lower() in WENT_OUT and (game.variant.one_goes_out or "out" not in text.lower()):
        return 0
    return Mark.AWAY if text.lower() in ABSENT else parse_entry(_plain(text), game)


def _plain(text: str) -> str:
    value = number(text) if "e" in text.lower() else None
    return f"{value:.0f}" if value is not None and value.is_integer() else undecorated(text)


def _is_absent(text: str) -> bool:
    return text.lower() in ABSENT or text.lower() in ("x", "away")


class Entries:
    def __init__(self, table: Table, context: Context) -> None:
        self._table, self._answers = table, context.answers
        self._dash = context.answers.dash or {Dash.ZERO: ZERO, Dash.AWAY: BLANK}.get(context.event.details.dash, "")
        self._has_rounds = context.has_rounds  # then the answer about dashes is for those
        self._stated = Field.SHEET in table.fields

    def _ask(self, topic: Topic, card: Card, slot: int, text: str, options: dict[str, str]) -> None:
        self._table.ask(topic, Spot(self._table.grid, *card.cell(slot)), text, options)

    def was_played(self, card: Card) -> bool:
        """A spreadsheet's sum of nothing is 0, and a row of dashes is a player who sat out."""
        if self._table.is_export:
            return any(card.texts.values())
        rounds = [text for slot, text in card.texts.items() if slot and text]
        if (
            rounds
            and not all(map(_is_absent, rounds))
            and (len(rounds) < _MOST_OF_A_GAME or not all(map(is_dash, rounds)))
        ):
            return True
        total = card.texts.get(TOTAL, "")
        if card.width:
            return bool(total) and amount(total) != 0 and kind(total) != MARK
        if is_dash(total) and self._has_rounds:
            return False
        if is_dash(total):
            self._ask_dash(card, TOTAL)
            return self._dash == ZERO
        return bool(total) and not _is_absent(total)

    def is_noughts(self, card: Card, game: Game, others: Sequence[Card]) -> bool:
        """A whole game of 0 would win, and usually stands for a game not played."""
        if (
            self._stated
            or game.is_own
            or self._answers.zero == "score"
            or any(amount(text) != 0 for text in card.texts.values() if text)
        ):
            return False
        if card.width and card.last_filled < game.rounds:
            return False
        rivals = (text for other in others if other is not card for slot, text in other.texts.items() if slot)
        if card.width and game.variant.one_goes_out and not any(amount(text) == 0 for text in rivals):
            return False
        if not self._answers.zero:
            options = {BLANK: "They did not play", "score": "They scored 0"}
            self._ask(Topic.ZERO, card, card.last_filled, f"{card.name} has 0 for a whole game.", options)
        return True

    def _ask_dash(self, card: Card, slot: int) -> None:
        if not self._dash:
            self._ask(
                Topic.DASH,
                card,
                slot,
                "A dash could mean no points, or no score.",
                {ZERO: "0 points", BLANK: "No score"},
            )

    def _marks_for_out(self, cards: Sequence[Card], game: Game) -> Iterator[str]:
        """A word or a tick that stands alone in round after round, where nobody has 0, is for whoever went out."""
        if self._table.is_export or not game.variant.one_goes_out or len(cards) < 2:
            return
        places = defaultdict(list)
        for card in cards:
            for slot, text in card.texts.items():
                if slot and text and amount(text) is None and _may_mean_out(text, game):
                    places[text.casefold()].append((card, slot))
        for mark, cells in places.items():
            if len(cells) < _MOST_OF_A_GAME or not all(_others_scored(cards, *cell) for cell in cells):
                continue
            if _is_absent(mark) and len({card for card, _ in cells}) == 1:
                continue
            if _is_absent(mark) and not self._answers.dash:
                text = f"{quoted(mark)} could mean that the player went out, or was away."
                self._ask(Topic.DASH, *cells[0], text, {ZERO: "0 points", BLANK: "No score"})
            elif not _is_absent(mark) or self._answers.dash == ZERO:
                card, slot = cells[0]
                self._table.note(Spot(self._table.grid, *card.cell(slot)), f"{quoted(mark)} is read as going out.")
                yield mark

    def seats(self, cards: Sequence[Card], game: Game, kept: Kept) -> tuple[Seat, ...]:
        noughts = {*self._marks_for_out(cards, game), *[""] * self._blanks_are_zeros(cards, game)}
        return tuple(self._seat(card, game, kept, noughts) for card in cards)

    def _blanks_are_zeros(self, cards: Sequence[Card], game: Game) -> bool:
        """Some scorers write nothing for the player who went out."""
        if self._table.is_export or all(all(card.texts.values()) for card in cards):
            return False
        gaps = [(card, slot) for card in cards for slot in range(1, game.rounds + 1) if card.texts.get(slot) == ""]
        if game.variant.one_goes_out:
            lone = [(card, slot) for card, slot in gaps if _others_scored(cards, card, slot)]
            likely = (
                len(cards) > 1
                and len(lone) >= _MOST_OF_A_GAME
                and len({card for card, _ in lone}) > 1
                and any(slot < card.last_filled for card, slot in lone)
            )
        else:
            lone = [(card, slot) for card, slot in gaps if slot < card.last_filled == game.rounds and _adds_up(card)]
            likely = bool(lone) and not any(amount(text) == 0 for card in cards for text in card.texts.values())
        if likely and not self._answers.empty:
            text = "Cells are empty where a 0 would fit. A game with an empty cell does not count."
            self._ask(Topic.EMPTY, *lone[0], text, {ZERO: "They are 0", BLANK: "They are missing"})
        return likely and self._answers.empty == ZERO

    def _seat(self, card: Card, game: Game, kept: Kept, noughts: set[str]) -> Seat:
        """`noughts` are the texts that stand for no points on its sheet."""
        entries: list[Entry] = [None] * game.rounds
        total = None
        for slot, text in card.texts.items():
            try:
                if slot == TOTAL:
                    total = self._total(card, text)
                elif not 0 < slot <= game.rounds:
                    self._require_unused(card, slot, text, game)
                elif text.casefold() in noughts:
                    entries[slot - 1] = self._nothing_more(entries, slot, kept)
                elif text:
                    entries[slot - 1] = (
                        _entry(text, game) if not is_dash(text) else self._dashed(card, slot, entries, kept)
                    )
            except UnreadableError as error:
                self._table.complain(*card.cell(slot), str(error))
        return Seat(card.player, tuple(entries), total if total is not None else self._short_total(card, game))

    def _total(self, card: Card, text: str) -> int | None:
        if is_dash(text) or _is_absent(text):
            return 0 if not card.width and self._dash == ZERO else None
        return None if card.last_filled and kind(text) == MARK and amount(text) is None else parse_total(_plain(text))

    def _short_total(self, card: Card, game: Game) -> int | None:
        """A row may leave out the columns that its game does not use, so that its total stands under the next round."""
        is_short = card.last_filled == game.rounds + 1 and card.texts.get(TOTAL) == ""
        return (
            parse_total(text)
            if is_short and (amount(text := card.texts[game.rounds + 1]) or 0.5).is_integer()
            else None
        )

    def _require_unused(self, card: Card, slot: int, text: str, game: Game) -> None:
        unused = not text or is_dash(text) or _is_absent(text) or amount(text) == 0
        if not unused and not (slot == card.last_filled and self._short_total(card, game) is not None):
            raise UnreadableError(f"{game.title} has no {game.unit} {max(slot, 0)}.")

    def _dashed(self, card: Card, slot: int, entries: list[Entry], kept: Kept) -> Entry:
        self._ask_dash(card, slot)
        return self._nothing_more(entries, slot, kept) if self._dash == ZERO else None

    def _nothing_more(self, entries: list[Entry], slot: int, kept: Kept) -> Entry:
        return entries[slot - 2] if kept is Kept.RUNNING and slot > 1 else 0


def _others_scored(cards: Sequence[Card], card: Card, slot: int) -> bool:
    return all(amount(other.texts.get(slot, "")) for other in cards if other is not card)


def _may_mean_out(text: str, game: Game) -> bool:
    """An x, or what is no score, no dash and no spreadsheet's error."""
    try:
        _entry(text, game)
    except UnreadableError:
        return kind(text) != MARK and not any(map(str.isdigit, text))
    return text.lower() == "x"


def _adds_up(card: Card) -> bool:
    return amount(card.texts.get(TOTAL, "")) == sum(amount(text) or 0 for slot, text in card.texts.items() if slot)
