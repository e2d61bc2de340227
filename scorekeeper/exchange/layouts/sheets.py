"""Making a table's cards into scoresheets."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.model.games import Game
from scorekeeper.event.model.limits import MAX_COLUMNS, MAX_SHEET_NUMBER
from scorekeeper.event.model.names import clean_text, number_key
from scorekeeper.event.model.sheet import Kept, Sheet, Status
from scorekeeper.exchange.dates import DATE_ORDERS, DateOrderError, parse_date
from scorekeeper.exchange.extra_columns import SHEET_FIELDS, with_sheet_cells
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.answers import Role, Spot, Topic
from scorekeeper.exchange.layouts.cards import Card, gather
from scorekeeper.exchange.layouts.entries import Entries
from scorekeeper.exchange.layouts.found import Contents, Context, FoundSheet
from scorekeeper.exchange.layouts.games import GameJudge
from scorekeeper.exchange.layouts.meaning import RunningJudge, undo_running_games
from scorekeeper.exchange.layouts.people import People
from scorekeeper.exchange.layouts.seating import tables_of
from scorekeeper.exchange.layouts.tables import Table
from scorekeeper.progress import Progress
from scorekeeper.words import quoted

REPEATS = {"once": "Count it once", "each": "They are different games"}
_SENT_TWICE_WITHIN = 5  # minutes


class SheetMaker:
    def __init__(self, table: Table, context: Context) -> None:
        self._table, self._context = table, context
        self.contents = Contents()
        self._people = People(table, context, self.contents)
        self._entries = Entries(table, context)
        self._dates: dict[str, str] = {}
        self._stated = table.sheet_column is not None
        self._details = [field for field in SHEET_FIELDS if field in table.fields]

    def make(self, progress: Progress) -> Contents:
        self._people.list_everyone()
        cards = self._without_repeats([card for card in gather(self._table, progress) if self._is_wanted(card)])
        undo_running_games(self._table, self._context, cards)
        self._games = GameJudge(self._table, self._context, cards)
        self._running = RunningJudge(self._table, self._context, cards)
        sittings: dict[Hashable, list[Card]] = defaultdict(list)
        for card in cards:
            label = card.label
            numbered = self._stated or (label.sheet and card.table is None)
            apart = (
                ()
                if numbered
                else (
                    label.sitting,
                    self._date(card),
                    label.status,
                    card.table,
                    card.run,
                )
            )
            sittings[label.game, number_key(label.sheet), apart].append(card)
        for at, sitting in enumerate(sittings.values()):
            if not at % 128:
                progress(at, len(sittings))
            self._add_sitting(sitting)
        return self.contents

    def _is_wanted(self, card: Card) -> bool:
        table, played = self._table, self._entries.was_played(card)
        card.player = self._people.key(card.name, card.row) if card.name else ""
        if played and not card.name:
            heading = table.spot().row, card.cell(card.last_filled)[1]
            row, column = heading if table.across else (card.row, None)
            table.complain(row, column, "There are scores but no player's name.")
        elif played and self._stated and not card.label.sheet:
            table.complain(card.row, None, "There are scores but no sheet number.")
        else:
            return bool(played and card.player) or (self._stated and bool(card.label.sheet))
        return False

    def _without_repeats(self, cards: list[Card]) -> list[Card]:
        """A form can be sent twice, and a row pasted twice."""
        table, answer, kept = self._table, self._context.answers.repeats, []
        if self._stated or table.across or answer == "each":
            return cards
        first: dict[Hashable, Card] = {}
        for card in cards:
            key = (
                card.player,
                card.label._replace(date=self._date(card)),
                card.run,
                *card.texts.values(),
            )
            earlier = first.setdefault(key, card)
            if (
                earlier is card
                or earlier.row == card.row
                or not (card.last_filled > 4 or self._sent_together(earlier, card))
            ):
                first[key] = card
                kept.append(card)
            elif answer:
                table.note(Spot(table.grid, card.row), f"It repeats row {earlier.row + 1}, and is left out.")
            else:
                table.ask(
                    Topic.REPEATS,
                    Spot(table.grid, card.row),
                    f"{card.name} has the very same in row {earlier.row + 1}.",
                    REPEATS,
                )
        return kept

    def _sent_together(self, one: Card, other: Card) -> bool:
        stamps = [self._table.detail(card.row, Field.TIMESTAMP) for card in (one, other)]
        minutes = [
            60 * int(match[1]) + int(match[2]) for text in stamps if (match := re.search(r"(\d\d?):(\d\d)", text))
        ]
        return len(minutes) == 2 and abs(minutes[0] - minutes[1]) <= _SENT_TWICE_WITHIN

    def _add_sitting(self, cards: list[Card]) -> None:
        game = self._games.game_of(cards)
        cards = [card for card in cards if not self._entries.is_noughts(card, game, cards[:MAX_COLUMNS])]
        if not cards:
            return
        numbered = cards[0].label.sheet and len({card.player for card in cards}) == len(cards) <= MAX_COLUMNS
        stated = self._stated or bool(numbered and len({card.part for card in cards}) == 1)
        tables = [cards] if stated else tables_of(cards, game)
        if tables is None:
            advice = "Add a “Sheet” column to say who played together."
            self._table.complain(cards[0].row, None, f"These scores are not of one table of {game.title}. {advice}")
        for at, table in enumerate(tables or ()):
            try:
                sheet = self._sheet(table, game, cards[0].label.sheet if not at else "")
            except (UnreadableError, RefusedError) as error:
                self._table.complain(table[0].row, None, str(error))
            else:
                spot = Spot(self._table.grid, table[0].row)
                self.contents.sheets.append(FoundSheet(sheet, table[0].label.sitting, spot, stated))

    def _sheet(self, cards: Sequence[Card], game: Game, number: str) -> Sheet:
        number = clean_text(number, "A sheet number", MAX_SHEET_NUMBER, required=False)
        sheet = Sheet("", game, number, self._date_of(cards), cards[0].label.status or Status.COUNTS)
        seated, cells = self._seated(sheet, cards), self._cells(cards)
        if Field.KEPT in cells:
            kept = with_sheet_cells(sheet, {Field.KEPT: cells[Field.KEPT]}).kept
        else:
            kept = self._running.kept(seated)
        seats = self._entries.seats(seated, game, kept)
        sheet = sheet._replace(seats=seats, kept=kept)
        if Field.KEPT not in cells and sheet.started and all(entry is None for seat in seats for entry in seat.entries):
            sheet = sheet._replace(kept=Kept.TOTALS)
        return with_sheet_cells(sheet, cells) if cells else sheet

    def _seated(self, sheet: Sheet, cards: Sequence[Card]) -> list[Card]:
        seated: dict[str, Card] = {}
        for card in cards:
            if (player := card.player) and seated.setdefault(player, card) is not card:
                name = self.contents.players[player].display
                twice = f"{name} is on {sheet.title.strip()} twice. If they are two people, tell them apart."
                self._table.complain(card.row, None, twice)
        if len(seated) > MAX_COLUMNS:
            raise RefusedError(f"{sheet.title.strip()} has more than {MAX_COLUMNS} people.")
        return list(seated.values())

    def _cells(self, cards: Sequence[Card]) -> dict[Field, str]:
        cells = {}
        for field in self._details:
            texts = [(card, text) for card in cards if (text := self._table.detail(card.row, field))]
            if texts:
                cells[field] = texts[0][1]
                self._require_one(texts, [text.lower() for _, text in texts], self._table.fields[field])
        return cells

    def _require_one(self, texts: list[tuple[Card, str]], meanings: list[str], column: int | None) -> None:
        for (card, text), meaning in zip(texts, meanings, strict=True):
            if meaning != meanings[0]:
                first = f"{quoted(texts[0][1])} in row {texts[0][0].row + 1}"
                self._table.complain(card.row, column, f"This sheet has {quoted(text)} here but {first}.")
                return

    def _date_of(self, cards: Sequence[Card]) -> str:
        dated = [(card, card.label.date) for card in cards if card.label.date]
        dates = [self._date(card) for card, _ in dated]
        if Field.DATE in self._table.fields:
            self._require_one(dated, dates, self._table.fields[Field.DATE])
        return dates[0] if dates else ""

    def _date(self, card: Card) -> str:
        text, table = card.label.date, self._table
        if text and text not in self._dates:
            self._dates[text] = ""
            columns = (
                line.index for line in table.columns_of(Role.DATE) if table.grid.cell(card.row, line.index) == text
            )
            spot = Spot(table.grid, card.row, next(columns, None))
            try:
                self._dates[text] = parse_date(text, self._context.date_order, self._context.near)
            except DateOrderError as error:
                self._dates[text] = parse_date(text, "dmy", self._context.near)
                table.ask(Topic.DATES, spot, str(error), DATE_ORDERS)
            except UnreadableError as error:
                table.complain(spot.row, spot.column, str(error))
        return self._dates.get(text, "")
