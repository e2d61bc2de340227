"""A card for each game, which says its rules and has one button to change them."""

from functools import partial

from PySide6.QtWidgets import QFrame

from scorekeeper.desk.commands.games import set_hidden
from scorekeeper.event.games.game import Game
from scorekeeper.event.games.rule_book import RULES
from scorekeeper.event.review.clashes import clashes
from scorekeeper.ui.event.game_fields import ask_new_game
from scorekeeper.ui.event.rules_form import GameRulesForm, event_rules_form
from scorekeeper.ui.kit.panels import Notice, page_layout
from scorekeeper.ui.kit.widgets import STRETCH, Handler, button, column, label, panel, row
from scorekeeper.ui.workspace.locking import changing
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.rules.text import event_rules, play_text, ranking_text


class _Card(QFrame):
    def __init__(self, press: Handler) -> None:
        super().__init__()
        self.setObjectName("card")
        self._title, self._words, self.button = label(role="heading"), label(), button("", press)
        self.setLayout(row((column(self._title, self._words), 1), self.button, margin=Space.GAP, spacing=Space.PAGE))

    def say(self, title: str, words: str, action: str) -> None:
        self._title.setText(title)
        self._words.setText(words)
        self.button.setText(action)
        self.button.setAccessibleName(f"{title}: {action}")


class GamesPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._guarded = partial(changing, self, workspace)
        self._clashes, self._holder = Notice(), column(spacing=Space.GAP - Space.TIGHT)
        self.cards: dict[str, _Card] = {}
        self.whole = _Card(self._guarded(lambda: event_rules_form(self, workspace).open_at()))
        add = button("&Add a game…", self._guarded(lambda: ask_new_game(self, workspace.desk)))
        self.setLayout(page_layout(self._clashes, panel(self._holder), self.whole, row(add, STRETCH), STRETCH))

    def _change(self, game_id: str, key: str = "") -> None:
        game = self.model.games[game_id]
        if game.hidden:
            set_hidden(self.workspace.desk, game_id, False)
        else:
            GameRulesForm(self, self.workspace, game).open_at(key)

    def refresh(self) -> None:
        event = self.model
        self._clashes.say("\n".join(clashes(event)), "bad")
        for game_id in self.cards.keys() - event.games.keys():
            self.cards.pop(game_id).deleteLater()
        for at, game in enumerate(event.games_in_order()):
            if game.id not in self.cards:
                self.cards[game.id] = _Card(self._guarded(partial(self._change, game.id)))
                self._holder.insertWidget(at, self.cards[game.id])
            self._describe(game)
        self.whole.say("The whole event", event_rules(event), "Change the rules…")

    def _describe(self, game: Game) -> None:
        house, card = self.model.house, self.cards[game.id]
        if game.hidden:
            card.say(game.full_title, "Hidden: this event does not play it.", "Play this game again")
        else:
            card.say(game.full_title, f"{play_text(game, house)}\n{ranking_text(game, house)}", "Change the rules…")

    def present(self, subject: object) -> None:
        """A game's id with a rule's key opens its form there."""
        match subject:
            case (str(game_id), str(key)) if game_id in self.cards and key in RULES:
                self._guarded(partial(self._change, game_id, key))()
            case _:
                next(iter(self.cards.values())).button.setFocus()
