"""Pictures travel with the event, and backups do not multiply them."""

import random
import shutil

import pytest

from scorekeeper.desk import copies
from scorekeeper.desk.commands import events, inbox
from scorekeeper.desk.commands.photos import file_photo, remove_photo, submission_id
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.event.inbox.submissions import Origin, Stage
from scorekeeper.storage import backups
from tests.desk.laptops import copy_of
from tests.support import redo, sheet_numbered, submit, undo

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


def traces_in(path):
    """Whether any piece of the picture is anywhere in the file, free pages included."""
    content = path.read_bytes()
    return any(PICTURE[at : at + 32] in content for at in range(0, len(PICTURE), 2_000))


def waiting(desk):
    photo = desk.add_photo(PICTURE)
    return submit(desk, submission_id(photo), origin=Origin.PHOTO, stage=Stage.HANDED_IN, photo=photo)


def test_a_removed_photo_is_in_no_byte_of_a_copy(week, photo, home):
    assert traces_in(copy_of(week).path)
    remove_photo(week, sheet_numbered(week, 1).id, photo)
    other = copy_of(week)
    assert not traces_in(other.path)
    shutil.rmtree(home)  # as on the other laptop
    undo(other)
    assert sheet_numbered(other, 1).photos == (photo,) and other.photo(photo) is None
    other.back_up("now")
    assert copy_of(other, "third").event == other.event

    undo(week)
    merge_file(other, copy_of(week, "stick").path)
    assert in_the_file(other.path, photo, home)


def test_a_merge_does_not_carry_a_removed_photo(week, photo):
    remove_photo(week, sheet_numbered(week, 1).id, photo)
    other = Desk(week.path.with_stem("before"), "Piet")
    merge_file(other, week.path)
    assert not traces_in(other.path)


def test_a_photo_is_copied_while_it_waits_in_the_inbox_and_not_once_it_is_set_aside(week):
    sent = waiting(week)
    sheet = file_photo(week, sent.photos[0], "golf")
    remove_photo(week, sheet.id, sent.photos[0])
    assert traces_in(copy_of(week).path)
    inbox.set_aside(week, sent.id)
    assert not traces_in(copy_of(week).path)
    inbox.bring_back(week, sent.id)
    assert traces_in(copy_of(week).path)


def test_a_logo_is_copied_until_it_is_removed(desk):
    events.set_logo(desk, desk.add_photo(PICTURE))
    assert traces_in(copy_of(desk).path)
    events.set_logo(desk, "")
    assert not traces_in(copy_of(desk).path)
