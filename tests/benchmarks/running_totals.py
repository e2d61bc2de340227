"""Prints how often an honest sheet is asked about running totals, and how often running totals go unnoticed.

Of 10,000 honest sheets of each kind, at most 0.12% are asked about in Rummy and Golf, and 0.54% in short games.
"""

import random
from datetime import date
from itertools import accumulate

from scorekeeper.event.games.game import GOLF, RUMMY, Game
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.sample import sample_records
from scorekeeper.event.scoring.rising import may_be_running_totals
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.event.sheets.sheet import Seat, Sheet
from tests.benchmarks.measuring import table

HOUSE, SHEETS = HouseRules(), 10_000  # of each kind, which takes about three minutes


def is_asked(game, columns):
    seats = tuple(Seat(str(at), tuple(column)) for at, column in enumerate(columns))
    return may_be_running_totals(Sheet("", game, "1", seats=seats), HOUSE)


def is_ever_asked(game, columns):
    """After any round, as the sheet is typed."""
    parts = ([[*column[:n], *[None] * (game.rounds - n)] for column in columns] for n in range(1, game.rounds + 1))
    return any(is_asked(game, part) for part in parts)


def as_running_totals(column):
    """With a dash for no points."""
    totals = accumulate(0 if score is Mark.AWAY else score for score in column)
    return [score if score in (0, Mark.AWAY) else total for score, total in zip(column, totals, strict=True)]


def kinds_of_sheet(rng):
    dealt = sample_records(30, SHEETS, 1, date(2026, 1, 1))[1]
    rummy, golf = ([check_sheet(s, HOUSE).points for s in dealt if s.spec is game] for game in (RUMMY, GOLF))

    def leaving(column):
        played = rng.randrange(1, len(column))
        return [*column[:played], *[Mark.AWAY] * (len(column) - played)]

    def own(rounds, players, highest):
        tables = [[[rng.randint(0, highest) for _ in range(rounds)] for _ in range(players)] for _ in range(SHEETS)]
        return f"Own game: {rounds} rounds of 0 to {highest}, table of {players}", Game("own", "Own", rounds), tables

    yield "Rummy", RUMMY, rummy
    yield "Rummy for two", RUMMY, [each[:2] for each in rummy]
    yield "Rummy, one player leaving", RUMMY, [[leaving(first), *others] for first, *others in rummy]
    yield "Golf", GOLF, golf
    yield "Golf alone", GOLF, [each[:1] for each in golf]
    yield "Golf alone, leaving", GOLF, [[leaving(each[0])] for each in golf]
    for shape in ((3, 2, 50), (3, 3, 50), (3, 4, 50), (5, 1, 50), (5, 2, 50), (9, 1, 2), (9, 4, 2), (18, 1, 6)):
        yield own(*shape)


def main():
    rows = []
    for title, game, sheets in kinds_of_sheet(random.Random(1)):
        at_the_end = sum(is_asked(game, sheet) for sheet in sheets)
        ever = sum(is_ever_asked(game, sheet) for sheet in sheets)
        missed = sum(not is_asked(game, list(map(as_running_totals, sheet))) for sheet in sheets)
        rows.append((title, *(f"{number / SHEETS:.2%}" for number in (at_the_end, ever, missed))))
    table(("Sheet", "Asked at the end", "Asked at some time", "Running totals missed"), rows)
