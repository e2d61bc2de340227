"""The Prizes page: the plan, who wins what and why, and the ceremony."""

from collections.abc import Sequence
from functools import partial

from scorekeeper.desk.commands import prizes
from scorekeeper.event.prizes.awards import Award, awards, changes_since_final, prize_text
from scorekeeper.event.prizes.kinds import has_playoffs
from scorekeeper.event.review.tasks import Task
from scorekeeper.event.review.todo import check_every_sheet
from scorekeeper.progress import Progress
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.marks import Chip
from scorekeeper.ui.kit.panels import Notice, PageHeader, page_layout
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, button, row
from scorekeeper.ui.prizes import dialogs
from scorekeeper.ui.prizes.ceremony_form import ask_ceremony
from scorekeeper.ui.prizes.prize_form import PrizeForm
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.locking import changing
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count, few_of, first_lines, shortened

_CHANGES_TOLD = 4


class PrizesPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._guarded = partial(changing, self, workspace)
        desk = workspace.desk
        self._worker, self._wanted = Worker(self), ""
        ceremony = button("Start the &ceremony…", lambda: workspace.attempt(lambda: ask_ceremony(self, workspace)))
        self.header = PageHeader("Prizes", "", button("&Print…", self.print), main=ceremony)
        self._changes = Notice()
        self.table: Table[Award] = Table(
            "Prizes",
            {"Award": 184, "Winner gets": 110, "Winner": 204, "Why": 0},
            self._cells,
            quiet=[3],
            tone=lambda award: "muted" * (not award.winners),
            identity=lambda award: award.prize.id,
            empty="Adding up…",
            wrap=True,
            many=True,
        )
        change = self._guarded(lambda: self.table.with_current(self._change))
        self.table.on_open(lambda _: change())
        self._for_prizes = (
            button("Chan&ge…", change, small=True),
            button("&Remove", self._guarded(self._remove), small=True),
            button("Put &in order…", self._guarded(lambda: dialogs.ask_plan_order(self, desk)), small=True),
        )
        self._playoff = button("Enter a play-&off…", self._guarded(lambda: dialogs.ask_playoff(self, desk)), small=True)
        rules = button("Rules for &ties and prizes", lambda: workspace.go("rules", "games"), small=True)
        add = button("&Add a prize…", self._guarded(lambda: PrizeForm(self, desk, None).open()), small=True)
        tools = row(add, *self._for_prizes, STRETCH, self._playoff, rules)
        self.setLayout(page_layout(self.header, self._changes, tools, (self.table, 1)))

    def _change(self, award: Award) -> None:
        if prize := self.model.prizes.get(award.prize.id):  # the row may be older than the last change
            PrizeForm(self, self.workspace.desk, prize).open()

    def _remove(self) -> None:
        chosen = self.table.selected
        with self.workspace.desk.change() as draft:
            for award in chosen:
                prizes.remove_prize(draft, award.prize.id)
            if len(chosen) > 1:
                draft.description = f"Removed {count(len(chosen), 'prize')}"

    def _cells(self, award: Award) -> tuple[str, ...]:
        prize = prize_text(self.model, award.prize.thing, award.prize.cents) or "–"
        if award.needs_playoff:
            return award.title, prize, Chip("Play-off needed", "warn"), award.note
        return award.title, shortened(award.receives, 200) or prize, few_of(award.names) or "–", award.note

    def refresh(self) -> None:
        event, results = self.model, self.workspace.results
        provisional = "Provisional: the winners can change until the results are made final."
        self.header.set_subtitle("The results are final." if event.is_final else provisional)
        self._playoff.setVisible(has_playoffs(event))

        def job(progress: Progress) -> Sequence[Award]:
            check_every_sheet(results, progress)
            return awards(results)

        self._worker.start(job, self._show)

    def _show(self, given: Sequence[Award]) -> None:
        self.table.empty = "There are no prizes yet. Press “Add a prize” to start the plan."
        self.table.show_items(given, always_selected=True)
        self.table.select(self._wanted)
        self._wanted = ""
        for each in self._for_prizes:
            each.setEnabled(bool(given))
        changes = changes_since_final(self.model, given)
        told = ["Changed since the results were final:", *first_lines(changes, _CHANGES_TOLD)]
        self._changes.say("\n".join(told) * bool(changes))

    def present(self, subject: object) -> None:
        if isinstance(subject, Task):
            self.table.select(subject.prize)
            self._wanted = subject.prize * self._worker.busy
        self.table.setFocus()

    def printout(self) -> Request:
        return Request("prizes")
