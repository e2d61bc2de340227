"""The Rummy side of the referee."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtWidgets import QGridLayout, QLineEdit, QMenu, QWidget

from scorekeeper.errors import UnreadableError
from scorekeeper.event.model.games import RUMMY
from scorekeeper.rules.cards import DECK, Card, Played, claim_text, parse_claim
from scorekeeper.rules.rummy.melds import Place, read_meld
from scorekeeper.rules.rummy.round import Round
from scorekeeper.rules.rummy.table_play import Opened
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.widgets import STRETCH, add_action, button, column, field, label, panel, restyle, row, show_text
from scorekeeper.ui.referee.card_text import add_word, cards_in, remove_card
from scorekeeper.ui.referee.deck import Deck
from scorekeeper.ui.referee.meld_view import MeldView
from scorekeeper.ui.referee.questions import QUESTIONS, Finding, Group
from scorekeeper.ui.referee.rulings import ask_ruling
from scorekeeper.ui.workspace.state import Workspace

_MOST_FIELDS = max(len(question.fields) for question in QUESTIONS.values())


class RummyReferee(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        rounds = {str(n): f"Round {n}: {RUMMY.wild_name(n).lower()} wild" for n in range(1, RUMMY.rounds + 1)}
        self.round = Choice("Round", rounds, self.refresh)
        self.question = Choice("Question", {key: question.title for key, question in QUESTIONS.items()}, self._ask)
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
        return self.lines[: len(QUESTIONS[self.question.key].fields)]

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
        question = QUESTIONS[self.question.key]
        named = list(question.fields.items())
        for index, (caption, line) in enumerate(zip(self._captions, self.lines, strict=True)):
            name, example = named[index] if index < len(named) else ("Cards", "")
            caption.setText(name)
            line.setAccessibleName(name)
            line.setPlaceholderText(example if example.startswith("optional") else f"like {example}")
            for part in (caption, line):
                part.setHidden(index >= len(named))
        self.opened.setHidden(not question.asks_opened)
        self._activate(self.lines[0])
        self.refresh()

    def refresh(self) -> None:
        question, texts = QUESTIONS[self.question.key], [line.text() for line in self._lines_in_use()]
        self.deck.show_state(self._round, [card for text in texts for card in cards_in(text)])
        missing = [
            name
            for name, text in list(zip(question.fields, texts, strict=True))[: question.needed]
            if not text.strip(" /,")
        ]
        try:
            if missing:
                where = f"Click in “{missing[0]}”, then click" if len(texts) > 1 else "Choose the round, then click"
                finding = Finding(question.title, "heading", [f"{where} the cards or type them."])
            else:
                finding = question.answer(self._round, texts, Opened[self.opened.key])
        except UnreadableError as error:
            finding = Finding("Not quite readable", "heading", [str(error)])
        self.headline.setText(finding.headline)
        restyle(self.headline, "role", finding.tone)
        show_text(self.reasons, "\n".join(finding.reasons))
        self.melds.show_groups(self._round, finding.groups)
        declarable = (place for group in finding.groups if group.declarable for place in group.places)
        self._tip.setHidden(not any(self._round.is_wild(place.played.card) for place in declarable))
        self.record.setEnabled(finding.tone != "heading" and bool(self._workspace.open_desk))

    def _offer_declarations(self, group: Group, place: Place, where: QPoint) -> None:
        menu, others = QMenu(self), [each.played for each in group.places if each is not place]
        for card in DECK:
            if read_meld(self._round, [*others, Played(place.played.card, card)]):
                add_action(menu, f"Stands for {card}", partial(self._declare, group, place.played, card))
        add_action(menu, "Not declared", partial(self._declare, group, place.played, None))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(where)

    def _declare(self, group: Group, wild: Played, card: Card | None) -> None:
        claim, meld = (
            [list(each) for each in parse_claim(self.lines[0].text())],
            {place.played for place in group.places},
        )
        typed = max((each for each in claim if wild in each), key=lambda each: len(meld.intersection(each)))
        typed[typed.index(wild)] = Played(wild.card, card)
        self.lines[0].setText(claim_text(claim))

    def _record(self) -> None:
        given = "; ".join(
            f"{line.accessibleName()} {line.text().strip()}" for line in self._lines_in_use() if line.text().strip()
        )
        text = f"{given}. {QUESTIONS[self.question.key].title} {self.headline.text()}. {self.reasons.text()}"
        ask_ruling(self, self._workspace, RUMMY, self._round.number, text.replace("\n", " "))
