"""The Seating page: tick who is here, get tables, and make their sheets."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSizePolicy, QTabBar

from scorekeeper.desk.commands import seating
from scorekeeper.errors import RefusedError
from scorekeeper.event.model import Event
from scorekeeper.event.seating.evenings import Tables, latest_evening, with_begun_marked
from scorekeeper.event.seating.proposals import Wishes, propose_tables, with_move
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.panels import EmptyState, Notice, PageHeader, page_layout
from scorekeeper.ui.kit.widgets import button, column, label, panel, restyle, row, scrolling
from scorekeeper.ui.seating import dialogs
from scorekeeper.ui.seating.floor_plan import Spot
from scorekeeper.ui.seating.room import RoomView
from scorekeeper.ui.seating.who_is_here import WhoIsHere
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.locking import changing, unless_final
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.room import seating as view
from scorekeeper.views.room.seating import SeatedTable
from scorekeeper.words import count, first_lines

_MOST_REMARKS = 3


class Proposal(NamedTuple):
    """Tables whose sheets are not made yet."""

    game: str
    evening: str  # the one that they change, or empty for a new one
    tables: Tables


class SeatingPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._guarded = partial(changing, self, workspace)
        self.worker, self._seed = Worker(self), 0
        self._proposals: list[Proposal] = []  # the last is on show, and undo goes back through them
        self.shown = view.seated_tables(self.model)
        self._seat = button("&Seat a new evening", self._guarded(self._seat_afresh))
        self.side = WhoIsHere(self._seat)
        self.side.start_from(self.model, self.shown)
        self._discard, self._print = button("&Discard", self._forget_proposals), button("&Print…", self.print)
        self._make = button("Make the sheets and &print…", self._guarded(self._make_sheets))
        self.header = PageHeader("Seating", "", self._discard, self._print, main=self._make)
        self._shuffle = self.header.add_rare("&Shuffle the tables that have not begun", self._guarded(self._reseat))
        self.header.add_rare(
            "Keep &together or apart…", self._guarded(lambda: dialogs.PairsForm(self, workspace.desk).open())
        )
        self.header.add_rare("&Fix a player to a table…", self._guarded(self._ask_table))
        self.notice = Notice(button("&Update the tables", self._guarded(lambda: self._reseat(keeping=True))))
        self.empty = EmptyState(
            "armchair",
            "No tables yet",
            "Tick who is here, then press “Seat a new evening”. Add anyone who is not listed on the Players page. "
            "Pick-up games need no seating.",
        )
        self.room, self.tabs, self._hint = RoomView(), QTabBar(drawBase=False, expanding=False), label(role="note")
        self.tabs.setAccessibleName("Sitting")
        self._floor = scrolling(self.room)
        self._floor.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._begun = button("Mark as &begun…", self._guarded(self._ask_begun), small=True)
        fix = button("Fi&x to a table…", self._guarded(self._ask_table), small=True, icon="pin")
        self._tables = panel(column(row((self.tabs, 1), fix, self._begun), (self._floor, 1), self._hint))
        sides = row(self.side, (column(self.notice, (self.empty, 1), (self._tables, 1)), 1), spacing=Space.PAGE)
        self.setLayout(page_layout(self.header, (sides, 1)))
        self._connect()

    def _connect(self) -> None:
        self.side.changed.connect(self._show_notice)
        self.tabs.currentChanged.connect(self._show_sitting)
        self.room.dropped.connect(unless_final(self, self.workspace, self._move))
        self.room.opened.connect(self._open_sheet)
        self.room.pointed.connect(lambda point: self._floor.ensureVisible(int(point.x()), int(point.y()), 0, 40))
        self.room.hinted.connect(lambda: self._hint.setText(self.room.hint))
        self.workspace.phones.inbox_changed.connect(self.outdate)
        self.worker.failed.connect(self.workspace.failed)
        self.worker.idle.connect(self._show_tables)

    @property
    def model(self) -> Event:
        return with_begun_marked(super().model, self.workspace.desk.inbox.values())

    @property
    def _proposal(self) -> Proposal | None:
        return self._proposals[-1] if self._proposals else None

    def _as_shown(self) -> Proposal:
        evening = self._proposal.evening if self._proposal else latest_evening(self.model)
        return Proposal(self.shown[-1].game.id, evening, view.open_tables(self.shown))

    def refresh(self) -> None:
        self.side.follow(self.model, tick_newcomers=not self.shown)
        self._show_tables()

    def _show_tables(self) -> None:
        event, proposal = self.model, self._proposal
        if proposal and proposal.game in event.games:
            self.shown = view.proposed_tables(event, event.games[proposal.game], proposal.tables, proposal.evening)
        else:
            self._proposals.clear()
            self.shown = view.seated_tables(event)
        proposing = bool(self._proposals)
        self.header.set_subtitle(self._summary())
        for control, wanted in (
            (self._make, proposing),
            (self._discard, proposing),
            (self._print, self.shown and not proposing),
            (self._begun, not proposing),
            (self._tables, self.shown),
            (self.empty, not self.shown),
        ):
            control.setVisible(bool(wanted))
        restyle(self._seat, "primary", not proposing)
        self._shuffle.setEnabled(not all(table.has_begun for table in self.shown))
        self._list_sittings()
        self._show_notice()

    def _summary(self) -> str:
        if not self.shown:
            return "Tables at which everyone meets new opponents."
        new = count(sum(not table.sheet for table in self.shown), "new sheet")
        what = f"A proposal, with {new}" if self._proposal else self.shown[-1].game.title
        return f"{what}. {view.meetings_line(self.shown)}"

    def _list_sittings(self) -> None:
        sittings = sorted({table.sitting for table in self.shown})
        if sittings != [self.tabs.tabData(index) for index in range(self.tabs.count())]:
            with QSignalBlocker(self.tabs):
                while self.tabs.count():
                    self.tabs.removeTab(0)
                for sitting in sittings:
                    self.tabs.setTabData(self.tabs.addTab(f"Sitting {sitting}"), sitting)
                self._turn_to(next((table for table in self.shown if not table.has_begun), None))
        self._show_sitting()

    def _turn_to(self, table: SeatedTable | None) -> None:
        if table:
            self.tabs.setCurrentIndex(sorted({each.sitting for each in self.shown}).index(table.sitting))

    def _show_sitting(self) -> None:
        sitting = self.tabs.tabData(self.tabs.currentIndex())
        self.room.show_tables([table for table in self.shown if table.sitting == sitting])

    def _show_notice(self) -> None:
        remarks = view.comings_and_goings(self.model, self.shown, set(self.side.present))
        remarks += view.seating_remarks(self.model, self.shown)
        sizes = [len(table.chairs) for table in self.shown if not table.has_begun]
        if sizes and self.side.sittings.value() != self.shown[-1].sitting:
            remarks.append(f"The evening has {count(self.shown[-1].sitting, 'sitting')}.")
        if sizes and self.side.table_size.value() < max(sizes):
            remarks.append(f"There is a table of {max(sizes)}.")
        self.notice.say(" ".join(first_lines(remarks, _MOST_REMARKS)))

    def _seat_afresh(self) -> None:
        if not self.side.game.key:
            raise RefusedError("Every game is hidden. Show one on the Event page.")
        self._propose(Proposal(self.side.game.key, "", {}))

    def _reseat(self, *, keeping: bool = False) -> None:
        shown = self._as_shown()
        self._propose(shown if keeping else shown._replace(tables={}))

    def _propose(self, start: Proposal) -> None:
        side, event = self.side, self.model
        if not side.present:
            raise RefusedError("First tick who is here." if event.players else "First add the players, under Players.")
        self._seed += 1  # pressing again offers another plan
        game = event.games[start.game]
        size = min(side.table_size.value(), event.house.of(game).most_at_a_table(game))
        wishes = Wishes(start.game, side.present, size, side.sittings.value(), self._seed, start.evening)
        wishes = wishes._replace(teammates_apart=side.teammates_apart.isChecked())
        self.worker.start(lambda _: start._replace(tables=propose_tables(event, wishes, start.tables)), self._offer)
        self.header.set_subtitle("Working out the tables…")

    def _offer(self, proposal: Proposal) -> None:
        self._proposals.append(proposal)
        self._show_tables()
        if not any(table.sheet is None for table in self.room.tables):
            self._turn_to(next((table for table in self.shown if table.sheet is None), None))
        self.room.setFocus()

    def _move(self, name: Spot, target: Spot) -> None:
        assert name.chair
        if target.table.has_begun:
            self.workspace.failed.emit(f"{target.table.title} has begun, so its players cannot change.")
        elif target.table is not name.table:
            shown, other = self._as_shown(), target.chair.player.id if target.chair else ""
            tables = with_move(shown.tables, name.table.sitting, name.chair.player.id, target.table.number, other)
            self._offer(shown._replace(tables=tables))

    def _open_sheet(self, table: SeatedTable) -> None:
        if table.sheet:
            self.workspace.go("scores", table.sheet)

    def _ask_table(self) -> None:
        spot = self.room.current
        player, table = spot.chair.player.id if spot and spot.chair else "", spot.table.number if spot else 1
        dialogs.ask_fixed_table(self, self.workspace.desk, player, table)

    def _ask_begun(self) -> None:
        dialogs.ask_begun(self, self.workspace.desk, self.shown, self.tabs.tabData(self.tabs.currentIndex()))

    def _forget_proposals(self) -> None:
        self._proposals.clear()
        self._show_tables()

    def undo_unsaved(self) -> str:
        if not self._proposals:
            return ""
        self._proposals.pop()
        self._show_tables()
        return "the last change to the proposed tables"

    def _make_sheets(self) -> None:
        assert self._proposal
        seating.make_tables(self.workspace.desk, self._proposal.game, self._proposal.tables, self._proposal.evening)
        self._forget_proposals()
        self.print()

    def print(self) -> None:
        if self._proposal:
            raise RefusedError("These tables are only a proposal. Press “Make the sheets and print” to use them.")
        super().print()

    def present(self, subject: object) -> None:
        self.side.people.setFocus()

    def printout(self) -> Request:
        return Request("seating")
