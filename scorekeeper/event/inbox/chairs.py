"""Seating someone on a phone's sheet, or taking them off. The columns, and so the deal, go by their keys."""

from scorekeeper.event.inbox.submissions import Column, Says, Submission, column_changes
from scorekeeper.event.names.text import id_from


def seating(sheet: Submission, at: int, column: Column) -> Says:
    """It goes in front of the column that is now at `at`, or else at the end."""
    keys = sheet.column_keys
    before = keys[at - 1] if at else ""
    # The key has the name in it, since someone else may take that place on another laptop.
    name = id_from("column", column.name)
    if at == len(keys):
        return column_changes(f"{max(f'{at:02}', before)}.{name}", None, column)
    while f"{before}.{name}" >= keys[at]:
        before += "."  # which sorts ahead of every digit and letter
    moved = {"dealer": sheet.first_dealer + 1} if at <= sheet.first_dealer else {}
    return column_changes(f"{before}.{name}", None, column) | moved


def removal(sheet: Submission, at: int) -> Says:
    """Its scores are blanked too, since the same name may be seated there again."""
    key, old, dealer = sheet.column_keys[at], sheet.columns[at], sheet.first_dealer
    blanked = column_changes(key, old, old._replace(entries=(None,) * len(old.entries)))
    return blanked | {f"name/{key}": None, "dealer": (dealer - (at < dealer)) % (len(sheet.columns) - 1)}
