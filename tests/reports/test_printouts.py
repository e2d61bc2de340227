import io
import re

import pytest
from pypdf import PdfReader

from scorekeeper.desk.commands import scores, seating
from scorekeeper.errors import CancelledError
from scorekeeper.event.records.prizes import Prize
from scorekeeper.reports.catalog import make_printout, save_everything
from scorekeeper.reports.request import Request, kinds_on_offer
from scorekeeper.rules.golf.play import numbered_deal
from tests.finalizing import make_final
from tests.support import (
    AWKWARD_NAMES,
    LONG_NAMES,
    WEEK_STANDINGS,
    correct,
    games,
    pdf_pages,
    player_id,
    results_of,
    sheet_numbered,
)


def pages(results, kind, **more):
    return pdf_pages(make_printout(results, Request(kind, **more)).pdf)


def test_the_weeks_standings(week):
    for page, expected in zip(pages(week.results, "standings"), WEEK_STANDINGS.values(), strict=True):
        rows = [f"{row['place']} {row['player']} {row['games']} {row['total']} " for row in expected]
        assert (
            re.search(".*".join(rows), page) and f"1st place {expected[0]['player']}" in page and "Provisional" in page
        )
    make_final(week)
    assert "Final, " in pages(week.results, "standings")[0]


CONTENT = {
    "standings": "Progressive Rummy standings",
    "blank-rummy": "12 Q 13 K Total",
    "blank-golf": "from 0 to 35",
    "seating": "Sitting 1 Table 1 Sheet 13",
    "rules": "12 + 18 = 30 points, enough to open",
    "pocket-cards": "Open with 25",
    "sheets": "Total 286 134",
    "statements": "134 + 224 = 358",
    "prizes": "Progressive Rummy Award Winner, and why",
    "certificates": "Rummy: 1st place awarded to",
    "taking-part": "For taking part presented to",
    "booklet": "Biggest comeback",
    "golf-deal": "The first discard, face up",
}
WITHOUT_A_FOOTER = {"pocket-cards": ..., "certificates": ..., "taking-part": ..., "booklet": 1}


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595, 842))])
def test_every_printout_has_its_content_embedded_fonts_and_page_numbers(week, paper, size):
    seating.make_tables(week, "rummy", {1: [list(week.event.players)[:4]]})
    for kind in [*kinds_on_offer(week.event), "golf-deal"]:
        printout = make_printout(week.results, Request(kind, paper, deal=("deal 1", numbered_deal(1))))
        texts = pdf_pages(printout.pdf)
        assert CONTENT[kind] in " ".join(texts) and printout.warnings == [] and not printout.why_empty
        for number, page in enumerate(PdfReader(io.BytesIO(printout.pdf)).pages, 1):
            assert (round(page.mediabox.width), round(page.mediabox.height)) == size
            assert (f"Page {number}" in texts[number - 1]) == (WITHOUT_A_FOOTER.get(kind) not in (..., number))
            fonts = page["/Resources"]["/Font"].values()
            assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)


def test_a_printout_with_nothing_on_it_says_why():
    results = results_of(people=["Ada"])
    made = {kind: make_printout(results, Request(kind)) for kind in kinds_on_offer(results.event)}
    assert [kind for kind, printout in made.items() if not printout.why_empty] == [
        "blank-rummy",
        "blank-golf",
        "rules",
        "pocket-cards",
    ]
    assert all(printout.why_empty in pdf_pages(printout.pdf)[0] for printout in made.values())


def test_a_tie_is_printed_in_the_order_of_the_screen():
    (page,) = pages(results_of(*games("golf", {"Zoe": 40, "Max": 41, "Abe": 40})), "standings")
    assert re.search("1st place Abe and Zoe .* 3rd place Max .* 1 Abe .* 1 Zoe .* 3 Max", page)


@pytest.mark.parametrize(
    "kind", ["standings", "sheets", "statements", "prizes", "certificates", "taking-part", "booklet"]
)
def test_names_print_as_typed(kind):
    names = [*AWKWARD_NAMES, *LONG_NAMES]
    results = results_of(*games("golf", *({name: 40} for name in names)), name="<Ace> R&D")
    printout = make_printout(results, Request(kind))
    text = "".join(pdf_pages(printout.pdf)).replace(" ", "")
    assert [name for name in (*names, "<Ace> R&D") if name.replace(" ", "") not in text] == printout.warnings == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("length", [45, 200])
def test_a_crowded_sheet_is_one_page(paper, length):
    names = [f"{n} {LONG_NAMES[n % 2] * 5}"[:length].strip() for n in range(6)]
    results = results_of(*games("rummy", dict.fromkeys(names, 130)), name=("The Great Annual Tournament " * 5)[:120])
    assert len(pages(results, "sheets", paper=paper)) == len(pages(results, "rules", paper=paper)) == 1
    assert len(pages(results, "blank-rummy", paper=paper, players=tuple(names))) == 1


def test_headers_repeat():
    printed = pages(results_of(*games("golf", *({f"Guest {n}": 40 + n} for n in range(90)))), "standings")
    assert len(printed) > 1 and all("Place Player Games" in page for page in printed)


def test_blank_sheets():
    first, second = pages(
        results_of(people=["Ada"], opening_points=30), "blank-rummy", numbers=("7", "8"), players=("Ada",)
    )
    assert (
        all(text in first for text in ("Sheet 7", "Ada", "1 A 2 2", "13 K", "Initials", "30 points"))
        and "Sheet 8" in second
    )


def test_a_statement_and_a_sheet_tell_the_whole_story(week):
    correct(week, 1, "Ivy", 2, 16)
    scores.record_ruling(week, sheet_numbered(week, 1).id, (player_id(week, "Ivy"), 5), "Opens with 30")
    scores.verify_sheet(week, sheet_numbered(week, 1), "Olga", misadded=True)
    (statement,) = pages(week.results, "statements", players=(player_id(week, "Ivy"),))
    assert (
        "135 + 224 = 359, and 359 ÷ 2 games = 179.50" in statement
        and "Rummy sheet 1 Round 2 15 to 16 Olga" in statement
    )
    (sheet,) = pages(week.results, "sheets", sheets=(sheet_numbered(week, 1),))
    assert all(
        text in sheet
        for text in (
            "Ruling for Ivy: Opens with 30",
            "Rulings by Olga",
            "who also entered it",
            "Total 286 135",
            "1 less",
        )
    )


def test_the_prize_list_shows_why_a_prize_passed_down():
    plan = [Prize(game, at, "place", game, 1, cents=2000) for at, game in enumerate(("rummy", "golf"))]
    sheets = [*games("rummy", {"Ada": 90, "Ben": 100}), *games("golf", {"Ada": 30, "Ben": 40})]
    (page,) = pages(results_of(*sheets, prizes=plan, one_prize_each="yes"), "prizes")
    assert (
        re.search(r"Golf: 1st place Ben [^$]* \$20.00", page)
        and "as Ada keeps Rummy: 1st place" in page
        and "Signed for" in page
    )


def test_the_rules_sheet_follows_the_house_rules():
    (page,) = pages(
        results_of(decks=2, wild_in_own_place=15, golf_wrap="no", min_games=3, tie_breaks="playoff"), "rules"
    )
    assert all(text in page for text in ("2 decks", "make 40", "not neighbours", "3 games for a place", "a play-off"))


def test_saving_everything_and_cancelling(tmp_path):
    results, folder = results_of(*games("golf", {"Ada": 40}), name="../A: week?"), tmp_path / "out"
    folder.mkdir()

    def cancel_half_way(done, total):
        if done > total / 2:
            raise CancelledError

    with pytest.raises(CancelledError):
        save_everything(results, Request("", "a4"), folder, cancel_half_way)
    assert not list(folder.iterdir())
    batch = save_everything(results, Request("", "a4"), folder)
    titles = ["Prize list", "Standings", "Certificates", "Certificates for taking part", "Souvenir booklet"]
    assert batch.files == [folder / f"A week - {title}.pdf" for title in titles]
    assert sorted(folder.iterdir()) == sorted(batch.files) and batch.left_out == []
    batch = save_everything(results_of(*games("golf", {"Ada": 40}), min_games=2), Request(""), tmp_path / "early")
    assert "Certificates: left out. Nobody has won a prize yet." in batch.left_out
