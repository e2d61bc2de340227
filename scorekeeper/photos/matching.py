"""Between an event's sheets and the corner codes that name them."""

from scorekeeper.event.model.event import Event
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.photos.codes import Code, event_tag, game_tag, number_tag, players_tag, sheet_tag
from scorekeeper.photos.layout import Layout
from scorekeeper.rules.rummy.round import MAX_PLAYERS


def layout_of(sheet: Sheet) -> Layout:
    return Layout(len(sheet.seats) or MAX_PLAYERS, sheet.spec.rounds, 3 if sheet.spec.variant.has_wilds else 2, 3)


def code_of(event: Event, sheet: Sheet) -> Code:
    return Code(
        layout_of(sheet),
        event_tag(event.name),
        game_tag(sheet.game),
        sheet_tag(sheet.id),
        players_tag(sheet.players),
        number_tag(sheet.number),
    )
