"""What the inbox will take from phones. docs/phones.md states these."""

from collections.abc import Mapping, Sized

from scorekeeper.errors import ScorekeeperError

MAX_OPEN_SHEETS = 500  # being played, or waiting for the organizer
MAX_OPEN_SHEETS_EACH = 20
MAX_SHEETS_SENT = 20_000  # with those accepted or given up, so that the file cannot be filled
MAX_COLUMNS_EVER = 30  # with those taken off again
MAX_PHONES_ON_A_SHEET = 30
MAX_STEPS_ON_A_SHEET = 500
MAX_MESSAGES_ON_A_SHEET = 20
MAX_LINK_LENGTH = 8_000  # the largest sheet, with the longest names, is shorter
MAX_CHAT_LENGTH = 500_000
MAX_MESSAGES_IN_A_CHAT = 500


class FullError(ScorekeeperError):
    """There is no room now, but there may be later, so the phone keeps trying."""


def require_room(waiting: Sized, inbox: Mapping[str, object]) -> None:
    if len(waiting) >= MAX_OPEN_SHEETS:
        raise FullError(f"The organizers have {MAX_OPEN_SHEETS} sheets waiting, and must deal with some first.")
    if len(inbox) >= MAX_SHEETS_SENT:
        raise FullError(f"An event takes at most {MAX_SHEETS_SENT:,} sheets from phones. Use paper.")
