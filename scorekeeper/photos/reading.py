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
from scorekeeper.photos.confidence import Rules, Verdict, weigh
from scorekeeper.photos.finder import find_sheet, pixels
from scorekeeper.photos.ink import ink_on, look_at
from scorekeeper.photos.layout import HEIGHT, WIDTH, Box
from scorekeeper.photos.light import evenly_lit
from scorekeeper.photos.matching import game_of, sheet_of
from scorekeeper.photos.net import Net


class Reading(NamedTuple):
    code: Code
    game: Game
    sheet: Sheet | None  # the one that the codes name
    kept: Kept  # how it was taken to be written
    columns: list[list[Verdict]]  # every printed column: each round, and then the total
    page: Image.Image  # flat, upright and evenly lit
    boxes: list[list[Box]]  # where each cell is on the page
    quarter_turns: int

    @property
    def number(self) -> str:
        return self.sheet.number if self.sheet else self.code.number

    @property
    def written_columns(self) -> list[int]:
        return [at for at, column in enumerate(self.columns) if any(cell != (None, True) for cell in column)]

    def cell_area(self, column: int, row: int) -> Box:
        """With a little of the paper round it, where a correction may be."""
        box = self.boxes[column][row]
        return box.grown((box.height * 3 - min(box.width, box.height * 2.7)) / 2, box.height * 0.14)

    def name_area(self, column: int) -> Box:
        layout = self.code.layout
        (x, y), (expected_x, expected_y) = self.boxes[column][0].middle, pixels(layout.cell(column, 0)).middle
        return pixels(layout.name(column)).moved(x - expected_x, y - expected_y)


@cache
def _shipped_net() -> Net:
    return Net()


def _rules(event: Event, game: Game, kept: Kept) -> Rules:
    variant, rules = game.variant, event.house.of(game)
    signed = variant.span(rules.round(1))[0] < 0
    if kept is Kept.RUNNING:
        return Rules(lambda _: None, lambda *_: (), signed, adds_up=False)

    def at_fault(number: int, scores: Mapping[int, int]) -> Collection[int]:
        return {seat for fault in variant.round_faults(rules.round(number), scores) for seat in fault.seats}

    def span(number: int) -> tuple[int, int]:
        return variant.span(rules.round(number))

    return Rules(span, at_fault, signed, variant.one_goes_out, adds_up=kept is Kept.ROUNDS)


def straightened(picture: Image.Image) -> Image.Image:
    """The sheet alone, flat and evenly lit. A picture with no corner codes stays as it is."""
    try:
        flat = find_sheet(picture)
    except UnreadableError:
        return picture
    return evenly_lit(ink_on(flat.image)).crop(pixels(Box(0, 0, WIDTH, HEIGHT).grown(8, 8)))


def read_picture(event: Event, picture: Image.Image, typed: Sheet | None = None, net: Net | None = None) -> Reading:
    """`typed` says only how the sheet is written. Its scores play no part, so this is a second reading."""
    flat = find_sheet(picture)
    game, sheet = game_of(event, flat.code), sheet_of(event, flat.code)
    ink = ink_on(flat.image)
    looks = look_at(ink, flat.code, net or _shipped_net())
    kept = written.kept if (written := typed or sheet) else Kept.ROUNDS
    columns, boxes = weigh(looks, _rules(event, game, kept)), [[look.box for look in each] for each in looks]
    return Reading(flat.code, game, sheet, kept, columns, evenly_lit(ink), boxes, flat.quarter_turns)
