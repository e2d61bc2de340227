import pytest

from scorekeeper.event.names.room_numbers import without_numbers


@pytest.mark.parametrize("name", ["Sam, room 377", "Sam Room 45b", "Sam #633", "Sam - Rm. B12", "Sam (cabin 4)"])
def test_a_room_is_left_out_with_or_without_brackets(name):
    assert without_numbers(name) == "Sam"


@pytest.mark.parametrize("name", ["Player 12", "R2-D2", "Pancho Villa", "Room 101"])
def test_other_names_stay(name):
    assert without_numbers(name) == name
