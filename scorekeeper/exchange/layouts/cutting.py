"""Cutting a grid into tables, at blank columns and at rows of headings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, islice, pairwise, tee

from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.headers import NAME_FIELDS, Field, field_of
from scorekeeper.exchange.layouts.shapes import Shape, is_heading, is_known_title, is_lower_heading, says_facts
from scorekeeper.exchange.mapping.answers import KEY_ROLES, Area, Role, Roles
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.labels import Lexicon, names_a_summary
from scorekeeper.exchange.mapping.table import Table
from scorekeeper.exchange.mapping.told import means_rows
from scorekeeper.progress import Progress

_NOTHING = Shape((), "")


@dataclass
class _Band:
    titles: list[int] = field(default_factory=list)
    headings: list[int] = field(default_factory=list)
    body: list[int] = field(default_factory=list)


def cut(grid: Grid, lexicon: Lexicon, roles: Roles, progress: Progress) -> list[Table]:
    """A row that is said to hold names, rounds or the like is a heading, and one with any other role is not."""
    width = max(map(len, grid.rows), default=0)
    told = {area: role for area, role in roles.items() if means_rows(area) and area.is_on(grid)}
    return list(_Cutter(grid, lexicon, told, progress).tables(range(len(grid.rows)), range(width)))


class _Cutter:
    def __init__(self, grid: Grid, lexicon: Lexicon, told: dict[Area, Role], progress: Progress) -> None:
        self._grid, self._lexicon, self._progress = grid, lexicon, progress
        self._told: dict[int, list[tuple[Area, Role]]] = {}
        for area, role in told.items():
            for row in range(area.top, min(area.bottom + 1, len(grid.rows))):
                self._told.setdefault(row, []).insert(0, (area, role))

    def tables(self, rows: Sequence[int], span: range) -> Iterator[Table]:
        if len(strips := self._strips(rows, span)) > 1:
            for strip in strips:
                yield from self.tables(rows, strip)
            return
        shapes = {row: shape for row in rows if (shape := self._shape(row, span)).kinds.strip()}
        said = {row: role for row in self._told.keys() & shapes.keys() if (role := self._role(row, span))}
        bands = _Bands(shapes, said, self._lexicon).found
        for band in bands:
            own = sorted((*band.titles, *band.headings, *band.body))
            if len(bands) > 1 and len(self._strips(own, span)) > 1:
                yield from self.tables(own, span)
            elif repeats := self._side_by_side(band, span):
                yield from (table for strip in repeats for table in self.tables(own, strip))
            else:
                columns = tuple(self._filled_columns((*band.headings, *band.body), span))
                yield Table(self._grid, tuple(band.titles), tuple(band.headings), tuple(band.body), columns, span)

    def _shape(self, row: int, span: range) -> Shape:
        if not row % 2048:
            self._progress(0, 1)
        return Shape.of(self._grid.rows[row][span.start : span.stop])

    def _role(self, row: int, span: range) -> Role | None:
        return next(
            (role for area, role in self._told[row] if area.left < span.stop and span.start <= area.right), None
        )

    def _filled_columns(self, rows: Sequence[int], span: range) -> list[int]:
        empty = list(span)
        for cells in map(self._grid.rows.__getitem__, rows):
            if empty and empty[0] < len(cells):
                empty = [column for column in empty if column >= len(cells) or not cells[column]]
        return sorted(set(span).difference(empty))

    def _strips(self, rows: Sequence[int], span: range) -> list[range]:
        """A blank column parts two tables, unless it is only a spacer within one."""
        filled = self._filled_columns(rows, span)
        runs = [[column for _, column in run] for _, run in groupby(enumerate(filled), lambda pair: pair[1] - pair[0])]
        starts = [span.start]
        for run in runs[1:]:
            if self._begins_a_table(rows, range(starts[-1], run[0]), range(run[0], run[-1] + 1)):
                starts.append(run[0])
        return [range(start, stop) for start, stop in pairwise([*starts, span.stop])]

    def _top(self, rows: Sequence[int], span: range) -> tuple[Shape, Shape]:
        """The first two rows that are not titles, or else the first two of any kind."""
        shapes = (shape for row in rows if (shape := self._shape(row, span)).filled)
        every, plain = tee(shapes)
        untitled = (
            shape
            for shape in plain
            if shape.start or (len(shape.filled) > 1 and not is_known_title(shape, self._lexicon))
        )
        first, second, *_ = *(list(islice(untitled, 2)) or list(islice(every, 2))), _NOTHING, _NOTHING
        return first, second

    def _begins_a_table(self, rows: Sequence[int], left: range, right: range) -> bool:
        (top, below), (before, under) = self._top(rows, right), self._top(rows, left)
        fields = [field_of(cell) for cell in top.filled]
        has_corner = top.start > below.start
        if not fields:
            return False
        if len(before.filled) >= len(under.filled) and set(before.kinds.replace(" ", "")) == {
            Kind.KEY
        }:  # it has no scores of its own
            is_roster = all(field_of(cell) in NAME_FIELDS for cell in before.filled)
            return is_roster and len(fields) > 1 and (has_corner or fields[0] in (Field.ROUND, Field.PLAYER))
        if Field.PLAYER in fields or len(right) == 1:
            return Field.PLAYER in fields
        has_labels = has_corner or Kind.KEY in top.kinds or (below.kinds[:1] == Kind.TEXT and not fields[0])
        return has_labels and (below.has_scores or top.has_scores or Kind.KEY in below.kinds or not fields[0])

    def _side_by_side(self, band: _Band, span: range) -> list[range]:
        """With no gap, the next table begins where the first heading comes again."""
        if len(band.headings) != 1:
            return []
        shape = self._shape(band.headings[0], span)
        first = shape.filled[0]
        starts = [span.start + at for at, cell in enumerate(shape.cells) if cell == first and kind(cell) is Kind.KEY]
        return [range(*ends) for ends in pairwise([span.start, *starts[1:], span.stop])] if len(starts) > 1 else []


class _Bands:
    """The tables that stand one under another."""

    def __init__(self, shapes: dict[int, Shape], said: dict[int, Role], lexicon: Lexicon) -> None:
        self._shapes, self._said, self._lexicon = shapes, said, lexicon
        self.found = [_Band()]
        rows, current = list(shapes), None
        apart, has_figures = True, False
        for at, row in enumerate(rows):
            shape, band = shapes[row], self.found[-1]
            apart = apart or row - 1 not in shapes
            below = shapes[rows[at + 1]] if at + 1 < len(rows) else _NOTHING
            if band.headings and not band.body and self._is_lower(row, band, below):
                band.headings.append(row)
            elif current and shape.cells == current.cells and Field.SHEET in map(field_of, shape.cells):
                pass  # a new page: its sheets are numbered, and one may run on
            elif self._is_heading(row, below, current, apart):
                self._begin(row)
                current, has_figures = shape, False
            elif has_figures and len(shape.filled) == 1 and not shape.has_scores and names_a_summary(shape.filled[0]):
                self.found.append(_Band(body=[row]))
                current, has_figures, apart = None, False, True
                continue
            else:
                band.body.append(row)
                has_figures = has_figures or Kind.NUMBER in shape.kinds
                apart = self._may_be_a_title(row) and (has_figures or apart or self._is_known_title(row))
                continue
            apart = False
        self.found = [band for band in self.found if band.headings or band.body]
        for band in self.found:
            self._take_out_titles(band)

    def _is_heading(self, row: int, below: Shape, current: Shape | None, apart: bool) -> bool:
        if row in self._said:
            return self._said[row] in KEY_ROLES
        shape = self._shapes[row]
        if not apart and Kind.NUMBER in shape.kinds and not shape.counts_up:
            return False
        return is_heading(shape, below, current, apart=apart, lexicon=self._lexicon)

    def _is_lower(self, row: int, band: _Band, below: Shape) -> bool:
        if row in self._said:
            return self._said[row] in KEY_ROLES
        upper = self._shapes[band.headings[-1]]
        if row - 1 != band.headings[-1] or len(band.headings) > 1 or len(upper.filled) == 1:
            return False
        is_title = upper.start == 0 and Kind.KEY not in upper.kinds and not is_known_title(upper, self._lexicon)
        return not is_title and is_lower_heading(self._shapes[row], upper, below)

    def _is_known_title(self, row: int) -> bool:
        return row not in self._said and is_known_title(self._shapes[row], self._lexicon)

    def _may_be_a_title(self, row: int) -> bool:
        shape = self._shapes[row]
        if row in self._said or shape.kinds.count(Kind.NUMBER) > 2:
            return False
        return not shape.has_scores or says_facts(shape, self._lexicon)

    def _begin(self, heading: int) -> None:
        """The rows just above a heading leave the last table, to be this one's titles or its upper heading."""
        last, band = self.found[-1], _Band(headings=[heading])
        shapes, body = self._shapes, last.body
        if last.headings and not body and not self._said.keys() & last.headings:
            unused = [row for row in last.headings if shapes[row].filled != shapes[heading].filled]
            band.titles = [*self.found.pop().titles, *unused]
        elif not last.headings and sum(not self._may_be_a_title(row) for row in body) <= 1 and self._are_above(body):
            band.titles, last.body = body, []
        else:
            start = self._start_of_titles(body, heading)
            band.titles, last.body = body[start:], body[:start]
        if heading - 1 in band.titles[-1:] and heading - 1 not in self._said:
            upper = shapes[heading - 1]
            is_over_columns = upper.start > shapes[heading].start or is_known_title(upper, self._lexicon)
            if len(upper.filled) > 1 and is_over_columns and not says_facts(upper, self._lexicon):
                band.headings.insert(0, band.titles.pop())
        self.found.append(band)

    def _are_above(self, rows: list[int]) -> bool:
        """A title may have one figure in it, such as a year."""
        return (
            all(self._shapes[row].kinds.count(Kind.NUMBER) <= 1 or self._may_be_a_title(row) for row in rows)
            and not self._said.keys() & rows
        )

    def _start_of_titles(self, body: list[int], heading: int) -> int:
        """A name with no scores yet stays in its table, unless a gap parts them."""
        start = end = len(body)
        while end and self._may_be_a_title(body[end - 1]):
            end -= 1
        for at in reversed(range(end, len(body))):
            row, shape = body[at], self._shapes[body[at]]
            is_known, after_a_gap = self._is_known_title(row), row - 1 not in self._shapes
            if len(shape.filled) > 1 and not (is_known or row + 1 == heading):
                break
            names_a_game = bool(self._lexicon.label(shape.filled[0]).game)
            if is_known or names_a_game or (after_a_gap and (end or row + 1 == heading)):
                start = at
            elif not end:  # the table is a list of names
                break
        return start

    def _take_out_titles(self, band: _Band) -> None:
        """Those among the scores, and the notes under them."""
        figures = [row for row in band.body if not self._may_be_a_title(row)]
        titles, is_under = set(), False
        for row in sorted(set(band.body).difference(figures)):
            shape = self._shapes[row]
            is_lone = len(shape.filled) == 1
            if figures:
                is_under = row > figures[-1] and (is_under or row - 1 not in self._shapes)
                is_note = is_under and (is_lone or shape.kinds.replace(" ", "") == Kind.TEXT + Kind.DATE)
                leads = is_lone and not band.headings and row < figures[0]
                is_known = (is_lone or says_facts(shape, self._lexicon)) and self._is_known_title(row)
                is_title = is_note or leads or is_known
            else:  # in a list of names, Friday may be somebody
                is_title = is_lone and ":" in shape.filled[0] and self._is_known_title(row)
            if is_title:
                titles.add(row)
        band.titles = sorted([*band.titles, *titles])
        band.body = [row for row in band.body if row not in titles]
