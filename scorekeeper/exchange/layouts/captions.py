"""What the titles over a table say of its game, its sheet and its day."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from scorekeeper.exchange.headers import Unit, words_of
from scorekeeper.exchange.layouts.blocks import Block
from scorekeeper.exchange.layouts.cells import NUMBER, kind
from scorekeeper.exchange.layouts.labels import Label, Lexicon

_TITLES_LOOKED_AT = 40


def sheet_number(text: str) -> str:
    return re.sub(r"^'?([0-9]+)[.,]0+$", r"\1", unicodedata.normalize("NFKC", text))


def caption_of(rows: Iterable[Sequence[str]], lexicon: Lexicon) -> Label:
    """The last to say a thing wins."""
    said = Label()
    for cells in rows:
        filled = [cell for cell in cells if cell][:8]
        for before, cell in zip(["", *filled], filled, strict=False):
            if kind(cell) != NUMBER or "date" in words_of(before):
                texts = cell.splitlines()[:4]
            else:
                texts = [f"{before} {sheet_number(cell)}"] * lexicon.label(before).exact
            for text in texts:
                said = _said_by(text, lexicon).under(said)
    return said


def _said_by(text: str, lexicon: Lexicon) -> Label:
    label = lexicon.label(text)
    if label.rest:  # “Scores up to Tuesday” is not the title of Tuesday's game
        return Label(game=label.game, sheet=label.sheet, date=label.date * ("date" in words_of(text).split()))
    sitting = f"{label.sitting} round {label.round}".strip() if label.unit is Unit.ROUND else label.sitting
    return Label(game=label.game, sitting=sitting, sheet=label.sheet, date=label.date, status=label.status)


class GameTitles:
    """A title that names a game speaks for what stands under it, and failing that for what stands to its right."""

    def __init__(self, blocks: Sequence[Block], lexicon: Lexicon) -> None:
        self._titles = sorted(
            (row, column, game)
            for block in blocks
            for row in (*block.captions, *filter(block.is_one_text, block.body))
            for column, cell in enumerate(block.cells(row), block.columns.start)
            if cell and (game := lexicon.label(cell).game)
        )

    def game_over(self, block: Block) -> str:
        end = bisect_right(self._titles, (block.headings or block.body)[0], key=lambda title: title[0])
        above = self._titles[max(0, end - _TITLES_LOOKED_AT) : end]
        over = [title for title in above if title[1] in block.columns]
        left = [title for title in above if title[1] < block.columns.start]
        return (over or left or above or [(0, 0, "")])[-1][2]
