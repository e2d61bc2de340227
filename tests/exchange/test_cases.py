"""The files in cases/spreadsheets, through the command."""

import json

import pytest

from scorekeeper.cli import main
from scorekeeper.desk.core import Desk
from tests.exchange.saving import as_text
from tests.support import CASES

RUMMY, GOLF = {"Ann": (1, 286), "Bob": (1, 134)}, {"Ann": (1, 37), "Bob": (1, 45)}
FOUR = RUMMY | {"Cy": (1, 134), "Di": (1, 143)}

# The flags that the file must ask for, its game or else its rounds and who wins, and each player's games and total.
RIGHT = {
    "leaderboard-tab.xlsx": ("", "rummy", {"Ann": (2, 400), "Bob": (1, 230), "Cy": (1, 260)}),
    "column-per-game.xlsx": ("--game rummy", "rummy", {"Ann": (3, 600), "Bob": (2, 490)}),
    "column-per-day.csv": ("--game golf", "golf", {"Ann": (3, 123), "Bob": (2, 102)}),
    "row-per-game.csv": ("--game golf", "golf", {"Ann": (9, 216), "Bob": (9, 234)}),
    "score-log.csv": ("--game rummy", "rummy", {"Ann": (2, 390), "Bob": (2, 400)}),
    "two-games-one-heading.csv": ("", "golf", {"Ada": (2, 73), "Ben": (2, 89)}),
    "golf-log.csv": ("", "golf", {"Ann": (2, 82), "Bob": (1, 45)}),
    "par-column.csv": ("", "golf", GOLF),
    "average-row.csv": ("", "golf", GOLF),
    "running-totals.csv": ("--scores running", "golf", {"Ann": (1, 18), "Bob": (1, 15)}),
    "date-before-hole.csv": ("", "golf", {"Ada": (1, 27), "Ben": (1, 36)}),
    "two-row-heading.xlsx": ("", "rummy", RUMMY),
    "golf-club-title.xlsx": ("", "rummy", RUMMY),
    "unused-columns.xlsx": ("", "rummy", RUMMY),
    "rounds-as-cards.csv": ("", "rummy", RUMMY),
    "average-under-total.csv": ("", "rummy", RUMMY),
    "out-for-zero.csv": ("", "rummy", RUMMY),
    "footnote.csv": ("", "rummy", RUMMY),
    "hidden-row.xlsx": ("", "rummy", RUMMY),
    "weekday-date.csv": ("", "rummy", RUMMY),
    "captions.csv": ("", "rummy", FOUR),
    "table-column.csv": ("", "rummy", FOUR),
    "game-is-a-number.csv": ("", "rummy", {"Ann": (2, 420), "Bob": (2, 277)}),
    "full-width-digit.csv": ("", "rummy", {"Fern Lee": (1, 286), "Ivy Roy": (1, 134)}),
    "mac-roman.csv": ("--encoding mac-roman", "rummy", {"José": (1, 286), "Zoë Müller": (1, 134)}),
    "cp1250.csv": ("--encoding cp1250", "rummy", {"Łukasz": (1, 286), "Dvořák": (1, 134)}),
    "shift-jis.csv": ("--encoding cp932", "rummy", {"山田": (1, 286), "佐藤": (1, 134)}),
    "namesakes-with-ids.csv": (
        "",
        "golf",
        {"Pat Lee (ID 1)": (1, 30), "Pat Lee (ID 2)": (1, 90), "Ada": (1, 50), "Ben": (1, 70)},
    ),
    "misspelt-name.csv": ("", "golf", {"Nora Keane": (2, 170), "Nora Kaene": (1, 30), "Ben Okoro": (1, 50)}),
    "short-names.csv": (
        "",
        "golf",
        {
            "Edwin Zane": (1, 90),
            "Edwin E Zane": (1, 30),
            "Tim Weller": (1, 80),
            "Timothy Weller": (1, 40),
            "Jenna Lowe": (1, 70),
            "J Lowe": (1, 50),
        },
    ),
    "roster-no-heading.csv": ("", "golf", {"Ada Marsh": (0, 0), "Ben Okoro": (0, 0)}),
    "steady-golfer.csv": ("", "golf", {"Arlo": (1, 54), "Bess": (1, 54), "Grandpa Joe": (1, 48)}),
    "steady-player.csv": ("", "9 low", {"Pudding": (2, 49), "Tobias": (2, 61), "Wren": (2, 62)}),
    "en-dash.csv": ("", "2 high", {"Joss": (1, 72), "Kaia": (1, -16)}),
    "one-scorer.csv": ("--empty zero", "6 high", {"Dario": (1, 8), "Elspeth": (1, 5)}),
    "absence-words.csv": ("--game golf", "golf", {"Nils": (2, 93), "Orla": (2, 84), "Pavel": (3, 141)}),
    "status-words.csv": ("--game rummy", "rummy", {"Queenie": (2, 406), "Rollo": (2, 428)}),
    "abandoned.csv": ("--game rummy", "rummy", {"Imre": (2, 410), "Junia": (2, 370)}),
    "x-failed.csv": ("--role A=sheet", "1 low", {"Ansel": (3, 10), "Brigid": (4, 16)}),
    "penalty.csv": ("--role D=part --game golf", "golf", {"Basil": (2, 99), "Carys": (2, 85)}),
    "points-beside-scores.csv": (
        "--role C=ignored --role E=ignored --game golf",
        "golf",
        {"Ann": (2, 135), "Bob": (2, 126), "Cy": (2, 149), "Dee": (2, 167)},
    ),
    "two-parts.csv": ("--role D=part --role E=part", "2 high", {"Ilse": (2, 2970), "Rafe": (2, 2845)}),
    "unknown-headings.csv": (
        "--role A=sheet --role B=date --role C=player --role D=ignored "
        "--role E=ignored --role F=score --role G=ignored",
        "1 high",
        {"Aino": (2, 203), "Eero": (2, 181), "Tuuli": (2, 160)},
    ),
    "id-headings.csv": ("--role C=ignored", "3 high", {"Thea": (2, 64), "Urs": (2, 61), "Vita": (2, 72)}),
    "unnumbered-rounds.xlsx": (
        "--scores rounds",
        "4 low",
        {"Wilf": (1, 26), "Xenia": (1, 26), "Yann": (1, 34), "Zadie": (1, 18)},
    ),
    "running-beside-notes.csv": (
        "--scores running --role A=ignored",
        "4 high",
        {"Lutz": (1, 22), "Mirja": (1, -11), "Nando": (1, -11)},
    ),
    "categories.csv": ("--role C:K=ignored", "1 high", {"Fenna": (2, 269), "Gil": (2, 227)}),
    "second-name-column.csv": ("--role C=ignored", "1 high", {"Jasper": (2, 19), "Kit": (2, 17), "Mabel": (2, 14)}),
    "winner-column.csv": (
        "--role D=ignored",
        "1 high",
        {"Noel": (7, 138), "Opal": (7, 125), "Piet": (2, 47), "Rosa": (1, 31), "Sven": (1, 7), "Tilda": (1, 16)},
    ),
    "count-columns.csv": ("--game rummy", "rummy", {"Dov": (2, 345), "Edda": (3, 663), "Fitz": (2, 386)}),
    "score-of-name.csv": (
        "--role B=score --role C=score --game rummy",
        "rummy",
        {"score_a": (3, 677), "score_m": (3, 640)},
    ),
    "team-roster.csv": (
        "",
        "golf",
        dict.fromkeys(("Sabine", "Teddy", "Una", "Viggo"), (0, 0)),
    ),
    "roster-with-emails.csv": (
        "--role A=player --role B=surname --role C=ignored",
        "golf",
        dict.fromkeys(("Willa Ashdown", "Xavi Brook", "Yara Colt"), (0, 0)),
    ),
}


@pytest.fixture
def run(desk, capsys):
    def run(command, *arguments, status=0):
        assert main([command, str(desk.path), *map(str, arguments), "--json"]) == status
        out, error = capsys.readouterr()
        return error if status else json.loads(out)

    return run


def case(name):
    return CASES / "spreadsheets" / name


@pytest.mark.parametrize("name", sorted(path.name for path in case("").iterdir() if path.suffix != ".txt"))
def test_each_case(run, name):
    """One run lists every flag that is needed, and the next import of the file needs none."""
    (flags, game, right), named = RIGHT[name], []
    if game[0].isdigit():
        run("add-game", "Own", "--rounds", game.split()[0], "--wins", game.split()[1])
        game, named = "Own", ["--game", "Own"]
    if flags:
        asked = run("import", case(name), *named, status=2).replace('"', "")
        assert [flag for flag in flags.split("--")[1:] if f"--{flag.strip()}" not in asked] == []
    result = run("import", case(name), *flags.split(), *named)
    assert (result["players"], set(result["new_players"])) == (len(right), set(right))
    standings = run("standings", "--game", game)["standings"]
    assert {row["player"]: (row["games"], row["total"]) for row in standings} == right
    again = run("import", case(name))
    assert (again["players"], again["sheets"], again["filled"]) == (0, 0, 0)


def test_numbers_with_no_names_add_nobody(run):
    assert "no players or scores" in run("import", case("spaced-numbers.txt"), status=2)
    assert run("standings")["standings"] == []


def test_an_x_for_a_game_is_said_to_be_away(run):
    run("add-game", "Own", "--rounds", 1, "--wins", "low")
    notes = run("import", case("x-failed.csv"), "--role", "A=sheet", "--game", "Own")["notes"]
    assert any("Ansel's “X” is taken as away" in note for note in notes)


@pytest.mark.parametrize("flags", ["--role D:E=score", "--role D=score --role E=part"])
def test_two_scores_for_one_round_are_added(run, flags):
    run("add-game", "Own", "--rounds", 2, "--wins", "high")
    run("import", case("two-parts.csv"), *flags.split())
    assert [row["total"] for row in run("standings", "--game", "Own")["standings"]] == [2970, 2845]


def test_a_steady_player_in_the_plainest_layout_is_not_asked_about(run, tmp_path):
    names = {"Ann": 4, "Bob": 4, "Cy": 5, "Oluwaseun": 6, "Eve": 7, "Flo": 8}
    rows = [["Golf", at, name, *[4] * n, *[3] * (9 - n), 27 + n] for at, (name, n) in enumerate(names.items(), 1)]
    (tmp_path / "in.csv").write_bytes(as_text([["Game", "Sheet", "Player", *range(1, 10), "Total"], *rows]))
    assert run("import", tmp_path / "in.csv")["new_players"] == list(names)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("par-column.csv", "“Par”"),
        ("average-row.csv", "“Avg”"),
        ("hidden-row.xlsx", "hidden"),
        ("leaderboard-tab.xlsx", "Leaderboard"),
    ],
)
def test_what_is_left_out_is_listed(run, name, said):
    result = run("import", case(name))
    (line,) = result["left_out"]
    assert said in line and line in result["notes"]


@pytest.mark.parametrize(
    ("name", "sheets"),
    [
        ("date-before-hole.csv", [("2026-05-11", ["Ada", "Ben"])]),
        ("weekday-date.csv", [("2026-07-03", ["Ann", "Bob"])]),
        ("captions.csv", [("", ["Ann", "Bob"]), ("", ["Cy", "Di"])]),
        ("table-column.csv", [("", ["Ann", "Bob"]), ("", ["Cy", "Di"])]),
    ],
)
def test_dates_and_tables(run, desk, name, sheets):
    run("import", case(name))
    event = Desk(desk.path, "").event
    assert [(sheet.date, list(map(event.name_of, sheet.players))) for sheet in event.sheets_in_order()] == sheets


def test_likely_doubles_are_named_by_the_import_and_by_check(run):
    pairs = [("Edwin Zane", "Edwin E Zane"), ("Tim Weller", "Timothy Weller"), ("Jenna Lowe", "J Lowe")]
    notes = run("import", case("short-names.csv"))["notes"]
    warnings = [problem["message"] for problem in run("check")["problems"]]
    for lines in (notes, warnings):
        assert all(any(one in line and other in line for line in lines) for one, other in pairs)


def test_flags_that_name_things(run):
    assert "not an encoding" in run("import", case("cp1250.csv"), "--encoding", "klingon", status=2)
    assert "no game called" in run("import", case("score-log.csv"), "--game", "poker", status=2)
    assert "like D=ignored" in run("import", case("cp1250.csv"), "--role", "D", status=2)
    assert run("import", case("misspelt-name.csv"), "--same", "Nora Kaene=Nora Keane")["players"] == 2
    assert run("import", case("misspelt-name.csv"))["players"] == 0


def test_a_list_of_names_in_one_cell_is_offered_as_several(run, tmp_path):
    (tmp_path / "in.csv").write_text('Name\n"Fumi, Ani, Tim"\n"Lee, Pat"\n')
    assert "--lists split" in run("import", tmp_path / "in.csv", status=2)
    assert run("import", tmp_path / "in.csv", "--lists", "split")["players"] == 4


def test_a_name_twice_in_a_roster_is_pointed_out(run, tmp_path):
    (tmp_path / "in.csv").write_text("First name,Last name\nAnn,Lee\nBob,Ray\nann,lee\n")
    result = run("import", tmp_path / "in.csv")
    assert result["players"] == 2 and "Ann Lee is in rows 2 and 4" in result["notes"][0]


def test_scores_that_will_not_count_are_pointed_out(run, tmp_path):
    (tmp_path / "in.csv").write_text("Game,Sheet,Player,1\nGolf,1,Ada,36\n")
    assert run("import", tmp_path / "in.csv")["notes"] == ["Not counted until fixed: Golf sheet 1."]


def test_several_names_with_one_score_are_pointed_out(run, tmp_path):
    (tmp_path / "in.csv").write_text('Game,Sheet,Player,Total\nGolf,1,"Fumi, Ani, Tim",40\n')
    assert "taken as one player" in run("import", tmp_path / "in.csv")["notes"][0]
