"""A few options that are all on show, of which one is chosen."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QRadioButton, QWidget

from scorekeeper.ui.kit.widgets import column, literal
from scorekeeper.words import shortened

_LONGEST = 70  # an option cannot wrap


class Options(QWidget):
    """Read and set by key, like a `Choice`."""

    def __init__(self, name: str, options: Mapping[str, str], chosen: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._buttons = {key: QRadioButton(literal(shortened(text, _LONGEST))) for key, text in options.items()}
        self.setLayout(column(*self._buttons.values(), spacing=10))
        for each in self._buttons.values() if chosen else ():
            each.toggled.connect(lambda on: on and chosen and chosen())

    @property
    def key(self) -> str:
        return next((key for key, each in self._buttons.items() if each.isChecked()), "")

    def show_key(self, key: str) -> None:
        """Without counting as a choice."""
        if chosen := self._buttons.get(key):
            chosen.blockSignals(True)
            chosen.setChecked(True)
            chosen.blockSignals(False)
            self.setFocusProxy(chosen)
