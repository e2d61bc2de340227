import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from scorekeeper.cli import main
from scorekeeper.cli.parser import COMMANDS
from scorekeeper.desk.core import Desk
from scorekeeper.rules.golf import play as golf
from tests.support import CASES, ROOT, WEEK_STANDINGS, correct, pdf_pages


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(CASES / "week.csv", tmp_path)
    (tmp_path / "deal.txt").write_text(golf.deal_text(golf.numbered_deal(1)), encoding="utf-16")

    def run(line, status=0):
        assert main(shlex.split(line)) == status
        out, error = capsys.readouterr()
        if status == 2:
            assert not out
            return error
        return [json.loads(each) for each in out.splitlines()] if "--json" in line else out

    return run


def test_the_week(run):
    run("new w.scorekeeper --name 'Harbour Week'")
    assert run("import w.scorekeeper week.csv week.csv --json")[0]["sheets"] == 24
    assert run("import w.scorekeeper week.csv") == "Imported nothing new.\n"
    for game, expected in WEEK_STANDINGS.items():
        rows = run(f"standings w.scorekeeper --game {game} --json")[0]["standings"]
        assert [{key: row[key] for key in expected[0]} for row in rows] == expected
    assert rows[0]["average"] == "66.75"
    first = run("--json awards w.scorekeeper")[0]["awards"][0]
    assert first == {
        "title": "Rummy: 1st place",
        "game": "rummy",
        "place": 1,
        "winners": ["Ivy"],
        "note": "Ivy averaged 179.00 (358 over 2 games).",
    }
    run("set w.scorekeeper min_games=3")
    assert re.search(r"1 +Hana .*\n(.*\n)+ +– +Ivy .*needs 1 more", run("standings w.scorekeeper"))
    run("report w.scorekeeper standings -o s.pdf --paper a4")
    assert "1st place Hana" in pdf_pages("s.pdf")[0]


def test_check_and_merge_say_no_with_status_1(run, week):
    run("check event.scorekeeper")
    other = Desk(shutil.copy(week.path, week.path.with_stem("other")), "Piet")
    correct(week, 3, "Dev", 4, 101)
    problem = run("check event.scorekeeper --json", 1)[0]["problems"][0]
    assert (problem["severity"], problem["sheet"], problem["round"]) == ("impossible", "3", 4)
    run("merge event.scorekeeper other.scorekeeper")
    correct(other, 3, "Dev", 4, 10)
    assert "Rummy sheet 3, Dev, round 4: 101 or 10" in run("merge event.scorekeeper other.scorekeeper", 1)


def test_a_demo_is_repeatable_and_has_nothing_impossible(run):
    for name in "ab":
        run(f"demo {name}.scorekeeper --players 40 --games 30 --seed 4")
    assert run("standings a.scorekeeper --json") == run("standings b.scorekeeper --json")
    assert {problem["severity"] for problem in run("check a.scorekeeper --json")[0]["problems"]} == {"notice"}


def test_numbered_blank_sheets_are_recorded(run, desk):
    run("report event.scorekeeper blank-golf -o b.pdf")
    run("report event.scorekeeper blank-golf -o b.pdf --copies 3 --numbered")
    assert len(pdf_pages("b.pdf")) == run("check event.scorekeeper").count("Not handed in") == 3


def test_the_card_commands(run):
    assert run("hand --round 7 'K 7 JK' 'Ah 2s' '' --json") == [{"points": 40}, {"points": 3}, {"points": 0}]
    assert "twice" in run("hand --round 1 'Kh Kh'", 1)
    opens, short, illegal = run("laydown --round 5 '4c 4d 4s / 5h 6h 7h' '8h 8s 8d' 'Qh Kh Ah' --json", 1)
    assert [list(each.values())[:3] for each in (opens, short, illegal)] == [
        [True, 30, True],
        [True, 24, False],
        [False, None, False],
    ]
    assert run("laydown --round 5 --set wild_in_own_place=15 '4c 4d 4s / 5h 6h 7h' --json")[0]["points"] == 40
    assert run("best-laydown --round 5 '5h 6h 7h Ks' --json") == [
        {"points": 28, "qualifies": True, "claim": "6h 7h 5h=8h"}
    ]
    assert run("best-laydown --round 5 Ks --json", 1) == [{"points": 0, "qualifies": False, "claim": ""}]
    (best,) = run("golf-best deal.txt --json")
    assert (
        golf.replay(golf.numbered_deal(1), golf.parse_moves(" ".join(best["moves"])), True).score == best["best"] == 0
    )
    (plan,) = run("seat --players 7 --table-size 4 --sittings 1 --json")
    assert (sorted(player for table in plan["sittings"][0] for player in table), plan["repeats"]) == (
        list(range(1, 8)),
        0,
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new event.scorekeeper", "already exists"),
        ("new x.scorekeeper --set decks=0", "from 1 to 8"),
        ("new nowhere/x.scorekeeper", "could not be written"),
        ("new x.txt", ".scorekeeper"),
        ("demo x.scorekeeper --players 5001", "5,000"),
        ("set event.scorekeeper min_games=2 colour=red", "not a house rule"),
        ("set event.scorekeeper tie_breaks=luck", "most_games"),
        ("standings missing.scorekeeper", "no file"),
        ("standings week.csv", "not a Scorekeeper event"),
        ("standings .", "could not be read"),
        ("import event.scorekeeper week.csv missing.csv", "missing.csv"),
        ("import event.scorekeeper deal.txt", "no players or scores"),
        ("merge event.scorekeeper week.csv", "not a Scorekeeper event"),
        ("report event.scorekeeper rules -o event.scorekeeper", ".pdf"),
        ("export event.scorekeeper -o nowhere/x.csv", "could not be written"),
        ("laydown --round 5 '4c 4d 4s' '4c 4d 4x' --json", "“4x” is not a card"),
        ("laydown --round 14 4c", "invalid choice"),
        ("golf-best week.csv", "week.csv: Line 1"),
        ("seat --players 0 --table-size 4 --sittings 1", "from 1 to 500"),
        ("standigns", "invalid choice"),
    ],
)
def test_unusable_input_changes_nothing(run, desk, tmp_path, line, cause):
    before = {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()}
    assert cause in run(line, 2)
    assert {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()} == before


def test_no_command_loads_qt_or_opens_a_connection(week, tmp_path):
    script = f"""
import sys
sys.addaudithook(lambda name, _: name.startswith("socket.") and print("NETWORK"))
from scorekeeper.cli import main
event = {str(week.path)!r}
for line in (["standings", event, "--json"], ["export", event, "-o", "x.xlsx"], ["import", event, "x.xlsx"],
             ["report", event, "prizes", "-o", "x.pdf"], ["hand", "--round", "1", "K"]):
    assert main(line) == 0
assert "PySide6" not in sys.modules
"""
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "ascii"}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment).decode()
    assert "Renée" in output and "NETWORK" not in output


def test_the_documented_examples(run):
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ scorekeeper (.+)\n((?:[^$`].*\n)*)", manual, re.MULTILINE)
    assert examples and all(f"`{command} " in manual for command in COMMANDS)
    for line, shown in examples:
        assert run(line) == ([json.loads(shown)] if "--json" in line else shown)
