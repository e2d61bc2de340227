from scorekeeper.words import day_and_month, first_lines


def test_lines_that_are_left_out_are_counted():
    assert first_lines(["a", "b"], 2) == ["a", "b"]
    assert first_lines(["a"] * 1_002, 2) == ["a", "a", "And 1,000 more."]


def test_a_day_without_its_year():
    assert [day_and_month("2026-07-04"), day_and_month("")] == ["4 Jul", ""]
