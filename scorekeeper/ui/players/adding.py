"""Adding players without adding anyone twice, and without making one player of several."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from scorekeeper.desk.commands import groups, players
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.limits import MAX_PLAYERS
from scorekeeper.event.names.couples import Couple, couple_in
from scorekeeper.event.names.matching import Double
from scorekeeper.event.names.text import name_key, split_label, tidy
from scorekeeper.event.namesakes import NameList, lookalikes, people_in, similar_players, sort_out
from scorekeeper.event.records.players import Player
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.options import Options
from scorekeeper.ui.kit.side_by_side import SideBySide
from scorekeeper.ui.kit.widgets import field, label, show_text, tick_box
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.saving_form import SavingForm
from scorekeeper.views.players.teams import couples_moves_text, couples_text
from scorekeeper.words import count, few_of, listed, quoted, shortened

Then = Callable[[Player], object]
_ASKED_AT_ONCE = 30
_SAME, _OTHER = range(2)
_LULL_MS = 250


def add_or_query(parent: QWidget, desk: Desk, text: str, then: Then) -> None:
    """`then` gets the player who was meant, or the first of several."""
    names = people_in(desk.event, text)
    if couple := couple_in(text, desk.event.find_player):
        _offer_couple(parent, desk, tidy(text), couple, then)
        return
    if len(names) < 2:
        _add_one(parent, desk, tidy(text), then)
        return
    question = f"{quoted(tidy(text), 80)} looks like {len(names):,} people: {few_of(names)}."
    form = _Adding(parent, desk, then, "Several players?", question, ok=f"Add {len(names):,} players")
    form.action = lambda: form.add(sort_out(desk.event, names))
    form.add_button("It is one name", lambda: _add_one(parent, desk, tidy(text), then))
    form.open()


def _offer_couple(parent: QWidget, desk: Desk, text: str, couple: Couple, then: Then) -> None:
    offer = f"{listed(couple.names)} each play and are placed as themselves, and also as the team {couple.team}."
    moves = couples_moves_text(desk.event, [couple])
    form = _Adding(parent, desk, then, "A couple?", f"{offer} {moves}".strip(), ok="Add the couple")
    form.action = lambda: form.add(sort_out(desk.event, couple.names), [couple])
    form.add_button("Two players, no team", lambda: form.add(sort_out(desk.event, couple.names)))
    form.add_button("It is one name", lambda: _add_one(parent, desk, text, then))
    form.open()


def _add_one(parent: QWidget, desk: Desk, name: str, then: Then) -> None:
    known = desk.event.find_player(name)
    alike = list(dict.fromkeys([*filter(None, [known]), *similar_players(desk.event, name)]))
    if not known and split_label(name)[1]:  # the label tells them from their namesakes
        alike = [player for player in alike if player.label]
    if not alike:
        then(players.add_player(desk, name))
        return

    def add() -> None:
        with desk.change() as draft:
            player = players.add_player(draft, name, tag.text())
            for other in alike:
                players.mark_two_people(draft, player.id, other.id)
            draft.description = f"Added {player.display}"
        then(player)

    meant = Options("Who was meant", {player.id: player.display for player in alike})
    meant.show_key(alike[0].id)
    tag = field("If not, a label", hint="like “from Leeds”, to tell them apart")
    title = "Did you mean one of these?" if alike[1:] else f"Did you mean {shortened(alike[0].display, 40)}?"
    text = f"You typed {quoted(name, 80)}. A player who is added twice has their games split between two names."
    if known and name_key(known.display) != name_key(name):
        text = f"{known.display} was called {name} before a rename or a merge."
    form = Form(parent, title, text, meant, fields(tag), ok="Same person", width=560)
    meant.setVisible(len(alike) > 1)
    form.add_button("Someone else: add them", add)
    # Typing a label says that this is someone else, so Enter then adds them.
    form.action = lambda: add() if tag.text().strip() else then(desk.event.players.get(meant.key, alike[0]))
    tag.textChanged.connect(lambda typed: form.ok.setText("Add with this label" if typed.strip() else "Same person"))
    form.open()


class _Adding(SavingForm):
    """A form that ends by adding a list of names. It stays open while any lookalikes are asked about."""

    def __init__(
        self, parent: QWidget, desk: Desk, then: Then, title: str, text: str, *parts: QWidget, ok: str
    ) -> None:
        super().__init__(parent, title, text, *parts, ok=ok, width=620)
        self._desk, self._then, self._worker = desk, then, Worker(self)
        self._couples: Sequence[Couple] = ()
        self.finished.connect(self._worker.cancel)

    def add(self, names: NameList, couples: Sequence[Couple] = ()) -> bool:
        event, fresh, self._couples = self._desk.event, names.fresh, couples
        if not fresh and not couples:
            raise RefusedError("There are no new names here.")
        if len(event.players) + len(fresh) > MAX_PLAYERS:
            raise RefusedError(f"An event can have at most {MAX_PLAYERS:,} players.")
        self._worker.start(lambda _: lookalikes(event, fresh), lambda found: self._ask_about(fresh, found))
        return False

    def _ask_about(self, fresh: list[str], doubles: Sequence[Double]) -> None:
        if not doubles:
            self._save(fresh, (), {})
            return
        asked = doubles[:_ASKED_AT_ONCE]
        lines = [(f"Is {each.second} the same as {each.first}?", ("Same person", "Two people")) for each in asked]
        answers = SideBySide((), lines)
        text = "Nobody is added twice. If you are not sure, give no answer: the name is added, and Today asks again."
        form = Form(self, "Is anyone here already?", text, answers, ok="Add the players", width=680)
        form.action = lambda: self._save(fresh, asked, answers.picked)
        form.open()

    def _save(self, fresh: list[str], asked: Sequence[Double], answers: dict[int, int]) -> None:
        same = {asked[at].second: asked[at].first for at, answer in answers.items() if answer == _SAME}
        apart = [(asked[at].first, asked[at].second) for at, answer in answers.items() if answer == _OTHER]
        names = [name for name in fresh if name not in same]
        self.save(partial(_add_all, self._desk, names, apart, self._couples, same), self._added)

    def _added(self, added: list[Player]) -> None:
        if added:
            self._then(added[0])


def _add_all(
    desk: Desk, names: list[str], apart: list[tuple[str, str]], couples: Sequence[Couple], same: dict[str, str]
) -> list[Player]:
    """`same` gives the name that each left-out name was said to mean. Returns those added, or else the couples."""
    with desk.change() as draft:
        added = players.add_players(draft, names)
        description, event = draft.description, draft.event
        for one, other in ((event.find_player(one), event.find_player(other)) for one, other in apart):
            if one and other:
                players.mark_two_people(draft, one.id, other.id)
        members = {
            team: [player.id for name in pair if (player := event.find_player(same.get(name, name)))]
            for team, pair in couples
        }
        groups.add_couples(draft, members)
        if couples:
            teams = f"the team {couples[0].team}" if len(couples) == 1 else count(len(couples), "team")
            description = f"{description}, with {teams}" if added else f"Added {teams}"
        draft.description = description
    return added or [event.players[each] for ids in members.values() for each in ids]


def ask_list(parent: QWidget, desk: Desk, then: Then = lambda _: None) -> None:
    box, summary = QPlainTextEdit(tabChangesFocus=True), label(role="note")
    box.setAccessibleName("Names")
    splitting = tick_box("&Split the lines that hold several names", True)
    pairing = tick_box("Make a &team of each couple", True)
    parts = box, splitting, pairing, summary
    form = _Adding(parent, desk, then, "Paste a list of players", "One name on each line.", *parts, ok="Add them")

    def read() -> tuple[NameList, list[Couple]]:
        event = desk.event
        lines = [line for line in box.toPlainText().splitlines() if line.strip()][: MAX_PLAYERS + 1]
        couples = {line: couple for line in lines if (couple := couple_in(line, event.find_player))}
        split = [couples[line].names if line in couples else people_in(event, line) for line in lines]
        pairing.setVisible(bool(couples) and splitting.isChecked())
        splitting.setVisible(any(len(names) > 1 for names in split))
        wanted = (
            names if names[1:] and splitting.isChecked() else [line] for line, names in zip(lines, split, strict=True)
        )
        teams = list(dict.fromkeys(couples.values())) if splitting.isChecked() and pairing.isChecked() else []
        return sort_out(event, (name for names in wanted for name in names)), teams

    def sum_up() -> None:
        (fresh, repeated), couples = read()
        told = [f"{count(len(fresh), 'new player')}: {few_of(fresh)}."] * bool(fresh)
        if couples:
            told.append(couples_text(desk.event, couples))
        if repeated:
            told.append(f"Not added again: {few_of(repeated)}. For a namesake, write {repeated[0]} (from Leeds).")
        show_text(summary, "\n".join(told))

    lull = QTimer(form, singleShot=True, interval=_LULL_MS)  # a long list is too slow to read at every key
    lull.timeout.connect(sum_up)
    box.textChanged.connect(lull.start)
    splitting.toggled.connect(sum_up)
    pairing.toggled.connect(sum_up)
    form.action = lambda: form.add(*read())
    sum_up()
    form.open()
    box.setFocus()
