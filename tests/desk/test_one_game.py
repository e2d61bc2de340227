"""A game counts once, at its true score, however it arrives and whichever laptops have had it."""

import shutil
from datetime import date
from itertools import combinations, permutations

import pytest

from scorekeeper.desk.commands import events, games, inbox, photos, players, scores, sheets
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.desk.recovery import recover
from scorekeeper.errors import RefusedError, ReplacedError
from scorekeeper.event.games.game import Game
from scorekeeper.event.inbox.pending import names_of, open_submissions
from scorekeeper.event.inbox.review import Difference, Way, review_of
from scorekeeper.event.inbox.submissions import Column, Dispute, Stage
from scorekeeper.event.merge.conflicts import KEEP_BOTH, conflict_choices
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import State
from scorekeeper.event.sheets.entries import Mark
from tests.desk.laptops import copy_of, decide, swap, versions
from tests.desk.three_laptops import run_history
from tests.support import CASES, correct, enter_sheet, figures, player_id, sheet_numbered, undo
from tests.web.guests import Guest

HOLES = [5, 4, 3, 2, 1, 2, 3, 4, 5]


@pytest.fixture
def ann(desk):
    players.add_players(desk, ["Ann", "Ben", "Cy", "Jo", "Joe"])
    return Guest(desk, "Ann")


def totals(desk, game="golf"):
    return {row["player"]: (row["games"], row["total"]) for row in figures(desk.results, game) if row["games"]}


def waiting(desk):
    """By the name in the first column."""
    sent = open_submissions(desk.event, desk.inbox)
    return {names_of(desk.event, each.columns)[0]: review_of(desk.results, each) for each in sent}


def accept(desk, name, way=Way.NEW):
    return inbox.accept(desk, waiting(desk)[name], way)


def amend(desk, name, holes):
    review = waiting(desk)[name]
    entries = tuple(holes.get(number, entry) for number, entry in enumerate(review.columns[0].entries, 1))
    inbox.amend(desk, review.submission, 0, review.columns[0]._replace(entries=entries))


def round_of_swaps(*desks):
    for one, other in combinations(desks, 2):
        merge_file(one, other.path)
        merge_file(other, one.path)


def play_on_while_the_other_laptop_gives_up(desk, ann):
    ann.play("golf", {"Ann": HOLES[:1]}, hand_in=False)
    other = copy_of(desk)
    for number, score in enumerate(HOLES[1:], 2):
        ann.step("round", round=number, entries=[score])
    ann.step("hand_in")
    for _ in range(6):
        inbox.release(other, ann.id)
        inbox.set_aside(other, ann.id)
    return other


def test_setting_a_sheet_aside_hides_no_hole_that_was_played_elsewhere(desk, ann):
    other = play_on_while_the_other_laptop_gives_up(desk, ann)
    swap(desk, other)
    for each in (desk, other):
        review = waiting(each)["Ann"]
        assert review.is_clean and list(review.columns[0].entries) == HOLES and review.submission.keeper_name == "Ann"
    inbox.set_aside(other, ann.id)
    swap(desk, other)
    assert not waiting(desk)


def test_a_copy_that_lacks_holes_never_takes_the_open_files_place(desk, ann):
    shutil.copy(play_on_while_the_other_laptop_gives_up(desk, ann).path, desk.path)
    with pytest.raises(ReplacedError):
        desk.refresh()
    assert recover(desk).merged and list(waiting(desk)["Ann"].columns[0].entries) == HOLES


def test_corrections_on_two_laptops_are_all_kept_and_a_clash_is_asked_about(desk, ann):
    ann.play("golf", {"Ann": HOLES})
    other = copy_of(desk)
    amend(desk, "Ann", {1: 11, 3: 13})
    amend(other, "Ann", {2: 12, 3: 14})
    swap(desk, other)
    review = waiting(desk)["Ann"]
    assert review.columns[0].entries[:4] == (11, 12, Mark.UNREADABLE, 2) and not review.is_clean
    assert review.submission.disputes in [(Dispute(0, 3, both),) for both in permutations((13, 14))]
    with pytest.raises(RefusedError, match="in dispute"):
        accept(desk, "Ann")
    amend(desk, "Ann", {3: 13})
    swap(desk, other)
    assert waiting(other)["Ann"].is_clean and waiting(other)["Ann"].columns[0].entries[:3] == (11, 12, 13)


def test_a_name_that_two_laptops_settled_differently_is_asked_again(desk, ann):
    ann.play("golf", {"Bob": HOLES})
    other = copy_of(desk)
    for each, name in ((desk, "Ben"), (other, "Cy")):
        inbox.amend(each, each.inbox[ann.id], 0, Column(player_id(each, name), name, tuple(HOLES)))
    swap(desk, other)
    assert waiting(desk)["Bob"].strangers == waiting(other)["Bob"].strangers == (0,)


def test_two_phones_that_each_kept_it_on_one_laptop_lose_no_player(desk, ann):
    ann.play("golf", {"Ann": HOLES[:1]}, hand_in=False)
    other = copy_of(desk)
    inbox.release(other, ann.id)
    ben = Guest(other, "Ben")
    ben.follow(ann)
    assert not (
        ben.refusal("take") or ben.refusal("join", name="Ben", round=2) or ann.refusal("join", name="Cy", round=2)
    )
    ben.step("round", round=2, entries=[4, 7])
    ann.step("round", round=2, entries=[4, 8])
    swap(desk, other)
    assert {each.name: each.entries[1] for each in waiting(desk)["Ann"].columns} == {"Ann": 4, "Ben": 7, "Cy": 8}


@pytest.mark.parametrize(("way", "total"), [(Way.REPLACE, 49), (Way.KEEP, 29)])
def test_a_change_that_an_acceptance_did_not_see_brings_the_sheet_back(desk, ann, way, total):
    ann.play("golf", {"Ann": HOLES})
    other = copy_of(desk)
    accept(other, "Ann")
    inbox.send_back(desk, ann.id, "Hole 1?")
    swap(desk, other)
    assert waiting(other)["Ann"].submission.stage is Stage.SENT_BACK
    assert not (ann.refusal("round", round=1, entries=[25]) or ann.refusal("hand_in"))
    swap(desk, other)
    review = waiting(other)["Ann"]
    assert review.differences == (Difference(0, 1, 25, 5),) and review.ways == (Way.KEEP, Way.REPLACE)
    accept(other, "Ann", way)
    swap(desk, other)
    assert totals(desk) == {"Ann": (1, total)} and not waiting(desk)


def test_opposite_decisions_on_a_sheet_that_came_back_are_a_conflict(desk, ann):
    ann.play("golf", {"Ann": HOLES})
    other = copy_of(desk)
    accept(other, "Ann")
    amend(desk, "Ann", {1: 25})
    swap(desk, other)
    accept(desk, "Ann", Way.REPLACE)
    accept(other, "Ann", Way.KEEP)
    swap(desk, other)
    assert list(versions(desk).values()) == [{"5", "25"}]


def test_agreeing_on_another_laptop_does_not_bring_an_accepted_sheet_back(desk, ann):
    ann.play("golf", {"Ann": HOLES, "Ben": 40})
    other, ben = copy_of(desk), Guest(desk, "Ben")
    accept(other, "Ann")
    assert not ben.refusal("confirm", column=1, content=ben.follow(ann)["content"])
    swap(desk, other)
    assert not waiting(desk) and len(other.inbox[ann.id].confirmed) == 1


@pytest.mark.parametrize("difference", ["a name", "two scores"])
@pytest.mark.parametrize("origin", ["phone", "photo"])
def test_one_submission_accepted_on_both_laptops_is_one_sheet(desk, ann, origin, difference):
    if origin == "phone":
        ann.play("golf", {"Ann": HOLES})
    other = copy_of(desk)
    sheets.new_sheet(other, "golf", [player_id(other, "Cy")])
    name, holes = ("Ben", {}) if difference == "a name" else ("Ann", {1: 15, 2: 14})
    for each, who, changes in ((desk, "Ann", {}), (other, name, holes)):
        column = Column(player_id(each, who), who, tuple(changes.get(n, hole) for n, hole in enumerate(HOLES, 1)))
        if origin == "phone":
            inbox.amend(each, each.inbox[ann.id], 0, column)
            accept(each, "Ann")
        else:
            photos.settle_photo(each, photos.Settled(each.add_photo(b"a picture"), "golf", None, "", (column,), True))
    assert swap(desk, other).conflicts and totals(desk) == {} and not waiting(desk)
    if difference == "a name":
        assert KEEP_BOTH not in conflict_choices(desk.event, *desk.event.conflicts.values())
    decide(desk, 0)
    swap(desk, other)
    assert totals(other) == {"Ann": (1, 29)}


def test_three_different_first_sheets_all_count(desk, ann):
    desks = desk, copy_of(desk, "b"), copy_of(desk, "c")
    for each, name in zip(desks, ("Ann", "Ben", "Cy"), strict=True):
        enter_sheet(each, "golf", {name: HOLES})
    sticks = [copy_of(each, f"stick-{at}") for at, each in enumerate(desks)]
    for each, stick in zip(desks, (*sticks[1:], sticks[0]), strict=True):
        merge_file(each, stick.path)
    round_of_swaps(*desks)
    numbers = [{key: sheet.number for key, sheet in each.event.sheets.items()} for each in desks]
    assert numbers[0] == numbers[1] == numbers[2] and len(set(numbers[0].values())) == 3
    assert all(len(totals(each)) == 3 and not each.event.conflicts for each in desks)


def test_one_paper_typed_on_two_days_keeps_the_earlier_date(desk, ann):
    sheets.issue_sheets(desk, "golf", ["1"], [player_id(desk, "Ann")])
    other, [blank] = copy_of(desk), desk.event.sheets
    for each, day in ((desk, 5), (other, 4)):
        scores.enter_block(each, blank, {(0, number): str(hole) for number, hole in enumerate(HOLES, 1)})
        sheets.set_date(each, blank, date(2026, 7, day))
    assert not swap(desk, other).conflicts and desk.event.sheets[blank].date == "2026-07-04"


def test_a_second_checker_on_the_other_laptop_is_kept(desk, ann):
    sheet = enter_sheet(desk, "golf", {"Ann": HOLES})
    scores.verify_sheet(desk, sheet, "Ann")
    other = copy_of(desk)
    scores.verify_sheet(other, other.event.sheets[sheet.id], "Piet")
    swap(desk, other)
    assert desk.event.sheets[sheet.id].verification.by == other.event.sheets[sheet.id].verification.by == "Piet"


def test_a_number_that_was_typed_beats_a_letter_that_was_made_up(desk, ann):
    other = copy_of(desk)
    made = [enter_sheet(each, "golf", {name: HOLES}).id for each, name in ((desk, "Ann"), (other, "Ben"))]
    merge_file(desk, other.path)
    merge_file(other, desk.path)
    lettered = max(made)
    sheets.set_number(other, lettered, "7")
    assert not swap(desk, other).conflicts and desk.event.sheets[lettered].number == "7"


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_game_that_went_to_a_merged_player_is_asked_about_once_they_prove_to_be_two(desk, ann, order):
    desks = a, b, c = desk, copy_of(desk, "b"), copy_of(desk, "c")
    players.merge_players(a, player_id(a, "Jo"), player_id(a, "Joe"))
    enter_sheet(b, "golf", {"Jo": [1, 0] * 4 + [1]})
    enter_sheet(c, "golf", {"Jo": 80, "Joe": 90})
    round_of_swaps(*(desks[at] for at in order))
    assert totals(a) == totals(b) == totals(c) and totals(a)["Joe"] == (1, 90)
    if a.event.conflicts:
        [either] = versions(a).values()
        assert {text.partition(":")[0] for text in either} == {"Jo", "Joe"}
    else:
        assert totals(a)["Jo"] == (2, 85)


def test_a_game_with_sheets_in_the_inbox_keeps_its_rounds(desk, ann):
    darts = games.add_game(desk, Game("", "Darts", 2))
    ann.play(darts.id, {"Ann": [40, 60]})
    for change in (
        lambda: games.change_game(desk, darts._replace(rounds=3)),
        lambda: games.remove_game(desk, darts.id),
    ):
        with pytest.raises(RefusedError, match="1 sheet in the inbox"):
            change()


@pytest.mark.parametrize("how", ["undo", "merge"])
def test_a_sheet_whose_game_has_gone_can_be_finished_and_brings_it_back(desk, ann, how):
    darts = games.add_game(desk, Game("", "Darts", 2))
    other = copy_of(desk)
    ann.play(darts.id, {"Ann": [40]}, hand_in=False)
    games.change_game(other, darts._replace(rounds=3))
    undo(desk) if how == "undo" else merge_file(desk, other.path)
    assert darts.id not in desk.event.games
    assert not (ann.refusal("round", round=2, entries=[60]) or ann.refusal("hand_in"))
    accept(desk, "Ann")
    assert totals(desk, darts.id) == {"Ann": (1, 100)}


def test_a_game_entered_twice_counts_once_until_the_organizer_decides(desk):
    table = {"Ann": HOLES, "Ben": [7, 1, 8, 2, 8, 1, 8, 2, 8]}
    first = enter_sheet(desk, "golf", table)
    assert totals(desk) == {"Ann": (1, 29), "Ben": (1, 45)}
    second = enter_sheet(desk, "golf", {"Ben": table["Ben"], "Anne": HOLES})

    def counted():
        assert figures(desk.results, "golf") == figures(Results(desk.event), "golf")
        return {name: games for name, (games, _) in totals(desk).items()}

    assert counted() == {"Ann": 1, "Ben": 1} and desk.results.sheet(second.id).state is State.HELD
    sheets.set_status(desk, first.id, "void")
    assert counted() == {"Anne": 1, "Ben": 1}
    undo(desk)
    assert counted() == {"Ann": 1, "Ben": 1}
    sheets.mark_two_games(desk, first.id, second.id)
    assert counted() == {"Ann": 1, "Anne": 1, "Ben": 2}


def test_a_slip_does_not_hide_a_double_and_equal_totals_alone_hold_nothing(desk):
    table = {"Ann": HOLES, "Ben": [7, 1, 8, 2, 8, 1, 8, 2, 8]}
    for _ in range(2):
        enter_sheet(desk, "golf", table)
    correct(desk, 2, "Ann", 1, 15, "golf")
    correct(desk, 2, "Ben", 9, 3, "golf")
    assert totals(desk)["Ann"] == (1, 29)
    enter_sheet(desk, "golf", {name: holes[::-1] for name, holes in table.items()})
    assert totals(desk)["Ann"] == (2, 58) and desk.results.sheet(sheet_numbered(desk, 3, "golf").id).games


@pytest.mark.parametrize("names", [("Ann", "Ben"), ("Annie", "Benny")])
@pytest.mark.parametrize("typed_as", ["rounds", "totals"])
def test_a_secret_game_that_went_back_to_paper_cannot_be_followed(desk, ann, typed_as, names):
    events.set_secret(desk, True)
    ann.play("golf", dict(zip(names, (HOLES[:4], [7, 1, 8, 2]), strict=True)), hand_in=False)
    stranger = Guest(desk)
    assert stranger.follow(ann)["columns"]
    paper = {"Ann": HOLES, "Ben": [7, 1, 8, 2, 8, 1, 8, 2, 8]}
    typed = enter_sheet(desk, "golf", paper if typed_as == "rounds" else dict.fromkeys(paper, ()))
    if typed_as == "totals":
        sheets.set_kept(desk, typed.id, "totals")
        correct(desk, 1, "Ann", 0, 29, "golf")
    inbox.release(desk, ann.id)
    assert "secret" in stranger.refusal("take") and stranger.sheet["columns"] == []


@pytest.fixture
def saved_by_format_2(tmp_path):
    """Apart, a and b each worked on Ann's, Ben's, Cy's and Dee's sheets. Eve's was stranded, and c saw Jo play Joe."""
    folder = shutil.copytree(CASES / "format-2-copies", tmp_path / "old")
    return lambda name: Desk(folder / f"{name}.scorekeeper", "Olga")


@pytest.mark.parametrize("order", ["abc", "cba", "bca"])
def test_copies_saved_by_format_2_merge_without_loss(saved_by_format_2, order):
    desks = list(map(saved_by_format_2, order))
    round_of_swaps(*desks)
    for desk in desks:
        sent = waiting(desk)
        assert sent.keys() == {"Ann", "Ben", "Cy", "Eve"}
        assert sent["Ann"].is_clean and sent["Ann"].columns[0].entries == (1, 2, 0, 1, 2, 0, 1, 2, 0)
        assert sent["Ben"].differences == (Difference(0, 1, 25, 5),)
        assert sent["Cy"].columns[0].entries[:3] == (1, 2, Mark.UNREADABLE)
        assert sent["Eve"].sheet.spec.title == "Darts" and sent["Eve"].result.totals == (100,)
        assert totals(desk) == {"Ben": (1, 29), "Flo": (1, 47), "Jo": (1, 76), "Joe": (1, 73)}
        disputed = sorted(sorted(text.partition(":")[0] for text in both) for both in versions(desk).values())
        assert disputed == [["Dee", "Gus"], ["Jo", "Joe"]]


def test_what_a_format_2_merge_hid_or_doubled_comes_to_light(saved_by_format_2):
    desk = saved_by_format_2("merged")
    assert waiting(desk)["Ben"].differences == (Difference(0, 1, 25, 5),)
    assert len(totals(desk).keys() & {"Dee", "Gus"}) == 1


@pytest.mark.parametrize("seed", [*range(12), 327, 464])
def test_a_week_on_three_laptops(seed, tmp_path):
    run_history(seed, tmp_path)
