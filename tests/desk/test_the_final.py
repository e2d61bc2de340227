"""A game's final, from seating it to the prizes."""

from datetime import date

import pytest

from scorekeeper.desk.commands import events, finalists, inbox, photos, players, prizes, scores, series, sheets
from scorekeeper.errors import AmbiguousError, RefusedError
from scorekeeper.event.games.game import GOLF
from scorekeeper.event.inbox.review import Way, review_of
from scorekeeper.event.inbox.submissions import Column, Stage
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.review.series import champions, earlier_events
from scorekeeper.event.review.tasks import Kind
from scorekeeper.event.review.todo import todo
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.standings import playoff_groups
from scorekeeper.exchange.export import export_event
from scorekeeper.views.keepsakes.chat import chat_standings
from scorekeeper.views.keepsakes.highlights import highlights
from scorekeeper.views.players.card import showing_in
from scorekeeper.views.room.big_screen import slides
from scorekeeper.views.room.ceremony import Reveal, scenes
from scorekeeper.views.room.final import FinalSlide
from scorekeeper.views.sheets.notes import spare_copy
from scorekeeper.views.standings.final import cut_of
from tests.desk.laptops import copy_of, swap
from tests.finalizing import make_final
from tests.support import correct, enter_sheet, import_file, places, player_id, spread, submit, undo

WEEK = {"Ada": 40, "Ben": 50, "Cleo": 60, "Dev": 70, "Fern": 80}


@pytest.fixture
def golf(desk):
    enter_sheet(desk, "golf", WEEK)
    events.set_house_rules(desk, {"final": "3"})
    return desk


def ids(desk, *names):
    return [player_id(desk, name) for name in names]


def seat(desk, *names):
    return finalists.seat_final(desk, "golf", ids(desk, *names))


def play(desk, sheet, *totals):
    lists = (spread(each, "golf") if isinstance(each, int) else each for each in totals)
    cells = {(at, hole): str(score) for at, each in enumerate(lists) for hole, score in enumerate(each, 1)}
    scores.enter_block(desk, sheet.id, cells)


def order(desk):
    assert places(desk.results, "golf") == places(Results(desk.event), "golf")
    return " ".join(f"{place}{name}" for place, name in places(desk.results, "golf"))


def tasks(desk, kind):
    return [task for task in todo(desk.results) if task.kind is kind]


def test_the_final_gives_the_first_places_and_is_in_nothing_else(golf):
    prizes.save_prize(golf, Prize("best", 0, "best_game", "golf"))
    before = highlights(golf.results)
    play(golf, seat(golf, "Ada", "Ben", "Cleo"), 30, 30, 21)
    assert order(golf) == "1Cleo 2Ada 3Ben 4Dev 5Fern"
    assert [row.tally.total for row in golf.results.standings("golf")] == [60, 40, 50, 70, 80]
    notes = {award.title: award.note for award in awards(golf.results)}
    assert notes["Golf: 1st place"] == "Cleo won the final with 21."
    assert notes["Golf: 2nd place"] == "Ada scored 30 in the final, level on points, so the standings before it decide."
    assert notes["Golf: Best single game"] == "Ada scored 40 in one game."
    assert highlights(golf.results) == before
    crowned = [scene.honour for scene in scenes(golf.results) if isinstance(scene, Reveal) and scene.celebrated]
    assert [(each.names, each.score) for each in crowned] == [(["Cleo"], "Won the final with 21")]
    assert "1. Cleo: won the final with 21\n" in chat_standings(golf.results).text
    undo(golf)
    assert order(golf) == "1Ada 2Ben 3Cleo 4Dev 5Fern"


def test_it_decides_nothing_and_bars_final_results_until_all_of_it_counts(golf):
    def refused():
        with pytest.raises(RefusedError, match="must be decided"):
            make_final(golf)
        return order(golf).startswith("1Ada 2Ben 3Cleo")

    assert refused()
    sheet = seat(golf, "Ada", "Ben", "Cleo")
    play(golf, sheet, 30, 25, [1] * 8)
    assert refused()
    events.set_house_rules(golf, {"count": "verified"})
    scores.verify_sheet(golf, next(iter(golf.event.sheets_in_order())), "Piet")
    correct(golf, sheet.number, "Cleo", 9, 1, "golf")
    assert refused()
    assert all(task.could_change_a_prize for task in todo(golf.results) if task.sheet and task.sheet.id == sheet.id)
    scores.verify_sheet(golf, golf.event.sheets[sheet.id], "Piet")
    make_final(golf)
    assert order(golf) == "1Cleo 2Ben 3Ada 4Dev 5Fern"


def test_marking_a_sheet_as_the_final_takes_it_out_of_the_averages(golf):
    sheet = enter_sheet(golf, "golf", {"Ada": 33, "Ben": 22, "Cleo": 11})
    assert order(golf) == "1Cleo 2Ben 3Ada 4Dev 5Fern"
    sheets.set_status(golf, sheet.id, "final")
    assert [row.tally.games for row in golf.results.standings("golf")] == [1] * 5
    events.set_house_rules(golf, {"final": "0"})
    assert order(golf) == "1Ada 2Ben 3Cleo 4Dev 5Fern"
    (task,) = tasks(golf, Kind.WHICH_FINAL)
    assert task.blocks_final and "Golf has none" in task.message


def test_two_laptops_that_each_played_a_final_decide_nothing(golf):
    other = copy_of(golf)
    play(golf, seat(golf, "Ada", "Ben", "Cleo"), 45, 36, 27)
    spare = sheets.new_sheet(other, "golf")
    theirs = seat(other, "Ada", "Ben", "Cleo")
    sheets.delete_sheet(other, spare.id)
    play(other, theirs, 63, 9, 54)
    swap(golf, other)
    assert order(golf) == "1Ada 2Ben 3Cleo 4Dev 5Fern"
    assert [task.blocks_final for task in tasks(golf, Kind.WHICH_FINAL)] == [True]
    sheets.set_status(golf, theirs.id, "void")
    assert order(golf).startswith("1Cleo 2Ben 3Ada")


def test_standing_down_moves_the_cut_and_what_each_needs(golf):
    def needs(name):
        return showing_in(golf.results, GOLF, golf.event.find_player(name)).needs

    assert needs("Cleo") == "In the final, as things stand."
    assert needs("Dev") == "Needs 49 or less in the next game to reach the final."
    finalists.set_standing_down(golf, "golf", ids(golf, "Ada"))
    assert needs("Fern") == "Needs 59 or less in the next game to reach the final."
    assert "4. Dev: 70.00 (1 game)\n- - - the cut - - -\n" in chat_standings(golf.results).text
    with pytest.raises(RefusedError, match="just changed"):
        seat(golf, "Ada", "Ben", "Cleo")
    play(golf, seat(golf, "Ben", "Cleo", "Dev"), 30, [1] * 5 + ["x"] * 4, 20)
    assert order(golf) == "1Dev 2Ben 3Cleo 4Ada 5Fern" and not tasks(golf, Kind.OTHER_FINALISTS)


def test_the_organizer_picks_among_those_tied_for_the_last_seat(golf):
    enter_sheet(golf, "golf", {"Dev": 50})
    with pytest.raises(RefusedError, match="Pick 1 player"):
        seat(golf, "Ada", "Ben")
    first = seat(golf, "Ada", "Ben", "Cleo")
    second = seat(golf, "Ada", "Ben", "Dev")
    assert golf.event.sheets[first.id].status == "void" and first.number != second.number
    assert not tasks(golf, Kind.OTHER_FINALISTS)
    play(golf, second, [1], [2], [3])
    with pytest.raises(RefusedError, match="has begun"):
        seat(golf, "Ada", "Ben", "Cleo")


def test_a_later_correction_is_told_and_the_final_stands(golf):
    play(golf, seat(golf, "Ada", "Ben", "Cleo"), 45, 36, 27)
    correct(golf, 1, "Cleo", 1, 25, "golf")
    (task,) = tasks(golf, Kind.OTHER_FINALISTS)
    assert "would be for Ada, Ben and Dev" in task.message and not task.blocks_final
    finalists.let_final_stand(golf, "golf")
    assert not tasks(golf, Kind.OTHER_FINALISTS) and order(golf) == "1Cleo 2Ben 3Ada 4Dev 5Fern"
    correct(golf, 1, "Ben", 1, 35, "golf")
    assert tasks(golf, Kind.OTHER_FINALISTS)
    players.set_withdrawn(golf, ids(golf, "Cleo"), True)
    assert order(golf) == "1Ben 2Ada 3Dev 4Fern NoneCleo"


def test_a_play_off_parts_equal_totals_from_a_shared_place(golf):
    events.set_house_rules(golf, {"tie_breaks": "playoff"})
    enter_sheet(golf, "golf", {"Ben": 30, "Cleo": 20})
    assert not tasks(golf, Kind.PLAYOFF)
    play(golf, seat(golf, "Ada", "Ben", "Cleo"), 45, 27, 27)
    assert order(golf).startswith("1Ben 1Cleo 3Ada") and tasks(golf, Kind.PLAYOFF)
    (tied,) = playoff_groups(golf.results.standings("golf"), GOLF, golf.event.house)
    prizes.record_playoff(golf, "golf", [player.id for player in reversed(tied)])
    assert order(golf).startswith("1Cleo 2Ben 3Ada") and not tasks(golf, Kind.PLAYOFF)


def test_the_big_screen_follows_a_phone_and_accepting_keeps_it_the_final(golf):
    def shown():
        return [each for each in slides(golf.results, date(2026, 7, 4), golf.inbox) if isinstance(each, FinalSlide)]

    sheet = seat(golf, "Ada", "Ben", "Cleo")
    columns = [Column(player, "", (score,) * 9) for player, score in zip(sheet.players, (5, 3, 4), strict=True)]
    sent = submit(golf, "phone", columns=columns, sheet=sheet.id, stage=Stage.HANDED_IN)
    (slide,) = slides(golf.results, date(2026, 7, 4), golf.inbox)
    assert slide.subtitle == "Unofficial" and order(golf).startswith("1Ada")
    assert [(lane.name, lane.running[1], lane.leads) for lane in slide.lanes if lane.leads] == [("Ben", 6, True)]
    events.set_secret(golf, True)
    assert not shown()
    events.set_secret(golf, False)
    inbox.accept(golf, review_of(golf.results, sent), Way.FILL)
    assert [(each.subtitle, each.footnote) for each in shown()] == [("The result", "Ben won the final with 27.")]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_it_survives_export_and_import(golf, tmp_path, suffix):
    finalists.set_standing_down(golf, "golf", ids(golf, "Ada"))
    play(golf, seat(golf, "Ben", "Cleo", "Dev"), 45, 36, 27)
    correct(golf, 1, "Fern", 1, 0, "golf")
    correct(golf, 1, "Dev", 1, 20, "golf")
    finalists.let_final_stand(golf, "golf")
    export_event(golf.results, path := tmp_path / f"week{suffix}")
    import_file(fresh := events.create_event(tmp_path / "fresh.scorekeeper", "Fresh", "Olga"), path)
    assert order(fresh) == order(golf) == "1Dev 2Cleo 3Ben 4Ada 5Fern"
    assert fresh.event.find_player("Ada").stood_down == ("golf",) and not tasks(fresh, Kind.OTHER_FINALISTS)


def test_scores_on_one_laptop_are_not_voided_by_reseating_on_the_other(golf):
    sheet = seat(golf, "Ada", "Ben", "Cleo")
    other = copy_of(golf)
    play(golf, sheet, 45, 36, 27)
    finalists.set_standing_down(other, "golf", ids(other, "Ada"))
    seat(other, "Ben", "Cleo", "Dev")
    assert swap(golf, other).conflicts == 1


def test_a_spreadsheet_can_name_the_final_or_fill_its_sheet(golf, tmp_path):
    other, path = copy_of(golf), tmp_path / "last night.csv"
    rows = [f"Golf,2,{name},{total}" for name, total in (("Ada", 45), ("Ben", 36), ("Cleo", 27))]
    path.write_text("\n".join(["Game,Sheet,Player,Total,Sheet status", *(f"{row},Final" for row in rows)]))
    import_file(golf, path)
    seat(other, "Ada", "Ben", "Cleo")
    path.write_text("\n".join(["Game,Sheet,Player,Total", *rows]))
    import_file(other, path)
    assert golf.results.final_of("golf") == other.results.final_of("golf") != {}


def test_a_plain_status_of_final_is_asked_about(golf, tmp_path):
    (path := tmp_path / "over.csv").write_text("Game,Sheet,Player,Total,Status\nGolf,2,Ada,45,Final")
    with pytest.raises(AmbiguousError, match="Final"):
        import_file(golf, path)


def test_the_final_entered_twice_is_held_and_the_other_copy_is_the_spare(golf):
    columns = {"Ada": [1, 2, 3, 4, 5, 6, 7, 8, 9], "Ben": [9, 1, 7, 2, 5, 3, 3, 4, 1], "Cleo": [4, 0, 8] * 3}
    copy, final = (enter_sheet(golf, "golf", columns) for _ in range(2))
    sheets.set_status(golf, final.id, "final")
    assert golf.results.awaits_final("golf") and tasks(golf, Kind.TWIN_SHEETS)[0].blocks_final
    assert spare_copy(golf.results, copy, golf.event.sheets[final.id]) == copy


def test_a_photo_fills_its_sheet_and_it_stays_the_final(golf):
    sheet = seat(golf, "Ada", "Ben", "Cleo")
    columns = [Column(player, "", (score,) * 9) for player, score in zip(sheet.players, (5, 3, 4), strict=True)]
    photos.settle_photo(golf, photos.Settled(golf.add_photo(b"a picture"), "golf", sheet, "", columns, True))
    assert order(golf).startswith("1Ben 2Cleo 3Ada") and golf.results.tally("golf", sheet.players[0]).games == 1


def test_next_year_has_the_champion_and_nobody_standing_down(golf, tmp_path):
    finalists.set_standing_down(golf, "golf", ids(golf, "Ada"))
    play(golf, seat(golf, "Ben", "Cleo", "Dev"), 45, 36, 27)
    event = series.create_sequel(golf.event, tmp_path / "next.scorekeeper", "Next", "Olga").event
    assert [each.winners for each in champions(earlier_events(event))] == [("Dev",)]
    assert event.house.of(GOLF).final == 3 and not any(player.stood_down for player in event.roster)


def test_a_final_that_the_deck_cannot_deal_is_not_seated(desk):
    six = dict(zip("ABCDEF", range(100, 160, 10), strict=True))
    enter_sheet(desk, "rummy", dict(list(six.items())[:3]))
    enter_sheet(desk, "rummy", dict(list(six.items())[3:]))
    events.set_house_rules(desk, {"final": "6"}, "rummy")
    events.set_house_rules(desk, {"cards_dealt": "10"}, "rummy")
    with pytest.raises(RefusedError, match="It would do with 2 decks"):
        finalists.seat_final(desk, "rummy", ids(desk, *six))


def test_a_tie_for_the_last_seat_is_over_once_the_final_is_seated(golf):
    enter_sheet(golf, "golf", {"Zed": 60})
    assert len(cut_of(golf.results, "golf").tied) == 2
    seat(golf, "Ada", "Ben", "Cleo")
    cut = cut_of(golf.results, "golf")
    assert ([row.player.name for row in cut.sure], cut.tied) == (["Ada", "Ben", "Cleo"], [])
