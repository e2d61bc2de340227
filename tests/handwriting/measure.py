"""Prints the table of docs/photos.md, from whole composed photos of the product's own blank sheets."""

import argparse
import time
from collections import Counter
from itertools import accumulate
from pathlib import Path
from statistics import median

import numpy as np

from scorekeeper.errors import UnreadableError
from scorekeeper.event.model import Event
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Kept
from scorekeeper.photos.decoders import jpeg_or_png
from scorekeeper.photos.doubts import Doubts, Spot
from scorekeeper.photos.net import WEIGHTS, Net
from scorekeeper.photos.pictures import KEPT_SIDE
from scorekeeper.photos.reading import read_picture
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.request import PAPERS, Request
from tests.handwriting import sources
from tests.handwriting.composing import Camera, Paper, page_image
from tests.handwriting.games import played, total_as_written

EVENT = Event()
WAYS = ("flat", "folded", "running", "only-running", "careless")
CHAT_APP = Camera((960, 1280))
TOUCHING = -0.04


def photos(folder, source, way, how_many, half=1):
    """Each with the figures on it. The reader's thresholds were chosen on half 0 of each source."""
    random, (inks, digits) = np.random.default_rng([2026, half, WAYS.index(way)]), sources.load(folder, source)
    choices = [np.flatnonzero(digits == digit)[half::2] for digit in range(10)]

    def hand(digit):
        return inks[random.choice(choices[digit])]

    for number in range(how_many):
        game = "golf" if number % 3 == 2 else "rummy"
        printout = make_printout(Results(EVENT), Request(f"blank-{game}", list(PAPERS)[number % 2]))
        scores = played(game, int(random.integers(3, 7)), random)
        totals = [total_as_written(each, random) if way == "careless" else sum(each) for each in scores]
        running = [list(accumulate(each)) for each in scores]
        figures = running if way == "only-running" else scores
        paper = Paper(page_image(printout.pdf, scale=3), random, 3, TOUCHING)
        paper.write([[*each, total] for each, total in zip(figures, totals, strict=True)], printout.boxes, hand)
        if way == "running":
            paper.write(running, printout.running, hand)
        if way == "folded":
            paper.folded()
        yield figures, paper.photographed(CHAT_APP if way == "careless" else Camera())


def marked(figures, reading, kept):
    """A doubt takes one key if its number is among those offered, and is otherwise typed."""
    tally, doubts = Counter(), Doubts(EVENT, "", reading, None)
    for at, column in enumerate(figures):
        for row, figure in enumerate(column):
            cell, spot = reading.figures(kept)[at][row], Spot(at, row)
            is_right, typing = cell.entry == figure, len(str(figure)) + 1
            keys = 1 if str(figure) in [doubts.offered(spot), *doubts.choices(spot)[:2]] else typing
            tally.update(right=is_right, flagged=not cell.sure, missed=cell.sure and not is_right)
            tally.update(keys=keys * (not cell.sure))
        tally.update(keys=not reading.columns[at][-1].sure)
    tally["invented"] = sum(at >= len(figures) for at in reading.written_columns)
    return tally


def measured(taken, way, net):
    """A photo that is refused counts as wrong, flagged and typed throughout."""
    tally, seconds = Counter(), []
    for figures, data in taken:
        cells, typing = sum(map(len, figures)), sum(len(str(each)) + 1 for column in figures for each in column)
        tally.update(cells=cells, typing=typing)
        start = time.process_time()
        try:
            reading = read_picture(EVENT, jpeg_or_png(data, KEPT_SIDE), net=net)
        except UnreadableError:
            tally.update(flagged=cells, keys=typing, refused=1)
        else:
            seconds.append(time.process_time() - start)
            tally.update(marked(figures, reading, Kept.RUNNING if way == "only-running" else Kept.ROUNDS))
    right, flagged, missed = (tally[key] / tally["cells"] for key in ("right", "flagged", "missed"))
    return (
        f"| {way} | {tally['cells']:,} | {right:.1%} | {flagged:.1%} | {missed:.2%} ({tally['missed']}) "
        f"| {tally['keys'] / tally['typing']:.1%} | {tally['refused']} | {tally['invented']} | {median(seconds):.2f} |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with mnist.npz and semeion.npz")
    parser.add_argument(
        "--trial", type=Path, help="trial.npz, for Semeion; without it, the shipped net on MNIST's test"
    )
    parser.add_argument("--photos", type=int, default=24, help="for each row")
    arguments = parser.parse_args()
    net, source = Net(arguments.trial or WEIGHTS), "semeion" if arguments.trial else "mnist-test"
    print("| Sheets | Cells | Right | Flagged | Wrong, not flagged | Keys | Refused | Columns invented | CPU seconds |")
    for way in WAYS:
        print(measured(photos(arguments.data, source, way, arguments.photos), way, net), flush=True)


if __name__ == "__main__":
    main()
