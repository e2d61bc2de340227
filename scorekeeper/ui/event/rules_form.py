"""Changing the rules of one game, or of the whole event. What that would move is shown before it is saved."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from scorekeeper.desk.commands import games
from scorekeeper.desk.commands.events import set_house_rules
from scorekeeper.desk.core import Desk
from scorekeeper.desk.draft import Draft
from scorekeeper.event.games.game import Game
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.games.rule_book import RULES, Topic
from scorekeeper.event.review.outlook import effects_of
from scorekeeper.ui.event.game_fields import GameFields
from scorekeeper.ui.event.rule_controls import RuleControls
from scorekeeper.ui.kit.forms import Form, lines
from scorekeeper.ui.kit.widgets import STRETCH, Item, button, column, label, row, scrolling_list
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.words import count


class RulesForm(Form):
    """Of the whole event. A game's form adds to it."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        title: str,
        parts: Sequence[RuleControls],
        content: Item,
        game: Game | None = None,
    ) -> None:
        super().__init__(parent, title, "", content, ok="Save", action=self._look_ahead, width=1100 if game else 560)
        self._workspace, self._parts, self._worker = workspace, parts, Worker(self)
        self._shown = workspace.results.event.house.texts(game)
        self._fill(self._shown)
        usual = button("&Usual rules", lambda: self._fill(HouseRules().texts()))
        self.buttons.addButton(usual, QDialogButtonBox.ButtonRole.ResetRole)
        self.finished.connect(self._worker.cancel)

    def _fill(self, texts: dict[str, str]) -> None:
        for part in self._parts:
            part.fill(texts)

    def open_at(self, key: str = "") -> None:
        self.open()
        part = next((part for part in self._parts if key in part.texts), None)
        (part.of(key)[0] if part else self.ok).setFocus()

    @property
    def settings(self) -> dict[str, str]:
        """Only those that were edited, so that what another window has set meanwhile stays."""
        return {key: text for part in self._parts for key, text in part.texts.items() if text != self._shown[key]}

    def write(self, to: Desk | Draft) -> None:
        set_house_rules(to, self.settings)

    def _look_ahead(self) -> bool:
        results, desk = self._workspace.results, self._workspace.desk
        trial = Draft(results, desk.organizer, desk.inbox)
        self.write(trial)
        self._worker.start(partial(effects_of, results, trial.event), self._ask)
        return False

    def _ask(self, effects: list[str]) -> None:
        def save() -> None:
            self._finish(lambda: self.write(self._workspace.desk))

        if not effects:
            save()
            return
        moved = lines("What would change", effects)
        Form(self, "Change the rules?", "This is what would change.", moved, ok="Apply", action=save, width=680).open()


def event_rules_form(parent: QWidget, workspace: Workspace) -> RulesForm:
    controls = RuleControls([rule for rule in RULES.values() if rule.topic is Topic.EVENT])
    return RulesForm(parent, workspace, "Rules of the whole event", [controls], controls.layout)


class GameRulesForm(RulesForm):
    def __init__(self, parent: QWidget, workspace: Workspace, game: Game) -> None:
        self._game, self._described = game, GameFields() if game.is_own else None
        seats = {"final": RULES["final"]._replace(span=range(2, game.variant.most_at_a_table + 1))}
        rules = [rule for rule in (RULES | seats).values() if rule.applies_to(game)]
        above = self._described.controls if self._described else ()
        playing = RuleControls([rule for rule in rules if rule.topic is Topic.PLAY], *above)
        ranking = RuleControls([rule for rule in rules if rule.topic is Topic.RANKING])
        hide = button("Hi&de this game", lambda: self._finish(self._hide), small=True)
        remove = button("Re&move the game", lambda: self._finish(self._remove), small=True)
        left = column(label("Playing", "strong"), playing.layout, STRETCH)
        right = column(label("Places", "strong"), ranking.layout, STRETCH, row(STRETCH, hide, remove))
        content = scrolling_list(row((left, 1), (right, 1), spacing=Space.PAGE), 440), 1
        super().__init__(parent, workspace, f"Rules of {game.title}", [playing, ranking], content, game)
        is_played = any(sheet.game == game.id for sheet in workspace.results.event.sheets.values())
        remove.setVisible(game.is_own and not is_played)
        if self._described:
            self._described.fill(game, playing.layout)
            self._described.rounds.setEnabled(not is_played)
            self._described.rounds.setToolTip("It has sheets, so its length is fixed." * is_played)

    def write(self, to: Desk | Draft) -> None:
        games.change_game(to, self._described.game if self._described else self._game, self.settings)

    def _hide(self) -> None:
        games.set_hidden(self._workspace.desk, self._game.id, True)

    def _remove(self) -> bool:
        def remove() -> None:
            games.remove_game(self._workspace.desk, self._game.id)
            QDialog.accept(self)

        if prizes := sum(prize.game == self._game.id for prize in self._workspace.results.event.prizes.values()):
            text = f"Its {count(prizes, 'prize')} will be removed too."
            Form(self, f"Remove {self._game.title}?", text, ok="Remove", action=remove).open()
        else:
            remove()
        return False
