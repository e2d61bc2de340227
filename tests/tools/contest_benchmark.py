"""Prints how long the window's thread is held by the Standings, Players and Prizes pages of a very large event.

QT_QPA_PLATFORM=offscreen .venv/bin/python -m tests.tools.contest_benchmark [EVENT]

With no event it makes the sample of 3,000 players and 12,000 sheets. A given event is copied first.
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from scorekeeper.desk.commands import events, groups, prizes, series
from scorekeeper.desk.core import Desk
from scorekeeper.event.model.records import Prize, PrizeKind
from scorekeeper.event.review.series import past_event
from scorekeeper.ui.shell.app import QT_ARGUMENTS, share_the_interpreter
from scorekeeper.ui.workspace.jobs import Worker
from tests.ui.driver import Organizer


def enrich(desk):
    """Everything that these pages can show."""
    events.set_house_rules(desk, {"drop_worst": "1"})
    groups.save_group(desk, "", "Juniors", list(desk.event.players)[::3])
    prizes.save_prize(desk, Prize("overall", 0, PrizeKind.OVERALL, games=("rummy", "golf")))
    earlier = desk.event.having(desk.event.details._replace(event_id="earlier", edition=0))
    series.add_earlier_event(desk, earlier, past_event(desk.results)._replace(id="earlier", edition=0))


def timed(action):
    began = time.perf_counter(), time.thread_time()
    action()
    QApplication.processEvents()
    return time.perf_counter() - began[0], time.thread_time() - began[1]


def measure(olga, title, action):
    """The longest single pause, from the action until its figures are on show."""
    began, pauses = time.perf_counter(), [timed(action)]
    while any(worker.busy for worker in olga.page.findChildren(Worker)):
        time.sleep(0.005)
        pauses.append(timed(lambda: None))
    pause, cpu = (max(each) * 1000 for each in zip(*pauses, strict=True))
    print(f"| {title} | {pause:.0f} | {cpu:.0f} | {(time.perf_counter() - began) * 1000:.0f} |")
    olga.wait_for_jobs()


def steps(olga):
    yield "Open Standings", lambda: olga.window.go("standings")
    yield "Another game", lambda: olga.page.games.setCurrentIndex(1)
    yield "One day", lambda: olga.choose("Day", olga.control("Day").itemText(1))
    yield "One group", lambda: olga.choose("Group", "Juniors")
    yield "Overall", lambda: olga.page.games.setCurrentIndex(2)
    yield "Past years", lambda: olga.page.games.setCurrentIndex(3)
    yield "Open Players", lambda: olga.window.go("players")
    yield "The last player's card", lambda: olga.press("End", olga.page.table)
    yield "Type a letter", lambda: olga.page.name.setText("a")
    yield "Type an unknown name", lambda: olga.page.name.setText("Wolfeschlegel")
    yield "Add that player", olga.page.name.returnPressed.emit
    yield "Mark one gone home", lambda: olga.click("Gone home")
    yield "Select every player", olga.page.table.selectAll
    yield "Open the group form", lambda: olga.menu("Put in a new group", within=olga.page.tools.menu)
    olga.dialog.reject()
    yield "Mark all of them gone home", lambda: olga.click("Gone home")
    olga.click("Paste a list…")
    yield "Paste 1,000 names", lambda: olga.control("Names").setPlainText("\n".join(f"Guest {n}" for n in range(1000)))
    yield "Add them", olga.dialog.ok.click
    yield "Open Prizes", lambda: olga.window.go("prizes")
    yield "Remove a prize", lambda: olga.click("Remove")
    olga.click("Add a prize…")
    yield "List the players for the organizers' choice", lambda: olga.choose("Given for", "Organizers")
    olga.dialog.reject()
    yield "Open the form for next year", lambda: olga.menu("File", "New event from")
    olga.dialog.reject()
    yield "Open House rules", lambda: olga.window.go("rules", "rules")
    yield "Open Games and groups", lambda: olga.window.go("rules", "games")


def main():
    share_the_interpreter()
    app = QApplication(QT_ARGUMENTS)
    with tempfile.TemporaryDirectory() as home:
        os.environ["SCOREKEEPER_HOME"] = home
        path = Path(home) / "large.scorekeeper"
        if sys.argv[1:]:
            enrich(Desk(shutil.copy(sys.argv[1], path), "Olga"))
        else:
            enrich(events.create_sample(path, "Olga", players=3000, games=6000))
        olga = Organizer(path)
        olga.wait_for_jobs()
        print("| Step | Longest pause, ms | Its CPU, ms | Until shown, ms |\n|---|---:|---:|---:|")
        for title, action in steps(olga):
            measure(olga, title, action)
        olga.close()
    app.quit()


if __name__ == "__main__":
    main()
