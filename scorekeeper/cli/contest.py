"""The commands for an event's own games, and for its series."""

from argparse import Namespace

from scorekeeper.cli.output import show
from scorekeeper.desk.commands.events import default_organizer
from scorekeeper.desk.commands.games import add_game
from scorekeeper.desk.core import Desk
from scorekeeper.errors import UnreadableError
from scorekeeper.event.games.game import RUMMY, Game, Wins, like_rummy
from scorekeeper.event.review.series import champions
from scorekeeper.views.players.history import records_of, whole_series
from scorekeeper.views.rules.text import game_summary
from scorekeeper.words import listed


def _described(options: Namespace) -> Game:
    if options.like:
        if options.wins == Wins.HIGH or (options.lowest, options.highest) != (None, None):
            raise UnreadableError("A game like Rummy is won by the lowest total, and its cards set its scores' limits.")
        return like_rummy(options.name, RUMMY.rounds if options.rounds is None else options.rounds)
    if options.rounds is None or options.wins is None:
        raise UnreadableError("A game of your own needs --rounds and --wins, or else --like rummy.")
    return Game("", options.name, options.rounds, Wins(options.wins), options.lowest, options.highest)


def run_add_game(options: Namespace) -> int:
    wanted = _described(options)
    game = add_game(Desk(options.event, default_organizer()), wanted)
    show(options, {"game": game.handle}, f"Added {game.title}: {game_summary(game)}.")
    return 0


def run_records(options: Namespace) -> int:
    events = whole_series(Desk(options.event, "").results)
    crowned, records = champions(events), records_of(events)
    data = {
        "champions": [{"event": each.event.name, "game": each.handle, "winners": each.winners} for each in crowned],
        "records": [
            {"title": title, "figure": best.figure, "holders": best.names, "event": best.event.name}
            for title, best, _ in records
        ],
    }
    lines = [f"{each.event.name}, {each.game.title}: {listed(each.winners)}" for each in crowned]
    lines += [f"{title}: {best.figure}, by {best.who} at {best.event.name}" for title, best, _ in records]
    show(options, data, *(lines or ["No event of this series has a champion yet."]))
    return 0
