"""The roles that columns have by their headings alone, in any layout."""

from scorekeeper.exchange.headers import DATE_FIELDS, Field, words_of
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import Role
from scorekeeper.exchange.mapping.cells import Kind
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
    Field.GAME: (Role.GAME, Why.KNOWN),
    Field.SCORE: (Role.SCORE, Why.KNOWN),
    Field.TOTAL: (Role.TOTAL, Why.KNOWN),
    Field.EXTRA: (None, Why.EXTRA),
    Field.ASIDE: (Role.IGNORED, Why.NO_SCORE),
}


def _role_of(label: Label, heading: str) -> tuple[Role | None, Why]:
    if label.unknown or label == Label():
        return None, Why.UNKNOWN if heading else Why.UNLABELLED
    return ROLE_OF_FIELD[label.field] if label.field else (Role.SCORE, Why.KNOWN)


def give_known_roles(sketch: Sketch) -> None:
    for column, label in sketch.labels.items():
        role, why = _role_of(label, sketch.table.heading(column))
        if role not in (Role.SCORE, Role.TOTAL, Role.PLAYER) and not sketch.table.has_cells(column):
            role, why = Role.IGNORED, Why.NO_SCORE
        sketch.give(column, role, why)
    _keep_one_date(sketch)
    _keep_one_round(sketch)


def _keep_one_date(sketch: Sketch) -> None:
    """A form says when it was sent, which need not be when the game was played."""
    stamps = [column for column, label in sketch.labels.items() if label.field is Field.TIMESTAMP]
    dates = sorted(sketch.of(Role.DATE), key=lambda column: (column not in sketch.told.columns, column in stamps))
    for column in dates[1:]:
        sketch.give(column, Role.IGNORED, Why.NO_SCORE)


def _keep_one_round(sketch: Sketch) -> None:
    """A Round beside a Hole or a Hand counts whole games. A Wild or a Deal beside a Round says nothing more."""
    rounds = sketch.of(Role.ROUND)
    words = {column: words_of(sketch.table.heading(column)).partition(" ")[0] for column in rounds}
    finest = [column for column in rounds if words[column] in ("hole", "hand") and Kind.NUMBER in sketch.kinds(column)]
    told = [column for column in rounds if column in sketch.told.columns]
    plain = [column for column in rounds if sketch.labels[column].field is Field.ROUND]
    for column in rounds:
        if column != (told or finest or plain or rounds)[0]:
            counts_games = words[column] == "round" and column < (told or finest or plain)[0]
            sketch.give(column, Role.SHEET if counts_games else Role.IGNORED, Why.NO_SCORE)
