"""The kinds of award: what each is called, and how it orders the players."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from scorekeeper.event.model.games import GAMES, Game
from scorekeeper.event.model.names import alphabetical
from scorekeeper.event.model.records import Player, Prize
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import CountedGame
from scorekeeper.event.scoring.standings import Standing, break_ties, decimal_text, is_table_relative
from scorekeeper.words import count, ordinal

Measured = tuple[Fraction | int, str]  # lower is better; and the figures in words


class Contenders(NamedTuple):
    """Players whom nothing separates, each with the figures that put them there."""

    figures: dict[Player, str]
    tie_note: str = ""


class AwardKind(NamedTuple):
    title: str
    games: tuple[str, ...] = tuple(GAMES)
    measure: Callable[[Standing, Game], Measured | None] | None = None


def _most(number: int, words: str) -> Measured | None:
    return (-number, words) if number else None


def _best_game(row: Standing, _: Game) -> Measured:
    best = min(game.total for game in row.tally.played)
    return best, f"scored {best} in one game"


def _games_won(row: Standing, _: Game) -> Measured | None:
    won = sum(game.won for game in row.tally.played)
    return _most(won, f"won {won} of {count(len(row.tally.played), 'game')}")


def _zeros(row: Standing, game: Game) -> Measured | None:
    zeros = sum(each.zeros for each in row.tally.played)
    feat = f"{'went out in' if game.shared_deal else 'cleared'} {count(zeros, game.unit)}"
    return _most(zeros, f"{feat} over {count(len(row.tally.played), 'game')}")


def _games_played(row: Standing, _: Game) -> Measured | None:
    return _most(len(row.tally.played), f"played {count(len(row.tally.played), 'game')}")


def _mean(games: Sequence[CountedGame]) -> Fraction:
    return Fraction(sum(game.total for game in games), len(games))


def _improvement(row: Standing, _: Game) -> Measured | None:
    half = len(row.tally.played) // 2
    if not half:
        return None
    early, late = _mean(row.tally.played[:half]), _mean(row.tally.played[-half:])
    games = f"{half} games" if half > 1 else "game"
    words = (
        f"improved by {decimal_text(early - late)}, from {decimal_text(early)} in the first {games} "
        f"to {decimal_text(late)} in the last"
    )
    return (late - early, words) if late < early else None


def _highest_average(row: Standing, _: Game) -> Measured | None:
    return (-row.place, f"came {ordinal(row.place)} and {_average_words(row)}") if row.place else None


def _average_words(row: Standing) -> str:
    return f"averaged {row.average} ({row.tally.total} over {count(row.tally.games, 'game')})"


AWARD_KINDS = {
    "place": AwardKind("A place in the standings"),
    "best_game": AwardKind("Best single game", measure=_best_game),
    "games_won": AwardKind("Most games won", measure=_games_won),
    "rounds_won": AwardKind("Most rounds gone out", ("rummy",), _zeros),
    "holes_cleared": AwardKind("Most holes cleared", ("golf",), _zeros),
    "games_played": AwardKind("Most games played", measure=_games_played),
    "most_improved": AwardKind("Most improved", measure=_improvement),
    "wooden_spoon": AwardKind("Wooden spoon", measure=_highest_average),
    "choice": AwardKind("Organizers' choice", ()),
}


def usual_title(prize: Prize) -> str:
    title = f"{ordinal(prize.place)} place" if prize.kind == "place" else AWARD_KINDS[prize.kind].title
    return f"{GAMES[prize.game].title}: {title}" if prize.game else title


def prize_title(prize: Prize) -> str:
    return prize.title or usual_title(prize)


def contenders(prize: Prize, results: Results) -> list[Contenders]:
    """Everyone who could take the prize, best first."""
    event = results.event
    if prize.kind == "choice":
        chosen = [event.players[each] for each in prize.chosen if each in event.players]
        chosen.sort(key=lambda player: alphabetical(player.display))
        return [Contenders(dict.fromkeys(chosen, "was chosen by the organizers"))] if chosen else []
    game, rows = GAMES[prize.game], results.standings(prize.game)
    measure = AWARD_KINDS[prize.kind].measure
    if measure is None:
        return _by_place(rows, is_table_relative(game, event.house))
    eligible = sorted(
        (row for row in rows if row.tally.played and not row.player.withdrawn),
        key=lambda row: alphabetical(row.player.display),
    )
    measured = sorted(((found, row) for row in eligible if (found := measure(row, game))), key=lambda m: m[0][0])
    words = {row.player: found[1] for found, row in measured}
    # A play-off decides places only.
    tie_breaks = [each for each in event.house.tie_breaks if each != "playoff" and prize.kind != "wooden_spoon"]
    return [
        Contenders({player: words[player] for player, _ in group}, note)
        for _, equal in groupby(measured, key=lambda m: m[0][0])
        for group, note in break_ties([(row.player, row.tally) for _, row in equal], game.key, tie_breaks)
    ]


def _by_place(rows: list[Standing], relative: bool) -> list[Contenders]:
    def words(row: Standing) -> str:
        return _average_words(row) + (f", which is {row.against_table} a game against the table" if relative else "")

    ties = (list(equal) for _, equal in groupby((row for row in rows if row.place), key=lambda row: row.place))
    return [Contenders({row.player: words(row) for row in tied}, tied[0].note) for tied in ties]


def default_plan() -> list[Prize]:
    """The ids are fixed, so that two events made separately have the same plan when they are merged."""
    places = [(game, place) for place in (1, 2, 3) for game in GAMES]
    return [Prize(f"{game}-{place}", position, "place", game, place) for position, (game, place) in enumerate(places)]
