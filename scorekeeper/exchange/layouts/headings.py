"""Telling a row of headings from a caption, and from a row of scores."""

from collections.abc import Sequence
from itertools import pairwise

from scorekeeper.exchange.headers import NAME_FIELDS, Field, round_of_card
from scorekeeper.exchange.layouts.blocks import Block
from scorekeeper.exchange.layouts.cells import BLANK, DATE, KEY, KEY_FIELDS, MARK, NUMBER, TEXT, is_day_number, number
from scorekeeper.exchange.layouts.labels import Label, Lexicon, is_prose

_CAPTION_FIELDS = {None, Field.GAME, Field.SHEET, Field.SITTING, Field.DATE}


def _counts_up(numbers: Sequence[float]) -> bool:
    """1, 2, 3, perhaps starting again, or the same backwards."""
    ways = (numbers, numbers[::-1]) if len(set(numbers)) > 1 else ()
    return any(all(after in (before + 1, 1) for before, after in pairwise(way)) for way in ways)


def _kind_of_sitting(label: Label) -> tuple[bool | str, ...]:
    return bool(label.game), bool(label.date), bool(label.sheet), bool(label.sitting), label.sitting.rpartition(" ")[0]


class RowJudge:
    """For the rows of one strip of a tab. A method's `block` is the one that the row would otherwise belong to."""

    def __init__(self, strip: Block, lexicon: Lexicon) -> None:
        self._cells, self._shape, self._first = strip.cells, strip.shape, strip.first_cell
        self._lexicon = lexicon

    def _words(self, row: int) -> list[Label]:
        cells = zip(self._cells(row), self._shape(row), strict=False)
        return [self._lexicon.label(cell) for cell, letter in cells if letter not in (BLANK, NUMBER)]

    def _indent(self, row: int) -> int:
        shape = self._shape(row)
        return len(shape) - len(shape.lstrip())

    def has_figures(self, row: int) -> bool:
        shape = self._shape(row)
        return (NUMBER in shape or MARK in shape) and not (KEY in shape and self.is_caption(row))

    def is_caption(self, row: int) -> bool:
        """Like `Game 2`, or `Sheet:` and `7` in two cells."""
        shape, labels = self._shape(row).replace(BLANK, ""), self._words(row)
        if shape.count(NUMBER) != shape.count(KEY + NUMBER) or any(
            x.field in (Field.ROUND, Field.WILD) for x in labels
        ):
            return False
        prompts = [cell.endswith(":") for cell in self._cells(row) if cell]
        if prompts[:2] == [True, False]:
            return len(prompts) <= 2 * sum(prompts) + 1 and not labels[0].is_sum
        if any(label.field not in _CAPTION_FIELDS or label.is_unknown or label.round is not None for label in labels):
            return False
        kinds = [_kind_of_sitting(label) for label in labels if label.names_a_sitting]
        return len(set(kinds)) == len(kinds)  # two of a kind head two columns

    def may_be_caption(self, row: int, block: Block) -> bool:
        """Or else it is a player with no scores yet."""
        first = self._first(row)
        if (
            is_prose(first)
            or not self._lexicon.label(first).is_unknown
            or self._indent(row) > self._indent(block.body[0])
        ):
            return True
        after_gap = any(
            after > before + 1 and not self.has_figures(after) for before, after in pairwise(block.body[-4:])
        )
        scored = any(map(self.has_figures, block.body[:20]))
        return after_gap and (scored or not self._lexicon.is_person(first))

    def is_heading(self, row: int, following: int | None, block: Block) -> bool:
        shape = self._shape(row)
        if NUMBER in shape:
            at = shape.index(NUMBER)
            may_count = (
                KEY in shape or not block.body or tuple(map(number, self._cells(row)[at : at + 2])) in ((1, 2), (2, 3))
            )
            return may_count and self._numbers_head(row, following, block)
        if KEY not in shape and (following is None or not self.has_figures(following)):
            return False
        if self.is_caption(row):
            return False
        if self._words_head(row, block):
            return True
        if following is None or not self.has_figures(following) or MARK in shape[:2]:
            return False
        return self._stands_over_figures(row, following) and self._may_start_table(row, following, block)

    def _numbers_head(self, row: int, following: int | None, block: Block) -> bool:
        shape, labels, cells = self._shape(row), self._words(row), self._cells(row)
        texts = [cell for cell, letter in zip(cells, shape, strict=False) if letter == NUMBER]
        numbers = [number(text) or 0 for text in texts]
        start = shape.index(NUMBER)
        if len(numbers) > 4 and start and round_of_card(cells[start - 1]) == 1:
            start, labels = start - 1, labels[:1]
            numbers = [value for cell in cells[start:] if (value := number(cell) or round_of_card(cell))]
        fields = {label.field for label in labels if label.exact}
        if fields & NAME_FIELDS and (not block.headings or not block.body or len(fields) > 1):
            jumbled = len(set(numbers)) == len(numbers) and all(0 < each <= len(shape) + 4 for each in numbers)
            of_a_game = any(label.game and label.field is None and not label.sitting for label in labels)
            if (jumbled and (len(numbers) > 1 or numbers == [1]) and not of_a_game) or all(map(is_day_number, texts)):
                return True
        if following is not None and not block.body and shape.count(TEXT) > len(numbers) and shape[0] in (KEY, BLANK):
            return TEXT not in self._shape(following).strip()[1:] and self._stands_over_figures(row, following)
        if shape.lstrip()[0] == KEY and not (block.body and labels[0].field in NAME_FIELDS and numbers[0] != 1):
            steps = [after for before, after in pairwise([0.0, *numbers]) if after != before]  # of 1, 1, 2, 2
            return _counts_up(steps)
        if len(numbers) < 3 or numbers[0] != 1 or not _counts_up(numbers) or following is None:
            return False
        if not shape[:start].strip():
            return self._indent(following) < start
        return self._corner_heads(row, block) and not (
            block.headings
            and any(x.is_unknown for x in labels[1:2])
            and shape.index(TEXT, self._indent(row) + 1) < start
        )

    def _corner_heads(self, row: int, block: Block) -> bool:
        """A player's scores can happen to be 1, 2, 3 as well."""
        first = self._first(row)
        if not block.headings:
            return not any(map(self.has_figures, block.body[-1:])) and not self._lexicon.is_person(first)
        titled = bool(self._lexicon.label(first).sitting) and self._shape(row).count(NUMBER) > 4
        return first == self._first(block.headings[-1]) or (titled and self._shape(row).lstrip()[1] == NUMBER)

    def _words_head(self, row: int, block: Block) -> bool:
        labels = self._words(row)
        known = sum(label.exact or label.round is not None for label in labels)
        if known > 1 and (KEY in self._shape(row) or sum(label.round is not None for label in labels) > 2):
            return True
        if not any(label.exact and label.field in NAME_FIELDS for label in labels):
            return False
        first = self._first(row).casefold()
        if not block.headings or first == self._first(block.headings[-1]).casefold():
            return True
        starts_afresh = not block.body or row > block.body[-1] + 1 or len(labels) > 1
        return first.rstrip("s") in ("name", "player") and starts_afresh

    def _stands_over_figures(self, row: int, following: int) -> bool:
        shape, below = self._shape(row), self._shape(following)
        first = self._indent(following) + (len(below.strip()) > 1)  # a number that leads a row may be its label
        figures = [at for at, letter in enumerate(below) if letter in (NUMBER, MARK) and at >= first]
        headed = sum(shape[at : at + 1] in (TEXT, KEY, DATE) for at in figures)
        is_remark = len(shape.strip()) == 1 and is_prose(self._first(row))
        return 2 * headed >= len(figures) > 0 and not is_remark

    def _may_start_table(self, row: int, following: int, block: Block) -> bool:
        """Within a table, words over figures may only be a row that was filled in badly."""
        if not block.headings or self._indent(row) > self._indent(following):
            return True
        first, below = self._first(row), self._first(following)
        label = self._lexicon.label(first)
        if label.round is not None or label.is_sum or label.field is Field.ASIDE:
            return False
        if (label.exact and label.field in KEY_FIELDS) or first == self._first(block.headings[-1]):
            return True
        if not any(map(self.has_figures, block.body[:20])):
            return False
        if 1 in (self._lexicon.label(below).round, round_of_card(below)):
            return self._shape(row).count(TEXT) > 1 and TEXT not in self._shape(following).strip()[1:-1]
        apart = row > block.body[-1] + 1 or not self.has_figures(block.body[-1])
        return apart and (not self._lexicon.is_person(first) or number(below) is not None)

    def is_upper(self, row: int, lower: int) -> bool:
        """Whether the row heads the same columns as the headings under it."""
        shape, cells, start = self._shape(row), self._cells(row), self._indent(lower)
        if lower - row > 3 or (NUMBER in shape and shape[0] not in (KEY, BLANK)):
            return False
        labels = [self._lexicon.label(cell) for cell in cells]
        if any(
            label.exact and label.field in KEY_FIELDS for label in labels[:start]
        ):  # it is merged with the cell under it
            return len(shape.replace(BLANK, "")) > 1 or not self.is_caption(row)
        first = start + (start == 0 or self._shape(lower)[start] == KEY)
        spanning = [
            label for cell, label in zip(cells[first:], labels[first:], strict=True) if cell and not label.is_sum
        ]
        if not spanning or self.is_caption(row):
            return False
        if not all(label.is_unknown for label in spanning):
            return (
                len(spanning) > 1
                and not any(label.is_unknown for label in spanning)
                and labels[0].ordinal is None
                and not self._is_side_by_side(lower)
            )
        below = self._words(lower)  # names, over columns that do not say whose they are
        generic = sum(label.field in (Field.SCORE, Field.TOTAL) or bool(label.game) for label in below) >= len(spanning)
        rounds = self._shape(lower).count(NUMBER) > 2 and len(spanning) > 1
        return (generic or rounds) and not any(x.field in NAME_FIELDS for x in below) and not any(map(is_prose, cells))

    def _is_side_by_side(self, row: int) -> bool:
        return self._cells(row).count(self._first(row)) > 1 and self._shape(row).lstrip()[0] == KEY
