"""Carrying on when the open file has been replaced, emptied, damaged or deleted."""

from pathlib import Path
from typing import NamedTuple

from scorekeeper.desk.copies import Backup, leave_out, write_over
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import MergeReport, merge_file
from scorekeeper.errors import NewerFormatError, ReplacedError, ScorekeeperError
from scorekeeper.storage.backups import RESCUED


class Recovery(NamedTuple):
    kept: Path | None = None  # the file that was found in the event's place
    merged: MergeReport | None = None
    not_merged: str = ""  # why


def recover(desk: Desk) -> Recovery:
    """Writes the event back from memory, and merges in the copy that had taken its place, if there was one."""
    with desk.turn():
        memory = desk.memory()
        if not (trouble := desk.trouble):  # it has mended itself, as when a sync finishes
            return Recovery()
        if isinstance(trouble.error, NewerFormatError):
            raise trouble.error
        replaced = isinstance(trouble.error, ReplacedError)
        why = "other copy" if replaced else "damaged"
        kept = write_over(desk.path, desk.file.database, memory, desk.organizer, why)
        _reload(desk)
    if not kept or not replaced:
        return Recovery(kept)
    try:
        return Recovery(kept, merge_file(desk, kept, only_a_copy=True))
    except ScorekeeperError as error:
        return Recovery(kept, not_merged=str(error))


def use_the_file(desk: Desk) -> None:
    """Gives up what is in memory, once that is in a backup, for whatever is now at the event's path."""
    with desk.turn():
        desk.back_up(RESCUED)
        _reload(desk)
    desk.back_up("after taking another copy")  # or the file would seem to have lost work


def bring_back(desk: Desk, ahead: Backup) -> MergeReport:
    report = merge_file(desk, ahead.path, name="a backup")
    leave_out(ahead)
    return report


def _reload(desk: Desk) -> None:
    desk.file.reload()
    desk.trouble = None
    desk.refresh()
