"""The Prizes page: the plan, who wins what and why, and the ceremony."""

from collections.abc import Callable

from scorekeeper.desk.commands import prizes
from scorekeeper.event.model.house_rules import RULES, TieBreak
from scorekeeper.event.model.records import Prize
from scorekeeper.event.prizes.awards import Award, awards, changes_since_final, prize_text
from scorekeeper.event.review.tasks import Task
from scorekeeper.reports.request import Request
from scorekeeper.ui.house_rules.dialogs import ask_tie_breaks, propose_rules
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, row, show_text
from scorekeeper.ui.prizes import dialogs
from scorekeeper.ui.room.opening import ask_ceremony
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import listed, shortened


class PrizesPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        desk = workspace.desk
        self.title, self.changes, self.why = label(role="title", wrap=False), label(role="warning"), label()
        self.table: Table[Award] = Table(
            "Prizes",
            {"Award": 190, "Prize": 160, "Winner": 200, "Why": 0},
            self._cells,
            tone=lambda award: "warn" if award.needs_playoff else "muted" * (not award.winners),
            identity=lambda award: award.prize.id,
            empty="Press “Add a prize” to start the plan.",
            lines=2,
        )
        self.table.on_open(lambda award: dialogs.PrizeForm(self, desk, award.prize).open())
        self.table.on_current(self._explain)
        self.options = {key: self._option(key) for key in ("one_prize_each", "prize_ties")}
        self._tie_breaks = button("", lambda: ask_tie_breaks(self, workspace))
        self.playoff = button("Enter a play-&off…", lambda: workspace.attempt(lambda: dialogs.ask_playoff(self, desk)))
        tools = row(
            button("&Add a prize…", lambda: dialogs.PrizeForm(self, desk, None).open()),
            button("Chan&ge…", self._with_prize(lambda prize: dialogs.PrizeForm(self, desk, prize).open())),
            button("&Remove", self._with_prize(lambda prize: prizes.remove_prize(desk, prize.id))),
            button("Put &in order…", lambda: dialogs.ask_plan_order(self, desk)),
            STRETCH,
            self.playoff,
        )
        heading = row(
            self.title,
            STRETCH,
            button("&Print…", self.print),
            button(
                "Start the &ceremony…",
                lambda: workspace.attempt(lambda: ask_ceremony(self, workspace)),
                primary=True,
            ),
        )
        rules = row(
            label("Prizes each", wrap=False),
            self.options["one_prize_each"],
            label("Ties", wrap=False),
            self.options["prize_ties"],
            self._tie_breaks,
            STRETCH,
        )
        self.setLayout(column(heading, self.changes, tools, (self.table, 1), self.why, rules, margin=14))

    def _option(self, key: str) -> Choice:
        def choose() -> None:
            propose_rules(self, self.workspace, {key: self.options[key].key})
            self.refresh()

        return Choice(RULES[key].title, RULES[key].choices or {}, choose)

    def _with_prize(self, action: Callable[[Prize], object]) -> Callable[[], object]:
        return lambda: self.workspace.attempt(lambda: self.table.with_current(lambda award: action(award.prize)))

    def _cells(self, award: Award) -> tuple[str, ...]:
        names = listed(shortened(name, 44 // len(award.names[:3])) for name in award.names[:3])
        winners = f"{len(award.names)} players" if len(award.names) > 3 else names
        prize = prize_text(self.model, award.prize.thing, award.prize.cents) or "–"
        if award.needs_playoff:
            return award.title, prize, "Play-off needed", award.note
        return award.title, award.receives or prize, winners or "–", award.note

    def _explain(self) -> None:
        award = self.table.current
        show_text(self.why, award.note[:600] if award and len(award.note) > 110 else "")

    def refresh(self) -> None:
        event, given = self.model, awards(self.workspace.results)
        self.title.setText("Prizes" if event.is_final else "Prizes, provisional")
        self.table.show_items(given, always_selected=True)
        changes = changes_since_final(event, given)
        show_text(self.changes, "\n".join(["Changed since the results were final:", *changes[:8]]) * bool(changes))
        for key, option in self.options.items():
            option.show_key(event.house.text(key))
        tie_breaks = len(event.house.tie_breaks)
        self._tie_breaks.setText(f"&Tie-breaks: {tie_breaks} in use…" if tie_breaks else "&Tie-breaks: none…")
        self.playoff.setVisible(TieBreak.PLAYOFF in event.house.tie_breaks)
        self._explain()

    def present(self, subject: object) -> None:
        if isinstance(subject, Task):
            self.table.select(subject.prize)
        self.table.setFocus()

    def printout(self) -> Request:
        return Request("prizes")
