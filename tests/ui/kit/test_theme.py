import pytest
from PySide6.QtGui import QFontMetrics, QPalette

from scorekeeper.ui.kit.theme import apply_theme, colour, font
from scorekeeper.ui.kit.widgets import key_hint, label, panel, restyle, row


def test_a_label_takes_the_look_of_each_role_in_turn_and_in_either_theme(qtbot):
    verdict = label("Verdict")
    window = panel(row(verdict))
    qtbot.addWidget(window)
    window.show()
    for theme in ("dark", "light"):
        apply_theme(window, theme)
        for role, ink, pixels in (("good", "good", 30), ("error", "bad", 15), ("", "text", 15), ("bad", "bad", 30)):
            restyle(verdict, "role", role)
            assert verdict.palette().color(QPalette.ColorRole.WindowText) == colour(ink), (theme, role)
            assert verdict.font().pixelSize() == pixels, (theme, role)


@pytest.mark.parametrize(("text_size", "body", "least"), [("", 15, 13), ("130", 19, 16), ("nonsense", 15, 13)])
def test_text_follows_the_chosen_size_and_is_never_tiny(qtbot, text_size, body, least):
    words = label("Ada")
    apply_theme(words, "light", text_size)
    qtbot.addWidget(words)
    words.show()
    assert (words.font().pixelSize(), font().pixelSize(), font(9).pixelSize()) == (body, body, least)
    apply_theme(words, "light")


def test_figures_line_up_in_labels_and_in_drawings(qtbot):
    words = label("111")
    apply_theme(words, "light")
    qtbot.addWidget(words)
    words.show()
    for metrics in (words.fontMetrics(), QFontMetrics(font(19, bold=True))):
        assert metrics.horizontalAdvance("111") == metrics.horizontalAdvance("808")


@pytest.mark.parametrize(("platform", "shown"), [("darwin", "Cmd+R for Altan"), ("win32", "Ctrl+R for Altan")])
def test_hints_name_the_keys_of_this_keyboard(monkeypatch, platform, shown):
    monkeypatch.setattr("sys.platform", platform)
    assert key_hint("Ctrl+R for Altan") == shown
