"""Everything that the organizer has to settle before an import, in one list."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from scorekeeper.exchange.mapping.answers import Answers, Role
from scorekeeper.exchange.mapping.found import Question, Spot
from scorekeeper.exchange.plan.model import Changed, Choices
from scorekeeper.exchange.plan.preview import Preview
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, panel, row
from scorekeeper.words import count, shortened

_MOST_OF_A_KIND = 20
_CHOOSE = {"": "Choose…"}
_CHANGED = {
    Changed.TAKE.value: "Correct them from the file",
    Changed.KEEP.value: "Keep the scores here",
    Changed.ADD.value: "Add them as other games",
}


class Questions(QWidget):
    """A question stays once it is answered, so that the answer can be changed."""

    changed = Signal()
    pointed = Signal(object)  # at a spot

    def __init__(self) -> None:
        super().__init__()
        self.answers, self.choices = Answers(), Choices()
        self._rows: dict[Hashable, QWidget] = {}
        self._unexplained: list[Question] = []
        self._settled: set[Hashable] = set()
        self._list = column(label("Questions", "strong"), STRETCH, spacing=0)
        self.setLayout(self._list)

    @property
    def is_empty(self) -> bool:
        return not self._rows

    def show_preview(self, preview: Preview) -> None:
        found, self._wanted = preview.found, set(self._settled)
        if found.recalled:
            self._add(
                "recalled", "It is read as you said last time.", None, button("Start afresh", self._forget, small=True)
            )
        self._unexplained = [each for each in found.open_questions if each.areas and Role.IGNORED in each.options]
        if len(self._unexplained) > 1:
            leave = button("Leave out the rest", self._leave_out_the_rest, small=True)
            self._add("the rest", "Once the names and scores are right, other lines can go.", None, leave)
        for question in sorted(found.questions.values(), key=lambda each: bool(each.default))[:_MOST_OF_A_KIND]:
            options = question.options if question.default else _CHOOSE | dict(question.options)
            name = question.topic.title() if not question.areas else question.text
            self._ask(question.key, name, question.text, options, partial(self._answer, question), question.spot)
        for problem in found.problems[:_MOST_OF_A_KIND]:
            self._add(
                (problem.spot.grid.title, *problem.spot[1:], problem.text), problem.briefly, problem.spot, role="error"
            )
        if (more := len(found.problems) - _MOST_OF_A_KIND) > 0:
            self._add(more, f"There are {more:,} more, each marked at its cell.", role="error")
        if clashes := preview.plan.clashes:
            text = f"{count(len(clashes), 'sheet is', 'sheets are')} here already, with other scores. {clashes[0]}"
            self._ask(Changed, "Changed sheets", text, _CHOOSE | _CHANGED, self._decide)
        for key, players in list(preview.alike.items())[:_MOST_OF_A_KIND]:
            name = found.players[key].display
            options = {"": "A new player"} | {player.id: f"The same person as {player.display}" for player in players}
            self._ask(key, name, f"{shortened(name, 60)} looks like another name.", options, partial(self._match, key))
        for gone in self._rows.keys() - self._wanted:
            self._rows[gone].hide()
            self._rows.pop(gone).deleteLater()

    def _add(self, key: Hashable, text: str, spot: Spot | None = None, *controls: QWidget, role: str = "") -> None:
        self._wanted.add(key)
        if key not in self._rows:
            shows = [button("Show", partial(self.pointed.emit, spot), small=True)] if spot and spot.cell else []
            words = label(text, role)
            layout = column(words, row((controls[0], 1), *shows), spacing=4) if controls else row((words, 1), *shows)
            layout.setContentsMargins(0, 8, 4, 8)
            self._rows[key] = panel(layout, "ruled" if self._rows else "")
            self._list.insertWidget(self._list.count() - 1, self._rows[key])
            self._rows[key].show()  # now, so that the list can be measured

    def _ask(
        self,
        key: Hashable,
        name: str,
        text: str,
        options: Mapping[str, str],
        chosen: Callable[[str], None],
        spot: Spot | None = None,
    ) -> None:
        def settle() -> None:
            self._settled.add(key)
            chosen(choice.key)
            self.changed.emit()

        self._wanted.add(key)
        if key not in self._rows:
            choice = Choice(name, {str(each): wording for each, wording in options.items()}, settle, letters=16)
            self._add(key, text, spot, choice)

    def _forget(self) -> None:
        self.answers = self.answers._replace(afresh=True)
        self.changed.emit()

    def _leave_out_the_rest(self) -> None:
        for question in self._unexplained:
            self._answer(question, Role.IGNORED)
        self.changed.emit()

    def _answer(self, question: Question, answer: str) -> None:
        self.answers = question.answered(self.answers, answer)

    def _decide(self, answer: str) -> None:
        self.choices = self.choices._replace(changed=Changed(answer))

    def _match(self, key: str, player: str) -> None:
        self.choices = self.choices._replace(same_as={**self.choices.same_as, key: player})
