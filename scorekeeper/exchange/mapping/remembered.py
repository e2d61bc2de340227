"""Remembering what the organizer said of a table by its headings, so that tomorrow's version asks nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from scorekeeper.event.names.text import id_from, name_key
from scorekeeper.event.sheets.sources import SavedAnswer, SavedMapping
from scorekeeper.exchange.mapping.answers import LEFT_OUT, Answers, Area, Role, Topic
from scorekeeper.exchange.mapping.cells import Kind, kind
from scorekeeper.exchange.mapping.table import Table
from scorekeeper.exchange.mapping.told import told_of

_WAYS = [topic for topic in Topic if topic not in (Topic.ROLE, Topic.ENCODING)]
_SAMPLE_ROWS = 3
_NO_PLAYER = "no player"


def _headings(table: Table) -> dict[str, int]:
    """The column of each. A table with none is known by its first row."""
    seen: Counter[str] = Counter()
    headings = {}
    for column in table.columns:
        text = name_key(table.heading(column) if table.headings else table.grid.cell(table.top, column))
        seen[text] += 1
        headings[text if seen[text] == 1 else f"{text}\n{seen[text]}"] = column
    return headings


def _titles(tables: Sequence[Table]) -> dict[Table, str]:
    """What tells apart tables that have the same headings."""
    seen: Counter[str] = Counter()
    titles = {}
    for table in tables:
        words = [table.grid.tab, *(text for row in table.titles if row < table.top for text in table.filled(row))]
        title = id_from(*words, *_headings(table))
        seen[title] += 1
        titles[table] = f"{title}/{seen[title]}"
    return titles


def _row_names(table: Table, row: int) -> tuple[str, str]:
    """By its words, which stay when its figures change; and by all of it."""
    cells = table.filled(row)
    words = [table.grid.cell(row, table.columns[0]), *(each for each in cells if kind(each) is not Kind.NUMBER)]
    return id_from(*words), id_from("", *cells)


def to_remember(tables: Sequence[Table], answers: Answers) -> Iterator[SavedMapping]:
    ways = tuple(SavedAnswer(topic.value, getattr(answers, topic)) for topic in _WAYS if getattr(answers, topic))
    if not (ways or answers.role or answers.ticks or answers.afresh):
        return
    named = tuple(SavedAnswer(area.heading, role.value) for area, role in answers.role.items() if area.heading)
    named += tuple(SavedAnswer(name, _NO_PLAYER) for name, is_ticked in answers.ticks.items() if not is_ticked)
    placed = {area: role for area, role in answers.role.items() if not area.heading}
    titles, alike = _titles(tables), defaultdict(list)
    for table in tables:
        alike[tuple(_headings(table))].append(
            _saved(table, placed)._replace(title=titles[table], named=named, ways=ways)
        )
    for headings, saved in alike.items():
        if len({(each.columns, each.rows) for each in saved}) == 1 and not any(each.whole for each in saved):
            saved = [saved[0]._replace(title="")]
        yield from (each._replace(id=id_from("mapping", each.title, *headings)) for each in saved)


def _saved(table: Table, roles: dict[Area, Role]) -> SavedMapping:
    told, headings = told_of(table, roles), _headings(table)
    columns = [SavedAnswer(name, told.columns[at].value) for name, at in headings.items() if at in told.columns]
    rows = {name: role.value for row, role in told.rows.items() for name in _row_names(table, row)}
    for row in set(table.rows).difference(told.rows) if rows else ():
        rows.pop(_row_names(table, row)[0], None)
    sample = (tuple(table.grid.cell(row, at) for at in table.columns) for row in table.body[:_SAMPLE_ROWS])
    return SavedMapping(
        "",
        headings=tuple(headings),
        whole=told.whole.value if told.whole else "",
        columns=tuple(columns),
        rows=tuple(SavedAnswer(*each) for each in rows.items()),
        sample=tuple(sample),
    )


def recall(tables: Sequence[Table], mappings: Iterable[SavedMapping], answers: Answers) -> Answers:
    """The answers, with those given before wherever they say nothing."""
    by_title = defaultdict(list)
    for mapping in sorted(mappings, key=lambda each: (-len(each.headings), each.id)):
        by_title[mapping.title].append(mapping)
    if not by_title or answers.afresh:
        return answers
    roles: dict[Area, Role] = {}
    for table, title in _titles(tables).items():
        headings = _headings(table)
        fitting = [each for each in (*by_title[title], *by_title[""]) if headings.keys() >= set(each.headings)]
        if saved := next(iter(fitting), None):
            roles |= _roles(table, headings, saved)
            unticked = {name: False for name, answer in saved.named if answer == _NO_PLAYER}
            answers = answers._replace(ticks={**unticked, **answers.ticks})
            # Another file may have the same headings and be of another game.
            for topic, answer in saved.ways if _is_later_version(table, headings, saved) else ():
                answers = answers.with_answer(Topic(topic), getattr(answers, topic) or answer)
    earlier = {area: role for area, role in roles.items() if area not in answers.role}
    return answers._replace(role={**earlier, **answers.role})


def _roles(table: Table, headings: dict[str, int], saved: SavedMapping) -> dict[Area, Role]:
    roles = {Area.named(name): Role(role) for name, role in saved.named if role != _NO_PLAYER}
    roles |= {table.column_area(headings[name], headings[name]): Role(role) for name, role in saved.columns}
    rows = dict(saved.rows)
    names = {row: _row_names(table, row) for row in table.rows} if rows else {}
    alike = Counter(by_words for by_words, _ in names.values())
    for row, (by_words, by_all) in names.items():
        # Another row with a player's name is another game, and not a new version of the one that was left out.
        if role := rows.get(by_all) or (rows.get(by_words) if alike[by_words] == 1 else None):
            roles[table.row_area(row, row)] = Role(role)
    if saved.whole and (Role(saved.whole) in LEFT_OUT or _is_later_version(table, headings, saved)):
        roles[table.area] = Role(saved.whole)
    return roles


def _is_later_version(table: Table, headings: dict[str, int], saved: SavedMapping) -> bool:
    """It still has one of the rows that were read."""
    for cells in saved.sample:
        filled = [(headings[name], text) for name, text in zip(saved.headings, cells, strict=True) if text]
        if any(all(table.grid.cell(row, column) == text for column, text in filled) for row in table.body):
            return True
    return False
