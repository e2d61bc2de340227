"""Recording a ruling against a sheet, round and player."""

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands.scores import record_ruling
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.sheets.sheet import Status
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.widgets import field, number_box, player_options
from scorekeeper.ui.workspace.state import Workspace


def sheet_options(event: Event, game: Game, *, seated: bool) -> dict[str, str]:
    """Newest first, as that is the game in dispute."""
    in_play = (s for s in reversed(event.sheets_in_order()) if s.game == game.id and s.status is not Status.VOID)
    sheets = [sheet for sheet in in_play if sheet.seats or not seated]
    if not sheets:
        raise RefusedError(f"First start a {game.title} sheet on the Scores page, with the players' names.")
    return {"": "Choose"} | {
        sheet.id: f"{sheet.number}: {', '.join(map(event.name_of, sheet.players))}" for sheet in sheets
    }


def ask_ruling(parent: QWidget, workspace: Workspace, game: Game, number: int, text: str) -> None:
    desk = workspace.desk
    event, player = desk.event, Choice("Player", {}, letters=30)

    def follow() -> None:
        player.offer({"": "Choose"} | player_options(event, event.sheets[sheet.key].players if sheet.key else ()))

    sheet = Choice("Sheet", sheet_options(event, game, seated=True), follow, letters=30)
    round_box, ruling = number_box(game.unit.title(), range(1, game.rounds + 1), number), field("Ruling", text)
    ruling.setCursorPosition(0)
    follow()
    Form(
        parent,
        "Record this ruling",
        "It shows beside that round, in the history and on the printed sheet. No score changes.",
        fields(sheet, round_box, player, ruling),
        ok="Record",
        action=lambda: record_ruling(
            desk, sheet.required_key(), (player.required_key(), round_box.value()), ruling.text()
        ),
        width=720,
    ).open()
