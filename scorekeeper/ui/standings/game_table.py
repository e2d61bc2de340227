"""One game's standings, with each player's movement, recent games and gap to the leader."""

from PySide6.QtGui import QResizeEvent

from scorekeeper.event.scoring.standings import Standing
from scorekeeper.ui.kit.marks import Medal, Movement, Trend
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.views.standings_page import GameView
from scorekeeper.views.standings_table import PODIUM

_LEADING = {"Place": 58, "Moved": 66, "Player": 0, "Average": 84, "Against table": 84, "Gap": 80, "Recent": 96}
_FIGURE_WIDTH, _NOTE_WIDTH = 68, 160
_NAME_WIDTHS = 140, 250  # the least, for short names and for long ones
_LETTER_WIDTH, _NAMES_MEASURED = 9, 50
_NAME_AND_AVERAGE = ("Player", "Average", "Against table")


class GameTable(Table[Standing]):
    def __init__(self) -> None:
        self._view: GameView | None = None
        self._columns: dict[str, int] = {}
        super().__init__(
            "Standings",
            {},
            self._row,
            tone=lambda row: "muted" if not row.place else "bold" * (row.place <= PODIUM),
            identity=lambda row: row.player.id,
            empty="Nobody in this group has played this game yet.",
            wrap=True,
        )

    def _row(self, row: Standing) -> list[str]:
        assert self._view
        table, trends = self._view.table, self._view.trends
        cells = dict(zip(table.headings, table.texts(row), strict=True)) | {
            "Place": Medal(row.place),
            "Moved": Movement(trends.movement(row)),
            "Gap": trends.gap(row),
            "Recent": Trend(trends.recent(row), table.game.wins),
        }
        return [cells[heading] for heading in self._columns]

    def show_view(self, view: GameView) -> None:
        unwanted = {
            "Moved": not view.has_movement,
            "Against table": not view.table.relative,
            "Note": not view.has_notes,
        }
        figures = {heading: _FIGURE_WIDTH for heading in view.table.headings if heading not in _LEADING}
        columns = _LEADING | figures | {"Note": _NOTE_WIDTH}
        self._view, self._columns = view, {name: width for name, width in columns.items() if not unwanted.get(name)}
        self.centred = [at for at, name in enumerate(self._columns) if name in ("Place", "Moved", "Recent")]
        self.right = [at for at, name in enumerate(self._columns) if name not in ("Player", "Note")]
        self.quiet = [at for at, name in enumerate(self._columns) if name not in _NAME_AND_AVERAGE]
        self.set_columns({name.replace(" ", "\n"): width for name, width in self._columns.items()})
        self.show_items(view.table.standings)
        self._make_room_for_words()

    def _make_room_for_words(self) -> None:
        """With large text or a narrow window, the last figures give way to the names and notes."""
        longest = max((len(row.player.display) for row in self.items[:_NAMES_MEASURED]), default=0)
        names = min(max(_LETTER_WIDTH * longest, _NAME_WIDTHS[0]), _NAME_WIDTHS[1])
        spare = self.viewport().width() - sum(scaled(width or names) for width in self._columns.values())
        for at, (name, width) in reversed(list(enumerate(self._columns.items()))):
            gives_way = spare < 0 and name not in ("Place", "Games", "Note", *_NAME_AND_AVERAGE)
            self.setColumnHidden(at, gives_way)
            spare += scaled(width) * gives_way

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._make_room_for_words()
