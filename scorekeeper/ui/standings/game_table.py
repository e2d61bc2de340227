"""One game's standings: what is wanted every evening, or all the figures."""

from scorekeeper.event.scoring.standings import Standing
from scorekeeper.ui.kit.marks import Medal, Movement, Trend
from scorekeeper.ui.kit.tables import Table
from scorekeeper.views.standings.page import GameView
from scorekeeper.views.standings.table import PODIUM, TeamsTable
from scorekeeper.words import capitalized

_USUAL = {"Place": 58, "Moved": 66, "Player": 0, "Average": 84, "Against table": 84, "Games": 68}
_OF_TEAMS = {"Place": 58, "Team": 0, "Players": 0, "Average": 84, "Against table": 84, "Games": 68, "Note": 0}
_EXTRA = {"Gap": 80, "Recent": 96}
_FIGURE_WIDTH, _NAME_WIDTH, _NOTE_WIDTH = 68, 170, 120
_FINAL = "Final"
_WORDS = ("Player", "Team", "Players", "Note", _FINAL)
_NAME_AND_AVERAGE = ("Player", "Team", "Average", "Against table")


class GameTable(Table[Standing]):
    def __init__(self) -> None:
        self._view: GameView | None = None
        self._columns: list[str] = []
        super().__init__(
            "Standings",
            {},
            self._row,
            tone=lambda row: "muted" if not row.place else "bold" * (row.place <= PODIUM),
            identity=lambda row: row.player.id,
            empty="Nobody in this group has played this game yet.",
            wrap=True,
        )
        self.horizontalHeader().setStretchLastSection(True)
        self.ruled_under = lambda row: bool(self._view and self._view.table.is_last_in(row))

    def _row(self, row: Standing) -> list[str]:
        assert self._view
        table, trends = self._view.table, self._view.trends
        cells = dict(zip(table.headings, table.texts(row), strict=True)) | {
            "Place": Medal(row.place),
            "Moved": Movement(trends.movement(row)),
            "Gap": trends.gap(row),
            "Recent": Trend(trends.recent(row), table.game.wins),
        }
        if table.cut:
            note = capitalized(cells["Note"])
            cells[_FINAL] = " ".join(filter(None, (note and f"{note}.", table.needs(row))))
        return [cells[heading] for heading in self._columns]

    def show_view(self, view: GameView, *, all_figures: bool) -> None:
        columns = _USUAL | {"Note": 0}
        if isinstance(view.table, TeamsTable):
            columns = dict(_OF_TEAMS)
        elif all_figures:  # these can be wider than the window, so words get widths that they cannot be squeezed out of
            figures = {heading: _FIGURE_WIDTH for heading in view.table.headings if heading not in columns}
            columns = _USUAL | _EXTRA | figures | {"Player": _NAME_WIDTH, "Note": _NOTE_WIDTH}
        if view.table.cut and not all_figures:  # its sentences need the room
            del columns["Note"]
            columns |= {"Player": _NAME_WIDTH, _FINAL: 0}
        if not view.has_movement:
            columns.pop("Moved", None)
        if not view.table.relative:
            del columns["Against table"]
        self._view, self._columns = view, list(columns)
        self.centred = [at for at, name in enumerate(self._columns) if name in ("Place", "Moved", "Games", "Recent")]
        self.right = [at for at, name in enumerate(self._columns) if name not in _WORDS]
        self.quiet = [at for at, name in enumerate(self._columns) if name not in _NAME_AND_AVERAGE]
        self.set_columns({name.replace(" ", "\n"): width for name, width in columns.items()})
        self.show_items(view.table.standings)
