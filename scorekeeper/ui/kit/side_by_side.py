"""Rival versions in columns, with none picked until the organizer picks it."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QScrollArea

from scorekeeper.ui.kit.widgets import label, literal, panel


class SideBySide(QScrollArea):
    def __init__(self, headings: Sequence[str], lines: Sequence[tuple[str, Sequence[str]]]) -> None:
        """Each line is what is in doubt, and its versions."""
        super().__init__(widgetResizable=True)
        grid, self._groups = QGridLayout(), [QButtonGroup(self) for _ in lines]
        grid.setHorizontalSpacing(24)
        grid.setVerticalSpacing(14)
        for column, heading in enumerate(headings):
            grid.addWidget(label(heading, "muted", wrap=False), 0, column)
        for (title, versions), group in zip(lines, self._groups, strict=True):
            row = grid.rowCount()
            caption = label(title)
            caption.setMinimumWidth(230)
            grid.addWidget(caption, row, 0)
            for index, text in enumerate(versions):
                option = QRadioButton(literal(text))
                option.setAccessibleName(f"{title}: {text}")
                group.addButton(option, index)
                grid.addWidget(option, row + index // 2, 1 + index % 2)
        grid.setColumnStretch(grid.columnCount(), 1)
        grid.setRowStretch(grid.rowCount(), 1)
        self.setWidget(panel(grid))
        self.setAccessibleName("Versions")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._grid = grid

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), min(self._grid.sizeHint().height() + 30, 400))

    @property
    def picked(self) -> dict[int, int]:
        """The version picked on each line that has one."""
        return {line: group.checkedId() for line, group in enumerate(self._groups) if group.checkedId() >= 0}
