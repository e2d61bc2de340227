"""Rows saved in each format, by libraries other than those that the product reads with."""

import csv
import io

import openpyxl
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from tests.support import CASES

WEEK = list(csv.reader((CASES / "week.csv").read_text(encoding="utf-8").splitlines()))


def as_text(rows, delimiter=",", encoding="utf-8", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(rows)
    return text.getvalue().encode(encoding)


def typed(rows):
    return [[int(cell) if isinstance(cell, str) and cell.isdigit() else cell or None for cell in row] for row in rows]


def saved(book):
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for row in typed(rows):
        book.active.append(row)
    return saved(book)


def as_xls(rows):
    book = xlwt.Workbook()
    tab = book.add_sheet("Scores")
    for at, row in enumerate(typed(rows)):
        for column, cell in enumerate(row):
            tab.write(at, column, cell)
    return saved(book)


def as_ods(rows, repeat=1):
    book, tab = OpenDocumentSpreadsheet(), Table(name="Scores")
    for row in typed(rows):
        tab.addElement(line := TableRow(numberrowsrepeated=repeat))
        for value in row:
            kind = {"valuetype": "float", "value": value} if isinstance(value, int) else {"valuetype": "string"}
            line.addElement(cell := TableCell(**kind, numbercolumnsrepeated=repeat))
            cell.addElement(P(text=value or ""))
    book.spreadsheet.addElement(tab)
    return saved(book)
