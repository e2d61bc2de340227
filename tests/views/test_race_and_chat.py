from scorekeeper.views.keepsakes.chat import MOST_ROWS, chat_standings
from scorekeeper.views.standings.race import Track, race
from tests.support import games, results_of, sheet_of

GRID = Track(most_days=7, left=0, width=1, top=0, lane=1)
MONDAY = sheet_of("golf", {"Ada": 30, "Ben": 40, "Cy": 35}, 1, date="2026-07-06")
TUESDAY = sheet_of("golf", {"Ada": 50, "Ben": 20, "Cy": 65, "Dev": 45}, 2, date="2026-07-07")


def test_the_race_follows_the_leaders_back_and_shows_their_true_places():
    found = race(results_of(MONDAY, TUESDAY), "golf", GRID, most_runners=3)
    assert found.days == [(0, "6 Jul"), (1, "7 Jul")]
    assert dict(found.runners) == {"Ben": [(0, 1, 3), (1, 0, 1)], "Ada": [(0, 0, 1), (1, 1, 2)], "Dev": [(1, 2, 3)]}


def test_there_is_no_race_after_one_day_or_with_nobody_placed():
    assert (
        race(results_of(MONDAY), "golf", GRID) is race(results_of(MONDAY, TUESDAY, min_games=3), "golf", GRID) is None
    )


def test_a_long_race_is_thinned_and_ends_with_the_last_day():
    sheets = [sheet_of("golf", {"Ada": 30}, day, date=f"2026-07-{day:02}") for day in range(1, 21)]
    assert [day for _, day in race(results_of(*sheets), "golf", GRID).days] == [f"{day} Jul" for day in range(2, 21, 3)]


def test_the_standings_as_text():
    assert chat_standings(results_of(MONDAY, TUESDAY, min_games=1, people=["Eli"])).text.splitlines()[3:] == [
        "Golf solitaire (lowest average)",
        "1. Ben: 30.00 (2 games) ▲2",
        "2. Ada: 40.00 (2 games) ▼1",
        "3. Dev: 45.00 (1 game)",
        "4. Cy: 50.00 (2 games) ▼2",
        "Arrows show places moved since 6 Jul 2026.",
    ]
    assert "– Dev: 45.00 (1 game; needs 1 more)" in chat_standings(results_of(MONDAY, TUESDAY, min_games=2)).text


def test_a_long_list_is_cut():
    results = results_of(*games("golf", *({f"Guest {n}": 40 + n} for n in range(MOST_ROWS + 5))))
    assert chat_standings(results).text.endswith("Guest 29: 69.00 (1 game)\nAnd 5 more.")
