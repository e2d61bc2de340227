"""A game's final, over its standings: seating it, printing its sheet, and letting it stand."""

from functools import partial

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import finalists as commands
from scorekeeper.desk.core import Desk
from scorekeeper.event.games.game import Game
from scorekeeper.event.review.finals import finalists_text
from scorekeeper.event.review.tasks import Task
from scorekeeper.event.scoring.final import Finalists, finalists
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.standings import Standing
from scorekeeper.event.seating.evenings import is_underway
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.ui.kit.panels import Notice
from scorekeeper.ui.kit.widgets import button, label, show_text
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.standings.final import cut_of
from scorekeeper.words import count, listed, ordinal

_OFFERED = 60  # players in line; nobody further down could come to have a seat


class FinalStrip(Notice):
    """It shows only for a game that has a final to come."""

    def __init__(self, page: QWidget, workspace: Workspace) -> None:
        self._seat = button("", unless_final(page, workspace, self._ask))
        self._print = button("Print its sheet…", lambda: _print_sheet(page, workspace, self._sheet))
        self._open = button("&Open its sheet", lambda: workspace.go("scores", self._sheet))
        super().__init__(self._seat, self._print, self._open)
        self._page, self._workspace = page, workspace
        self._game = ""
        self._sheet: Sheet | None = None

    def show_for(self, results: Results, game: Game) -> None:
        cut, sheet = cut_of(results, game.id), results.final_sheet(game.id)
        self._game, self._sheet = game.id, sheet
        has_begun = bool(sheet and is_underway(sheet))
        self._seat.setText("Change the fi&nalists…" if sheet else "Seat the fi&nal…")
        self._seat.setVisible(not has_begun)
        self._print.setVisible(bool(sheet) and not has_begun)
        self._open.setVisible(bool(sheet))
        if sheet and results.awaits_final(game.id):
            players = listed(map(results.event.name_of, sheet.players)) or "no players yet"
            self.say(f"The final is sheet {sheet.number}, with {players}. It does not count yet.", "")
        else:
            self.say(f"As things stand, the final is for {finalists_text(cut)}." if cut else "", "")

    def _ask(self) -> None:
        SeatingForm(self._page, self._workspace, self._workspace.results.event.games[self._game]).open()


def _print_sheet(parent: QWidget, workspace: Workspace, sheet: Sheet | None) -> None:
    from scorekeeper.ui.printing.preview import show_preview

    if sheet:
        show_preview(parent, workspace, Request("sheets", sheets=(sheet,)), "The final's sheet")


def _option(row: Standing) -> str:
    return f"{ordinal(row.place or 0)}  {row.player.display}{' (gone home)' * row.player.gone_home}"


class SeatingForm(Form):
    def __init__(self, page: QWidget, workspace: Workspace, game: Game) -> None:
        self._page, self._workspace, self._game = page, workspace, game
        results = workspace.results
        self._seats = results.event.house.of(game).final
        self._rows = [row for row in results.before_final(game.id) if row.place]
        already = {player.id for player in results.event.roster if game.id in player.stood_down}
        offered = self._rows[: _OFFERED + len(already)]
        self._unlisted = already - {row.player.id for row in offered}
        leaving = already | {row.player.id for row in offered if row.player.gone_home}
        options = {row.player.id: _option(row) for row in offered}
        self.standing_down = Ordering("Standing down", options, leaving, movable=False)
        self.picked, self._pick_caption = Ordering("Tied for the final", {}, (), movable=False), label()
        self._tied: dict[str, str] = {}
        content = label("Tick anyone who stands down, and the next moves up."), self.standing_down
        super().__init__(
            page,
            f"The {game.title} final",
            "",
            *content,
            self._pick_caption,
            self.picked,
            ok="Seat and print",
            action=self._seat_and_print,
            width=620,
        )
        self.add_button("Seat for phones", self._seat_for_phones)
        self.add_button("Save, and seat later", self._save)
        self.standing_down.list.itemChanged.connect(self._follow)
        self.picked.list.itemChanged.connect(self._say_who)
        self._follow()

    @property
    def _leaving(self) -> set[str]:
        return {*self.standing_down.in_order(ticked_only=True), *self._unlisted}

    @property
    def _finalists(self) -> Finalists:
        leaving = self._leaving
        return finalists([row for row in self._rows if row.player.id not in leaving], self._seats)

    def _follow(self) -> None:
        cut = self._finalists
        tied = {row.player.id: row.player.display for row in cut.tied}
        if tied != self._tied:
            self._tied = tied
            self.picked.offer(tied, ())
        self._pick_caption.setText(f"These are tied. Tick {count(cut.seats_left, 'player')} to go through.")
        for part in (self._pick_caption, self.picked):
            part.setVisible(bool(tied))
        self._say_who()

    def _say_who(self) -> None:
        cut = self._finalists.settled_by(self.picked.in_order(ticked_only=True))
        show_text(self.text, f"The finalists are {finalists_text(cut)}.")

    def _save(self) -> None:
        commands.set_standing_down(self._workspace.desk, self._game.id, self._leaving)

    def _seat(self) -> Sheet:
        players = [row.player.id for row in self._finalists.sure] + self.picked.in_order(ticked_only=True)
        with self._workspace.desk.change() as draft:
            commands.set_standing_down(draft, self._game.id, self._leaving)
            return commands.seat_final(draft, self._game.id, players)

    def _seat_and_print(self) -> None:
        sheet = self._seat()
        self.accepted.connect(partial(_print_sheet, self._page, self._workspace, sheet))

    def _seat_for_phones(self) -> None:
        self._seat()
        if not self._workspace.phones.on:
            self.accepted.connect(partial(self._workspace.go, "phones"))


def ask_to_let_stand(parent: QWidget, desk: Desk, task: Task) -> None:
    text = f"{task.message} To play it with other finalists instead, mark its sheet void and seat it again."
    stand = partial(commands.let_final_stand, desk, task.game)
    Form(parent, "Let the final stand?", text, ok="Let it stand", action=stand).open()
