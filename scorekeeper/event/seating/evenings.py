"""An evening's tables. They are ordinary sheets, each marked with its sitting and table."""

from collections import defaultdict
from collections.abc import Iterable

from scorekeeper.event.inbox.submissions import Stage, Submission
from scorekeeper.event.model import Event
from scorekeeper.event.records.pairs import Relation
from scorekeeper.event.records.players import Player
from scorekeeper.event.sheets.sheet import Sheet, Status

# A sitting's number -> its tables of player ids, from table 1 up. A table that has begun or is not in use is empty.
Tables = dict[int, list[list[str]]]


def latest_evening(event: Event) -> str:
    return max(
        (s.placement.evening for s in event.sheets.values() if s.placement and s.status is not Status.VOID), default=""
    )


def evening_sheets(event: Event, evening: str) -> dict[int, list[Sheet]]:
    """By sitting, in the order of the tables."""
    sittings = defaultdict(list)
    placed = [(s.placement, s.id) for s in event.sheets.values() if s.placement and s.placement.evening == evening]
    for placement, sheet_id in sorted(placed):
        if event.sheets[sheet_id].status is not Status.VOID:
            sittings[placement.sitting].append(event.sheets[sheet_id])
    return dict(sittings)


def is_underway(sheet: Sheet) -> bool:
    """Scores reach the desk only after a game, so the organizer can also say that a table has begun."""
    return sheet.started or bool(sheet.rulings) or bool(sheet.placement and sheet.placement.begun)


def with_begun_marked(event: Event, inbox: Iterable[Submission]) -> Event:
    """A table that is scoring on a phone has begun, though its sheet is still blank."""
    sheets = (event.sheets.get(each.sheet) for each in inbox if each.stage is not Stage.DISMISSED)
    marked = [
        sheet._replace(placement=sheet.placement._replace(begun=True))
        for sheet in sheets
        if sheet and sheet.placement and not is_underway(sheet)
    ]
    return event.having(*marked) if marked else event


def pairs(event: Event, wish: Relation) -> list[tuple[str, str]]:
    wished = sorted((pair.one, pair.other) for pair in event.pairs.values() if pair.relation is wish)
    return [(one, other) for one, other in wished if one in event.players and other in event.players]


def can_be_seated(player: Player) -> bool:
    return not player.withdrawn and not player.gone_home
