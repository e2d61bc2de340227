"""What happens to the open file behind the window's back."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from scorekeeper import paths
from scorekeeper.desk import copies
from scorekeeper.desk.commands import events
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.desk.recovery import bring_back, recover, use_the_file
from scorekeeper.errors import (
    DamagedFileError,
    MissingFileError,
    NewerFormatError,
    RefusedError,
    ReplacedError,
    StorageError,
)
from scorekeeper.storage import backups
from scorekeeper.storage.database import Database
from tests.desk.laptops import copy_of
from tests.finalizing import make_final
from tests.support import CASES, correct, score, submit, undo

SPOILERS = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut in half": lambda path: os.truncate(path, path.stat().st_size // 2),
    "cut by a byte": lambda path: os.truncate(path, path.stat().st_size - 1),
    "overwritten": lambda path: path.write_text("junk" * 5000),
    "removed": Path.unlink,
    "replaced by an old format": lambda path: shutil.copy(CASES / "format-1.scorekeeper", path),
}


def newest_backup(desk):
    return Desk(backups.list_backups(desk.path)[0].path, "")


def found_ahead(path):
    Desk(path, "").back_up()
    return copies.backups_ahead(path)


def send(desk, name):
    submit(desk, name)


def test_an_older_copy_put_over_the_file_loses_nothing(week):
    older = copy_of(week)
    correct(older, 1, "Ivy", 2, 16)
    correct(week, 1, "Fern", 1, 26)
    shutil.copy(older.path, week.path)
    for refused in (week.refresh, lambda: correct(week, 1, "Fern", 3, 55)):
        with pytest.raises(ReplacedError):
            refused()
    assert score(week, 1, "Fern", 1) == score(Desk(week.trouble.backup, ""), 1, "Fern", 1) == 26
    assert week.path.read_bytes() == older.path.read_bytes()
    recovery = recover(week)
    assert recovery.merged.conflicts == 0 and recovery.kept.read_bytes() == older.path.read_bytes() and not week.trouble
    reopened = Desk(week.path, "")
    assert (score(reopened, 1, "Fern", 1), score(reopened, 1, "Ivy", 2)) == (26, 16)


def test_a_copy_that_has_all_of_our_work_is_taken_in_silence(week):
    other = copy_of(week)
    correct(other, 1, "Ivy", 2, 16)
    correct(week, 1, "Fern", 1, 26)
    merge_file(other, week.path)
    shutil.copy(other.path, week.path)
    week.refresh()
    assert (score(week, 1, "Fern", 1), score(week, 1, "Ivy", 2), week.trouble) == (26, 16, None)


def test_undo_follows_a_copy_that_had_done_nothing_but_merge_ours(week):
    other = copy_of(week)
    correct(week, 1, "Fern", 1, 26)
    merge_file(other, week.path)
    shutil.copy(other.path, week.path)
    week.refresh()
    for _ in range(2):
        undo(week)
    assert not week.event.sheets and Desk(week.path, "").event == week.event


def test_a_copy_that_lacks_only_a_phones_sheet_is_noticed(week):
    older = copy_of(week)
    submit(week, "s")
    shutil.copy(older.path, week.path)
    with pytest.raises(ReplacedError):
        week.refresh()
    recover(week)
    assert list(Desk(week.path, "").inbox) == ["s"]


@pytest.mark.parametrize("theirs", ["t", "tuv"])
def test_a_copy_with_other_phones_sheets_does_not_pass_for_ours(week, theirs):
    other = copy_of(week)
    send(week, "s")
    for name in theirs:
        send(other, name)
    shutil.copy(other.path, week.path)
    with pytest.raises(ReplacedError):
        week.refresh()
    recover(week)
    assert Desk(week.path, "").inbox.keys() == {"s", *theirs}


def test_a_copy_does_not_unlock_a_final_event_in_silence(week):
    other = copy_of(week)
    make_final(week)
    merge_file(other, week.path)
    correct(other, 1, "Ivy", 2, 16)
    shutil.copy(other.path, week.path)
    assert "final" in recover(week).not_merged and Desk(week.path, "").event.is_final


@pytest.mark.parametrize("work", [lambda desk: correct(desk, 1, "Fern", 1, 26), lambda desk: send(desk, "s")])
def test_an_older_copy_put_over_a_closed_file_is_noticed_until_it_is_merged(week, work):
    older = copy_of(week)
    work(week)
    week.back_up()
    assert not found_ahead(week.path)
    shutil.copy(older.path, week.path)
    (ahead,) = found_ahead(week.path)
    assert found_ahead(week.path) == [ahead]
    bring_back(reopened := Desk(week.path, ""), ahead)
    assert (reopened.event, reopened.inbox) == (week.event, week.inbox) and not found_ahead(week.path)


def test_going_back_on_purpose_is_not_called_lost_work(week):
    other = copy_of(week)
    correct(other, 1, "Ivy", 2, 16)
    merge_file(week, other.path)
    week.back_up()
    undo(week)
    assert not found_ahead(week.path)
    copies.restore_backup(backups.list_backups(week.path)[-1], week.path)
    assert not found_ahead(week.path)
    week.path.unlink()
    events.create_event(week.path, "Another", "Olga")
    assert not found_ahead(week.path)


def test_a_deleted_file_is_noticed_and_put_back(week):
    saved = week.path.read_bytes()
    for mend in (lambda: week.path.write_bytes(saved), lambda: recover(week)):
        week.path.unlink()
        with pytest.raises(MissingFileError):
            week.refresh()
        assert Desk(week.trouble.backup, "").event == week.event
        mend()
        week.refresh()
        assert not week.trouble and Desk(week.path, "").event == week.event


@pytest.mark.parametrize("found_by", ["a write", "a backup"])
def test_damage_in_the_middle_stays_known_until_it_is_repaired(week, found_by):
    with closing(sqlite3.connect(week.path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'seats'").fetchone()
    with week.path.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    if found_by == "a backup":
        week.back_up("now")
    else:
        with pytest.raises(DamagedFileError):
            correct(week, 1, "Fern", 1, 26)
    for _ in range(2):
        with pytest.raises(DamagedFileError):
            week.refresh()
        os.utime(week.path)
    assert recover(week).kept and Desk(week.path, "").event == week.event


def test_another_event_put_over_an_untouched_one_is_kept_and_not_merged(tmp_path, week):
    desk = events.create_sample(tmp_path / "sample.scorekeeper", "Olga")
    mine = desk.event
    shutil.copy(week.path, desk.path)
    recovery = recover(desk)
    assert "does not look like a copy" in recovery.not_merged
    assert Desk(desk.path, "").event == mine and Desk(recovery.kept, "").event == week.event


def test_the_organizer_can_take_the_other_copy(week):
    older = copy_of(week)
    correct(week, 1, "Fern", 1, 26)
    shutil.copy(older.path, week.path)
    use_the_file(week)
    rescued = next(each for each in backups.list_backups(week.path) if each.reason == backups.RESCUED)
    assert (score(week, 1, "Fern", 1), score(Desk(rescued.path, ""), 1, "Fern", 1), week.trouble) == (25, 26, None)
    assert not found_ahead(week.path)


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_copies_and_backups_of_a_spoiled_file_come_from_memory(week, spoil):
    correct(week, 1, "Fern", 1, 26)
    spoil(week.path)
    with pytest.raises(StorageError):
        correct(week, 1, "Fern", 3, 55)
    week.back_up()
    rescued = copy_of(week)
    assert rescued.event == newest_backup(week).event == week.event and score(week, 1, "Fern", 1) == 26
    assert "25 changed to 26" in rescued.history()[1].description
    correct(rescued, 1, "Fern", 3, 55)
    undo(rescued)
    with pytest.raises(RefusedError, match="nothing to undo"):
        undo(Desk(rescued.path, ""))


@pytest.mark.parametrize("damage", list(SPOILERS)[:4])
def test_a_damaged_file_is_repaired_from_memory(week, damage):
    SPOILERS[damage](week.path)
    damaged = week.path.read_bytes()
    assert recover(week).kept.read_bytes() == damaged
    correct(week, 1, "Fern", 1, 26)
    assert Desk(week.path, "").event == week.event and len(week.event.sheets) == 24


def test_a_score_changed_behind_the_journal_does_not_reach_a_copy(week):
    with closing(sqlite3.connect(week.path)) as connection, connection:
        connection.execute("UPDATE seats SET paper_total = 1")
    assert copy_of(week).event == week.event


def test_a_copy_that_does_not_read_back_is_not_called_saved(week, tmp_path, monkeypatch):
    monkeypatch.setattr(Database, "copy_into", lambda *_, **__: None)
    monkeypatch.setattr("scorekeeper.storage.copying._write_memory", lambda *_: None)
    with pytest.raises(StorageError, match="stick"):
        copies.save_copy(week, tmp_path / "stick.scorekeeper")
    assert not list(tmp_path.glob("stick*"))


def test_a_file_upgraded_by_a_newer_release_is_never_written(week):
    with closing(sqlite3.connect(week.path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num='99'")
    before = week.path.read_bytes()
    for write in (lambda: correct(week, 1, "Fern", 1, 26), lambda: undo(week), lambda: week.add_photo(b"x")):
        with pytest.raises(NewerFormatError):
            write()
    with pytest.raises(NewerFormatError):
        recover(week)
    assert week.path.read_bytes() == before


@pytest.mark.parametrize("reason", [backups.BEFORE_UPGRADE, backups.RESCUED])
def test_an_irreplaceable_backup_is_never_thinned(reason):
    now = datetime(2026, 7, 1, 12, 59, tzinfo=UTC)
    taken = [backups.Backup(now - timedelta(minutes=n), reason if n == 15 else "automatic", Path()) for n in range(20)]
    assert set(taken[10:19]) - set(backups.surplus(taken, now)) == {taken[15]}


def hot_journal(path):
    """As a crash in mid-write leaves it."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA cache_size=1; BEGIN; DELETE FROM seats; DELETE FROM journal; DELETE FROM players"
        )
        journal = Path(f"{path}-journal").read_bytes()
    assert journal[:4] == b"\xd9\xd5\x05\xf9"
    return journal


@pytest.mark.parametrize("how", ["new", "copy", "restore"])
def test_a_leftover_journal_damages_no_new_file(week, tmp_path, how):
    target = tmp_path / "again.scorekeeper"
    small = events.create_event(tmp_path / "small.scorekeeper", "Fresh", "Olga")
    small.back_up()
    Path(f"{target}-journal").write_bytes(hot_journal(week.path))
    if how == "new":
        events.create_event(target, "Fresh", "Olga")
    elif how == "copy":
        copies.save_copy(small, target)
    else:
        copies.restore_backup(backups.list_backups(small.path)[0], target)
    event = Desk(target, "").event
    assert (event.name, event.players) == ("Fresh", {}) and list(tmp_path.glob("*left over*"))


@pytest.mark.parametrize(("refusals", "written"), [(5, True), (100, False)])
def test_a_file_that_another_program_holds_is_tried_again(tmp_path, monkeypatch, refusals, written):
    waits, replace = [], Path.replace

    def held(source, target):
        if len(waits) < refusals:
            raise PermissionError
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(paths.time, "sleep", waits.append)
    if written:
        events.create_event(tmp_path / "held.scorekeeper", "Held", "Olga")
    else:
        with pytest.raises(StorageError, match="OneDrive"):
            events.create_event(tmp_path / "held.scorekeeper", "Held", "Olga")
    assert (tmp_path / "held.scorekeeper").exists() == written and sum(waits) == pytest.approx(0.5 if written else 2)


def test_a_commit_and_a_rename_are_synced(desk, tmp_path, monkeypatch):
    with closing(desk.file.database.connect()) as connection:
        assert connection.execute("PRAGMA synchronous").fetchone() == (3,)
    synced = []
    monkeypatch.setattr(paths, "_sync_folder", synced.append)
    copy_of(desk)
    assert synced == [tmp_path]
