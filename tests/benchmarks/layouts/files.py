"""A seeded file: the week in some shape, with clutter, saved in some format."""

import io
import random
from datetime import date
from itertools import zip_longest
from typing import NamedTuple

import xlsxwriter

from tests.benchmarks.layouts.shapes import SHAPES, leaderboard
from tests.benchmarks.layouts.week import Habits, known_week, totals_of
from tests.exchange.saving import as_text

TITLES = ["Harbour Week 2026", "Pine Hills Golf Club card night", "Scores, kept by Olga", "Printed 03/04/2026"]
FOOTNOTES = [["Scored by Olga"], ["* left early"], ["Lowest score wins!"], ["Entry fee", 5], ["Updated", "2026-07-20"]]
BUDGET = [["Item", "Cost"], ["Trophies", 45], ["Decks", 12], ["Total", 57]]


class Sample(NamedTuple):
    name: str
    content: bytes
    shapes: str
    totals: dict[tuple[str, str], list[int]]
    open: dict[str, str]  # the right answer to each thing that the file is made to leave open


def _stacked(blocks, gap):
    return [row for caption, rows in blocks for row in (*[[caption]] * bool(caption), *rows, *[[]] * gap)]


def _side_by_side(blocks, gap):
    captioned = any(caption for caption, _ in blocks)
    padded = []
    for caption, rows in blocks:
        width = max(map(len, rows)) + gap
        padded.append((width, [[*row, *[""] * (width - len(row))] for row in (*[[caption]] * captioned, *rows)]))
    lines = zip_longest(*(rows for _, rows in padded))
    return [
        [cell for (width, _), row in zip(padded, line, strict=True) for cell in row or [""] * width] for line in lines
    ]


def _arranged(h, blocks):
    abreast = h.pick(1, 1, 2, 3)
    bands = [("", _side_by_side(blocks[at : at + abreast], h.pick(1, 2))) for at in range(0, len(blocks), abreast)]
    return (
        _stacked(bands, h.pick(1, 2))
        if abreast > 1
        else _stacked(blocks, h.pick(0, 1, 1, 2) or len(blocks[-1][1][0]) < 6)
    )


def _cluttered(h, rows):
    rows = [[h.pick(*TITLES)], *[[]] * h.chance(0.5), *rows] if h.chance(0.35) else rows
    rows = [*rows, [], h.pick(*FOOTNOTES)] if h.chance(0.3) else rows
    return [["", *row] for row in rows] if h.chance(0.15) else rows


def _workbook(tabs):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True, "default_date_format": "d mmm yyyy"}) as book:
        for name, rows in tabs:
            tab = book.add_worksheet(name or None)
            for at, row in enumerate(rows):
                tab.write_row(at, 0, [int(cell) if str(cell).isdigit() else cell for cell in row])
    return content.getvalue()


def _text(h, rows):
    delimiter, encoding = h.pick(",", ",", ";", "\t"), h.pick("utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman")
    if encoding in ("cp1252", "mac-roman"):
        h.open["encoding"] = encoding

    def cell(value):
        comma = isinstance(value, float) and delimiter == ";"
        return str(value).replace(".", ",") if comma else str(value) if isinstance(value, date) else value

    width = max(map(len, rows)) * h.chance(0.6)
    return as_text([[*map(cell, row), *[""] * (width - len(row))] for row in rows], delimiter, encoding)


def sample(seed):
    h = Habits(random.Random(seed))
    week, is_workbook, tabs, shapes = known_week(h), h.chance(0.5), [], []
    games = list(dict.fromkeys(played.game for played in week))
    unnamed = len(games) == 1 and h.chance(0.3)
    for game in games:
        sheets, shape = [played for played in week if played.game == game], h.pick(*SHAPES)
        blocks, title = shape(h, sheets), "" if unnamed else h.pick(game, f"{game} scores")
        shapes.append(shape.__name__)
        summary = leaderboard(h, sheets) if h.chance(0.3) else None
        if summary and not (is_workbook and h.chance(0.7)):
            blocks, summary = [*blocks, summary], None
        if is_workbook and len(blocks) > 2 and h.chance(0.4):
            tabs += [(f"{title} {caption}".strip()[:31], [*[[title]] * bool(title), *rows]) for caption, rows in blocks]
        elif is_workbook and h.chance(0.5):
            tabs.append((title, _arranged(h, blocks)))
        else:
            tabs.append(("", [*[[title]] * bool(title), *_arranged(h, blocks)]))
        if summary:
            tabs.insert(h.pick(0, len(tabs)), (summary[0] and f"{title} {summary[0]}".strip(), summary[1]))
    name = "scores"
    if unnamed and h.chance(0.5):
        name = f"{games[0].lower()} 2026"
    elif unnamed:
        h.open["game"] = games[0]
    if not is_workbook:
        rows = _cluttered(h, _stacked(tabs and [("", rows) for _, rows in tabs], 1))
        return Sample(f"{name}.csv", _text(h, rows), " ".join(shapes), totals_of(week), h.open)
    taken = [title for title, _ in tabs]
    tabs = [(title * (taken.index(title) == at), _cluttered(h, rows)) for at, (title, rows) in enumerate(tabs)]
    tabs += [("Budget", BUDGET)] * h.chance(0.2) + [("Read me", [["How to score"], ["Ask Olga"]])] * h.chance(0.2)
    return Sample(f"{name}.xlsx", _workbook(tabs), " ".join(shapes), totals_of(week), h.open)
