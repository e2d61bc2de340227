from scorekeeper.desk.commands import players
from scorekeeper.ui.shell.navigation import PAGES
from tests.support import enter_sheet, undo


def test_pages_built_in_a_lull_stay_out_of_the_way_and_open_up_to_date(launch, week):
    olga = launch(week.path, home=True)
    focus = olga.window.focusWidget()
    olga.wait_until(lambda: olga.window.pages.keys() >= {key for key, kind in PAGES.items() if kind.built_early})
    assert olga.window.page_key == "today" and olga.window.focusWidget() is focus
    olga.window.workspace.finishing.emit()
    undo(olga.desk)
    players.add_player(olga.desk, "Kim")
    enter_sheet(olga.desk, "golf", {"Kim": 40})
    olga.go("scores")
    assert len(olga.rows("Sheets")) == 1 and olga.page.isVisible()
    olga.go("players")
    assert [row[0] for row in olga.rows("Players")] == ["Kim"]
