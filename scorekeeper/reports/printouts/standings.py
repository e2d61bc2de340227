"""The standings, for the noticeboard."""

from scorekeeper.event.model.games import Game
from scorekeeper.event.model.records import PrizeKind
from scorekeeper.event.prizes.awards import Award, awards
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.reports.document import Content, Document
from scorekeeper.views.standings_table import standings_table
from scorekeeper.words import count, listed, ordinal, shortened

_ROWS_IN_A_TABLE = 400  # splitting one long table across pages takes time that grows with its square
_WINNERS_NAMED = 8


def standings(document: Document) -> None:
    played = [
        game
        for game in document.event.games_in_order()
        if any(row.tally.games for row in document.results.standings(game.id))
    ]
    given = awards(document.results)
    for game in played or document.event.games_in_order()[:1]:
        document.new_page()
        document.add(*document.masthead(f"{game.full_title} standings", document.standing_of_results))
        _winners(
            document, [a for a in given if a.prize.kind is PrizeKind.PLACE and a.prize.game == game.id and a.winners]
        )
        _table(document, game)


def _winners(document: Document, places: list[Award]) -> None:
    if not places:
        return
    rows = [
        [
            "Place",
            "Winner" if document.event.is_final else "Winner so far",
            "Prize" * any(w.receives for a in places for w in a.winners),
        ]
    ]
    for award in sorted(places, key=lambda each: each.prize.place):
        more = len(award.names) - _WINNERS_NAMED
        names = listed(award.names[:_WINNERS_NAMED] + [f"{more} more"] * (more > 0))
        rows.append([f"{ordinal(award.prize.place)} place", names, shortened(award.receives, 120)])
    document.add(document.table(rows, (2, 6, 3), size=13, bold_rows=[1]))
    document.add(*(document.text(f"{award.title}. {award.remarks}", 9) for award in places if award.passed_down))


def _table(document: Document, game: Game) -> None:
    table = standings_table(document.results, game.id)
    sheets = (sheet for sheet in document.event.sheets.values() if sheet.game == game.id)
    waiting = sum(document.results.sheet(sheet.id).state in (State.HELD, State.IN_PROGRESS) for sheet in sheets)
    left_out = f" {count(waiting, 'sheet is', 'sheets are')} unfinished or being checked." if waiting else ""
    document.add(document.text(table.method + left_out, 10, before=8, after=6))
    noted = any(map(table.note, table.standings))
    widths = [39, 140, 46, 42, *[56] * (1 + table.relative), 42, 47, *[50] * bool(game.zero_title), *[72] * noted]
    for start in range(0, len(table.standings) or 1, _ROWS_IN_A_TABLE):
        rows = table.standings[start : start + _ROWS_IN_A_TABLE]
        texts: list[list[Content]] = [[*table.headings[: len(widths)]]]
        texts += [
            [
                *table.texts(row)[:-1],
                *([document.text(note, 7.5) if (note := table.note(row)) else ""] if noted else []),
            ]
            for row in rows
        ]
        leaders = [index for index, row in enumerate(rows, 1) if row.place and row.place <= 3]
        figures = [0, *range(2, len(widths) - noted)]
        document.add(document.table(texts, widths, size=9.5 if noted else 10.5, centred=figures, bold_rows=leaders))
