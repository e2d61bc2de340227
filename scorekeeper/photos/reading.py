"""Reading a photographed sheet of an event. It changes nothing."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from PIL import Image

from scorekeeper.errors import UnreadableError
from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.sheets.sheet import Kept, Sheet
from scorekeeper.photos.codes import Code
from scorekeeper.photos.columns import written_columns
from scorekeeper.photos.confidence import Rules, Weighed, weigh
from scorekeeper.photos.finder import SCALE, PartlySeenError, find_sheet, pixels
from scorekeeper.photos.layout import HEIGHT, WIDTH, Box
from scorekeeper.photos.light import evenly_lit, ink_of
from scorekeeper.photos.matching import game_of, sheet_of
from scorekeeper.photos.net import Net
from scorekeeper.photos.snapping import snapped
from scorekeeper.photos.verdicts import NOTHING, Verdict

_WIDEST_MARK = 56 * SCALE  # more than a row, so that a cell that is inked in is not taken for a shadow
_UNTRUSTED, _HOPELESS = 0.15, 0.3  # shares of the cells; with many hidden, others may be in the wrong place


class Reading(NamedTuple):
    code: Code
    game: Game
    sheet: Sheet | None  # the one that the codes name
    weighed: Weighed
    page: Image.Image  # flat, upright and evenly lit
    quarter_turns: int

    @property
    def number(self) -> str:
        return self.sheet.number if self.sheet else self.code.number

    @property
    def columns(self) -> list[list[Verdict]]:
        """Every printed column: each round's score, and then the total."""
        return self.weighed.scores

    @property
    def written_columns(self) -> list[int]:
        return [at for at, column in enumerate(self.columns) if any(cell[:2] != NOTHING[:2] for cell in column)]

    def figures(self, kept: Kept) -> list[list[Verdict]]:
        """As a sheet that is written in this way would hold them."""
        return self.weighed.running if kept is Kept.RUNNING else self.columns

    def cell_area(self, column: int, row: int) -> Box:
        return pixels(self.code.layout.cell(column, row).grown(3, 3))

    def name_area(self, column: int) -> Box:
        return pixels(self.code.layout.name(column))


@cache
def _shipped_net() -> Net:
    return Net()


def _rules(event: Event, game: Game, sheet: Sheet | None) -> Rules:
    variant, rules = game.variant, event.house.of(game)

    def at_fault(row: int, scores: Mapping[int, int]) -> Collection[int]:
        return {seat for fault in variant.round_faults(rules.round(row + 1), scores) for seat in fault.seats}

    def span(row: int) -> tuple[int, int]:
        return variant.span(rules.round(row + 1))

    penalties = {seat.penalty_points for seat in sheet.seats} if sheet else set()
    is_running = bool(sheet and sheet.kept is Kept.RUNNING)
    return Rules(span, at_fault, span(0)[0] < 0, variant.one_goes_out, event.details.dash, penalties, is_running)


def straightened(picture: Image.Image) -> Image.Image:
    """The sheet alone, flat and evenly lit. A picture with no corner codes stays as it is."""
    try:
        flat = find_sheet(picture)
    except UnreadableError:
        return picture
    return evenly_lit(ink_of(flat.image, _WIDEST_MARK)).crop(pixels(Box(0, 0, WIDTH, HEIGHT).grown(8, 8)))


def read_picture(event: Event, picture: Image.Image, typed: Sheet | None = None, net: Net | None = None) -> Reading:
    """`typed` says only how the sheet is written, and its penalties. Its scores play no part in this second reading."""
    flat = find_sheet(picture)
    game, sheet, layout = game_of(event, flat.code), sheet_of(event, flat.code), flat.code.layout
    ink, hidden = snapped(ink_of(flat.image, _WIDEST_MARK), layout)
    if hidden.mean() > _HOPELESS:
        reason = "The sheet's lines cannot be made out. It must be flat, uncovered, in focus and in even light."
        raise PartlySeenError(reason, flat.code)
    hidden |= hidden.mean() > _UNTRUSTED
    written = written_columns(ink, layout, hidden, net or _shipped_net())
    weighed = weigh(written, _rules(event, game, typed or sheet))
    return Reading(flat.code, game, sheet, weighed, evenly_lit(ink), flat.quarter_turns)
