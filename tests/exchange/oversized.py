"""Files just past each limit."""

import io
import zipfile

import openpyxl
import xlsxwriter

from tests.exchange.saving import WEEK, as_ods, as_text, saved


def zip_bomb():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 33_000_000)
    return content.getvalue()


def stray_cell():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "Name", 1
    return saved(book)


def many_sheets_workbook():
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        tab = book.add_worksheet()
        for at, row in enumerate([WEEK[0], *(["Golf", n, "Ada", *[5] * 9, *[None] * 4, 45] for n in range(50_001))]):
            tab.write_row(at, 0, row)
    return content.getvalue()


# Keyed by words that the refusal must have.
PAST_THE_LIMITS = {
    "5,000 players": lambda: as_text([["Name"], *([f"Guest {n}"] for n in range(5001))]),
    "50,000 sheets": lambda: as_text(
        [WEEK[0], *(["Rummy", n, name, *WEEK[1][3:]] for n in range(50_001) for name in "ABCD")]
    ),
    "20,000 rows": lambda: as_text([["Hole", "Ada"], *([n, n % 4] for n in range(1, 10))] * 2001),
    "32 MB": lambda: b"Name\n" + b"a\n" * 16_000_000,
    "700,000 rows": lambda: b"Name\n" + b"a\n" * 700_000,
    "20,000 characters": lambda: b"Name\n" + b"," * 30_000_000,
    "50,000 sheets, in a workbook": many_sheets_workbook,
    "8 MB": lambda: b"PK\x03\x04" + bytes(8_000_000),
    "Unpacked": zip_bomb,
    "stray cell": stray_cell,
    "2,000,000 cells": lambda: as_ods([["Name"]], repeat=16_000),
}
