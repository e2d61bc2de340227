"""A mapping in the making. It starts with what the organizer has said, which nothing then changes."""

from collections.abc import Collection, Iterator
from functools import cached_property

from scorekeeper.exchange.headers import KEY_FIELDS, SUM_FIELDS, Field, Unit, field_of, round_of_card, unit_of, words_of
from scorekeeper.exchange.mapping.answers import LEFT_OUT, NAME_ROLES, Answers, Role
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.keys import key_label
from scorekeeper.exchange.mapping.labels import Label, Lexicon
from scorekeeper.exchange.mapping.table import SCORES, Line, Mapping, Rounds, Table, Why
from scorekeeper.exchange.mapping.told import told_of


class Sketch:
    def __init__(self, table: Table, lexicon: Lexicon, answers: Answers) -> None:
        self.table, self.lexicon, self.answers = table, lexicon, answers
        self.told = told_of(table, answers.role)
        self.columns = {column: Line(None, Why.UNKNOWN, table.heading(column)) for column in table.columns}
        self.columns |= {at: Line(role, Why.TOLD, table.heading(at)) for at, role in self.told.columns.items()}
        self.rows = {row: Line(Role.HEADING) for row in table.headings}
        self.rows |= {row: Line(role, Why.TOLD, table.filled(row)[0]) for row, role in self.told.rows.items()}
        self.players: dict[int, str] = {}
        self.rounds = Rounds.NOWHERE
        self.labels = self.read_headings()
        self._kinds: dict[int, set[Kind]] = {}

    def frozen(self, whole: Line = SCORES) -> Mapping:
        whole = Line(self.told.whole, Why.TOLD) if self.told.whole else whole
        return Mapping(self.columns, self.rows, self.labels, self.players, self.rounds, whole)

    def give(self, column: int, role: Role | None, why: Why = Why.KNOWN) -> None:
        """A column with nothing in it, or only a template's sum of nothing, needs no role."""
        if column not in self.told.columns:
            if role is None and (not self.kinds(column) or (why is Why.UNLABELLED and self.texts(column) == {"0"})):
                role, why = Role.IGNORED, Why.NO_SCORE
            self.columns[column] = Line(role, why, self.table.heading(column))

    def give_row(self, row: int, role: Role | None, why: Why = Why.KNOWN, name: str = "") -> None:
        if row not in self.told.rows:
            self.rows[row] = Line(role, why, name)

    def ask_about_row(self, row: int, why: Why, name: str = "") -> None:
        """One with no figures in it can change nothing."""
        if self.has_figures(row):
            self.give_row(row, None, why, name)
        else:
            self.give_row(row, Role.IGNORED, Why.NO_SCORE, name)

    def of(self, *roles: Role | None) -> list[int]:
        return [column for column, line in self.columns.items() if line.role in roles]

    @property
    def has_one_player_a_row(self) -> bool:
        return len(self.of(Role.PLAYER)) < 2 and len(set(self.players.values())) < 2

    def sum_label(self, row: int) -> str:
        """A word like Total, anywhere in the row."""
        words = (text for text in self.table.filled(row) if kind(text) is Kind.TEXT)
        return next((text for text in words if field_of(text) in SUM_FIELDS), "")

    def score_rows(self) -> list[int]:
        return [row for row in self.table.body if self.rows.get(row, SCORES).role is Role.SCORE]

    def texts(self, column: int) -> set[str]:
        """What it holds, but for rows that are left out."""
        if self.told.rows:
            cells = zip(self.table.body, self.table.cells(column), strict=True)
            return {text for row, text in cells if self.told.rows.get(row) not in LEFT_OUT} - {""}
        return set(self.table.cells(column)) - {""}

    def kinds(self, column: int) -> set[Kind]:
        if column not in self._kinds:
            self._kinds[column] = set(map(kind, self.texts(column)))
        return self._kinds[column]

    def rows_with(self, column: int, texts: Collection[str]) -> Iterator[tuple[int, str]]:
        """Those that still stand as rows of scores."""
        for row, text in zip(self.table.body, self.table.cells(column), strict=True) if texts else ():
            if text in texts and row not in self.rows:
                yield row, text

    def has_figures(self, row: int) -> bool:
        cells = (self.table.grid.cell(row, column) for column in self.of(Role.SCORE, Role.TOTAL, Role.PART))
        return any(kind(cell) is Kind.NUMBER and cell != "0" for cell in cells)

    @cached_property
    def heading_texts(self) -> dict[int, dict[int, str]]:
        """By row and column. A merged heading stands over the columns to its right."""
        table, texts = self.table, {}
        for row in table.headings:
            cells, last = {column: table.grid.cell(row, column) for column in table.columns}, ""
            is_lone = len(table.filled(row)) == 1 and self.told.rows.get(row) in NAME_ROLES
            for column, text in cells.items() if row != table.headings[-1] or is_lone else ():
                under = table.grid.cell(table.headings[-1], column)
                if text:
                    last = text if under or is_lone or self.lexicon.label(text).names_an_occasion else ""
                elif under or is_lone:
                    cells[column] = last
            texts[row] = cells
        return texts

    def read_headings(self) -> dict[int, Label]:
        """What each column's headings say, apart from a player's name."""
        labels = dict.fromkeys(self.table.columns, Label())
        for row, texts in self.heading_texts.items():
            role, top = self.rows[row].role, self.heading_texts[self.table.top]
            if role is None or role in NAME_ROLES:
                continue
            said = {column: self._heading_label(text, role) for column, text in texts.items() if text}
            if sum(label.round is not None for label in said.values()) > 1:
                cards = {column: round_of_card(texts[column]) for column in said}
                said |= {column: Label(round=card, unit=Unit.WILD) for column, card in cards.items() if card}
            labels |= {column: beneath(label, labels[column], top[column]) for column, label in said.items()}
        return labels

    def _heading_label(self, text: str, role: Role) -> Label:
        label = self.lexicon.label(text)
        if role is not Role.HEADING and not label.field:
            return key_label(text, role, "Sheet" if role is Role.SHEET else role.value, self.lexicon)
        return label


def beneath(lower: Label, upper: Label, heading: str) -> Label:
    """`Hole` over `3` is hole 3, and `Game` over `3` is game 3. `heading` is the upper one as it is written."""
    if lower.field in KEY_FIELDS:
        return lower
    if lower.round is not None and upper.field in (Field.GAME, Field.SITTING):
        return lower.as_a_game()
    if lower.round is not None and upper.field is Field.ROUND and lower.unit is Unit.BARE:
        return lower._replace(unit=unit_of(words_of(heading)))
    return lower.under(upper)._replace(unknown=lower.unknown or upper.unknown)
