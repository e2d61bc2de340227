import pytest


@pytest.fixture
def typing(olga):
    olga.press("Ctrl+R")
    olga.enter("Ada", "Ben", "")
    return olga


@pytest.fixture
def fresh(launch, desk):
    """The Scores page of an event with no players yet."""
    olga = launch(desk.path)
    olga.go("scores")
    return olga
