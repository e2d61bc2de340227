"""What the room can see."""

from scorekeeper.ui.room.big_screen import BigScreen


def big_screen(olga):
    return olga.window.findChild(BigScreen)


def on_show(olga, screen):
    olga.wait_until(lambda: not isinstance(screen, BigScreen) or screen.is_up_to_date)
    screen.grab()
    return " | ".join(screen.drawn)
