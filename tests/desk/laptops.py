"""Two laptops, and swapping their copies."""

from scorekeeper.desk import copies
from scorekeeper.desk.commands.conflicts import decide_conflicts
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.event.merge.conflicts import conflict_title, conflict_values, value_text
from tests.support import figures, undo


def copy_of(desk, name="other"):
    copies.save_copy(desk, desk.path.with_stem(name))
    return Desk(desk.path.with_stem(name), "Piet")


def standings(desk):
    return figures(desk.results, "rummy"), figures(desk.results, "golf")


def swap(mine, theirs):
    """Merges both ways from the same starting point, and checks what must always hold."""
    before, my_copy = mine.event, copy_of(mine, "stick")
    their_bytes = theirs.path.read_bytes()
    report = merge_file(mine, theirs.path)
    assert theirs.path.read_bytes() == their_bytes
    merged, steps = mine.event, len(mine.history())
    assert merge_file(mine, theirs.path).summary == "nothing new"
    assert (mine.event, len(mine.history())) == (merged, steps)
    if merged != before:
        undo(mine)
        assert mine.event == before
        merge_file(mine, theirs.path)
        assert mine.event == merged
    assert merge_file(theirs, my_copy.path).conflicts == report.conflicts
    assert standings(mine) == standings(theirs)
    return report


def versions(desk):
    event = desk.event
    return {
        conflict_title(event, c): {value_text(event, c, v) for v in conflict_values(event, c)}
        for c in event.conflicts.values()
    }


def decide(desk, index):
    decide_conflicts(desk, [(each, conflict_values(desk.event, each)[index]) for each in desk.event.conflicts.values()])
