from PySide6.QtGui import QPalette

from scorekeeper.ui.kit.theme import apply_theme, colour
from scorekeeper.ui.kit.widgets import label, restyle


def test_a_label_takes_the_look_of_each_role_in_turn_and_in_either_theme(qtbot):
    verdict = label("Verdict")
    qtbot.addWidget(verdict)
    verdict.show()
    for theme in ("dark", "light"):
        apply_theme(theme)
        for role, ink, pixels in (("good", "good", 24), ("error", "bad", 15), ("", "text", 15), ("bad", "bad", 24)):
            restyle(verdict, "role", role)
            assert verdict.palette().color(QPalette.ColorRole.WindowText) == colour(ink), (theme, role)
            assert verdict.font().pixelSize() == pixels, (theme, role)
