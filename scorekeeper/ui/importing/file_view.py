"""The file's tabs, its grid, and the choices that change what a row or a column is taken for."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QTabBar, QWidget

from scorekeeper.exchange.files.grid import column_letter
from scorekeeper.exchange.mapping.answers import CHOOSABLE, Area, Role
from scorekeeper.exchange.mapping.found import Spot
from scorekeeper.exchange.mapping.questions import ROLE_NAMES
from scorekeeper.exchange.mapping.table import Line
from scorekeeper.exchange.plan.preview import Roles
from scorekeeper.ui.importing.grid import RoleGrid
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.widgets import STRETCH, column, label, literal, row
from scorekeeper.words import shortened

_HINT = "Click letters or row numbers to say what those lines hold. Type over a cell to correct it for this import."
_CHOOSE = {"": "Choose…"}
_WHOLE = {Role.SCORE.value: "Imported", Role.IGNORED.value: "Left out"}


class FileView(QWidget):
    role_chosen = Signal(object, object)  # some areas, and their role
    retyped = Signal(object, str)  # a tab, a row and a column; and its new text

    def __init__(self) -> None:
        super().__init__()
        self._roles: list[Roles] = []
        self.tabs, self.grid, self.why = QTabBar(), RoleGrid(), label(_HINT, "note")
        self.tabs.setAccessibleName("Tabs")
        self.tabs.setExpanding(False)
        self.tabs.setDrawBase(False)
        self._column, self._row = Choice("This column holds", {}, letters=11), Choice("This row holds", {}, letters=11)
        self._whole = Choice("This table is", _WHOLE)
        self._column_name, self._row_name = label(wrap=False), label(wrap=False)
        choices = row(
            self._column_name,
            self._column,
            self._row_name,
            self._row,
            STRETCH,
            label("Table", wrap=False),
            self._whole,
        )
        self.setLayout(column(self.tabs, choices, (self.grid, 1), self.why))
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
                name = shortened(roles.grid.tab if one_file else roles.grid.name, 30)
                if at == self.tabs.count():
                    self.tabs.addTab("")
                self.tabs.setTabText(at, literal(f"{name} ({roles.unsettled} to settle)" if roles.unsettled else name))
        self.tabs.setVisible(len(tabs) > 1)
        if tabs:
            self.grid.show_roles(tabs[self.tabs.currentIndex()])
            self._follow()

    def point_at(self, spot: Spot) -> None:
        for at, roles in enumerate(self._roles):
            if roles.grid.title == spot.grid.title:
                self.tabs.setCurrentIndex(at)
                tops = (table.top for table in roles.tables if spot.column in table.columns)
                row = next(tops, 0) if spot.row is None else spot.row
                cells = roles.grid.rows[row]
                first = next((at for at, text in enumerate(cells) if text), 0)
                self.grid.go_to(row, first if spot.column is None else spot.column)
                self.grid.setFocus()

    def _follow(self) -> None:
        roles, (row, column) = self.grid.roles, self.grid.cell
        if roles is None:
            return
        columns, rows = self.grid.picked_columns, self.grid.picked_rows
        self._column_name.setText(_caption("Column", list(map(column_letter, columns))))
        self._row_name.setText(_caption("Row", [str(each + 1) for each in rows]))
        _offer_roles(self._column, [roles.of_column(row, each) for each in columns])
        _offer_roles(self._row, [roles.of_row(each, column) for each in rows])
        table = roles.table_at(row, column)
        whole = roles.tables[table].whole.role if table else Role.IGNORED
        self._whole.setEnabled(table is not None)
        self._whole.offer(_WHOLE if whole else _CHOOSE | _WHOLE)
        self._whole.show_key((Role.SCORE if whole is Role.SCORE else Role.IGNORED).value if whole else "")
        self.why.setText(roles.why(row, column) or _HINT)

    def _choose(self, choice: Choice) -> None:
        if self.grid.roles and choice.key:
            self.role_chosen.emit(tuple(self._areas(self.grid.roles, choice)), Role(choice.key))

    def _areas(self, roles: Roles, choice: Choice) -> list[Area]:
        row, column = self.grid.cell
        if choice is self._whole:
            return [table.area] if (table := roles.table_at(row, column)) else []
        if choice is self._row:
            return [roles.row_area(each, column) for each in self.grid.picked_rows]
        if not self.grid.picked_rows:  # by their letters, so in every table that they run through
            return [Area(roles.grid.name, left=each, right=each) for each in self.grid.picked_columns]
        return [roles.column_area(row, each) for each in self.grid.picked_columns]

    def _retype(self, at_row: int, at_column: int, text: str) -> None:
        if self.grid.roles:
            self.retyped.emit((self.grid.roles.grid.name, at_row, at_column), text)


def _caption(noun: str, names: list[str]) -> str:
    if len(names) > 1:
        return f"These {len(names):,} {noun.lower()}s"
    return f"{noun} {names[0]}" if names else f"{noun}s"


def _offer_roles(choice: Choice, lines: list[Line | None]) -> None:
    """Every role is offered for every line."""
    roles = {line.role if line else None for line in lines}
    role = roles.pop() if len(roles) == 1 else None
    now = {} if role in CHOOSABLE else {"": ROLE_NAMES[role]} if role else _CHOOSE
    choice.setEnabled(bool(lines))
    choice.offer(now | {each.value: ROLE_NAMES[each] for each in CHOOSABLE})
    choice.show_key(role.value if role else "")
