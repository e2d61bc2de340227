"""A block of cells copied from a spreadsheet."""

from contextlib import suppress
from typing import NamedTuple

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.sheets.entries import parse_entry
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.exchange.headers import field_of, round_of_card

_MAX_LENGTH = 20_000


class Block(NamedTuple):
    texts: dict[tuple[int, int], str]  # by column and round, where round 0 is the paper's total
    names: dict[int, str]


def _is_score(text: str, sheet: Sheet) -> bool:
    with suppress(UnreadableError):
        parse_entry(text, sheet.spec)
        return True
    return not any(map(str.isalpha, text))


def read_block(text: str, sheet: Sheet, first_round: int, first_column: int) -> Block:
    """It may have the names on top, the rounds named down its side, and a row of totals at the foot."""
    if len(text) > _MAX_LENGTH:
        raise RefusedError("That is too much for one sheet. Use File > Import for many sheets.")
    rows = [[cell.strip() for cell in line.split("\t")] for line in text.rstrip("\r\n").splitlines()]
    has_names = (
        bool(rows)
        and first_round <= 1
        and not any(cell and _is_score(cell, sheet) for cell in rows[0])
        and any(rows[0])
    )
    if (
        has_names
        and len(rows) > 1
        and (not rows[0][0] or field_of(f"{rows[0][0]} 1") == 1)
        and 1 in (field_of(rows[1][0]), round_of_card(rows[1][0]))
    ):
        rows = [cells[1:] for cells in rows]
    names = {column: name for column, name in enumerate(rows.pop(0), first_column) if name} if has_names else {}
    rounds = [*range(max(first_round, 1), sheet.spec.rounds + 1), 0] if sheet.kept != "totals" else [0]
    if len(rows) > len(rounds):
        raise RefusedError(
            f"That is {len(rows)} rows, but there is room for {len(rounds)} from here. Nothing was pasted."
        )
    texts = {
        (column, number): cell
        for number, cells in zip(rounds, rows, strict=False)
        for column, cell in enumerate(cells, first_column)
        if cell
    }
    return Block(texts, names)
