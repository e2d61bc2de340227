from scorekeeper.rules.cards import parse_cards


def test_a_golf_click_replaces_a_move_that_was_not_allowed(olga):
    olga.go("referee").tabs.setCurrentIndex(1)
    olga.click("Make deal number")
    olga.wait_for_jobs()
    table = olga.page.golf.table
    for card in parse_cards("7s 5d"):
        olga.click_at(table, dict(table.boxes())[card])
    assert olga.control("Claimed moves").text().split() == ["5d"]
    olga.click("Step through the best line")
    olga.click("Record this ruling…")
    assert "Every move is allowed" in olga.control("Ruling").text()
