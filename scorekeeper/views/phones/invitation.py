"""What guests need to get a phone in: the same on the window, the big screen and the table card."""

from functools import lru_cache
from typing import NamedTuple

QUIET_ZONE = 4  # the white margin round a QR code, in modules


class Invitation(NamedTuple):
    url: str  # for the QR code; it holds the event's key
    typed: str  # the address in letters, with the short code
    wifi_name: str = ""
    wifi_password: str = ""

    @property
    def wifi_line(self) -> str:
        if not self.wifi_name:
            return "Join the same Wi-Fi as the organizers' laptop."
        return f"Join the Wi-Fi “{self.wifi_name}”" + (
            f", password {self.wifi_password}" if self.wifi_password else "."
        )

    @property
    def wifi_code(self) -> str:
        """The text of a QR code that joins the Wi-Fi, or empty if it has no name."""
        from segno.helpers import make_wifi_data

        security = "WPA" if self.wifi_password else None
        return make_wifi_data(self.wifi_name, self.wifi_password or None, security) if self.wifi_name else ""


@lru_cache(maxsize=8)
def qr_modules(text: str) -> tuple[tuple[bool, ...], ...]:
    """Rows of dark and light squares, with the margin. Draw it black on white in any theme."""
    import segno

    code = segno.make_qr(text, error="m", encoding="utf-8")
    return tuple(tuple(map(bool, row)) for row in code.matrix_iter(border=QUIET_ZONE))
