import io

import pytest
from PIL import Image

from scorekeeper.desk.commands import inbox, scores, sheets
from scorekeeper.desk.commands.photos import file_photo, remove_photo, submission_id
from scorekeeper.desk.copies import save_copy
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.event.inbox.pending import open_submissions
from scorekeeper.photos.intake import take_files, take_from_phone, take_in
from scorekeeper.photos.reading import read_picture
from scorekeeper.reports.request import Request
from tests.desk.laptops import copy_of
from tests.finalizing import make_final
from tests.photos.papers import GOLF, encoded, with_totals, written
from tests.support import enter_sheet, results_of, sheet_numbered

NO_SHEET = Image.new("RGB", (300, 200), "green")


def waiting(desk):
    return open_submissions(desk.event, desk.inbox)


def numbered_page(desk):
    sheets.issue_sheets(desk, "golf", ["1", "2"])
    return written(desk.results, Request("blank-golf", numbers=("2",)), with_totals(GOLF))[0].image


def test_a_photo_finds_its_sheet_and_waits_in_the_inbox_without_counting(desk):
    page = numbered_page(desk).rotate(90, expand=True)
    taken = take_in(desk, "a.jpg", page, offered=sheet_numbered(desk, 1, "golf"))
    sheet, (submission,) = sheet_numbered(desk, 2, "golf"), waiting(desk)
    assert sheet.photos == submission.photos == (taken.photo,) and submission.sheet == sheet.id
    assert [list(column.entries) for column in submission.columns] == list(GOLF.values())
    assert not sheet.started and not desk.results.standings("golf")
    assert read_picture(desk.event, Image.open(io.BytesIO(desk.photo(taken.photo)))).quarter_turns == 0
    inbox.set_aside(desk, submission.id)
    take_in(desk, "again.jpg", page)
    assert [each.id for each in waiting(desk)] == [submission.id]


def test_a_cropped_photo_is_still_kept_with_the_sheet_that_its_code_names(desk):
    taken = take_in(desk, "a.jpg", numbered_page(desk).crop((0, 0, 1500, 900)))
    assert "cut off" in taken.message and sheet_numbered(desk, 2, "golf").photos and not waiting(desk)


def test_another_events_sheet_is_not_put_with_the_sheet_on_show(desk):
    sheet = enter_sheet(desk, "golf", GOLF)
    taken = take_in(desk, "a.jpg", written(results_of(), "blank-golf", [])[0].image, sheet)
    assert "another event" in taken.message and taken.waiting and not desk.event.sheets[sheet.id].photos


@pytest.mark.parametrize(("typed", "is_taken"), [([], True), (GOLF["Ana Ruiz"][:2], True), ([5] * 9, False)])
def test_an_unnumbered_sheet_goes_to_the_one_on_show_only_if_it_could_be_that_game(desk, typed, is_taken):
    sheet = enter_sheet(desk, "golf", {"Ana Ruiz": typed})
    taken = take_in(desk, "a.jpg", written(desk.results, "blank-golf", with_totals(GOLF))[0].image, sheet)
    assert taken.waiting and bool(desk.event.sheets[sheet.id].photos) == is_taken


def test_a_photo_given_to_the_wrong_sheet_goes_back_to_the_inbox(desk):
    photo = take_in(desk, "napkin.jpg", NO_SHEET).photo
    sheet = file_photo(desk, photo, "golf")
    assert not waiting(desk) and take_in(desk, "again.jpg", NO_SHEET).message == "It is already with Golf sheet 1."
    remove_photo(desk, sheet.id, photo)
    assert [each.photos for each in waiting(desk)] == [(photo,)]


def test_any_paper_is_kept_without_unchecking_the_sheet_and_travels_with_it(desk, tmp_path):
    sheet = enter_sheet(desk, "golf", GOLF)
    scores.verify_sheet(desk, sheet, "Piet")
    other, photo = copy_of(desk), take_in(desk, "napkin.jpg", NO_SHEET, sheet).photo
    merge_file(other, desk.path)
    save_copy(desk, tmp_path / "copy.scorekeeper")
    for each in (desk, other, Desk(tmp_path / "copy.scorekeeper", "")):
        kept = each.event.sheets[sheet.id]
        assert kept.photos == (photo,) and kept.verification and desk.photo(photo) == each.photo(photo)
    remove_photo(desk, sheet.id, photo)
    assert desk.event.sheets[sheet.id]._replace(verification=None) == sheet and not waiting(desk)


@pytest.mark.parametrize("readable", [True, False])
def test_a_phone_changes_nothing_but_the_inbox(desk, readable):
    data = encoded(numbered_page(desk) if readable else NO_SHEET)
    make_final(desk)
    before = desk.event
    answers = {take_from_phone(desk, data).told for _ in range(2)}
    (submission,) = waiting(desk)
    assert desk.event == before and submission.id == submission_id(submission.photos[0])
    assert bool(submission.columns) == readable == (answers == {"The organizers have your photo."})


def test_one_bad_file_does_not_stop_the_rest(desk, tmp_path):
    (folder := tmp_path / "photos").mkdir()
    (folder / "1.jpg").write_text("not a picture")
    NO_SHEET.save(folder / "2.png")
    bad, good = take_files(desk, [folder], lambda *_: None)
    assert (bad.name, bad.photo, good.name, good.waiting) == ("1.jpg", "", "2.png", True)
