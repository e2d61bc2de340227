"""The event's groups of players, and its teams."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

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
from scorekeeper.views.look import Space
from scorekeeper.words import count, few_of


class GroupsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._guarded = partial(changing, self, workspace)
        self._members: Counter[str] = Counter()
        self._buttons: dict[QWidget, Table[Group]] = {}  # each is for the current row of its table
        self.groups: Table[Group] = Table(
            "Groups",
            {"Group": 0, "Players": 80},
            lambda group: (group.name, f"{self._members[group.id]:,}"),
            right=[1],
            identity=lambda group: group.id,
            empty="A group, such as Juniors or First-timers, has its own standings and can have its own prizes.",
            wrap=True,
        )
        self.teams: Table[Group] = Table(
            "Teams",
            {"Team": 0, "Players": 0},
            lambda team: (team.name, few_of([player.display for player in self.model.members_of(team.id)])),
            identity=lambda team: team.id,
            empty="Couples and teams are placed against each other, by the mean of their players' averages.",
            wrap=True,
        )
        groups = self._card(self.groups, "Add a gr&oup…", is_team=False)
        teams = self._card(self.teams, "Add a tea&m…", is_team=True)
        self.setLayout(page_layout((row((groups, 2), (teams, 3), spacing=Space.GAP), 1)))

    def _card(self, table: Table[Group], adding: str, *, is_team: bool) -> QWidget:
        desk, noun = self.workspace.desk, "team" if is_team else "group"
        change = self._with_current(table, lambda group: ask_group(self, desk, group))
        table.on_open(lambda _: change())
        buttons = (
            button("Change…", change, name=f"Change the {noun}"),
            button("Remove", self._with_current(table, self._remove), name=f"Remove the {noun}"),
        )
        self._buttons |= dict.fromkeys(buttons, table)
        add = button(adding, self._guarded(lambda: ask_group(self, desk, None, is_team=is_team)), small=True)
        return card((table, 1), row(*buttons, STRETCH), title=table.accessibleName(), aside=add)

    def _with_current(self, table: Table[Group], action: Callable[[Group], object]) -> Handler:
        return self._guarded(lambda: table.with_current(action))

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
        self.teams.show_items(event.teams_in_order(), always_selected=True)
        for each, table in self._buttons.items():
            each.setVisible(bool(table.items))

    def present(self, subject: object) -> None:
        self.groups.setFocus()
