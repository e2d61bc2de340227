"""One player's page: their standing, games, opponents and awards."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from scorekeeper.event.model.entries import entry_text
from scorekeeper.event.model.games import BUILT_IN
from scorekeeper.event.model.records import Player
from scorekeeper.event.model.sheet import Sheet, Status
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.review.outlook import next_game_needs, why_not_counted
from scorekeeper.ui.kit.tables import CENTRE, Table
from scorekeeper.ui.kit.theme import colour, font
from scorekeeper.ui.kit.widgets import STRETCH, column, label, panel, row, show_text
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count, day, ordinal

_OPPONENTS_NAMED = 10


class AverageChart(QWidget):
    """The average after each game."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.averages: list[float] = []
        self.setAccessibleName(name)
        self.setFixedHeight(100)

    def show_totals(self, totals: Sequence[int]) -> None:
        self.averages = [so_far / games for games, so_far in enumerate(accumulate(totals), 1)]
        self.setAccessibleDescription(", ".join(f"{average:.0f}" for average in self.averages))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.averages:
            return
        plot = QRectF(self.rect()).adjusted(20, 22, -20, -26)
        low, spread = min(self.averages), max(self.averages) - min(self.averages)
        points = [
            QPointF(
                plot.left() + plot.width() * index / max(len(self.averages) - 1, 1),
                plot.bottom() - plot.height() * ((average - low) / spread if spread else 0.5),
            )
            for index, average in enumerate(self.averages)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("accent"), 2))
            painter.setBrush(colour("accent"))
            painter.drawPolyline(points)
            for point in points:
                painter.drawEllipse(point, 2.5, 2.5)
            painter.setPen(colour("muted"))
            painter.setFont(font(12))
            for index in range(len(points)) if len(points) < 9 else (0, -1):
                painter.drawText(
                    QRectF(points[index].x() - 20, points[index].y() - 22, 40, 16),
                    CENTRE,
                    f"{self.averages[index]:.0f}",
                )
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignBottom, "Average after each game; lower is better")


class PlayerCard(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("card")
        self._workspace, self._player = workspace, ""
        self.name, self.awards, self.opponents = label(role="title"), label(role="warning"), label(role="muted")
        self.places = {game: label(role="heading") for game in BUILT_IN}
        self.needs = {game: label() for game in BUILT_IN}
        self.charts = {key: AverageChart(f"{game.title} average through the week") for key, game in BUILT_IN.items()}
        self.games: Table[Sheet] = Table(
            "Games",
            {"Sheet": 100, "Date": 70, "Total": 60, "With": 0, "Counts": 140},
            self._cells,
            centred=[2],
            empty="No games yet.",
        )
        self.games.on_open(lambda sheet: workspace.go("scores", sheet))
        figures = row(
            *((column(self.places[g], self.needs[g], STRETCH, self.charts[g], spacing=2), 1) for g in BUILT_IN),
            spacing=20,
        )
        self._content = panel(column(self.name, self.awards, figures, (self.games, 1), self.opponents))
        self._nobody = label("A player's games, standing and prizes show here.", "empty")
        self.setLayout(column(self._content, self._nobody, margin=14))

    def _cells(self, sheet: Sheet) -> list[str]:
        results = self._workspace.results
        total = results.sheet(sheet.id).totals[sheet.players.index(self._player)]
        others = ", ".join(results.event.name_of(player) for player in sheet.players if player != self._player)
        reason = why_not_counted(results, sheet, self._player)
        return [
            f"{sheet.spec.title} {sheet.number}",
            day(sheet.date)[:-5],
            entry_text(total),
            others,
            f"No: {reason}" if reason else "Yes",
        ]

    def show_player(self, player: Player | None) -> None:
        self._content.setVisible(bool(player))
        self._nobody.setVisible(not player)
        results, self._player = self._workspace.results, player.id if player else ""
        sheets = results.sheets_by_date(self._player)
        self.games.show_items(sheets)
        if player is None:
            return
        self.name.setText(player.display)
        won = [award.title for award in awards(results) if any(winner.player == player for winner in award.winners)]
        show_text(self.awards, f"{'Won' if results.event.is_final else 'In line for'}: {' · '.join(won)}" * bool(won))
        for key, game in BUILT_IN.items():
            standing, figures = results.standing(key, player.id), results.tally(key, player.id)
            place = ordinal(standing.place) if standing and standing.place else "no place"
            self.places[key].setText(
                f"{game.title}: {place}" + (f", average {standing.average}" if standing and figures.games else "")
            )
            self.needs[key].setText(
                next_game_needs(results, key, standing) if standing else f"Has not played {game.title}."
            )
            self.charts[key].show_totals([each.total for each in figures.played[: figures.games]])
        met = Counter(
            other
            for sheet in sheets
            if sheet.status is not Status.VOID
            for other in sheet.players
            if other != player.id
        )
        most = ", ".join(results.event.name_of(p) + f" ×{n}" * (n > 1) for p, n in met.most_common(_OPPONENTS_NAMED))
        show_text(
            self.opponents,
            f"Has met {count(len(met), 'opponent')}: {most}{'…' * (len(met) > _OPPONENTS_NAMED)}" * bool(met),
        )
