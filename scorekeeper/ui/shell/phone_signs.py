"""What the window does for phones and the inbox, whichever page is on show."""

from PySide6.QtCore import QObject

from scorekeeper.ui.room.awake import Awake
from scorekeeper.ui.shell.sidebar import Sidebar
from scorekeeper.ui.workspace.state import Workspace


class PhoneSigns(QObject):
    def __init__(self, sidebar: Sidebar, workspace: Workspace) -> None:
        super().__init__(sidebar)
        self._workspace, self._phones, self._awake = workspace, workspace.phones, Awake()
        self._inbox, self._switch = sidebar.buttons["inbox"], sidebar.buttons["phones"]
        for signal in (workspace.opened, self._phones.changed, self._phones.inbox_changed, self._inbox.toggled):
            signal.connect(self._show)

    def _show(self) -> None:
        """The inbox stays out of the way of an organizer who uses only paper."""
        phones, desk = self._phones, self._workspace.open_desk
        self._inbox.setVisible(bool(desk and (phones.on or desk.inbox or self._inbox.isChecked())))
        self._inbox.show_badge(phones.waiting)
        self._switch.setText(phones.status)
        self._switch.show_badge(int(phones.needs_attention), "red")
        if phones.on:  # a sleeping laptop answers no phone
            self._awake.hold()
        else:
            self._awake.release()
