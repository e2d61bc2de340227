"""The champions and records of a series, and adding an earlier year's file to them."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import series
from scorekeeper.desk.copies import read_event
from scorekeeper.event.model import Event
from scorekeeper.event.records.past import PastEvent
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.event.review.series import champions, earlier_events, past_event
from scorekeeper.event.review.todo import check_every_sheet
from scorekeeper.event.scoring.results import Results
from scorekeeper.paths import EVENT_SUFFIX
from scorekeeper.progress import Progress
from scorekeeper.ui.kit import forms
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.marks import Chip
from scorekeeper.ui.kit.panels import card
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import row
from scorekeeper.ui.workspace.jobs import run_with_progress
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.players.history import SeriesRecord, dated_name, records_of, whole_series
from scorekeeper.words import few_of


class Title(NamedTuple):
    event: str
    winners: str  # after the game


class PastView(NamedTuple):
    this: PastEvent
    titles: list[Title]
    records: list[SeriesRecord]


def past_view(results: Results) -> PastView:
    events, titles = whole_series(results), []
    for event in reversed(events):
        name = dated_name(event)
        if event is events[-1]:
            name = "This one" if results.event.is_final else "So far"
        won = [(each.title, each.winners) for each in event.awards if each.kind is PrizeKind.OVERALL]
        won += [(each.game.title, each.winners) for each in champions([event])]
        titles += [Title("" if at else name, f"{title}: {few_of(names)}") for at, (title, names) in enumerate(won)]
    return PastView(events[-1], titles, records_of(events))


class PastYears(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._this: PastEvent | None = None
        self._champions: Table[Title] = Table(
            "Champions", {"Event": 150, "Champion": 0}, tuple, empty="No champions yet.", wrap=True
        )
        self._records: Table[SeriesRecord] = Table(
            "Records",
            {"Record": 0, "Held by": 0, "": 62},
            self._record_cells,
            identity=lambda record: record.title,
            empty="No records yet.",
            wrap=True,
        )
        cards = (card((self._champions, 1), title="Champions"), 2), (card((self._records, 1), title="Records"), 3)
        self.setLayout(row(*cards, spacing=Space.GAP - Space.TIGHT))

    def _record_cells(self, record: SeriesRecord) -> tuple[str, ...]:
        best, is_ours = record.best, record.best.event is self._this
        holder = best.who if is_ours else f"{best.who}, {dated_name(best.event)}"
        return f"{record.title}: {best.figure}", holder, Chip("New" if is_ours and record.beaten else "", "gold")

    def show_view(self, view: PastView) -> None:
        self._this = view.this
        self._champions.show_items(view.titles)
        self._records.show_items(view.records)


def ask_earlier_year(parent: QWidget, workspace: Workspace) -> None:
    desk, kinds = workspace.desk, f"Scorekeeper events (*{EVENT_SUFFIX})"
    path = forms.ask_open(parent, "Add an earlier year", desk.path.parent, kinds)
    if path is None:
        return

    def read(progress: Progress) -> tuple[Event, PastEvent]:
        results = Results(read_event(path))
        check_every_sheet(results, progress)
        return results.event, past_event(results)

    def add(found: tuple[Event, PastEvent]) -> None:
        if workspace.attempt(lambda: series.add_earlier_event(desk, *found)):
            workspace.go("standings", "past")

    run_with_progress(parent, f"Reading {path.name}…", read, add, workspace.failed.emit)


def ask_to_forget(parent: QWidget, workspace: Workspace) -> None:
    desk = workspace.desk
    which = Choice("Event", {past.id: dated_name(past) for past in earlier_events(desk.event)}, letters=30)
    forms.Form(
        parent,
        "Take out an earlier year",
        "Its champions and records leave this event's history. Its own file is not touched.",
        forms.fields(which),
        ok="Take it out",
        action=lambda: series.forget_earlier_event(desk, which.key),
    ).open()
