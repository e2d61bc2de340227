"""The Rummy side of the referee."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtWidgets import QGridLayout, QLineEdit, QMenu, QWidget

from scorekeeper.event.model.games import RUMMY
from scorekeeper.rules.cards import Card
from scorekeeper.rules.rummy.melds import Place
from scorekeeper.rules.rummy.round import Round
from scorekeeper.rules.rummy.table_play import Opened
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.widgets import STRETCH, add_action, button, column, field, label, panel, restyle, row, show_text
from scorekeeper.ui.referee.card_text import add_word, cards_in, remove_card
from scorekeeper.ui.referee.deck import Deck
from scorekeeper.ui.referee.meld_view import MeldView
from scorekeeper.ui.referee.rulings import ask_ruling
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.referee import QUESTIONS, Group, Outcome, declarations, with_declaration

_MOST_FIELDS = max(len(question.fields) for question in QUESTIONS)
_ROLES = {Outcome.YES: "good", Outcome.NO: "bad", Outcome.DEPENDS: "open", Outcome.UNASKED: "heading"}


class RummyReferee(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        rounds = {str(n): f"Round {n}: {RUMMY.wild_name(n).lower()} wild" for n in range(1, RUMMY.rounds + 1)}
        self.round = Choice("Round", rounds, self.refresh)
        self.question = Choice("Question", {str(at): each.title for at, each in enumerate(QUESTIONS)}, self._ask)
        self.opened = Choice("Has the player opened?", {each.name: each.value for each in Opened}, self.refresh)
        self.lines = [field("Cards") for _ in range(_MOST_FIELDS)]
        self._captions = [label(wrap=False) for _ in self.lines]
        self._active = self.lines[0]
        self.deck, self.melds = Deck(), MeldView()
        self.headline, self.reasons = label(), label()
        self._tip = label("Click a wild to say what it stands for, or type it like JK=8h.", "muted")
        self.record = button("&Record this ruling…", lambda: workspace.attempt(self._record))
        inputs = QGridLayout()
        for index, (caption, line) in enumerate(zip(self._captions, self.lines, strict=True)):
            inputs.addWidget(caption, index, 0)
            inputs.addWidget(line, index, 1)
            line.textChanged.connect(self.refresh)
            line.installEventFilter(self)
        self._split = button("Next meld  /", lambda: add_word(self._active, "/"))
        tools = row(self.opened, self._split, STRETCH, button("&Clear", self._clear))
        advice = label("Click the cards or type them. Click a dimmed card to put it back.", "muted")
        asking = column(row(self.round, (self.question, 1)), inputs, tools, self.deck, advice, STRETCH)
        answer = column(
            self.headline, self.reasons, self.melds, self._tip, STRETCH, row(STRETCH, self.record), margin=14
        )
        card = panel(answer, "card")
        card.setMinimumWidth(380)
        self.setLayout(row(panel(asking, width=self.deck.width()), (card, 1), margin=10, spacing=14))
        self.deck.picked.connect(self._pick)
        self.deck.put_back.connect(lambda card: any(remove_card(line, card) for line in self._lines_in_use()))
        self.melds.wild_clicked.connect(self._offer_declarations)
        self._ask()

    @property
    def _round(self) -> Round:
        return self._workspace.results.event.house.round(int(self.round.key))

    def _lines_in_use(self) -> list[QLineEdit]:
        return self.lines[: len(QUESTIONS[int(self.question.key)].fields)]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QLineEdit):
            self._activate(watched)
        return False

    def _activate(self, chosen: QLineEdit) -> None:
        """The line that clicked cards go to."""
        self._active = chosen
        for line in self.lines:
            restyle(line, "active", line is chosen and len(self._lines_in_use()) > 1)
        self._split.setVisible(chosen.accessibleName() in ("Lay-down", "Other melds"))

    def _pick(self, card: Card) -> None:
        if self._active.accessibleName() == "Card":
            self._active.clear()
        add_word(self._active, card.code)

    def _clear(self) -> None:
        for line in self.lines:
            line.clear()
        self.lines[0].setFocus()
        self._activate(self.lines[0])

    def _ask(self) -> None:
        question = QUESTIONS[int(self.question.key)]
        named = [(each.name, each.example) for each in question.fields]
        for index, (caption, line) in enumerate(zip(self._captions, self.lines, strict=True)):
            name, example = named[index] if index < len(named) else ("Cards", "")
            caption.setText(name)
            line.setAccessibleName(name)
            line.setPlaceholderText(f"like {example}")
            for part in (caption, line):
                part.setHidden(index >= len(named))
        self.opened.setHidden(not question.asks_opened)
        self._activate(self.lines[0])
        self.refresh()

    def refresh(self) -> None:
        question, texts = QUESTIONS[int(self.question.key)], [line.text() for line in self._lines_in_use()]
        self.deck.show_state(self._round, [card for text in texts for card in cards_in(text)])
        finding = self._finding = question.answer(self._round, texts, Opened[self.opened.key])
        self.headline.setText(finding.headline)
        restyle(self.headline, "role", _ROLES[finding.outcome])
        show_text(self.reasons, "\n".join(finding.reasons))
        self.melds.show_groups(self._round, finding.groups)
        declarable = (place for group in finding.groups if group.declarable for place in group.places)
        self._tip.setHidden(not any(self._round.is_wild(place.played.card) for place in declarable))
        self.record.setEnabled(finding.outcome is not Outcome.UNASKED and bool(self._workspace.open_desk))

    def _offer_declarations(self, group: Group, place: Place, where: QPoint) -> None:
        menu = QMenu(self)
        for card in declarations(self._round, group, place):
            add_action(menu, f"Stands for {card}", partial(self._declare, group, place, card))
        add_action(menu, "Not declared", partial(self._declare, group, place, None))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(where)

    def _declare(self, group: Group, wild: Place, card: Card | None) -> None:
        self.lines[0].setText(with_declaration(self.lines[0].text(), group, wild, card))

    def _record(self) -> None:
        text = QUESTIONS[int(self.question.key)].ruling([line.text() for line in self._lines_in_use()], self._finding)
        ask_ruling(self, self._workspace, RUMMY, self._round.number, text)
