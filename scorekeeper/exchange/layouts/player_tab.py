"""A tab for each player, with their name on it."""

import re

from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import LABEL_ROLES, NAME_ROLES, VALUE_ROLES
from scorekeeper.exchange.mapping.labels import names_a_summary

_NAME = re.compile(r"[^\W\d_][^\d_]*")
_NOT_NAMES = ("data", "log", "results", "export", "form responses")


def propose(sketch: Sketch) -> bool:
    tab, scores = sketch.table.grid.tab, sketch.of(*VALUE_ROLES)
    label = sketch.lexicon.label(tab)
    is_name = (
        _NAME.fullmatch(tab)
        and (label.unknown or tab.lower() in ("max", "min"))
        and not label.game
        and tab.lower() not in _NOT_NAMES
    )
    if not (sketch.lexicon.event.find_player(tab) or (is_name and not names_a_summary(tab))):
        return False
    has_names = any(sketch.told.rows.get(row) in NAME_ROLES for row in sketch.table.headings)
    may_be_names = any(sketch.labels[column].unknown for column in (*scores, *sketch.of(None)))
    if has_names or may_be_names or not (scores and sketch.of(*LABEL_ROLES)):
        return False
    sketch.players = dict.fromkeys(scores, tab)
    return True
