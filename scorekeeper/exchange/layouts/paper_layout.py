"""Reading sheets laid out like the paper: players across, rounds down. A tab may hold several, one under another."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.model.entries import Entry, parse_entry, parse_total
from scorekeeper.event.model.games import BUILT_IN, GOLF
from scorekeeper.event.model.sheet import Seat, Sheet
from scorekeeper.exchange.dates import parse_date
from scorekeeper.exchange.headers import NAME_FIELDS, field_of, game_named, round_heading
from scorekeeper.exchange.layouts.found import Answers, Found, GameError, at, cell_place
from scorekeeper.exchange.layouts.row_layout import sheet_number
from scorekeeper.exchange.reading.grids import Grid, Row
from scorekeeper.words import quoted

MAX_PAPER_ROWS = 20_000

_SHEET_NUMBER = re.compile(r"sheet\s*(?:no\.?|number|#)?[\s:]*([0-9]{1,9}[a-z]?)\b(?![-/.][0-9])", re.IGNORECASE)
_DATE = re.compile(r"\bdate\b[\s:]*([^\t\n]+)", re.IGNORECASE)


def label_column(header: Row, first: Row) -> int | None:
    """Where the rounds are named, if these two rows are the players and round 1."""
    column, label = next((column, cell) for column, cell in enumerate(first[1]) if cell.strip())
    names = [cell for cell in header[1][column + 1 :] if cell.strip()]
    headings = any(field_of(name) in NAME_FIELDS for name in names) and not _names_the_rounds(_cell(header, column))
    return column if field_of(label) == 1 and names and not headings else None


def _names_the_rounds(heading: str) -> bool:
    return heading.lower().removesuffix("s") in {game.unit for game in BUILT_IN.values()}


def read_paper(grid: Grid, hint: str, answers: Answers, found: Found) -> None:
    rows = list(islice((row for row in grid.rows() if any(map(str.strip, row[1]))), MAX_PAPER_ROWS + 1))
    if len(rows) > MAX_PAPER_ROWS:
        raise RefusedError(f"Sheets laid out like the paper can take up to {MAX_PAPER_ROWS:,} rows.")
    starts = [
        (index, column) for index, pair in enumerate(pairwise(rows)) if (column := label_column(*pair)) is not None
    ]
    done = 0
    for (start, column), end in zip(starts, [index for index, _ in starts[1:]] + [len(rows)], strict=True):
        titles = "\n".join("\t".join(cell.strip() for cell in cells) for _, cells in rows[done:start])
        body = [index for index in range(start + 1, end) if _is_score_row(_cell(rows[index], column))]
        if not body:
            raise UnreadableError(f"{cell_place(rows[start + 1][0], column)}: round 1 is there twice.")
        done = body[-1] + 1
        # Any other row between the scores is refused by name. So is one of numbers just after them.
        if done < end and sum(cell.strip().isdigit() for cell in rows[done][1][column + 1 :]) > 1:
            done += 1
        hint = game_named(titles) or hint
        found.add_sheet(_sheet(rows[start], rows[start + 1 : done], column, titles, hint, answers, found))


def _cell(row: Row, column: int) -> str:
    return row[1][column].strip() if column < len(row[1]) else ""


def _is_score_row(label: str) -> bool:
    return bool(round_heading(label)) or field_of(label) == "total"


def _game(corner: str, labels: Sequence[str], hint: str, answers: Answers) -> str:
    headings = [heading for label in labels if (heading := round_heading(label))]
    worded = round_heading(f"{corner.lower().removesuffix('s')} 1") or (0, "")
    last, by_wording = max(number for number, _ in headings), headings[0][1] or worded[1]
    if last == GOLF.rounds and by_wording != GOLF.id:  # nine "rounds" may well be holes
        by_wording = ""
    if game := "rummy" * (last > GOLF.rounds) or answers.game or hint or game_named(corner) or by_wording:
        return game
    raise GameError("It does not say whether these are Rummy or Golf scores.")


def _sheet(header: Row, body: list[Row], labels: int, titles: str, hint: str, answers: Answers, found: Found) -> Sheet:
    game = BUILT_IN[_game(_cell(header, labels), [_cell(row, labels) for row in body], hint, answers)]
    by_round: dict[int, Row] = {}
    for row in body:
        label = _cell(row, labels)
        heading = round_heading(label)
        number = heading[0] if heading else 0
        if not _is_score_row(label) or (heading and not 1 <= number <= game.rounds):
            raise UnreadableError(f"{cell_place(row[0], labels)}: {quoted(label)} is not a {game.unit} or “Total”.")
        if by_round.setdefault(number, row) is not row:
            raise UnreadableError(f"{cell_place(row[0], labels)}: {quoted(label)} is there twice.")
    with at(f"Above row {header[0]}"):
        numbered, dated = _SHEET_NUMBER.search(titles), _DATE.search(titles)
        played = parse_date(dated[1].strip(), answers.date_order) if dated and re.search(r"\d", dated[1]) else ""
        sheet = Sheet("", game, sheet_number(numbered[1]) if numbered else "", played)
    for column in range(labels + 1, max(len(cells) for _, cells in (header, *body))):
        name, texts = _cell(header, column), {number: _cell(row, column) for number, row in by_round.items()}
        if field_of(name) == "aside":
            found.notes.append(f"The column {quoted(name)} is left out.")
        if field_of(name) == "aside" or not (name or any(texts.values())):
            continue
        if _names_the_rounds(name) or name.lower() in ("score", "scores", "points", "pts"):
            place = cell_place(header[0], column)
            raise UnreadableError(
                f"{place}: {quoted(name)} is not a name. Put one sheet under another, with the "
                "names just above round 1."
            )
        entries: list[Entry] = [None] * game.rounds
        total = None
        for number, text in texts.items():
            with at(cell_place(by_round[number][0], column)):
                if number:
                    entries[number - 1] = parse_entry(text, game)
                else:
                    total = parse_total(text)
        with at(cell_place(header[0], column)):
            if not name or field_of(name) == "total":
                raise UnreadableError("This column has scores but no player's name.")
            sheet = found.seated(sheet, Seat(found.player(name), tuple(entries), total))
    return sheet
