import json

from scorekeeper.cli import main
from scorekeeper.desk.commands import sheets
from tests.support import enter_sheet
from tests.web.guests import Guest


def test_check_says_what_could_still_change_a_prize(desk, capsys):
    for name, total in {"Martie": 20, "Ben": 30, "Cleo": 40, "Dev": 50, "Marty": 60}.items():
        enter_sheet(desk, "golf", {name: total})
    enter_sheet(desk, "golf", {"Eli": [4] * 8 + [33]})
    sheets.issue_sheets(desk, "golf", ["7"])
    Guest(desk).play("golf", {"Ben": 70})
    assert main(["check", str(desk.path), "--json"]) == 0
    problems = json.loads(capsys.readouterr().out)["problems"]
    assert [(each["kind"], each["sheet"], each["could_change_a_prize"], each["prize"]) for each in problems] == [
        ("double_name", None, True, "Golf: 1st place"),
        ("waiting", None, True, None),
        ("unchecked", "1", True, "Golf: 1st place"),
        ("unchecked", "2", True, "Golf: 1st place"),
        ("unchecked", "3", True, "Golf: 2nd place"),
        ("unchecked", "4", True, "Golf: 3rd place"),
        ("unchecked", "5", False, None),
        ("unchecked", "6", True, "Golf: 3rd place"),
        ("still_out", "7", False, None),
    ]
    main(["check", str(desk.path)])
    assert "one person? This could change “Golf: 1st place”." in capsys.readouterr().out


def test_a_game_entered_twice_is_one_conflict(desk, capsys):
    for _ in range(2):
        enter_sheet(desk, "golf", {"Ada": 30, "Ben": 40})
    assert main(["check", str(desk.path), "--json"]) == 0
    (problem,) = [each for each in json.loads(capsys.readouterr().out)["problems"] if each["sheet"] == "2"]
    assert (problem["severity"], problem["kind"], problem["could_change_a_prize"]) == ("conflict", "twin_sheets", True)


def test_a_prize_that_the_minimum_puts_out_of_reach_is_pointed_out(desk, capsys):
    enter_sheet(desk, "golf", {"Ann": 40})
    assert main(["set", str(desk.path), "min_games=2"]) == main(["check", str(desk.path)]) == 0
    assert "Nobody would get “Golf: 1st place”, since a place takes 2 games." in capsys.readouterr().out
