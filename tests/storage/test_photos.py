"""Pictures travel with the event, and backups do not multiply them."""

import random
import shutil

import pytest

from scorekeeper.desk import copies
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.storage import backups
from tests.desk.laptops import copy_of
from tests.support import redo, sheet_numbered, undo

PICTURE = random.Random(1).randbytes(300_000)


@pytest.fixture
def photo(week):
    copy_of(week, "before")
    photo = week.add_photo(PICTURE)
    with week.change() as draft:
        draft.put(sheet_numbered(week, 1)._replace(photos=(photo,)))
    return photo


def in_the_file(path, photo, home):
    """As another laptop would find it."""
    shutil.rmtree(home)
    desk = Desk(path, "")
    return sheet_numbered(desk, 1).photos == (photo,) and desk.photo(photo) == PICTURE


def test_a_backup_holds_no_picture_and_a_restore_brings_it_back(week, photo, home):
    shutil.rmtree(home)  # as when the file came from the other laptop
    week.back_up("one")
    week.back_up("two")
    assert sum(path.stat().st_size > len(PICTURE) * 0.9 for path in home.rglob("*")) == 1
    week.path.unlink()
    copies.restore_backup(backups.list_backups(week.path)[0], week.path)
    assert undo(restored := Desk(week.path, "")) == redo(restored)
    assert in_the_file(week.path, photo, home)


@pytest.mark.parametrize("emptied", [False, True])
def test_a_copy_has_the_pictures(week, photo, home, emptied):
    if emptied:
        week.path.write_bytes(b"")
    assert in_the_file(copy_of(week).path, photo, home)


def test_a_merge_brings_the_pictures(week, photo, home):
    shutil.rmtree(home)
    other = Desk(week.path.with_stem("before"), "Piet")
    merge_file(other, week.path)
    assert in_the_file(other.path, photo, home)
