"""The roles that columns have by their headings alone, in any layout."""

from itertools import groupby

from scorekeeper.exchange.headers import DATE_FIELDS, EXTRA_FIELDS, Field
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import Role
from scorekeeper.exchange.mapping.details import PLAYER_FIELDS, SHEET_FIELDS
from scorekeeper.exchange.mapping.labels import Label
from scorekeeper.exchange.mapping.table import Why

ROLE_OF_FIELD: dict[Field, tuple[Role | None, Why]] = {
    **dict.fromkeys((*PLAYER_FIELDS, *SHEET_FIELDS), (Role.DETAIL, Why.KNOWN)),
    **dict.fromkeys((Field.ID, Field.ROOM, Field.HOUSE, Field.OWN_GAMES), (Role.DETAIL, Why.KNOWN)),
    **dict.fromkeys((Field.PLAYER, Field.FIRST), (Role.PLAYER, Why.KNOWN)),
    **dict.fromkeys((Field.SHEET, Field.SITTING), (Role.SHEET, Why.KNOWN)),
    **dict.fromkeys((Field.ROUND, Field.WILD), (Role.ROUND, Why.KNOWN)),
    **dict.fromkeys(DATE_FIELDS, (Role.DATE, Why.KNOWN)),
    **dict.fromkeys((Field.STATUS, Field.NOTE), (Role.STATUS, Why.KNOWN)),
    **dict.fromkeys((Field.AVERAGE, Field.GAMES_PLAYED, Field.RESULT), (Role.DERIVED, Why.WORKED_OUT)),
    Field.LAST: (Role.SURNAME, Why.KNOWN),
    Field.TEAM: (Role.TEAM, Why.KNOWN),
    Field.GAME: (Role.GAME, Why.KNOWN),
    Field.SCORE: (Role.SCORE, Why.KNOWN),
    Field.TOTAL: (Role.TOTAL, Why.KNOWN),
    **dict.fromkeys(EXTRA_FIELDS, (None, Why.EXTRA)),
    Field.PENALTY_REASON: (Role.DETAIL, Why.KNOWN),
    **dict.fromkeys((Field.ASIDE, Field.COUNTER), (Role.IGNORED, Why.NO_SCORE)),
}


def _role_of(label: Label, heading: str) -> tuple[Role | None, Why]:
    if label.unknown or label == Label():
        return None, Why.UNKNOWN if heading else Why.UNLABELLED
    return ROLE_OF_FIELD[label.field] if label.field else (Role.SCORE, Why.KNOWN)


def _comes_in_runs(cells: list[str]) -> bool:
    runs = [len(list(run)) for text, run in groupby(cells) if text]
    return 2 * len(runs) <= sum(runs)


def give_known_roles(sketch: Sketch) -> None:
    for column, label in sketch.labels.items():
        role, why = _role_of(label, sketch.table.heading(column))
        if role not in (Role.SCORE, Role.TOTAL, Role.PLAYER) and not sketch.table.has_cells(column):
            role, why = Role.IGNORED, Why.NO_SCORE
        elif label.field is Field.COUNTER and _comes_in_runs(sketch.table.cells(column)):
            role, why = None, Why.UNKNOWN  # it may say who played together
        sketch.give(column, role, why)
    # A form says when it was sent, which need not be when the game was played. A Wild says no more than a Round.
    for role, lesser in ((Role.DATE, Field.TIMESTAMP), (Role.ROUND, Field.WILD)):
        told, labels = sketch.told.columns, sketch.labels
        columns = sorted(sketch.of(role), key=lambda column: (column not in told, labels[column].field is lesser))
        for column in columns[1:]:
            if role is Role.DATE or labels[column].field is lesser:
                sketch.give(column, Role.IGNORED, Why.NO_SCORE)
            else:  # in `Round, Hole`, either may count whole games
                sketch.give(columns[0], None, Why.UNKNOWN)
                sketch.give(column, None, Why.UNKNOWN)
