"""A record taken apart into named plain values: the units in which changes are tracked and copies are merged."""

from typing import Any, NamedTuple, TypeVar

from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.model import Record
from scorekeeper.event.plain import by_name, field_readers, frozen, reader
from scorekeeper.event.records.past import PastEvent
from scorekeeper.event.records.players import Playoff
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.sheets.cells import Cell
from scorekeeper.event.sheets.entries import from_plain, to_plain
from scorekeeper.event.sheets.sheet import HoleDeal, Penalty, Seat, Sheet
from scorekeeper.event.sheets.sources import SavedMapping, Source

Parts = dict[str, Any]  # a part that is blank is left out
R = TypeVar("R", bound=Record)

WHOLE = "*"  # the record itself: made or removed
SEATS = "seats"  # every column of a sheet at once, when they cannot be merged cell by cell
ALL = "all"  # the one part of a record that is only ever written whole
# Fields that are sets, and the prefix of each member's part. Two laptops can each add a member.
SETS = {
    "entered_by": "typist",
    "photos": "photo",
    "submissions": "submission",
    "steps_seen": "step seen",
    "entered_as": "entered as",
    "former_names": "former name",
    "short_names": "short name",
    "groups": "group",
    "stood_down": "stood down",
    "final_stands": "final stands",
    "merged_ids": "merged",
}

_SHEET_FIELDS = ("number", "date", "status", "kept", "first_dealer", "verification", "placement")
SHEET_FLAGS = ("kept_known", "dealer_known")  # parts only while true, so that what either laptop knows is kept
_SHEET_NOTES = {
    "overrides": "override/",
    "rulings": "ruling/",
    "corrections": "correction/",
    "deals": "deal/",
    "dashes": "dash/",
}


class AwardedFor(NamedTuple):
    """The fields of a prize that make sense only together."""

    kind: PrizeKind
    game: str
    place: int
    group: str
    games: tuple[str, ...]


_NESTED: dict[str, Any] = {"award": AwardedFor, "deal": HoleDeal, "penalty": Penalty, "playoffs": tuple[Playoff, ...]}


def value_by_name(part: str, value: Any) -> Any:
    """A part's value as a conflict stores it."""
    shape = _NESTED.get(part.partition("/")[0])
    return by_name(reader(shape)(value) if shape and value is not None else value)


def value_from_names(part: str, stored: Any) -> Any:
    shape = _NESTED.get(part.partition("/")[0])
    return frozen(reader(shape)(stored) if shape and stored is not None else stored)


def is_seat_part(part: str) -> bool:
    """Whether SEATS covers it. How the scores are written gives them their meaning, so it goes with them."""
    return part.startswith(("seat/", "score/", "penalty/")) or part == "kept"


def cell_of(part: str) -> Cell | None:
    """The cell that a part stands for, if it is a score."""
    kind, *place = part.split("/")
    return (place[0], int(place[1])) if kind == "score" else None


def penalized(part: str) -> str:
    """The player whose penalty a part stands for, if it is one."""
    return part.removeprefix("penalty/") if part.startswith("penalty/") else ""


def parts_of(record: Record | None) -> Parts:
    if record is None:
        return {}
    if isinstance(record, HouseRules):
        return record.settings
    if isinstance(record, PastEvent | Source | SavedMapping):
        return {ALL: frozen(record)}
    fields = record._asdict()
    members = {f"{prefix}/{each}": True for name, prefix in SETS.items() for each in fields.pop(name, ())}
    if isinstance(record, Sheet):
        return _sheet_parts(record) | members
    if isinstance(record, Prize):
        fields["award"] = [fields.pop(name) for name in AwardedFor._fields]
    return {name: frozen(value) for name, value in fields.items() if name != "id" and value is not None} | members


def _sheet_parts(sheet: Sheet) -> Parts:
    parts: Parts = {name: getattr(sheet, name) for name in _SHEET_FIELDS} | {"columns": sheet.players}
    parts |= {f"override/{override.round}": override for override in sheet.overrides}
    parts |= {f"deal/{deal.hole}": deal for deal in sheet.deals}
    parts |= {name: True for name in SHEET_FLAGS if getattr(sheet, name)}
    parts |= {f"dash/{dash.player}/{dash.round}": dash for dash in sheet.dashes}
    parts |= {f"ruling/{r.at}/{r.round}": r for r in sheet.rulings}
    parts |= {f"correction/{c.at}/{c.player}/{c.round}/{c.old}/{c.new}": c for c in sheet.corrections}
    parts = {name: frozen(value) for name, value in parts.items() if value is not None and value != ""}
    for player, entries, paper_total, penalty in sheet.seats:
        parts[f"seat/{player}"] = True
        if penalty:
            parts[f"penalty/{player}"] = frozen(penalty)
        for number, entry in enumerate((paper_total, *entries)):
            if entry is not None:
                parts[f"score/{player}/{number}"] = to_plain(entry)
    return parts


def rebuilt(record: R, parts: Parts) -> R:
    """The record with the same id that has these parts."""
    record_type: Any = type(record)
    made: R
    if isinstance(record, HouseRules):
        made = record_type().with_settings(parts)
    elif ALL in parts:
        made = reader(record_type)(parts[ALL])
    else:
        readers = field_readers(record_type)
        given = {name: value for name, value in parts.items() if name in readers}
        given |= {name: _members(parts, f"{prefix}/") for name, prefix in SETS.items() if name in readers}
        if isinstance(record, Prize):
            given |= dict(zip(AwardedFor._fields, parts["award"], strict=True))
        fields = {name: readers[name](value) for name, value in given.items()}
        if isinstance(record, Sheet):
            fields |= {"spec": record.spec, "seats": _seats(parts, record.spec.rounds)}
            for name, prefix in _SHEET_NOTES.items():
                fields[name] = readers[name](sorted(parts[prefix + each] for each in _members(parts, prefix)))
        made = record_type(record.id, **fields)
    return made


def _members(parts: Parts, prefix: str) -> list[str]:
    return sorted(name.removeprefix(prefix) for name in parts if name.startswith(prefix))


def _seats(parts: Parts, rounds: int) -> tuple[Seat, ...]:
    columns = list(parts.get("columns", ()))
    seated = sorted(_members(parts, "seat/"), key=lambda p: columns.index(p) if p in columns else len(columns))
    return tuple(
        Seat(
            player,
            tuple(from_plain(parts.get(f"score/{player}/{number}")) for number in range(1, rounds + 1)),
            parts.get(f"score/{player}/0"),
            reader(Penalty | None)(parts.get(f"penalty/{player}")),
        )
        for player in seated
    )


def changed_parts(before: Record | None, after: Record | None) -> list[str]:
    if before is None or after is None:
        return [WHOLE]
    old, new = parts_of(before), parts_of(after)
    return sorted(name for name in old.keys() | new.keys() if old.get(name) != new.get(name))


def part_value(parts: Parts, part: str) -> Any:
    """One part, or for WHOLE and SEATS many of them as sorted pairs."""
    if part == WHOLE:
        return tuple(sorted(parts.items())) or None
    if part == SEATS:
        return tuple(sorted((name, value) for name, value in parts.items() if is_seat_part(name)))
    return parts.get(part)


def with_part(parts: Parts, part: str, value: Any) -> Parts:
    if part == WHOLE:
        return dict(value or ())
    if part == SEATS:
        return {name: kept for name, kept in parts.items() if not is_seat_part(name)} | dict(value)
    return {name: kept for name, kept in (parts | {part: value}).items() if kept is not None}
