import pytest
from PySide6.QtCore import Qt

from scorekeeper.event.games.game import Wins
from scorekeeper.ui.kit.marks import Chip, Medal, Movement, Trend
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.theme import apply_theme
from scorekeeper.views.geometry import trend_line
from scorekeeper.views.look import GOLD


@pytest.fixture
def shown(qtbot):
    def show(columns, cells, items, **options):
        table = Table("Table", columns, cells, **options)
        qtbot.addWidget(table)
        apply_theme(table, "light")
        table.resize(500, 300)
        table.show_items(items)
        table.show()
        table.grab()
        return table

    return show


def test_several_selected_rows_stay_selected_when_the_list_changes(shown, qtbot):
    table = shown({"Name": 0}, lambda name: [name], ["Ada", "Ben", "Cleo", "Dev"], many=True)
    table.select("Ben")
    qtbot.keyClick(table, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    assert table.selected == ["Ben", "Cleo"]
    table.show_items(["Cleo", "Ada", "Ben"])
    assert (table.selected, table.current) == (["Cleo", "Ben"], "Cleo")


def test_a_row_grows_to_show_all_its_words_and_unseen_rows_are_not_worded(shown):
    worded = []
    table = shown({"What": 0}, lambda n: worded.append(n) or ["word " * 60 * (n == 1)], range(5000), wrap=True)
    assert table.rowHeight(1) > 2 * table.rowHeight(0)
    assert len(worded) < 20


def test_marks_are_drawn_and_can_be_read_aloud(shown):
    marks = [
        Medal(1),
        Movement(-2),
        Trend([30, 20, 25], Wins.LOW),
        Chip("Checked", "good"),
        Movement(0),
        Trend([], Wins.LOW),
        Medal(None),
    ]
    table = shown(dict.fromkeys("abcdefg", 0), lambda _: marks, [1], centred=[0])
    spoken = [table.model().index(0, column).data() for column in range(len(marks))]
    assert spoken == ["1", "down 2", "30, 20 and 25", "Checked", "", "", "–"]
    medal = table.visualRect(table.model().index(0, 0)).center()
    assert table.viewport().grab().toImage().pixelColor(medal.x() - 9, medal.y()).name() == GOLD


@pytest.mark.parametrize(("wins", "tops"), [(Wins.LOW, [10, 0, 5]), (Wins.HIGH, [0, 10, 5])])
def test_a_trend_rises_when_play_gets_better(wins, tops):
    assert trend_line([40, 20, 30], wins, 20, 10) == list(zip([0, 10, 20], tops, strict=True))


def test_a_small_change_makes_a_shallow_trend():
    (_, first), (_, last) = trend_line([200, 198], Wins.LOW, 20, 100)
    assert first - last == pytest.approx(2)
