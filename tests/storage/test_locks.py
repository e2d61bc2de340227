"""Nothing that the process does to an event's file may cancel its own lock on it."""

import errno
import os
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from scorekeeper.desk import copies
from scorekeeper.desk.core import Desk
from scorekeeper.desk.covers import read_cover
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import RefusedError, StorageError, UnreadableError
from scorekeeper.photos.intake import take_files
from scorekeeper.photos.pictures import logo_png
from scorekeeper.progress import unwatched
from scorekeeper.sqlite_files import refuse_database
from scorekeeper.storage.database import Database
from tests.desk.laptops import copy_of

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="a lock there belongs to its handle")

WRITE = """
import sqlite3, sys
try:
    sqlite3.connect(sys.argv[1], timeout=0).execute("BEGIN IMMEDIATE")
except sqlite3.OperationalError as error:
    print(error)
"""


def keeps_others_out(path):
    return subprocess.check_output([sys.executable, "-S", "-c", WRITE, path], text=True) == "database is locked\n"


def picked_under_another_name(desk):
    os.link(desk.path, link := desk.path.with_name("scores.csv"))
    with pytest.raises(RefusedError, match="is an event"):
        refuse_database(link)


def chosen_as_the_logo(desk):
    with pytest.raises(UnreadableError, match="not a JPEG"):
        logo_png(desk.path)


USES = {
    "opening it": lambda desk: Desk(desk.path, ""),
    "a backup": lambda desk: desk.back_up("now"),
    "a copy": copy_of,
    "its cover": lambda desk: read_cover(desk.path),
    "reading it as an earlier year": lambda desk: copies.read_with_logo(desk.path),
    "merging it elsewhere": lambda desk: merge_file(copy_of(desk), desk.path),
    "picking it": picked_under_another_name,
    "adding it as a photo": lambda desk: take_files(desk, [desk.path], unwatched),
    "choosing it as the logo": chosen_as_the_logo,
}


def test_a_plain_handle_does_cancel_the_lock(desk):
    with Database(desk.path).transaction(write=True):
        assert keeps_others_out(desk.path)
        desk.path.read_bytes()
        assert not keeps_others_out(desk.path)


@pytest.mark.parametrize("use", USES)
def test_the_lock_outlasts(desk, use):
    with Database(desk.path).transaction(write=True):
        USES[use](desk)
        assert keeps_others_out(desk.path)


def test_a_file_that_is_saved_over_keeps_its_lock_and_its_bytes(desk):
    other = copy_of(desk)
    before = other.path.read_bytes()
    with suppress(StorageError), Database(other.path).transaction(write=True):
        copies.save_copy(desk, other.path)
        [kept] = desk.path.parent.glob("other (replaced*")
        assert keeps_others_out(kept)
    assert kept.read_bytes() == before


@pytest.mark.parametrize("journal", ["wal", "delete"])
def test_another_programs_database_is_not_touched_even_in_mid_write(tmp_path, journal):
    (crashed := tmp_path / "crashed").mkdir()
    with closing(sqlite3.connect(tmp_path / "theirs.db", isolation_level=None)) as theirs:
        theirs.executescript(f"PRAGMA journal_mode={journal}; PRAGMA cache_size=1; CREATE TABLE t (x); BEGIN")
        theirs.execute("INSERT INTO t VALUES (zeroblob(500000))")
        left = {path.name: path.read_bytes() for path in tmp_path.glob("theirs.db*")}
    for name, content in left.items():
        (crashed / name).write_bytes(content)
    with pytest.raises(StorageError, match="another program's database"):
        Desk(crashed / "theirs.db", "")
    assert len(left) > 1 and {path.name: path.read_bytes() for path in crashed.iterdir()} == left


def test_an_event_in_mid_commit_is_still_known_for_one(desk):
    """The header is written first, and then counts more pages than the file has."""
    desk.path.write_bytes(desk.path.read_bytes()[:8192])
    Database(desk.path).require_event_file()
    with pytest.raises(RefusedError, match="is an event"):
        refuse_database(desk.path)


def test_a_copy_that_cannot_take_its_place_puts_the_old_file_back(desk, monkeypatch):
    other, replace = copy_of(desk), Path.replace

    def refusing(source, target):
        if source.suffix == ".partial":
            raise OSError(errno.EIO, "Input/output error")
        return replace(source, target)

    before = {path: path.read_bytes() for path in desk.path.parent.glob("*.scorekeeper")}
    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(StorageError, match="could not be written"):
        copies.save_copy(desk, other.path)
    assert {path: path.read_bytes() for path in desk.path.parent.glob("*.scorekeeper")} == before
