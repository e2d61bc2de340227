"""The rows or the columns of a table, as lists of numbers."""

from collections.abc import Sequence

from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.arithmetic import Amounts, Proof, Sum, worked_from
from scorekeeper.exchange.layouts.labels import Lexicon
from scorekeeper.exchange.layouts.tables import Line, Table

SURE = 5  # cases that rule out chance
LONGEST_RUN = 40  # of lines that a sum within a table may be of
ENDS = 4  # sums of a whole table stand this near one of its ends
WORKED_OUT = "it is worked out from the scores"
SUMS = (Sum.TOTAL, Sum.MEAN, Sum.LOWEST, Sum.HIGHEST, Sum.MEDIAN)

_CROSSING = 120  # lines that a proof looks at


class Axis:
    def __init__(self, table: Table, lexicon: Lexicon, *, rows: bool) -> None:
        self.table, self.lexicon = table, lexicon
        along, across = (table.rows, table.columns) if rows else (table.columns, table.rows)
        self.lines = [line for line in along if line.role is Role.SCORE]
        self._all_crossing = [line for line in across if line.role is Role.SCORE]
        # The average of the lowest scores is not the lowest of the averages, so proofs keep to plain scores.
        plain = [line for line in self._all_crossing if line.label.field in (None, Field.SCORE)] or self._all_crossing
        self.crossing = ([line for line in plain if not line.is_unknown] or plain)[:_CROSSING]
        self._amounts: dict[Line, Amounts] = {}

    def amounts(self, line: Line) -> Amounts:
        if line not in self._amounts:
            self._amounts[line] = self.table.amounts(line, self.crossing)
        return self._amounts[line]

    def numbers(self, *lines: Line) -> list[float]:
        return [value for line in lines for value in self.amounts(line) if value is not None]

    def is_empty(self, line: Line) -> bool:
        return not any(self.table.texts(line, (x for x in self._all_crossing if not x.label.is_sum)))

    def proof(self, line: Line, others: Sequence[Line], ways: Sequence[Sum] = SUMS) -> Proof | None:
        return worked_from(self.amounts(line), list(map(self.amounts, others)), ways) if others else None

    def is_copy(self, line: Line, others: Sequence[Line]) -> bool:
        return self.amounts(line) in map(self.amounts, others[:LONGEST_RUN])

    def leave_out_by_word(self, line: Line) -> None:
        field = line.label.field
        if field is Field.EXTRA and any(self.numbers(line)) and self.table.sheet_column is None:
            self.table.ask_role(line, f"{line.name} is not part of any round, so a scoresheet has no place for it.", "")
        elif line.label.is_sum and field is not Field.TOTAL:
            line.leave_out(Role.DERIVED, WORKED_OUT)
        elif field not in (None, Field.SCORE, Field.TOTAL):
            line.leave_out(Role.IGNORED, "it is not a score")


def scoring(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.role is Role.SCORE]
