"""The moments of the event that people will talk about. Each comes from games that count."""

from collections.abc import Callable, Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import SheetResult
from scorekeeper.event.sheets.sheet import Kept, Sheet, Status
from scorekeeper.words import count, day_and_month, few_of

_TOLD = 3  # of several that are equal


class Highlight(NamedTuple):
    game: Game
    title: str
    figure: str
    stories: list[str]  # several when they are equal, earliest first


class _Feat(NamedTuple):
    order: int  # the least is the most remarkable
    figure: str
    story: str


def _closest(event: Event, sheet: Sheet, result: SheetResult) -> Iterator[_Feat]:
    games = sorted(result.games, key=lambda game: sheet.spec.wins.rank(game.total))
    if len(games) > 1:
        best, second = games[0].total, games[1].total
        gap = abs(best - second)
        chasers = few_of([event.name_of(game.player) for game in games if game.total == second])
        winner = event.name_of(games[0].player)
        story = f"{winner} beat {chasers}, {best} to {second}" if gap else f"{chasers} finished level on {best}"
        yield _Feat(gap, count(gap, "point") if gap else "A tie", story)


def _comebacks(event: Event, sheet: Sheet, result: SheetResult) -> Iterator[_Feat]:
    """Measured against those who played to the end."""
    so_far = {
        player: list(accumulate(map(sheet.spec.wins.rank, rounds))) for player, rounds in _rounds(sheet, result).items()
    }
    leading = [min(totals) for totals in zip(*so_far.values(), strict=True)]
    winners = [game.player for game in result.games if game.won and so_far]
    for winner in winners:
        gaps = (total - lead for total, lead in zip(so_far[winner], leading, strict=True))
        behind, number = max((gap, number) for number, gap in enumerate(gaps, 1))
        if behind:
            ending = "won" if len(winners) == 1 else "shared the win"
            story = f"{event.name_of(winner)} was {behind} behind after {sheet.spec.unit} {number}, and {ending}"
            yield _Feat(-behind, count(behind, "point"), story)


def _runs(event: Event, sheet: Sheet, result: SheetResult) -> Iterator[_Feat]:
    game = sheet.spec
    for player, rounds in _rounds(sheet, result).items() if game.zero_title else ():
        for is_zero, run in groupby(enumerate(rounds, 1), lambda each: each[1] == 0):
            if is_zero and len(numbers := [number for number, _ in run]) > 1:
                span = f"{numbers[0]} {'to' if len(numbers) > 2 else 'and'} {numbers[-1]}"
                story = f"{event.name_of(player)} {game.variant.zero_feat} {game.unit}s {span}"
                yield _Feat(-len(numbers), count(len(numbers), game.unit), story)


def _best_games(event: Event, sheet: Sheet, result: SheetResult) -> Iterator[_Feat]:
    for game in result.games:
        story = f"{event.name_of(game.player)} finished on {game.total}"
        yield _Feat(sheet.spec.wins.rank(game.total), count(game.total, "point"), story)


def _rounds(sheet: Sheet, result: SheetResult) -> dict[str, list[int]]:
    """The round scores of each player whose game counts."""
    return {
        game.player: [points or 0 for points in result.points[sheet.players.index(game.player)]]
        for game in result.games
        if sheet.kept is not Kept.TOTALS
    }


def _finders(game: Game) -> dict[str, Callable[[Event, Sheet, SheetResult], Iterator[_Feat]]]:
    run = "going out" if game.variant.one_goes_out else f"{game.unit}s cleared"
    return {
        "Closest game": _closest,
        "Biggest comeback": _comebacks,
        f"Longest run of {run}": _runs,
        "Best game": _best_games,
    }


def highlights(results: Results) -> list[Highlight]:
    event, found = results.event, []
    by_date = sorted(event.sheets.values(), key=lambda sheet: (sheet.date, sheet.order))
    for game in event.visible_games():
        sheets = [sheet for sheet in by_date if sheet.game == game.id and sheet.status is not Status.FINAL]
        for title, finder in _finders(game).items():
            feats = [(feat, sheet) for sheet in sheets for feat in finder(event, sheet, results.sheet(sheet.id))]
            best = min((feat.order for feat, _ in feats), default=None)
            if equal := [(feat, sheet) for feat, sheet in feats if feat.order == best]:
                stories = [f"{feat.story} ({_where(sheet)})." for feat, sheet in equal[:_TOLD]]
                stories += [f"And {len(equal) - _TOLD:,} more as remarkable."] * (len(equal) > _TOLD)
                found.append(Highlight(game, title, equal[0][0].figure, stories))
    return found


def _where(sheet: Sheet) -> str:
    return day_and_month(sheet.date) or f"sheet {sheet.number}"
