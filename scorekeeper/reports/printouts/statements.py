"""A statement for each player: every game and correction, and the arithmetic of the average."""

from scorekeeper.event.review.outlook import counts_text
from scorekeeper.reports.document import Content, Document
from scorekeeper.reports.ornaments import GREY
from scorekeeper.views.guests.shared_names import for_sharing
from scorekeeper.views.keepsakes.statements import GameLine, GameStatement, Statement, guests_who_played, statement
from scorekeeper.views.keepsakes.winners import status_text


def statements(document: Document) -> None:
    event, results = document.event, document.results
    players = [event.players[each] for each in document.request.players] or guests_who_played(results)
    for done, player in enumerate(players):
        document.progress(done // 10, len(players))
        told = statement(results, player)
        if told.games:
            _add_statement(document, told)
    if not document.story:
        document.leave_empty(f"{players[0].display} has no games." if players else "Nobody has played yet.")


def _total_cell(document: Document, line: GameLine) -> Content:
    return document.text(line.total, 9, right=True, struck=True) if line.dropped else line.total


def _add_statement(document: Document, told: Statement) -> None:
    document.new_page()
    document.add(*document.masthead(told.player.display, f"Player statement · {status_text(document.event)}"))
    document.add(*(document.text(prize, 12, bold=True, after=2) for prize in told.prizes))
    for game in told.games:
        _add_game(document, game)
    if told.corrections:
        document.section("Corrections")
        document.add_long_table(["Sheet", "Where", "Changed", "By"], told.corrections, (3, 2, 3, 5), size=9)
    else:
        document.add(document.text("No score has been corrected.", 9, ink=GREY, before=12))
    if (shared := for_sharing(document.results).event.name_of(told.player.id)) != told.player.display:
        document.add(document.text(f"In the results that are passed round, you are {shared}.", 9, ink=GREY, before=4))


def _add_game(document: Document, told: GameStatement) -> None:
    document.section(f"{told.game.full_title}: {told.place}")
    document.add(*[document.text(told.remarks, ink=GREY, after=2)] * bool(told.remarks))
    rows = [
        [
            *(line.number, line.day, line.scores, _total_cell(document, line)),
            counts_text(line.left_out),
            line.checked or "Nobody",
        ]
        for line in told.lines
    ]
    headings = ["Sheet", "Date", f"{told.game.unit.title()}s", "Total", "Counts?", "Checked by"]
    document.add_long_table(headings, rows, (36, 64, 205, 38, 66, 130), size=9, centred=[0], right=[3])
    document.add(*(document.text(sentence, bold=not index) for index, sentence in enumerate(told.arithmetic)))
