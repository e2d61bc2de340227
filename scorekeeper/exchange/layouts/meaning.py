"""Whether a table's numbers are the scores of rounds, running totals, or the totals of whole games."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from scorekeeper.event.model.games import Game
from scorekeeper.event.model.sheet import Kept
from scorekeeper.exchange.headers import Field, Unit
from scorekeeper.exchange.layouts.answers import Role, Spot, Topic
from scorekeeper.exchange.layouts.cards import TOTAL, Card
from scorekeeper.exchange.layouts.cells import amount
from scorekeeper.exchange.layouts.found import Context
from scorekeeper.exchange.layouts.games import named_games, playable
from scorekeeper.exchange.layouts.names import name_columns
from scorekeeper.exchange.layouts.tables import Line, Table

OPTIONS: dict[str, str] = {
    Kept.ROUNDS: "The score of each round",
    Kept.RUNNING: "Running totals",
    Kept.TOTALS: "The total of a whole game each",
}
_SAMPLE = 60


def settle_lines(table: Table, context: Context) -> None:
    """Numbered lines may be rounds or games, whatever they are called. The size of the scores is the check."""
    if table.is_export or Field.KEPT in table.fields or Field.SHEET in table.fields:
        return
    rows, columns, answer = table.rows_of(Role.SCORE), table.columns_of(Role.SCORE), context.answers.scores
    for line in columns if len(name_columns(table)) == 1 else ():
        if line.label.field is Field.SCORE and line.label.ordinal and not line.label.sitting:
            line.label = line.label._replace(round=line.label.ordinal, unit=Unit.GUESSED)
    values = [value for line in columns[:_SAMPLE] for value in table.amounts(line, rows[:_SAMPLE]) if value is not None]
    rounds = [line for line in (*columns, *rows) if line.label.round is not None]
    last = max((line.label.round or 0 for line in rounds), default=0)
    games = _likely_games(table, context, [*rows[:_SAMPLE], *columns], last)
    if not values or _split_doubles(table, rounds, games, last):
        return
    if rounds and rounds[0].label.unit not in (Unit.HOLE, Unit.WILD):
        guessed, whole = rounds[0].label.unit is Unit.GUESSED, any(game.rounds == last for game in games)
        high = all(_too_high(values, game, strictly=whole and not guessed) for game in games)
        if not answer and _lines_rise(table, rounds):
            return  # that is asked sheet by sheet, as their totals may settle it
        if answer == Kept.TOTALS or (not answer and guessed and high):
            _as_games(table, rounds)
        elif not answer and (high or (guessed and not whole)):
            text = "These could be the scores of rounds, or the totals of whole games."
            table.ask(Topic.SCORES, table.spot(rounds[0]), text, OPTIONS)
    elif not rounds and all(_too_low(values, game) for game in games):
        counted = [line for line in (rows if table.across else columns) if line.label.sitting and line.label.ordinal]
        if len(counted) > 2 and answer in (Kept.ROUNDS, Kept.RUNNING):
            for line in counted:
                line.label = line.label._replace(
                    round=line.label.ordinal,
                    sitting=line.label.sitting.rsplit(" ", 2)[0] * (line.label.sitting.count(" ") > 1),
                )
        elif len(counted) > 2 and not answer:
            table.ask(
                Topic.SCORES, table.spot(counted[0]), "These are very low for the totals of whole games.", OPTIONS
            )


def _split_doubles(table: Table, rounds: list[Line], games: list[Game], last: int) -> bool:
    """Eighteen holes are two games of nine."""
    lengths = {game.rounds for game in games if last == 2 * game.rounds}
    if len(lengths) != 1 or any(game.rounds >= last for game in games) or rounds[0].label.unit is Unit.GUESSED:
        return False
    length = lengths.pop()
    for line in rounds:
        line.label = line.label._replace(round=((line.label.round or 1) - 1) % length + 1)
    for line in (*table.columns_of(Role.TOTAL), *table.rows_of(Role.TOTAL)):
        line.leave_out(Role.DERIVED, "it is the sum of the games")
    table.note(table.spot(rounds[0]), f"These {last} are read as two games of {length}.")
    return True


def _likely_games(table: Table, context: Context, lines: Sequence[Line], last: int) -> list[Game]:
    own = [context.lexicon.games[each] for each in {line.label.game for line in lines} - {"", table.caption.game}]
    games = own or named_games(table, context)[:1]
    exact = [game for game in playable(context) if game.rounds == last]
    if games and not own and games[0].id != context.game and last > games[0].rounds and exact:
        return exact
    return games or exact or playable(context)


def _too_high(values: Sequence[float], game: Game, *, strictly: bool) -> bool:
    """For rounds. `strictly` counts only scores that cannot be, and not those that are unlikely."""
    highest = 105 if game.variant.has_wilds else game.highest
    if highest is None or len(values) < 2:
        return False
    impossible = sum(value > highest for value in values)
    unlikely = not strictly and not game.is_own and median(values) > 0.58 * highest and min(values) > highest / 4
    return (impossible > 1 and 4 * impossible > len(values)) or unlikely


def _too_low(values: Sequence[float], game: Game) -> bool:
    rate = game.variant.low_total_per_round
    return rate is not None and median(values) <= 1.4 * rate * game.rounds


def _lines_rise(table: Table, rounds: list[Line]) -> bool:
    crossing = table.columns_of(Role.SCORE) if rounds[0].is_row else table.rows_of(Role.SCORE)
    return _only_rise(
        [[each for each in table.amounts(line, rounds) if each is not None] for line in crossing[:_SAMPLE]]
    )


def _as_games(table: Table, rounds: list[Line]) -> None:
    for line in rounds:
        line.label = line.label._replace(round=None, sitting=f"{line.label.sitting} game {line.label.round}".strip())
    for line in (*table.columns_of(Role.TOTAL), *table.rows_of(Role.TOTAL)):
        line.leave_out(Role.DERIVED, "it is the sum of the games")


def _only_rise(columns: Sequence[Sequence[float]]) -> bool:
    """A long list may have one slip in it."""
    steps = [after - before for column in columns for before, after in pairwise(column)]
    falls, rises = sum(step < 0 for step in steps), sum(step > 0 for step in steps)
    return (
        len(steps) >= 6
        and max(map(len, columns)) > 3
        and falls <= (len(steps) >= 16) + len(steps) // 40
        and rises >= 0.35 * len(steps)
    )


def undo_running_games(table: Table, context: Context, cards: list[Card]) -> None:
    """Each game's figure may be the player's total so far. If it is, the cards are given each game's own."""
    played: dict[tuple[str, str], list[Card]] = defaultdict(list)
    for card in cards:
        if table.is_export or card.width or amount(card.texts[TOTAL]) is None:
            return
        played[card.player, card.label.game].append(card)
    runs = [[amount(card.texts[TOTAL]) or 0 for card in each] for each in played.values() if len(each) > 1]
    grows = all(sorted(run) == run and run[-1] >= (0.5 * len(set(run)) + 0.4) * run[0] > 0 for run in runs)
    if not grows or sum(len(set(run)) - 1 for run in runs) < 4:
        return
    if not context.answers.scores:
        text = "Everybody's figure grows with each game, so these may be totals so far."
        options: dict[str, str] = {Kept.RUNNING: "Totals so far", Kept.TOTALS: OPTIONS[Kept.TOTALS]}
        table.ask(Topic.SCORES, Spot(table.grid, cards[0].row), text, options)
    for each in played.values() if context.answers.scores == Kept.RUNNING else ():
        for before, card in reversed(list(pairwise(each))):
            step = (amount(card.texts[TOTAL]) or 0) - (amount(before.texts[TOTAL]) or 0)
            card.texts[TOTAL] = f"{step:g}"
            if not step:
                cards.remove(card)


def _amounts(card: Card) -> list[float]:
    return [value for slot in sorted(card.texts) if slot and (value := amount(card.texts[slot])) is not None]


class RunningJudge:
    def __init__(self, table: Table, context: Context, cards: Sequence[Card]) -> None:
        self._table, self._answer = table, context.answers.scores
        self._all_rise = _only_rise(list(map(_amounts, cards[:500])))

    def kept(self, cards: Sequence[Card]) -> Kept:
        """For one sheet. Its totals settle it if they can."""
        columns = list(map(_amounts, cards))
        if not (self._all_rise or self._answer == Kept.RUNNING or (len(cards) > 1 and _only_rise(columns))):
            return Kept.ROUNDS
        totals = [(amount(card.texts.get(TOTAL, "")), column) for card, column in zip(cards, columns, strict=True)]
        telling = [(total, column) for total, column in totals if total is not None and any(column[:-1])]
        if 2 * sum(total == sum(column) for total, column in telling) > len(telling):
            return Kept.ROUNDS
        if telling and all(total == column[-1] for total, column in telling):
            return Kept.RUNNING
        if not self._answer:
            text = "The scores only ever rise, so they may be running totals."
            self._table.ask(Topic.SCORES, Spot(self._table.grid, cards[0].row), text, OPTIONS)
        # In a file of running totals, a sheet that falls again and again is not one of them.
        falls = sum(after < before for column in columns for before, after in pairwise(column))
        return Kept.RUNNING if self._answer == Kept.RUNNING and falls <= len(columns) else Kept.ROUNDS
