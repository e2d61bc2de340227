"""From files to players and sheets: grids are cut into tables, each gets a mapping, and the reader applies it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from scorekeeper.errors import UnreadableError
from scorekeeper.event.limits import MAX_PLAYERS, MAX_SHEETS
from scorekeeper.event.model import Event
from scorekeeper.exchange.dates import evident_order, parse_date
from scorekeeper.exchange.export import exported_games, exported_table, is_exported_result
from scorekeeper.exchange.files.books import Book, read_book
from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.files.text import ENCODINGS
from scorekeeper.exchange.layouts.cutting import cut
from scorekeeper.exchange.layouts.limits import require_within_limits, too_many
from scorekeeper.exchange.layouts.proposal import propose
from scorekeeper.exchange.layouts.summaries import judge_tables
from scorekeeper.exchange.mapping.answers import LABEL_ROLES, LEFT_OUT, VALUE_ROLES, Answers, Role, Topic
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.found import Contents, Context, Found, Question, Remark, Spot
from scorekeeper.exchange.mapping.labels import Lexicon
from scorekeeper.exchange.mapping.questions import account_for
from scorekeeper.exchange.mapping.reader import read_table
from scorekeeper.exchange.mapping.remembered import recall, to_remember
from scorekeeper.exchange.mapping.repeats import without_copies
from scorekeeper.exchange.mapping.table import Mapping, Rounds, Table
from scorekeeper.exchange.mapping.titles import games_in_titles
from scorekeeper.exchange.mapping.told import means_rows
from scorekeeper.exchange.mapping.writing import settle_writing
from scorekeeper.progress import Progress, unwatched
from scorekeeper.words import quoted

NOTHING_FOUND = (
    "no players or scores were found. It needs a column headed “Player” or “Name”, "
    "or players across the top with the rounds down the side. Spaces alone do not make columns."
)
_HALF_A_YEAR = timedelta(days=170)
_DATES_LOOKED_AT = 20


def open_books(paths: Iterable[Path], event: Event, answers: Answers, progress: Progress) -> list[Book]:
    return [read_book(path, answers.encoding or event.details.encoding, progress) for path in dict.fromkeys(paths)]


def read_files(paths: Iterable[Path], event: Event, answers: Answers, progress: Progress = unwatched) -> Found:
    return read_books(open_books(paths, event, answers, progress), event, answers, progress)


def read_books(books: Sequence[Book], event: Event, answers: Answers, progress: Progress = unwatched) -> Found:
    found = Found()
    for book in books:
        contents = _read_book(book, event, answers, found, progress)
        _confirm_encoding(book, contents, event, answers, found)
        found.add(contents)
    found.problems, found.left_out = list(dict.fromkeys(found.problems)), list(dict.fromkeys(found.left_out))
    if len(found.players) > MAX_PLAYERS:
        raise too_many(books[-1].name, "players", MAX_PLAYERS)
    if len(found.sheets) > MAX_SHEETS:
        raise too_many(books[-1].name, "sheets", MAX_SHEETS)
    return found


def _confirm_encoding(book: Book, contents: Contents, event: Event, answers: Answers, found: Found) -> None:
    """The event's encoding may be wrong for this file, so it adds no name that it could have garbled."""
    if not book.encoding:
        return
    spot, found.encoding = Spot(book.grids[0]), book.encoding
    options = {name: f"{words} ({ENCODINGS.get(name, name)})" for name, words in book.samples.items()}
    if answers.encoding and answers.encoding != book.encoding:
        found.problems.append(Remark(spot, f"It is not written in {quoted(answers.encoding)}."))
    elif not answers.encoding:
        names = (player.display for player in contents.players.values())
        is_safe = book.encoding == event.details.encoding and all(
            each.isascii() or event.find_player(each) for each in names
        )
        text = "It is an older kind of text. Which way are these names right?"
        found.ask(Question(Topic.ENCODING, spot, text, options, default=book.encoding if is_safe else ""))


def _read_book(book: Book, event: Event, given: Answers, found: Found, progress: Progress) -> Contents:
    grids, contents = [_retyped(grid, given) for grid in book.grids], Contents()
    found.games |= exported_games(grids, event, contents)
    lexicon = Lexicon(event, {**event.games, **found.games}.values())
    for grid in grids:
        require_within_limits(grid, lexicon, given)
    tables, answers = _mapped(grids, lexicon, given, found, progress)
    context = _context(book, tables, lexicon, answers)
    wanted = {table: mapping for table, mapping in tables.items() if mapping.whole.role not in LEFT_OUT}
    read = {table: read_table(table, mapping, context, progress) for table, mapping in wanted.items()}
    unexported = [each for table, each in read.items() if not tables[table].exact]
    settle_writing(unexported, answers.scores, event.house, contents)
    for table, whole in judge_tables(tables, read).items():
        tables[table] = tables[table]._replace(whole=whole)
        del read[table]
    account_for(tables, contents)
    for each in read.values():
        contents.add(each)
    contents.sheets = without_copies(contents.sheets, answers.repeats, event.house, contents)
    found.tables |= {grid: {} for grid in grids}
    for table, mapping in tables.items():
        found.tables[table.grid][table] = mapping
    whole_file = Spot(Grid(book.name, "", ()))
    contents.left_out += [
        Remark(whole_file, f"The tab “{tab}” is left out, as it is hidden.") for tab in book.hidden_tabs
    ]
    is_template = any(not table.body and tables[table].columns_of([Role.PLAYER]) for table in read)
    if not (
        contents.players
        or contents.questions
        or contents.problems
        or is_template
        or any(each.exact for each in tables.values())
    ):
        contents.problems.append(Remark(whole_file, NOTHING_FOUND))
    return contents


def _mapped(
    grids: Sequence[Grid], lexicon: Lexicon, given: Answers, found: Found, progress: Progress
) -> tuple[dict[Table, Mapping], Answers]:
    """Also gives the answers with those that are remembered."""
    exported = dict(filter(None, (exported_table(grid, lexicon, given) for grid in grids)))
    taken = {table.grid for table in exported}
    others = [grid for grid in grids if grid not in taken and not (exported and is_exported_result(grid))]
    tables = [table for grid in others for table in cut(grid, lexicon, {}, progress)]
    answers = recall(tables, lexicon.event.mappings.values(), given)
    found.recalled |= answers != given
    found.mappings += to_remember(tables, answers)
    if any(means_rows(area) for area in answers.role):
        tables = [table for grid in others for table in cut(grid, lexicon, answers.role, progress)]
    return exported | propose(tables, lexicon, answers, progress), answers


def _retyped(grid: Grid, answers: Answers) -> Grid:
    changes = {(row, column): text for (tab, row, column), text in answers.retyped.items() if tab == grid.name}
    rows = list(grid.rows) if changes else []
    for (row, column), text in changes.items():
        cells = [*rows[row], *[""] * (column + 1 - len(rows[row]))]
        cells[column] = text.strip()
        rows[row] = tuple(cells)
    return replace(grid, rows=rows) if changes else grid


def _context(book: Book, tables: dict[Table, Mapping], lexicon: Lexicon, answers: Answers) -> Context:
    event, dates = lexicon.event, _dates_in(tables, lexicon)
    order, whole_dates = answers.dates or evident_order(dates), []
    for text in sorted(dates)[:_DATES_LOOKED_AT]:
        with suppress(UnreadableError):
            whole_dates.append(parse_date(text, order or "dmy"))
    played = max((sheet.date for sheet in event.sheets.values()), default="")
    known = max(whole_dates, default="") or event.details.first_day or played
    titles = games_in_titles(list(tables), lexicon)
    scored = {titles[table] for table, mapping in tables.items() if mapping.columns_of(VALUE_ROLES)}
    return Context(
        lexicon,
        answers,
        game=answers.game and (lexicon.game_titled(answers.game) or event.game_named(answers.game).id),
        titles=titles,
        titles_first=len(scored) > 1,
        file_game=lexicon.label(Path(book.name).stem).game,
        has_rounds=any(mapping.rounds in (Rounds.ROWS, Rounds.COLUMNS) for mapping in tables.values()),
        date_order=order,
        near=date.fromisoformat(known) if known else date.today() - _HALF_A_YEAR,  # games are in the past
    )


def _dates_in(tables: dict[Table, Mapping], lexicon: Lexicon) -> set[str]:
    dates = set()
    for table, mapping in tables.items():
        dates |= {label.date for label in mapping.labels.values()}
        dates |= {lexicon.title(table.filled(row)).date for row in table.titles}
        for column in mapping.columns_of(LABEL_ROLES):
            dates |= {text for text in set(table.cells(column)) if kind(text) is Kind.DATE}
    return dates - {""}
