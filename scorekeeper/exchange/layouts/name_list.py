"""A roster with no heading: one column of names, and nothing else in the file."""

import re

from scorekeeper.exchange.layouts import players_down
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import Role

_NAME = re.compile(r"[^\W\d_][^@:;=|\t]*")


def propose(sketch: Sketch) -> bool:
    table = sketch.table
    if table.headings or len(table.columns) != 1 or not all(map(_NAME.fullmatch, sketch.texts(table.columns[0]))):
        return False
    sketch.give(table.columns[0], Role.PLAYER)
    return players_down.propose(sketch)
