"""Events to look at: an empty one, a usual one, and one with long names and something of everything."""

from scorekeeper.desk.commands import events, players, prizes
from scorekeeper.event.records.prizes import Prize, PrizeKind
from tests.support import LONG_NAMES, enter_sheet
from tests.web.guests import Guest


def empty_event(folder):
    return events.create_event(folder / "Empty.scorekeeper", "Harbour Week", "Olga")


def full_event(folder):
    desk = events.create_sample(folder / "Sample week.scorekeeper", "Olga", players=18, games=16)
    for prize in desk.event.plan():
        if prize.kind is PrizeKind.PLACE:
            prizes.save_prize(desk, prize._replace(cents=(5000, 2500, 1000)[prize.place - 1]))
    prizes.save_prize(desk, Prize("spoon", 0, PrizeKind.WOODEN_SPOON, "rummy", thing="A wooden spoon"))
    return desk


def long_event(folder):
    desk = full_event(folder)
    events.rename_event(desk, "The Twenty-Third Annual Harbourside Invitational Card Week")
    for player, name in zip([row.player for row in desk.results.standings("rummy")], LONG_NAMES, strict=False):
        players.rename_player(desk, player.id, name)
    for player in desk.event.roster[::3]:
        if player.name not in LONG_NAMES:
            players.rename_player(desk, player.id, f"{player.name} Wolfeschlegel-Steinhausen", "Room 1204")
    Guest(desk).play("golf", dict(zip(LONG_NAMES, (40, 45), strict=True)))
    enter_sheet(
        desk, "rummy", dict(zip([*LONG_NAMES, "<b>Zoë", "Ben", "Eli", "Fernn"], range(150, 300, 25), strict=True))
    )
    return desk


EVENTS = {"empty": empty_event, "full": full_event, "long": long_event}


def seat_an_evening(olga):
    olga.go("seating")
    olga.click("Seat a new evening")
    olga.wait_for_jobs()
