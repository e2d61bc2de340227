"""How the work on a whole event grows with it. Each is a whole process."""

from scorekeeper.desk.commands import events
from tests.benchmarks.measuring import python, sample, scratch, seconds, table_by_scale


def command(*arguments):
    return seconds(python, "-m", "scorekeeper", *arguments)


def measure(scale):
    path, scores, paper = sample(scale), scratch(f"{scale}.csv"), scratch(f"{scale}.pdf")
    other = events.create_event(scratch(f"other {scale}.scorekeeper"), "Entered separately", "Piet").path
    return {
        "`standings`": command("standings", path),
        "`report` of every statement": command("report", path, "statements", "-o", paper),
        "`export`": command("export", path, "-o", scores),
        "`import` of that": command("import", other, scores),
        "`merge` of the two, matching every sheet": command("merge", other, path),
    }


def main():
    table_by_scale("Whole command, s", measure)
