import io
import json

import pytest
from PIL import Image
from pypdf import PdfReader

from scorekeeper.cli import main
from scorekeeper.desk.commands import events, games, groups, prizes
from scorekeeper.event.games.game import Game, Wins
from scorekeeper.event.limits import MAX_COLUMNS, MAX_NAME, MAX_NOTE
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Method, Placement, Verification
from scorekeeper.reports.catalog import logo_of, make_printout, save_statements
from scorekeeper.reports.request import Request, kinds_on_offer
from tests import support
from tests.support import pdf_pages, results_of, sheet_of


def pages(results, kind, **more):
    return pdf_pages(make_printout(results, Request(kind, **more)).pdf)


@pytest.mark.parametrize("kind", ["certificates", "taking-part", "booklet"])
def test_a_keepsake_has_the_events_name_place_dates_and_logo(week, kind):
    picture = io.BytesIO()
    Image.new("RGBA", (60, 40), "navy").save(picture, "PNG")
    events.set_logo(week, week.add_photo(picture.getvalue()))
    details = week.event.details._replace(place="Hotel <Sol>", first_day="2026-07-04", last_day="2026-07-11")
    pdf = make_printout(Results(week.event.having(details)), Request(kind, logo=logo_of(week))).pdf
    assert "Harbour Week Hotel <Sol> 4–11 July 2026" in pdf_pages(pdf)[0] and "Page" not in pdf_pages(pdf)[0]
    assert [each.image.size for each in PdfReader(io.BytesIO(pdf)).pages[0].images] == [(60, 40)]


def test_everyone_who_played_has_a_certificate_and_a_part_of_the_booklet():
    results = results_of(*support.games("golf", {"Ada": 40, "Ben": 50}, {"Ada": 44}), people=["Never Came"])
    ada, ben = pages(results, "taking-part")
    assert "Ada who played 2 games of Golf solitaire" in ada and "Ben who played 1 game of" in ben
    cover, *rest = pages(results, "booklet")
    text = " ".join(rest)
    assert "2 players · 2 games" in cover and "1st place Ada 42.00 over 2 games" in text
    assert "Ada beat Ben, 40 to 50" in text and "2 Ben 1 50 50.00" in text and "Never Came Shared" not in text
    assert "Shared a table with 1 other guest. 1 Golf Average 42.00 over 2 games · won 1 40 44" in text


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_booklet_for_thirteen_guests_has_nine_pages_at_most(tmp_path, paper):
    desk = events.create_sample(tmp_path / "sample.scorekeeper", "Olga", players=13, games=24)
    for kind in (PrizeKind.BEST_GAME, PrizeKind.MOST_IMPROVED, PrizeKind.WOODEN_SPOON):
        for game in ("rummy", "golf"):
            prizes.save_prize(desk, Prize(f"{kind}-{game}", 0, kind, game, thing="A bottle of wine"))
    booklet = pages(desk.results, "booklet", paper=paper)
    guests = " ".join(booklet).partition("Around the table")[2]
    assert len(booklet) <= 9 and guests.count("Shared a table") == 13


def test_a_statement_says_who_checked_and_how():
    check = Verification("Olga", "2026-07-01T20:00:00+00:00", Method.RETYPING, entered_it=True)
    checked, unchecked = support.games("golf", {"Ada": 40}, {"Ada": 44})
    (page,) = pages(results_of(checked._replace(verification=check), unchecked), "statements")
    assert "Counts? Checked by" in page and "40 Yes Olga, who also entered it, by retyping" in page
    assert "44 Yes Nobody" in page


def test_a_statement_leaves_out_void_sheets_and_strikes_out_dropped_games():
    sheets = [*support.games("golf", {"Ada": 40}, {"Ada": 77}), sheet_of("golf", {"Ada": 99}, 3, status="void")]

    def statement(**rules):
        pdf = make_printout(results_of(*sheets, **rules), Request("statements")).pdf
        return pdf_pages(pdf)[0], PdfReader(io.BytesIO(pdf)).pages[0].get_contents().get_data().count(b" l S")

    (text, lines), (_, usual_lines) = statement(drop_worst=1), statement()
    assert "77 No: dropped" in text and "40 ÷ 1 game = 40.00" in text and "99" not in text and "void" not in text
    assert lines == usual_lines + 1


def test_each_guest_gets_a_file_of_their_own(tmp_path):
    results = results_of(*support.games("golf", {"A/B": 40, "A?B": 50, "../Cy": 60}), people=["Never Came"])
    batch = save_statements(results, Request(""), tmp_path / "out")
    names = {path.name: pdf_pages(path) for path in batch.files}
    assert set(names) == {f"Harbour Week - {name}.pdf" for name in ("A B", "A B 2", "Cy")}
    assert sorted(sum(name in page for name in ("A/B", "A?B", "../Cy")) for (page,) in names.values()) == [1, 1, 1]


def test_printouts_follow_the_events_games_groups_and_overall_prize(week):
    whist = games.add_game(week, Game("", "Whist", 4, Wins.HIGH))
    ids = list(week.event.players)[:2]
    groups.set_members(week, groups.save_group(week, "", "Juniors", []).id, ids)
    prizes.save_prize(week, Prize("all", 0, PrizeKind.OVERALL, games=("rummy", "golf")))
    text = " ".join(pages(week.results, "standings"))
    assert "Progressive Rummy, Juniors" in text and "Place Player Rummy Golf Sum of places" in text
    (listing,) = pages(week.results, "prizes")
    assert sorted(titles := ["Across the games", "Progressive Rummy", "Golf solitaire"], key=listing.index) == titles
    assert "The highest total wins" in pages(week.results, f"blank-{whist.id}")[0]


def test_a_hidden_game_is_on_no_printout(desk):
    games.add_game(desk, Game("", "Whist", 4))
    games.set_hidden(desk, "golf", True)
    support.enter_sheet(desk, "rummy", {"Ada": 130, "Ben": 140})
    kinds = kinds_on_offer(desk.event)
    assert [kind.title for kind in kinds.values()][1:3] == ["Blank Rummy sheets", "Blank Whist sheets"]
    assert [kind for kind in kinds if "Golf" in " ".join(pages(desk.results, kind))] == []


def test_the_rules_sheet_judges_its_examples_and_has_the_organizers_words(desk):
    events.set_own_words(desk, "Library at 8.\n<b>Bring</b> a pencil.")
    (page,) = pages(desk.results, "rules")
    assert all(text in page for text in ("Three tens. 30 points, enough", "Two fives and a wild. 25 points, enough"))
    assert "From the organizers Library at 8. <b>Bring</b> a pencil." in page
    (page,) = pages(results_of(opening_points=30, wild_in_own_place=15), "rules")
    assert "25 points, too few to open" in page and "12 + 28 = 40 points" in page


def test_the_report_command(week, tmp_path, capsys):
    def report(*arguments, output="out.pdf"):
        status = main(["report", str(week.path), *arguments, "-o", str(tmp_path / output), "--json"])
        return status or json.loads(capsys.readouterr().out)

    assert report("seating")["warnings"] == ["The printout is empty. No tables have been seated."]
    assert len(report("statements", "--each", output="guests")["files"]) == len(week.event.players)
    games.add_game(week, Game("", "Whist", 4))
    assert len(report("blank", "--game", "whist", "--numbered")["boxes"][0]) == 5
    assert "Whist · Sheet 1" in pdf_pages(tmp_path / "out.pdf")[0]
    assert report("blank") == report("blank", "--game", "Snap") == report("rules", "--each") == 2


def test_every_printout_takes_the_longest_texts_and_a_tie_of_many():
    names = [f"{number} {'Wolfeschlegel ' * 20}"[:MAX_NAME].strip() for number in range(MAX_COLUMNS)]
    essay = ("A very long story. " * 200)[:MAX_NOTE]
    words = {"title": essay[:MAX_NAME], "thing": essay[:MAX_NAME], "reason": essay}
    plan = [Prize("a", 0, "place", "golf", 1, **words), Prize("b", 1, "choice", chosen=tuple(names), **words)]
    sheets = [
        sheet_of("golf", dict.fromkeys(names, [0] * 9), 1, date="2026-07-01"),
        sheet_of("golf", dict.fromkeys(names, 9), 2, date="2026-07-02", placement=Placement("evening", 1, 1)),
    ]
    event = results_of(*sheets, prizes=plan, name="W" * MAX_NAME).event
    results = Results(event.having(event.details._replace(place=essay[:MAX_NAME], own_words=essay)))
    made = {kind: make_printout(results, Request(kind)) for kind in kinds_on_offer(event)}
    assert [kind for kind, printout in made.items() if printout.why_empty] == []
    assert [made[kind].pages for kind in ("rules", "sheets", "certificates")] == [1, 2, 2 * MAX_COLUMNS]
