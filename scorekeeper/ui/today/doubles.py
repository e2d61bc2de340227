"""Two questions that only an organizer can answer: one person or two, and one game or two."""

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import players, sheets
from scorekeeper.desk.core import Desk
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Sheet, Status
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.options import Options
from scorekeeper.ui.kit.panels import card
from scorekeeper.ui.kit.widgets import STRETCH, label, row
from scorekeeper.views.sheets.notes import sheet_badge
from scorekeeper.words import count, day, few_of, listed


def _ask(parent: QWidget, title: str, text: str, sides: dict[str, str], kept: Options, ok: str) -> Form:
    cards = [(card(label(heading, "strong"), label(words, "muted"), STRETCH), 1) for heading, words in sides.items()]
    return Form(parent, title, text, row(*cards), label(kept.accessibleName()), kept, ok=ok, width=640)


def _played(results: Results, player: str) -> str:
    played = results.sheets_by_date(player)
    if not played:
        return "On no sheet yet."
    return f"On {count(len(played), 'sheet')}: {few_of([sheet.title for sheet in played])}."


def ask_one_person(parent: QWidget, desk: Desk, one: str, other: str) -> None:
    results = desk.results
    names = {player: results.event.name_of(player) for player in (one, other)}
    kept = Options("If they are one person, the name to keep", names)
    kept.show_key(max(names, key=lambda player: len(results.sheets_of(player))))
    title = f"Are {listed(names.values())} one person?"
    text = "They have never sat at the same table. One person's games are averaged together."
    form = _ask(parent, title, text, {names[each]: _played(results, each) for each in names}, kept, "One person")
    form.action = lambda: players.merge_players(desk, other if kept.key == one else one, kept.key)
    form.add_button("Two people", lambda: players.mark_two_people(desk, one, other))
    form.cancel.setDefault(True)  # a stray Enter must not move a prize
    form.open()


def _scored(results: Results, sheet: Sheet) -> str:
    totals = zip(sheet.players, results.sheet(sheet.id).totals, strict=True)
    lines = [f"{results.event.name_of(player)}: {'–' if total is None else total}" for player, total in totals]
    about = (day(sheet.date), sheet_badge(results.sheet(sheet.id)).text, listed(sheet.entered_by))
    return "\n".join([" · ".join(filter(None, about)), *lines])


def ask_one_game(parent: QWidget, desk: Desk, first: Sheet, second: Sheet) -> None:
    titles = {first.id: first.title, second.id: second.title + " (the other one)" * (first.title == second.title)}
    kept = Options("If they are one game, the sheet to keep", titles)
    kept.show_key(second.id if second.verification and not first.verification else first.id)
    text = "The same players have nearly the same scores on both. If it is one game, the other sheet is marked void."
    sides = {titles[sheet.id]: _scored(desk.results, sheet) for sheet in (first, second)}
    form = _ask(parent, "Was one game entered twice?", text, sides, kept, "One game")
    form.action = lambda: sheets.set_status(desk, second.id if kept.key == first.id else first.id, Status.VOID)
    form.add_button("Two games", lambda: sheets.mark_two_games(desk, first.id, second.id))
    form.cancel.setDefault(True)
    form.open()
