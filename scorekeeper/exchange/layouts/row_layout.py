"""Reading the scores file, with one row for each player on each sheet, and rosters."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from scorekeeper.errors import AmbiguousError, RefusedError, UnreadableError
from scorekeeper.event.model.entries import Entry, parse_entry, parse_total
from scorekeeper.event.model.games import BUILT_IN
from scorekeeper.event.model.house_rules import parse_settings
from scorekeeper.event.model.limits import MAX_NAME, MAX_PLAYERS, MAX_SHEET_NUMBER, MAX_SHEETS
from scorekeeper.event.model.names import clean_text, name_key, number_key
from scorekeeper.event.model.records import Player
from scorekeeper.event.model.sheet import Seat, Sheet
from scorekeeper.exchange.dates import evident_order, parse_date
from scorekeeper.exchange.extra_columns import with_player_cells, with_sheet_cells
from scorekeeper.exchange.headers import NAME_FIELDS, field_of, game_named, round_heading
from scorekeeper.exchange.layouts.found import Answers, Found, GameError, at, cell_place, placed
from scorekeeper.exchange.reading.grids import Grid, Row, column_letter
from scorekeeper.rules.rummy.round import MAX_PLAYERS as MAX_AT_A_TABLE
from scorekeeper.words import listed, quoted

_NUMBER = re.compile(r"\s*'?\d+([.,]\d+)?(E\+\d+)?\s*", re.IGNORECASE)
_SHEET_FIELDS = ("date", "status", "kept", "verified", "accepted", "deals")


@lru_cache(maxsize=4096)
def _entry(text: str, game: str) -> Entry:
    return parse_entry(text, BUILT_IN[game])


def sheet_number(text: str) -> str:
    number = re.sub(r"^'?([0-9]+)[.,]0+$", r"\1", text)
    return clean_text(number, "A sheet number", MAX_SHEET_NUMBER, required=False)


class RowReader:
    def __init__(self, grid: Grid, header: Row, hint: str, answers: Answers, found: Found) -> None:
        self._grid, self._answers, self._found = grid, answers, found
        self._header_row, self._headings = header
        self._columns: dict[str | int, int] = {}
        for column, heading in enumerate(self._headings):
            field = field_of(heading)
            if field in self._columns and field not in ("aside", "result"):
                other = column_letter(self._columns[field])
                raise AmbiguousError(f"{cell_place(self._header_row, column)}: column {other} has this heading too.")
            if field is not None:
                self._columns[field] = column
        self._rounds = {field: column for field, column in self._columns.items() if isinstance(field, int)}
        self._has_scores = bool(self._rounds) or "total" in self._columns or {"game", "sheet"} <= self._columns.keys()
        self._game = "" if "game" in self._columns or not self._has_scores else self._only_game(hint)
        self._require_no_garbled_round()
        self._sheets: dict[tuple[str, str], Sheet] = {}
        self._details: dict[tuple[str, str], dict[str, tuple[int, str]]] = {}

    def _require_no_garbled_round(self) -> None:
        """Leaving out a column beside the rounds, while a round is missing, would drop its scores."""
        numbers, columns = sorted(self._rounds), self._rounds.values()
        if not numbers or any(numbers == list(range(1, game.rounds + 1)) for game in BUILT_IN.values()):
            return
        for column in range(max(min(columns) - (numbers[0] > 1), 0), min(max(columns) + 2, len(self._headings))):
            cells = (cells[column] for _, cells in islice(self._body(), 50) if column < len(cells))
            if field_of(self._headings[column]) is None and any(map(_NUMBER.fullmatch, cells)):
                heading = quoted(self._headings[column])
                raise AmbiguousError(
                    f"{cell_place(self._header_row, column)}: which round is {heading}? Head it with its number."
                )

    def _only_game(self, hint: str) -> str:
        worded = {heading[1] for text in self._headings if (heading := round_heading(text))}
        last = max(self._rounds, default=0)
        by_size = next((game.id for game in BUILT_IN.values() if game.rounds == last), "")
        clues = {*worded, by_size} - {""}  # nine columns headed R1 to R9 may well be Golf
        if game := self._answers.game or hint or (clues.pop() if len(clues) == 1 else ""):
            return game
        raise GameError("It does not say whether these are Rummy or Golf scores.")

    def _cell(self, cells: list[str], field: str) -> str:
        column = self._columns.get(field, len(cells))
        return cells[column].strip() if column < len(cells) else ""

    def _name(self, cells: list[str]) -> str:
        if "first" not in self._columns and "last" not in self._columns:
            return self._cell(cells, "player")
        first, last, whole = (self._cell(cells, field) for field in ("first", "last", "player"))
        if whole and (first or not last or whole.endswith(last)):
            return whole
        return f"{first or whole} {last}".strip()

    def _body(self) -> Iterator[Row]:
        return (row for row in islice(self._grid.rows(), self._header_row, None) if any(row[1]))

    def require_within_limits(self) -> None:
        """A quick pass that keeps nothing but names and numbers."""
        names, sheets = set(), set()
        for number, cells in self._body():
            name = self._name(cells)
            if len(name) > MAX_NAME:
                with at(cell_place(number)):
                    Player("", "").named(name, self._cell(cells, "label"))
            names.add(name_key(name))
            sheets.add((self._cell(cells, "game"), self._cell(cells, "sheet")))
            # The spare is for blanks and repeated headings; the desk holds the exact limit.
            if len(names) > MAX_PLAYERS + 2 or len(sheets) > MAX_SHEETS + 2:
                break
        if len(names - {"", name_key(self._name(self._headings))}) > MAX_PLAYERS:
            raise RefusedError(f"It has more than the limit of {MAX_PLAYERS:,} players.")
        if sum(number not in ("", self._cell(self._headings, "sheet")) for _, number in sheets) > MAX_SHEETS:
            raise RefusedError(f"It has more than the limit of {MAX_SHEETS:,} sheets.")

    def read(self) -> None:
        self.require_within_limits()
        if unknown := [quoted(text.strip()) for text in self._headings if text.strip() and field_of(text) is None]:
            self._found.notes.append(f"Columns left out: {listed(unknown[:10])}.")
        game, number = self._game, ""
        listings: dict[str, list[int]] = defaultdict(list)
        for row, cells in self._body():
            name, filled = self._name(cells), [cell.strip() for cell in cells if cell.strip()]
            if not filled or self._repeats_headings(row, cells, filled):
                continue
            if self._is_remark(name, cells, filled):
                if len(filled) == 1 and game_named(filled[0]):  # a title over another game's rows
                    game, number = game_named(filled[0]), ""
                else:
                    self._found.notes.append(f"Row {row} is left out: {quoted(name or filled[0])}.")
                continue
            self._require_no_spill(row, cells)
            try:
                player = self._player(name, cells) if name else ""
                if player and not self._has_scores:
                    listings[player].append(row)
                self._found.house_rules |= parse_settings(self._cell(cells, "house").split())
                game_text, number_text = self._cell(cells, "game"), sheet_number(self._cell(cells, "sheet"))
                scored = self._cell(cells, "total") or any(
                    c < len(cells) and cells[c].strip() for c in self._rounds.values()
                )
                if not self._has_scores or not (scored or number_text):
                    continue
                if scored and not player:
                    raise UnreadableError("There are scores but no player's name.")
                # Merged cells name the game and sheet on the first row only.
                if game_text and not game_named(game_text):
                    raise UnreadableError(f"{quoted(game_text)} under “Game” should be Rummy or Golf.")
                number = number_text or (number if not game_text else "")
                game = game_named(game_text) or game
                if not game or (not number and "sheet" in self._columns):
                    raise UnreadableError(f"There are scores but no {'sheet number' if game else 'game'}.")
            except (UnreadableError, RefusedError) as error:
                raise placed(error, cell_place(row)) from None
            self._add_row(row, cells, game, number, player)
        self._finish()
        self._found.notes += [
            f"{self._found.players[player].display} is in rows {listed(rows[:5])}, and is taken as one person. "
            "Give namesakes a label, like Mike (Room 12)."
            for player, rows in listings.items()
            if len(rows) > 1
        ]

    def _repeats_headings(self, row: int, cells: list[str], filled: list[str]) -> bool:
        fields = set(map(field_of, filled))
        if None in fields - {*map(field_of, self._headings)} or not fields & NAME_FIELDS:
            return False
        headings = [*self._headings, *[""] * len(cells)]
        if all(name_key(cell) in ("", name_key(heading)) for cell, heading in zip(cells, headings, strict=False)):
            return True
        if len(filled) == 1:  # a title that was taken for the heading, or else somebody's name
            return row == next(self._body())[0] and filled[0].lower() in ("name", "player")
        if all(
            field_of(cell) == field_of(heading) for cell, heading in zip(cells, headings, strict=False) if cell.strip()
        ):
            return True
        if fields & {"game", "sheet", "total"}:
            raise AmbiguousError(
                f"Row {row} has different headings. Put the rows under it on a tab or in a file of their own."
            )
        return False

    def _is_remark(self, name: str, cells: list[str], filled: list[str]) -> bool:
        """A title, a footnote or a line of sums. An export, which has a status for each player, has none."""
        if self._cell(cells, "player_status") or self._cell(cells, "house"):
            return False
        word = field_of((name or filled[0]).partition(":")[0])
        return word in ("total", "result") or (not name and len(filled) == 1)

    def _require_no_spill(self, row: int, cells: list[str]) -> None:
        for column in range(len(self._headings), len(cells)):
            if cells[column].strip():
                raise UnreadableError(
                    f"{cell_place(row, column)}: {quoted(cells[column])} is past the last heading. "
                    "A name with a comma in it needs quotation marks."
                )

    def _player(self, name: str, cells: list[str]) -> str:
        key = self._found.player(name, self._cell(cells, "label"))
        status = self._cell(cells, "player_status")
        if not self._has_scores and self._cell(cells, "status").lower() == "withdrawn":
            status = "withdrawn"
        if status or "playoffs" in self._columns:
            self._found.players[key] = with_player_cells(
                self._found.players[key], status, self._cell(cells, "playoffs")
            )
        return key

    def _add_row(self, row: int, cells: list[str], game: str, number: str, player: str) -> None:
        key = game, number_key(number)
        sheet = self._sheets.setdefault(key, Sheet("", BUILT_IN[game], number))
        details = self._details.setdefault(key, {})
        for field in _SHEET_FIELDS:
            if (text := self._cell(cells, field)) and details.setdefault(field, (row, text))[1].lower() != text.lower():
                place, (first_row, first) = cell_place(row, self._columns[field]), details[field]
                raise AmbiguousError(
                    f"{place}: this sheet has {quoted(text)} here but {quoted(first)} in row {first_row}."
                )
        if player:
            seat = self._seat(row, cells, sheet, player)
            with at(cell_place(row)):
                self._sheets[key] = self._found.seated(sheet, seat)

    def _seat(self, row: int, cells: list[str], sheet: Sheet, player: str) -> Seat:
        game = sheet.spec
        entries: list[Entry] = [None] * game.rounds
        column = self._columns.get("total", len(cells))
        try:
            total = parse_total(cells[column]) if column < len(cells) else None
            for number, column in self._rounds.items():
                if column >= len(cells) or not cells[column].strip():
                    continue
                if 1 <= number <= game.rounds:
                    entries[number - 1] = _entry(cells[column], game.id)
                elif (
                    number == game.rounds + 1
                    and column < self._columns.get("total", 0)
                    and not any(map(str.strip, cells[column + 1 :]))
                ):
                    total = parse_total(cells[column])  # a short row that leaves the unused columns out
                else:
                    raise UnreadableError(f"{game.title} has no {game.unit} {number}.")
        except UnreadableError as error:
            raise placed(error, cell_place(row, column)) from None
        return Seat(player, tuple(entries), total)

    def _finish(self) -> None:
        dates = {details["date"][1] for details in self._details.values() if "date" in details}
        order = self._answers.date_order or evident_order(dates)
        for key, sheet in self._sheets.items():
            details = self._details[key]
            if not sheet.number and sheet.spec.variant.has_wilds and len(sheet.seats) > MAX_AT_A_TABLE:
                raise AmbiguousError(
                    "There are more than six players. Add a “Sheet” column to say who played together."
                )
            if "date" in details:
                with at(cell_place(details["date"][0], self._columns["date"])):
                    sheet = sheet._replace(date=parse_date(details["date"][1], order))
            if details:
                with at(cell_place(min(details.values())[0])):
                    sheet = with_sheet_cells(sheet, {field: text for field, (_, text) in details.items()})
            self._found.add_sheet(sheet, infer_totals="kept" not in details)
