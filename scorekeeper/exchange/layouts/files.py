"""Reading whole files, and accounting for everything in them."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.model.event import Event
from scorekeeper.event.model.games import Game
from scorekeeper.event.model.limits import MAX_PLAYERS, MAX_SHEETS
from scorekeeper.event.model.sheet import Kept
from scorekeeper.exchange.dates import evident_order, parse_date
from scorekeeper.exchange.extra_columns import read_games
from scorekeeper.exchange.headers import Field, field_of
from scorekeeper.exchange.layouts.answers import LEFT_OUT, Answers, Question, Remark, Role, Spot, Topic, tab_name
from scorekeeper.exchange.layouts.cells import NUMBER
from scorekeeper.exchange.layouts.found import Contents, Context, Found, FoundSheet
from scorekeeper.exchange.layouts.labels import Lexicon
from scorekeeper.exchange.layouts.limits import too_many
from scorekeeper.exchange.layouts.meaning import settle_lines
from scorekeeper.exchange.layouts.proposing import tables_in
from scorekeeper.exchange.layouts.sheets import REPEATS, SheetMaker
from scorekeeper.exchange.layouts.strays import about_players
from scorekeeper.exchange.layouts.summaries import Summaries
from scorekeeper.exchange.layouts.tables import Findings, Table
from scorekeeper.exchange.reading.code_pages import CODE_PAGES, is_settled
from scorekeeper.exchange.reading.grids import Book, Grid, read_book
from scorekeeper.progress import Progress, unwatched
from scorekeeper.words import capitalized

NOTHING_FOUND = (
    "no players or scores were found. It needs a column headed “Player” or “Name”, "
    "or players across the top with the rounds down the side."
)


def read_files(paths: Iterable[Path], event: Event, answers: Answers, progress: Progress = unwatched) -> Found:
    return read_books(
        [read_book(path, answers.encoding, progress) for path in dict.fromkeys(paths)], event, answers, progress
    )


def read_books(books: Sequence[Book], event: Event, answers: Answers, progress: Progress = unwatched) -> Found:
    """Reads on past whatever is unclear, so that every question and problem is known at once."""
    found, read = Found(), dict[Table, Contents]()
    for book in books:
        grids = [_retyped(grid, answers) for grid in book.grids]
        found.games |= _games_in(grids, event, found.findings)
        lexicon = Lexicon(event, {**event.games, **found.games}.values())
        worked_out = _exported_results(grids)
        for grid in grids:
            found.tables[grid] = [] if grid in worked_out else list(tables_in(grid, lexicon, answers, progress))
        tables = about_players([table for grid in grids for table in found.tables[grid]], lexicon)
        context = _context(book, tables, Context(event, lexicon, answers))
        for table in tables:
            settle_lines(table, context)
            read[table] = SheetMaker(table, context).make(progress)
        _ask_encoding(book, answers, found.findings)
    Summaries(read).check()
    for table, contents in read.items():
        if not table.why:
            found.add(contents)
    found.sheets = _without_copies(found.sheets, answers, found.findings)
    for book in books:
        _account_for(book, found, read)
    found.findings.questions = list(
        {
            each.key: each for each in sorted(found.findings.questions, key=lambda each: bool(each.default))[::-1]
        }.values()
    )[::-1]
    found.findings.problems = list(dict.fromkeys(found.findings.problems))
    for what, amount, limit in (
        ("players", len(found.players), MAX_PLAYERS),
        ("sheets", len(found.sheets), MAX_SHEETS),
    ):
        if amount > limit:
            raise too_many(books[-1].name, what, limit)
    return found


def _retyped(grid: Grid, answers: Answers) -> Grid:
    changes = {(row, column): text for (tab, row, column), text in answers.retyped.items() if tab == tab_name(grid)}
    if not changes:
        return grid
    rows = list(grid.rows)
    for (row, column), text in changes.items():
        cells = [*rows[row], *[""] * (column + 1 - len(rows[row]))]
        cells[column] = text.strip()
        rows[row] = tuple(cells)
    return replace(grid, rows=rows)


def _exported_results(grids: Sequence[Grid]) -> list[Grid]:
    if not any(Field.PLAYER_STATUS in map(field_of, grid.rows[0]) for grid in grids if grid.rows):
        return []
    return [grid for grid in grids if grid.tab == "Awards" or grid.tab.endswith("standings")]


def _games_in(grids: Sequence[Grid], event: Event, findings: Findings) -> dict[str, Game]:
    """An export describes the organizer's own games, which must be known before anything else is read."""
    games: dict[str, Game] = {}
    for grid in grids:
        headings = grid.rows[0] if grid.rows else ()
        for column in (at for at, heading in enumerate(headings) if field_of(heading) is Field.OWN_GAMES):
            for row in (row for row in range(1, len(grid.rows)) if grid.cell(row, column)):
                try:
                    games |= {game.id: game for game in read_games(grid.cell(row, column), event)}
                except (UnreadableError, RefusedError) as error:
                    findings.problems.append(Remark(Spot(grid, row, column), str(error)))
    return games


def _context(book: Book, tables: Sequence[Table], context: Context) -> Context:
    event, answers, lexicon = context.event, context.answers, context.lexicon
    dates = {line.label.date for table in tables for line in (*table.rows, *table.columns)} - {""}
    order = answers.dates or evident_order(dates)
    whole = []
    for text in sorted(dates)[:20]:
        with suppress(UnreadableError):
            whole.append(parse_date(text, order or "dmy"))
    known = (
        max(whole, default="") or event.details.first_day or max((s.date for s in event.sheets.values()), default="")
    )
    return replace(
        context,
        game=answers.game and (lexicon.game_titled(answers.game) or event.game_named(answers.game).id),
        file_game=lexicon.label(Path(book.name).stem).game,
        names_games=len({table.caption.game for table in tables} - {""}) > 1
        or 0
        < sum(bool(table.caption.game) for table in tables if table.columns_of(Role.SCORE))
        < sum(bool(table.columns_of(Role.SCORE)) for table in tables),
        has_rounds=any(table.has_rounds for table in tables),
        date_order=order,
        near=date.fromisoformat(known) if known else date.today() - timedelta(days=170),  # games are in the past
    )


def _ask_encoding(book: Book, answers: Answers, findings: Findings) -> None:
    pages = list(book.code_pages)
    if len(pages) > 1 and not answers.encoding:
        settled = is_settled(pages)
        options = {page.name: f"{page.sample} ({CODE_PAGES[page.name]})" for page in pages}
        text = (
            f"It is an older kind of text, read as: {pages[0].sample}."
            if settled
            else "Its letters can be read in more than one way."
        )
        findings.questions.append(
            Question(Topic.ENCODING, Spot(book.grids[0]), text, options, default=pages[0].name * settled)
        )


def _without_copies(sheets: list[FoundSheet], answers: Answers, findings: Findings) -> list[FoundSheet]:
    """The very same rounds twice are one game that was copied, unless the file calls them two."""
    first: dict[Hashable, FoundSheet] = {}
    kept = []
    for found in sheets:
        sheet = found.sheet
        full = not sheet.number and sheet.kept is not Kept.TOTALS and answers.repeats != "each"
        earlier = first.setdefault((found.spot.grid.file, sheet.game, sheet.content), found) if full else found
        called_two = (earlier.place and found.place and earlier.place != found.place) or (
            earlier.sheet.date and sheet.date and earlier.sheet.date != sheet.date
        )
        if earlier is found or (called_two and earlier.spot.grid is found.spot.grid):
            kept.append(found)
        elif answers.repeats or not called_two:
            findings.left_out.append(Remark(found.spot, "This sheet is left out, as it is a copy of an earlier one."))
        else:
            findings.questions.append(
                Question(Topic.REPEATS, found.spot, "An earlier sheet has the very same scores.", REPEATS)
            )
    return kept


def _account_for(book: Book, found: Found, read: dict[Table, Contents]) -> None:
    """Everything with a number in it is a score, a check, or listed here with its reason."""
    findings, asked = found.findings, len(found.findings.questions)
    grids = [grid for grid in found.tables if grid.file == book.name]
    tables = [table for grid in grids for table in found.tables[grid]]
    for table in tables:
        if not table.why:
            _list_lines(table)
        findings.add(table.findings)
    for grid in grids:
        if grid.rows and not found.tables[grid]:
            findings.left_out.append(Remark(Spot(grid), "This tab is left out, as it has no scores of its own."))
    whole_file = Spot(Grid(book.name, "", ()))
    findings.left_out += [
        Remark(whole_file, f"The tab “{tab}” is left out, as it is hidden.") for tab in book.hidden_tabs
    ]
    used = any(
        table in read and not table.why and (read[table].players or (table.block.headings and not table.across))
        for table in tables
    )
    if not used and len(findings.questions) == asked and not findings.problems:
        findings.problems.append(Remark(whole_file, NOTHING_FOUND))


def _list_lines(table: Table) -> None:
    block = table.block
    for line in (*table.columns_of(*LEFT_OUT), *table.rows_of(*LEFT_OUT)):
        if table.is_export and line.role is Role.DERIVED:
            continue
        filled = line.is_row or any(table.grid.cell(row, line.index) for row in block.body)
        if filled and not any(question.area == table.area(line) for question in table.findings.questions[:200]):
            why = line.why or "it is not a score"
            table.findings.left_out.append(
                Remark(table.spot(line), f"{capitalized(line.name) if line.text else 'It'} is left out, as {why}.")
            )
    for line in table.columns_of(Role.DETAIL):
        if line.label.field in (Field.ID, Field.ROOM):
            table.findings.left_out.append(
                Remark(table.spot(line), f"{line.name} is used only to tell namesakes apart.")
            )
    for row in block.captions:
        if block.shape(row).count(NUMBER) > 1:
            table.findings.left_out.append(
                Remark(Spot(table.grid, row), "It is left out, as it stands above the headings.")
            )
