"""Awkward text and damage for any parser. HYPOTHESIS_PROFILE=long fuzzes for longer."""

from hypothesis import strategies as st

PIECES = [
    *"0123456789AJQKThsdc♠♥*/=,;.?x-\"' \t\n:²٣",
    "JK",
    "10",
    "5h ",
    "6h ",
    "7h ",
    "Total",
    "Player",
    "Golf",
    "Jan",
    "Talon:",
]
texts = st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=24).map("".join)
edits = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), texts), min_size=1, max_size=3)


def mutated(original, changes):
    for where, length, text in changes:
        at = int(where * len(original))
        original = original[:at] + text.encode("utf-8", "replace") + original[at + length :]
    return original
