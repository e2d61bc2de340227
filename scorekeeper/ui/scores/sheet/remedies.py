"""What the strip's buttons do. Each acts on the note that is on show, wherever the cursor is."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import scores, sheets
from scorekeeper.event.records.details import Dash
from scorekeeper.event.sheets.dashes import is_dash
from scorekeeper.event.sheets.sheet import Kept, Status
from scorekeeper.ui.kit.forms import ask_text
from scorekeeper.ui.kit.widgets import Handler
from scorekeeper.ui.scores.grid.cursor import SheetGrid
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.ui.workspace.typed_scores import save_score
from scorekeeper.views.sheets.notes import DASH_MEANINGS, Note, Remedy, spare_copy, twin_of

_Actions = dict[str, Callable[[Note], object]]  # by the words on their buttons


class Remedies:
    def __init__(self, editor: QWidget, workspace: Workspace, grid: SheetGrid, on_show: Callable[[], Note]) -> None:
        self._editor, self._workspace, self._grid, self._on_show = editor, workspace, grid, on_show
        accept: _Actions = {"&Accept it…": self._accept}
        final_totals: _Actions = {"They are final &totals": partial(self._set_kept, Kept.TOTALS)}
        actions: dict[Remedy, _Actions] = {
            Remedy.ACCEPT: accept,
            Remedy.DEFINE_DASH: {text: partial(self._define_dash, each) for each, text in DASH_MEANINGS.items()},
            Remedy.COVER_THE_REST: {"Away to the end": self._cover},
            Remedy.COUNT: {"Mark it “Counts”": self._count},
            Remedy.TAKE_UP: {"Take it up again": self._count},
            Remedy.DECIDE: {"Decide…": self._decide},
            Remedy.ONE_GAME_OR_TWO: {"It is the same game": self._one_game, "They are two games": self._two_games},
            Remedy.FINAL_TOTALS: final_totals,
            Remedy.FINAL_TOTALS_OR_ACCEPT: final_totals | accept,
            Remedy.RUNNING_OR_ROUNDS: {
                "They are &running totals": partial(self._set_kept, Kept.RUNNING),
                "They are r&ound scores": partial(self._set_kept, Kept.ROUNDS),
            },
        }
        self.buttons: dict[Remedy, dict[str, Handler]] = {
            remedy: {text: partial(self._run, action) for text, action in named.items()}
            for remedy, named in actions.items()
        }

    def _run(self, action: Callable[[Note], object]) -> None:
        note = self._on_show()  # before saving a half-typed score, which may bring up another
        self._grid.take_focus()
        unless_final(self._editor, self._workspace, self._workspace.attempt)(partial(action, note))

    def _accept(self, note: Note) -> None:
        desk, sheet = self._workspace.desk, self._grid.sheet
        title = f"Accept {sheet.row_name(note.round) if note.round else 'the sheet'} as written?"
        text = "The rules say this cannot happen. If it really did, say why, and the sheet will count."
        accept = partial(scores.override_round, desk, sheet.id, note.round)
        ask_text(self._editor, title, text, "Note", "", "Accept", accept)

    def _define_dash(self, meaning: Dash, _: Note) -> None:
        workspace = self._workspace
        waiting = [key for key, typed in workspace.unsaved.items() if is_dash(typed.text)]
        scores.settle_dashes(workspace.desk, meaning, waiting)
        for key in waiting:
            if typed := workspace.unsaved.get(key):  # it changed nothing, or there is another reason now
                save_score(workspace, *key, typed.text)

    def cover_the_rest(self) -> None:
        """For the keyboard. It also takes an x that is still being typed, and an offer that graver notes hide."""
        self._grid.commit()
        offers = [note for note in (self._on_show(), *self._grid.cells.notes) if note.remedy is Remedy.COVER_THE_REST]
        if offers:
            self._run(lambda _: self._cover(offers[0]))

    def _cover(self, note: Note) -> None:
        grid = self._grid
        player = grid.sheet.players[note.seats[0]]
        scores.mark_away(self._workspace.desk, grid.sheet.id, (player, note.round), leaving=True)
        grid.pass_over_absence()

    def _count(self, _: Note) -> None:
        sheets.set_status(self._workspace.desk, self._grid.sheet.id, Status.COUNTS)

    def _set_kept(self, kept: Kept, _: Note) -> None:
        sheets.set_kept(self._workspace.desk, self._grid.sheet.id, kept)

    def _decide(self, _: Note) -> None:
        from scorekeeper.ui.files.conflicts import show_conflicts

        show_conflicts(self._editor, self._workspace.desk, first=self._grid.sheet.id)

    def _one_game(self, _: Note) -> None:
        results, sheet = self._workspace.results, self._grid.sheet
        if twin := twin_of(results, sheet):
            sheets.set_status(self._workspace.desk, spare_copy(results, sheet, twin).id, Status.VOID)

    def _two_games(self, _: Note) -> None:
        sheet = self._grid.sheet
        if twin := twin_of(self._workspace.results, sheet):
            sheets.mark_two_games(self._workspace.desk, sheet.id, twin.id)
