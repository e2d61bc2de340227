"""The page that leads through the setup."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from scorekeeper.desk.commands.events import set_house_rules
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.panels import PageHeader, card, page_layout
from scorekeeper.ui.kit.widgets import STRETCH, button, column, row
from scorekeeper.ui.setup.steps import AboutStep, FairStep, PlayersStep, PrizesStep, Step
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.rules.fairness import recommended_games


class StepKind(NamedTuple):
    name: str
    question: str
    build: Callable[[Workspace], Step]


_STEPS = (
    StepKind("The event", "Where and when is it?", AboutStep),
    StepKind("Players", "Who is playing?", PlayersStep),
    StepKind("What is fair", "What is fair?", FairStep),
    StepKind("Prizes", "What can be won?", PrizesStep),
)


class SetupPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._at, self._holder = 0, column()
        self._step: Step | None = None
        self._advised: dict[str, int] = {}
        skip = button("&Skip the setup", lambda: self._go_to(len(_STEPS), despite_problems=True))
        self._tabs = [button(f"{at + 1}  {each.name}", partial(self._go_to, at)) for at, each in enumerate(_STEPS)]
        for each in self._tabs:
            each.setCheckable(True)
        header = PageHeader("Set up the event", "Four short steps. All of it can be changed later.", skip)
        self.setLayout(page_layout(header, row(*((each, 1) for each in self._tabs)), (self._holder, 1)))

    def _on(self) -> None:
        self._go_to(self._at + 1)

    def _go_to(self, at: int, *, despite_problems: bool = False) -> None:
        if self._step:
            self._step.save()
            asking = any(form.isVisible() for form in self._step.findChildren(Form))
            if asking or not (despite_problems or self._step.problem.isHidden()):
                self._mark_step()
                return
        if at == len(_STEPS):
            self.workspace.go("today")
        else:
            self._show_step(at)

    def _show_step(self, at: int) -> None:
        """Built afresh, as its advice depends on the answers before it."""
        if self._step and (old_card := self._step.parentWidget()):
            old_card.hide()
            old_card.deleteLater()
        if _STEPS[at].build is FairStep:
            self.workspace.attempt(self._follow_advice)
        self._at, self._step = at, _STEPS[at].build(self.workspace)
        self._step.done.connect(self._on)
        onward = button("Fi&nish" if at == len(_STEPS) - 1 else "&Next", self._on, primary=True)
        back = [button("&Back", lambda: self._go_to(at - 1))] if at else []
        new_card = card((self._step, 1), row(*back, STRETCH, onward), title=_STEPS[at].question)
        self._holder.addWidget(new_card)
        self._mark_step()
        self.refresh()
        new_card.show()
        self._step.setFocus()

    def _follow_advice(self) -> None:
        """Only as the step is shown, so that no rule is set unseen, and never over the organizer's own choice."""
        desk = self.workspace.desk
        for game in desk.event.visible_games():
            advised = recommended_games(desk.event, game)
            if desk.event.house.of(game).min_games == self._advised.get(game.id, GameRules.min_games) != advised:
                set_house_rules(desk, {"min_games": str(advised)}, game.id)
                self._advised[game.id] = advised

    def _mark_step(self) -> None:
        for at, each in enumerate(self._tabs):
            each.setChecked(at == self._at)

    def refresh(self) -> None:
        if self._step:
            self._step.refresh(self.model)

    def present(self, subject: object) -> None:
        self._show_step(0)
