"""The latest evening's seating chart, followed by its named sheets."""

from scorekeeper.event.model.names import alphabetical
from scorekeeper.event.seating.evenings import evening_sheets, is_underway, latest_evening
from scorekeeper.reports.document import Document
from scorekeeper.reports.printouts.scoresheets import blank_page
from scorekeeper.words import day

_SITTINGS_ACROSS = 8


def seating(document: Document) -> None:
    event = document.event
    sittings = evening_sheets(event, latest_evening(event))
    sheets = [sheet for tables in sittings.values() for sheet in tables]
    if not sheets:
        document.add(*document.masthead("Seating"), document.text("No tables have been seated yet.", 12))
        return
    document.add(
        *document.masthead("Seating", " · ".join(filter(None, (sheets[0].spec.full_title, day(sheets[0].date)))))
    )
    table_of = {
        (s.placement.sitting, player): str(s.placement.table) for s in sheets if s.placement for player in s.players
    }
    for sitting, tables in sittings.items():
        rows = [
            [
                table_of.get((sitting, s.players[0]), "") if s.seats else "",
                s.number,
                " · ".join(map(event.name_of, s.players)),
            ]
            for s in tables
        ]
        document.add(document.heading(f"Sitting {sitting}"))
        document.add(document.table([["Table", "Sheet", "Players"], *rows], (1, 1, 8), size=12, centred=(0, 1)))

    players = sorted({player for _, player in table_of}, key=lambda player: alphabetical(event.name_of(player)))
    for start in range(0, len(sittings), _SITTINGS_ACROSS):
        shown = list(sittings)[start : start + _SITTINGS_ACROSS]
        rows = [
            [event.name_of(player), *(table_of.get((sitting, player), "–") for sitting in shown)] for player in players
        ]
        document.new_page()
        document.add(*document.masthead("Find your table"))
        headings = ["Player", *(f"Sitting {sitting}" for sitting in shown)]
        document.add(
            document.table([headings, *rows], (3, *[1] * len(shown)), size=11, centred=range(1, len(headings)))
        )
    for sheet in sheets:
        if not is_underway(sheet):
            blank_page(document, sheet)
