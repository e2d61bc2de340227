"""Recognizing the same person, and the same paper sheet, in two copies of an event."""

from collections import defaultdict
from collections.abc import Callable, Container, Mapping
from dataclasses import replace
from typing import Any

from scorekeeper.event.merge.parts import parts_of
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key, number_key
from scorekeeper.event.records.details import Announced
from scorekeeper.event.records.merges import Alias, Conflict
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.same_game import PAST_CHANCE, agreement, same_game, share_an_origin
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.event.sheets.sheet import Kept, Sheet

_CERTAIN = 3  # above any likeness of numbers and scores


def resolved(aliases: dict[str, str]) -> dict[str, str]:
    """Each id's final id. Where two laptops merged a pair in opposite directions, the lowest id wins."""
    final = {}
    for start in aliases:
        trail = [start]
        while trail[-1] in aliases and aliases[trail[-1]] not in trail:
            trail.append(aliases[trail[-1]])
        end = min(trail[trail.index(aliases[trail[-1]]) :]) if trail[-1] in aliases else trail[-1]
        if end != start:
            final[start] = end
    return final


def at_one_table(new_ids: dict[str, str], *events: Event) -> set[str]:
    """Those who would play against themselves, and so are other people, whatever a copy says."""
    clashing = set()
    for sheet in (sheet for event in events for sheet in event.sheets.values()) if new_ids else ():
        players = [new_ids.get(player, player) for player in sheet.players]
        if len(set(players)) < len(players):
            clashing |= {old for old, new in zip(sheet.players, players, strict=True) if players.count(new) > 1}
    return clashing


def renamed_part(part: str, new_ids: dict[str, str]) -> str:
    return "/".join(new_ids.get(piece, piece) for piece in part.split("/"))


def renamed_id(kind: str, record_id: str, new_ids: dict[str, str]) -> str:
    if kind != "pairs":
        return new_ids.get(record_id, record_id)
    topic, *pair = renamed_part(record_id, new_ids).split("/")
    return "/".join((topic, *sorted(pair)))


def _renamed_value(value: Any, new_ids: dict[str, str]) -> Any:
    if isinstance(value, tuple):
        return tuple(_renamed_value(each, new_ids) for each in value)
    return renamed_part(value, new_ids) if isinstance(value, str) else value


def conflict_id(kind: str, record: str, part: str) -> str:
    return f"{kind}:{record}:{part}"


def moved(records: Mapping[str, Any], new_ids: dict[str, str], edited: Container[str] = ()) -> dict[str, Any]:
    """Where several become one, the one that is already there stays, unless another has been edited and it has not."""
    staying = {key: record for key, record in records.items() if key not in new_ids}
    sources = dict(zip(staying, staying, strict=True))
    for old in sorted((key for key in records if key in new_ids), reverse=True):
        new = new_ids[old]
        if new not in staying or (old in edited and sources[new] not in edited):
            staying[new], sources[new] = records[old]._replace(id=new), old
    return staying


def with_ids(event: Event, new_ids: dict[str, str], edited: Container[str] = ()) -> Event:
    """The event with records moved to their new ids."""
    if not new_ids:
        return event
    pairs = (pair.with_ids(new_ids) for pair in event.pairs.values())
    conflicts = []
    for each in event.conflicts.values():
        record, part = renamed_id(each.kind, each.record, new_ids), renamed_part(each.part, new_ids)
        others = _renamed_value(each.others, new_ids)
        conflicts.append(Conflict(conflict_id(each.kind, record, part), each.kind, record, part, others))
    return replace(
        event,
        players=moved(event.players, new_ids, edited),
        sheets=moved({key: sheet.with_players_merged(new_ids) for key, sheet in event.sheets.items()}, new_ids),
        prizes=moved({key: prize.with_players_renamed(new_ids) for key, prize in event.prizes.items()}, new_ids),
        pairs={pair.id: pair for pair in pairs if pair.one != pair.other},
        sources={key: source.with_ids(new_ids) for key, source in event.sources.items()},
        details=event.details._replace(
            ceremony=tuple(new_ids.get(prize, prize) for prize in event.details.ceremony),
            announced=event.details.announced
            and tuple(Announced(new_ids.get(a, a), new_ids.get(b, b), name) for a, b, name in event.details.announced),
        ),
        conflicts={conflict.id: conflict for conflict in conflicts},
    )


def joining(one: str, other: str) -> Alias:
    return Alias(max(one, other), min(one, other))


def _same_by(key: Callable[[Any], object], mine: Mapping[str, Any], theirs: Mapping[str, Any]) -> list[Alias]:
    only_mine = {key(record): record_id for record_id, record in mine.items() if record_id not in theirs}
    return [
        joining(match, record_id)
        for record_id, record in theirs.items()
        if record_id not in mine and (match := only_mine.pop(key(record), None))
    ]


def same_prizes(mine: Event, theirs: Event) -> list[Alias]:
    return _same_by(
        lambda p: (parts_of(p)["award"], name_key(p.title) * (p.kind == "choice")), mine.prizes, theirs.prizes
    )


def same_sheets(mine: Event, theirs: Event) -> list[Alias]:
    """Pairs the sheets that each laptop made by itself, the surest pairs first."""
    my_own = {key: sheet for key, sheet in mine.sheets.items() if key not in theirs.sheets}
    their_own = {key: sheet for key, sheet in theirs.sheets.items() if key not in mine.sheets}
    # Most are one paper typed alike on both, which needs no scoring to see.
    aliases = _same_by(lambda s: (s.game, number_key(s.number), s.date, s.status, s.content), my_own, their_own)
    taken = {each for alias in aliases for each in alias}
    results = Results(mine), Results(theirs)
    index = defaultdict(list)
    for sheet in my_own.values():
        if sheet.id not in taken:
            for key in _keys(sheet, results[0]):
                index[key].append(sheet)
    pairs = []
    for other in their_own.values() if index else ():
        if other.id not in taken:
            candidates = {sheet.id: sheet for key in _keys(other, results[1]) for sheet in index.get(key, ())[:40]}
            for sheet in candidates.values():
                if likeness := _likeness(sheet, other, *results):
                    pairs.append((-likeness, joining(sheet.id, other.id)))
    for _, alias in sorted(pairs):
        if taken.isdisjoint(alias):
            aliases.append(alias)
            taken.update(alias)
    return aliases


def is_doubtful(one: Sheet, other: Sheet, event: Event) -> bool:
    """Whether two sheets that look like one paper could as well be two games."""
    if one.content == other.content or not (one.started and other.started) or share_an_origin(one, other):
        return False
    matches = agreement(one, check_sheet(one, event.house), other, check_sheet(other, event.house))
    if all(matches):
        return len(matches) < PAST_CHANCE
    # Choosing cell by cell could not give back two games if either has scores that the other lacks.
    return not same_game(matches, one, other) or _filled(one) != _filled(other)


def _filled(sheet: Sheet) -> set[tuple[str, int]]:
    return {(seat.player, at) for seat in sheet.seats for at, entry in enumerate(seat.entries) if entry is not None}


def _keys(sheet: Sheet, results: Results) -> list[object]:
    totals = frozenset(zip(sheet.players, results.sheet(sheet.id).totals, strict=True))
    return [(sheet.game, key) for key in (number_key(sheet.number), frozenset(sheet.players), totals, *sheet.origins)]


def _likeness(one: Sheet, other: Sheet, mine: Results, theirs: Results) -> float:
    """0 for different games."""
    if share_an_origin(one, other):
        return _CERTAIN
    matches = agreement(one, mine.sheet(one.id), other, theirs.sheet(other.id))
    share = sum(matches) / len(matches) if matches else 0
    players, others = set(one.players), set(other.players)
    if number_key(one.number) != number_key(other.number):
        return share if players == others and same_game(matches, one, other) else 0
    if not matches:  # one of them is still blank, or they hold different rounds
        return 0.1 if (players <= others or others <= players) and one.status == other.status else 0
    if Kept.TOTALS in (one.kept, other.kept) and sum(matches) < 2 and one.date != other.date:  # one total can be chance
        return 0
    return 1 + share if share >= 0.5 and (len(matches) > 1 or players == others) else 0
