"""Prints the table of docs/photos.md, from whole composed photos of the product's own blank sheets."""

import argparse
import time
from collections import Counter
from pathlib import Path
from statistics import median

import numpy as np

from scorekeeper.errors import UnreadableError
from scorekeeper.event.model import Event
from scorekeeper.event.scoring.results import Results
from scorekeeper.photos.net import Net
from scorekeeper.photos.pictures import kept_jpeg, open_picture
from scorekeeper.photos.reading import read_picture
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.request import PAPERS, Request
from tests.handwriting import sources
from tests.handwriting.composing import Camera, Paper, page_image
from tests.handwriting.games import played, total_as_written

EVENT = Event()


def photos(folder, source, how_many):
    """Each with the scores on it. The reader's thresholds were chosen on the other half of each source."""
    random, (inks, digits) = np.random.default_rng(2026), sources.load(folder, source)
    choices = [np.flatnonzero(digits == digit)[1::2] for digit in range(10)]
    for number in range(how_many):
        game = "golf" if number % 3 == 2 else "rummy"
        printout = make_printout(Results(EVENT), Request(f"blank-{game}", list(PAPERS)[number % 2]))
        scores = played(game, int(random.integers(3, 7)), random)
        columns = [[*column, total_as_written(column, random)] for column in scores]
        paper = Paper(page_image(printout.pdf), random)
        paper.write(columns, printout.boxes, lambda digit: inks[random.choice(choices[digit])])
        yield scores, paper.photographed(Camera())


def marked(scores, data, net):
    """A photo that is refused counts as wrong and flagged throughout."""
    cells = sum(map(len, scores))
    try:
        columns = read_picture(EVENT, open_picture(data), net=net).columns
    except UnreadableError:
        return Counter(cells=cells, flagged=cells, refused=1)
    tally = Counter(cells=cells)
    for column, read in zip(scores, columns, strict=False):
        for score, cell in zip(column, read[:-1], strict=True):
            tally.update(right=cell.value == score, flagged=not cell.sure, missed=cell.sure and cell.value != score)
    tally["invented"] = sum(cell.value is not None for column in columns[len(scores) :] for cell in column)
    return tally


def line(title, tally):
    right, flagged, missed = (100 * tally[key] / tally["cells"] for key in ("right", "flagged", "missed"))
    return f"| {title} | {tally['cells']:,} | {right:.1f}% | {flagged:.1f}% | {missed:.2f}% ({tally['missed']}) |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with mnist.npz and semeion.npz")
    parser.add_argument("--trial", type=Path, help="trial.npz from the training script, which never saw Semeion")
    parser.add_argument("--photos", type=int, default=12, help="for each row")
    arguments = parser.parse_args()
    rows = [("Writers not trained on", "mnist-test", Net())]
    rows += [("A whole source not trained on", "semeion", Net(arguments.trial))] if arguments.trial else []
    print("| Handwriting | Cells | Right | Flagged | Wrong and not flagged |\n|---|---|---|---|---|")
    seconds, sizes, everything = [], [], Counter()
    for title, source, net in rows:
        taken, kept = Counter(), Counter()
        for scores, data in photos(arguments.data, source, arguments.photos):
            start = time.perf_counter(), time.process_time()
            taken += marked(scores, data, net)
            seconds.append((time.perf_counter() - start[0], time.process_time() - start[1]))
            sizes.append(len(small := kept_jpeg(open_picture(data))))
            kept += marked(scores, small, net)
        print(line(title, taken), line("The same, from the kept copy", kept), sep="\n", flush=True)
        everything += taken + kept
    print(f"\nPhotos refused: {everything['refused']}. Numbers read in empty columns: {everything['invented']}.")
    for clock, times in zip(("by the clock", "of CPU"), zip(*seconds, strict=True), strict=True):
        print(f"Reading 12 megapixels, {clock}: median {median(times):.2f} s, longest {max(times):.2f} s.")
    print(f"Kept copy: median {median(sizes) / 1000:.0f} KB, largest {max(sizes) / 1000:.0f} KB.")


if __name__ == "__main__":
    main()
