"""The event's groups of players."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from scorekeeper.desk.commands.groups import remove_group
from scorekeeper.event.records.players import Group
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.panels import card, page_layout
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, Handler, button, row
from scorekeeper.ui.players.group_form import ask_group
from scorekeeper.ui.workspace.locking import changing
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count


class GroupsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._guarded = partial(changing, self, workspace)
        desk = workspace.desk
        self._members: Counter[str] = Counter()
        self.groups: Table[Group] = Table(
            "Groups",
            {"Group": 0, "Players": 80},
            lambda group: (group.name, f"{self._members[group.id]:,}"),
            right=[1],
            identity=lambda group: group.id,
            empty="A group, such as Juniors or First-timers, has its own standings and can have its own prizes.",
            wrap=True,
        )
        change = self._with_current(lambda group: ask_group(self, desk, group))
        self.groups.on_open(lambda _: change())
        self._for_group = button("Change…", change), button("Remove", self._with_current(self._remove))
        add = button("Add a gr&oup…", self._guarded(lambda: ask_group(self, desk, None)), small=True)
        self.setLayout(
            page_layout((card((self.groups, 1), row(*self._for_group, STRETCH), title="Groups", aside=add), 1))
        )

    def _with_current(self, action: Callable[[Group], object]) -> Handler:
        return self._guarded(lambda: self.groups.with_current(action))

    def _remove(self, group: Group) -> None:
        remove = partial(remove_group, self.workspace.desk, group.id)
        if prizes := sum(prize.group == group.id for prize in self.model.prizes.values()):
            text = f"Its {count(prizes, 'prize')} will be removed too."
            Form(self, f"Remove {group.name}?", text, ok="Remove", action=remove).open()
        else:
            remove()

    def refresh(self) -> None:
        event = self.model
        self._members = Counter(group for player in event.players.values() for group in player.groups)
        self.groups.show_items(event.groups_in_order(), always_selected=True)
        for each in self._for_group:
            each.setVisible(bool(event.groups_in_order()))

    def present(self, subject: object) -> None:
        self.groups.setFocus()
