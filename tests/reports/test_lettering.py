import re

import pytest
from reportlab.pdfbase.ttfonts import shapeStr

from scorekeeper.reports import lettering
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.direction import NameIsolator, keeping_direction
from scorekeeper.reports.request import Request
from scorekeeper.reports.system_fonts import font_for_all
from tests.support import games, pdf_pages, results_of


def drawn(*lines, names=()):
    """Hebrew letters come back as the capitals A, B and C, in the order in which they are drawn."""
    marked = keeping_direction(NameIsolator(names)(" \n".join(lines)).split(" \n"))
    return [lettering._drawable(line).translate(str.maketrans("אבג", "ABC")) for line in marked]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("אב (ג)", "(C) BA"),
        ("אב ג.", ".C BA"),
        ("אב (room 4)", "(room 4) BA"),
        ("ali אב (ג)", "ali (C) BA"),
        ("אב [(ג)]", "[(C)] BA"),
    ],
)
def test_a_name_keeps_its_own_direction_and_its_brackets_face_inwards(name, expected):
    assert drawn(name) == [expected]
    assert drawn(f"{name}, 40 (tied)", names=[name]) == [f"{expected}, 40 (tied)"]


def test_a_list_of_names_runs_from_the_left():
    assert drawn("אב, בג and גא", names=["אב", "בג", "גא"]) == ["BA, CB and AC"]


def test_a_name_broken_between_lines_keeps_its_direction():
    assert drawn("won by אב", "(ג). today", names=["אב \n(ג)."]) == ["won by BA", ".(C) today"]


def test_an_indic_name_is_shaped():
    if not font_for_all("क्षितिज"):
        pytest.skip("needs a Devanagari font")
    printout = make_printout(results_of(*games("golf", {"क्षितिज": 40})), Request("certificates"))
    shaped = str(shapeStr("क्षितिज", font_for_all("क्षितिज"), 10))
    assert len(shaped) < len("क्षितिज") and shaped in pdf_pages(printout.pdf)[0] and printout.warnings == []
    assert "may not join" in lettering.print_fault("क्षितिज山")


def test_a_right_to_left_name_wraps_with_its_first_word_on_top(monkeypatch):
    monkeypatch.setattr(lettering, "font_for", lambda _: None)  # as codes, the letters read back in drawing order
    results = results_of(*games("golf", {"אאאאאא בבבבבב גגגגגג": 40}))
    (page,) = pdf_pages(make_printout(results, Request("certificates")).pdf)
    assert list(dict.fromkeys(re.findall("U.(05D.)", page))) == ["05D0", "05D1", "05D2"]


def test_a_character_with_no_font_names_the_player():
    printout = make_printout(results_of(*games("golf", {"Pat \U0010fffd": 40, "Ada": 50})), Request("standings"))
    assert len(printout.warnings) == 1 and "Pat" in printout.warnings[0] and "U+10FFFD" in printout.warnings[0]
    assert "Pat [U+10FFFD]" in pdf_pages(printout.pdf)[0]
