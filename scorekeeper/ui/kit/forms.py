"""Small dialogs. They stay open on a refusal, with the reason and everything that was typed."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QFormLayout, QListWidget, QWidget

from scorekeeper.errors import ScorekeeperError
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import Handler, Item, button, column, field, label, list_box, literal, show_text
from scorekeeper.views.look import Space
from scorekeeper.words import first_lines


class Form(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        *content: Item,
        ok: str = "",
        action: Handler | None = None,
        width: int = 520,
    ) -> None:
        """With no `ok`, it only informs."""
        super().__init__(parent)
        self._tallest = parent.window().height() - Space.PAGE
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(min(scaled(width), self.screen().availableSize().width() - 40))
        self.action, self.text, self.error = action, label(), label(role="error")
        self.buttons = QDialogButtonBox()
        self.ok = button(literal(ok) or "Close", primary=True)
        self.buttons.addButton(self.ok, QDialogButtonBox.ButtonRole.AcceptRole)
        self.cancel = button("Cancel")
        if ok:
            self.buttons.addButton(self.cancel, QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.setLayout(
            column(
                label(title, "heading"), self.text, *content, self.error, self.buttons, margin=Space.PAGE, spacing=12
            )
        )
        self.ok.setDefault(True)
        show_text(self.text, text)
        self.error.hide()

    def sizeHint(self) -> QSize:
        """Qt works out the height from this width, so it must not be less than the real one."""
        wanted = super().sizeHint().expandedTo(QSize(self.minimumWidth(), 0))
        return QSize(wanted.width(), min(wanted.height(), self._tallest))

    def event(self, event: QEvent) -> bool:
        """A window does not grow by itself for wrapped words, such as a refusal."""
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.LayoutRequest) and (layout := self.layout()):
            self.resize(self.width(), max(self.height(), layout.minimumHeightForWidth(self.width())))
        return handled

    def add_button(self, text: str, action: Handler) -> None:
        """Another way to finish."""
        self.buttons.addButton(
            button(literal(text), lambda: self._finish(action)), QDialogButtonBox.ButtonRole.ActionRole
        )

    def accept(self) -> None:
        self._finish(self.action)

    def _finish(self, action: Handler | None) -> None:
        """An action that returns False has another step to show."""
        try:
            if action and action() is False:
                return
        except ScorekeeperError as error:
            show_text(self.error, str(error))
        else:
            super().accept()


def fields(*controls: QWidget) -> QFormLayout:
    """Labels each control with its accessible name."""
    layout = QFormLayout()
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setHorizontalSpacing(Space.GAP)
    layout.setVerticalSpacing(Space.NEAR)
    for control in controls:
        if control.layout():  # a group of controls needs the whole width
            layout.addRow(label(control.accessibleName()))
            layout.addRow(control)
        else:
            caption = label(control.accessibleName(), wrap=False)
            caption.setMinimumHeight(scaled(34))  # level with the words in the control
            layout.addRow(caption, control)
    return layout


def lines(name: str, texts: Sequence[str]) -> QListWidget:
    made = list_box(name)
    made.setWordWrap(True)
    made.addItems(first_lines(texts, 500))
    return made


def tell(parent: QWidget, title: str, text: str, details: Sequence[str] = ()) -> None:
    Form(parent, title, text, *[lines("Details", details)] if details else []).open()


def ask_text(
    parent: QWidget, title: str, text: str, name: str, start: str, ok: str, action: Callable[[str], object]
) -> Form:
    answer = field(name, start)
    form = Form(parent, title, text, fields(answer), ok=ok, action=lambda: action(answer.text()))
    form.open()
    answer.setFocus()
    answer.selectAll()
    return form


def ask_open(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    chosen, _ = QFileDialog.getOpenFileName(parent, title, str(folder), f"{kinds};;All files (*)")
    return Path(chosen) if chosen else None


def ask_save(parent: QWidget, title: str, suggested: Path, kind: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(suggested), f"{kind} (*{suggested.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)  # added before the dialog asks about replacing a file
    return Path(dialog.selectedFiles()[0]) if dialog.exec() else None


def ask_folder(parent: QWidget, title: str, folder: Path) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, title, str(folder))
    return Path(chosen) if chosen else None
