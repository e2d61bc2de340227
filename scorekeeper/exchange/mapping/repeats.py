"""The very same scores twice: a form can be sent twice, a row pasted twice, and a tab copied."""

import re
from collections.abc import Hashable, Sequence

from scorekeeper.event.sheets.sheet import Kept
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.mapping.answers import Answers, Role, Topic
from scorekeeper.exchange.mapping.cards import Card
from scorekeeper.exchange.mapping.found import Contents, FoundSheet, Question, Remark, Spot
from scorekeeper.exchange.mapping.table import Mapping, Table

ONCE, EACH = "once", "each"
_OPTIONS = {ONCE: "Count it once", EACH: "They are different games"}
_SENT_TWICE_WITHIN = 5  # minutes
_TOO_MANY_FOR_CHANCE = 5  # equal rounds


def _settle(spot: Spot, earlier: Spot, answer: str, contents: Contents) -> None:
    where = earlier.cell.lower() if earlier.grid is spot.grid else earlier.grid.title
    if answer:
        contents.left_out.append(Remark(spot, f"This is left out, as it repeats the scores of {where}."))
    else:
        contents.ask(Question(Topic.REPEATS, spot, f"The very same scores are in {where}.", _OPTIONS))


def without_repeated_rows(
    cards: list[Card], table: Table, mapping: Mapping, answers: Answers, contents: Contents
) -> list[Card]:
    if answers.repeats == EACH:
        return cards
    stamps = [each for each in mapping.columns if mapping.labels[each].field is Field.TIMESTAMP]
    is_stamped = any(mapping.columns[each].role is Role.DATE for each in stamps)
    first: dict[Hashable, Card] = {}
    kept = []
    for card in cards:
        label = card.label._replace(date=card.label.date.partition(" ")[0]) if is_stamped else card.label
        key = card.player, label, card.row.section, *card.texts.values()
        earlier = first.setdefault(key, card)
        rows = earlier.row.at, card.row.at
        is_long = card.last_filled >= _TOO_MANY_FOR_CHANCE and card.table is None
        if rows[0] != rows[1] and (
            is_long or (stamps and _sent_together([table.grid.cell(row, stamps[0]) for row in rows]))
        ):
            _settle(Spot(table.grid, rows[1]), Spot(table.grid, rows[0]), answers.repeats, contents)
        else:
            first[key] = card
            kept.append(card)
    return kept


def _sent_together(stamps: list[str]) -> bool:
    minutes = [60 * int(match[1]) + int(match[2]) for text in stamps if (match := re.search(r"(\d\d?):(\d\d)", text))]
    return len(minutes) == len(stamps) and abs(minutes[0] - minutes[1]) <= _SENT_TWICE_WITHIN


def without_copies(sheets: Sequence[FoundSheet], answer: str, contents: Contents) -> list[FoundSheet]:
    """Where one tab calls them two games, both are imported, and the event holds the second until it is decided."""
    first: dict[Hashable, FoundSheet] = {}
    kept = []
    for found in sheets:
        sheet = found.sheet
        may_be_a_copy = (
            answer != EACH and sheet.kept is not Kept.TOTALS and sheet.started and (answer or not sheet.number)
        )
        earlier = first.setdefault((sheet.game, sheet.content), found) if may_be_a_copy else found
        called_two = (earlier.place, earlier.sheet.date) != (found.place, sheet.date)
        if earlier is found or (called_two and not answer and earlier.spot.grid is found.spot.grid):
            kept.append(found)
        else:
            _settle(found.spot, earlier.spot, answer, contents)
    return kept
