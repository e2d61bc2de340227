"""The Rummy side of the referee."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QMenu, QWidget

from scorekeeper.event.games.game import RUMMY, Game
from scorekeeper.rules.cards import RANK_PLURALS, Card
from scorekeeper.rules.rummy.melds import Place
from scorekeeper.rules.rummy.round import Round
from scorekeeper.rules.rummy.table_play import Opened
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.panels import card
from scorekeeper.ui.kit.widgets import (
    STRETCH,
    add_action,
    button,
    column,
    field,
    label,
    panel,
    restyle,
    row,
    scrolling_list,
    show_text,
)
from scorekeeper.ui.referee.card_text import add_word, cards_in, remove_card
from scorekeeper.ui.referee.deck import Deck
from scorekeeper.ui.referee.meld_view import MeldView
from scorekeeper.ui.referee.question_bar import QuestionBar
from scorekeeper.ui.referee.rulings import ask_ruling
from scorekeeper.ui.workspace.locking import changing
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.rules.referee import (
    QUESTIONS,
    Field,
    Finding,
    Group,
    Holds,
    Outcome,
    declarations,
    with_declaration,
)

_MOST_FIELDS = max(len(question.fields) for question in QUESTIONS)
_ROLES = {Outcome.YES: "good", Outcome.NO: "bad", Outcome.DEPENDS: "open", Outcome.UNASKED: "heading"}


class RummyReferee(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.questions = workspace, QuestionBar()
        self.game = Choice("Which Rummy", {}, self.refresh, letters=9)
        self.round = Choice("Round", {}, self.refresh)
        self.opened = Choice("Has the player opened?", {each.name: each.value for each in Opened}, self.refresh)
        self.lines = [field("Cards") for _ in range(_MOST_FIELDS)]
        self._captions = [label(role="strong", wrap=False) for _ in self.lines]
        self._active = self.lines[0]
        self.deck, self.melds = Deck(), MeldView()
        self.headline, self.reasons = label(), label()
        self._tip = label("Pick a wild to say what it stands for, or type it like JK=8h.", "note")
        self._split = button("&Next meld  /", lambda: add_word(self._active, "/"), small=True)
        self.record = button("&Record this ruling…", changing(self, workspace, self._record), primary=True)
        sides = row((self._asking(), 10), (self._answer(), 7), spacing=Space.GAP)
        self.setLayout(column(self.questions, (sides, 1), spacing=Space.GAP - Space.TIGHT))
        self.questions.chosen.connect(self._ask)
        self.deck.picked.connect(self._pick)
        self.deck.put_back.connect(lambda card: any(remove_card(line, card) for line in self._fields()))
        self.melds.wild_picked.connect(self._offer_declarations)
        self._ask()

    def _asking(self) -> QWidget:
        inputs = QGridLayout()
        inputs.setSpacing(Space.NEAR)
        for index, (caption, line) in enumerate(zip(self._captions, self.lines, strict=True)):
            inputs.addWidget(caption, index // 2, index % 2 * 2)
            inputs.addWidget(line, index // 2, index % 2 * 2 + 1)
            line.textChanged.connect(self.refresh)
            line.installEventFilter(self)
        advice = label("Pick the cards or type them. Pick a dimmed card to put it back.", "note")
        tools = row((advice, 1), self._split, button("&Clear", self._clear, small=True))
        return panel(column(row(self.game, self.round, self.opened, STRETCH), inputs, (self.deck, 100), tools, STRETCH))

    def _answer(self) -> QWidget:
        area = scrolling_list(column(self.headline, self.reasons, self.melds, self._tip, STRETCH), 120)
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a long answer can be scrolled by keys
        area.setAccessibleName("The answer")
        answer = card((area, 1), row(STRETCH, self.record))
        answer.setMinimumWidth(300)
        return answer

    @property
    def _game(self) -> Game:
        return self._workspace.results.event.games.get(self.game.key, RUMMY)

    @property
    def _round(self) -> Round:
        return self._workspace.results.event.house.of(self._game).round(int(self.round.key))

    def _offer_games(self) -> None:
        games = [game for game in self._workspace.results.event.visible_games() if game.variant.has_wilds] or [RUMMY]
        self.game.offer({game.id: game.title for game in games})
        self.game.setHidden(len(games) < 2)
        rounds = range(1, self._game.rounds + 1)
        self.round.offer({str(number): f"Round {number}: {RANK_PLURALS[number]} wild" for number in rounds})

    def _fields(self) -> dict[QLineEdit, Field]:
        """The lines that this question uses."""
        return dict(zip(self.lines, self.questions.question.fields, strict=False))

    def _texts(self) -> list[str]:
        return [line.text() for line in self._fields()]

    def _finding(self) -> Finding:
        return self.questions.question.answer(self._round, self._texts(), Opened[self.opened.key])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QLineEdit) and watched in self._fields():
            self._activate(watched)
        return False

    def _activate(self, chosen: QLineEdit) -> None:
        """The line that picked cards go to."""
        self._active = chosen
        for line in self.lines:
            restyle(line, "active", line is chosen and len(self._fields()) > 1)
        self._split.setVisible(self._fields()[chosen].holds is Holds.MELDS)

    def _pick(self, card: Card) -> None:
        if self._fields()[self._active].holds is Holds.CARD:
            self._active.clear()
        add_word(self._active, card.code)

    def _clear(self) -> None:
        for line in self.lines:
            line.clear()
        self.lines[0].setFocus()
        self._activate(self.lines[0])

    def _ask(self) -> None:
        used = self._fields()
        for caption, line in zip(self._captions, self.lines, strict=True):
            if wanted := used.get(line):
                caption.setText(wanted.name)
                line.setAccessibleName(wanted.name)
                line.setPlaceholderText("optional" if wanted.optional else f"like {wanted.example}")
            for part in (caption, line):
                part.setHidden(not wanted)
        self.opened.setHidden(not self.questions.question.asks_opened)
        self._activate(self.lines[0])
        self.refresh()

    def refresh(self) -> None:
        self._offer_games()
        finding = self._finding()
        self.deck.show_state(self._round, [card for text in self._texts() for card in cards_in(text)])
        self.headline.setText(finding.headline)
        restyle(self.headline, "role", _ROLES[finding.outcome])
        show_text(self.reasons, "\n".join(finding.reasons))
        self.melds.show_groups(self._round, finding.groups)
        self._tip.setHidden(not self.melds.targets())
        self.record.setEnabled(finding.outcome is not Outcome.UNASKED and bool(self._workspace.open_desk))

    def _offer_declarations(self, group: Group, place: Place, where: QPoint) -> None:
        menu = QMenu(self)
        for each in declarations(self._round, group, place):
            add_action(menu, f"Stands for {each}", partial(self._declare, group, place, each))
        add_action(menu, "Not declared", partial(self._declare, group, place, None))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(where)
        menu.setActiveAction(menu.actions()[0])

    def _declare(self, group: Group, wild: Place, card: Card | None) -> None:
        self.lines[0].setText(with_declaration(self.lines[0].text(), group, wild, card))

    def _record(self) -> None:
        ruling = self.questions.question.ruling(self._texts(), self._finding())
        ask_ruling(self, self._workspace, self._game, self._round.number, ruling)
