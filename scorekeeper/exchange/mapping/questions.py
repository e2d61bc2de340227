"""Accounting for every line of a file: a question for each kind that has no role, and a sentence for each left out."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from scorekeeper.exchange.files.grid import column_letter
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.mapping.answers import END, LEFT_OUT, Area, Role, Topic
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.found import Contents, Question, Remark, Spot
from scorekeeper.exchange.mapping.table import Line, Mapping, Rounds, Table, Why
from scorekeeper.words import capitalized, count, few_of, listed, quoted

ROLE_NAMES = {
    Role.PLAYER: "Players' names",
    Role.SURNAME: "Last names",
    Role.TEAM: "Teams",
    Role.ROUND: "Rounds",
    Role.GAME: "Which game",
    Role.SHEET: "Sheet numbers",
    Role.DATE: "Dates",
    Role.STATUS: "Practice, void or stopped",
    Role.HEADING: "Headings",
    Role.SCORE: "Scores",
    Role.PART: "Part of a score",
    Role.PENALTY: "Penalties",
    Role.TOTAL: "Totals",
    Role.DERIVED: "Worked out",
    Role.IGNORED: "Left out",
    Role.DETAIL: "Details",
}
_SENTENCES = {
    Why.TOLD: "{} is left out, as you said.",
    Why.NO_SCORE: "{} is left out, as it is not a score.",
    Why.WORKED_OUT: "{} is left out, as it is worked out from the scores.",
    Why.OTHER_TOTAL: "{} differs from the total beside it. Is it the score that counts?",
    Why.NO_TOTAL: "{} is not the sum of the scores beside it. Does it hold scores of its own?",
    Why.HIDDEN: "{} is left out, as it is hidden.",
    Why.SUMMARY: "{} is left out, as it only sums up the other scores.",
    Why.UNKNOWN: "What is in {}?",
    Why.UNLABELLED: "What is in {}? Nothing in the file says.",
    Why.NAMELESS: "There are scores but no player's name in {}. Type the name in, or leave them out.",
    Why.TWICE: "{} says the same as another heading. Does it hold scores that count?",
    Why.EXTRA: "{} may belong in a score, but the file does not say in which game or round.",
    Why.PARTS: "The total is the sum of {}. Are they parts of one score?",
    Why.SUM_OF_OTHERS: "{} can be worked out exactly from the others. Does it hold scores of its own?",
    Why.NAME_OR_THING: "Is {} a player?",
    Why.HIDDEN_GAME: "{} is hidden. Do its scores count?",
    Why.REMARK: "Do the scores beside the remark {} count?",
    Why.OTHER_GAME: "{} is not a game of this event. Add the game first, or leave its scores out.",
    Why.STALE_SUMMARY: "{} may sum up other games. Is each of its figures one more game?",
    Why.SET_ASIDE: "{} may not be of this event. Do its scores count?",
    Why.TEAM_SCORES: "The scores may be those of the teams under {}, and not their players'. Whose are they?",
}
_OF_A_COLUMN = {
    Why.REMARK: "Do the scores beside the remarks under {} count?",
    Why.OTHER_GAME: "Nothing under {} is a game of this event.",
}
_LEAVE_OUT = {Role.IGNORED: "Leave it out"}
_YES_OR_NO = {Role.SCORE: "Yes", Role.IGNORED: "No, leave it out"}
_TOTALS = {Role.TOTAL: "The totals of the game"}
_COLUMN_OPTIONS = {
    Why.TEAM_SCORES: {Role.TEAM: "Each player's own", Role.PLAYER: "The teams': each plays as one player"},
    Why.PARTS: {Role.PART: "Yes, add them up", Role.IGNORED: "Use only the total", Role.SCORE: "No, each is a score"},
    Why.OTHER_TOTAL: {Role.SCORE: "Yes", Role.IGNORED: "No, use the total"},
    Why.REMARK: {Role.STATUS: "Yes, unless one says practice or void", Role.IGNORED: "Yes, all of them"},
    Why.OTHER_GAME: {Role.SHEET: "It only tells one sheet from another"} | _LEAVE_OUT,
}
_MOST_KINDS = 8  # of rows in one table; more are asked about together
_MOST_PLACES = 3  # in a flag; more are named by their heading
_LONG_RUN = 6  # unknown columns of figures side by side, which are then asked about together


def sentence(line: Line, otherwise: str = "this") -> str:
    text = _SENTENCES.get(line.why, "")
    return capitalized(text.format(quoted(line.name) if line.name else otherwise))


class _Open(NamedTuple):
    """Lines of one table that one answer settles."""

    table: Table
    lines: list[int]
    line: Line
    is_row: bool
    options: dict[Role, str]


def account_for(tables: dict[Table, Mapping], contents: Contents) -> None:
    """The tables are those of one file."""
    kinds: dict[Hashable, list[_Open]] = defaultdict(list)
    for table, mapping in tables.items():
        if mapping.whole.role is None:
            contents.ask(_about_table(table, mapping.whole))
        elif mapping.whole.role in LEFT_OUT:
            contents.left_out.append(Remark(Spot(table.grid, table.top), sentence(mapping.whole, "this table")))
        else:
            contents.left_out += _left_out(table, mapping)
            for each in (*_open_columns(table, mapping), *_open_rows(table, mapping)):
                names = tuple(_name_of(each, mapping, line) for line in each.lines[:_MOST_KINDS])
                where = (table.grid, *(() if each.is_row else each.lines)) if not all(names) else ()
                kinds[each.is_row, each.line.why, frozenset(names), where].append(each)
    for alike in kinds.values():
        contents.ask(_about_lines(alike, tables))


def _name_of(each: _Open, mapping: Mapping, line: int) -> str:
    return (mapping.rows if each.is_row else mapping.columns)[line].name


def _about_table(table: Table, whole: Line) -> Question:
    options: dict[str, str] = {Role.IGNORED: "No, leave it out", Role.SCORE: "Yes, import it"}
    return Question(Topic.ROLE, Spot(table.grid, table.top), sentence(whole, "this table"), options, (table.area,))


def _left_out(table: Table, mapping: Mapping) -> Iterator[Remark]:
    for column, line in mapping.columns.items():
        if line.role in LEFT_OUT and not mapping.exact and any(table.cells(column)):
            yield Remark(Spot(table.grid, column=column), sentence(line))
    for row, line in mapping.rows.items():
        if line.role in LEFT_OUT:
            yield Remark(Spot(table.grid, row), sentence(line))
    for row in table.titles:
        cells = table.filled(row)
        if row > table.top and not any(body > row for body in table.body[-1:]):
            yield Remark(Spot(table.grid, row), f"{quoted(cells[0])} is left out, as it is a note under the table.")


def _has_figures(table: Table, column: int) -> bool:
    return any(kind(text) is Kind.NUMBER for text in table.cells(column))


def _open_columns(table: Table, mapping: Mapping) -> Iterator[_Open]:
    def kind_of(column: int) -> tuple[Why, bool] | None:
        line = mapping.columns[column]
        if not line.is_open:
            return None
        counts = table.cells(column)[:3] == ["1", "2", "3"]  # so it is no score, and is asked about alone
        return line.why, _has_figures(table, column) and not counts

    kinds: dict[Hashable, list[int]] = defaultdict(list)
    for found, group in groupby(mapping.columns, kind_of):
        run = list(group)
        together = found and found[1] and (len(run) >= _LONG_RUN or found[0] is Why.PARTS)
        for column in run if found else ():
            line = mapping.columns[column]
            unnumbered = re.sub("[0-9]+", "", line.name)  # `Bid 1` and `Bid 2` are one kind
            is_numbered = line.why is Why.UNKNOWN and unnumbered not in (line.name, "")
            kinds[run[0] if together else unnumbered if is_numbered else column].append(column)
    for columns in kinds.values():
        yield _Open(table, columns, mapping.columns[columns[0]], False, _column_options(table, mapping, columns[0]))


def _column_options(table: Table, mapping: Mapping, column: int) -> dict[Role, str]:
    """The likely roles. Any other can be given too."""
    why, before = (
        mapping.columns[column].why,
        [at for at, line in mapping.columns.items() if at < column and line.is_read],
    )
    added = {Role.PART: f"Add it to {quoted(table.heading(before[-1]))}" if before else "Parts of one score, to add up"}
    if why is Why.EXTRA:
        penalty = {Role.PENALTY: f"A penalty in the game of {quoted(table.heading(before[-1]))}"} if before else {}
        return added | penalty | _LEAVE_OUT if before else _LEAVE_OUT
    if why in _COLUMN_OPTIONS:
        return _COLUMN_OPTIONS[why]
    if why not in (Why.UNKNOWN, Why.UNLABELLED):
        totals = _TOTALS if why is Why.SUM_OF_OTHERS and mapping.rounds is Rounds.COLUMNS else {}
        return _YES_OR_NO | (added if why is Why.TWICE else totals)
    kinds = set(map(kind, table.cells(column))) - {Kind.BLANK}
    if kinds == {Kind.DATE}:
        roles = [Role.DATE]
    elif Kind.NUMBER in kinds and mapping.labels[column].field is not Field.ID:
        roles = [Role.SCORE, Role.PART, Role.TOTAL, Role.SHEET, Role.ROUND]
    else:
        roles = [Role.PLAYER, Role.SURNAME, Role.TEAM, Role.SHEET, Role.ROUND]
    return {role: added.get(role, ROLE_NAMES[role]) for role in roles} | _LEAVE_OUT


def _open_rows(table: Table, mapping: Mapping) -> Iterator[_Open]:
    by_why: dict[Why, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, line in sorted(mapping.rows.items()):
        if line.is_open:
            by_why[line.why][line.name].append(row)
    for why, by_name in by_why.items():
        groups = list(by_name.values())
        for rows in groups if len(groups) <= _MOST_KINDS else [sorted(row for each in groups for row in each)]:
            yield _Open(table, rows, mapping.rows[rows[0]], True, _row_options(mapping, why))


def _row_options(mapping: Mapping, why: Why) -> dict[Role, str]:
    if why in (Why.NAMELESS, Why.OTHER_GAME):
        return _LEAVE_OUT
    if why is Why.EXTRA:
        added = {Role.PART: "Add it to the row above", Role.PENALTY: "A penalty in the game above"}
        return added | _LEAVE_OUT if mapping.players else _LEAVE_OUT
    totals = _TOTALS if mapping.rounds in (Rounds.ROWS, Rounds.UNSAID) else {}
    if why in (Why.UNKNOWN, Why.UNLABELLED):
        return {Role.SCORE: ROLE_NAMES[Role.SCORE]} | totals | _LEAVE_OUT
    return _YES_OR_NO | (totals if why is Why.SUM_OF_OTHERS else {})


def _about_lines(alike: Sequence[_Open], tables: dict[Table, Mapping]) -> Question:
    first = alike[0]
    table, line, lines = first.table, first.line, first.lines
    names = list(dict.fromkeys(_name_of(first, tables[table], each) for each in lines))
    areas = tuple(area for each in alike for area in _areas(each, tables))
    by_name = len(names) == 1 and re.fullmatch(r"[\w .-]{1,60}", line.name)
    if by_name and (len(areas) > _MOST_PLACES or (first.is_row and line.why in (Why.REMARK, Why.OTHER_GAME))):
        areas = (Area.named(line.name),)
    if all(names):
        subject = few_of(list(map(quoted, names)))
    elif first.is_row:
        subject = "this row" if len(lines) == 1 else count(len(lines), "row")
    else:
        subject = f"column{'s' * (len(lines) > 1)} {few_of(list(map(column_letter, lines)))}"
    sentences = _SENTENCES if first.is_row else _SENTENCES | _OF_A_COLUMN
    text = capitalized(sentences[line.why].format(subject))
    spot = Spot(table.grid, lines[0]) if first.is_row else Spot(table.grid, column=lines[0])
    if line.why is Why.OTHER_GAME and first.is_row:
        spot = spot._replace(column=table.grid.rows[lines[0]].index(line.name))
    return Question(Topic.ROLE, spot, text, {role.value: words for role, words in first.options.items()}, areas)


def _areas(each: _Open, tables: dict[Table, Mapping]) -> Iterator[Area]:
    """Whole lines, where no other table shares them."""
    table = each.table
    alone = sum(other.grid is table.grid for other in tables) == 1 if len(tables) < _MOST_KINDS**2 else False
    for _, group in groupby(enumerate(each.lines), lambda pair: pair[1] - pair[0]):
        run = [line for _, line in group]
        if each.is_row:
            area = table.row_area(run[0], run[-1])
            yield area._replace(left=0, right=END) if alone else area
        else:
            area = table.column_area(run[0], run[-1])
            yield area._replace(top=0, bottom=END) if alone else area


def how_to_answer(question: Question, *, with_tabs: bool) -> str:
    """With the command's flags. Tabs are named when the import has more than one."""
    by_tab = defaultdict(list)
    for area in question.areas:
        by_tab[f"{area.tab}!" if with_tabs and area.tab else ""].append(area.cells)
    flags = []
    for answer, wording in question.options.items():
        values = [f"{tab}{','.join(cells)}={answer}" for tab, cells in by_tab.items()] or [answer]
        flag = " ".join(f"--{question.topic} {_for_a_shell(value)}" for value in values)
        flags.append(flag if wording.lower() == answer.lower() else f"{flag} ({wording})")
    return f"{question.spot.says(question.text)} Say which with {listed(flags, 'or')}."


def _for_a_shell(value: str) -> str:
    return value if re.fullmatch(r"[\w-]+", value) else f'"{value}"'
