"""What the standings mean: for one player's next game, for the leader's claim, and under other house rules."""

from fractions import Fraction
from math import ceil
from statistics import median

from scorekeeper.event.model.entries import Mark
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.event.prizes.awards import awards, winner_changes, winners_of
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.scoring.standings import Standing, against_table, decimal_text, is_table_relative
from scorekeeper.words import count, ordinal

_SMALLER_TABLE = Fraction(1, 2)  # players fewer than usual, on average


def next_game_needs(results: Results, game: str, row: Standing) -> str:
    house, figures = results.event.house, row.tally
    if row.player.withdrawn:
        return "Withdrawn, so not in the running."
    if row.place is None:
        return f"Needs {count(house.min_games - len(figures.played), 'more game')} to qualify for a place."
    if house.first_games and figures.games >= house.first_games:
        return f"Only the first {count(house.first_games, 'game')} count, so more games change nothing."
    above = [other for other in results.standings(game) if other.place and other.place < row.place]
    tied = sum(other.place == row.place for other in results.standings(game)) > 1
    if not above and not tied:
        return "In the lead."
    rival = above[-1] if above else row
    goal = f"to pass {rival.player.display} in {ordinal(rival.place or 0)} place" if above else "to lead alone"
    limit = rival.tally.score * (figures.games + 1) - figures.score * figures.games
    if is_table_relative(results.event.games[game], house):
        side = "more than {} below" if limit <= 0 else "less than {} above"
        return f"Needs to finish {side.format(decimal_text(abs(limit)))} the table's average in the next game {goal}."
    if limit <= 0:
        return f"One game is not enough {goal}."
    return f"Needs {ceil(limit) - 1} or less in the next game {goal}."


def leader_warnings(results: Results, game: str) -> list[str]:
    rows = [row for row in results.standings(game) if row.place]
    if len(rows) < 2:
        return []
    title, house = results.event.games[game].title, results.event.house
    usual_games = median(row.tally.games for row in rows)
    by_tables = results.event.games[game].variant.table_size_matters and not is_table_relative(
        results.event.games[game], house
    )
    warnings = []
    for leader in (row for row in rows[:3] if row.place == 1):
        name, games = leader.player.display, leader.tally.games
        if games * 2 <= usual_games:
            warnings.append(
                f"{name} leads {title} on only {count(games, 'game')}; the typical player has {usual_games:g}. "
                "A house rule can ask for more games."
            )
        if by_tables:
            size, usual_size = _table_size([leader]), _table_size(rows)
            fairer = min(rows, key=_against_tables) if usual_size - size >= _SMALLER_TABLE else leader
            if _against_tables(fairer) < _against_tables(leader):
                warnings.append(
                    f"{name} leads {title} from small tables (on average {float(size):.1f} players against "
                    f"everyone's {float(usual_size):.1f}), which score lower. "
                    f"Measured against each table, {fairer.player.display} would lead."
                )
    return warnings


def _table_size(rows: list[Standing]) -> Fraction:
    sizes = [game.table_players for row in rows for game in row.tally.played[: row.tally.games]]
    return Fraction(sum(sizes), len(sizes))


def _against_tables(row: Standing) -> Fraction:
    return Fraction(sum(map(against_table, row.tally.played[: row.tally.games])), row.tally.games)


def effects_of(results: Results, settings: dict[str, str]) -> list[str]:
    """The sheets, places and winners that other house rules would change."""
    event = results.event
    then = Results(event.having(event.house.with_settings(settings)))
    effects = winner_changes(winners_of(awards(results)), awards(then))
    for sheet in event.sheets_in_order():
        old, new = results.sheet(sheet.id), then.sheet(sheet.id)
        if old.state != new.state:
            effects.append(f"{sheet.title}: “{old.state.value}” becomes “{new.state.value}”.")
        elif bool(old.games) != bool(new.games):
            effects.append(f"{sheet.title} would {'count' if new.games else 'no longer count'}.")
    for game in event.games_in_order():
        places = {row.player.id: row.place for row in results.standings(game.id)}
        effects += [
            f"{game.title}: {row.player.display} goes from {_place(places[row.player.id])} to {_place(row.place)}."
            for row in then.standings(game.id)
            if places[row.player.id] != row.place
        ]
    return effects


def _place(place: int | None) -> str:
    return ordinal(place) if place else "no place"


def why_not_counted(results: Results, sheet: Sheet, player: str) -> str:
    """Empty when the player's game on this sheet is in their average."""
    result, figures = results.sheet(sheet.id), results.tally(sheet.game, player)
    if any(each.player == player for each in result.games):
        in_average = any(each.sheet == sheet.id for each in figures.played[: figures.games])
        return "" if in_average else f"after the first {count(figures.games, 'game')}"
    if result.state in (State.VOID, State.PRACTICE, State.HELD, State.BLANK):
        return str(result.state.value).lower()
    entries = sheet.seats[sheet.players.index(player)].entries
    if Mark.AWAY in entries:
        return "played only part"
    return "not verified" if result.state is State.COMPLETE else "unfinished"
