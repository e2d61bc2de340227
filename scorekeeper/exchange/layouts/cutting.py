"""Cutting a grid into tables, at blank columns and at rows of headings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise, zip_longest

from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.headers import NAME_FIELDS, Field, field_of
from scorekeeper.exchange.layouts.shapes import Shape, is_heading, is_known_title
from scorekeeper.exchange.mapping.answers import KEY_ROLES, Area, Role, Roles
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.labels import Lexicon, names_a_summary
from scorekeeper.exchange.mapping.table import Table
from scorekeeper.exchange.mapping.told import means_rows
from scorekeeper.progress import Progress

_NOTHING = Shape((), "")
_TOP_ROWS = 20  # have the first heading among them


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

    def _begins_a_table(self, rows: Sequence[int], left: range, right: range) -> bool:
        """It has labels of its own, and what is to its left is more than its keys."""
        shapes = (self._shape(row, right) for row in rows)
        untitled = (shape for shape in shapes if shape.filled and (shape.start or len(shape.filled) > 1))
        untitled = (shape for shape in untitled if not shape.says_facts)
        top, below = next(untitled, _NOTHING), next(untitled, _NOTHING)
        if top is _NOTHING:  # a single column
            return any(field_of(self._grid.cell(row, right.start)) is Field.PLAYER for row in rows)
        has_words_in_front = below.kinds.startswith(Kind.TEXT) and not field_of(top.filled[0])
        if not (top.start > below.start or Kind.KEY in top.kinds or has_words_in_front):
            return False
        beside = [self._shape(row, left).filled for row in rows[:_TOP_ROWS]]
        widest = max(map(len, beside))
        keys = next((cells for cells in beside if len(cells) == widest and set(map(kind, cells)) == {Kind.KEY}), None)
        if keys is None:
            return True
        is_roster = all(field_of(cell) in NAME_FIELDS for cell in keys)
        return is_roster and field_of(top.filled[0]) in (Field.ROUND, Field.PLAYER, None)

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
        for row, following in pairwise([*shapes, -1]):
            self._add(row, shapes.get(following, _NOTHING))
        for band, under in zip_longest(self.found, self.found[1:]):
            self._take_out_titles(band, under)
        self.found = [band for band in self.found if band.headings or band.body]

    def _add(self, row: int, below: Shape) -> None:
        shape, band = self._shapes[row], self.found[-1]
        current = self._shapes[band.headings[0]] if band.headings else None
        if current and not band.body and self._is_lower(row, band, below):
            band.headings.append(row)
        elif current and shape.cells == current.cells and Field.SHEET in map(field_of, shape.cells):
            pass  # a new page: its sheets are numbered, and one may run on
        elif self._is_heading(row, below, current):
            self._begin(row, below)
        elif self._begins_a_summary(row, band):
            self.found.append(_Band(titles=[row]))
        else:
            band.body.append(row)

    def _is_heading(self, row: int, below: Shape, current: Shape | None) -> bool:
        if row in self._said:
            return self._said[row] in KEY_ROLES
        shape, above = self._shapes[row], self._shapes.get(row - 1)
        if above and above.has_scores and shape.has_scores and not shape.counts_up and Kind.KEY not in shape.kinds:
            return False  # as nearly every row is
        apart = not above or (self._may_be_a_title(row - 1) if current else self._is_words(row - 1))
        return is_heading(shape, below, current, apart=apart, lexicon=self._lexicon)

    def _is_lower(self, row: int, band: _Band, below: Shape) -> bool:
        """The second row of a heading, with a blank under the first one's corner."""
        if row in self._said:
            return self._said[row] in KEY_ROLES
        shape, upper = self._shapes[row], self._shapes[band.headings[0]]
        is_over_figures = Kind.NUMBER in below.kinds[shape.start :] and len(shape.filled) > 1
        return band.headings == [row - 1] and shape.start > upper.start and shape.may_head and is_over_figures

    def _begins_a_summary(self, row: int, band: _Band) -> bool:
        """Under scores, and not in a list of names."""
        is_title = self._may_be_a_title(row) and names_a_summary(self._shapes[row].filled[0])
        return is_title and not all(map(self._is_words, band.body))

    def _is_words(self, row: int) -> bool:
        shape = self._shapes[row]
        return row not in self._said and (
            not shape.has_scores or (Kind.NUMBER * 2 not in shape.kinds and shape.says_facts)
        )

    def _may_be_a_title(self, row: int) -> bool:
        """Or a note, like `Updated, 4 July`."""
        if not self._is_words(row):
            return False
        shape = self._shapes[row]
        is_short = len(shape.filled) == 1 or shape.kinds.strip() == Kind.TEXT + Kind.DATE
        return is_short or is_known_title(shape, self._lexicon)

    def _begin(self, heading: int, below: Shape) -> None:
        """Headings with nothing under them were titles. A row with a blank corner, just above, is an upper heading."""
        last, upper = self.found[-1], self._shapes.get(heading - 1, _NOTHING)
        if not last.body and not self._said.keys() & last.headings:
            last.headings, last.body = [], last.headings
        self.found.append(_Band(headings=[heading]))
        is_over_columns = upper.start > below.start and len(upper.filled) > 1 and not upper.says_facts
        if is_over_columns and last.body[-1:] == [heading - 1] and self._is_words(heading - 1):
            self.found[-1].headings.insert(0, last.body.pop())

    def _take_out_titles(self, band: _Band, under: _Band | None) -> None:
        """Those above and among its scores. The words at its foot are notes, or the titles of the table `under` it."""
        words = set(filter(self._is_words, band.body))
        figures = [row for row in band.body if row not in words]
        lone = set(filter(self._may_be_a_title, words))
        titles = {row for row in lone if is_known_title(self._shapes[row], self._lexicon)}
        openers = sorted(row for row in lone if row in titles or row - 1 not in self._shapes)
        if figures:
            titles |= {row for row in lone if row < figures[0] and not band.headings}
            end = max(set(band.body) - lone)
            foot = [row for row in openers if row > end]
        elif under and not band.headings:
            foot = band.body
            band.titles, under.titles = [], [*band.titles, *under.titles]
        else:  # in a list of names, Friday may be somebody
            foot = [row for row in openers if under and row + 1 in under.headings]
            titles = {row for row in lone if field_of(self._shapes[row].filled[0].rpartition(":")[0])}
        foot = band.body[band.body.index(foot[0]) :] if foot else []
        band.titles = sorted([*band.titles, *titles.difference(foot)])
        (under or band).titles += foot
        titles.update(foot)
        band.body = [row for row in band.body if row not in titles]
