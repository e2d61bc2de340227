"""What each cell of the grid shows. Row 0 is the names, then the rounds, the totals and the paper's totals."""

from collections.abc import Mapping
from typing import NamedTuple

from scorekeeper.event.merge.conflicts import disputed_cells
from scorekeeper.event.model.cells import Cell
from scorekeeper.event.model.entries import Mark, entry_text
from scorekeeper.event.model.event import Event
from scorekeeper.event.model.limits import MAX_COLUMNS
from scorekeeper.event.model.sheet import Kept, Sheet
from scorekeeper.event.scoring.sheet_check import Severity, SheetResult, leaders
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.words import listed, shortened

Position = tuple[int, int]  # row and column

_TONES = {Severity.IMPOSSIBLE: "bad", Severity.CONFLICT: "bad", Severity.WARNING: "warn", Severity.NOTICE: ""}


class Shown(NamedTuple):
    kind: str  # name, add, score, total, note or closed
    text: str = ""
    aside: str = ""  # small print: a running total, the cards, or who leads
    tone: str = ""
    deals: bool = False


def total_row(sheet: Sheet) -> int:
    return sheet.spec.rounds + 1


def paper_row(sheet: Sheet) -> int:
    return sheet.spec.rounds + 2


def round_of(sheet: Sheet, row: int) -> int | None:
    """The round that a row takes scores for, 0 for the paper's totals, or None if it takes none."""
    if row == paper_row(sheet):
        return 0
    return row if 1 <= row <= sheet.spec.rounds and sheet.kept is not Kept.TOTALS else None


def row_titles(sheet: Sheet) -> list[str]:
    game = sheet.spec
    rounds = [
        f"{n}  {game.wild_name(n)}" if game.variant.has_wilds else game.round_name(n) for n in range(1, game.rounds + 1)
    ]
    return ["Round, wild" if game.variant.has_wilds else "Player", *rounds, "Total", "Paper total"]


def grid_cells(
    event: Event, sheet: Sheet, result: SheetResult | None, unsaved: Mapping[Cell, tuple[str, str]]
) -> list[list[Shown]]:
    """With no result, as when retyping, nothing is worked out or given away."""
    can_add = result is not None and len(sheet.seats) < MAX_COLUMNS
    rows = [[Shown("name", event.name_of(player)) for player in sheet.players]]
    rows += [[] for _ in range(paper_row(sheet))]
    dealers, ahead = sheet.dealers(), leaders(sheet, result) if result else []
    winners = [game.player for game in result.games if game.won] if result else []
    for index, seat in enumerate(sheet.seats):
        so_far = 0
        for number, entry in enumerate(seat.entries, 1):
            points = result.points[index][number - 1] if result else None
            so_far += points or 0
            text, aside = "away" if entry is Mark.AWAY else entry_text(entry), ""
            if isinstance(entry, Hand) and result:
                text, aside = result.cards_figure(index, number), text.rstrip(",")
            elif points is not None:
                aside = f"{points:+}" if sheet.kept is Kept.RUNNING else str(so_far) * (number > 1)
            score = Shown("score", text, aside, deals=bool(dealers) and dealers[number - 1] == index)
            rows[number].append(Shown("closed") if sheet.kept is Kept.TOTALS else score)
        lead = "wins" * (seat.player in winners) if winners else "leads" * (index in ahead)
        rows[-2].append(Shown("total", entry_text(result.totals[index]) if result else "", lead))
        rows[-1].append(Shown("score", entry_text(seat.paper_total)))

    notes: dict[int, list[tuple[str, str]]] = {}

    def flag(row: int, seats: tuple[int, ...], tone: str, text: str) -> None:
        notes.setdefault(row, []).append((tone, text))
        for seat in seats:
            rows[row][seat] = rows[row][seat]._replace(tone=rows[row][seat].tone or tone)

    for (player, number), (text, reason) in unsaved.items():
        if player in sheet.players:
            row, seat_index = number or paper_row(sheet), sheet.players.index(player)
            rows[row][seat_index] = Shown("score", text or "blank")
            flag(row, (seat_index,), "bad", f"Not saved. {reason}")
    for problem in result.problems if result else ():
        row = problem.round or (paper_row(sheet) if problem.seats else 0)
        who = listed(shortened(rows[0][seat].text, 16) for seat in problem.seats)
        flag(row, problem.seats, _TONES[problem.severity], f"{who}: " * bool(who) + problem.message)
    for player, number in disputed_cells(event, sheet) if result else ():
        flag(number or paper_row(sheet), (sheet.players.index(player),), "bad", "The other laptop has another score.")
    for ruling in sheet.rulings:
        flag(ruling.round, (), "", f"Ruling for {event.name_of(ruling.player)}: {ruling.text}")
    for deal in sheet.deals:
        flag(deal.hole, (), "", f"Played on {deal.title}.")

    for index, cells in enumerate(rows):
        if can_add:
            cells.append(Shown("closed") if index else Shown("add", "Add a player"))
        told = sorted(dict.fromkeys(notes.get(index, ())), key=lambda note: ("bad", "warn", "").index(note[0]))
        cells.append(Shown("note", " ".join(text for _, text in told), tone=told[0][0] if told else ""))
    return rows
