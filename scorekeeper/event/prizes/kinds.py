"""The kinds of award: what each is called, and how it orders the players."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from scorekeeper.event.games.game import BUILT_IN, Game
from scorekeeper.event.games.game_rules import TieBreak
from scorekeeper.event.games.variants import Checker
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import alphabetical
from scorekeeper.event.records.players import TEAMS, Player
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.scoring.overall import Overall, overall_standings
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import CountedGame
from scorekeeper.event.scoring.standings import (
    Standing,
    Tie,
    break_ties,
    decimal_text,
    is_table_relative,
    tie_breaks_for,
)
from scorekeeper.words import count, few_of, listed, ordinal

Measured = tuple[Fraction | int, str]  # lower is better; and the figures in words
_MEMBERS_TOLD = 5


class Contenders(NamedTuple):
    """Players whom nothing separates, each with the figures that put them there."""

    figures: dict[Player, str]
    tie: Tie | None = None


class AwardKind(NamedTuple):
    title: str
    checkers: tuple[Checker, ...] = tuple(Checker)  # of the games that it can be given for
    measure: Callable[[Standing, Game], Measured | None] | None = None

    def games(self, event: Event) -> list[Game]:
        return [game for game in event.visible_games() if game.checker in self.checkers]


def _most(number: int, words: str) -> Measured | None:
    return (-number, words) if number else None


def _best_game(row: Standing, game: Game) -> Measured:
    best = min((each.total for each in row.tally.played), key=game.wins.rank)
    return game.wins.rank(best), f"scored {best} in one game"


def _games_won(row: Standing, _: Game) -> Measured | None:
    won = sum(game.won for game in row.tally.played)
    return _most(won, f"won {won} of {count(len(row.tally.played), 'game')}")


def _zeros(row: Standing, game: Game) -> Measured | None:
    zeros = sum(each.zeros for each in row.tally.played)
    feat = f"{game.variant.zero_feat} {count(zeros, game.unit)}"
    return _most(zeros, f"{feat} over {count(len(row.tally.played), 'game')}")


def _games_played(row: Standing, _: Game) -> Measured | None:
    return _most(len(row.tally.played), f"played {count(len(row.tally.played), 'game')}")


def _mean(games: Sequence[CountedGame]) -> Fraction:
    return Fraction(sum(game.total for game in games), len(games))


def _improvement(row: Standing, game: Game) -> Measured | None:
    half = len(row.tally.played) // 2
    if not half:
        return None
    early, late = _mean(row.tally.played[:half]), _mean(row.tally.played[-half:])
    games = f"{half} games" if half > 1 else "game"
    words = (
        f"improved by {decimal_text(abs(early - late))}, from {decimal_text(early)} in the first {games} "
        f"to {decimal_text(late)} in the last"
    )
    change = game.wins.rank(late - early)
    return (change, words) if change < 0 else None


def _last_place(row: Standing, _: Game) -> Measured | None:
    return (-row.place, f"came {ordinal(row.place)} and {_average_words(row)}") if row.place else None


def _average_words(row: Standing) -> str:
    if row.members:
        each = [f"{decimal_text(average)} for {player.display}" for player, average in row.tally.averages]
        return f"averaged {row.average} (the mean of {few_of(each, _MEMBERS_TOLD)})"
    left_out = len(row.tally.played) - row.tally.games
    games = count(row.tally.games, "game") + f", with {left_out} more left out" * bool(left_out)
    return f"averaged {row.average} ({row.tally.total} over {games})"


AWARD_KINDS = {
    PrizeKind.PLACE: AwardKind("A place in the standings"),
    PrizeKind.BEST_GAME: AwardKind("Best single game", measure=_best_game),
    PrizeKind.GAMES_WON: AwardKind("Most games won", measure=_games_won),
    PrizeKind.ROUNDS_WON: AwardKind("Most rounds gone out", (Checker.RUMMY,), _zeros),
    PrizeKind.HOLES_CLEARED: AwardKind("Most holes cleared", (Checker.GOLF,), _zeros),
    PrizeKind.GAMES_PLAYED: AwardKind("Most games played", measure=_games_played),
    PrizeKind.MOST_IMPROVED: AwardKind("Most improved", measure=_improvement),
    PrizeKind.WOODEN_SPOON: AwardKind("Wooden spoon", measure=_last_place),
    PrizeKind.OVERALL: AwardKind("Overall champion", ()),
    PrizeKind.CHOICE: AwardKind("Organizers' choice", ()),
}


def games_of(event: Event, prize: Prize) -> list[Game]:
    """Those that decide it. A hidden game decides nothing."""
    return [game for game in event.visible_games() if game.id == prize.game or game.id in prize.games]


def on_offer(event: Event) -> list[Prize]:
    """The plan, less the prizes that wait for a hidden game to be shown again, or for there to be teams."""
    plan = (prize for prize in event.plan() if prize.group != TEAMS or event.has_teams)
    return [prize for prize in plan if prize.kind is PrizeKind.CHOICE or games_of(event, prize)]


def has_playoffs(event: Event) -> bool:
    return any(TieBreak.PLAYOFF in event.house.of(game).tie_breaks for game in event.games.values())


def usual_title(event: Event, prize: Prize) -> str:
    title = f"{ordinal(prize.place)} place" if prize.kind is PrizeKind.PLACE else AWARD_KINDS[prize.kind].title
    scope = [event.games[prize.game].title] if prize.game in event.games else []
    if prize.kind is PrizeKind.OVERALL and (games := games_of(event, prize)) != event.visible_games():
        scope = [listed(game.title for game in games)]
    if prize.group in event.groups:
        scope.append(event.groups[prize.group].name)
    elif prize.group == TEAMS:
        scope.append("Teams")
    return f"{', '.join(scope)}: {title}" if any(scope) else title


def prize_title(event: Event, prize: Prize) -> str:
    return prize.title or usual_title(event, prize)


def contenders(prize: Prize, results: Results) -> list[Contenders]:
    """Everyone who could take the prize, best first."""
    event = results.event
    if prize.kind is PrizeKind.CHOICE:
        chosen = [event.players[each] for each in prize.chosen if each in event.players]
        chosen.sort(key=lambda player: alphabetical(player.display))
        return [Contenders(dict.fromkeys(chosen, "was chosen by the organizers"))] if chosen else []
    if prize.kind is PrizeKind.OVERALL:
        games = games_of(event, prize)
        return _by_sum_of_places(overall_standings(results, games, prize.group), games)
    game, measure = event.games[prize.game], AWARD_KINDS[prize.kind].measure
    if measure is None:
        return _by_place(results.standings(prize.game, prize.group), is_table_relative(game, event.house))
    rows = results.before_final(prize.game, prize.group)
    eligible = sorted(
        (row for row in rows if row.tally.played and not row.player.withdrawn),
        key=lambda row: alphabetical(row.player.display),
    )
    measured = sorted(((found, row) for row in eligible if (found := measure(row, game))), key=lambda m: m[0][0])
    when = ", before the final" * (prize.kind is PrizeKind.WOODEN_SPOON and bool(results.final_of(game.id)))
    words = {row.player: found[1] + when for found, row in measured}
    # A play-off decides places only.
    tie_breaks = [
        each
        for each in tie_breaks_for(game, event.house)
        if each is not TieBreak.PLAYOFF and prize.kind is not PrizeKind.WOODEN_SPOON
    ]
    return [
        Contenders({player: words[player] for player, _ in group}, tie)
        for _, equal in groupby(measured, key=lambda m: m[0][0])
        for group, tie in break_ties([(row.player, row.tally) for _, row in equal], game, tie_breaks)
    ]


def _by_place(rows: list[Standing], relative: bool) -> list[Contenders]:
    def words(row: Standing) -> str:
        if row.final:
            return row.final.feat if row.tie else row.note
        return _average_words(row) + (f", which is {row.against_table} a game against the table" if relative else "")

    ties = (list(equal) for _, equal in groupby((row for row in rows if row.place), key=lambda row: row.place))
    return [Contenders({row.player: words(row) for row in tied}, tied[0].tie) for tied in ties]


def _by_sum_of_places(rows: list[Overall], games: list[Game]) -> list[Contenders]:
    def words(row: Overall) -> str:
        came = listed(f"{ordinal(place)} in {game.title}" for place, game in zip(row.places, games, strict=True))
        return f"came {came}, so the places add up to {row.points}"

    return [Contenders({row.player: words(row) for row in tied}) for _, tied in groupby(rows, lambda row: row.place)]


def default_plan() -> list[Prize]:
    """The ids are fixed, so that two events made separately have the same plan when they are merged."""
    places = [(game, place) for place in (1, 2, 3) for game in BUILT_IN]
    return [
        Prize(f"{game}-{place}", position, PrizeKind.PLACE, game, place)
        for position, (game, place) in enumerate(places)
    ]
