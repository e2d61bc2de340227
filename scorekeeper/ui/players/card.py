"""One player's card: their standing, games, opponents and awards."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QFrame, QWidget

from scorekeeper.event.prizes.awards import Award, awards
from scorekeeper.event.records.players import Player
from scorekeeper.event.review.outlook import counts_text, why_not_counted
from scorekeeper.event.review.todo import check_every_sheet
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.entries import entry_text
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.progress import Progress
from scorekeeper.ui.kit.marks import Mark
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.theme import CENTRE, colour, font, scaled
from scorekeeper.ui.kit.widgets import column, label, panel, row, show_text
from scorekeeper.ui.players.form_chart import ShowingRow
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.players.card import companions, opponents, showing_in, tags_of
from scorekeeper.words import count, day_and_month, few_of

_NAMED = 6


class Ranked(NamedTuple):
    """Results whose standings have all been worked out, so that any player's card is quick."""

    results: Results
    awards: Sequence[Award]


def ranked(results: Results, progress: Progress) -> Ranked:
    check_every_sheet(results, progress)
    for game in results.event.visible_games():
        for group in ("", *results.event.divisions()):
            progress(1, 1)
            results.standings(game.id, group)
    return Ranked(results, awards(results))


class Struck(Mark):
    """A total that is left out of the average."""

    def size(self) -> QSize:
        return QSize(QFontMetrics(font()).horizontalAdvance(str(self)) + 2, scaled(22))

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        struck = QFont(font())
        struck.setStrikeOut(True)
        painter.setFont(struck)
        painter.setPen(colour("muted"))
        painter.drawText(box, CENTRE, str(self))


class PlayerCard(QFrame):
    def __init__(self, workspace: Workspace, tools: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self._results, self._player, self._workspace = workspace.results, "", workspace
        self.name, self._tags = label(role="heading"), label(role="note")
        self._awards, self._opponents = label(role="strong"), label(role="note")
        self.showings: list[ShowingRow] = []
        self._showings = column()
        self.games: Table[Sheet] = Table(
            "Games",
            {"Sheet": 106, "Date": 68, "Total": 60, "With": 0, "Counts": 112},
            self._cells,
            right=[2],
            quiet=[1, 3],
            identity=lambda sheet: sheet.id,
            empty="No games yet.",
            wrap=True,
        )
        self.games.setMinimumHeight(scaled(130))
        self.games.on_open(lambda sheet: workspace.go("scores", sheet))
        self._one = panel(column(self._awards, self._showings, (self.games, 1), self._opponents))
        heading = row((column(self.name, self._tags, spacing=0), 1), tools)
        heading.setAlignment(tools, Qt.AlignmentFlag.AlignTop)
        layout = column(heading, (self._one, 1), margin=Space.GAP)
        layout.addStretch()
        self.setLayout(layout)

    def _cells(self, sheet: Sheet) -> list[str]:
        results = self._results
        total = entry_text(results.sheet(sheet.id).totals[sheet.players.index(self._player)])
        others = ", ".join(companions(results.event, sheet, self._player))
        reason = why_not_counted(results, sheet, self._player)
        if sheet.id in results.tally(sheet.game, self._player).dropped:
            total = Struck(total)
        elif reason and total:
            total = f"({total})"
        title = f"{sheet.spec.title} {sheet.number}"
        return [title, day_and_month(sheet.date), total, others, counts_text(reason)]

    def show_players(self, players: Sequence[Player], figures: Ranked | None) -> None:
        """`figures` may be a moment behind the event, and are None until first worked out."""
        self._one.setVisible(len(players) == 1)
        if len(players) == 1:
            self._show_player(players[0])
            self._show_figures(players[0], figures)
            return
        self.games.show_items(())
        names = few_of([player.display for player in players], _NAMED)
        self.name.setText(f"{len(players):,} players" if players else "Nobody is selected")
        show_text(self._tags, names or "A player's games, standing and prizes show here.")

    def _show_player(self, player: Player) -> None:
        results = self._results = self._workspace.results
        self._player, sheets = player.id, results.sheets_by_date(player.id)
        self.games.show_items(sheets)
        self.name.setText(player.display)
        show_text(self._tags, " · ".join(tags_of(results.event, player)))
        met = opponents(sheets, player.id)
        most = ", ".join(results.event.name_of(p) + f" ×{n}" * (n > 1) for p, n in met.most_common(_NAMED))
        told = f"Has met {count(len(met), 'opponent')}: {most}{'…' * (len(met) > _NAMED)}"
        show_text(self._opponents, told * bool(met))

    def _show_figures(self, player: Player, figures: Ranked | None) -> None:
        showings, won = [], []
        if figures and player.id in figures.results.event.players:
            showings = [showing_in(figures.results, game, player) for game in figures.results.event.visible_games()]
            won = [
                each.title for each in figures.awards if any(player.id == p.id for w in each.winners for p in w.people)
            ]
        show_text(
            self._awards, f"{'Won' if self._results.event.is_final else 'In line for'} {' · '.join(won)}" * bool(won)
        )
        for _ in showings[len(self.showings) :]:
            self.showings.append(ShowingRow())
            self._showings.addWidget(self.showings[-1])
        for at, shown in enumerate(self.showings):
            shown.setVisible(at < len(showings))
        for shown, showing in zip(self.showings, showings, strict=False):
            shown.show_showing(showing)
