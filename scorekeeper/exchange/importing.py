"""Comparing what a file holds with the event, and adding it in one step."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from scorekeeper.desk.commands.events import put_house_rules
from scorekeeper.desk.commands.sheets import put_imported
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.model.cells import cell_name
from scorekeeper.event.model.entries import entry_text
from scorekeeper.event.model.event import Event
from scorekeeper.event.model.games import BUILT_IN
from scorekeeper.event.model.house_rules import HouseRules
from scorekeeper.event.model.names import number_key
from scorekeeper.event.model.namesakes import similar_players
from scorekeeper.event.model.records import Player, new_id
from scorekeeper.event.model.sheet import KEPT_AS, STATUSES, Seat, Sheet
from scorekeeper.exchange.layouts.found import Found
from scorekeeper.words import count, listed

_CLASHES_IN_A_MESSAGE = 10


class Clash(NamedTuple):
    """The file has a sheet number that the event already has, with other scores."""

    existing: Sheet
    differences: list[str]


@dataclass
class ImportPlan:
    new_players: list[Player] = field(default_factory=list)
    known_players: list[Player] = field(default_factory=list)
    new_sheets: list[Sheet] = field(default_factory=list)
    filled_sheets: list[Sheet] = field(default_factory=list)  # already there, but with blanks that the file fills
    unchanged_sheets: int = 0
    skipped_sheets: int = 0
    clashes: list[Clash] = field(default_factory=list)
    house_rules: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @property
    def adds_something(self) -> bool:
        return bool(self.new_players or self.new_sheets or self.filled_sheets or self.house_rules)

    @property
    def summary(self) -> str:
        amounts = (
            (self.new_players, "new player"),
            (self.new_sheets, "new sheet"),
            (self.filled_sheets, "filled-in sheet"),
        )
        told = [count(len(items), noun) for items, noun in amounts if items] + ["house rules"] * bool(self.house_rules)
        skipped = f", leaving out {count(self.skipped_sheets, 'conflicting sheet')}" * bool(self.skipped_sheets)
        return (listed(told) or "nothing new") + skipped


class Choices(NamedTuple):
    """`same_as` maps a name key in the file to a player's id. `clashes` is `refuse`, `skip` or `add`."""

    same_as: Mapping[str, str] = {}
    clashes: str = "refuse"


def lookalikes(event: Event, found: Found) -> dict[str, list[Player]]:
    """For each name that the event does not know, the players whom it may mean."""
    unknown = (player for player in found.players.values() if not event.find_player(player.display))
    return {p.id: like for p in unknown if (like := similar_players(event, p.name))}


def plan_import(event: Event, found: Found, choices: Choices) -> ImportPlan:
    plan = ImportPlan(notes=list(found.notes))
    ids, names = {}, {player.id: player.display for player in event.players.values()}
    for key, player in found.players.items():
        known = event.players.get(choices.same_as.get(key, "")) or event.find_player(player.display)
        if known and player.withdrawn and not known.withdrawn:
            plan.notes.append(f"The file has {known.display} as withdrawn. Here they are not, and that is kept.")
        player = known or player._replace(id=new_id())
        (plan.known_players if known else plan.new_players).append(player)
        ids[key], names[player.id] = player.id, player.display
    _plan_sheets(plan, event, [sheet.with_players_renamed(ids) for sheet in found.sheets], names, choices.clashes)
    if house_rules := event.house.with_settings(found.house_rules).differences(event.house):
        if event.sheets or event.house != HouseRules():
            plan.notes.append("The file has other house rules. This event's own are kept.")
        else:
            plan.house_rules = house_rules
    return plan


def _plan_sheets(plan: ImportPlan, event: Event, sheets: list[Sheet], names: dict[str, str], clashes: str) -> None:
    by_number = {(sheet.game, number_key(sheet.number)): sheet for sheet in event.sheets.values()}
    dates_by_scores: dict[object, set[str]] = defaultdict(set)
    for sheet in event.sheets.values():
        dates_by_scores[_scores(sheet)].add(sheet.date)
    planned: dict[str, Sheet] = {}
    unnumbered = []
    for sheet in sheets:
        if len(set(sheet.players)) < len(sheet.players):
            raise RefusedError(f"Two names on {sheet.title} are matched to the same player.")
        existing = by_number.get((sheet.game, number_key(sheet.number)))
        differences = _differences(existing, sheet, names) if existing else []
        if existing and differences:
            plan.clashes.append(Clash(existing, differences))
            plan.skipped_sheets += clashes == "skip"
        if not sheet.number or (differences and clashes == "add"):
            if _is_there(sheet, dates_by_scores[_scores(sheet)]):
                plan.unchanged_sheets += 1
            else:
                unnumbered.append(sheet)
        elif not differences:
            result = _filled(existing, sheet) if existing else sheet._replace(id=new_id())
            plan.unchanged_sheets += result == existing
            if result.status != sheet.status:
                plan.notes.append(f"{result.title} is marked “{STATUSES[result.status]}” here, and stays so.")
            if result != existing:
                planned[result.id] = by_number[sheet.game, number_key(sheet.number)] = result
        dates_by_scores[_scores(sheet)].add(sheet.date)
    with_planned = event.changed({("sheets", key): sheet for key, sheet in planned.items()})
    numbers = {game: iter(with_planned.free_numbers(game, len(unnumbered))) for game in BUILT_IN}
    plan.filled_sheets = [sheet for sheet in planned.values() if sheet.id in event.sheets]
    plan.new_sheets = [sheet for sheet in planned.values() if sheet.id not in event.sheets]
    plan.new_sheets += [sheet._replace(id=new_id(), number=next(numbers[sheet.game])) for sheet in unnumbered]


def _scores(sheet: Sheet) -> tuple[str, frozenset[Seat]]:
    seats = (seat._replace(paper_total=None) if sheet.kept != "totals" else seat for seat in sheet.seats)
    return sheet.game, frozenset(seats)


def _is_there(sheet: Sheet, dates_with_its_scores: set[str]) -> bool:
    """One player's total can come up again, so on another day it is another game."""
    if sheet.kept == "totals" and len(sheet.seats) == 1 and sheet.date:
        return not dates_with_its_scores.isdisjoint((sheet.date, ""))
    return bool(dates_with_its_scores)


def _differences(existing: Sheet, incoming: Sheet, names: dict[str, str]) -> list[str]:
    if existing.seats and incoming.seats and set(existing.players) != set(incoming.players):
        here, there = (listed(names[player] for player in sheet.players) for sheet in (existing, incoming))
        return [f"it has {here}, but the file has {there}"]
    if (
        existing.started
        and incoming.started
        and existing.kept != incoming.kept
        and _filled(existing, incoming) != existing
    ):
        return [f"it is written as {KEPT_AS[existing.kept].lower()}, but the file has {KEPT_AS[incoming.kept].lower()}"]
    theirs = {seat.player: (seat.paper_total, *seat.entries) for seat in incoming.seats}
    return [
        f"{cell_name(existing, names[seat.player], number)}, is {entry_text(old)}, but the file has {entry_text(new)}"
        for seat in existing.seats
        for number, (old, new) in enumerate(
            zip((seat.paper_total, *seat.entries), theirs.get(seat.player, ()), strict=False)
        )
        if old is not None and new is not None and old != new
    ]


def _filled(existing: Sheet, incoming: Sheet) -> Sheet:
    theirs = {seat.player: seat for seat in incoming.seats}

    def fill(seat: Seat) -> Seat:
        other = theirs.get(seat.player, seat)
        entries = tuple(new if old is None else old for old, new in zip(seat.entries, other.entries, strict=True))
        return Seat(seat.player, entries, other.paper_total if seat.paper_total is None else seat.paper_total)

    seats = tuple(map(fill, existing.seats or incoming.seats))
    if seats == existing.seats:
        return existing
    if existing.started:
        return existing._replace(seats=seats, date=existing.date or incoming.date, verification=None)
    return incoming._replace(
        id=existing.id,
        number=existing.number,
        date=incoming.date or existing.date,
        seats=seats,
        placement=existing.placement,
        rulings=existing.rulings,
        deals=incoming.deals or existing.deals,
        status=existing.status
        if existing.status == "practice"
        else incoming.status,  # a void blank that was played after all counts
    )


def clash_lines(clashes: list[Clash]) -> list[str]:
    return [f"{clash.existing.title}: {'; '.join(clash.differences[:4])}." for clash in clashes]


def import_found(desk: Desk, found: Found, source: str, choices: Choices) -> ImportPlan:
    desk.back_up("before an import")
    with desk.change() as draft:
        plan = plan_import(draft.event, found, choices)
        if plan.clashes and choices.clashes == "refuse":
            lines = "\n".join(clash_lines(plan.clashes)[:_CLASHES_IN_A_MESSAGE])
            what = count(len(plan.clashes), "sheet conflicts", "sheets conflict")
            raise RefusedError(f"Nothing was imported: {what} with scores already here.\n{lines}")
        draft.put(*plan.new_players)
        for sheet in (*plan.new_sheets, *plan.filled_sheets):
            put_imported(draft, sheet)
        put_house_rules(draft, plan.house_rules)
        draft.description = f"Imported {source}: {plan.summary}"
    return plan
