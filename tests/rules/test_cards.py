from scorekeeper.rules.cards import JOKER, Card, parse_cards, parse_claim


def test_spellings_of_cards():
    assert parse_cards("5h,10S  td Q♠️ jk JOKER *") == (
        Card(5, "h"),
        Card(10, "s"),
        Card(10, "d"),
        Card(12, "s"),
        *[JOKER] * 3,
    )
    assert parse_claim("6h 7h JK = 8h/")[0][2].declared == Card(8, "h")
