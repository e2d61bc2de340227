"""The preview of an import, where its open questions are answered."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QWidget

from scorekeeper.errors import ScorekeeperError
from scorekeeper.event.model.games import BUILT_IN
from scorekeeper.event.scoring.sheet_check import State, check_sheet
from scorekeeper.exchange.dates import DATE_ORDERS, DateOrderError
from scorekeeper.exchange.importing import Choices, ImportPlan, clash_lines, import_found, lookalikes, plan_import
from scorekeeper.exchange.layouts.files import read_files
from scorekeeper.exchange.layouts.found import Answers, Found, GameError
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields, tell
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import Item, label, panel, scrolling, show_text
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import listed

_CLASH_CHOICES = {
    "skip": "Keep what is here, and leave those out",
    "add": "They are other games: add them with new numbers",
}
_QUERIES_SHOWN = 50

Line = tuple[str, str]


def start_import(parent: QWidget, workspace: Workspace, paths: Sequence[Path], answers: Answers | None = None) -> None:
    known = answers or Answers()
    try:
        found = read_files(paths, known)
    except (DateOrderError, GameError) as error:
        about_game = isinstance(error, GameError)
        answer = (
            Choice("Game", {key: game.title for key, game in BUILT_IN.items()})
            if about_game
            else Choice("Dates", DATE_ORDERS)
        )

        def again() -> None:
            more = known._replace(game=answer.key) if about_game else known._replace(date_order=answer.key)
            start_import(parent, workspace, paths, more)

        Form(parent, "One question", str(error), fields(answer), ok="Continue", action=again).open()
    except ScorekeeperError as error:
        tell(parent, "Nothing was imported", str(error))
    else:
        ImportPreview(parent, workspace, found, listed(path.name for path in paths)).open()


class ImportPreview(Form):
    def __init__(self, parent: QWidget, workspace: Workspace, found: Found, source: str) -> None:
        self._workspace, self._found, self._source = workspace, found, source
        self.table: Table[Line] = Table(
            "What will be imported",
            {"What": 170, "Details": 0},
            lambda line: line,
            tone=lambda line: "bad" if line[0] in ("Conflict", "Needs fixing") else "",
            lines=2,
        )
        self.table.setMinimumHeight(240)
        self.clashes = Choice("Conflicting sheets", _CLASH_CHOICES, self._preview)
        self._clash_row = panel(fields(self.clashes))
        self.queries: dict[str, Choice] = {}
        questions = QFormLayout()
        for key, players in list(lookalikes(workspace.desk.event, found).items())[:_QUERIES_SHOWN]:
            name = found.players[key].display
            options = {"": "A new player"} | {player.id: f"The same person as {player.display}" for player in players}
            self.queries[key] = Choice(name, options, self._preview, letters=30)
            questions.addRow(label(f"{name} is"), self.queries[key])
        asking = scrolling(panel(questions))
        asking.setFixedHeight(min(len(self.queries), 3) * 40 + 14)
        content: list[Item] = [(self.table, 1), *[asking] * bool(self.queries), self._clash_row]
        super().__init__(parent, f"Import {source}", "", *content, ok="Import", action=self._import, width=820)
        self._preview()

    def _choices(self) -> Choices:
        return Choices({key: query.key for key, query in self.queries.items()}, self.clashes.key)

    def _preview(self) -> None:
        show_text(self.error, "")
        try:
            plan = plan_import(self._workspace.desk.event, self._found, self._choices())
        except ScorekeeperError as error:
            show_text(self.error, str(error))
            return
        show_text(
            self.text,
            f"This adds {plan.summary}. You can undo it in one step."
            if plan.adds_something
            else "There is nothing new in it.",
        )
        self._clash_row.setVisible(bool(plan.clashes))
        self.ok.setEnabled(plan.adds_something)
        self.table.show_items(self._lines(plan))

    def _lines(self, plan: ImportPlan) -> list[Line]:
        house = self._workspace.desk.event.house.with_settings(plan.house_rules)
        names = {player.id: player.display for player in (*plan.new_players, *plan.known_players)}
        told = [("Conflict", line) for line in clash_lines(plan.clashes)] + [("Note", note) for note in plan.notes]
        told += [("House rule", line) for line in house.worded(plan.house_rules)]
        for what, players in (("New players", plan.new_players), ("Players already here", plan.known_players)):
            told += [(what, ", ".join(p.display for p in players[at : at + 8])) for at in range(0, len(players), 8)]
        told += [("Sheets already here", f"{plan.unchanged_sheets:,}, left as they are")] * bool(plan.unchanged_sheets)
        for what, sheets in (("Blanks filled in", plan.filled_sheets), ("New sheet", plan.new_sheets)):
            for sheet in sheets:
                held = check_sheet(sheet, house).state is State.HELD
                players_text = listed(names.get(player, "") for player in sheet.players)
                told.append(("Needs fixing" if held else what, f"{sheet.title}: {players_text}"))
        return told

    def _import(self) -> None:
        plan = import_found(self._workspace.desk, self._found, self._source, self._choices())
        self._workspace.told.emit(f"Imported {plan.summary}.")
        first = next(iter((*plan.new_sheets, *plan.filled_sheets)), None)
        self._workspace.go("scores" if first else "players", first)
