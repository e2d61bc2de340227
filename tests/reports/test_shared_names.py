import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.event.names.text import name_key
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.records.players import Player
from scorekeeper.event.records.prizes import Prize
from scorekeeper.event.review.series import past_event
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Correction, Placement, Verification
from scorekeeper.reports.catalog import file_stem, make_printout
from scorekeeper.reports.request import KINDS, Request
from scorekeeper.reports.results_page.publishing import results_page
from scorekeeper.views.guests.shared_names import for_sharing
from scorekeeper.views.keepsakes.chat import chat_standings
from scorekeeper.views.players.history import broken_records, last_time
from scorekeeper.views.room.big_screen import slides
from scorekeeper.views.room.ceremony import scenes
from tests.support import games, pdf_pages, results_of, sheet_of

ROOMS = ["90417", "90583", "९०४१७", "٩٠٤١٧", "９０４１７", "九〇四一七", "⑨④"]
WAYS = ["{} (Suite {})", "{} [Suite {}]", "{}({}Suite)", "{}（Suite {}）", "{} (Suite {}", "{} (Suite {}) (tall)"]
AT = "2026-07-01T20:00:00+00:00"


def called(player_id, name):
    return Player(player_id, "").named(name)


def shared_names(results):
    return {player.id: player.display for player in for_sharing(results).event.roster}


@st.composite
def names(draw):
    name = draw(st.sampled_from(["Mike", "mike", "Ann", "Zoë", "Raj"]))
    return draw(st.sampled_from([*WAYS, "{}", "{} (tall)"])).format(name, draw(st.sampled_from(ROOMS)))


@st.composite
def events(draw):
    """A room number wherever a name can go: now, before a rename, last year, and in the organizers' own words."""
    now = draw(st.lists(names(), min_size=3, max_size=6, unique_by=name_key))
    people = [called(f"id{at}", name).once_called(draw(names())) for at, name in enumerate(now)]
    ids = [player.id for player in people]
    tables = st.dictionaries(st.sampled_from(ids), st.sampled_from([9, 10, 30]), min_size=1, max_size=3)
    notes = {
        "verification": Verification(now[0], AT),
        "corrections": tuple(Correction(AT, now[1], 1, each, "1", "2") for each in ids),
    }
    sheets = [
        sheet_of("golf", table, number, date=f"2026-07-0{number}")._replace(**notes)
        for number, table in enumerate(draw(st.lists(tables, min_size=1, max_size=4)), 1)
    ]
    sheets.append(
        sheet_of("golf", {each: [] for each in ids[:3]}, 9, date="2026-07-05", placement=Placement("e", 1, 1))
    )
    before = [called(draw(st.sampled_from([ids[0], "gone"])), draw(names())), called("other", draw(names()))]
    past = past_event(results_of(*games("golf", {before[0].id: 50, "other": 50}), people=before))
    quoting = f"For {people[0].display.upper()}, once {[*people[1].former_names, ''][0]}, and {before[1].display}"
    plan = [
        Prize("first", 0, "place", "golf", 1, cents=1001),
        Prize("best", 1, "best_game", "golf"),
        Prize(
            "kind", 2, "choice", title=f"Cup of {now[0]}", thing=f"Tea with {now[1]}", chosen=(ids[2],), reason=quoting
        ),
    ]
    rules = {"prize_ties": "split", "one_prize_each": draw(st.sampled_from(["yes", "no"]))}
    event = results_of(*sheets, people=people, prizes=plan, name=f"For {now[0]}", **rules).event
    return Results(event.having(past._replace(id="last year")))


@settings(max_examples=20)
@given(events())
def test_nothing_made_for_sharing_has_a_room_number(results):
    page = re.sub(r"base64,[\w+/=]+", "", results_page(results))
    made = [page, file_stem(results, "Results"), chat_standings(results), slides(results, date(2026, 7, 5))]
    made.append(scenes(results))
    for kind in ("standings", "certificates", "taking-part", "booklet"):
        printout = make_printout(results, Request(kind))
        made += [pdf_pages(printout.pdf), printout.warnings, re.findall(rb"/Title \(.*", printout.pdf)]
    assert [text for text in map(str, made) if re.search("|".join(["suite", *ROOMS]), text, re.IGNORECASE)] == []


@given(events())
def test_sharing_tells_everyone_apart_on_both_laptops_and_changes_no_result(results):
    shared, event = for_sharing(results), results.event
    named = shared_names(results)
    assert len(set(map(name_key, named.values()))) == len(event.players)
    assert not any(letter.isnumeric() for name in named.values() for letter in name)
    other_laptop = type(event)(event.details, event.house).having(*reversed(list(event.all_records())))
    assert shared_names(Results(other_laptop)) == named

    def facts(of):
        return (
            {row.player.id: (row.place, row.tally) for row in of.standings("golf")},
            [{winner.player.id: winner.cents for winner in award.winners} for award in awards(of)],
            {player.id: last_time(of.event, "golf", player) for player in of.event.roster},
            [record.best.figure for record in broken_records(of)],
        )

    assert facts(shared) == facts(results)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Mike (Room 12)", "Mike"),
        ("Mike (from Leeds)", "Mike (from Leeds)"),
        ("Mike (12) Ross", "Mike Ross"),
        ("Mike <12> (tall)", "Mike (tall)"),
        ("Mike (east (left) 12)", "Mike"),
        ("R2-D2", "R2-D2"),
        ("(12)", "A guest"),
    ],
)
def test_a_player_with_no_namesake_only_loses_the_number(typed, shown):
    assert shared_names(results_of(people=[called("one", typed)])) == {"one": shown}


def test_namesakes_are_known_by_their_early_company_all_week():
    mikes = [called("a", "Mike (Room 12)"), called("b", "Mike (Room 9)"), called("c", "Mike (from Leeds)")]

    def labels(*tables):
        named = shared_names(results_of(*games("golf", *(dict.fromkeys(each, 30) for each in tables)), people=mikes))
        return [named[each].removeprefix("Mike ") for each in "abc"]

    monday = ["a", "Ada"], ["b", "Ben"]
    assert labels(*monday) == ["(first game with Ada)", "(first game with Ben)", "(from Leeds)"]
    assert labels(*monday, ["a", "Ben"], ["b", "Ada"]) == labels(*monday)
    assert labels(["a", "b", "Ada"], ["a", "Cy"])[:2] == ["(second game with Cy)", "(player A)"]


def test_working_papers_keep_the_label_and_a_statement_says_who_is_who():
    sheet = sheet_of("golf", {"a": 30, "b": 40}, date="2026-07-01", placement=Placement("evening", 1, 1))
    results = results_of(sheet, people=[called("a", "Mike (Room 12)"), called("b", "Mike (Room 9)")])
    texts = {kind: " ".join(pdf_pages(make_printout(results, Request(kind)).pdf)) for kind in KINDS}
    assert [kind for kind in KINDS if "Room 12" in texts[kind]] == ["seating", "sheets", "statements", "prizes"]
    assert "you are Mike (player A)." in texts["statements"]
