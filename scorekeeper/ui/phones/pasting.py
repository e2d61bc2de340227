"""Pasting a message, or a whole chat, from which games go into the inbox."""

from PySide6.QtWidgets import QPlainTextEdit, QPushButton, QWidget

from scorekeeper.desk.commands.messages import Receipt, take_chat
from scorekeeper.event.inbox.message_text import find_messages
from scorekeeper.ui.kit.forms import Form, lines
from scorekeeper.ui.kit.widgets import button
from scorekeeper.ui.workspace.jobs import run_with_progress
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.phones.messages import receipt_lines, receipts_summary

_WIDTH, _LINE_HEIGHT, _MOST_IN_SIGHT = 760, 64, 6
_HOW = (
    "A table that is out of range can send its game to the group chat. Paste that message here, or the whole chat: "
    "other talk is passed over, and no game is taken twice."
)


def paste_button(page: QWidget, workspace: Workspace) -> QPushButton:
    return button("Paste a message…", unless_final(page, workspace, lambda: _ask(page, workspace)))


def _ask(page: QWidget, workspace: Workspace) -> None:
    box, desk = QPlainTextEdit(tabChangesFocus=True), workspace.desk
    box.setAccessibleName("The message or chat")

    def read() -> None:
        found = find_messages(box.toPlainText())
        run_with_progress(
            page,
            "Reading…",
            lambda progress: take_chat(desk, found, progress),
            tell,
            workspace.failed.emit,
            writes=True,
        )

    def tell(receipts: list[Receipt]) -> None:
        workspace.phones.inbox_changed.emit()
        workspace.go("inbox", next((each.played for each in receipts if each.played), None))
        details = lines("What became of each message", receipt_lines(desk.event, receipts))
        details.setMinimumHeight(_LINE_HEIGHT * min(len(receipts), _MOST_IN_SIGHT))
        Form(page.window(), "Games from messages", receipts_summary(receipts), details, width=_WIDTH).open()

    Form(page, "Paste a message", _HOW, box, ok="Read the games", action=read, width=_WIDTH).open()
    box.setFocus()
