"""Records as plain values by field name, and back. The types come from the records' annotations."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from scorekeeper.event.sheets import entries
from scorekeeper.rules.rummy.round_check import Hand

Reader = Callable[[Any], Any]
_PLAIN_ALREADY = {int, str, bool, NoneType}  # nearly every value, so they are looked for first


def by_name(value: Any) -> Any:
    """Fit for JSON."""
    if type(value) in _PLAIN_ALREADY:
        return value
    if isinstance(value, Hand | entries.Mark):
        return entries.to_plain(value)
    if isinstance(value, tuple):
        plain = list(map(by_name, value))
        return dict(zip(value._fields, plain, strict=True)) if hasattr(value, "_fields") else plain
    return value.value if isinstance(value, Enum) else value


def frozen(value: Any) -> Any:
    """Makes values compare and print alike, whether or not they have been through JSON."""
    if type(value) in _PLAIN_ALREADY:
        return value
    if isinstance(value, Hand | entries.Mark):
        return entries.to_plain(value)
    if isinstance(value, list | tuple):
        return tuple(map(frozen, value))
    return value.value if isinstance(value, Enum) else value


@cache
def field_readers(record_type: type) -> dict[str, Reader]:
    return {name: reader(hint) for name, hint in get_type_hints(record_type).items()}


@cache
def reader(hint: Any) -> Reader:
    """Reads what `by_name` or `frozen` made. A value of the wrong type raises TypeError or ValueError."""
    if hint is Any:
        return frozen
    if hint == entries.Entry:
        return entries.from_plain
    if get_origin(hint) is tuple:
        read_item = reader(get_args(hint)[0])
        return lambda items: tuple(map(read_item, items))
    if isinstance(hint, UnionType):
        (read_present,) = (reader(each) for each in get_args(hint) if each is not NoneType)
        return lambda value: None if value is None else read_present(value)
    if issubclass(hint, Enum):
        read_member: Reader = hint
        return read_member
    if issubclass(hint, tuple):
        return lambda fields: _record(hint, fields)
    return lambda value: _exactly(hint, value)


def _record(record_type: Any, fields: Any) -> Any:
    readers = field_readers(record_type)
    pairs = fields.items() if isinstance(fields, dict) else zip(readers, fields, strict=True)
    return record_type(**{name: readers[name](value) for name, value in pairs})


def _exactly(kind: type, value: object) -> object:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r} is not {kind.__name__}")
    return value
