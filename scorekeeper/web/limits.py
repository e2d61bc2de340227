"""What the laptop will take from phones. docs/phones.md states these."""

from typing import NamedTuple


class Rate(NamedTuple):
    burst: int
    per_second: float


MAX_CONNECTIONS = 200  # under the 256 open files that macOS allows a program
IDLE_SECONDS = 20
MAX_HEADER_BYTES = 16_000
MAX_BODY_BYTES = 32_000
MAX_PHOTO_BYTES = 20_000_000

ADDRESS_RATE = Rate(400, 200)  # generous, since a travel router can put every phone behind one address
PHONE_RATE = Rate(60, 10)
PHOTO_RATE = Rate(10, 1 / 6)
WRONG_CODES_EACH = Rate(5, 1 / 60)
WRONG_CODES_IN_ALL = Rate(50, 1 / 60)

MAX_STEPS = 40  # in one request

NAMES_AT_ONCE = 120
ROWS_ON_A_PAGE = 200
GAMES_ON_A_PAGE = 60
