"""The one reader: it applies a mapping to a table, and gives players and sheets."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from math import inf

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.games.game import Game
from scorekeeper.event.limits import MAX_COLUMNS, MAX_NOTE, MAX_SHEET_NUMBER
from scorekeeper.event.names.text import clean_text, number_key
from scorekeeper.event.sheets.sheet import Kept, Penalty, Sheet, Status
from scorekeeper.exchange.dates import DATE_ORDERS, DateOrderError, parse_date
from scorekeeper.exchange.headers import Field, Unit
from scorekeeper.exchange.mapping.answers import Area, Role, Topic
from scorekeeper.exchange.mapping.cards import TOTAL, Card, Gatherer, numbered
from scorekeeper.exchange.mapping.cells import number
from scorekeeper.exchange.mapping.details import (
    SHEET_FIELDS,
    detail_columns,
    read_rules,
    split_items,
    with_sheet_cells,
    written_as,
)
from scorekeeper.exchange.mapping.entries import Entries, has_extra_rounds, parse_penalty
from scorekeeper.exchange.mapping.found import Contents, Context, FoundSheet, Question, Remark, Spot
from scorekeeper.exchange.mapping.games import GameFinder, is_double
from scorekeeper.exchange.mapping.keys import rows_of
from scorekeeper.exchange.mapping.people import People
from scorekeeper.exchange.mapping.repeats import EACH, without_repeated_rows
from scorekeeper.exchange.mapping.seating import tables_of
from scorekeeper.exchange.mapping.table import Mapping, Rounds, Table, Why
from scorekeeper.exchange.mapping.writing import WAYS, as_single_games, cannot_be_games, middle_total, totals_only_grow
from scorekeeper.progress import Progress
from scorekeeper.words import few_of, quoted


def read_table(table: Table, mapping: Mapping, context: Context, progress: Progress) -> Contents:
    """Reads on past whatever is unclear, so that every question and problem is known at once."""
    return _Reader(table, mapping, context).read(progress)


class _Reader:
    def __init__(self, table: Table, mapping: Mapping, context: Context) -> None:
        self._table, self._mapping, self._context = table, mapping, context
        self._contents = contents = Contents()
        self._people = People(table, mapping, context, contents)
        self._entries = Entries(table, context, contents, exact=mapping.exact)
        self._games = GameFinder(table, mapping, context, contents)
        self._details = detail_columns(mapping)
        self._sheet_columns = {
            field: column
            for field, column in self._details.items()
            if field in SHEET_FIELDS and table.has_cells(column)
        }
        self._dates = {"": ""}
        self._numbers: set[tuple[str, str]] = set()
        self._is_open = bool(mapping.columns_of([None]))
        self._is_numbered = any(mapping.labels[each].field is Field.SHEET for each in mapping.columns_of([Role.SHEET]))
        self._middle_total = inf

    def _complain(self, row: int, column: int | None, text: str) -> None:
        self._contents.problems.append(Remark(Spot(self._table.grid, row, column), text))

    def _ask_how_written(self, row: int, text: str, options: dict[str, str] = WAYS) -> None:
        self._contents.ask(Question(Topic.SCORES, Spot(self._table.grid, row), text, options))

    def read(self, progress: Progress) -> Contents:
        table, mapping = self._table, self._mapping
        rows = list(rows_of(table, mapping, self._context.lexicon))
        self._people.list_everyone(rows)
        self._read_house_rules()
        if not (mapping.players or mapping.columns_of([Role.PLAYER, Role.SURNAME])):
            return self._without_names()
        if mapping.rounds is Rounds.UNSAID:
            return self._without_rounds()
        rows = numbered(rows) if mapping.rounds is Rounds.ROWS else rows
        cards = list(filter(self._is_wanted, Gatherer(table, mapping, self._contents).gather(rows, progress)))
        if not self._is_numbered:
            cards = without_repeated_rows(cards, table, mapping, self._context.answers, self._contents)
        sittings = self._sittings(self._as_written(cards))
        for at, sitting in enumerate(sittings):
            if not at % 128:
                progress(at, len(sittings))
            self._add_sitting(sitting, alone=len(sittings) == len(self._context.titles) == 1)
        if not cards and self._may_have_scores():
            self._games.ask()
        return self._contents

    def _may_have_scores(self) -> bool:
        unassigned = self._mapping.columns_of([None])
        has_numbers = any(number(text) is not None for column in unassigned for text in self._table.cells(column))
        return has_numbers and not self._mapping.columns_of([Role.GAME])

    def _without_names(self) -> Contents:
        if self._may_have_scores():
            self._games.ask()
        if not self._is_open and (scores := self._mapping.columns_of([Role.SCORE, Role.TOTAL])):
            cause = " Everything is in one column: spaces do not part cells." * (len(self._table.columns) == 1)
            self._complain(
                self._table.top, scores[0], f"There are scores here, but no names were found for them.{cause}"
            )
        return self._contents

    def _without_rounds(self) -> Contents:
        names = list(map(quoted, dict.fromkeys(self._mapping.players.values())))
        taken = f"The headings {few_of(names)} are taken as players: leave out any that is not. " if names else ""
        self._ask_how_written(self._table.top, f"{taken}It does not say whether the figures are rounds or games.")
        self._games.ask()
        return self._contents

    def _read_house_rules(self) -> None:
        if (column := self._details.get(Field.HOUSE)) is None:
            return
        for row, rules in zip(self._table.body, self._table.cells(column), strict=True):
            try:
                self._contents.house_rules |= read_rules(rules, self._context.lexicon.games.values())
            except (UnreadableError, RefusedError) as error:
                self._complain(row, column, str(error))

    def _is_wanted(self, card: Card) -> bool:
        played, row = self._entries.was_played(card), card.row.at
        card.player = self._people.key(card.name, row) if card.name else ""
        if played and not card.name:
            self._complain(row, None, "There are scores but no player's name.")
        elif played and self._is_numbered and not card.label.sheet:
            self._complain(row, None, "There are scores but no sheet number.")
        elif card.penalties and not played and not (card.name and self._is_numbered and card.label.sheet):
            self._complain(*card.penalties[0], "There is a penalty but no game.")
        elif card.player or not card.name:
            return played or (self._is_numbered and bool(card.label.sheet))
        return False

    def _as_written(self, cards: list[Card]) -> list[Card]:
        answer, rounds = self._context.answers.scores, self._mapping.rounds
        if rounds is not Rounds.NOWHERE:
            return cards
        if answer == Kept.RUNNING and not self._context.has_rounds:
            return as_single_games(cards)
        if not answer and not self._is_numbered and totals_only_grow(cards):
            options: dict[str, str] = {Kept.RUNNING: "Totals so far", Kept.TOTALS: WAYS[Kept.TOTALS]}
            text = "Everybody's figure grows with each game, so these may be totals so far."
            self._ask_how_written(cards[0].row.at, text, options)
        elif not answer and not self._is_numbered:
            self._middle_total = middle_total(cards)
        return cards

    def _sittings(self, cards: Sequence[Card]) -> list[list[Card]]:
        sittings: dict[Hashable, list[Card]] = defaultdict(list)
        for card in cards:
            label = card.label
            if self._is_numbered:
                apart: Hashable = self._mapping.labels[card.cell(TOTAL)[1]].sitting
            else:
                status = None if label.status is Status.COUNTS else label.status
                apart = label.sitting, self._date(card), status, card.table, card.row.section
            sittings[label.game, number_key(label.sheet), apart].append(card)
        return list(sittings.values())

    def _add_sitting(self, cards: list[Card], *, alone: bool) -> None:
        game = self._games.game_of(cards, alone=alone)
        if cannot_be_games(self._middle_total, game):
            self._ask_how_written(cards[0].row.at, "These are very low for the totals of whole games.")
        elif is_double(cards, game) and not self._is_numbered:
            spot = Spot(self._table.grid, self._table.top)
            self._contents.note(spot, f"These {2 * game.rounds} {game.unit}s are read as two games of {game.rounds}.")
            for before in (0, game.rounds):
                halves = [_half(card, game.rounds, before) for card in cards]
                self._add_tables([half for half in halves if half.last_filled], game)
        elif not self._asks_about_extra_rounds(cards, game):
            self._add_tables(cards, game)

    def _asks_about_extra_rounds(self, cards: Sequence[Card], game: Game) -> bool:
        """What the file calls rounds may be whole games. On a numbered sheet, each such cell is pointed out instead."""
        card = None if self._is_numbered else next((each for each in cards if has_extra_rounds(each, game)), None)
        if card is None:
            return False
        first_extra = min(slot for slot in card.texts if slot > game.rounds)
        table, spot = self._table, Spot(self._table.grid, *card.cell(first_extra))
        text, columns = f"{game.title} has no {game.unit} {game.rounds + 1}.", self._mapping.columns_of([Role.ROUND])
        is_told = self._context.answers.scores in (Kept.ROUNDS, Kept.RUNNING) or any(
            self._mapping.columns[at].why is Why.TOLD for at in columns
        )
        if is_told or card.label.unit is Unit.HOLE:
            advice = "Add a game that is long enough, or leave these out and keep only the totals."
            self._contents.problems.append(Remark(spot, f"{text} {advice}"))
            return True
        text, longer = f"{text} Does the file number whole games?", "No, they are rounds of a longer game"
        options: dict[str, str]
        if columns:
            at, options = columns[0], {Role.SHEET: "Yes, each number is a game", Role.ROUND: longer}
            area = (
                table.column_area(at, at) if len(self._context.titles) > 1 else Area(table.grid.name, left=at, right=at)
            )
            self._contents.ask(Question(Topic.ROLE, spot, text, options, (area,)))
        else:
            self._contents.ask(
                Question(Topic.SCORES, spot, text, {Kept.TOTALS: "Yes, each is a game", Kept.ROUNDS: longer})
            )
        return True

    def _add_tables(self, cards: list[Card], game: Game) -> None:
        if not self._mapping.exact:
            cards = [card for card in cards if not self._entries.is_noughts(card, game, cards[:MAX_COLUMNS])]
        if not cards:
            return
        label, answers = cards[0].label, self._context.answers
        fits_one = len({card.player for card in cards}) == len(cards) <= MAX_COLUMNS
        is_one = self._is_numbered or bool(label.sheet and fits_one and cards[0].row.part == cards[-1].row.part)
        tables = [cards] if is_one else tables_of(cards, game, running=answers.scores == Kept.RUNNING)
        if tables is None and not self._is_open:
            advice = "Add a “Sheet” column to say who played together."
            self._complain(cards[0].row.at, None, f"These scores are not of one table of {game.title}. {advice}")
        for table in tables or ():
            spot = Spot(self._table.grid, table[0].row.at)
            try:
                cells = self._sheet_cells(table)
                sheet = self._sheet(table, game, self._unused(game, label.sheet), cells)
            except (UnreadableError, RefusedError) as error:
                self._contents.problems.append(Remark(spot, str(error)))
            else:
                distinct = tuple(split_items(cells.get(Field.DISTINCT, "")))
                found = FoundSheet(sheet, label.sitting, spot, is_one, distinct, answers.repeats == EACH)
                self._contents.sheets.append(found)

    def _unused(self, game: Game, number: str) -> str:
        """Of several games under one number, the first has it."""
        key = game.id, number_key(number)
        is_used = key in self._numbers
        self._numbers.add(key)
        return "" if is_used else number

    def _sheet(self, cards: Sequence[Card], game: Game, number: str, cells: dict[Field, str]) -> Sheet:
        number = clean_text(number, "A sheet number", MAX_SHEET_NUMBER, required=False)
        kept = written_as(cells.get(Field.KEPT, ""))
        is_known = Field.KEPT in cells and (Field.KEPT_KNOWN in cells or Field.KEPT_KNOWN not in self._details)
        sheet = Sheet("", game, number, self._date_of(cards), self._status_of(cards), kept=kept, kept_known=is_known)
        seated = list(self._seated(sheet, cards))
        if len(seated) > MAX_COLUMNS:
            raise RefusedError(f"{sheet.title.strip()} has more than {MAX_COLUMNS} people.")
        sheet = self._entries.seated(sheet, seated)
        for at, card in enumerate(seated):
            if card.penalties:
                sheet = sheet.with_seat(at, sheet.seats[at]._replace(penalty=self._penalty(card)))
        if Field.KEPT not in cells and sheet.started and not any(card.last_filled for card in seated):
            sheet = sheet._replace(kept=Kept.TOTALS)
            if any(seat.penalty for seat in sheet.seats):
                told = "Each penalty is added to its total. If the totals include them already, leave that column out."
                self._contents.note(Spot(self._table.grid, self._table.top), told)
        return with_sheet_cells(sheet, cells) if cells else sheet

    def _penalty(self, card: Card) -> Penalty | None:
        grid, column, points = self._table.grid, self._details.get(Field.PENALTY_REASON), 0
        for cell in card.penalties:
            try:
                points += parse_penalty(grid.cell(*cell))
            except UnreadableError as error:
                self._complain(*cell, str(error))
        reasons = dict.fromkeys(grid.cell(row, column) for row, _ in card.penalties) if column is not None else ()
        reason = clean_text("; ".join(filter(None, reasons)), "A penalty's reason", MAX_NOTE, required=False)
        return Penalty(points, reason) if points else None

    def _seated(self, sheet: Sheet, cards: Sequence[Card]) -> Iterator[Card]:
        seen = set()
        for card in cards:
            if card.player in seen:
                name = self._contents.players[card.player].display
                twice = f"{name} is on {sheet.title.strip()} twice. If they are two people, tell them apart."
                self._complain(card.row.at, None, twice)
            elif card.player:
                seen.add(card.player)
                yield card

    def _sheet_cells(self, cards: Sequence[Card]) -> dict[Field, str]:
        cells, rows = {}, self._table.grid.rows
        for field, column in self._sheet_columns.items():
            texts = {card: row[column] for card in cards if column < len(row := rows[card.row.at]) and row[column]}
            if texts:
                cells[field] = self._the_one(texts, column)
        return cells

    def _the_one(self, said: dict[Card, str], column: int | None) -> str:
        """What the rows of one sheet agree on."""
        first, text = next(iter(said.items()))
        if other := next((card for card in said if said[card].lower() != text.lower()), None):
            earlier = f"{quoted(text)} in row {first.row.at + 1}"
            self._complain(other.row.at, column, f"This sheet has {quoted(said[other])} here but {earlier}.")
        return text

    def _status_of(self, cards: Sequence[Card]) -> Status:
        said: dict[Card, str] = {card: card.label.status for card in cards if card.label.status}
        return Status(self._the_one(said, None)) if said else Status.COUNTS

    def _date_of(self, cards: Sequence[Card]) -> str:
        dates = {card: date for card in cards if (date := self._date(card))}
        return self._the_one(dates, next(iter(self._mapping.columns_of([Role.DATE])), None)) if dates else ""

    def _date(self, card: Card) -> str:
        text, context = card.label.date, self._context
        if text not in self._dates:
            cells = self._table.grid.rows[card.row.at]
            spot = Spot(self._table.grid, card.row.at, cells.index(text) if text in cells else None)
            try:
                self._dates[text] = parse_date(text, context.date_order, context.near)
            except DateOrderError as error:
                self._dates[text] = parse_date(text, "dmy", context.near)
                self._contents.ask(Question(Topic.DATES, spot, str(error), DATE_ORDERS))
            except UnreadableError as error:
                self._dates[text] = ""
                self._contents.problems.append(Remark(spot, str(error)))
        return self._dates[text]


def _half(card: Card, rounds: int, before: int) -> Card:
    """The total is of both halves, so neither has it. A penalty goes with the second, as with any game before it."""
    slots = [slot for slot in card.texts if before < slot <= before + rounds]
    texts = {slot - before: card.texts[slot] for slot in slots}
    rows, columns = ({slot - before: card.cell(slot)[axis] for slot in slots} for axis in (0, 1))
    return replace(card, texts=texts, rows=rows, columns=columns, penalties=card.penalties if before else ())
