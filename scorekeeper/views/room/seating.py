"""An evening's tables as the window, the big screen, phones and paper show them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.records.pairs import Relation
from scorekeeper.event.records.players import Player
from scorekeeper.event.seating.evenings import Tables, evening_sheets, is_underway, latest_evening, pairs
from scorekeeper.event.seating.measure import count_meetings
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.words import count, few_of

_NAMED = 3


class Chair(NamedTuple):
    player: Player
    absence: str  # "withdrawn", "gone home", or empty
    deals_first: bool

    @property
    def text(self) -> str:
        return f"{self.player.display} ({self.absence})" if self.absence else self.player.display


class SeatedTable(NamedTuple):
    sitting: int
    number: int
    game: Game
    chairs: tuple[Chair, ...]
    sheet: Sheet | None  # None while it is only proposed
    has_begun: bool

    @property
    def title(self) -> str:
        return f"Table {self.number}"

    @property
    def state(self) -> str:
        return f"Sheet {self.sheet.number}{', begun' * self.has_begun}" if self.sheet else "New sheet"

    @property
    def players(self) -> list[str]:
        return [chair.player.id for chair in self.chairs]


def _table(event: Event, game: Game, place: tuple[int, int], ids: Iterable[str], sheet: Sheet | None) -> SeatedTable:
    dealer = (sheet.first_dealer if sheet else 0) if game.variant.has_dealer else None
    chairs = (
        Chair(player, "withdrawn" if player.withdrawn else "gone home" * player.gone_home, seat == dealer)
        for seat, player in enumerate(event.players[each] for each in ids if each in event.players)
    )
    return SeatedTable(*place, game, tuple(chairs), sheet, bool(sheet and is_underway(sheet)))


def seated_tables(event: Event, evening: str | None = None) -> list[SeatedTable]:
    """Of the latest evening, unless another is named. By sitting, and then by number."""
    return [
        _table(event, sheet.spec, (sitting, sheet.placement.table), sheet.players, sheet)
        for sitting, sheets in evening_sheets(event, latest_evening(event) if evening is None else evening).items()
        for sheet in sheets
        if sheet.placement
    ]


def proposed_tables(event: Event, game: Game, tables: Tables, evening: str) -> list[SeatedTable]:
    """With the tables of that evening which have begun. A table whose players are unchanged keeps its sheet."""
    made = seated_tables(event, evening)
    sheets = {(each.sitting, frozenset(each.players)): each.sheet for each in made if each.game.id == game.id}
    shown = [table for table in made if table.has_begun]
    for sitting, groups in tables.items():
        for number, players in enumerate(groups, 1):
            sheet = sheets.get((sitting, frozenset(players)))
            if players and not (sheet and is_underway(sheet)):
                shown.append(_table(event, game, (sitting, number), sheet.players if sheet else players, sheet))
    return sorted(shown, key=lambda table: (table.sitting, table.number))


def open_tables(shown: Iterable[SeatedTable]) -> Tables:
    """Those that can still be changed."""
    tables: Tables = {}
    for table in (table for table in shown if not table.has_begun):
        groups = tables.setdefault(table.sitting, [])
        groups += [[] for _ in range(table.number - len(groups))]
        # Two laptops can each have given a table this number.
        groups[table.number - 1] += table.players
    return tables


def meetings_line(shown: Sequence[SeatedTable]) -> str:
    meetings = count_meetings(table.players for table in shown)
    most = max(meetings.values(), default=0)
    if most < 2:
        return "Nobody meets the same opponent twice."
    again = sum(times > 1 for times in meetings.values())
    return f"{count(again, 'pair meets', 'pairs meet')} {'twice' if most == 2 else f'again, up to {most} times'}."


def _names(players: Iterable[Player], one: str, several: str) -> list[str]:
    names = list(dict.fromkeys(player.display for player in players))
    return [f"{few_of(names, _NAMED)} {one if len(names) == 1 else several}."] if names else []


def _by_sitting(shown: Iterable[SeatedTable]) -> dict[int, list[SeatedTable]]:
    sittings = defaultdict(list)
    for table in shown:
        sittings[table.sitting].append(table)
    return sittings


def comings_and_goings(event: Event, shown: Sequence[SeatedTable], present: Collection[str]) -> list[str]:
    """Where the tables that have not begun differ from who is here."""
    standing: set[str] = set()
    for tables in _by_sitting(shown).values():
        if not all(table.has_begun for table in tables):
            standing |= set(present).difference(*(table.players for table in tables))
    waiting = [chair.player for table in shown if not table.has_begun for chair in table.chairs]
    gone = [player for player in waiting if player.gone_home and not player.withdrawn]
    away = [player for player in waiting if player.id not in present and not player.withdrawn and not player.gone_home]
    return [
        *_names((player for player in event.roster if player.id in standing), "needs a seat", "need seats"),
        *_names((p for p in waiting if p.withdrawn), "has withdrawn but is seated", "have withdrawn but are seated"),
        *_names(gone, "has gone home but is seated", "have gone home but are seated"),
        *_names(away, "is seated but not here", "are seated but not here"),
    ]


def seating_remarks(event: Event, shown: Sequence[SeatedTable]) -> list[str]:
    """What the tables that have not begun fail to do, whether they were computed or changed by hand."""
    remarks, wishes = [], [(w, *pair) for w in (Relation.TOGETHER, Relation.APART) for pair in pairs(event, w)]
    for sitting, tables in _by_sitting(table for table in shown if not table.has_begun).items():
        table_of = {player: table.number for table in tables for player in table.players}
        sizes = [len(table.chairs) for table in tables]
        if max(sizes) - min(sizes) > 1:
            remarks.append(f"In sitting {sitting} the tables differ in size by more than one.")
        remarks += [
            f"In sitting {sitting}, {event.name_of(a)} and {event.name_of(b)} are not kept {wish}."
            for wish, a, b in wishes
            if a in table_of and b in table_of and (table_of[a] == table_of[b]) != (wish is Relation.TOGETHER)
        ]
        remarks += [
            f"In sitting {sitting}, {chair.player.display} is not at table {chair.player.table}."
            for table in tables
            for chair in table.chairs
            if chair.player.table not in (0, table.number)
        ]
    return remarks
