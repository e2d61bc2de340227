"""Knowing a file for a later version of one that was imported before, whatever it is called now."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from scorekeeper.event.model import Event
from scorekeeper.event.names.matching import NameIndex
from scorekeeper.event.names.text import name_key, number_key
from scorekeeper.event.records.ids import new_id
from scorekeeper.event.sheets.entries import Entry
from scorekeeper.event.sheets.sheet import Seat
from scorekeeper.event.sheets.sources import Source, SourceColumn
from scorekeeper.exchange.mapping.found import FoundSheet

_LOOKED_AT = 20

Now = tuple[int, str]  # a sheet of the file, and a name key on it


class Before(NamedTuple):
    source: Source
    column: SourceColumn


class _Card(NamedTuple):
    """One player's game, from either version."""

    name: str
    sheet: tuple[str, str]  # its game and number
    where: tuple[str, str]  # its place and date
    scores: tuple[Entry, ...]
    has_rounds: bool


class Earlier(NamedTuple):
    lineage: str  # begins the id of every source that the file's versions share
    cards: dict[Now, Before]
    renamed: dict[str, str]  # from a name in the file now, to the name that it had
    gone: list[Before]  # no longer in the file


def _card(name: str, game: str, number: str, place: str, date: str, seat: Seat | SourceColumn) -> _Card:
    has_rounds = any(entry is not None for entry in seat.entries)
    return _Card(name, (game, number_key(number)), (place, date), (seat.paper_total, *seat.entries), has_rounds)


def _agree(one: Sequence[Entry], other: Sequence[Entry]) -> bool:
    """Whether one player's row, in one place of the file, was corrected rather than replaced."""
    both = [a == b for a, b in zip(one, other, strict=False) if a is not None and b is not None]
    return 2 * sum(both) >= len(both) > 0


class _Pairing:
    def __init__(self, now: dict[Now, _Card], sources: Iterable[Source]) -> None:
        self.now = dict(now)
        self.before = {
            Before(source, column): _card(
                name_key(column.name), source.game, source.number, source.place, source.date, column
            )
            for source in sources
            for column in source.columns
        }
        self.sizes = len(self.now), len(self.before)
        self.paired: dict[Now, Before] = {}
        self.renamed: dict[str, str] = {}

    def pair(self, key: Callable[[_Card], Hashable], fits: Callable[[_Card, _Card], bool] | None = None) -> None:
        """In the order of the file, among those with equal keys. A key of None pairs with nothing."""
        waiting: dict[Hashable, deque[Before]] = defaultdict(deque)
        for before, card in self.before.items():
            waiting[key(card)].append(before)
        waiting.pop(None, None)
        for now, card in list(self.now.items()):
            queue = waiting.get(key(card), deque())
            for at in range(min(len(queue), _LOOKED_AT)):
                if fits is None or fits(self.before[queue[at]], card):
                    self.paired[now] = queue[at]
                    del self.now[now], self.before[queue[at]], queue[at]
                    break

    def pair_alike(self) -> None:
        self.pair(lambda card: card)
        self.pair(lambda card: card._replace(where=("", "")) if card.has_rounds else None)
        self.pair(lambda card: card[:3] if card.has_rounds else None, lambda old, new: _agree(old.scores, new.scores))
        unplaced = {card._replace(where=("", "")) for card in self.now.values()}
        if len(self.before) > 2 and all(card._replace(where=("", "")) in unplaced for card in self.before.values()):
            self.pair(lambda card: card._replace(where=("", "")))  # only its title has changed

    def pair_renamed(self, event: Event, names_now: set[str], names_before: set[str]) -> None:
        """A name that has gone, all of whose games are now under one new name."""
        held: dict[Hashable, set[str]] = defaultdict(set)
        for card in self.now.values():
            if card.name not in names_before:
                held[card[1:]].add(card.name)
        lost: dict[str, list[_Card]] = defaultdict(list)
        players = {card.name: before.column.player for before, card in self.before.items()}
        for card in self.before.values():
            if card.name not in names_now:
                lost[card.name].append(card)
        for old, cards in lost.items():
            for new in set.intersection(*(held.get(card[1:], set()) for card in cards)) - self.renamed.keys():
                known = event.find_player(new)
                if known.id == players[old] if known else len(cards) > 1 or NameIndex([old]).like(new):
                    self.renamed[new] = old
                    break
        self.now = {now: card._replace(name=self.renamed.get(card.name, card.name)) for now, card in self.now.items()}
        self.pair(lambda card: card)


def earlier_version(event: Event, sheets: Sequence[FoundSheet], file: str) -> Earlier:
    now = {
        (at, seat.player): _card(seat.player, sheet.game, sheet.number, place, sheet.date, seat)
        for at, (sheet, place, *_) in enumerate(sheets if event.sources else ())
        for seat in sheet.seats
    }
    names = {name for _, name in now}
    lineages: dict[str, list[Source]] = defaultdict(list)
    for source in sorted(event.sources.values(), key=lambda source: source.id):
        lineages[source.id.partition("/")[0]].append(source)
    earlier = Earlier("", {}, {}, [])
    for lineage, sources in sorted(lineages.items(), key=lambda each: (each[1][-1].file != file, -len(each[1]))):
        pairing, same_name = _Pairing(now, sources), any(source.file == file for source in sources)
        names_before = {card.name for card in pairing.before.values()}
        pairing.pair_alike()
        pairing.pair_renamed(event, names, names_before)
        alike = len(pairing.paired)
        pairing.pair(lambda card: card[:2] if card.sheet[1] else None)
        if 2 * alike > min(pairing.sizes) or (same_name and alike):
            pairing.pair(lambda card: card[:3], lambda old, new: not (old.has_rounds and new.has_rounds))
            earlier = earlier._replace(lineage=earlier.lineage or lineage)
            earlier.gone.extend(pairing.before if same_name and 2 * alike > pairing.sizes[1] else ())
        elif same_name:
            pairing.pair(lambda card: card[:3] if any(card.where) and not card.has_rounds else None)
        else:
            pairing.paired = {key: before for key, before in pairing.paired.items() if before.source.number}
        earlier.cards.update(pairing.paired)
        earlier.renamed.update(pairing.renamed if pairing.paired else {})
        now = {key: card for key, card in now.items() if key not in pairing.paired}
    return earlier._replace(lineage=earlier.lineage or new_id())
