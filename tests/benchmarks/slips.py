"""Makes 1,000 single slips on sample sheets, and prints how often the slip finder names the true cells."""

import math
import random
from collections import defaultdict
from datetime import date

from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.sample import sample_records
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.event.scoring.slips import likely_slips
from scorekeeper.event.sheets.cells import cell_entry, with_entry
from tests.benchmarks.measuring import table

HOUSE = HouseRules()

# Each slip gives the cells that it spoils and what they then hold, or nothing if it cannot happen at this cell.


def swapped(sheet, cell, rng):
    other = rng.choice(sheet.players), cell[1]
    return {cell: cell_entry(sheet, other), other: cell_entry(sheet, cell)}


def transposed(sheet, cell, rng):
    digits = str(cell_entry(sheet, cell))
    return {cell: int(digits[::-1])} if len(digits) == 2 else {}


def dropped(sheet, cell, rng):
    digits = str(cell_entry(sheet, cell))
    return {cell: int(rng.choice(digits))} if len(digits) == 2 else {}


def wrong_digit(sheet, cell, rng):
    digits = list(str(cell_entry(sheet, cell)))
    digits[rng.randrange(len(digits))] = rng.choice("0123456789")
    return {cell: int("".join(digits))}


def doubled_round(sheet, cell, rng):
    number = max(cell[1], 2)
    return {(player, number): cell_entry(sheet, (player, number - 1)) for player in sheet.players}


def skipped_round(sheet, cell, rng):
    return {(player, cell[1]): None for player in sheet.players}


def addition(sheet, cell, rng):
    score = cell_entry(sheet, cell)
    error = rng.choice((10, 10, 100, 1, rng.randint(2, 9), score, score)) * rng.choice((-1, 1))
    total = cell_entry(sheet, (cell[0], 0)) + error
    return {(cell[0], 0): total} if total >= 0 else {}


def round_not_added(sheet, cell, rng):
    sign = rng.choice((-1, 1))
    scores = {player: cell_entry(sheet, (player, cell[1])) for player in sheet.players}
    return {(player, 0): cell_entry(sheet, (player, 0)) + sign * score for player, score in scores.items() if score}


SLIPS = {
    "Two scores swapped in a round": (swapped, 150),
    "Transposed digits": (transposed, 150),
    "A dropped digit": (dropped, 150),
    "One wrong digit": (wrong_digit, 200),
    "A round typed twice": (doubled_round, 50),
    "A round left blank": (skipped_round, 50),
    "A round added twice, or not at all, in every total": (round_not_added, 50),
    "One total added up wrongly": (addition, 200),
}


def papers(seed, games):
    """Sample sheets of both games, in numbers only, with their true totals."""
    for sheet in sample_records(30, games, seed, date(2026, 1, 1))[1]:
        result = check_sheet(sheet, HOUSE)
        columns = zip(sheet.seats, result.points, result.totals, strict=True)
        yield sheet._replace(seats=tuple(seat._replace(entries=row, paper_total=total) for seat, row, total in columns))


def spoiled(sheets, slip, rng):
    """A copy of a paper with one slip that changes a total, and the cells of the slip."""
    while True:
        typed = paper = rng.choice(sheets)
        changes = slip(paper, (rng.choice(paper.players), rng.randint(1, paper.spec.rounds)), rng)
        for cell, entry in changes.items():
            typed = with_entry(typed, cell, entry)
        if check_sheet(typed, HOUSE).totals != tuple(seat.paper_total for seat in typed.seats):
            return typed, set(changes)


def trial(seed=2026, share=1.0):
    """For each kind of slip, the place of the true cells among the suggestions each time, or None."""
    rng, sheets, places = random.Random(seed), list(papers(seed, round(500 * share))), defaultdict(list)
    for title, (slip, times) in SLIPS.items():
        for _ in range(round(times * share)):
            typed, cells = spoiled(sheets, slip, rng)
            found = [set(each.cells) for each in likely_slips(typed, HOUSE, str)]
            places[title].append(found.index(cells) + 1 if cells in found else None)
    return places


def within(places, first):
    return sum(place is not None and place <= first for place in places) / len(places)


def main():
    places = [place for each in trial().values() for place in each]
    shares = [f"{within(places, first):.0%}" for first in (1, 3, math.inf)]
    table(("Slips made", "Named first", "Among the first three", "Named at all"), [(len(places), *shares)])
