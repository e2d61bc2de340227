"""Gathering a mapped table's cells into cards. A card is one player's scores in one game."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise

from scorekeeper.event.names.text import name_key
from scorekeeper.exchange.mapping.answers import Role
from scorekeeper.exchange.mapping.cells import amount, is_dash
from scorekeeper.exchange.mapping.found import Contents, Remark, Spot
from scorekeeper.exchange.mapping.keys import Row, name_columns
from scorekeeper.exchange.mapping.labels import Label
from scorekeeper.exchange.mapping.table import Mapping, Rounds, Table
from scorekeeper.progress import Progress
from scorekeeper.words import quoted

TOTAL = 0  # the slot of a card that holds its total; the others are its rounds
ROUND_0 = -1  # the slot for a round numbered 0, which no game has


@dataclass(eq=False)
class Card:
    """Its figures are worked out once, so they must not be asked for until it is gathered."""

    name: str
    label: Label
    row: Row
    table: Hashable  # equal for cards that stand side by side; None if the layout does not say
    texts: dict[int, str]  # by slot
    columns: dict[int, int]
    rows: dict[int, int] = field(default_factory=dict)  # where they are not its first
    player: str = ""  # the key of its name
    penalties: tuple[tuple[int, int], ...] = ()  # the row and column of each

    def cell(self, slot: int) -> tuple[int, int]:
        return self.rows.get(slot, self.row.at), self.columns.get(slot, next(iter(self.columns.values())))

    @cached_property
    def width(self) -> int:
        """The last round that it has a place for."""
        return max(*self.texts, TOTAL)

    @cached_property
    def last_filled(self) -> int:
        return max([TOTAL, *filter(self.texts.get, self.texts)])

    @cached_property
    def amounts(self) -> dict[int, float]:
        """By round, in order. A dash is taken as 0, which is only for telling games and tables apart."""
        rounds = ((slot, 0.0 if is_dash(text) else amount(text)) for slot, text in sorted(self.texts.items()) if slot)
        return {slot: value for slot, value in rounds if value is not None}

    def zeros(self, *, running: bool) -> set[int]:
        """The rounds that scored nothing."""
        scored = {slot: value for slot, value in self.amounts.items() if value}
        unchanged = {slot for before, slot in pairwise(scored) if running and scored[before] == scored[slot]}
        return (self.amounts.keys() - scored.keys()) | unchanged


@dataclass
class _Lane:
    """The columns that hold one card in each row, or one round of a card."""

    label: Label
    player: str
    name_at: int  # which of the row's names it goes with
    turn: int  # goes up when a player or a round comes again
    columns: dict[int, int] = field(default_factory=dict)  # by slot
    parts: dict[int, list[int]] = field(default_factory=dict)  # more columns, to add to a slot
    penalties: list[int] = field(default_factory=list)

    def texts(self, cells: Sequence[str]) -> dict[int, str]:
        texts = {slot: cells[column] for slot, column in self.columns.items()}
        for slot, columns in self.parts.items():
            texts[slot] = _added([texts[slot], *(cells[column] for column in columns)])
        return texts


def _added(texts: list[str]) -> str:
    """Or else the first that is no number, so that it is pointed out."""
    filled = list(filter(None, texts))
    odd = [text for text in filled if amount(text) is None]
    return odd[0] if odd else f"{sum(amount(text) or 0 for text in filled):.10g}" if filled else ""


@lru_cache(maxsize=256)  # the rows of one sheet come together
def _under(row: Label, column: Label) -> Label:
    return row.under(column) if column.names_an_occasion or column.round else row


def _slot(label: Label) -> int:
    return TOTAL if label.round is None else label.round or ROUND_0


def lanes_of(mapping: Mapping) -> list[_Lane]:
    values = [column for column, line in mapping.columns.items() if line.is_read]
    names, parts = [each[0] for each in name_columns(mapping)], mapping.columns_of([Role.PART])
    paired = len(names) == len(set(values).difference(parts))  # Player 1, Player 2, Score 1, Score 2
    lanes: list[_Lane] = []
    latest: dict[Hashable, _Lane] = {}
    last: tuple[_Lane, int] | None = None
    for column in values:
        role, label, player = mapping.columns[column].role, mapping.labels[column], mapping.players.get(column, "")
        if role is Role.PART and last:
            last[0].parts.setdefault(last[1], []).append(column)
            continue
        name_at = len(lanes) if paired and len(names) > 1 else max(sum(name < column for name in names) - 1, 0)
        key = name_key(player), name_at, label.occasion
        slot = _slot(label) if mapping.rounds is Rounds.COLUMNS else TOTAL
        lane = latest.get(key)
        if lane and slot in lane.columns and mapping.rounds is Rounds.ROWS and not player:
            lane.parts.setdefault(slot, []).append(column)  # one round has one score
        elif lane and slot not in lane.columns:
            lane.columns[slot] = column
            lane.label = label if lane.label.round is None else lane.label
        else:
            turn = lanes[-1].turn if lanes else 0
            lane = latest[key] = _Lane(label, player, name_at, turn + bool(lane and lane.turn == turn), {slot: column})
            lanes.append(lane)
        last = lane, slot
    for column in mapping.columns_of([Role.PENALTY]) if lanes else ():
        before = [lane for lane in lanes if min(lane.columns.values()) < column]
        (before[-1] if before else lanes[0]).penalties.append(column)
    return lanes


class Gatherer:
    def __init__(self, table: Table, mapping: Mapping, contents: Contents) -> None:
        self._table, self._mapping, self._contents = table, mapping, contents
        self._lanes = lanes_of(mapping)
        self._side_by_side = len({(lane.player, lane.name_at) for lane in self._lanes}) > 1
        self._cards: list[Card] = []
        self._open: dict[Hashable, Card] = {}
        self._latest: dict[Hashable, tuple[Card, int]] = {}  # for each lane and name, the slot that was last filled
        self._games: Counter[Hashable] = Counter()
        self._repeating: set[int] = set()  # rows, each pointed out once

    def gather(self, rows: Sequence[Row], progress: Progress) -> list[Card]:
        padding = ("",) * self._table.span.stop
        for at, row in enumerate(rows):
            if not at % 512:
                progress(at, len(rows))
            cells = self._table.grid.rows[row.at] + padding
            for number, lane in enumerate(self._lanes):
                name = lane.player or (row.names[lane.name_at] if row.names else "")
                if row.role is Role.PENALTY:
                    in_rounds = [column for slot, column in lane.columns.items() if slot != TOTAL and cells[column]]
                    self._add_penalties((number, name), row, in_rounds or lane.columns.values())
                    continue
                if row.role is Role.PART and (number, name) in self._latest:
                    self._add_part(*self._latest[number, name], lane.texts(cells))
                elif self._mapping.rounds is Rounds.ROWS:
                    self._add_round(number, name, row, _added(list(lane.texts(cells).values())))
                else:
                    card = self._new_card(lane, name, row, row.at, lane.texts(cells))
                    self._latest[number, name] = card, TOTAL
                if lane.penalties:
                    self._add_penalties((number, name), row, lane.penalties)
        return self._cards

    def _add_penalties(self, key: Hashable, row: Row, columns: Iterable[int]) -> None:
        grid = self._table.grid
        for column in (column for column in columns if amount(grid.cell(row.at, column)) != 0):
            if not (text := grid.cell(row.at, column)) or is_dash(text):
                continue
            if key in self._latest:
                self._latest[key][0].penalties += ((row.at, column),)
            else:
                self._contents.problems.append(Remark(Spot(grid, row.at, column), "This penalty follows no game."))

    def _add_part(self, card: Card, last: int, texts: dict[int, str]) -> None:
        for slot, text in texts.items():
            card.texts[slot or last] = _added([card.texts[slot or last], text])

    def _new_card(self, lane: _Lane, name: str, row: Row, game: int, texts: dict[int, str]) -> Card:
        label = _under(row.label, lane.label)
        card = Card(name, label, row, (game, lane.turn) if self._side_by_side else None, texts, lane.columns)
        if lane.turn and not self._side_by_side:
            card.row = row._replace(section=row.section + lane.turn * len(self._table.body))
        self._cards.append(card)
        return card

    def _add_round(self, number: int, name: str, row: Row, text: str) -> None:
        slot = TOTAL if row.role is Role.TOTAL else _slot(row.label)
        key = number, name_key(name), row.section, row.label.occasion[:-1]
        card = self._open.get(key)
        if card and slot in card.texts and not (len(card.texts) > 1 and slot == next(iter(card.texts))):
            what = "a total" if slot == TOTAL else f"round {max(slot, 0)}"
            twice = f"{quoted(name)} has {what} twice in one game. If these are two games, a column must say so."
            if (name or text) and row.at not in self._repeating:
                self._repeating.add(row.at)
                self._contents.problems.append(Remark(Spot(self._table.grid, row.at), twice))
            return
        if card is None or slot in card.texts:  # a second game begins as the first did
            self._games[key] += 1
            card = self._open[key] = self._new_card(self._lanes[number], name, row, self._games[key], {})
        card.texts[slot], card.rows[slot] = text, row.at
        if row.label.status or card.label.round is None:
            card.label = card.label._replace(status=row.label.status or card.label.status, unit=row.label.unit)
        self._latest[number, name] = card, slot


def numbered(rows: Sequence[Row]) -> list[Row]:
    """Rows that are said to be rounds, and do not say which, are counted: afresh for each game, and after a gap."""
    if all(row.label.round is not None or row.role is not Role.SCORE for row in rows):
        return list(rows)
    one_each = len({(row.names, row.label.occasion) for row in rows}) == len(rows)  # so its sittings are the rounds
    last: dict[Hashable, int] = {}
    counted = []
    for row in rows:
        label = row.label._replace(sitting="") if one_each and row.label.round is None else row.label
        key = row.names, label.occasion, row.section, row.part
        if row.role is Role.SCORE:
            last[key] = last.get(key, 0) + 1 if label.round is None else label.round
            label = label._replace(round=last[key])
        elif row.role is Role.TOTAL:
            last.pop(key, None)
        counted.append(row._replace(label=label))
    return counted
