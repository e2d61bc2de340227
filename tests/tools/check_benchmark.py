"""Prints the processor time of the name matcher and of the round check."""

import gc
import random
import time
from datetime import date

from nicknames import name_triplets

from scorekeeper.event.model.limits import MAX_PLAYERS
from scorekeeper.event.model.matching import NameIndex
from scorekeeper.event.sample import sample_records
from scorekeeper.rules.cards import DECK, JOKER
from scorekeeper.rules.rummy.round import HAND_SIZE, ROUNDS, Round
from scorekeeper.rules.rummy.round_check import round_faults

SYLLABLES = "ber son man ton ley ka ro mi la do wen ski har vo gel an is or pe tu chi ng ward field"


def milliseconds(work, *args):
    start = time.process_time()
    work(*args)
    return (time.process_time() - start) * 1000


def name_rows(rng):
    first_names, syllables = sorted({triplet[0] for triplet in name_triplets()}), SYLLABLES.split()
    names = [f"{rng.choice(first_names)} {''.join(rng.choices(syllables, k=3))}" for _ in range(MAX_PLAYERS)]
    index = NameIndex(names)
    yield "The first name matched, which builds the index", milliseconds(index.like, "Tim Lowe")
    yield "The same after the roster changes", milliseconds(NameIndex(names).like, "Tim Lowe")
    yield "Each name after that, slowest of 500", max(milliseconds(index.like, name[:-1]) for name in names[:500])
    yield "Searching the names, slowest of 500", max(milliseconds(index.search, name[:2]) for name in names[:500])
    yield "Finding all likely doubles", milliseconds(index.doubles)


def tight_round(rng):
    """Six hands within a point or two of the 42 dearest cards, where the check must search."""
    round_ = Round(rng.randint(1, ROUNDS))
    values = rng.sample(sorted(map(round_.value, (*DECK, JOKER, JOKER)))[-6 * HAND_SIZE :], 6 * HAND_SIZE)
    return round_, {seat: sum(values[seat::6]) + rng.randint(-2, 1) for seat in range(6)}


def round_rows(rng):
    sheets = [sheet for sheet in sample_records(30, 1000, 1, date(2026, 1, 1))[1] if sheet.game == "rummy"]
    rounds = [
        (Round(number), dict(enumerate(row)))
        for sheet in sheets
        for number, row in enumerate(zip(*(seat.entries for seat in sheet.seats), strict=True), 1)
    ]
    yield "Checking the rounds of 1,000 Rummy sheets", milliseconds(lambda: [round_faults(*each) for each in rounds])
    slowest = max(milliseconds(round_faults, *tight_round(rng)) for _ in range(2000))
    yield "Checking six hands that use nearly the dearest 42 cards, slowest of 2,000", slowest


def main():
    gc.disable()  # as timeit does, so that a slowest case is not merely a collection
    rng = random.Random(1)
    print("| Names and rounds | Processor time, ms |\n| --- | --- |")
    for title, figure in (*name_rows(rng), *round_rows(rng)):
        print(f"| {title} | {figure:.1f} |")


if __name__ == "__main__":
    main()
