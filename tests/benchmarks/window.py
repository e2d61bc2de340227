"""Enter, the longest pauses and the memory of the real window."""

import gc
from functools import partial
from itertools import islice
from statistics import median, quantiles

from scorekeeper.ui.shell.navigation import PAGES
from tests.benchmarks.measuring import PEAK_MIB, apart, python, sample, scratch, table_by_scale
from tests.benchmarks.stopwatch import TimingOrganizer
from tests.ui.room.watching import big_screen

CORRECTIONS = 300


def pages(olga):
    for key in PAGES:
        if key not in ("start", "setup"):
            yield key, partial(olga.window.go, key)
    yield "the big screen", partial(olga.press, "Ctrl+B")
    big_screen(olga).close()


def working(olga):
    page = olga.go("scores")
    for text in ("a", "17", "golf ben", "adda", ""):
        yield f"searching for {text!r}", partial(page.sheets.search.setText, text)
    yield "a new sheet", partial(olga.window.go, "scores", olga.desk.event.games["rummy"])
    for key in "Quix\n":
        yield f"typing {key!r} in a name", partial(olga.type, key)
    yield "back to Standings", partial(olga.window.go, "standings")
    yield "another game's standings", partial(olga.page.games.setCurrentIndex, 1)
    yield "back to Players", partial(olga.window.go, "players")
    yield "finding a player", partial(olga.page.name.setText, "Wolfeschlegel")
    olga.page.name.setText("")
    yield "selecting every player", olga.page.table.selectAll
    yield "sending them all home", partial(olga.click, "Gone home")
    yield "undoing that", partial(olga.press, "Ctrl+Z", olga.page.table)


def taking_in(olga):
    source, scores = olga.desk, scratch("scores.csv")
    python("-m", "scorekeeper", "export", source.path, "-o", scores)
    yield "a new event", partial(olga.window.files.create, "Imported")
    yield "reading a file", partial(olga.window.files.import_files, [scores])
    yield "importing it", olga.dialog.ok.click
    while olga.dialog:
        olga.dialog.reject()
    assert olga.desk.event.sheets
    yield "merging", partial(olga.window.files.merge, source.path, only_a_copy=False)
    assert olga.desk.undo_text.startswith("Merged")
    olga.dialog.reject()


def files(olga, path):
    yield "a backup", olga.window.banners.file.back_up
    yield "opening an event", partial(olga.window.files.open, path)
    assert olga.desk.path == path
    yield "listing the backups", olga.window.files.restore
    olga.control("Backups").selectRow(0)
    yield "restoring one", olga.dialog.ok.click
    assert "This is the event as it was" in olga.words
    olga.dialog.reject()


def measure(scale):
    olga = TimingOrganizer(sample(scale))

    def longest(steps):
        return max(olga.pause(f"{scale} times, {title}", action) for title, action in steps)

    figures = {
        "Pause after the launch, ms": longest([("doubts", olga.window.update)]),
        "Pause on first opening a page, ms": longest(pages(olga)),
    }
    times = list(islice(olga.corrections(), CORRECTIONS))
    figures |= {
        "Pause in searching, naming and marking, ms": longest(working(olga)),
        "Pause for the full garbage collection every 15 minutes, ms": longest([("collecting", gc.collect)]),
        "Peak memory by then, MiB": eval(PEAK_MIB),
        "Pause in backing up, opening and restoring, ms": longest(files(olga, sample(scale))),
        "Pause in importing and merging, ms": longest(taking_in(olga)),
    }
    olga.close()
    return {"Enter, median, ms": median(times), "Enter, 99th percentile, ms": quantiles(times, n=100)[98]} | figures


def measure_apart(scale):
    sample(scale)  # or making it would count as the window's memory
    return apart(measure, scale)


def main():
    table_by_scale("The window", measure_apart)
