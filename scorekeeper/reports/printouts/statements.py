"""A statement for each player: every game and correction, and the arithmetic of the average."""

from scorekeeper.event.model.entries import Mark, entry_text
from scorekeeper.event.model.games import Game
from scorekeeper.event.model.records import Player
from scorekeeper.event.model.sheet import Kept, Sheet
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.review.outlook import why_not_counted
from scorekeeper.event.scoring.standings import Standing, against_table, decimal_text, is_table_relative
from scorekeeper.reports.document import Document
from scorekeeper.words import capitalized, count, day, moment, ordinal


def statements(document: Document) -> None:
    event, results = document.event, document.results
    players = [event.players[each] for each in document.request.players] or event.roster
    rows = {game: {row.player.id: row for row in results.standings(game)} for game in results.event.games}
    given = awards(results)
    for done, player in enumerate(players):
        document.progress(done // 10, len(players))
        document.new_page()
        document.add(*document.masthead(player.display, f"Player statement · {document.standing_of_results}"))
        for award in given:
            for winner in (winner for winner in award.winners if winner.player == player):
                document.add(document.text(" · ".join(filter(None, (award.title, winner.receives))), 12, bold=True))
        sheets = results.sheets_by_date(player.id)
        for game in results.event.games_in_order():
            played = [sheet for sheet in sheets if sheet.game == game.id]
            if played and player.id in rows[game.id]:
                _game(document, game, rows[game.id][player.id], played)
        if not sheets:
            document.add(document.text("No games yet.", 12))
        _corrections(document, player, sheets)
    if not players:
        document.add(*document.masthead("Player statements"), document.text("There are no players yet.", 12))


def _game(document: Document, game: Game, standing: Standing, sheets: list[Sheet]) -> None:
    results, player = document.results, standing.player.id
    place = f"{ordinal(standing.place)} place" if standing.place else "no place"
    document.add(document.heading(f"{game.full_title}: {place}{f' ({standing.note})' if standing.note else ''}"))
    rows = [["Sheet", "Date", f"{game.unit.title()}s", "Total", "Counts?"]]
    for sheet in sheets:
        seat, result = sheet.players.index(player), results.sheet(sheet.id)
        scores = ", ".join(
            str(points) if points is not None else entry_text(entry) if isinstance(entry, Mark) else "_"
            for points, entry in zip(result.points[seat], sheet.seats[seat].entries, strict=True)
        )
        reason = why_not_counted(results, sheet, player)
        counts = f"No: {reason}" if reason else "Yes, verified" if sheet.verification else "Yes"
        scores = "final total only" if sheet.kept is Kept.TOTALS else scores.rstrip("_, ")
        rows.append([sheet.number, day(sheet.date), scores, entry_text(result.totals[seat]), counts])
    document.add(document.table(rows, (44, 70, 240, 44, 110), size=9, centred=(0, 3)))
    figures = standing.tally
    if counted := figures.counted:
        total = f"{' + '.join(str(each.total) for each in counted)} = {figures.total}, and " * (len(counted) > 1)
        document.add(
            document.text(f"{total}{figures.total} ÷ {count(figures.games, 'game')} = {standing.average}", bold=True)
        )
        if is_table_relative(game, document.event.house):
            margins = ", ".join(decimal_text(against_table(each)) for each in counted)
            document.add(
                document.text(f"Against each table's average: {margins}. Their mean is {standing.against_table}.")
            )


def _corrections(document: Document, player: Player, sheets: list[Sheet]) -> None:
    rows = [
        [
            sheet.title,
            capitalized(sheet.row_name(change.round)),
            f"{change.old} to {change.new or 'blank'}",
            f"{change.by}, {moment(change.at)}",
        ]
        for sheet in sheets
        for change in sheet.corrections
        if change.player == player.id
    ]
    if rows:
        document.add(document.heading("Corrections"))
        document.add(document.table([["Sheet", "Where", "Changed", "By"], *rows], (3, 2, 3, 5), size=9))
    elif sheets:
        document.add(document.text("No score has been corrected.", 9, before=12))
