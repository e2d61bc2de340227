"""From a tab to its tables: proposing a role for every row and column, and then checking the proposal."""

import re
from collections.abc import Iterator
from dataclasses import replace

from scorekeeper.event.model.limits import MAX_PLAYERS
from scorekeeper.exchange.headers import NAME_FIELDS, Field, words_of
from scorekeeper.exchange.layouts.answers import LEFT_OUT, Answers, Role
from scorekeeper.exchange.layouts.axis import scoring
from scorekeeper.exchange.layouts.blocks import Block
from scorekeeper.exchange.layouts.captions import GameTitles, caption_of
from scorekeeper.exchange.layouts.cells import NUMBER
from scorekeeper.exchange.layouts.columns import Columns
from scorekeeper.exchange.layouts.cutting import Cutter
from scorekeeper.exchange.layouts.labels import Lexicon, is_prose
from scorekeeper.exchange.layouts.limits import require_within_limits
from scorekeeper.exchange.layouts.outsiders import ask_about_outsiders
from scorekeeper.exchange.layouts.player_lines import PlayerLines
from scorekeeper.exchange.layouts.rows import Rows, complain_of_unknown_games
from scorekeeper.exchange.layouts.running_lines import leave_out_running_lines
from scorekeeper.exchange.layouts.score_lines import ScoreLines, place_chosen_rounds
from scorekeeper.exchange.layouts.tables import Table
from scorekeeper.exchange.reading.grids import Grid
from scorekeeper.progress import Progress

_TOP_ROWS = 200
_NOT_THIS_EVENT = re.compile(r"\b(template|example|sample|old|last year|backup)\b")
_ROSTER = re.compile(r"\b(players|roster|names|guests|entrants)\b")
_MANY_FIGURES = 18


def tables_in(grid: Grid, lexicon: Lexicon, answers: Answers, progress: Progress) -> Iterator[Table]:
    if len(grid.rows) > MAX_PLAYERS:  # its first rows show how to measure it, before any work is done on the rest
        top = list(tables_in(replace(grid, rows=grid.rows[:_TOP_ROWS]), lexicon, answers, progress))
        if all(table.why and not table.findings.questions for table in top) and any(grid.rows[:_TOP_ROWS]):
            return
        for table in top[:3]:
            require_within_limits(table, grid)
    blocks = Cutter(grid, lexicon, answers, lambda block: _has_scores(block, lexicon), progress).blocks()
    tab, titles = caption_of([[grid.tab]], lexicon)._replace(sheet=""), GameTitles(blocks, lexicon)
    if re.fullmatch(r"(Table|Tabelle) ?[0-9]+", grid.tab):  # a program's own name for a tab
        tab = tab._replace(sitting="")
    for at, block in enumerate(blocks):
        progress(at, len(blocks))
        caption = caption_of(map(block.cells, block.captions), lexicon).under(tab)
        table = Table(block, caption._replace(game=titles.game_over(block) or caption.game))
        _propose(table, lexicon, answers, progress)
        yield table


def _has_scores(block: Block, lexicon: Lexicon) -> bool:
    """Whether it says by itself whose scores it holds, and of what."""
    table = Table(block)
    Columns(table, lexicon).propose({}, {})
    values = table.columns_of(Role.SCORE)
    keyed = table.columns_of(Role.PLAYER, Role.ROUND, Role.SHEET, Role.DATE, Role.GAME)
    return bool(values and keyed) and (not table.across or any(line.player or line.label.field for line in values))


def _propose(table: Table, lexicon: Lexicon, answers: Answers, progress: Progress) -> None:
    rows, columns, whole = table.chosen_roles(answers)
    table.chosen = whole is not None
    Columns(table, lexicon).propose(rows, columns)
    if whole in LEFT_OUT:
        table.leave_out("it was marked so")
        return
    table.owner = _owner(table, lexicon)
    Rows(table, lexicon).propose(rows, progress)
    for lines in (table.rows, table.columns) if rows or columns else ():
        place_chosen_rounds([line for line in scoring(lines) if not line.player])
    if table.is_export:
        ScoreLines(table, lexicon, rows=False).check()
    elif _has_names(table, lexicon):
        _leave_out_hidden(table)
        _check(table, lexicon)
    complain_of_unknown_games(table, lexicon)


def _check(table: Table, lexicon: Lexicon) -> None:
    if table.owner:
        ScoreLines(table, lexicon, rows=False).check()
        if len(table.columns_of(Role.SCORE)) == 1:
            ScoreLines(table, lexicon, rows=True).check()
    elif table.columns_of(Role.SCORE):
        PlayerLines(table, lexicon, rows=not table.across).check()
        ask_about_outsiders(table, lexicon)
        leave_out_running_lines(table, lexicon)
        ScoreLines(table, lexicon, rows=table.across).check()
    for line in table.rows_of(Role.SCORE) if table.owner or not table.columns_of(Role.SCORE) else ():
        if line.label.is_sum and len(table.rows) > 1:
            line.leave_out(Role.DERIVED, "it is a total")
    if not table.columns_of(Role.SCORE):
        if any(line.label.field is Field.AVERAGE for line in table.columns):
            table.leave_out("it is a table of standings", summary=True)
    elif not table.grid.alone and not table.chosen and _NOT_THIS_EVENT.search(words_of(table.grid.tab)):
        table.ask_whole("By its name, this tab may not be of this event.", "Import it")


def _owner(table: Table, lexicon: Lexicon) -> str:
    """Each player may have a tab, or a block, with their name over it."""
    if not table.across or any(line.player for line in table.columns) or not table.columns_of(Role.SCORE):
        return ""
    for title in (" ".join(filter(None, table.block.cells(row))) for row in reversed(table.block.captions)):
        if stated := re.match(r"(?:player|name)\b[\s:]*(.+)", title, re.IGNORECASE):
            return stated[1]
        if (
            lexicon.label(title).is_unknown
            and not is_prose(title)
            and not re.search(r"\d", title)
            and (lexicon.is_person(title) or len(title.split()) == 1)
        ):
            return title
    tab = table.grid.tab
    return tab if not table.grid.alone and lexicon.label(tab).is_unknown and not re.search(r"\d", tab) else ""


def _has_names(table: Table, lexicon: Lexicon) -> bool:
    """What may be scores, but of nobody, is asked about. What may be a budget is marked as unsure."""
    lines = (*table.columns, *table.rows[:200])
    figures = sum(table.block.shape(row).count(NUMBER) for row in table.sample)
    names = {line.player for line in lines} - {""}
    labelled = any(
        x.label.round is not None
        or (x.label.names_a_sitting and x.label != table.caption)
        or (x.label.field in (Field.SCORE, Field.TOTAL) and not x.is_row)
        for x in lines
    )
    if table.fields.keys() & NAME_FIELDS or table.owner or table.chosen or any(line.chosen for line in table.columns):
        return True
    if not names:
        if figures > 3 and (labelled or figures >= _MANY_FIGURES):
            table.ask_whole("These may be scores, but no names were found. Mark the row or column that has them.", "")
        table.leave_out("it has no players' scores")
    elif figures:
        table.unsure = not labelled and 3 * sum(map(lexicon.is_person, names)) < len(names) and figures < 9 * len(names)
    else:
        table.unsure = not _ROSTER.search(words_of(table.grid.tab))
    return bool(names)


def _leave_out_hidden(table: Table) -> None:
    """People hide what should not count. But they also hide rounds and games, only to make room."""
    hidden = table.grid.hidden
    for line in scoring([*table.rows, *table.columns]) if hidden.rows or hidden.columns else ():
        if line.chosen or line.index not in (hidden.rows if line.is_row else hidden.columns):
            continue
        if line.label.round is not None or line.label.field is not None:
            continue
        if (
            line.player
            or line.label.is_unknown
            or not any(table.texts(line, table.columns if line.is_row else table.rows))
        ):
            line.leave_out(Role.IGNORED, "it is hidden")
        else:
            table.ask_role(line, f"{line.name} is hidden. Does it count?", "It counts")
