"""From the product's own PDF, through generated handwriting and a composed photo, to scores."""

import io
import json
from itertools import accumulate, combinations, cycle

import numpy as np
import pypdfium2
import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageFilter

from scorekeeper.cli import main
from scorekeeper.errors import UnreadableError
from scorekeeper.event.games.game import Game
from scorekeeper.event.records.details import Dash
from scorekeeper.event.records.merges import Alias
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.photos import codes
from scorekeeper.photos.intake import sight_of
from scorekeeper.photos.layout import CORNERS, HEIGHT, WIDTH, Layout
from scorekeeper.photos.matching import code_of, sheet_of
from scorekeeper.photos.pictures import open_picture
from scorekeeper.photos.reading import read_picture
from scorekeeper.reports.catalog import make_printout
from scorekeeper.reports.request import Request
from tests import support
from tests.handwriting import writing
from tests.handwriting.composing import Paper, neat_hand, page_image
from tests.photos.papers import GOLF, RUMMY, SMALL_CAMERA, with_totals, written
from tests.support import results_of

RESULTS = results_of()
EVENT = RESULTS.event


def values(reading):
    return [[cell.value for cell in reading.columns[at]] for at in reading.written_columns]


def doubts(reading):
    return sum(not cell.sure for column in reading.columns for cell in column)


@pytest.fixture(scope="module")
def golf_page():
    return written(RESULTS, "blank-golf", with_totals(GOLF))[0].image


@pytest.mark.parametrize("turns", range(4))
def test_a_photo_is_read_any_way_up_on_either_paper(turns):
    paper, _ = written(RESULTS, Request("blank-rummy", ["a4", "letter"][turns % 2]), with_totals(RUMMY), seed=turns)
    reading = read_picture(EVENT, open_picture(paper.photographed(SMALL_CAMERA._replace(quarter_turns=(turns,)))))
    assert values(reading) == with_totals(RUMMY)
    assert doubts(reading) <= 4
    assert (turns + reading.quarter_turns) % 4 == 0


def test_what_is_not_plainly_a_number_is_doubtful_and_an_empty_cell_is_not_zero():
    paper, boxes = written(RESULTS, "blank-golf", [[3, None, None, 25, None, None, 47, "-", "x"]])
    random, cells = paper.random, [box for (box,) in boxes[0]]
    wrong, right, zero = (writing.number(text, neat_hand(random), random, closest=0.1) for text in ("32", "5", "0"))
    paper.mark(writing.corrected(wrong, right, random).ink, cells[2])
    paper.image.paste("black", [round(side * paper.scale) for side in cells[4].grown(-2, -2)])
    paper.mark(writing.circled(zero, random).ink, cells[5])
    column = read_picture(EVENT.having(EVENT.details._replace(dash=Dash.ZERO)), paper.image).columns[0]
    corrected, inked_in, impossible = 2, 4, 6
    assert not any(column[row].sure for row in (corrected, inked_in, impossible))
    assert all(column[row].sure for row in (0, 1, 7, 8))
    assert [column[row].value for row in (1, 5, 7, 8, 9)] == [None, 0, 0, Mark.AWAY, None]


@pytest.mark.parametrize("way", ["both", "in the cells", "in the strips"])
def test_running_totals_are_read_wherever_they_are_written(way):
    running = [list(accumulate(scores)) for scores in RUMMY.values()]
    cells = {"both": RUMMY.values(), "in the cells": running, "in the strips": [[None] * 13] * 3}[way]
    columns = [[*column, sums[-1]] for column, sums in zip(cells, running, strict=True)]
    paper, _ = written(RESULTS, "blank-rummy", columns, running=running * (way != "in the cells"))
    reading = read_picture(EVENT, paper.image)
    assert values(reading) == with_totals(RUMMY) and reading.weighed.only_running == (way != "both")


@pytest.mark.parametrize("shares", [[0.5], [0, 0, 0.3], [0.1, 0.4, 0, 0.6, 0.9]])
def test_scores_written_across_the_strips_keep_every_digit(shares):
    paper, boxes = written(RESULTS, "blank-rummy", [])
    drifted = [
        [[box.moved((total.width - box.width) * share, 0)] for (box,), share in zip(cells, cycle(shares))]
        for *cells, (total,) in boxes
    ]
    paper.write(RUMMY.values(), drifted, neat_hand(paper.random))
    assert values(read_picture(EVENT, paper.image)) == [[*scores, None] for scores in RUMMY.values()]


def test_each_player_may_write_in_their_own_way():
    both, only_running, only_scores = RUMMY.values()
    running = [list(accumulate(both)), list(accumulate(only_running))]
    paper, _ = written(RESULTS, "blank-rummy", [both, [], only_scores], running=running)
    assert values(read_picture(EVENT, paper.image)) == [[*scores, None] for scores in RUMMY.values()]


def test_a_crease_is_no_number():
    paper, _ = written(RESULTS, "blank-rummy", with_totals(RUMMY))
    assert values(read_picture(EVENT, open_picture(paper.folded().photographed(SMALL_CAMERA)))) == with_totals(RUMMY)


def test_a_covered_cell_is_not_taken_for_an_empty_one():
    paper, boxes = written(RESULTS, "blank-golf", GOLF.values())
    paper.image.paste("tan", [round(side * paper.scale) for side in boxes[0][4][0].grown(24, 24)])
    assert not read_picture(EVENT, paper.image).columns[0][4].sure


def test_a_game_of_the_organizers_own_has_negative_scores():
    game = Game("darts", "Darts", 22)
    results = Results(EVENT.having(game))
    scores = [(-1) ** at * 7 * at for at in range(22)]
    paper, _ = written(results, Request("sheets", sheets=(Sheet("", game, "4"),)), [[*scores, sum(scores)]])
    reading = read_picture(results.event, open_picture(paper.photographed(SMALL_CAMERA._replace(size=(1500, 2000)))))
    assert doubts(reading) < 15  # close rows are not confused
    assert (reading.game, reading.number, values(reading)) == (game, "4", [[*scores, -77]])


def test_pale_lines_are_still_found_in_a_soft_grainy_photo(golf_page):
    pale = golf_page.convert("L").point(lambda level: level if level < 100 else max(level, 215))
    soft = np.asarray(pale.filter(ImageFilter.GaussianBlur(2))) * 0.8
    grainy = soft + np.random.default_rng(1).normal(0, 4, soft.shape)
    reading = read_picture(EVENT, Image.fromarray(grainy.clip(0, 255).astype(np.uint8)))
    assert values(reading) == with_totals(GOLF)
    assert doubts(reading) <= 8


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
        (lambda page: page.paste("white", (0, 400, page.width, 1500)) or page, "lines cannot be made out"),
        (side_by_side, "more than one sheet"),
    ],
)
def test_a_picture_that_cannot_be_read_says_why(golf_page, spoil, reason):
    with pytest.raises(UnreadableError, match=reason):
        read_picture(EVENT, spoil(golf_page.copy()))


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


@given(st.integers(1, 12), st.integers(1, 50), st.text("0189AZ-é", max_size=7), st.sampled_from(["", "id"]))
def test_any_layout_stays_on_the_page_and_its_code_reads_back(columns, rounds, number, sheet_id):
    layout = Layout(columns, rounds)
    code = code_of(EVENT, Sheet(sheet_id, EVENT.games["golf"], number))._replace(layout=layout)
    assert codes.parse_code(code.text(2)) == (2, code) and len(code.squares(2)) == 18
    parts = [layout.grid, *CORNERS]
    assert all(box.left >= 0 and box.right < WIDTH + 0.01 and box.bottom <= HEIGHT for box in parts)
    for a, b in combinations(parts, 2):
        assert a.right < b.left or b.right < a.left or a.bottom < b.top or b.bottom < a.top


def test_sheets_already_printed_still_read():
    event = EVENT.having(EVENT.details._replace(event_id="0123456789abcdef"))
    code = code_of(event, Sheet("", event.games["rummy"], "12"))
    assert code.text(0) == "0613T6PVCX5A     4OY12   "
    assert code.layout.strip(5, 12).rounded() == (493.12, 564.0, 532.0, 602.0)


def test_a_sheet_with_digit_boxes_is_filed_unread():
    sheet, picture = support.sheet_of("rummy", {}, "12"), io.BytesIO()
    event = EVENT.having(EVENT.details._replace(event_id="0123456789abcdef"), sheet)
    segno.make_qr("SK106-1333-T6PVCEX5A-----4OY12").save(picture, "png", scale=4, border=30)  # as 1.1.0 printed it
    sight = sight_of(event, Image.open(picture))
    assert (sight.reading, sight.sheet) == (None, sheet) and "Type it beside" in sight.fault


def test_a_game_too_long_to_read_is_still_filed():
    sheet = Sheet("id", Game("long", "Long", 50), "1")
    event = EVENT.having(sheet.spec, sheet)
    printout = make_printout(Results(event), Request("sheets", sheets=(sheet,)))
    sight = sight_of(event, page_image(printout.pdf, scale=2))
    assert (printout.pages, printout.boxes, sight.sheet) == (1, [], sheet) and "more than 25 rounds" in sight.fault


def test_twelve_columns_are_read_and_have_no_strips():
    request, columns = Request("blank-golf", players=tuple("ABCDEFGHIJKL")), with_totals(GOLF) * 6
    assert make_printout(RESULTS, request).running == [[[]] * 9] * 12
    assert values(read_picture(EVENT, written(RESULTS, request, columns)[0].image)) == columns


def test_the_commands_print_a_sheet_and_read_it_back(desk, tmp_path, capsys):
    pdf, photo, random = tmp_path / "blank.pdf", tmp_path / "photo.jpg", np.random.default_rng(4)
    assert main(["report", str(desk.path), "blank-golf", "--plain", "-o", str(pdf), "--json"]) == 0
    assert "boxes" not in json.loads(capsys.readouterr().out)
    assert main(["report", str(desk.path), "blank-golf", "--numbered", "-o", str(pdf), "--json"]) == 0
    boxes, running = map(json.loads(capsys.readouterr().out).get, ("boxes", "running"))
    assert (np.shape(boxes), np.shape(running)) == ((6, 10, 1, 4), (6, 9, 1, 4))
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
