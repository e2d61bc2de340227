"""The latest evening's seating chart, followed by its named sheets."""

from itertools import groupby

from reportlab.lib.colors import black
from reportlab.platypus import Flowable, Spacer

from scorekeeper.event.names.text import alphabetical
from scorekeeper.reports.document import Command, Content, Document, side_by_side
from scorekeeper.reports.ornaments import GREY
from scorekeeper.reports.printouts.scoresheets import blank_page
from scorekeeper.views.room.seating import SeatedTable, seated_tables
from scorekeeper.words import day, shortened

_SITTINGS_ACROSS, _TABLES_ACROSS, _GAP = 8, 3, 10


def seating(document: Document) -> None:
    tables = seated_tables(document.event)
    if not tables:
        document.leave_empty("No tables have been seated.")
        return
    sheets = [table.sheet for table in tables if table.sheet]
    evening = " · ".join(filter(None, (tables[0].game.full_title, day(sheets[0].date))))
    document.add(*document.masthead("Seating", evening))
    for sitting, group in groupby(tables, lambda table: table.sitting):
        document.section(f"Sitting {sitting}", 170)
        seated = list(group)
        for start in range(0, len(seated), _TABLES_ACROSS):
            document.add(_row_of_tables(document, seated[start : start + _TABLES_ACROSS]), Spacer(1, _GAP))
    _add_finder(document, tables, evening)
    wanted = {sheet.id for sheet in document.request.sheets or sheets}
    for table in tables:
        if table.sheet and table.sheet.id in wanted and not table.has_begun:
            blank_page(document, table.sheet)


def _row_of_tables(document: Document, tables: list[SeatedTable]) -> Flowable:
    width = (document.width - _GAP * (_TABLES_ACROSS - 1)) / _TABLES_ACROSS
    cells: list[Content] = [""] * (2 * _TABLES_ACROSS - 1)
    style: list[Command] = []
    for index, table in enumerate(tables):
        cells[2 * index] = [
            document.text(table.title, 15, serif=True, after=1),
            document.text(table.state, 8.5, ink=GREY, after=3),
            *(
                document.text(shortened(chair.text, 60) + " · deals" * chair.deals_first, 11, after=3)
                for chair in table.chairs
            ),
        ]
        cell = ((2 * index, 0), (2 * index, 0))
        style += [("BOX", *cell, 0.6, black), *((f"{side}PADDING", *cell, 8) for side in ("LEFT", "RIGHT", "BOTTOM"))]
        style.append(("TOPPADDING", *cell, 5))
    return side_by_side(cells, ([width, _GAP] * _TABLES_ACROSS)[:-1], *style)


def _add_finder(document: Document, tables: list[SeatedTable], evening: str) -> None:
    table_of = {(table.sitting, player): str(table.number) for table in tables for player in table.players}
    names = {chair.player.id: chair.text for table in tables for chair in table.chairs}
    players = sorted(names, key=lambda player: alphabetical(names[player]))
    sittings = sorted({table.sitting for table in tables})
    for start in range(0, len(sittings), _SITTINGS_ACROSS):
        shown = sittings[start : start + _SITTINGS_ACROSS]
        rows = [[names[player], *(table_of.get((sitting, player), "–") for sitting in shown)] for player in players]
        document.new_page()
        document.add(*document.masthead("Find your table", evening))
        headings = ["Player", *(f"Sitting {sitting}" for sitting in shown)]
        document.add_long_table(headings, rows, (3, *[1] * len(shown)), size=11, centred=range(1, len(headings)))
