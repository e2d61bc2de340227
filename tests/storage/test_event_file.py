import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from scorekeeper.desk import copies
from scorekeeper.desk.commands import events, players
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import DamagedFileError, RefusedError, StorageError
from scorekeeper.event.prizes.awards import awards
from scorekeeper.storage import backups, schema
from scorekeeper.storage.database import Database
from tests.storage.future_format import pretend_next_release
from tests.support import CASES, ROOT, correct, import_file, places, redo, score, sheet_numbered, undo

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX users and signals")


def execute(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def reasons(desk):
    return [backup.reason for backup in backups.list_backups(desk.path)]


def test_the_migrations_make_the_schema(desk):
    with desk.file.database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


@pytest.mark.parametrize("version", [1, 2])
def test_every_released_format_opens_whole(version, tmp_path):
    desk = Desk(Path(shutil.copy(CASES / f"format-{version}.scorekeeper", tmp_path)), "Olga")
    event, first, golf = desk.event, sheet_numbered(desk, 1), sheet_numbered(desk, 13, "golf")
    assert (event.name, len(event.players), len(event.sheets), event.house.every_game.tie_breaks) == (
        "Harbour Week",
        13,
        {1: 26, 2: 28}[version],
        ("playoff",),
    )
    assert places(desk.results)[:3] == [(1, "Ivy"), (2, "Jon"), (3, "Hana")]
    assert (first.verification.by, first.rulings[0].text, first.corrections[0].old) == ("Piet", "Opens with 30", "25")
    assert (desk.results.sheet(first.id).points[0][0], golf.deals[0].title, golf.override(1).note) == (
        25,
        "deal 1",
        "A penalty",
    )
    assert (len(event.conflicts), len(event.aliases), sheet_numbered(desk, 13).placement.table) == (1, 1, 1)
    assert event.find_player("Pat (Room 12)").withdrawn and event.find_player("Jon").playoffs == (("golf", 1, 1),)
    assert [each.receives for each in awards(desk.results) if each.prize.thing == "A cup"] == ["A cup and €50.00"]
    while not desk.event.is_final:
        undo(desk)
    assert not desk.event.conflicts and len(desk.history()) > 20
    while desk.redo_text:
        redo(desk)
    assert desk.event == event


def test_an_upgrade_keeps_everything_and_backs_up_first(week, tmp_path, monkeypatch):
    pretend_next_release(tmp_path, monkeypatch.setattr)
    assert Desk(week.path, "Olga").event == week.event
    assert execute(week.path, "SELECT count(extra) FROM sheets") == [(0,)] and reasons(week)[0] == "before an upgrade"


def test_a_failed_upgrade_changes_nothing(week, tmp_path, monkeypatch):
    before = week.path.read_bytes()
    pretend_next_release(tmp_path, monkeypatch.setattr, '    op.execute("DELETE FROM players")\n')
    with pytest.raises(StorageError, match="left as it is"):
        Desk(week.path, "Olga")
    assert week.path.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_text("Player\nAda\n" * 40), "not a Scorekeeper event"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-30000] + b"\xff" * 30000), "damaged"),
        (lambda path: execute(path, "PRAGMA application_id=7"), "another program"),
        (lambda path: execute(path, "UPDATE alembic_version SET version_num='99'"), "newer version"),
        (lambda path: execute(path, "UPDATE seats SET entries='[1,2'"), "damaged"),
        (lambda path: execute(path, "UPDATE seats SET entries='[1,2]'"), "damaged"),
        (lambda path: execute(path, "DELETE FROM players"), "damaged"),
        (lambda path: execute(path, "DROP TABLE prizes"), "damaged"),
    ],
)
def test_a_bad_file_is_refused_by_cause_and_left_alone(week, spoil, cause):
    spoil(week.path)
    before = week.path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        Desk(week.path, "Olga")
    assert week.path.read_bytes() == before


def test_a_new_event_never_overwrites(week):
    with pytest.raises(RefusedError, match="already exists"):
        events.create_event(week.path, "Again", "Olga")
    assert Desk(week.path, "").event == week.event


def test_awkward_folder_names(tmp_path):
    (tmp_path / "50% #1 ü").mkdir()
    desk = events.create_event(tmp_path / "50% #1 ü" / "a&b=c.scorekeeper", "'); DROP TABLE players; --", "Olga")
    assert Desk(desk.path, "").event.name == "'); DROP TABLE players; --"


def test_a_full_disk(week, monkeypatch):
    connect, before = Database.connect, week.event

    def with_no_room(database):
        connection = connect(database)
        connection.execute("PRAGMA max_page_count=1")  # SQLite then fails as it does on a full disk
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(Database, "connect", with_no_room)
        desk = Desk(week.path, "Olga")
        with pytest.raises(StorageError, match="disk is full"):
            players.add_players(desk, [f"Guest {n}" for n in range(500)])
    assert desk.event == before == Desk(week.path, "").event


@posix_only
def test_a_read_only_file(week):
    with tempfile.TemporaryDirectory() as folder:
        desk = Desk(Path(shutil.copy(week.path, folder)), "Olga")
        Path(folder).chmod(0o755)
        desk.path.chmod(0o444)
        user = os.geteuid()
        os.seteuid(user or 65534)  # root can write to anything
        try:
            with pytest.raises(StorageError, match="read-only"):
                correct(desk, 1, "Fern", 1, 26)
        finally:
            os.seteuid(user)
        assert score(desk, 1, "Fern", 1) == 25 == score(Desk(desk.path, ""), 1, "Fern", 1)


def test_a_stick_pulled_and_put_back(week, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    desk = Desk(Path(shutil.copy(week.path, stick)), "Olga")
    stick.rename(tmp_path / "pulled")
    with pytest.raises(StorageError, match="put the stick back"):
        correct(desk, 1, "Fern", 1, 26)
    copies.save_copy(desk, tmp_path / "rescued.scorekeeper")
    assert Desk(tmp_path / "rescued.scorekeeper", "").event == week.event
    (tmp_path / "pulled").rename(stick)
    correct(desk, 1, "Fern", 1, 26)
    assert score(Desk(desk.path, ""), 1, "Fern", 1) == 26


@posix_only
def test_being_killed_loses_nothing():
    done = subprocess.run([sys.executable, "-m", "tests.kills.desk", "35"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0 and "35 kills, 0 faults" in done.stdout, done.stdout + done.stderr


def test_backups_are_made_when_they_matter(week, home):
    week.back_up()
    week.back_up()
    merge_file(week, week.path)
    assert reasons(week) == ["before a merge", "automatic", "before an import"]
    assert backups.list_backups(None)[0].path.is_relative_to(home)


def test_no_import_without_its_backup(desk, home):
    home.write_text("in the way")
    with pytest.raises(StorageError, match="backup folder"):
        import_file(desk, CASES / "week.csv")
    assert not desk.event.sheets


def test_backups_thin_with_age():
    now, kept = datetime(2026, 7, 1, tzinfo=UTC), []
    for _ in range(24 * 4 * 40):
        now += timedelta(minutes=15)
        kept.insert(0, backups.Backup(now, "automatic", Path()))
        kept = sorted(set(kept) - set(backups.surplus(kept, now)), reverse=True)
    ages = [now - backup.taken for backup in kept]
    assert ages[:10] == [timedelta(minutes=15 * n) for n in range(10)]
    assert len(kept) < 90 and ages[-1] > timedelta(days=39)
    assert {age.days for age in ages} >= set(range(29))


def test_restoring_keeps_the_present_file(week):
    week.back_up()
    correct(week, 1, "Fern", 1, 26)
    kept = copies.restore_backup(backups.list_backups(week.path)[0], week.path)
    assert (score(Desk(week.path, ""), 1, "Fern", 1), score(Desk(kept, ""), 1, "Fern", 1)) == (25, 26)


def test_the_newest_good_backup_of_a_damaged_file(week):
    week.back_up()
    week.back_up("later")
    for path in (backups.list_backups(week.path)[0].path, week.path):
        path.write_bytes(b"junk")
    with pytest.raises(DamagedFileError):
        Desk(week.path, "")
    backup, contents = copies.newest_good_backup(week.path)
    assert backup.reason == "automatic" and "12 players, 24 sheets" in contents


def test_saving_a_copy_keeps_a_file_that_it_replaces(week, tmp_path):
    theirs = events.create_event(tmp_path / "stick.scorekeeper", "Piet's work", "Piet")
    copies.save_copy(week, theirs.path)
    assert Desk(next(tmp_path.glob("stick (replaced*")), "").event.name == "Piet's work"
    with pytest.raises(RefusedError):
        copies.save_copy(week, week.path)
