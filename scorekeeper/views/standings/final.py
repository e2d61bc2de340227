"""What the standings say about a game's final: the cut line before it, and how the places were won after."""

from scorekeeper.event.games.game import Game
from scorekeeper.event.review.outlook import needed_to_pass
from scorekeeper.event.scoring.final import Finalists
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.standings import Standing


def is_decided(rows: list[Standing]) -> bool:
    """Whether a final gave the first of these places."""
    return bool(rows and rows[0].final)


def cut_of(results: Results, game: str) -> Finalists | None:
    """Only while the game has a final to come, and someone is in line for it."""
    if not results.awaits_final(game) or not (finalists := results.finalists(game)).rows:
        return None
    sheet = results.final_sheet(game)
    return finalists.settled_by(sheet.players) if sheet else finalists


def cut_text(cut: Finalists) -> str:
    return f"The line is the cut: {cut.seats} play the final, which decides the first places."


def cut_remark(cut: Finalists, game: Game, row: Standing) -> str:
    if game.id in row.player.stood_down:
        return "stands down from the final"
    return "in line for the last seat" if cut.tied and row.place == cut.tied[0].place else ""


def needs_to_get_in(results: Results, game: Game, cut: Finalists, row: Standing) -> str:
    """A sentence, for a player who has a place. Once the final is seated, there is nothing to play for."""
    if sheet := results.final_sheet(game.id):
        return "Plays in the final." * (row.player.id in sheet.players)
    if not row.place or game.id in row.player.stood_down:
        return ""
    if cut.sure and row.place <= (cut.sure[-1].place or 0):
        return "In the final, as things stand."
    is_tied = row.place == cut.rows[-1].place
    return needed_to_pass(
        results, game, row, cut.rows[-1], "to be clear of the tie" if is_tied else "to reach the final"
    )
