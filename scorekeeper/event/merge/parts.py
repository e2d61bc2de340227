"""A record taken apart into named plain values: the units in which changes are tracked and copies are merged."""

from typing import Any

from scorekeeper.event.model.cells import Cell
from scorekeeper.event.model.entries import from_plain, to_plain
from scorekeeper.event.model.games import GAMES
from scorekeeper.event.model.records import KINDS, Prize, Record
from scorekeeper.event.model.sheet import Correction, HoleDeal, Override, Placement, Ruling, Seat, Sheet, Verification

Parts = dict[str, Any]  # a part that is blank is left out
WHOLE = "*"  # the record itself: made or removed
SEATS = "seats"  # every column of a sheet at once, when they cannot be merged cell by cell

_AWARD_FIELDS = ("kind", "game", "place")
_TYPES = {kind: record_type for record_type, kind in KINDS.items()}
_SHEET_FIELDS = ("game", "number", "date", "status", "kept", "first_dealer")


def frozen(value: Any) -> Any:
    """Makes values compare equal whether or not they have been through JSON."""
    return tuple(map(frozen, value)) if isinstance(value, list | tuple) else value


def is_seat_part(part: str) -> bool:
    """Whether SEATS covers it. How the scores are written gives them their meaning, so it goes with them."""
    return part.startswith(("seat/", "score/")) or part == "kept"


def cell_of(part: str) -> Cell | None:
    """The cell that a part stands for, if it is a score."""
    kind, *place = part.split("/")
    return (place[0], int(place[1])) if kind == "score" else None


def parts_of(record: Record | None) -> Parts:
    if record is None:
        return {}
    if not isinstance(record, Sheet):
        parts = {name: frozen(value) for name, value in record._asdict().items() if name != "id"}
        if isinstance(record, Prize):  # these make sense only together
            parts["award"] = tuple(parts.pop(name) for name in _AWARD_FIELDS)
        return parts
    parts = {name: getattr(record, name) for name in _SHEET_FIELDS}
    parts |= {"columns": record.players, "verification": record.verification, "placement": record.placement}
    for seat in record.seats:
        parts[f"seat/{seat.player}"] = True
        for number, entry in enumerate((seat.paper_total, *seat.entries)):
            parts[f"score/{seat.player}/{number}"] = to_plain(entry)
    parts |= {f"typist/{name}": True for name in record.entered_by}
    parts |= {f"override/{override.round}": override for override in record.overrides}
    parts |= {f"deal/{deal.hole}": deal for deal in record.deals}
    parts |= {f"ruling/{r.at}/{r.round}": r for r in record.rulings}
    parts |= {f"correction/{c.at}/{c.player}/{c.round}/{c.old}/{c.new}": c for c in record.corrections}
    return {name: frozen(value) for name, value in parts.items() if value is not None and value != ""}


def from_parts(kind: str, record_id: str, parts: Parts) -> Record:
    if kind == "prizes":
        parts = parts | dict(zip(_AWARD_FIELDS, parts["award"], strict=True))
        del parts["award"]
    if kind != "sheets":
        record: Record = _TYPES[kind](record_id, **parts)
        return record

    def under(prefix: str) -> list[str]:
        return [name for name in parts if name.startswith(prefix)]

    columns = list(parts.get("columns", ()))
    seated = sorted(name.removeprefix("seat/") for name in under("seat/"))
    rounds = range(1, GAMES[parts["game"]].rounds + 1)
    return Sheet(
        record_id,
        **{name: parts[name] for name in _SHEET_FIELDS if name in parts},
        seats=tuple(
            Seat(
                player,
                tuple(from_plain(parts.get(f"score/{player}/{n}")) for n in rounds),
                parts.get(f"score/{player}/0"),
            )
            for player in sorted(seated, key=lambda each: columns.index(each) if each in columns else len(columns))
        ),
        entered_by=tuple(sorted(name.removeprefix("typist/") for name in under("typist/"))),
        verification=Verification(*parts["verification"]) if "verification" in parts else None,
        placement=Placement(*parts["placement"]) if "placement" in parts else None,
        overrides=tuple(sorted(Override(*parts[name]) for name in under("override/"))),
        rulings=tuple(sorted(Ruling(*parts[name]) for name in under("ruling/"))),
        corrections=tuple(sorted(Correction(*parts[name]) for name in under("correction/"))),
        deals=tuple(sorted(HoleDeal(*parts[name]) for name in under("deal/"))),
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
