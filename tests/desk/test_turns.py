import threading
import time

from scorekeeper.desk.turns import Turns


def test_the_organizer_goes_before_waiting_phones_but_never_interrupts_one():
    turns, served = Turns(), []

    def until_queued(length):
        while len(turns._queue) < length:
            time.sleep(0.001)

    def phone(name, company):
        with turns.take():
            until_queued(company)
            served.append(name)

    phones = [threading.Thread(target=phone, args=each, daemon=True) for each in (("a", 4), ("b", 0), ("c", 0))]
    for place, thread in enumerate(phones, 1):
        thread.start()
        until_queued(place)
    with turns.take():
        served.append("organizer")
    for thread in phones:
        thread.join()
    assert served == ["a", "organizer", "b", "c"]
