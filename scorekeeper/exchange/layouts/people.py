"""The players that a table names, with what it says of each."""

import re
from collections import defaultdict
from itertools import pairwise

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.model.house_rules import parse_settings
from scorekeeper.event.model.limits import MAX_LABEL
from scorekeeper.event.model.names import name_key
from scorekeeper.event.model.namesakes import people_in
from scorekeeper.event.model.records import Player
from scorekeeper.exchange.extra_columns import PLAYER_FIELDS, with_player_cells
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.answers import Question, Role, Spot, Topic
from scorekeeper.exchange.layouts.captions import sheet_number
from scorekeeper.exchange.layouts.cells import number
from scorekeeper.exchange.layouts.found import Contents, Context
from scorekeeper.exchange.layouts.names import name_columns
from scorekeeper.exchange.layouts.tables import Line, Table
from scorekeeper.words import listed, quoted

_PLAIN_LIST = re.compile(r"[\w .'’-]+(,[\w .'’-]+){2,}")


class People:
    def __init__(self, table: Table, context: Context, contents: Contents) -> None:
        self._table, self._context, self._contents = table, context, contents
        self._rows = [line for line in table.rows_of(Role.SCORE) if line.player]
        self._is_roster = not table.columns_of(Role.SCORE, Role.TOTAL)
        self._fields = [field for field in (*PLAYER_FIELDS, *[Field.STATUS] * self._is_roster) if field in table.fields]
        self._keys: dict[tuple[str, ...], str] = {}
        self._labels = self._namesakes() if not table.is_export and len(name_columns(table)) == 1 else {}

    def key(self, name: str, row: int) -> str:
        """Empty if the name cannot be used."""
        table = self._table
        said = name, self._labels.get(row, ""), *(table.detail(row, field) for field in self._fields)
        if said not in self._keys:
            cells = dict(zip(self._fields, said[2:], strict=True))
            try:
                player = Player("", "").named(name, cells.get(Field.LABEL) or said[1])
                self._keys[said] = self._contents.add_player(
                    with_player_cells(player, cells, self._context.lexicon.games)
                )
            except (UnreadableError, RefusedError) as error:
                table.complain(row, None, str(error))
                self._keys[said] = ""
        return self._keys[said]

    def list_everyone(self) -> None:
        table, listings = self._table, defaultdict(list)
        for line in self._rows:
            for name in self._people_in(line):
                listings[self.key(name, line.index)].append(line.index + 1)
        teams = {} if self._is_roster or table.is_export else {line.player: line for line in self._rows}
        for name, line in teams.items():
            if _PLAIN_LIST.fullmatch(name):
                table.note(table.spot(line), f"{quoted(name)} has one set of scores, so it is taken as one player.")
        for key, rows in listings.items() if self._is_roster else ():
            if key and len(rows) > 1:
                twice = (
                    f"{self._contents.players[key].display} is in rows {listed(rows[:5])}, and is taken as one person."
                )
                table.note(Spot(table.grid), f"{twice} Give namesakes a label, like Mike (from Leeds).")
        for line in table.rows if Field.HOUSE in table.fields else ():
            try:
                self._contents.house_rules |= (
                    parse_settings(rules.split()) if (rules := table.detail(line.index, Field.HOUSE)) else {}
                )
            except (UnreadableError, RefusedError) as error:
                table.complain(line.index, table.fields[Field.HOUSE], str(error))

    def _people_in(self, line: Line) -> list[str]:
        """Several names in one cell of a roster may be a list. Beside scores they are a team."""
        answer = self._context.answers.lists
        if not self._is_roster or self._table.is_export or answer == "keep":
            return [line.player]
        names = people_in(self._context.event, line.player)
        if len(names) > 1 and not answer:
            text = f"{quoted(line.player)} may be {len(names)} people."
            options = {"keep": "One player", "split": "A player for each name"}
            default = "" if _PLAIN_LIST.fullmatch(line.player) else "keep"  # a couple may play as one
            self._table.findings.questions.append(
                Question(Topic.LISTS, self._table.spot(line), text, options, None, default)
            )
        return names if answer and names else [line.player]

    def _like_an_id(self) -> int | None:
        """A column with no known heading, in which a figure that comes again always has the same name."""
        table = self._table
        for line in table.columns_of(Role.IGNORED)[:10]:
            marks = [(mark, row.player) for row in self._rows[:500] if (mark := table.grid.cell(row.index, line.index))]
            if line.label.is_unknown and len(marks) - 1 > len(set(marks)) == len(dict(marks)):
                return line.index
        return None

    def _namesakes(self) -> dict[int, str]:
        """Labels, by row, for those who share a name but not an id or a room."""
        table, answer = self._table, self._context.answers.namesakes
        field = next((each for each in (Field.ID, Field.ROOM) if each in table.fields), Field.ROOM)
        column = table.fields.get(field, self._like_an_id())
        if column is None or answer == "one":
            return {}
        marks = {line: sheet_number(table.grid.cell(line.index, column)) for line in self._rows}
        by_name, by_mark = defaultdict(set), defaultdict(set)
        for line, mark in marks.items():
            if mark:
                by_name[name_key(line.player)].add(mark.casefold())
                by_mark[mark].add(name_key(line.player))
        shared = [line for line in self._rows if len(by_name[name_key(line.player)]) > 1]
        if not shared:
            return {}
        heading = table.grid.cell(table.spot().row or 0, column)
        if not answer and not self._is_roster:
            numbers = [number(mark) or 0 for mark in marks.values()]
            counts_rows = all(after > before for before, after in pairwise(numbers))
            common = 2 * sum(len(each) > 1 for each in by_name.values()) >= len(by_name) > 1 or len(by_name) == 1
            shared_marks = any(len(names) > 1 for names in by_mark.values())
            if field is Field.ID and (shared_marks or (counts_rows and (common or Field.TIMESTAMP in table.fields))):
                return {}  # it numbers the rows or the games
            if field is Field.ROOM and common and len(by_name) > 2:
                return {}  # it is where they played
            if field is Field.ROOM or counts_rows or (common and len(by_mark) == len(marks) > 4):
                text = f"{shared[0].player} has more than one {quoted(heading)}. Are they different people?"
                table.ask(
                    Topic.NAMESAKES, table.spot(shared[0]), text, {"one": "One person", "two": "Different people"}
                )
                return {}
        prefix = f"{heading} " if all(number(marks[line]) is not None for line in shared) else ""
        return {line.index: f"{prefix}{marks[line]}"[:MAX_LABEL] for line in shared if marks[line]}
