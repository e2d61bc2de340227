"""Reading XLSX, ODS and XLS workbooks."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import lru_cache, partial
from typing import Any

from scorekeeper.errors import ScorekeeperError, UnreadableError
from scorekeeper.exchange.reading.files import MEGABYTE, too_large
from scorekeeper.exchange.reading.workbook_size import unpack_modest

MAX_WORKBOOK_FILE = 8 * MEGABYTE

Tab = tuple[str, Callable[[], Iterator[tuple[int, list[str]]]]]


def read_workbook(data: bytes) -> list[Tab]:
    if len(data) > MAX_WORKBOOK_FILE:
        raise too_large("The workbook", MAX_WORKBOOK_FILE)
    try:
        return _zipped_tabs(data) if data.startswith(b"PK") else _xls_tabs(data)
    except (ScorekeeperError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # the readers raise many kinds, and a Rust panic is not an Exception
        raise UnreadableError(
            "This workbook cannot be opened: it is damaged, has a password, or is not a spreadsheet."
        ) from error


def _zipped_tabs(data: bytes) -> list[Tab]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = unpack_modest(archive)
    workbook = CalamineWorkbook.from_filelike(_with_errors_as_text(parts))
    return [
        (tab.name, partial(_rows, workbook.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)))
        for tab in workbook.sheets_metadata
        if tab.typ == SheetTypeEnum.WorkSheet and tab.visible == SheetVisibleEnum.Visible
    ]


def _with_errors_as_text(parts: dict[str, bytes]) -> io.BytesIO:
    """calamine reads #DIV/0! and its kind as blanks, and a broken score must not pass for a missing one."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml.replace(b' t="e"', b' t="str"'))
    content.seek(0)
    return content


def _xls_tabs(data: bytes) -> list[Tab]:
    # xlrd keeps rows ragged, where calamine would fill the whole rectangle up to one stray cell.
    import xlrd

    book = xlrd.open_workbook(file_contents=data, ragged_rows=True, logfile=io.StringIO())

    def value(kind: int, held: Any) -> Any:
        if kind == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(held, book.datemode)
        return "#ERROR" if kind == xlrd.XL_CELL_ERROR else bool(held) if kind == xlrd.XL_CELL_BOOLEAN else held

    return [
        (tab.name, partial(_rows, [list(map(value, tab.row_types(n), tab.row_values(n))) for n in range(tab.nrows)]))
        for tab in book.sheets()
        if not tab.visibility
    ]


def _rows(values: Iterable[list[Any]]) -> Iterator[tuple[int, list[str]]]:
    for number, row in enumerate(values, 1):
        yield number, [cell if type(cell) is str else _text(cell) for cell in row]


@lru_cache(maxsize=4096, typed=True)  # most cells hold one of a few small numbers
def _text(value: Any) -> str:
    if type(value) is float and value.is_integer():
        return str(int(value))
    return value.isoformat()[:10] if isinstance(value, date) else str(value)
