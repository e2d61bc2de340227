import pytest

from scorekeeper.event.names.couples import couple_in


@pytest.mark.parametrize(
    ("typed", "team", "names"),
    [
        ("Roger&Diana", "Roger & Diana", ("Roger", "Diana")),
        ("Roger AND  Diana", "Roger & Diana", ("Roger", "Diana")),
        ("Roger & Diana Smith", "Roger & Diana Smith", ("Roger Smith", "Diana Smith")),
        ("Jan and Els de Wit", "Jan & Els de Wit", ("Jan de Wit", "Els de Wit")),
        ("Roger Lee & Diana Smith", "Roger Lee & Diana Smith", ("Roger Lee", "Diana Smith")),
        ("Roger & Diana (Room 4)", "Roger & Diana (Room 4)", ("Roger (Room 4)", "Diana (Room 4)")),
    ],
)
def test_a_couple(typed, team, names):
    assert couple_in(typed, lambda _: False) == (team, names)


@pytest.mark.parametrize("typed", ["Sandy", "Al & Al", "Al / Bo", "Al, Bo and Cy", "Al &", "Al (B & B)", "Known & Co"])
def test_no_couple(typed):
    assert couple_in(typed, lambda name: name == "Known & Co") is None
