"""What a new event's organizers are advised about places and ties."""

from scorekeeper.event.model.details import Details
from scorekeeper.event.model.house_rules import TieBreak
from scorekeeper.views.event_days import length_in_days
from scorekeeper.words import count

_USUAL_DAYS, _FEWEST, _MOST = 7, 2, 5

TIE_ADVICE = "Exact ties are rare, so we suggest sharing. Choose another way if a prize cannot be shared."
TIE_CHOICES = {
    "": "They share the place (recommended)",
    TieBreak.MOST_GAMES.value: "Whoever has played more games comes first",
    TieBreak.BEST_GAME.value: "Whoever had the best single game comes first",
    TieBreak.PLAYOFF.value: "They have a play-off",
}


def recommended_games(details: Details) -> int:
    """A game on about half of the days."""
    return min(max((length_in_days(details) or _USUAL_DAYS) // 2, _FEWEST), _MOST)


def games_advice(details: Details) -> str:
    days = length_in_days(details)
    return (
        "Places go by average, so someone who plays once and is lucky could win. "
        f"For {count(days, 'day') if days else 'a week'} we suggest {count(recommended_games(details), 'game')}. "
        "Those with fewer are still listed, but have no place yet."
    )


def games_choices(details: Details, now: int) -> dict[str, str]:
    best = recommended_games(details)
    return {
        str(games): ("One game is enough" if games == 1 else f"At least {games} games")
        + (" (recommended)" if games == best else "")
        for games in sorted({1, now, best, best + 2})
    }
