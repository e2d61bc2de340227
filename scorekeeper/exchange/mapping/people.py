"""The players that a table names, with what it says of each."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.limits import MAX_LABEL
from scorekeeper.event.names.text import name_key
from scorekeeper.event.namesakes import people_in
from scorekeeper.event.records.players import Group, Player
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.mapping.answers import NAME_ROLES, VALUE_ROLES, Role, Topic
from scorekeeper.exchange.mapping.cells import number, without_decimals
from scorekeeper.exchange.mapping.details import PLAYER_FIELDS, detail_columns, with_player_cells
from scorekeeper.exchange.mapping.found import Contents, Context, Question, Remark, Spot
from scorekeeper.exchange.mapping.keys import Row, team_cells
from scorekeeper.exchange.mapping.table import Mapping, Table
from scorekeeper.words import listed, quoted

_PLAIN_LIST = re.compile(r"[\w .'’-]+(,[\w .'’-]+){2,}")
_ONE, _TWO, _KEEP, _SPLIT = "one", "two", "keep", "split"


class People:
    def __init__(self, table: Table, mapping: Mapping, context: Context, contents: Contents) -> None:
        self._table, self._mapping, self._context, self._contents = table, mapping, context, contents
        self._is_roster = not mapping.columns_of(VALUE_ROLES)
        self._details = detail_columns(mapping)
        wanted = (*PLAYER_FIELDS, Field.STATUS) if self._is_roster else PLAYER_FIELDS
        self._fields = {field: self._details[field] for field in wanted if field in self._details}
        self._about = dict(zip(table.body, zip(*map(table.cells, self._fields.values()), strict=True), strict=False))
        self._teams = _teams_by_row(table, mapping)
        self._keys: dict[tuple[str, ...], str] = {}
        self._labels: dict[int, str] = {}

    def key(self, name: str, row: int) -> str:
        """Adds the player. Empty if the name cannot be used, or is to be left out."""
        grid = self._table.grid
        said = name, self._labels.get(row, ""), self._teams.get(row, ""), *self._about.get(row, ())
        if said not in self._keys:
            self._keys[said], cells = "", dict(zip(self._fields, said[3:], strict=False))
            try:
                player = Player("", "").named(name, cells.get(Field.LABEL) or said[1])
                player = with_player_cells(player, cells, self._context.lexicon.games)
                team = said[2] and Group.called(said[2], is_team=True).name
            except (UnreadableError, RefusedError) as error:
                self._contents.problems.append(Remark(Spot(grid, row), str(error)))
                return ""
            if self._context.answers.leaves_out(player.display):
                self._contents.left_out.append(Remark(Spot(grid), f"{quoted(name)} is left out, as you said."))
                self._contents.unticked.append(player.display)
            else:
                self._keys[said] = self._contents.add_player(player)
                self._contents.add_to_team(self._keys[said], team)
        return self._keys[said]

    def list_everyone(self, rows: Sequence[Row]) -> None:
        """With those who have no scores yet."""
        if not self._mapping.exact and rows and len(rows[0].names) == 1:
            self._labels = self._namesakes([row for row in rows if row.names[0]])
        for name in self._mapping.players.values():
            self.key(name, self._table.top)
        listings = defaultdict(list)
        for row in rows:
            for cell in filter(None, row.names):
                for name in self._people_in(cell, row.at) if "," in cell or self._is_roster else [cell]:
                    listings[self.key(name, row.at)].append(row.at + 1)
        for key, numbers in listings.items() if self._is_roster else ():
            if key and len(numbers) > 1:
                name = self._contents.players[key].display
                twice = f"{name} is in rows {listed(numbers[:5])}, and is taken as one person."
                self._contents.note(Spot(self._table.grid), f"{twice} Give namesakes a label, like Mike (from Leeds).")

    def _people_in(self, cell: str, row: int) -> list[str]:
        """Several names in one cell of a roster may be a list. Beside scores they play as one."""
        answer, spot = self._context.answers.lists, Spot(self._table.grid, row)
        if self._mapping.exact or answer == _KEEP:
            return [cell]
        if not self._is_roster:
            if _PLAIN_LIST.fullmatch(cell):
                self._contents.note(spot, f"{quoted(cell)} has one set of scores, so it is taken as one player.")
            return [cell]
        names = people_in(self._context.lexicon.event, cell)
        if len(names) > 1 and not answer:
            options = {_KEEP: "One player", _SPLIT: "A player for each name"}
            default = "" if _PLAIN_LIST.fullmatch(cell) else _KEEP  # a couple may play as one
            text = f"{quoted(cell)} may be {len(names)} people."
            self._contents.ask(Question(Topic.LISTS, spot, text, options, default=default))
        return names if answer and names else [cell]

    def _namesakes(self, rows: Sequence[Row]) -> dict[int, str]:
        """Labels, by row, for those who share a name but not an id or a room."""
        table, answer = self._table, self._context.answers.namesakes
        field = Field.ID if Field.ID in self._details else Field.ROOM
        if field not in self._details or answer == _ONE:
            return {}
        marks = {row: without_decimals(table.grid.cell(row.at, self._details[field])) for row in rows}
        by_name = defaultdict(set)
        for row, mark in marks.items():
            if mark:
                by_name[name_key(row.names[0])].add(mark.casefold())
        shared = [row for row in rows if len(by_name[name_key(row.names[0])]) > 1]
        heading = table.heading(self._details[field])
        is_sure = self._is_roster or (field is Field.ID and _identifies(list(marks.values()), by_name))
        if shared and not answer and not is_sure:
            text = f"{shared[0].names[0]} has more than one {quoted(heading)}. Are they different people?"
            options = {_ONE: "One person", _TWO: "Different people"}
            self._contents.ask(Question(Topic.NAMESAKES, Spot(table.grid, shared[0].at), text, options))
            return {}
        prefix = f"{heading} " if all(number(marks[row]) is not None for row in shared) else ""
        return {row.at: f"{prefix}{marks[row]}"[:MAX_LABEL] for row in shared if marks[row]}


def _teams_by_row(table: Table, mapping: Mapping) -> dict[int, str]:
    teams, names = mapping.columns_of([Role.TEAM]), mapping.columns_of(NAME_ROLES)
    if not (teams and names):
        return {}
    cells = table.cells(teams[0]) if mapping.exact else team_cells(table, teams[0], names[0])
    return dict(zip(table.body, cells, strict=True))


def _counts_up(marks: list[str]) -> bool:
    return all((number(after) or 0) > (number(before) or 0) for before, after in pairwise(marks))


def _identifies(marks: list[str], by_name: dict[str, set[str]]) -> bool:
    """No id has two names; and either an id comes again, or just one name of several has two."""
    ids = [mark for each in by_name.values() for mark in each]
    doubled = sum(len(each) > 1 for each in by_name.values())
    comes_again = len(ids) < sum(map(bool, marks))
    return len(ids) == len(set(ids)) and (comes_again or (doubled == 1 < len(by_name) and not _counts_up(marks)))
