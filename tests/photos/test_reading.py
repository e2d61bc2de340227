"""From the product's own PDF, through generated handwriting and a composed photo, to scores."""

import json
from itertools import combinations

import numpy as np
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter

from scorekeeper.cli import main
from scorekeeper.errors import UnreadableError
from scorekeeper.event.games.game import Game
from scorekeeper.event.records.merges import Alias
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.photos import codes
from scorekeeper.photos.layout import CORNERS, HEIGHT, WIDTH, Layout
from scorekeeper.photos.matching import code_of, layout_of, sheet_of
from scorekeeper.photos.pictures import open_picture
from scorekeeper.photos.reading import read_picture
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.request import Request
from tests import support
from tests.handwriting.composing import Paper, neat_hand, page_image
from tests.handwriting.strokes import STRIKES, drawn
from tests.photos.papers import GOLF, RUMMY, SMALL_CAMERA, with_totals, written
from tests.support import results_of

RESULTS = results_of()
EVENT = RESULTS.event


def values(reading):
    return [[cell.value for cell in reading.columns[at]] for at in reading.written_columns]


@pytest.fixture(scope="module")
def golf_page():
    return written(RESULTS, "blank-golf", with_totals(GOLF))[0].image


@pytest.mark.parametrize("turns", range(4))
def test_a_photo_is_read_any_way_up_on_either_paper(turns):
    paper, _ = written(RESULTS, Request("blank-rummy", ["a4", "letter"][turns % 2]), with_totals(RUMMY), seed=turns)
    reading = read_picture(EVENT, open_picture(paper.photographed(SMALL_CAMERA._replace(quarter_turns=(turns,)))))
    assert values(reading) == with_totals(RUMMY)
    assert sum(not cell.sure for column in reading.columns for cell in column) <= 4
    assert (turns + reading.quarter_turns) % 4 == 0


def test_what_is_not_plainly_a_number_is_doubtful_and_an_empty_cell_is_not_zero():
    paper, boxes = written(RESULTS, "blank-golf", [[3, None, 12, 25, None, 16, 47, 8, 9]])
    random, cells = np.random.default_rng(1), boxes[0]
    paper.mark(drawn(STRIKES[6], random, aspect=1.6, pen=5), (*cells[2][0][:2], *cells[2][1][2:]))
    paper.image.paste("black", [round(side * paper.scale) for side in cells[4][0]])
    paper.mark(neat_hand(random)(7), cells[5][1].moved(18, 0).grown(-7, 0), size=1)
    column = read_picture(EVENT, paper.image).columns[0]
    crossed_out, inked_in, written_beside, impossible = 2, 4, 5, 6
    assert [row for row, cell in enumerate(column) if not cell.sure] == [
        crossed_out,
        inked_in,
        written_beside,
        impossible,
    ]
    assert (column[1].value, column[impossible].value, column[-1].value) == (None, 47, None)


def test_a_game_of_the_organizers_own_has_negative_scores():
    game = Game("darts", "Darts", 22)
    results = Results(EVENT.having(game))
    scores = [(-1) ** at * 7 * at for at in range(22)]
    paper, _ = written(results, Request("sheets", sheets=(Sheet("", game, "4"),)), [[*scores, sum(scores)]])
    reading = read_picture(results.event, open_picture(paper.photographed(SMALL_CAMERA._replace(size=(1500, 2000)))))
    assert sum(not cell.sure for column in reading.columns for cell in column) < 15  # close rows are not confused
    assert (reading.game, reading.number, values(reading)) == (game, "4", [[*scores, -77]])


def test_small_writing_is_read_like_any_other():
    paper, boxes = written(RESULTS, "blank-golf", [])
    hand = neat_hand(paper.random)
    for scores, cells in zip(GOLF.values(), boxes, strict=False):
        for score, cell in zip(scores, cells, strict=False):
            for digit, box in zip(str(score), cell, strict=False):
                paper.mark(hand(int(digit)), box.grown(-3, -3), size=0.38)
    reading = read_picture(EVENT, paper.image)
    assert values(reading) == [[*scores, None] for scores in GOLF.values()]
    assert sum(not cell.sure for column in reading.columns for cell in column) <= 4


def test_a_slip_of_the_pen_is_not_taken_for_a_one():
    paper, boxes = written(RESULTS, "blank-golf", [])
    hand, pen = neat_hand(paper.random), ImageDraw.Draw(paper.image)
    for row, (tens, units) in enumerate(boxes[0][:-1]):
        paper.mark(hand(row), units)
        paper.mark(hand(row), boxes[1][row][1])
        x, y = (side * paper.scale for side in tens.middle)
        pen.line((x + 1, y - 8 - row / 2, x - 1, y + 8 + row / 2), "black", 3)
    assert not any(cell.sure and cell.value > 9 for cell in read_picture(EVENT, paper.image).columns[0][:-1])


def test_pale_boxes_are_still_found_in_a_soft_grainy_photo(golf_page):
    pale = golf_page.convert("L").point(lambda level: level if level < 150 else max(level, 235))
    soft = np.asarray(pale.filter(ImageFilter.GaussianBlur(2.6))) * 0.8
    grainy = soft + np.random.default_rng(1).normal(0, 4, soft.shape)
    reading = read_picture(EVENT, Image.fromarray(grainy.clip(0, 255).astype(np.uint8)))
    assert values(reading) == with_totals(GOLF)
    assert sum(not cell.sure for column in reading.columns for cell in column) <= 8


def test_one_covered_corner_does_no_harm(golf_page):
    page = golf_page.copy()
    page.paste("tan", (0, 0, 260, 240))
    assert values(read_picture(EVENT, page)) == with_totals(GOLF)


def side_by_side(page):
    both = Image.new("RGB", (2 * page.width, page.height))
    both.paste(page)
    both.paste(page, (page.width, 0))
    return both


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda page: page.reduce(2).filter(ImageFilter.GaussianBlur(5)), "too blurred"),
        (lambda page: page.crop((0, 0, page.width, page.height // 2)), "cut off"),
        (lambda page: Image.new("RGB", (400, 300), "green"), "No scoresheet"),
        (lambda page: Image.new("RGB", (1, 1)), "No scoresheet"),
        (lambda page: page.point(lambda level: 255 * (level > 130)), "boxes cannot be made out.* in grey or colour"),
        (side_by_side, "more than one sheet"),
    ],
)
def test_a_picture_that_cannot_be_read_says_why(golf_page, spoil, reason):
    with pytest.raises(UnreadableError, match=reason):
        read_picture(EVENT, spoil(golf_page))


def test_another_events_sheet_says_so_until_the_two_are_merged(golf_page):
    other = EVENT.details._replace(event_id="other")
    with pytest.raises(UnreadableError, match="another event"):
        read_picture(EVENT.having(other), golf_page)
    merged = EVENT.having(other._replace(merged_ids=(EVENT.details.event_id,)))
    assert values(read_picture(merged, golf_page)) == with_totals(GOLF)


def test_a_code_follows_its_sheet_through_renumbering_and_merging_and_never_takes_another():
    seated, other = (support.sheet_of("golf", {"Ana": []}, number) for number in ("7", "8"))
    code, numbered = code_of(EVENT, seated), code_of(EVENT, Sheet("", seated.spec, "008"))
    assert sheet_of(EVENT.having(seated._replace(number="9"), other._replace(number="7")), code).id == seated.id
    assert sheet_of(EVENT.having(other, Alias(seated.id, other.id)), code) == other
    assert sheet_of(EVENT.having(other._replace(number="7")), code) is None
    assert sheet_of(EVENT.having(support.sheet_of("rummy", {}, "8"), seated, other), numbered) == other


@given(st.integers(1, 12), st.integers(1, 50), st.integers(1, 4), st.integers(0, 2), st.text(max_size=12))
def test_any_layout_that_fits_stays_on_the_page_and_its_code_reads_back(columns, rounds, digits, more, number):
    layout = Layout(columns, rounds, digits, min(digits + more, 4))
    code = code_of(EVENT, Sheet("id", EVENT.games["golf"], number))._replace(layout=layout)
    assert codes.parse_code(code.text(2)) == ((2, code) if layout.fits else None) and len(code.text(2)) <= 38
    if layout.fits:
        corners = [layout.cell(column, row) for column in {0, 1, columns - 1} for row in {0, rounds - 1, rounds}]
        parts = [*(box for box in corners if box.left < WIDTH), *CORNERS]
        assert all(box.left >= 0 and box.right <= WIDTH and box.bottom <= HEIGHT for box in parts)
        for a, b in combinations(parts, 2):
            assert a.right < b.left or b.right < a.left or a.bottom < b.top or b.bottom < a.top


def test_sheets_already_printed_still_read():
    event = EVENT.having(EVENT.details._replace(event_id="0123456789abcdef"))
    sheet = Sheet("", event.games["rummy"], "12")
    assert code_of(event, sheet).text(0) == "SK106-1333-T6PVCEX5A-----4OY12"
    assert layout_of(sheet).boxes(5, 13)[2].rounded() == (504.0, 587.21, 527.0, 616.5)


def test_a_game_too_long_for_boxes_gets_the_plain_sheet():
    game = Game("long", "Long", 50)
    assert make_printout(Results(EVENT.having(game)), Request("sheets", sheets=(Sheet("", game, "1"),))).boxes == []


def test_the_commands_print_a_sheet_and_read_it_back(desk, tmp_path, capsys):
    pdf, photo, random = tmp_path / "blank.pdf", tmp_path / "photo.jpg", np.random.default_rng(4)
    assert main(["report", str(desk.path), "blank-golf", "--plain", "-o", str(pdf), "--json"]) == 0
    assert "boxes" not in json.loads(capsys.readouterr().out)
    assert main(["report", str(desk.path), "blank-golf", "--numbered", "-o", str(pdf), "--json"]) == 0
    boxes = json.loads(capsys.readouterr().out)["boxes"]
    paper = Paper(page_image(pdf, scale=2.5), random, 2.5).write(with_totals(GOLF), boxes, neat_hand(random))
    photo.write_bytes(paper.photographed(SMALL_CAMERA))
    before = desk.path.read_bytes()

    assert main(["read-photo", str(desk.path), str(tmp_path / "gone.jpg"), str(photo), "--json"]) == 2
    out, error = capsys.readouterr()
    read = json.loads(out)
    assert "gone.jpg" in error and (read["game"], read["sheet"]) == ("golf", "1")
    assert [[*each["scores"], each["total"]] for each in read["columns"]] == with_totals(GOLF) + [[None] * 10] * 4
    assert read["columns"][5]["sure"] == [True] * 9
    assert main(["read-photo", str(desk.path), str(pdf)]) == 0
    assert capsys.readouterr().out == "blank.pdf: Golf sheet 1: nothing is written\n"
    assert desk.path.read_bytes() == before


def test_a_long_name_at_a_table_of_six_is_broken_only_at_its_hyphen():
    names = ["Max Featherstonehaugh-Cholmondeley", "Anne-Marie Ito", "Ben", "Cy", "Dee", "Eve"]
    pdf = make_printout(results_of(people=names), Request("blank-rummy", players=tuple(names))).pdf
    with pypdfium2.PdfDocument(pdf) as document:
        words = document[0].get_textpage().get_text_range().replace("\ufffe", "- ").split()  # a hyphen ending a line
    assert {"Featherstonehaugh-", "Cholmondeley", "Anne-Marie"} <= set(words)
