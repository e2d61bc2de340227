"""Finding the players and sheets in files, whichever way they are laid out."""

from collections.abc import Iterable
from itertools import islice, pairwise
from pathlib import Path

from scorekeeper.errors import UnreadableError
from scorekeeper.exchange.headers import NAME_FIELDS, field_of, game_named
from scorekeeper.exchange.layouts.found import Answers, Found, at
from scorekeeper.exchange.layouts.paper_layout import label_column, read_paper
from scorekeeper.exchange.layouts.row_layout import RowReader
from scorekeeper.exchange.reading.grids import Grid, Row, read_grids

_ROWS_BEFORE_HEADINGS = 50


def read_files(paths: Iterable[Path], answers: Answers) -> Found:
    found = Found()
    for path in paths:
        with at(path.name):
            grids = read_grids(path)
        read = [
            read_grid(grid, path.name + (f", tab “{grid.tab}”" if len(grids) > 1 else ""), answers, found)
            for grid in grids
        ]
        if not any(read):
            raise UnreadableError(
                f"{path.name}: no players or scores were found. It needs a column headed “Player” or “Name”, "
                "or players across the top with the rounds down the side."
            )
        found.notes += [
            f"The tab “{grid.tab}” is left out." for grid, used in zip(grids, read, strict=True) if not used
        ]
    return found


def _fields(row: Row) -> set[str | int]:
    return {field for cell in row[1] if (field := field_of(cell)) is not None}


def _is_like_the_paper(top: list[Row], header: Row | None) -> bool:
    """Under a heading like Name, one row that starts with “1” or “Ace” proves nothing: round 2 must follow it."""
    for index, pair in enumerate(pairwise(top)):
        if (column := label_column(*pair)) is not None:
            following = [
                field_of(cell) for _, cells in top[index + 2 : index + 3] for cell in cells[column : column + 1]
            ]
            return header is None or (
                following == [2] and (pair[0] == header or len(list(filter(None, header[1]))) == 1)
            )
    return False


def read_grid(grid: Grid, place: str, answers: Answers, found: Found) -> bool:
    """False when it holds nothing to import."""
    with at(place):
        top = list(islice((row for row in grid.rows() if any(map(str.strip, row[1]))), _ROWS_BEFORE_HEADINGS))
        header = max(
            (row for row in top if _fields(row) & NAME_FIELDS), key=lambda row: len(_fields(row)), default=None
        )
        fields = _fields(header) if header else set()
        has_rounds = any(isinstance(field, int) for field in fields)
        if not (has_rounds or {"game", "sheet"} & fields) and _is_like_the_paper(top, header):
            read_paper(grid, game_named(place), answers, found)
        elif header and (
            has_rounds or "result" not in fields | _fields(top[0])
        ):  # standings and awards are worked out, not imported
            titles = " ".join(cell for number, cells in top if number < header[0] for cell in cells)
            RowReader(grid, header, game_named(titles) or game_named(place), answers, found).read()
        else:
            return False
    return True
