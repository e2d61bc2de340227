"""A laptop that serves Ann, Ben and Cy, and phones that scan its code."""

import pytest

from scorekeeper.desk.commands import players
from tests.web.browser import Laptop, Phone, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def laptop(desk):
    players.add_players(desk, ["Ann", "Ben", "Cy"])
    laptop = Laptop(desk)
    yield laptop
    laptop.server.stop()


@pytest.fixture
def scan(browser, laptop):
    phones = []

    def scan(**options):
        phones.append(Phone(browser, laptop.url, **options))
        return phones[-1]

    yield scan
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []
