"""Events with games of their own, groups, and players who take no prize."""

from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.records.players import Group, Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Seat, Sheet
from tests.support import results_of, spread, told_apart

DARTS = Game("darts", "Darts", 1, Wins.HIGH, position=2)
JUNIORS = Group.called("Juniors")


def solo_sheets(game, played):
    """A player's first total is on 1 July, the second on 2 July, and so on."""
    return [
        Sheet(
            f"{game.id}-{name}{day}",
            game,
            f"{name}{day}",
            f"2026-07-{day:02}",
            seats=(Seat(name, (total,) if game.is_own else tuple(spread(total, game.id))),),
        )
        for name, totals in played.items()
        for day, total in enumerate(totals, 1)
    ]


def contest(played, juniors=(), hosts=(), **more):
    """`played` gives each game's totals by player. Hosts take no prize."""
    names = {name for totals in played.values() for name in totals}
    people = [Player(name, name, groups=(JUNIORS.id,) * (name in juniors), no_prize=name in hosts) for name in names]
    sheets = [sheet for game, totals in played.items() for sheet in solo_sheets(game, totals)]
    event = results_of(people=people, **more).event.having(*played, *[JUNIORS] * bool(juniors), *sheets)
    return told_apart(Results(event))
