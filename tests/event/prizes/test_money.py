import pytest

from scorekeeper.errors import AmbiguousError
from scorekeeper.event.prizes.money import money_text, parse_money


def test_money():
    assert [parse_money(text) for text in ("20", "$12.5", "0,07", "")] == [2000, 1250, 7, 0]
    assert (money_text(1205, "€"), money_text(5, "CHF")) == ("€12.05", "CHF 0.05")
    with pytest.raises(AmbiguousError):
        parse_money("1,000")
