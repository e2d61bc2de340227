"""Cutting a tab into blocks, which may stand one under another or side by side."""

from collections.abc import Callable, Iterator
from itertools import pairwise, takewhile

from scorekeeper.exchange.headers import Field, field_of
from scorekeeper.exchange.layouts.answers import KEY_ROLES, Answers, Role
from scorekeeper.exchange.layouts.blocks import Block
from scorekeeper.exchange.layouts.cells import BLANK, KEY, MARK, NUMBER, TEXT, kind, shape
from scorekeeper.exchange.layouts.headings import RowJudge
from scorekeeper.exchange.layouts.labels import Lexicon, names_a_summary
from scorekeeper.exchange.reading.grids import Grid
from scorekeeper.progress import Progress

_TRIAL_ROWS = 60
_DEEPEST = 4


class Cutter:
    def __init__(
        self, grid: Grid, lexicon: Lexicon, answers: Answers, has_scores: Callable[[Block], bool], progress: Progress
    ) -> None:
        self._grid, self._lexicon, self._has_scores, self._progress = grid, lexicon, has_scores, progress
        self._shapes = list(map(shape, grid.rows))
        self._row_roles = [
            (area, role) for area, role in answers.role.items() if area.is_on(grid) and area.top == area.bottom
        ]

    def blocks(self) -> list[Block]:
        rows, everything = self._grid.rows, range(max(map(len, self._shapes), default=0))
        first = next((row for row, cells in enumerate(rows) if cells), 0)
        if everything and Field.PLAYER_STATUS in map(
            field_of, rows[first]
        ):  # in an export, a player may be called anything
            body = [row for row in range(first + 1, len(rows)) if rows[row]]
            return [
                Block(
                    self._grid,
                    self._shapes,
                    everything,
                    [],
                    [first],
                    body,
                    {row for row in body if rows[row] == rows[first]},
                )
            ]
        return list(self._cut(range(len(rows)), everything, 0))

    def _cut(self, rows: range, columns: range, depth: int) -> Iterator[Block]:
        if depth < _DEEPEST and len(strips := self._strips(rows, columns)) > 1:
            for strip in strips:
                yield from self._cut(rows, strip, depth + 1)
            return
        blocks = self._stacked(rows, columns)
        for block in blocks:
            strips = self._strips(block.rows, columns) if len(blocks) > 1 else [columns]
            strips = strips if len(strips) > 1 else self._under_repeated_headings(block)
            if len(strips) == 1 or depth >= _DEEPEST:
                yield block
            else:
                for strip in strips:
                    yield from self._cut(block.rows, strip, depth + 1)

    def _strips(self, rows: range, columns: range) -> list[range]:
        """Empty columns part two tables, but not the halves of one. A title may run across them."""
        filled = set[int]()
        for each in {each[columns.start : columns.stop] for each in set(self._shapes[rows.start : rows.stop])}:
            if len(filled) < len(columns) and (NUMBER in each or len(each.replace(BLANK, "")) > 1):
                filled.update(at for at, letter in enumerate(each, columns.start) if letter != BLANK)
        starts = [at for at in sorted(filled) if at - 1 not in filled][1:]
        edges = [columns.start]
        for start, stop in pairwise([*starts, columns.stop]):
            self._progress(start, columns.stop)
            if self._is_apart(rows, range(start, stop)) and self._stands_alone(rows, range(edges[-1], start)):
                edges.append(start)
        return [range(start, stop) for start, stop in pairwise([*edges, columns.stop])]

    def _stands_alone(self, rows: range, columns: range) -> bool:
        first = next((row for row in rows if NUMBER in self._shapes[row][columns.start : columns.stop]), rows.start)
        trial = range(max(rows.start, first - 10), min(rows.stop, first + _TRIAL_ROWS))
        blocks = self._stacked(trial, columns)
        return any(map(self._has_scores, blocks)) or (len(columns) < 4 and self._is_list(blocks, columns))

    def _is_list(self, blocks: list[Block], columns: range) -> bool:
        """A roster in the margin is longer or shorter than the scores beside it."""
        block = blocks[0] if len(blocks) == 1 else None
        if not block or not block.headings or not block.body or any(NUMBER in block.shape(row) for row in block.body):
            return False
        beyond = [self._grid.rows[row][columns.stop :] for row in block.headings]
        return field_of(block.first_cell(block.headings[-1])) is Field.PLAYER and any(
            field_of(cell) in (Field.PLAYER, Field.ROUND) for cells in beyond for cell in cells
        )

    def _is_apart(self, rows: range, columns: range) -> bool:
        """A table of its own, or notes in the margin."""
        texts = [text for row in rows[:_TRIAL_ROWS] if (text := self._grid.cell(row, columns.start))]
        field = field_of(texts[0]) if texts else None
        in_margin = NUMBER not in shape(texts) and (field is Field.PLAYER or not isinstance(field, Field))
        return (bool(texts) and in_margin and not (field is None and len(texts) == 1)) or self._stands_alone(
            rows, columns
        )

    def _under_repeated_headings(self, block: Block) -> list[range]:
        """Tables can stand side by side with no gap, as in `Hole, Ann, Bob, Hole, Cy, Di`."""
        cells = block.cells(block.headings[-1]) if block.headings else ()
        first = next(filter(None, cells), "")
        if len(block.headings) > 1 and kind(block.first_cell(block.headings[0])) == KEY:
            return [block.columns]  # they repeat under each name
        starts = [at for at, cell in enumerate(cells, block.columns.start) if cell == first and kind(cell) == KEY]
        starts = [at for before, at in pairwise(starts) if at > before + 1]
        return [range(start, stop) for start, stop in pairwise([block.columns.start, *starts, block.columns.stop])]

    def _chosen(self, row: int, columns: range) -> Role | None:
        for area, role in reversed(self._row_roles):
            if area.top == row and area.left < columns.stop and area.right >= columns.start:
                return role
        return None

    def _stacked(self, rows: range, columns: range) -> list[Block]:
        block = Block(self._grid, self._shapes, columns)
        blocks, judge = [block], RowJudge(block, self._lexicon)
        order = [row for row in rows if self._shapes[row][columns.start : columns.stop].strip()]
        for at, (row, following) in enumerate(pairwise([*order, None]) if order else ()):
            assert row is not None
            if not at % 4096:
                self._progress(at, len(order))
            chosen = self._chosen(row, columns) if self._row_roles else None
            heads = chosen in KEY_ROLES if chosen else judge.is_heading(row, following, block)
            if heads and self._says_again(block, row, judge):
                block.repeats.add(row)
                heads = False
            elif block.body and (heads or (not chosen and self._breaks_off(block, order, at))):
                blocks.append(block := self._next_block(block, judge))
            (block.headings if heads else block.body).append(row)
        return [self._tidied(block, judge) for block in blocks if block.headings or block.body]

    def _says_again(self, block: Block, row: int, judge: RowJudge) -> bool:
        if not block.body or not block.headings or _is_summary_title(block, block.body[-1]):
            return False
        here, first = ([cell.casefold() for cell in block.cells(each)] for each in (row, block.headings[-1]))
        above = block.body[-1]
        return here == first and (
            judge.has_figures(above) or (len(block.headings) == 1 and not judge.is_upper(above, row))
        )

    def _breaks_off(self, block: Block, order: list[int], at: int) -> bool:
        """Figures under a title like Standings, or after a gap a few that look nothing like the table above them."""
        row, above = order[at], block.body[-1]
        if row == above + 1 and NUMBER in self._shapes[above][block.columns.start : block.columns.stop]:
            return False
        if _is_summary_title(block, above):
            return NUMBER in block.shape(row)
        run = [each for _, each in takewhile(lambda pair: pair[0] == pair[1], enumerate(order[at : at + 20], row))]
        scored = [each for each in run if NUMBER in block.shape(each)]
        usual = next((block.shape(each) for each in block.body[:20] if NUMBER in block.shape(each)), "")
        if row == above + 1 or not scored or self._lexicon.label(block.first_cell(scored[0])).names_a_sitting:
            return False
        shapes = [block.shape(each).lstrip() for each in scored]
        narrow = max(map(len, shapes)) < min(len(usual.lstrip()), 4) and MARK not in "".join(shapes)
        titled = block.is_one_text(row) and self._lexicon.label(block.first_cell(row)).is_unknown
        if narrow and titled and not self._lexicon.is_person(block.first_cell(row)):
            return True
        sparse = narrow and all(each[0] == TEXT for each in shapes)
        return sparse and self._lexicon.label(block.first_cell(scored[0])).field in (None, Field.ASIDE)

    def _next_block(self, block: Block, judge: RowJudge) -> Block:
        """The words at the foot of one block are the captions of the next."""
        captions: list[int] = []
        while block.body and not judge.has_figures(row := block.body[-1]) and row not in block.repeats:
            if block.headings and not judge.may_be_caption(row, block):
                break
            captions.insert(0, block.body.pop())
        return Block(self._grid, self._shapes, block.columns, captions)

    def _tidied(self, block: Block, judge: RowJudge) -> Block:
        """Of the rows that looked like headings, those that head no columns are captions after all."""
        headings, captions = block.headings, block.captions
        while (
            len(headings) > 1
            and not judge.is_upper(headings[0], headings[-1])
            and not self._chosen(headings[0], block.columns)
        ):
            captions.append(headings.pop(0))
        while headings and captions and judge.is_upper(captions[-1], headings[-1]):
            headings.insert(0, captions.pop())
        if not headings and (first := next((at for at, row in enumerate(block.body) if judge.has_figures(row)), 0)):
            captions += block.body[:first]
            del block.body[:first]
        return block


def _is_summary_title(block: Block, row: int) -> bool:
    return block.is_one_text(row) and names_a_summary(block.first_cell(row))
