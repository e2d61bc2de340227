"""Reading and checking, from made-up readings to the event."""

from itertools import accumulate

import pytest

from scorekeeper.desk.commands import players, seating, sheets
from scorekeeper.desk.commands.photos import settle_photo
from scorekeeper.errors import RefusedError
from scorekeeper.event.sheets.dashes import NoPoints
from scorekeeper.event.sheets.sheet import Kept, Method, Sheet
from scorekeeper.photos.confidence import Weighed
from scorekeeper.photos.doubts import NAME, Doubts, Spot
from scorekeeper.photos.matching import code_of
from scorekeeper.photos.reading import Reading
from scorekeeper.photos.twins import sheet_shown
from scorekeeper.photos.verdicts import Verdict
from tests.photos.papers import GOLF, RUMMY, with_totals
from tests.support import correct, enter_sheet, sheet_numbered, undo

ANA, BEN = GOLF


def reading_of(desk, columns, printed=None, doubtful=(), game="golf", running=False):
    """`printed` is the seated sheet that the paper was printed from."""
    paper = printed or Sheet("", desk.event.games[game], "")
    code = code_of(desk.event, paper)
    columns = [*columns, *[[None] * (paper.spec.rounds + 1)] * (code.layout.columns - len(columns))]
    cells = [[Verdict(v, (at, row) not in doubtful) for row, v in enumerate(each)] for at, each in enumerate(columns)]
    weighed = Weighed(cells, cells, [[None] * paper.spec.rounds] * len(cells), running)
    return Reading(code, paper.spec, printed, weighed, None, 0)


def doubts_of(desk, *paper, **more):
    reading = reading_of(desk, *paper, **more)
    return Doubts(desk.event, desk.add_photo(b"a photo"), reading, sheet_shown(desk.event, reading))


def answer_all(doubts, *texts):
    for text in texts:
        doubts.answer(doubts.open_spots()[0], text)


def scores_on(desk, sheet):
    return {desk.event.name_of(seat.player): list(seat.entries) for seat in sheet.seats}


def seated(desk, *names):
    players.add_players(desk, names)
    seating.make_tables(desk, "golf", {1: [[desk.event.find_player(name).id for name in names]]})
    return sheet_numbered(desk, 1, "golf")


def test_an_untyped_sheet_needs_its_names_and_doubts_settled_and_is_then_one_step(desk):
    players.add_players(desk, [ANA])
    before, doubts = desk.event, doubts_of(desk, with_totals(GOLF), doubtful=[(1, 2)])
    assert doubts.open_spots() == [(0, NAME), (1, NAME), (1, 2)]
    answer_all(doubts, "ana ruiz", BEN)
    with pytest.raises(RefusedError, match="needs a look"):
        doubts.settled()
    answer_all(doubts, "21")
    could_be_one_less = [row for row, score in enumerate(GOLF[BEN]) if score and row != 2]
    assert doubts.open_spots() == [(1, row) for row in [*could_be_one_less, 9]]
    answer_all(doubts, *map(doubts.text, doubts.open_spots()))
    assert doubts.sums_astray() == [(1, 104, 103)]
    sheet = settle_photo(desk, doubts.settled())
    assert scores_on(desk, sheet) == {ANA: GOLF[ANA], BEN: [14, 6, 21, *GOLF[BEN][3:]]}
    assert [seat.paper_total for seat in sheet.seats] == [107, 103]
    assert sheet.photos == (doubts.photo,) and not sheet.verification and not sheet.corrections
    undo(desk)
    assert desk.event == before


def test_running_totals_are_kept_as_written_and_no_points_follows_a_corrected_figure(desk):
    figures = [3, 16, NoPoints.DASH, *list(accumulate(GOLF[ANA]))[3:], 107]
    doubts = doubts_of(desk, [figures], doubtful=[(0, 1)], running=True)
    answer_all(doubts, ANA, "15")
    sheet = settle_photo(desk, doubts.settled())
    assert sheet.kept is Kept.RUNNING and list(desk.results.sheet(sheet.id).points[0]) == GOLF[ANA]


def test_a_photo_never_checks_what_was_read_from_a_photo(desk):
    sheet = seated(desk, *GOLF)
    settle_photo(desk, doubts_of(desk, with_totals(GOLF), sheet).settled())
    again = doubts_of(desk, with_totals(GOLF), desk.event.sheets[sheet.id])
    assert again.typed and not again.checks_the_sheet
    assert not settle_photo(desk, again.settled()).verification


def test_names_come_from_the_seating_and_someone_who_did_not_come_is_left_off(desk):
    sheet = seated(desk, ANA, "Cy", BEN)
    ana, ben = with_totals(GOLF)
    doubts = doubts_of(desk, [ana, [None] * 10, ben], sheet)
    assert doubts.open_spots() == []
    filled = settle_photo(desk, doubts.settled())
    assert (filled.id, filled.placement, scores_on(desk, filled)) == (sheet.id, sheet.placement, GOLF)


def test_names_are_asked_for_if_the_table_has_changed_since_it_was_printed(desk):
    printed = seated(desk, *GOLF)
    sheets.seat_player(desk, printed.id, "Cy", printed.players[1])
    reading = reading_of(desk, with_totals(GOLF), printed)
    assert Doubts(desk.event, "", reading, desk.event.sheets[printed.id]).open_spots() == [(0, NAME), (1, NAME)]


def test_a_stray_mark_needs_no_name_but_a_column_of_scores_does(desk):
    doubts = doubts_of(desk, [with_totals(GOLF)[0], [1] + [None] * 9], doubtful=[(1, 0)])
    with pytest.raises(RefusedError, match="needs a name"):
        answer_all(doubts, "")
    answer_all(doubts, ANA, "")
    assert scores_on(desk, settle_photo(desk, doubts.settled())) == {ANA: GOLF[ANA]}


def test_a_typed_sheet_is_found_by_its_scores_and_checked_once_the_differences_are_settled(desk):
    enter_sheet(desk, "golf", {ANA: 60, BEN: 70})
    typed = enter_sheet(desk, "golf", {BEN: GOLF[BEN], ANA: [8, *GOLF[ANA][1:]]})
    doubts = doubts_of(desk, with_totals(GOLF), doubtful=[(1, 4)])
    assert doubts.typed == typed and [doubts.name(at) for at in (0, 1)] == [ANA, BEN]
    answer_all(doubts, ANA, BEN)
    assert doubts.open_spots() == [(0, 0), (1, 4)]
    with pytest.raises(RefusedError, match="readings differ"):
        answer_all(doubts, "")
    answer_all(doubts, "3", "0")
    sheet = settle_photo(desk, doubts.settled())
    assert scores_on(desk, sheet) == GOLF and sheet.verification.method is Method.PHOTO
    assert [(each.old, each.new) for each in sheet.corrections] == [("8", "3")]


def test_scores_typed_under_the_wrong_name_show_as_differences(desk):
    enter_sheet(desk, "golf", {ANA: GOLF[BEN], BEN: GOLF[ANA]})
    doubts = doubts_of(desk, with_totals(GOLF))
    with pytest.raises(RefusedError, match="change it on the sheet first"):
        answer_all(doubts, "Cy")
    answer_all(doubts, ANA, BEN)
    assert len(doubts.open_spots()) == 18 and doubts.mostly_differs


def test_a_total_that_the_players_added_wrongly_does_not_stop_the_check(desk):
    enter_sheet(desk, "golf", GOLF)
    doubts = doubts_of(desk, [[*GOLF[ANA], 117], [*GOLF[BEN], None]])
    answer_all(doubts, ANA, BEN, "117")
    assert settle_photo(desk, doubts.settled()).verification.misadded


def test_cards_agree_with_the_points_that_they_make(desk):
    enter_sheet(desk, "rummy", RUMMY)
    correct(desk, 1, ANA, 2, "K JK")
    columns = with_totals(RUMMY | {ANA: [0, 25, *RUMMY[ANA][2:]]})
    doubts = doubts_of(desk, columns, game="rummy")
    answer_all(doubts, *RUMMY)
    assert doubts.open_spots() == [] and doubts.text(Spot(0, 1)) == "K JK"


def test_a_half_typed_sheet_is_filled_but_not_checked(desk):
    enter_sheet(desk, "golf", {name: scores[:6] for name, scores in GOLF.items()})
    doubts = doubts_of(desk, with_totals(GOLF))
    answer_all(doubts, ANA, BEN)
    sheet = settle_photo(desk, doubts.settled())
    assert (sheet.number, scores_on(desk, sheet), sheet.verification) == ("1", GOLF, None)


def test_a_sheet_of_totals_only_is_checked_by_its_totals(desk):
    sheet = seated(desk, *GOLF)
    sheets.set_kept(desk, sheet.id, Kept.TOTALS)
    for name, scores in GOLF.items():
        correct(desk, 1, name, 0, sum(scores), "golf")
    doubts = doubts_of(desk, with_totals(GOLF), desk.event.sheets[sheet.id], doubtful=[(0, 3)])
    checked = settle_photo(desk, doubts.settled())
    assert checked.verification and checked.seats[0].entries == (None,) * 9


def test_nothing_is_saved_over_a_sheet_that_changed_meanwhile(desk):
    doubts = doubts_of(desk, with_totals(GOLF), seated(desk, *GOLF))
    correct(desk, 1, ANA, 1, 30, "golf")
    with pytest.raises(RefusedError, match="changed while"):
        settle_photo(desk, doubts.settled())
