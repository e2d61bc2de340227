"""The Print and share page."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QPlainTextEdit

from scorekeeper.desk.commands.events import set_own_words
from scorekeeper.desk.commands.sheets import issue_sheets
from scorekeeper.errors import RefusedError
from scorekeeper.event.scoring.results import Results
from scorekeeper.progress import Progress
from scorekeeper.reports.catalog import Batch, logo_of, save_everything, save_statements
from scorekeeper.reports.request import MAX_COPIES, PAPERS, Request, kinds_on_offer
from scorekeeper.ui.files.actions import FileActions
from scorekeeper.ui.kit import forms
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.ui.kit.panels import PageHeader, card, page_layout
from scorekeeper.ui.kit.widgets import (
    STRETCH,
    button,
    column,
    label,
    list_box,
    number_box,
    panel,
    player_options,
    row,
    tick_box,
)
from scorekeeper.ui.printing import sharing
from scorekeeper.ui.printing.preview import Preview
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.words import count

_FOR_EACH_GUEST = ("statements", "taking-part")


class PrintPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._keys: list[str] = []
        self._names: list[str] = []
        self._asked: Request | None = None  # by another page
        self.kinds = list_box("What to print")
        self.kinds.setSpacing(0)
        self.paper = Choice("Paper", PAPERS, self._choose_paper)
        self.paper.show_key(workspace.preferences.paper)
        self.which = Choice("Which", {}, self.refresh, letters=8)
        self.copies = number_box("How many", range(1, MAX_COPIES + 1), 1)
        self.numbered = tick_box("Number and track them", True)
        self.numbered.setToolTip("Once printed or saved, each number counts as out until its sheet is handed in.")
        self.plain = tick_box("Plain, not for photos", bool(workspace.preferences.get("plain_sheets")))
        self.plain.setToolTip("Leaves out the corner codes that let a photo of the sheet be read.")
        self.names = button("", self._ask_names)
        self.own_words = button("Your own words…", self._ask_own_words)
        self.each = button("One file for each guest…", partial(self._save_folder, "statements", save_statements))
        self._fields = forms.fields(self.paper, self.which, self.copies)
        self.preview = Preview(workspace, self._record_blanks)
        self._lay_out()
        self._soon = QTimer(self, singleShot=True, interval=60)  # lets the page appear, and quick changes settle
        self._soon.timeout.connect(lambda: self.preview.load(self._request()))
        self.kinds.currentRowChanged.connect(self._choose_kind)
        self.plain.toggled.connect(self._choose_plain)
        for signal in (self.copies.valueChanged, self.numbered.toggled):
            signal.connect(self.refresh)

    def _lay_out(self) -> None:
        copy = partial(sharing.copy_standings, self, self.workspace)
        share = card(
            label("Today's standings, for the chat:", "note"),
            button("Copy as a picture", partial(copy, picture=True), icon="image"),
            button("Copy as text", partial(copy, picture=False), icon="copy"),
            label("Everything, as one file for phones:", "note"),
            button("Save the results page…", partial(sharing.save_results_page, self, self.workspace), icon="globe"),
            title="Share",
        )
        options = card(self._fields, self.numbered, self.plain, self.names, self.own_words, self.each)
        everything = button("Save ever&ything…", partial(self._save_folder, "printouts", save_everything))
        everything.setToolTip("All that prize night needs: the prize list, standings, certificates and booklet.")
        self.header = PageHeader("Print and share", "", everything, self.preview.save, main=self.preview.print)
        for text, suffix in (("Export a &workbook…", ".xlsx"), ("Export as &CSV…", ".csv")):
            export = partial(FileActions.export, suffix=suffix)
            self.header.add_rare(text, partial(self.workspace.file_requested.emit, export))
        sides = panel(column(self.kinds), width=212), panel(column(options, STRETCH, share), width=268)
        self.setLayout(page_layout(self.header, (row(sides[0], (self.preview, 1), sides[1], spacing=Space.GAP), 1)))

    @property
    def _kind(self) -> str:
        return self._keys[self.kinds.currentRow()]

    def _list_kinds(self, wanted: str) -> None:
        """Games can be added, renamed and hidden."""
        kinds = kinds_on_offer(self.model)
        self._keys = list(kinds)
        titles = [kind.title for kind in kinds.values()]
        with QSignalBlocker(self.kinds):
            if titles != [self.kinds.item(at).text() for at in range(self.kinds.count())]:
                self.kinds.clear()
                self.kinds.addItems(titles)
            self.kinds.setCurrentRow(self._keys.index(wanted) if wanted in kinds else 0)
        self.kinds.viewport().update()

    def _request(self) -> Request:
        event, chosen = self.model, self.which.key
        request = Request(self._kind, self.paper.key, plain=self.plain.isChecked())
        if game := request.blank_game:
            copies, numbered = self.copies.value(), self.numbered.isChecked() and not event.is_final
            numbers = event.free_numbers(game, copies) if numbered else [""] * copies
            return request._replace(numbers=tuple(numbers), players=tuple(p for p in self._names if p in event.players))
        ids = [sheet.id for sheet in self._asked.sheets] if self._asked and chosen == "asked" else [chosen]
        sheets = tuple(event.sheets[each] for each in ids if each in event.sheets)
        return request._replace(sheets=sheets, players=(chosen,) * (chosen in event.players))

    def _which_options(self) -> dict[str, str]:
        asked = {"asked": f"The {count(len(self._asked.sheets), 'sheet')} chosen"} if self._asked else {}
        if self._kind == "sheets":
            return {"": "All sheets"} | asked | {sheet.id: sheet.title for sheet in self.model.sheets_in_order()}
        if self._kind in _FOR_EACH_GUEST:
            return {"": "Everyone"} | player_options(self.model)
        return {"": "All sheets"} | asked if asked else {}

    def refresh(self) -> None:
        self._list_kinds(self._kind if self._keys else "")
        options, blank = self._which_options(), bool(Request(self._kind).blank_game)
        self.which.offer(options)
        self._fields.setRowVisible(self.which, bool(options))
        self._fields.setRowVisible(self.copies, blank)
        self.numbered.setVisible(blank and not self.model.is_final)
        self.names.setVisible(blank)
        self.plain.setVisible(blank or self._kind == "seating")
        self.own_words.setVisible(self._kind == "rules")
        self.each.setVisible(self._kind == "statements")
        self.names.setText(f"With {count(len(self._names), 'name')}…" if self._names else "Print names on them…")
        self.preview.invalidate()
        self._soon.start()

    def _choose_kind(self) -> None:
        self._asked, self._names = None, []
        self.refresh()

    def _choose_paper(self) -> None:
        self.workspace.preferences.set("paper", self.paper.key)
        self.refresh()

    def _choose_plain(self) -> None:
        self.workspace.preferences.set("plain_sheets", "yes" * self.plain.isChecked())
        self.refresh()

    def _ask_names(self) -> None:
        order = Ordering("Names to print", player_options(self.model), self._names)
        most = self.model.games[Request(self._kind).blank_game].variant.most_at_a_table

        def choose() -> None:
            ticked = order.in_order(ticked_only=True)
            if len(ticked) > most:
                raise RefusedError(f"A blank sheet has room for {most} names.")
            self._names = ticked
            self.refresh()

        text = "Tick nobody to leave the names blank."
        forms.Form(self, "Names on the sheets", text, order, ok="OK", action=choose).open()

    def _ask_own_words(self) -> None:
        words = QPlainTextEdit(self.model.details.own_words, tabChangesFocus=True)
        words.setAccessibleName("Your own words")
        text = "They go at the foot of the rules sheet: when and where you play, or whom to ask."

        def keep() -> None:
            set_own_words(self.workspace.desk, words.toPlainText())

        forms.Form(self, "From the organizers", text, words, ok="Save", action=keep).open()
        words.setFocus()

    def _record_blanks(self, request: Request, pages: Sequence[int]) -> None:
        if request.numbers[0]:
            numbers = [request.numbers[page] for page in pages]
            issue_sheets(self.workspace.desk, request.blank_game, numbers, request.players)

    def _save_folder(self, what: str, save: Callable[[Results, Request, Path, Progress], Batch]) -> None:
        like = Request("", self.paper.key, logo=logo_of(self.workspace.desk))
        sharing.save_folder(self, self.workspace, what, partial(save, self.workspace.results, like))

    def present(self, subject: object) -> None:
        self.kinds.setFocus()
        if isinstance(subject, Request):
            as_chosen = len(subject.sheets) > 1 or (subject.sheets and subject.kind == "seating")
            self._asked = subject if as_chosen else None
            self._list_kinds(subject.kind)
            self.refresh()
            first = next(iter([sheet.id for sheet in subject.sheets] or subject.players), "")
            self.which.show_key("asked" if as_chosen else first)

    def retire(self) -> None:
        super().retire()
        self._soon.stop()
