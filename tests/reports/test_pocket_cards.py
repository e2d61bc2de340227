import io

from pypdf import PdfReader

from scorekeeper.event.games.game import GOLF, RUMMY, like_rummy
from scorekeeper.event.scoring.results import Results
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.request import Request
from tests.support import pdf_pages, results_of


def printed(*games, **rules):
    return make_printout(Results(results_of(**rules).event.having(*games)), Request("pocket-cards"))


def test_one_page_has_both_lessons_under_the_events_rules():
    printout = printed(opening_points=40, jokers=0, golf_wrap="no")
    [page] = pdf_pages(printout.pdf)
    assert page.count("card 1 of 2") == page.count("card 2 of 2") == 2
    assert "Open with 40" in page and "king and ace are not neighbours" in page and "Joker" not in page
    assert "as 8 " in page and not set(page) & set("♠♥♦♣\0")  # the fonts have no suits
    drawing = PdfReader(io.BytesIO(printout.pdf)).pages[0].get_contents().operations
    assert {len(set(colour)) for colour, operator in drawing if operator in (b"rg", b"RG")} == {1}


def test_a_page_is_filled_with_copies():
    first, second = pdf_pages(printed(like_rummy("Quick <b>", 5)._replace(id="quick", position=2)).pdf)
    assert "Golf solitaire" in first
    assert second.count("Quick <b>") == 4 and second.count("after 5 rounds") == 2


def test_with_no_lesson_it_says_so():
    assert "only for Rummy" in printed(RUMMY._replace(hidden=True), GOLF._replace(hidden=True)).why_empty
