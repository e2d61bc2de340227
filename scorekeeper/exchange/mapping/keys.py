"""What a table's titles and key columns say of each row: whose it is, and of which game and round."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from scorekeeper.event.names.text import name_key
from scorekeeper.exchange.headers import SUM_FIELDS, Field, Unit, round_of_card, unit_of, words_of
from scorekeeper.exchange.mapping.answers import LABEL_ROLES, NAME_ROLES, Role
from scorekeeper.exchange.mapping.cells import without_decimals
from scorekeeper.exchange.mapping.labels import Label, Lexicon, status_of
from scorekeeper.exchange.mapping.table import SCORES, Mapping, Rounds, Table

_DITTO = ('"', "”", "''", "〃", "ditto")
_NO_TEAM = ("", "none", "n a", "no team", "tbd", "tba", "tbc")
_NEVER_MERGED = (Role.ROUND, Role.HEADING, Role.STATUS, Role.SURNAME)
_DEFAULT_TAB = re.compile(r"(sheet|table)[0-9]+|sheet 1", re.IGNORECASE)


class Row(NamedTuple):
    at: int
    role: Role
    label: Label
    names: tuple[str, ...]  # one for each column of players
    section: int  # goes up at each title
    part: int  # goes up at each blank row


def key_label(text: str, role: Role, heading: str, lexicon: Lexicon) -> Label:
    """What a cell says, in a line of that role."""
    if role is Role.SHEET and lexicon.label(heading).field is Field.SHEET:
        return Label(sheet=without_decimals(text if text.isdecimal() else lexicon.label(text).sheet or text))
    if role is Role.GAME and (game := lexicon.game_titled(text)):
        return Label(game=game)
    label = lexicon.label(text)
    if role is Role.DATE:
        return Label(sitting=label.sitting) if label.sitting and not label.date else Label(date=text)
    if role is Role.ROUND:
        if card := round_of_card(text):
            return Label(round=card, unit=Unit.WILD)
        if label.unit is Unit.BARE and lexicon.label(heading).field is Field.ROUND:
            return label._replace(unit=unit_of(words_of(heading).partition(" ")[0]))
        return label._replace(unit=Unit.WILD) if lexicon.label(heading).field is Field.WILD else label
    if role is Role.HEADING or (label.names_an_occasion and not label.unknown and label.round is None):
        return label
    return Label(game=label.game, sitting=f"{words_of(heading)} {name_key(without_decimals(text))}".strip())


def title_of(table: Table, lexicon: Lexicon) -> Label:
    """What its tab's name and the titles above it say. The nearest wins."""
    said = Label() if _DEFAULT_TAB.fullmatch(table.grid.tab) else lexicon.title([table.grid.tab])
    for row in table.titles:
        if row < table.top:
            said = lexicon.title(table.filled(row)).under(said)
    return said


def name_columns(mapping: Mapping) -> list[list[int]]:
    """For each player that a row can name, the columns that make the name."""
    names = [[column] for column in mapping.columns_of([Role.PLAYER])]
    for column in mapping.columns_of([Role.SURNAME]):
        if names:
            min(names, key=lambda name: abs(column - name[0] - 0.5)).append(column)
        else:
            names.append([column])
    return names


def team_cells(table: Table, column: int, names: int) -> list[str]:
    """Left of the names, a team that is written only once stands for the blanks under it, as a merged cell does."""
    cells = table.cells(column)
    named = list(filter(None, cells))
    if column < names and len(set(named)) == len(named) > 1:
        above = ""
        cells = [above := cell or above for cell in cells]
    return ["" if words_of(cell) in _NO_TEAM else without_decimals(cell) for cell in cells]


def rows_of(table: Table, mapping: Mapping, lexicon: Lexicon) -> Iterator[Row]:
    keys = _Keys(table, mapping, lexicon)
    titles = [row for row in reversed(table.titles) if row > table.top]
    above = title = title_of(table, lexicon)._replace(game="")
    section = part = 0
    last = table.top
    for at, row in enumerate(table.body):
        if titles and titles[-1] < row:
            section += 1
            title = _retitled(title, above, lexicon.title(table.filled(titles.pop())))
            while titles and titles[-1] < row:
                title = lexicon.title(table.filled(titles.pop())).under(title)
        part += row > last + 1
        last, line = row, mapping.rows.get(row, SCORES)
        if line.role and (line.is_read or line.role is Role.PENALTY):
            yield Row(row, line.role, keys.label(at, title), keys.names(at), section, part)


def _retitled(before: Label, above: Label, new: Label) -> Label:
    """A title among the scores replaces the last one's sitting, and keeps its game and date."""
    return new._replace(game=new.game or before.game, date=new.date or before.date or above.date)


class _Keys:
    def __init__(self, table: Table, mapping: Mapping, lexicon: Lexicon) -> None:
        self._table, self._mapping, self._lexicon = table, mapping, lexicon
        self._columns = mapping.columns_of(LABEL_ROLES | {Role.STATUS})
        cells = self._with_merged_cells()
        self._texts = list(zip(*(cells[column] for column in self._columns), strict=True))
        self._names = [
            cells[parts[0]] if len(parts) == 1 else list(map(_joined, *(cells[part] for part in parts)))
            for parts in name_columns(mapping)
        ]
        self._said = cache(self._read)
        self._labels: dict[tuple[Label, tuple[str, ...]], Label] = {}

    def names(self, at: int) -> tuple[str, ...]:
        return tuple(names[at] for names in self._names)

    def label(self, at: int, title: Label) -> Label:
        key = title, self._texts[at] if self._texts else ()
        if key not in self._labels:
            label = title
            for column, text in zip(self._columns, key[1], strict=True):
                label = self._said(column, text).under(label) if text else label
            self._labels[key] = label if self._mapping.rounds is Rounds.ROWS else label.as_a_game()
        return self._labels[key]

    def _read(self, column: int, text: str) -> Label:
        role = self._mapping.columns[column].role
        if role is Role.STATUS or role is None:
            return Label(status=status_of(text, self._table.heading(column)))
        if self._mapping.exact and role is Role.SHEET:
            return Label(sheet=text)  # where sheets 1 and 1.0 are two
        return key_label(text, role, self._table.heading(column), self._lexicon)

    def _with_merged_cells(self) -> dict[int, list[str]]:
        columns = self._mapping.columns_of(LABEL_ROLES | NAME_ROLES | {Role.STATUS})
        cells = {column: self._table.cells(column) for column in columns}
        merging = [column for column in columns if self._mapping.columns[column].role not in _NEVER_MERGED]
        for place, column in enumerate([] if self._mapping.exact else merging):
            cells[column] = self._filled_down(column, {each: cells[each] for each in merging[:place]})
        return cells

    def _filled_down(self, column: int, left: dict[int, list[str]]) -> list[str]:
        """A blank key stands for the one above it, so long as the keys to its left do. So does a total's."""
        table, rows, role = self._table, self._mapping.rows, self._mapping.columns[column].role
        texts, above = list(table.cells(column)), ""
        for at, (row, text) in enumerate(zip(table.body, table.cells(column), strict=True)):
            is_a_total = row in rows and role is not Role.PLAYER and self._lexicon.label(text).field in SUM_FIELDS
            if is_a_total or text in _DITTO or (not text and self._is_merged(column, at, left)):
                texts[at] = above
            elif rows.get(row, SCORES).role is Role.SCORE:
                above = text
        return texts

    def _is_merged(self, column: int, at: int, left: dict[int, list[str]]) -> bool:
        mapping, role = self._mapping, self._mapping.columns[column].role
        if mapping.labels[column].field is Field.SHEET:  # a number that is only forgotten must not be guessed
            return not any(self._table.cells(each)[at] for each in left)
        if role is Role.PLAYER:
            right = (self._table.cells(each)[at] for each in mapping.columns_of(LABEL_ROLES) if each > column)
            if len(mapping.columns_of([Role.PLAYER])) > 1 or not any(right):
                return False
        return all(not texts[at] or texts[at] == texts[at - 1] for texts in left.values())


def _joined(*parts: str) -> str:
    """A column of whole names may stand beside one of last names."""
    first, *rest = parts
    return " ".join(filter(None, [first, *(part for part in rest if not first.endswith(f" {part}"))]))
