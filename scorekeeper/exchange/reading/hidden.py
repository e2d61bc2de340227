"""The rows and columns that a zipped workbook hides. calamine does not report them."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

_MOST = 100_000  # a sheet often hides all of its million unused rows
_HIDDEN = re.compile(rb"""\shidden=["'](?:1|true)["']""")
_COLLAPSED = re.compile(rb"""visibility=["']collapse["']""")


class Hidden(NamedTuple):
    """Counted from 0. Rows that only a filter hides are not among them."""

    rows: frozenset[int] = frozenset()
    columns: frozenset[int] = frozenset()


def hidden_lines(parts: Mapping[str, bytes]) -> list[Hidden]:
    """For each tab, in the workbook's order."""
    if "content.xml" in parts:
        tables = re.split(rb"<table:table[\s>]", parts["content.xml"])[1:]
        return [Hidden(frozenset(_collapsed(xml, b"row")), frozenset(_collapsed(xml, b"column"))) for xml in tables]
    links = _tags(parts.get("xl/_rels/workbook.xml.rels", b""), b"Relationship")
    targets = {_attribute(tag, b"Id"): _attribute(tag, b"Target").lstrip("/").removeprefix("xl/") for tag in links}
    tabs = _tags(parts.get("xl/workbook.xml", b""), b"sheet")
    return [_in_xlsx(parts.get(f"xl/{targets.get(_attribute(tag, b'id'))}", b"")) for tag in tabs]


def _tags(xml: bytes, name: bytes) -> list[bytes]:
    return re.findall(rb"<(?:\w+:)?" + name + rb"\s[^<>]*>", xml)


def _attribute(tag: bytes, name: bytes) -> str:
    match = re.search(rb"[\s:]" + name + rb"""=["']([^"']*)""", tag)
    return match[1].decode("utf-8", "replace") if match else ""


def _number(tag: bytes, name: bytes) -> int:
    text = _attribute(tag, name)
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else 1


def _in_xlsx(xml: bytes) -> Hidden:
    if b"hidden=" not in xml:
        return Hidden()
    rows = (
        [] if b"filterColumn" in xml else [_number(tag, b"r") - 1 for tag in filter(_HIDDEN.search, _tags(xml, b"row"))]
    )
    spans = [(_number(tag, b"min"), _number(tag, b"max")) for tag in filter(_HIDDEN.search, _tags(xml, b"col")[:200])]
    return Hidden(frozenset(rows), frozenset(at for low, high in spans for at in range(low - 1, min(high, 16_384))))


def _collapsed(xml: bytes, axis: bytes) -> Iterator[int]:
    position = 0
    for tag in re.findall(rb"<table:table-" + axis + rb"(?:\s[^<>]*)?/?>", xml) if b"collapse" in xml else ():
        repeat = _number(tag, b"number-" + axis + b"s-repeated")
        if _COLLAPSED.search(tag):
            yield from range(position, min(position + repeat, _MOST))
        position += repeat
