"""One guest's event: each game, the arithmetic of the average, the prizes and any correction."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.names.text import alphabetical
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.records.players import Player
from scorekeeper.event.review.outlook import why_not_counted
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.scoring.standings import Standing, against_table, decimal_text, is_table_relative
from scorekeeper.event.sheets.entries import Mark, entry_text
from scorekeeper.event.sheets.sheet import METHODS, Kept, Sheet, Status
from scorekeeper.views.players.card import companions, opponents, other_places
from scorekeeper.views.sheets.cells import total_cells
from scorekeeper.views.standings.table import place_note
from scorekeeper.words import capitalized, count, day, few_of, moment, ordinal


class GameLine(NamedTuple):
    number: str
    day: str
    scores: str
    total: str
    left_out: str  # why it is not in the average
    dropped: bool
    won: bool
    checked: str  # by whom, and how
    company: str

    @property
    def outcome(self) -> str:
        return self.left_out or "won" * self.won


class GameStatement(NamedTuple):
    game: Game
    standing: Standing
    place: str  # like “2nd place”
    remarks: str  # the places in the player's groups, and last year's
    lines: list[GameLine]
    arithmetic: list[str]


class Statement(NamedTuple):
    player: Player
    prizes: list[str]
    games: list[GameStatement]
    corrections: list[tuple[str, str, str, str]]  # the sheet, where, what changed, and by whom
    company: str


@lru_cache(maxsize=1)  # one file for each guest asks again for every guest
def _prizes(results: Results) -> dict[str, list[str]]:
    won = defaultdict(list)
    for award in awards(results):
        for winner in award.winners:
            for player in winner.people:
                won[player.id].append(" · ".join(filter(None, (award.title, winner.receives))))
    return won


def _sheets(results: Results, player: Player) -> list[Sheet]:
    """A void sheet is no part of anyone's story, and nor is one with nothing on it yet."""
    sheets = results.sheets_by_date(player.id)
    return [sheet for sheet in sheets if sheet.started and sheet.status is not Status.VOID and not sheet.spec.hidden]


def guests_who_played(results: Results) -> list[Player]:
    return [player for player in results.event.roster if _sheets(results, player)]


def statement(results: Results, player: Player) -> Statement:
    sheets = _sheets(results, player)
    games = [
        _game(results, game, standing, played)
        for game in results.event.visible_games()
        if (played := [sheet for sheet in sheets if sheet.game == game.id])
        and (standing := results.standing(game.id, player.id))
    ]
    corrections = [
        (
            sheet.title,
            capitalized(sheet.row_name(change.round)),
            f"{change.old} to {change.new or 'blank'}",
            f"{change.by}, {moment(change.at)}",
        )
        for sheet in sheets
        for change in sheet.corrections
        if change.player == player.id
    ]
    return Statement(player, _prizes(results).get(player.id, []), games, corrections, _company(results, player, sheets))


def _game(results: Results, game: Game, standing: Standing, sheets: list[Sheet]) -> GameStatement:
    place = f"{ordinal(standing.place)} place" if standing.place else "no place"
    note = place_note(results.event, standing)
    return GameStatement(
        game,
        standing,
        f"{place} ({note})" if note else place,
        other_places(results, game, standing.player),
        [_line(results, sheet, standing) for sheet in sheets],
        _arithmetic(results, game, standing),
    )


def _line(results: Results, sheet: Sheet, standing: Standing) -> GameLine:
    player = standing.player.id
    seat, result = sheet.players.index(player), results.sheet(sheet.id)
    scores = ", ".join(
        str(points) if points is not None else entry_text(entry) if isinstance(entry, Mark) else "_"
        for points, entry in zip(result.points[seat], sheet.seats[seat].entries, strict=True)
    )
    scores = "final total only" if sheet.kept is Kept.TOTALS else scores.rstrip("_, ")
    penalty = sheet.seats[seat].penalty
    check, never_fixed = sheet.verification, results.event.is_final and result.state is State.HELD
    return GameLine(
        sheet.number,
        day(sheet.date),
        f"{scores}; penalty, {penalty.text}" if penalty else scores,
        total_cells(sheet, result)[seat].text,
        "left out for an error" if never_fixed else why_not_counted(results, sheet, player),
        sheet.id in standing.tally.dropped,
        any(each.won for each in result.games if each.player == player),
        f"{check.by}{check.caveat}, {METHODS[check.method]}" if check else "",
        ", ".join(companions(results.event, sheet, player)),
    )


def _arithmetic(results: Results, game: Game, standing: Standing) -> list[str]:
    figures = standing.tally
    if not figures.counted:
        return []
    added = " + ".join(str(each.total) for each in figures.counted).replace("+ -", "- ")
    sentences = [
        f"{added} = {figures.total}, and " * (figures.games > 1)
        + f"{figures.total} ÷ {count(figures.games, 'game')} = {standing.average}"
    ]
    if is_table_relative(game, results.event.house):
        margins = ", ".join(decimal_text(against_table(each)) for each in figures.counted)
        sentences.append(f"Against each table's average: {margins}. Their mean is {standing.against_table}.")
    return sentences


def _company(results: Results, player: Player, sheets: list[Sheet]) -> str:
    met = opponents(sheets, player.id)
    if not met:
        return ""
    most = max(met.values())
    regulars = sorted((results.event.name_of(other) for other in met if met[other] == most), key=alphabetical)
    often = f", most often {few_of(regulars)} ({most} games)" * (most > 1 and len(met) > len(regulars))
    return f"Shared a table with {count(len(met), 'other guest')}{often}."
