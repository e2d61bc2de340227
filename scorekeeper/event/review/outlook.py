"""What the standings mean: for one player's next game, for the leader's claim, and under other house rules."""

from fractions import Fraction
from math import ceil
from statistics import median

from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.event.model import Event
from scorekeeper.event.prizes.awards import awards, winner_changes, winners_of
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import SET_ASIDE, State
from scorekeeper.event.scoring.standings import Standing, against_table, decimal_text, is_table_relative, merit
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.event.sheets.sheet import Sheet, Status
from scorekeeper.progress import Progress, unwatched
from scorekeeper.words import count, ordinal

_SMALLER_TABLE = Fraction(1, 2)  # players fewer than usual, on average
_PART, _THE_FINAL = "played only part", "the final"
_FULL_TABLE = 4  # never small, whatever the others are


def next_game_needs(results: Results, game: str, row: Standing) -> str:
    spec, figures = results.event.games[game], row.tally
    rules = results.event.house.of(spec)
    if row.player.withdrawn:
        return "Withdrawn, so not in the running."
    if row.place is None:
        return f"Needs {count(rules.min_games - len(figures.played), 'more game')} to qualify for a place."
    above = [other for other in results.standings(game) if other.place and other.place < row.place]
    tied = sum(other.place == row.place for other in results.standings(game)) > 1
    if not above and not tied:
        return _no_more_games(rules, row) or "In the lead."
    rival = above[-1] if above else row
    goal = f"to pass {rival.player.display} in {ordinal(rival.place or 0)} place" if above else "to lead alone"
    return needed_to_pass(results, spec, row, rival, goal)


def _no_more_games(rules: GameRules, row: Standing) -> str:
    if rules.first_games and row.tally.games >= rules.first_games:
        return f"Only the first {count(rules.first_games, 'game counts', 'games count')}, so more games change nothing."
    return ""


def needed_to_pass(results: Results, spec: Game, row: Standing, rival: Standing, goal: str) -> str:
    """What the next game must be. `goal` ends the sentence."""
    house, figures = results.event.house, row.tally
    rules = house.of(spec)
    if too_late := _no_more_games(rules, row):
        return too_late
    # A game good enough to move them up is averaged with the best of those that they have played.
    averaged = rules.games_averaged(len(figures.played) + 1)
    kept = sorted(merit(each, spec, house) for each in figures.played)[: averaged - 1]
    limit = spec.wins.rank(rival.tally.score) * averaged - sum(kept)
    if is_table_relative(spec, house):
        side = "more than {} below" if limit <= 0 else "less than {} above"
        return f"Needs to finish {side.format(decimal_text(abs(limit)))} the table's average in the next game {goal}."
    needed, best_round = ceil(limit) - 1, spec.lowest if spec.wins is Wins.LOW else spec.highest
    if best_round is not None and needed < spec.wins.rank(best_round * spec.rounds):
        return f"One game is not enough {goal}."
    return f"Needs {spec.wins.rank(needed)} or {'less' if spec.wins is Wins.LOW else 'more'} in the next game {goal}."


def few_games(row: Standing, usual: float) -> str:
    """The end of a warning, for a player with half of the usual games or fewer. Otherwise empty."""
    played = len(row.tally.played)
    if played * 2 > usual:
        return ""
    return f"on only {count(played, 'game')}; the typical player has {usual:g}. A house rule can ask for more games."


def leader_warnings(results: Results, game: str) -> list[str]:
    rows = [row for row in results.standings(game) if row.place]
    if len(rows) < 2 or results.final_of(game):
        return []
    spec, usual_games = results.event.games[game], median(len(row.tally.played) for row in rows)
    leaders = [row for row in rows if row.place == 1]
    leads = f"{'shares the lead in' if len(leaders) > 1 else 'leads'} {spec.title}"
    warnings = [f"{row.player.display} {leads} {few}" for row in leaders[:3] if (few := few_games(row, usual_games))]
    if not spec.variant.table_size_matters or is_table_relative(spec, results.event.house):
        return warnings
    usual_size = _table_size(rows)
    for leader in leaders[:3]:
        size = _table_size([leader])
        if size < _FULL_TABLE and usual_size - size >= _SMALLER_TABLE:
            fairer = min(rows, key=_against_tables)
            if fairer.place != 1:
                warnings.append(
                    f"{leader.player.display} {leads} from small tables (on average {float(size):.1f} players against "
                    f"everyone's {float(usual_size):.1f}), which score lower. "
                    f"Measured against each table, {fairer.player.display} would lead."
                )
    return warnings


def _table_size(rows: list[Standing]) -> Fraction:
    sizes = [game.table_players for row in rows for game in row.tally.counted]
    return Fraction(sum(sizes), len(sizes))


def _against_tables(row: Standing) -> Fraction:
    return Fraction(sum(map(against_table, row.tally.counted)), row.tally.games)


def effects_of(results: Results, changed: Event, progress: Progress = unwatched) -> list[str]:
    """The sheets, places and winners that would differ in the event with other rules."""
    event = results.event
    then = Results(changed)
    effects = []
    for done, sheet in enumerate(event.sheets_in_order()):
        progress(done, len(event.sheets))
        old, new = results.sheet(sheet.id), then.sheet(sheet.id)
        if old.state != new.state:
            effects.append(f"{sheet.title}: “{old.state.value}” becomes “{new.state.value}”.")
        elif bool(old.games) != bool(new.games):
            effects.append(f"{sheet.title} would {'count' if new.games else 'no longer count'}.")
    for game in (each for each in event.visible_games() if each.id in changed.games):
        places = {row.player.id: row.place for row in results.standings(game.id)}
        effects += [
            f"{game.title}: {row.player.display} goes from {_place(places[row.player.id])} to {_place(row.place)}."
            for row in then.standings(game.id)
            if places[row.player.id] != row.place
        ]
    return winner_changes(winners_of(awards(results)), awards(then)) + effects


def _place(place: int | None) -> str:
    return ordinal(place) if place else "no place"


def why_no_games(results: Results, game: str, player: str) -> str:
    """For a player who is on a sheet of the game, yet has no game that counts."""
    for sheet in reversed(results.sheets_by_date(player)):
        if sheet.game == game and sheet.started:
            reason = why_not_counted(results, sheet, player)
            if reason == _PART:
                return f"{_PART} of sheet {sheet.number}"
            return f"sheet {sheet.number} {'' if results.sheet(sheet.id).state is State.HELD else 'is '}{reason}"
    return ""


def counts_text(left_out: str) -> str:
    """The answer under “Counts?”, for what `why_not_counted` gave."""
    if left_out == _THE_FINAL:
        return "As the final"
    return f"No: {left_out}" if left_out else "Yes"


def why_not_counted(results: Results, sheet: Sheet, player: str) -> str:
    """Empty when the player's game on this sheet is in their average."""
    result, figures = results.sheet(sheet.id), results.tally(sheet.game, player)
    if any(each.player == player for each in result.games):
        if sheet.status is Status.FINAL:
            return _THE_FINAL
        if sheet.id not in figures.dropped:
            return ""
        by_order = results.event.house.of(sheet.spec).first_games
        return f"after the first {count(figures.games, 'game')}" if by_order else "dropped"
    if result.state in (*SET_ASIDE.values(), State.HELD, State.BLANK):
        return str(result.state.value).lower()
    entries = sheet.seats[sheet.players.index(player)].entries
    if Mark.AWAY in entries:
        return _PART
    return "not checked" if result.state is State.COMPLETE else "unfinished"
