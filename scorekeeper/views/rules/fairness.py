"""What a new event's organizers are advised about the games that earn a place."""

from scorekeeper.event.model import Event
from scorekeeper.views.event_days import length_in_days
from scorekeeper.words import count

_MOST = 5


def recommended_games(event: Event) -> int:
    """Too high a number leaves prizes unwon, so it is never raised on a guess, nor under scores that are already in."""
    days = length_in_days(event.details)
    if event.sheets or not days:
        return event.house.min_games
    shares = len(event.visible_games()) + 1  # a guest's days go to each of the games, and to days off
    return min(max(days // shares, 1), _MOST)


def games_advice(event: Event) -> str:
    if event.sheets:
        advice = "Scores are already in, so another number can change who wins."
    elif days := length_in_days(event.details):
        advice = f"For {count(days, 'day')} we suggest {count(recommended_games(event), 'game')}."
    else:
        advice = "Give the first and last day in step 1, and we can suggest a number."
    return f"Places go by average, so someone who plays once and is lucky could win. {advice}"


def games_choices(event: Event) -> dict[str, str]:
    best, can_advise = recommended_games(event), bool(length_in_days(event.details)) and not event.sheets
    return {
        str(games): ("One game is enough" if games == 1 else f"At least {games} games")
        + " (recommended)" * (can_advise and games == best)
        for games in sorted({1, event.house.min_games, best, best + 1, best + 2})
    }


def games_meaning(event: Event) -> str:
    """What the number in force asks of a player, in each game."""
    needed, lines = event.house.min_games, []
    for game in event.visible_games():
        length = count(game.rounds, game.unit)
        if needed == 1:
            lines.append(f"{game.title}: one whole game of {length} can win first prize.")
        else:
            lines.append(
                f"{game.title}: a player needs {needed} whole games of {length} each. "
                f"With fewer, even the best {game.title} player gets no place, and misses its prize."
            )
    if needed > 1:
        lines.append("If any of these may be played only once, choose “One game is enough”.")
    return "\n".join(lines)
