"""What a new event's organizers are advised about the games that earn a place."""

from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.views.event_days import length_in_days
from scorekeeper.words import count

_MOST = 5


def recommended_games(event: Event, game: Game) -> int:
    """Too high a number leaves prizes unwon, so it is never raised on a guess, nor under scores that are already in."""
    days, games = length_in_days(event.details), event.visible_games()
    if event.sheets or not days:
        return event.house.of(game).min_games
    for_the_main_game = min(days // (len(games) + 1), _MOST)  # a guest's days go to each game, and to days off
    return max(for_the_main_game if game == games[0] else for_the_main_game // 2, 1)


def games_advice(event: Event) -> str:
    if event.sheets:
        advice = "Scores are already in, so another number can change who wins."
    elif days := length_in_days(event.details):
        advice = f"These are our suggestions for {count(days, 'day')}."
    else:
        advice = "Give the first and last day in step 1, and we can suggest a number for each game."
    return f"Places go by average, so someone who plays once and is lucky could win. {advice}"


def games_choices(event: Event, game: Game) -> dict[str, str]:
    best, can_advise = recommended_games(event, game), bool(length_in_days(event.details)) and not event.sheets
    return {
        str(games): ("One game is enough" if games == 1 else f"At least {games} games")
        + " (recommended)" * (can_advise and games == best)
        for games in sorted({*range(1, _MOST + 1), event.house.of(game).min_games})
    }


def games_meaning(event: Event, game: Game) -> str:
    """What the number in force asks of a player."""
    needed, length = event.house.of(game).min_games, count(game.rounds, game.unit)
    if needed == 1:
        return f"One whole game of {length} can win first prize."
    return f"With fewer than {needed} whole games of {length}, even the best {game.title} player gets no place."
