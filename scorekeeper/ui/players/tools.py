"""The buttons that act on the selected players."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from scorekeeper.desk.commands import groups, players
from scorekeeper.desk.core import Desk
from scorekeeper.event.records.players import Player
from scorekeeper.ui.kit.widgets import Handler, add_action, button, literal, row
from scorekeeper.ui.players import dialogs
from scorekeeper.ui.players.group_form import ask_group
from scorekeeper.ui.workspace.background import write_in_background
from scorekeeper.ui.workspace.locking import changing
from scorekeeper.ui.workspace.state import Workspace


def _set_members(group_id: str, desk: Desk, player_ids: list[str], member: bool) -> None:
    groups.set_members(desk, group_id, player_ids, member)


class PlayerTools(QWidget):
    def __init__(self, page: QWidget, workspace: Workspace) -> None:
        super().__init__()
        self._page, self._workspace = page, workspace
        self._guarded = partial(changing, page, workspace)
        self._chosen: Sequence[Player] = ()
        self._home = button("", self._guarded(self._toggle_gone_home), small=True)
        self._home.setToolTip("Their scores stand and they stay on the big screen, but they are no longer seated.")
        self._rename = button("&Rename…", self._guarded(self._ask_rename), small=True)
        more, self.menu = button("&More", small=True, name="More for this player"), QMenu(self)
        more.setMenu(self.menu)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.setLayout(row(self._home, self._rename, more, spacing=6))

    def show_for(self, chosen: Sequence[Player]) -> None:
        self._chosen = chosen
        self.setVisible(bool(chosen))
        self._rename.setVisible(len(chosen) == 1)
        self._home.setText("Here a&gain" if self._all(lambda player: player.gone_home) else "&Gone home")

    @property
    def _ids(self) -> list[str]:
        return [player.id for player in self._chosen]

    def _all(self, test: Callable[[Player], bool]) -> bool:
        return all(map(test, self._chosen))

    def _marking(self, mark: Callable[[Desk, list[str], bool], object], on: bool) -> Handler:
        write = partial(mark, self._workspace.desk, self._ids, on)
        return partial(write_in_background, self._page, self._workspace, "Saving…", lambda _: write())

    def _ask_rename(self) -> None:
        dialogs.ask_rename(self._page, self._workspace.desk, self._chosen[0])

    def _toggle_gone_home(self) -> None:
        self._marking(players.set_gone_home, not self._all(lambda player: player.gone_home))()

    def _add(self, text: str, action: Handler, *, enabled: bool = True, ticked: bool | None = None) -> None:
        made = add_action(self.menu, text, self._guarded(action))
        made.setEnabled(enabled)
        made.setCheckable(ticked is not None)
        made.setChecked(bool(ticked))

    def _fill_menu(self) -> None:
        page, desk, chosen, ids = self._page, self._workspace.desk, self._chosen, self._ids
        no_prize, withdrawn = self._all(lambda player: player.no_prize), self._all(lambda player: player.withdrawn)
        self.menu.clear()
        for group in desk.event.groups_in_order():
            members = all(group.id in player.groups for player in chosen)
            self._add(
                f"In {literal(group.name)}",
                self._marking(partial(_set_members, group.id), not members),
                ticked=members,
            )
        self._add("Put in a new &group…", lambda: ask_group(page, desk, None, ids))
        self.menu.addSeparator()
        self._add("Takes no &prize", self._marking(players.set_no_prize, not no_prize), ticked=no_prize)
        self._add("&Bring back" if withdrawn else "&Withdraw", self._marking(players.set_withdrawn, not withdrawn))
        self.menu.addSeparator()
        self._add("&Merge with another player…", lambda: dialogs.ask_merge(page, desk, chosen), enabled=len(chosen) < 3)
        self._add("&Split into two people…", lambda: dialogs.ask_split(page, desk, chosen[0]), enabled=len(chosen) == 1)
        self._add("&Remove", lambda: dialogs.remove_or_withdraw(page, self._workspace, chosen))
