"""The file's tabs, its grid, and the choices that change what a row or a column is taken for."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QTabBar, QWidget

from scorekeeper.exchange.mapping.answers import CHOOSABLE, Role, Spot, tab_name
from scorekeeper.exchange.plan.preview import ROLE_NAMES, Roles
from scorekeeper.exchange.files.books import column_letter
from scorekeeper.ui.importing.grid import RoleGrid
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.widgets import STRETCH, column, label, literal, row
from scorekeeper.words import shortened

_HINT = "Pick a cell to change what its column or row holds. Type over a cell to correct it for this import."
_WHOLE = {Role.SCORE.value: "Imported", Role.IGNORED.value: "Left out"}


class FileView(QWidget):
    role_chosen = Signal(object, object)  # an area, and its role
    retyped = Signal(object, str)  # a tab, a row and a column; and its new text

    def __init__(self) -> None:
        super().__init__()
        self._roles: list[Roles] = []
        self.tabs, self.grid, self.why = QTabBar(), RoleGrid(), label(_HINT, "note")
        self.tabs.setAccessibleName("Tabs")
        self.tabs.setExpanding(False)
        self.tabs.setDrawBase(False)
        self._column, self._row = Choice("This column holds", {}, letters=9), Choice("This row holds", {}, letters=9)
        self._whole = Choice("This table is", _WHOLE)
        self._column_name, self._row_name = label(wrap=False), label(wrap=False)
        choices = row(
            self._column_name,
            self._column,
            self._row_name,
            self._row,
            STRETCH,
            label("This table is", wrap=False),
            self._whole,
        )
        self.setLayout(column(self.tabs, (self.grid, 1), choices, self.why))
        self.tabs.currentChanged.connect(lambda at: self.grid.show_roles(self._roles[at]))
        self.grid.moved.connect(self._follow)
        self.grid.retyped.connect(self._retype)
        self._column.currentIndexChanged.connect(lambda: self._choose(self._column))
        self._row.currentIndexChanged.connect(lambda: self._choose(self._row))
        self._whole.currentIndexChanged.connect(lambda: self._choose(self._whole))

    def show_tabs(self, tabs: list[Roles]) -> None:
        self._roles, one_file = tabs, len({roles.grid.file for roles in tabs}) == 1
        with QSignalBlocker(self.tabs):
            for at, roles in enumerate(tabs):
                name = shortened(roles.grid.tab if one_file else tab_name(roles.grid), 30)
                troubles = len(roles.problems) + len(roles.questions)
                if at == self.tabs.count():
                    self.tabs.addTab("")
                self.tabs.setTabText(at, literal(f"{name} ({troubles} to settle)" if troubles else name))
        self.tabs.setVisible(len(tabs) > 1)
        if tabs:
            self.grid.show_roles(tabs[self.tabs.currentIndex()])
            self._follow()

    def point_at(self, spot: Spot) -> None:
        for at, roles in enumerate(self._roles):
            if roles.grid.title == spot.grid.title:
                self.tabs.setCurrentIndex(at)
                cells = roles.grid.rows[spot.row or 0]
                first = next((at for at, text in enumerate(cells) if text), 0)
                self.grid.go_to(spot.row or 0, first if spot.column is None else spot.column)
                self.grid.setFocus()

    def _follow(self) -> None:
        roles, cell = self.grid.roles, self.grid.cell
        if roles is None:
            return
        self._column_name.setText(f"Column {column_letter(cell[1])} holds")
        self._row_name.setText(f"Row {cell[0] + 1} holds")
        for choice, role in ((self._column, roles.of_column(*cell)), (self._row, roles.of_row(*cell))):
            now = (
                {}
                if role in CHOOSABLE
                else {"": ROLE_NAMES[role] if role else "Headings" if roles.is_heading(*cell) else "Nothing"}
            )
            choice.offer(now | {each.value: ROLE_NAMES[each] for each in CHOOSABLE})
            choice.show_key(role.value if role else "")
        table = roles.table_at(*cell)
        self._whole.setEnabled(table is not None)
        self._whole.show_key(Role.SCORE.value if table and not table.why else Role.IGNORED.value)
        self.why.setText(roles.why(*cell) or _HINT)

    def _choose(self, choice: Choice) -> None:
        roles, cell = self.grid.roles, self.grid.cell
        if roles and choice.key:
            table = roles.table_at(*cell)
            area = (
                table.whole_area if table and choice is self._whole else roles.area(*cell, is_row=choice is self._row)
            )
            self.role_chosen.emit(area, Role(choice.key))

    def _retype(self, at_row: int, at_column: int, text: str) -> None:
        if self.grid.roles:
            self.retyped.emit((tab_name(self.grid.roles.grid), at_row, at_column), text)
