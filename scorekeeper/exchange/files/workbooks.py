"""Reading XLSX, ODS and XLS workbooks."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from scorekeeper.errors import ScorekeeperError, UnreadableError
from scorekeeper.exchange.files.text import MEGABYTE, too_large
from scorekeeper.exchange.files.workbook_xml import room_for, survey

MAX_WORKBOOK_FILE = 8 * MEGABYTE


class Tab(NamedTuple):
    name: str
    visible: bool
    rows: Iterator[list[str]]
    hidden_rows: set[int]
    hidden_columns: set[int]


def read_workbook(data: bytes) -> list[Tab]:
    if len(data) > MAX_WORKBOOK_FILE and not _is_export(data):
        raise too_large("The workbook", MAX_WORKBOOK_FILE)
    try:
        return _zipped_tabs(data) if data.startswith(b"PK") else _xls_tabs(data)
    except (ScorekeeperError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # the readers raise many kinds, and a Rust panic is not an Exception
        raise UnreadableError(
            "This workbook cannot be opened: it is damaged, has a password, or is not a spreadsheet."
        ) from error


def _is_export(data: bytes) -> bool:
    with suppress(Exception), zipfile.ZipFile(io.BytesIO(data)) as archive:  # damage raises many kinds
        return room_for(archive) > 1
    return False


def _zipped_tabs(data: bytes) -> list[Tab]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if any(name.endswith((".iwa", "Index.zip")) for name in archive.namelist()):
            raise UnreadableError(
                "This is a Numbers file. In Numbers, choose File > Export To > Excel, and import that."
            )
        surveyed = survey(archive)
    workbook, tabs = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    for tab in workbook.sheets_metadata:
        if tab.typ == SheetTypeEnum.WorkSheet:
            facts, visible = surveyed[tab.name], tab.visible == SheetVisibleEnum.Visible
            values = workbook.get_sheet_by_name(tab.name).to_python(skip_empty_area=False) if visible else []
            _put_errors(values, facts.errors)
            tabs.append(Tab(tab.name, visible, _rows(values), facts.hidden_rows, facts.hidden_columns))
    return tabs


def _put_errors(values: list[list[Any]], errors: dict[tuple[int, int], str]) -> None:
    """A broken score must not pass for a missing one."""
    for (row, column), text in errors.items():
        if row < len(values) and column < len(values[row]):
            values[row][column] = text


def _xls_tabs(data: bytes) -> list[Tab]:
    # xlrd keeps rows ragged, where calamine would fill the whole rectangle up to one stray cell.
    import xlrd

    book = xlrd.open_workbook(file_contents=data, ragged_rows=True, formatting_info=True, logfile=io.StringIO())

    def value(kind: int, held: Any) -> Any:
        if kind == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(held, book.datemode)
        return "#ERROR" if kind == xlrd.XL_CELL_ERROR else bool(held) if kind == xlrd.XL_CELL_BOOLEAN else held

    def hidden(lines: dict[int, Any]) -> set[int]:
        return {at for at, line in lines.items() if line.hidden}

    filtered = {name.scope for name in book.name_obj_list if name.name == "_FilterDatabase"}
    return [
        Tab(
            tab.name,
            not tab.visibility,
            _rows([list(map(value, tab.row_types(n), tab.row_values(n))) for n in range(tab.nrows)]),
            hidden({} if tab.number in filtered else tab.rowinfo_map),
            hidden(tab.colinfo_map),
        )
        for tab in book.sheets()
    ]


def _rows(values: Iterable[list[Any]]) -> Iterator[list[str]]:
    return ([cell if type(cell) is str else _text(cell) for cell in row] for row in values)


@lru_cache(maxsize=4096, typed=True)  # most cells hold one of a few small numbers
def _text(value: Any) -> str:
    if type(value) is float and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return value.isoformat() if isinstance(value, date) else str(value)
