"""Gathering a table's cells into cards. A card is one player's scores in one game."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from scorekeeper.exchange.headers import Unit
from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.cells import amount, is_dash
from scorekeeper.exchange.layouts.labels import Label
from scorekeeper.exchange.layouts.names import name_columns, name_in
from scorekeeper.exchange.layouts.tables import Line, Table
from scorekeeper.progress import Progress

TOTAL = 0  # the slot of a card that holds its total; the others are its rounds


@dataclass(eq=False)
class Card:
    """Its figures are worked out once, so they must not be asked for until it is gathered."""

    name: str
    label: Label
    row: int
    part: int
    table: Hashable  # equal for cards that the layout puts side by side; None if it does not
    unit: Unit
    run: tuple[int, int]  # changes at each caption, and when the headings start again
    player: str = ""  # the key of its name
    texts: dict[int, str] = field(default_factory=dict)
    origins: list[tuple[int, Mapping[int, int]]] = field(default_factory=list)  # a row, and the column of each slot

    def cell(self, slot: int) -> tuple[int, int]:
        return next((row, columns[slot]) for row, columns in self.origins if slot in columns)

    @cached_property
    def width(self) -> int:
        """The last round that it has a place for."""
        return max(self.texts, default=TOTAL)

    @cached_property
    def last_filled(self) -> int:
        return max((slot for slot, text in self.texts.items() if text), default=TOTAL)

    def amounts(self) -> dict[int, float]:
        """By round, in order. A dash is taken as 0, which is only for judging the layout."""
        rounds = ((slot, 0 if is_dash(text) else amount(text)) for slot, text in sorted(self.texts.items()) if slot)
        return {slot: value for slot, value in rounds if value is not None}

    @cached_property
    def zeros(self) -> set[int]:
        """The rounds that scored nothing. In a running total, those in which it stood still."""
        amounts = self.amounts()
        steps = [after - before for before, after in pairwise([0, *amounts.values()])]
        running = len(steps) > 6 and min(steps) >= 0 and sum(map(bool, steps)) > 2 and 0 in steps
        return {slot for slot, value in zip(amounts, steps if running else amounts.values(), strict=True) if not value}


@dataclass
class _Lane:
    """The columns that hold one card in each row, or one round of a card."""

    first: Line
    name_column: int | None
    number: int  # goes up when a player or a round comes again
    slots: dict[int, int] = field(default_factory=dict)


def gather(table: Table, progress: Progress) -> list[Card]:
    lanes, cards = _lanes(table), list[Card]()
    open_cards: dict[Hashable, Card] = {}
    games: Counter[Hashable] = Counter()
    several = len(name_columns(table)) > 1
    for at, row in enumerate(table.rows_of(Role.SCORE, Role.TOTAL)):
        if not at % 512:
            progress(at, len(table.rows))
        for position, lane in enumerate(lanes):
            name = lane.first.player or row.player
            if several and lane.name_column is not None:
                name = name_in(table, row.index, lane.name_column)
            label = row.label.under(lane.first.label) if lane.first.label.names_a_sitting else row.label
            if (row.label.round is None and row.role is Role.SCORE) or lane.first.label.round is not None:
                together = row.index if several or table.across else None
                card = Card(
                    name, label, row.index, row.part, together, lane.first.label.unit, (row.captions, lane.number)
                )
                _fill(card, table, row.index, lane.slots)
                cards.append(card)
                continue
            slot = TOTAL if row.role is Role.TOTAL else row.label.round or -1
            if slot == TOTAL and not table.across:  # its row need not say the sitting again
                label = next((x.label for x in reversed(cards[-50:]) if x.name == name), label)
            key = position, name.casefold(), row.captions, *label.sitting_key
            known = open_cards.get(key)
            if known is None or slot in known.texts:
                if known and not _starts_again(known.texts, slot):
                    table.complain(row.index, None, f"{row.name if table.across else f'Round {slot}'} is there twice.")
                    break
                games[key] += 1
                together = games[key] if table.across else None
                known = open_cards[key] = Card(
                    name, label, row.index, row.part, together, row.label.unit, (row.captions, lane.number)
                )
                cards.append(known)
            _fill(known, table, row.index, {slot: lane.slots[TOTAL]})
    return cards


def _fill(card: Card, table: Table, row: int, columns: Mapping[int, int]) -> None:
    cells = table.grid.rows[row]
    card.origins.append((row, columns))
    card.texts.update({slot: cells[at] if at < len(cells) else "" for slot, at in columns.items()})


def _starts_again(slots: Mapping[int, object], slot: int) -> bool:
    """A second game begins as the first did. Any other repeat is a slip."""
    return len(slots) > 1 and slot == next(iter(slots))


def _lanes(table: Table) -> list[_Lane]:
    lanes: list[_Lane] = []
    latest: dict[Hashable, _Lane] = {}
    values, names, number = table.columns_of(Role.SCORE, Role.TOTAL), name_columns(table), 0
    for at, line in enumerate(values):
        label = line.label
        name_column = (
            names[at] if len(names) == len(values) else max((n for n in names if n < line.index), default=None)
        )
        key = (
            line.player.casefold(),
            name_column if len(names) > 1 else None,
            label.game,
            label.sitting,
            label.sheet,
            label.date,
        )
        slot, lane = TOTAL if label.round is None else label.round or -1, latest.get(key)
        joins = label.round is not None or line.role is Role.TOTAL or (lane and lane.first.role is Role.TOTAL)
        if lane and joins and slot not in lane.slots:
            lane.slots[slot] = line.index
            lane.first = line if lane.first.role is Role.TOTAL else lane.first
        elif lane and joins and not _starts_again(lane.slots, slot):
            table.complain(table.spot().row, line.index, f"The heading {line.name} is there twice.")
        else:
            if lane and lane.number == number and (line.player or not table.across or table.owner):
                number += 1
            lanes.append(lane := _Lane(line, name_column, number, {slot: line.index}))
            latest[key] = lane
    if table.across and number and len(lanes) > 2 and lanes[-2].number < number and TOTAL in lanes[-1].slots:
        twice = f"{lanes[-1].first.name} is there twice. If they are two people, tell them apart."
        table.complain(table.spot().row, lanes[-1].first.index, twice)
    return lanes
