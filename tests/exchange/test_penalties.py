"""Penalties and stopped games, into an event and out of it."""

import pytest

from scorekeeper.desk.commands import scores, sheets
from scorekeeper.errors import AmbiguousError, UnreadableError
from scorekeeper.event.sheets.sheet import Penalty, Status
from scorekeeper.exchange.export import export_event
from scorekeeper.exchange.mapping.answers import parse_roles
from scorekeeper.exchange.plan.model import Changed, Choices
from tests.support import enter_sheet, figures, import_file, player_id, sheet_numbered, undo

HOLES = "Hole,Ada,Ben\n" + "".join(f"{hole},4,5\n" for hole in range(1, 10))
ACROSS = "Sheet,Player,1,2,3,4,5,6,7,8,9,Penalty,Total\n1,Ada,4,4,4,4,4,4,4,4,4,20,56\n1,Ben,5,5,5,5,5,5,5,5,5,,45\n"
LOG = "Player,Hole,Score,Penalty\n" + "".join(f"Ada,{n},4,{10 * (n < 3)}\nBen,{n},5,\n" for n in range(1, 10))


@pytest.fixture
def read(desk, tmp_path):
    def read(text, *roles, choices=None):
        (path := tmp_path / "golf.csv").write_text(text, encoding="utf-8")
        import_file(desk, path, choices, game="golf", role=parse_roles(*roles))
        return {row["player"]: row["total"] for row in figures(desk.results, "golf")}

    return read


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        (ACROSS, ()),
        (ACROSS.replace("Penalty", "Oops"), ("L=penalty",)),
        (LOG, ()),
        ("Sheet,Player,Total,Penalty\n1,Ada,36,20\n1,Ben,45,0\n", ()),
        ("Player,Score,Penalty,Total\nAda,36,20,56\nBen,45,,45\n", ()),
        (HOLES + "Penalty,20,\nTotal,56,45\n", ("11=penalty",)),
        (ACROSS.replace(",20,56", ",,36") + "1,Ada,,20,,,,,,,,,20\n", ("4=penalty",)),
    ],
)
def test_a_penalty_is_added_once(desk, read, text, roles):
    assert read(text, *roles) == {"Ada": 56, "Ben": 45}
    (sheet,) = desk.event.sheets.values()
    assert [seat.penalty_points for seat in sheet.seats] == [20, 0]
    assert not desk.results.sheet(sheet.id).differences


def test_beside_two_games_it_asks_whose(read):
    text = "Player,Game 1,Game 2,Penalty,Total\nBasil,41,38,20,99\nCarys,45,40,,85\n"
    with pytest.raises(AmbiguousError, match="D=penalty"):
        read(text)
    assert read(text, "D=penalty") == {"Basil": 99, "Carys": 85}


def test_a_total_that_the_penalty_does_not_explain_is_asked_about(read):
    with pytest.raises(AmbiguousError):
        read("Player,Score,Penalty,Total\nAda,36,20,16\nBen,45,,45\n")


@pytest.mark.parametrize("row", ["Ada,36,ten", "Ada,,10"])
def test_no_penalty_is_dropped(read, row):
    with pytest.raises(UnreadableError, match="penalty"):
        read(f"Player,Score,Penalty\n{row}\nBen,45,5\n")


def test_importing_again_keeps_what_was_changed_here_and_takes_what_the_file_changed(desk, read):
    read(ACROSS)
    scores.set_penalty(desk, sheet_numbered(desk, 1, "golf").id, player_id(desk, "Ada"), 2, "On appeal")
    assert read(ACROSS)["Ada"] == 38
    assert read(ACROSS.replace(",20,", ",30,"), choices=Choices(changed=Changed.TAKE))["Ada"] == 66


def test_a_status_can_say_stopped(desk, read):
    read("Sheet,Player,Score,Sheet status\n1,Ada,12,Stopped\n1,Ben,15,Stopped\n")
    assert sheet_numbered(desk, 1, "golf").status is Status.STOPPED


@pytest.mark.parametrize("name", ["all.csv", "all.xlsx"])
def test_both_survive_export_and_import(desk, tmp_path, name):
    with desk.change() as draft:
        first, second = (enter_sheet(draft, "golf", {"Ada": total, "Ben": 45}) for total in (40, 20))
        scores.set_penalty(draft, first.id, player_id(draft, "Ben"), -7, "=Dealt short, twice")
        sheets.set_status(draft, second.id, Status.STOPPED)
    before = figures(desk.results, "golf")
    export_event(desk.results, tmp_path / name)
    undo(desk)
    import_file(desk, tmp_path / name)
    assert figures(desk.results, "golf") == before
    assert sheet_numbered(desk, 1, "golf").seats[1].penalty == Penalty(-7, "=Dealt short, twice")
    assert sheet_numbered(desk, 2, "golf").status is Status.STOPPED
