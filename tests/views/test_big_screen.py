from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.event.games.game import GOLF
from scorekeeper.event.records.players import Group, Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Placement
from scorekeeper.views.room.big_screen import WelcomeSlide, pages, slides
from tests.support import games, results_of, sheet_of

TODAY = date(2026, 7, 9)


def field_of(size):
    return results_of(*games("golf", *({f"Player {number}": 20 + number} for number in range(size))))


def having(results, *records):
    return Results(results.event.having(*records))


@given(st.integers(0, 200), st.integers(1, 30))
def test_pages_hold_everything_once_and_are_no_more_than_needed(size, most):
    found = pages(range(size), most)
    assert [item for page in found for item in page] == list(range(size))
    assert len(found) == -(-size // most) and all(0 < len(page) <= most for page in found)


def test_the_usual_event_fits_one_page():
    assert [[len(slide.lines) for slide in slides(field_of(size), TODAY)] for size in (25, 30, 31)] == [
        [25],
        [30],
        [16, 15],
    ]


def test_those_gone_home_stay_and_the_withdrawn_do_not():
    left = Player("Player 0", "Player 0", gone_home=True), Player("Player 1", "Player 1", withdrawn=True)
    (slide,) = slides(having(field_of(3), *left), TODAY)
    assert [(line.place, line.name) for line in slide.lines] == [(1, "Player 0"), (2, "Player 2")]


def test_movement_is_since_the_day_before():
    first = sheet_of("golf", {"Ann": 30, "Bob": 40, "Cy": 50}, 1, date="2026-07-07")
    (slide,) = slides(results_of(first, sheet_of("golf", {"Cy": 0}, 2, date="2026-07-08")), TODAY)
    assert [(line.name, line.climbed) for line in slide.lines] == [("Cy", 2), ("Ann", -1), ("Bob", -1)]
    assert "since 7 Jul 2026" in slide.footnote


def test_a_group_has_a_page_of_its_own_unless_the_standings_are_secret():
    results = having(field_of(3), Group("j", "Juniors"), Player("Player 2", "Player 2", groups=("j",)))
    _, juniors = slides(results, TODAY)
    assert (juniors.title, [line[:2] for line in juniors.lines]) == ("Juniors: Golf solitaire", [(1, "Player 2")])
    assert len(slides(having(results, results.event.details._replace(secret=True)), TODAY)) == 1


def test_hidden_games_and_secret_standings_are_left_out():
    results = field_of(3)
    assert slides(having(results, GOLF._replace(hidden=True)), TODAY) == [WelcomeSlide("Harbour Week", "No scores yet")]
    (slide,) = slides(having(results, results.event.details._replace(secret=True)), TODAY)
    assert "secret" in slide.subtitle


def test_tables_that_were_never_played_are_not_tonights_for_ever():
    results = results_of(sheet_of("rummy", {"Ann": [], "Bob": []}, date="2026-07-08", placement=Placement("e", 1, 1)))
    assert [slides(results, date(2026, 7, day))[0].title for day in (9, 10)] == ["Tonight's tables", "Harbour Week"]
