"""The four steps of the setup. Each saves as it goes, so leaving at any point loses nothing."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QWidget

from scorekeeper.desk.commands import events, prizes
from scorekeeper.errors import ScorekeeperError
from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.prizes.kinds import prize_title
from scorekeeper.event.prizes.money import money_text, parse_money
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.ui.event.details import DetailsForm
from scorekeeper.ui.files.actions import FileActions
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.panels import Notice
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import STRETCH, Handler, button, column, field, label, row, scrolling_list
from scorekeeper.ui.players.adding import add_or_query, ask_list
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.rules.fairness import games_advice, games_choices, games_meaning
from scorekeeper.words import count

_NAMES_SHOWN = 200


class Step(QWidget):
    done = Signal()  # Enter was pressed with nothing more to type

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace, self.problem = workspace, Notice()

    def refresh(self, event: Event) -> None:
        raise NotImplementedError

    def save(self) -> None:
        """Takes what is still being typed."""

    def attempt(self, action: Handler) -> bool:
        if self.workspace.open_desk:
            try:
                action()
            except ScorekeeperError as error:
                self.problem.say(str(error), "bad")
            else:
                self.problem.say("")
        return self.problem.isHidden()


class AboutStep(Step):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._form = form = DetailsForm(workspace)
        self.problem = form.problem
        self.setLayout(column(form, STRETCH))
        self.setFocusProxy(form.place)
        typed = (form.name, form.place, form.first_day.text, form.last_day.text)
        for each, following in pairwise(typed):
            each.returnPressed.connect(following.setFocus)
        typed[-1].returnPressed.connect(self.done)

    def refresh(self, event: Event) -> None:
        self._form.show_details(event.details)

    def save(self) -> None:
        self._form.save()


class PlayersStep(Step):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._name, self._number, self._names = (
            field("Add a player", hint="Type a name, and press Enter"),
            label(role="strong"),
            label(),
        )
        self._name.returnPressed.connect(lambda: self.save() if self._name.text().strip() else self.done.emit())
        ways = row(
            (self._name, 1),
            button("Paste a list…", lambda: ask_list(self, workspace.desk)),
            button("Import a file…", lambda: workspace.file_requested.emit(FileActions.choose_and_import)),
        )
        note = label("Latecomers need no entry here: a new name on a sheet adds the player.", "note")
        names = scrolling_list(column(self._names, STRETCH), 60)
        self.setLayout(column(ways, note, self.problem, self._number, (names, 1)))
        self.setFocusProxy(self._name)

    def refresh(self, event: Event) -> None:
        names = [player.display for player in event.roster[:_NAMES_SHOWN]]
        self._number.setText(count(len(event.players), "player") if names else "")
        self._names.setText(" · ".join(names + ["…"] * (len(event.players) > len(names))))

    def save(self) -> None:
        if typed := self._name.text().strip():
            self.attempt(lambda: add_or_query(self, self.workspace.desk, typed, lambda _: self._name.clear()))


class FairStep(Step):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        event = workspace.results.event
        self._rows: dict[Game, tuple[Choice, QLabel]] = {}
        games = column(spacing=Space.GAP)
        for game in event.visible_games():
            name = f"Games of {game.title} for a place"
            choice, meaning = Choice(name, games_choices(event, game), partial(self._choose, game)), label(role="note")
            games.addLayout(column(label(game.full_title, "strong"), row(choice, (meaning, 1), spacing=Space.GAP)))
            choice.setMinimumWidth(scaled(300))
            self._rows[game] = choice, meaning
        games.addStretch()
        question, advice = label("How many games earn a place?", "strong"), label(games_advice(event), "muted")
        games.setContentsMargins(0, Space.NEAR, 0, 0)
        note = label("Ties, a final and each game's other rules are on the Event page.", "note")
        self.setLayout(column(question, advice, (scrolling_list(games, 160), 1), self.problem, note))
        self.setFocusProxy(next((choice for choice, _ in self._rows.values()), note))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.done.emit()
        else:
            super().keyPressEvent(event)

    def _choose(self, game: Game) -> None:
        settings = {"min_games": self._rows[game][0].key}
        self.attempt(lambda: events.set_house_rules(self.workspace.desk, settings, game.id))

    def refresh(self, event: Event) -> None:
        for game, (choice, meaning) in self._rows.items():
            choice.show_key(str(event.house.of(game).min_games))
            meaning.setText(games_meaning(event, game))


class PrizesStep(Step):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        event, grid = workspace.results.event, QGridLayout()
        self._currency = field("Currency", event.details.currency)
        self._currency.setFixedWidth(scaled(56))
        self._currency.editingFinished.connect(self.save)
        self._fields: dict[str, tuple[QLineEdit, QLineEdit]] = {}
        grid.addWidget(label("Gift", "note"), 0, 1)
        grid.addLayout(row(label("Money, in", "note", wrap=False), self._currency), 0, 2)
        places = [prize for prize in event.plan() if prize.kind is PrizeKind.PLACE]
        for at, prize in enumerate(sorted(places, key=lambda each: (event.games[each.game].order, each.place)), 1):
            title = prize_title(event, prize)
            gift, money = field(f"{title}, gift", hint="like a bottle of port" * (at == 1)), field(f"{title}, money")
            money.setMaximumWidth(scaled(130))
            self._fields[prize.id] = gift, money
            for column_number, each in enumerate((label(title, wrap=False), gift, money)):
                grid.addWidget(each, at, column_number)
            for typed in (gift, money):
                typed.editingFinished.connect(partial(self._save_prize, prize.id))
                typed.returnPressed.connect(self.focusNextChild)
        grid.setColumnStretch(1, 1)
        note = label("A winner gets both, if both are filled in. More awards are on the Prizes page.", "note")
        self.setLayout(column(grid, self.problem, STRETCH, note))
        self.setFocusProxy(next((gift for gift, _ in self._fields.values()), self._currency))

    def refresh(self, event: Event) -> None:
        for prize_id, typed in self._fields.items():
            if prize := event.prizes.get(prize_id):
                for each, text in zip(typed, (prize.thing, money_text(prize.cents) * bool(prize.cents)), strict=True):
                    if not each.isModified():
                        each.setText(text)

    def _save_prize(self, prize_id: str) -> bool:
        def write() -> None:
            desk = self.workspace.desk
            if prize := desk.event.prizes.get(prize_id):
                prize = prize._replace(thing=gift.text(), cents=parse_money(money.text()))
                prizes.save_prize(desk, prize, self._currency.text())
            for each in typed:
                each.setModified(False)

        gift, money = self._fields[prize_id]
        typed = (gift, money, self._currency)
        return self.attempt(write) if any(each.isModified() for each in typed) else True

    def save(self) -> None:
        all(map(self._save_prize, self._fields))
