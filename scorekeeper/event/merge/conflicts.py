"""Putting the disagreements left by a merge into words."""

from collections import Counter
from typing import Any

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.house_rules import rule_title, split_key
from scorekeeper.event.games.rule_book import RULES
from scorekeeper.event.merge.parts import (
    SEATS,
    WHOLE,
    AwardedFor,
    cell_of,
    part_value,
    parts_of,
    penalized,
    rebuilt,
    with_part,
)
from scorekeeper.event.model import Event
from scorekeeper.event.plain import reader
from scorekeeper.event.prizes.kinds import prize_title, usual_title
from scorekeeper.event.prizes.money import money_text
from scorekeeper.event.records.merges import Conflict
from scorekeeper.event.records.pairs import Pair
from scorekeeper.event.records.past import PastEvent
from scorekeeper.event.records.players import Group, Player
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.scoring.same_game import PAST_CHANCE
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.event.sheets.cells import Cell, cell_name
from scorekeeper.event.sheets.entries import entry_text
from scorekeeper.event.sheets.sheet import KEPT_AS, STATUSES, HoleDeal, Kept, Penalty, Seat, Sheet
from scorekeeper.words import listed

KEEP_BOTH = "keep both"  # one sheet number was used for two games
COMBINE = "combine"  # each laptop has some of one game's scores
_MORE_THAN_SLIPS = 3
_PART_WORDS = {
    WHOLE: "whether to keep it",
    SEATS: "who played, and their scores",
    "kept": "how the scores are written",
    "position": "its position in the plan",
    "award": "what it is given for",
    "cents": "the money",
    "thing": "the prize",
    "chosen": "who gets it",
    "playoffs": "the play-off result",
    "withdrawn": "whether withdrawn",
    "gone_home": "whether gone home",
    "no_prize": "whether they take no prize",
    "table": "their fixed table",
    "team": "which team they are in",
    "relation": "how to seat them",
    "wins": "which total wins",
    "lowest": "the lowest score",
    "highest": "the highest score",
    "hidden": "whether hidden",
}


def conflict_values(event: Event, conflict: Conflict) -> list[Any]:
    """The value in the file now, and then the others."""
    return [part_value(parts_of(event.get((conflict.kind, conflict.record))), conflict.part), *conflict.others]


def conflict_choices(event: Event, conflict: Conflict) -> list[Any]:
    values = conflict_values(event, conflict)
    if conflict.part == SEATS:
        return [
            *values,
            *[KEEP_BOTH] * (not _differ_only_in_names(values)),
            *[COMBINE] * (combined(values) is not None),
        ]
    return values + [KEEP_BOTH] * (cell_of(conflict.part) is not None and _may_be_two_games(event, conflict.record))


def _differ_only_in_names(versions: list[Any]) -> bool:
    """Then the question is whose game it is. A few equal totals could still be two games."""
    scores = [Counter((cell[1], value) for part, value in version if (cell := cell_of(part))) for version in versions]
    return scores[0].total() >= PAST_CHANCE and all(each == scores[0] for each in scores)


def combined(versions: list[Any]) -> Any:
    """Every score of every version of a sheet's columns, or None if that is impossible or adds nothing."""
    cells = {cell for version in versions for cell in version}
    seats = [{name for name, _ in version if not cell_of(name)} for version in versions]
    together = tuple(sorted(cells, key=lambda cell: cell[0]))
    fits = len(dict(cells)) == len(cells) and set().union(*seats) in seats
    return together if fits and together not in versions else None


def cell_conflicts(event: Event, sheet_id: str) -> list[Conflict]:
    return [each for each in event.conflicts.values() if each.record == sheet_id and cell_of(each.part)]


def _may_be_two_games(event: Event, sheet_id: str) -> bool:
    """It may if a merge made it of two sheets, or if many of its scores are in dispute."""
    return sheet_id in event.joined or len(cell_conflicts(event, sheet_id)) >= _MORE_THAN_SLIPS


def conflict_title(event: Event, conflict: Conflict) -> str:
    record, part = event.get((conflict.kind, conflict.record)), conflict.part
    what = _PART_WORDS.get(part, f"the {part}")
    if isinstance(record, Sheet):
        if cell := cell_of(part):
            what = cell_name(record, event.name_of(cell[0]), cell[1])
        elif player := penalized(part):
            what = f"{event.name_of(player)}'s penalty"
        elif part.startswith("deal/"):
            what = f"the deal of hole {part.removeprefix('deal/')}"
        return f"{record.title}, {what}"
    if isinstance(record, Player | Prize):
        return f"{record.display if isinstance(record, Player) else prize_title(event, record)}, {what}"
    if isinstance(record, Pair):
        return f"{event.name_of(record.one)} and {event.name_of(record.other)}, {what}"
    if isinstance(record, Game | Group | PastEvent):
        return f"{record.title if isinstance(record, Game) else record.name}, {what}"
    return rule_title(event.games, part) if conflict.kind == "house" else what


def disputed_cells(event: Event, sheet: Sheet) -> list[Cell]:
    cells = (cell_of(each.part) for each in event.conflicts.values() if each.record == sheet.id)
    return [cell for cell in cells if cell and cell[0] in sheet.players]


def sheet_with(event: Event, conflict: Conflict, value: Any) -> Sheet:
    sheet = event.sheets[conflict.record]
    return rebuilt(sheet, with_part(parts_of(sheet), conflict.part, value))


def adds_up(event: Event, conflict: Conflict, value: Any) -> bool:
    """Whether this version of a score makes its column come to the total on the paper."""
    if not (cell := cell_of(conflict.part)) or value == KEEP_BOTH:
        return False
    sheet = sheet_with(event, conflict, value)
    totals = zip(sheet.seats, check_sheet(sheet, event.house).totals, strict=True)
    return sheet.kept is not Kept.TOTALS and any(
        seat.player == cell[0] and None not in (total, seat.paper_total) and not seat.paper_over(total or 0)
        for seat, total in totals
    )


def value_text(event: Event, conflict: Conflict, value: Any) -> str:
    part = conflict.part
    if part == WHOLE:
        return "Remove it" if value is None else "Keep it"
    if conflict.kind == "sheets" and value == KEEP_BOTH and (part == SEATS or cell_of(part)):
        return "These are two games: keep both"
    if part == SEATS and value == COMBINE:
        return "This is one game: put the scores together"
    if part == SEATS:
        sheet = sheet_with(event, conflict, value)
        return "\n".join(
            [KEPT_AS[sheet.kept]] * (sheet.kept is not Kept.ROUNDS)
            + [_column_text(event, seat) for seat in sheet.seats]
        )
    if conflict.kind == "house":  # a game with no rule of its own has that of every game
        _, key = split_key(part)
        return RULES[key].wording(event.house.texts()[key] if value is None else value)
    if part == "team":
        return f"In {event.groups[value].name}" if value in event.groups else "In no team"
    if penalized(part):
        return Penalty(*value).text if value else "No penalty"
    if value is None or value in ("", ()):
        return "Blank"
    if part.startswith("deal/"):
        deal = HoleDeal(*value)
        return f"{deal.title} (best score {deal.best} or {deal.best_no_wrap}, by house rule)"
    if part == "award":
        return usual_title(event, Prize("", 0, **reader(AwardedFor)(value)._asdict()))
    if part == "cents":
        return money_text(value)
    if part == "chosen":
        return listed(map(event.name_of, value))
    if part == "playoffs":
        return listed(
            f"{event.games[game].title if game in event.games else game} position {position}"
            for game, _, position in value
        )
    if part == "withdrawn":
        return "Withdrawn" if value else "Playing"
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return str({"status": STATUSES, "kept": KEPT_AS}.get(part, {}).get(value, value))


def _column_text(event: Event, seat: Seat) -> str:
    scores = ", ".join(entry_text(entry) or "_" for entry in seat.entries).rstrip("_, ")
    total = "" if seat.paper_total is None else f"total {seat.paper_total}"
    penalty = seat.penalty and f"penalty, {seat.penalty.text}"
    return f"{event.name_of(seat.player)}: {'; '.join(filter(None, (scores, total, penalty))) or 'no scores'}"
