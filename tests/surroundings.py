"""The moment, time zone and language that every test runs in, whatever the computer's are.

Child processes inherit the zone and the language. They keep the real clock, so a test must not compare their dates.
Set TEST_MOMENT, TEST_ZONE or TEST_LANGUAGE to try others.
"""

import os
import time
from datetime import datetime

import time_machine
import waitress.task
from waitress.utilities import build_http_date

MOMENT = datetime.fromisoformat(os.environ.get("TEST_MOMENT", "2026-12-30T13:00"))  # local time


def pin_surroundings():
    """The clock runs on from there, since waiting and the order of backups need it to."""
    os.environ["LC_ALL"] = os.environ["LANGUAGE"] = os.environ.get("TEST_LANGUAGE", "C.UTF-8")
    if hasattr(time, "tzset"):  # Windows keeps its own zone
        os.environ["TZ"] = os.environ.get("TEST_ZONE", "UTC")
        time.tzset()
    time_machine.travel(MOMENT.timestamp(), tick=True).start()
    # A real browser works out the age of a cached page from this header and its own clock.
    waitress.task.build_http_date = lambda _: build_http_date(time_machine.escape_hatch.time.time())
