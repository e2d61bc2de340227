"""What To do says about each game's final."""

from collections.abc import Iterator

from scorekeeper.event.games.game import Game
from scorekeeper.event.review.tasks import Kind, Task
from scorekeeper.event.scoring.final import Finalists
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import Severity
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.words import count, few_of, listed

_TIED_NAMED = 6


def final_tasks(results: Results) -> Iterator[Task]:
    for game in results.event.visible_games():
        sheet = results.final_sheet(game.id)
        if clash := _clash(results, game):
            yield clash
        elif results.awaits_final(game.id) and (sheet or results.finalists(game.id).rows):
            yield Task(Severity.NOTICE, _to_come(game, sheet), Kind.FINAL_TO_COME, game=game.id)
        if sheet and unsettled_misfits(results, game.id):
            due = finalists_text(results.finalists(game.id))
            message = (
                f"As the standings are now, the {game.title} final would be for {due}. "
                f"Its sheet has {listed(map(results.event.name_of, sheet.players)) or 'nobody'}."
            )
            yield Task(Severity.WARNING, message, Kind.OTHER_FINALISTS, game=game.id)


def unsettled_misfits(results: Results, game: str) -> set[str]:
    """Those who are wrongly in the final or out of it, unless the organizer has let that stand."""
    sheet = results.final_sheet(game)
    misfits = results.finalists(game).misfits(sheet.players) if sheet else set()
    return {each for each in misfits if game not in results.event.players[each].final_stands}


def _clash(results: Results, game: Game) -> Task | None:
    claims = results.marked_final(game.id)
    if claims and not results.event.house.of(game).final:
        message = (
            f"It is marked as the final, but {game.title} has none. "
            "Give the game a final under Event, or change this sheet's status under More."
        )
    elif claims and not results.final_sheet(game.id):
        numbers = listed(sheet.number for sheet in claims if sheet.started)
        message = (
            f"Sheets {numbers} are each marked as the final. Under More, change the status of all but the real one."
        )
    else:
        return None
    return Task(Severity.CONFLICT, message, Kind.WHICH_FINAL, claims[-1], game=game.id)


def _to_come(game: Game, sheet: Sheet | None) -> str:
    if not sheet:
        return f"The {game.title} final is still to be played."
    if sheet.seats and all(Mark.AWAY in seat.entries for seat in sheet.seats):
        return f"Nobody finished the {game.title} final. Mark sheet {sheet.number} void, and play it again."
    return f"The {game.title} final, on sheet {sheet.number}, does not count yet."


def finalists_text(finalists: Finalists) -> str:
    """Like “Ada, Ben and 1 player out of Cleo and Dan”."""
    names = [row.player.display for row in finalists.sure]
    if finalists.tied:
        tied = few_of([row.player.display for row in finalists.tied], _TIED_NAMED)
        names.append(f"{count(finalists.seats_left, 'player')} out of {tied}")
    return listed(names) or "nobody"
