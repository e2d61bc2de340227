"""Between an event's sheets and the corner codes that name them."""

from scorekeeper.errors import UnreadableError
from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import number_key
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.photos.codes import Code, event_tag, game_tag, number_tag, players_tag, sheet_tag
from scorekeeper.photos.layout import Layout
from scorekeeper.rules.rummy.round import MAX_PLAYERS


class OtherEventError(UnreadableError):
    """The sheet is sound, but it is not this event's."""


def code_of(event: Event, sheet: Sheet) -> Code:
    return Code(
        Layout(len(sheet.seats) or MAX_PLAYERS, sheet.spec.rounds),
        event_tag(event.details.event_id),
        game_tag(sheet.game),
        sheet_tag(sheet.id),
        players_tag(sheet.players),
        number_tag(sheet.number),
    )


def game_of(event: Event, code: Code) -> Game:
    if code.event not in map(event_tag, event.details.ids):
        raise OtherEventError("This sheet was printed for another event.")
    for game in event.games.values():
        if game_tag(game.id) == code.game and game.rounds == code.layout.rounds:
            return game
    raise OtherEventError("This sheet is for a game that the event does not have. Is it on another laptop?")


def sheet_of(event: Event, code: Code) -> Sheet | None:
    """By its id if it had one when it was printed, since a merge or a new seating gives numbers to other sheets."""
    game = game_of(event, code)
    if code.sheet:
        ids = {sheet_id: sheet_id for sheet_id in event.sheets} | {
            old: new.target for old, new in event.aliases.items()
        }
        found = (event.sheets.get(now) for printed, now in ids.items() if sheet_tag(printed) == code.sheet)
    else:
        number = number_key(code.number)
        found = (sheet for sheet in event.sheets.values() if number and number_key(sheet.number) == number)
    return next((sheet for sheet in found if sheet and sheet.game == game.id), None)


def printed_players(code: Code, sheet: Sheet | None) -> tuple[str, ...]:
    """The sheet's players, if they are still the ones printed over the columns."""
    same = sheet and len(sheet.seats) == code.layout.columns and players_tag(sheet.players) == code.players
    return sheet.players if sheet and same else ()
