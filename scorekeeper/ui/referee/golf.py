"""The Golf side of the referee: a deal, a claimed game, and the best possible one."""

from pathlib import Path

from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from scorekeeper.desk.commands.scores import tie_hole
from scorekeeper.errors import UnreadableError
from scorekeeper.event.games.game import GOLF
from scorekeeper.event.sheets.sheet import HoleDeal
from scorekeeper.exchange.files.text import read_deal
from scorekeeper.reports.request import Request
from scorekeeper.rules.cards import DECK, Card
from scorekeeper.rules.golf import play as golf
from scorekeeper.rules.golf.play import Layout, Move, Position
from scorekeeper.rules.golf.solver import BestLine, best_line
from scorekeeper.ui.kit import forms
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.panels import card
from scorekeeper.ui.kit.widgets import (
    STRETCH,
    button,
    column,
    field,
    label,
    number_box,
    restyle,
    row,
    scrolling_list,
)
from scorekeeper.ui.referee.card_text import add_word
from scorekeeper.ui.referee.deck import Deck
from scorekeeper.ui.referee.golf_table import GolfTable
from scorekeeper.ui.referee.rulings import ask_ruling, sheet_options
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.locking import changing
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.words import count

_EXAMPLE = "Seven lines of five cards, like 3d 7h 10d Qd Js\nDiscard: one card\nDraw pile: 16 cards"


class GolfReferee(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.worker = workspace, Worker(self)
        self._layout: Layout | None = Layout()
        self._deal: Position | None = None
        self._titles: dict[Position, str] = {}
        self._best: dict[bool, BestLine] = {}  # with and without wrapping
        self._step: int | None = None  # along the best line, while that is on show
        self.number = number_box("Deal number", range(1, 1_000_000), 1)
        self.text = QPlainTextEdit(placeholderText=_EXAMPLE, tabChangesFocus=True)
        self.text.setAccessibleName("The deal")
        self.text.setMinimumHeight(110)
        self.text.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.deck, self.table, self.progress = Deck(jokers=False), GolfTable(), label(role="note")
        self.moves = field("Claimed moves", hint="Claimed moves: pick the cards, or type 7h 8s draw")
        self.best, self.verdict = label(role="heading"), label()
        self._back, self._forward = (
            button("&Back", lambda: self._walk(-1), small=True),
            button("&Step through the best line", lambda: self._walk(1), small=True),
        )
        self._print = button("&Print the deal…", self.print_deal)
        self._tie = button("&Tie to a hole…", changing(self, workspace, self._ask_hole))
        self._record = button("&Record this ruling…", changing(self, workspace, self._ask_ruling), primary=True)
        sources = row(
            button("Make deal &number", self._make),
            self.number,
            STRETCH,
            button("Open a deal file…", lambda: workspace.attempt(self._open)),
        )
        steps = row(self._back, self._forward, STRETCH)
        play = column(self.best, steps, row(STRETCH, self.table, STRETCH, spacing=0), self.moves, self.verdict, STRETCH)
        area = scrolling_list(play, 200)
        area.setMinimumWidth(self.table.width() + Space.GAP)
        uses = row(self._print, self._tie, STRETCH, button("&Clear", self.text.clear))
        entering = column(sources, (self.text, 1), self.progress, (self.deck, 3), uses)
        self.setLayout(row((entering, 5), (card((area, 1), row(STRETCH, self._record)), 4), spacing=Space.GAP))
        self.number.returnPressed.connect(self._make)
        self.text.textChanged.connect(self._read)
        self.moves.textChanged.connect(self._follow_claim)
        self.deck.picked.connect(self._add)
        self.deck.put_back.connect(self._put_back)
        self.table.moved.connect(self._play)
        self._read()

    @property
    def has_deal(self) -> bool:
        return self._deal is not None

    @property
    def _wraps(self) -> bool:
        return self._workspace.results.event.house.of(GOLF).golf_wrap

    @property
    def _title(self) -> str:
        return self._titles.get(self._deal, "a typed deal") if self._deal else ""

    def _use(self, deal: Position, title: str) -> None:
        self._titles[deal] = title
        self.moves.clear()
        self.text.setPlainText(golf.deal_text(deal))

    def _make(self) -> None:
        self._use(golf.numbered_deal(self.number.value()), f"deal {self.number.value()}")

    def _open(self) -> None:
        if path := forms.ask_open(self, "Open a deal file", Path.home(), "Deal files (*.txt *.board)"):
            self._use(read_deal(path), path.name)

    def _add(self, card: Card) -> None:
        if self._layout:
            self.text.setPlainText(self._layout.with_card(card).text)

    def _put_back(self, card: Card) -> None:
        if layout := self._layout:
            discards, talon, *columns = (
                tuple(c for c in pile if c != card) for pile in (layout.discards, layout.talon, *layout.columns)
            )
            self.text.setPlainText(Layout(tuple(columns), discards, talon).text)

    def _read(self) -> None:
        self._layout, self._deal, self._best, self._step = None, None, {}, None
        self.worker.cancel()
        try:
            self._layout = golf.parse_layout(self.text.toPlainText())
            if len(self._layout.cards) < len(DECK):
                self.progress.setText(
                    f"{len(self._layout.cards)} of 52 cards. Pick each column from its covered "
                    "card to its uncovered one, "
                    "then the first discard, then the draw pile."
                )
            else:
                deal = self._deal = golf.parse_deal(self.text.toPlainText())
                self.progress.setText("All 52 cards are there.")
                self.worker.start(lambda _: {wrap: best_line(deal, wrap) for wrap in (True, False)}, self._solved)
        except UnreadableError as error:
            self.progress.setText(str(error))
        self.deck.show_state(None, self._layout.cards if self._layout else ())
        self.refresh()

    def _solved(self, best: dict[bool, BestLine]) -> None:
        self._best = best
        self.refresh()

    def _follow_claim(self) -> None:
        self._step = None
        self.refresh()

    def _play(self, move: Move) -> None:
        """A click takes the place of a last move that was not allowed."""
        if self._deal and self._step is None:
            played, words = self._replay_claim(self._deal)[0], self.moves.text().split()
            if played.fault and len(played.positions) == len(words):
                self.moves.setText(" ".join(words[:-1]))
            add_word(self.moves, move.code if move else "draw")

    def _walk(self, by: int) -> None:
        """Back from the best line's start returns to the claimed moves, and there takes one back."""
        if self._step is None and by < 0:
            self.moves.setText(" ".join(self.moves.text().split()[:-1]))
            return
        step = 0 if self._step is None else self._step + by
        self._step = None if step < 0 else min(step, len(self._best[self._wraps].moves))
        self.refresh()

    def refresh(self) -> None:
        deal, line, has_event = self._deal, self._best.get(self._wraps), bool(self._workspace.open_desk)
        self.best.setText(
            f"The best possible score on {self._title} is {line.score}"
            if line
            else "Working it out…"
            if deal
            else "Enter a deal, or make one"
        )
        if self._step is not None:
            self._forward.setMinimumWidth(self._forward.width())  # it must not shrink from under the mouse
        self._forward.setText("&Step through the best line" if self._step is None else "Next &step")
        for control, usable in (
            (self._back, deal),
            (self._forward, line),
            (self.moves, deal),
            (self._print, deal),
            (self._tie, line and has_event),
            (self._record, line and has_event),
        ):
            control.setEnabled(bool(usable))
        if deal is None:
            self.table.show_layout(self._layout or Layout(), [])
            self.verdict.setText("")
            return
        ringed: list[Move] = []
        if line and self._step is not None:
            played, ringed = (
                golf.replay(deal, line.moves[: self._step], self._wraps),
                list(line.moves[self._step :][:1]),
            )
            upcoming = (
                f"Next: {f'play {ringed[0]}' if ringed[0] else 'turn a card'}."
                if ringed
                else f"It ends on {line.score}."
            )
            told, fault = f"Best line, {self._step} of {count(len(line.moves), 'move')}. {upcoming}", ""
        else:
            played, told, fault = self._replay_claim(deal)
        self.verdict.setText(fault or told)
        restyle(self.verdict, "role", "error" if fault else "")
        position = played.positions[-1]
        self.table.show_layout(Layout(position.columns, (position.discard,), position.talon), ringed)

    def _replay_claim(self, deal: Position) -> tuple[golf.Replay, str, str]:
        try:
            moves = golf.parse_moves(self.moves.text())
        except UnreadableError as error:
            return golf.replay(deal, (), self._wraps), "", str(error)
        played = golf.replay(deal, moves, self._wraps)
        outcome = (
            f"The hole is over, and scores {played.score}."
            if played.finished
            else f"So far {count(played.score, 'card is', 'cards are')} left."
        )
        return played, f"Every move is allowed. {outcome}" * bool(moves), played.fault

    def print_deal(self) -> None:
        from scorekeeper.ui.printing.preview import show_preview  # Qt's PDF modules take 20 ms to load

        if self._deal:
            show_preview(self, self._workspace, Request("golf-deal", deal=(self._title, self._deal)))

    def _ask_hole(self) -> None:
        assert self._deal
        desk = self._workspace.desk
        deal = HoleDeal(0, self._title, golf.deal_text(self._deal), self._best[True].score, self._best[False].score)
        sheet = Choice("Sheet", sheet_options(desk.event, GOLF, seated=False), letters=30)
        hole = number_box("Hole", range(1, GOLF.rounds + 1), 1)
        best = self._best[self._wraps].score
        text = (
            f"A score below {best} on that hole will be flagged as impossible."
            if best
            else "This deal can be cleared, so no score is ruled out."
        )
        forms.Form(
            self,
            f"Tie a hole to {self._title}",
            f"{text} A sheet that was checked will need checking again.",
            forms.fields(sheet, hole),
            ok="Tie",
            action=lambda: tie_hole(desk, sheet.required_key(), hole.value(), deal),
        ).open()

    def _ask_ruling(self) -> None:
        assert self._deal
        _, told, fault = self._replay_claim(self._deal)
        ask_ruling(self, self._workspace, GOLF, 1, f"{self.best.text()}. {fault or told}".strip())
