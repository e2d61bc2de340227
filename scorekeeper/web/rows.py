"""The lists of games on a phone: its guest's own, the seated tables, and those that can be followed."""

from typing import NamedTuple

from scorekeeper.event.inbox.pending import as_phones_see_it, is_accepted, is_at_the_table, names_of, players_of
from scorekeeper.event.inbox.submissions import Origin, Submission
from scorekeeper.event.model import Event
from scorekeeper.event.records.players import Player
from scorekeeper.views.phones.inbox import progress, submission_title, table_title
from scorekeeper.web import limits
from scorekeeper.web.site import Table, site, this_phone
from scorekeeper.words import listed


class Row(NamedTuple):
    title: str
    detail: str
    side: str = ""
    link: str = ""  # the part of the page's address after the #
    left_out: str = ""  # why a game that was played does not count


def game_row(event: Event, submission: Submission) -> Row:
    people = listed(filter(None, names_of(event, submission.columns)))
    link = f"sheet={submission.id}" * (submission.origin is Origin.PHONE)
    return Row(submission_title(event, submission), people, progress(event, submission), link)


def table_row(event: Event, table: Table) -> Row:
    if table.kept:
        return game_row(event, table.kept)
    people = listed(map(event.name_of, table.sheet.players))
    return Row(table_title(table.sheet), people, link=f"table={table.sheet.id}")


def my_submissions(event: Event, me: Player | None) -> list[Submission]:
    """What this phone has kept or sent, and the games that its guest is in. The newest come first."""

    def is_mine(submission: Submission) -> bool:
        if this_phone() in submission.keepers:
            return True
        return me is not None and submission.origin is Origin.PHONE and me.id in players_of(event, submission.columns)

    mine = (as_phones_see_it(event, each) for each in site().desk.inbox.values() if is_mine(each))
    return sorted(mine, key=lambda each: each.started_at, reverse=True)[: limits.GAMES_ON_A_PAGE]


def rows_for_now(event: Event, me: Player | None, mine: list[Submission]) -> list[Row]:
    """The guest's games that are being played, and then where they sit next."""
    playing = [game_row(event, each) for each in mine if is_at_the_table(each) and not is_accepted(event, each)]
    seated = [table for table in site().tables(event, me) if me and me.id in table.sheet.players]
    coming = [table_row(event, table) for table in seated if not table.kept or is_at_the_table(table.kept)]
    return list(dict.fromkeys(playing + coming))
