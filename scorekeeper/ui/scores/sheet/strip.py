"""The strip under the grid: one note at a time, with the buttons that deal with it."""

from collections.abc import Mapping

from PySide6.QtWidgets import QPushButton

from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.ui.kit.panels import Notice
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import Handler, button, key_hint
from scorekeeper.views.sheets.notes import Note, Remedy, Tone

_TWO_LINES = 50  # so that the grid keeps still from one note to the next
_NEED_NO_VISIT = (Remedy.DEFINE_DASH, Remedy.COVER_THE_REST, Remedy.FINAL_TOTALS, Remedy.FINAL_TOTALS_OR_ACCEPT)


class Strip(Notice):
    def __init__(self, remedies: Mapping[Remedy, Mapping[str, Handler]], go_there: Handler) -> None:
        """Each remedy has its buttons, by their words."""
        self._buttons: dict[QPushButton, Remedy] = {
            button(text, handler): remedy for remedy, named in remedies.items() for text, handler in named.items()
        }
        self._go_there = button("Go there", go_there)
        super().__init__(*self._buttons, self._go_there)
        self.note = Note(Tone.PLAIN, "")
        self._shown: object = None
        self.words.setMinimumHeight(scaled(_TWO_LINES) - 12)

    def show_note(self, sheet: Sheet, note: Note, *, elsewhere: bool = False) -> None:
        """`elsewhere` says that it is about a cell away from the cursor."""
        self.note, text = note, note.sentence(sheet)
        if (text, note, elsewhere) != self._shown:  # most scores change nothing here, and Qt would lay the page out
            self._shown = text, note, elsewhere
            for each, remedy in self._buttons.items():
                each.setVisible(remedy is note.remedy)
            self._go_there.setVisible(elsewhere and note.remedy not in _NEED_NO_VISIT)
            self.say(key_hint(text), note.tone)
