import re
from datetime import date

from scorekeeper.event.games.game import Wins
from scorekeeper.event.records.details import Final
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Placement
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.request import KINDS, Request
from scorekeeper.reports.results_page.publishing import results_page
from scorekeeper.views.geometry import trend_line
from scorekeeper.views.keepsakes.chat import chat_standings
from scorekeeper.views.room.big_screen import TablesSlide, slides
from scorekeeper.views.room.ceremony import scenes
from scorekeeper.views.standings.table import standings_table
from tests.support import games, pdf_pages, results_of, sheet_of

TODAY = date(2026, 7, 2)
STILL_OPEN = (
    r"(?i)\byet\b|needs? (?:\d|a play|fixing)|so far|provisional|being checked|is unfinished|tonight|arrows show"
)


def told(results, *kinds):
    texts = {kind: " ".join(pdf_pages(make_printout(results, Request(kind)).pdf)) for kind in kinds}
    screen = [each.title if isinstance(each, TablesSlide) else each for each in slides(results, TODAY)]
    return texts | {
        "page": re.sub(r"base64,[\w+/=]+", "", results_page(results)),
        "chat": chat_standings(results).text,
        "big screen": str(screen),
        "ceremony": str(scenes(results)),
    }


def test_nothing_final_reads_as_if_play_went_on():
    sheets = [
        sheet_of("golf", {"Ada": 30, "Ben": 50, "Cy": 20, "Dev": 45}, 1, date="2026-07-01"),
        sheet_of("golf", {"Ada": 30, "Ben": 50, "Cy": 60}, 2, date="2026-07-01"),
        sheet_of("golf", {"Ada": 60, "Ben": 20, "Cy": 10}, 3, date="2026-07-02"),
        sheet_of("golf", {"Eli": [3, 4]}, 4, date="2026-07-02", placement=Placement("evening", 1, 1)),
        sheet_of("golf", {"Fay": [99] * 9}, 5, date="2026-07-02"),
    ]
    plan = [Prize(str(place), place, "place", "golf", place) for place in (1, 2, 3, 4)] + [Prize("hat", 5, "choice")]
    event = results_of(*sheets, people=["Gus"], prizes=plan, min_games=2, tie_breaks="playoff").event
    kinds = [kind for kind in KINDS if kind not in ("rules", "seating")]

    def open_ends(details):
        texts = told(Results(event.having(details)), *kinds)
        return {name: found for name, text in texts.items() if (found := re.findall(STILL_OPEN, text))}

    assert open_ends(event.details).keys() >= {
        "standings",
        "statements",
        "prizes",
        "booklet",
        "page",
        "chat",
        "big screen",
    }
    assert open_ends(event.details._replace(final=Final("Olga", "2026-07-02T20:00:00+00:00"))) == {}


def test_equal_scores_say_what_parted_them():
    sheets = games("golf", {"Ada": 30, "Ben": 40, "Cy": 60}, {"Ada": 50, "Ben": 40, "Cy": 60})
    texts = told(results_of(*sheets, tie_breaks="best_game"), "standings", "booklet")
    for podium in ("standings", "booklet", "page", "ceremony"):
        assert "40.00 over 2 games, tie decided by best single game" in texts[podium]
        assert "60.00 over 2 games, tie" not in texts[podium]
    assert all("Equal scores were parted by best single game." in texts[each] for each in ("chat", "big screen"))


def test_rounds_won_are_unknown_from_totals_alone():
    alone = sheet_of("rummy", {"Ada": [], "Ben": []}, 1, kept="totals")
    alone = alone._replace(seats=tuple(seat._replace(paper_total=150) for seat in alone.seats))
    table = standings_table(results_of(alone, sheet_of("rummy", {"Ben": 200, "Cy": 250}, 2)), "rummy")
    assert [table.texts(row)[table.headings.index("Rounds won")] for row in table.standings] == ["–", "0", "0"]


def test_the_booklet_gives_a_winner_their_place_once():
    results = results_of(*games("golf", {"Ada": 30, "Ben": 40, "Cy": 50, "Dev": 60}))
    guests = told(results, "booklet")["booklet"].partition("Around the table")[2]
    assert guests.count("Golf: 2nd place") == guests.count("Golf: 4th place") == 1


def test_a_small_change_is_drawn_small():
    (_, start), (_, end) = trend_line([255, 254], Wins.LOW, 100, 100)
    assert 0 < start - end < 2
    assert trend_line([300, 100], Wins.LOW, 100, 100) == [(0, 100), (100, 0)]
