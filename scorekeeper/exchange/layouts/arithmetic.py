"""Whether one line of figures is worked out from others. This raises questions, and never drops a line."""

from collections.abc import Callable, Sequence

from scorekeeper.exchange.headers import words_of
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import LABEL_ROLES, Role
from scorekeeper.exchange.mapping.cells import amount
from scorekeeper.exchange.mapping.table import Why

Working = Callable[[Sequence[float]], float]
_BY_NAME: dict[str, Working] = {"max": max, "min": min}


def figures(texts: Sequence[str]) -> list[float]:
    return [value for text in texts if (value := amount(text)) is not None]


def follows(line: Sequence[str], others: Sequence[Sequence[str]], working: Working = sum) -> bool:
    """Wherever it has a figure."""
    crossings = zip(line, zip(*others, strict=True), strict=False)
    return all(amount(text) in (None, round(working(figures(cells) or [0]), 6)) for text, cells in crossings)


def _worked_out(lines: dict[int, list[str]], names: dict[int, str]) -> list[int]:
    """The lines that are exactly the sum of all the others; or their highest, under the name of Max."""
    first = {key: sum(figures(line[:1])) for key, line in lines.items()}
    whole = sum(first.values())
    suspects: dict[int, Working] = dict.fromkeys([key for key in lines if 2 * first[key] == whole][:3], sum)
    named = {words_of(name): key for key, name in names.items() if len(name) < 5 and len(figures(lines[key])) > 1}
    suspects |= {named[name]: working for name, working in _BY_NAME.items() if name in named}
    found = []
    for key, working in suspects.items():
        others = [line for each, line in lines.items() if each != key]
        crossings = (cells for text, *cells in zip(lines[key], *others, strict=True) if amount(text) is not None)
        combines = any(sum(map(bool, figures(cells))) > 1 for cells in crossings)  # or any copy would pass
        if follows(lines[key], others, working) and combines:
            found.append(key)
    return found


def ask_about_sums(sketch: Sketch) -> None:
    table, columns, rows = sketch.table, sketch.of(Role.SCORE) or sketch.of(Role.TOTAL), sketch.score_rows()
    cell, is_known = table.grid.cell, sketch.lexicon.event.find_player
    if len(rows) > 1 and len(sketch.of(Role.PLAYER)) < 2:
        names = {column: sketch.players.get(column, "") for column in columns}
        for column in _worked_out({each: table.cells(each) for each in columns}, names):
            is_inner_round = sketch.labels[column].round and column != columns[-1]
            if not (is_inner_round or is_known(names[column])):
                sketch.give(column, None, Why.SUM_OF_OTHERS)
    keys = sketch.of(Role.PLAYER) or sketch.of(*LABEL_ROLES)
    if sketch.of(Role.ROUND) or (sketch.of(Role.PLAYER) and sketch.of(*LABEL_ROLES)):
        return  # each row says which round or game it is of
    lines = {row: [cell(row, column) for column in columns] for row in rows}
    names = {row: cell(row, keys[0]) if keys else "" for row in rows}
    for row in _worked_out(lines, names):
        if (len(figures(lines[row])) > 1 or row == rows[-1]) and not is_known(names[row]):
            sketch.give_row(row, None, Why.SUM_OF_OTHERS, names[row])
