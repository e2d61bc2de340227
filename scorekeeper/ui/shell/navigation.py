"""The pages of the side bar. To keep the launch quick, each is imported and built later."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace


class PageKind(NamedTuple):
    title: str
    maker: str
    icon: str
    shortcut: str = ""
    needs_event: bool = True
    at_foot: bool = False
    built_early: bool = False  # building and showing it in one go would be a noticeable pause

    def load(self) -> Callable[[Workspace], Page]:
        module, _, name = self.maker.rpartition(".")
        page_type: type[Page] = getattr(import_module(f"scorekeeper.ui.{module}"), name)
        return page_type


PAGES = {
    "start": PageKind("Start", "start.page.StartPage", "house", needs_event=False),
    "setup": PageKind("Setup", "setup.page.SetupPage", "list-checks"),
    "today": PageKind("Today", "today.page.TodayPage", "sun", "Ctrl+1"),
    "scores": PageKind("Scores", "scores.page.ScoresPage", "table-2", "Ctrl+2", built_early=True),
    "inbox": PageKind("Inbox", "inbox.page.InboxPage", "inbox"),
    "standings": PageKind(
        "Standings", "standings.page.StandingsPage", "chart-no-axes-column", "Ctrl+3", built_early=True
    ),
    "players": PageKind("Players", "players.page.PlayersPage", "users", "Ctrl+4", built_early=True),
    "seating": PageKind("Seating", "seating.page.SeatingPage", "armchair", "Ctrl+5"),
    "referee": PageKind("Referee", "referee.page.RefereePage", "scale", "Ctrl+6", needs_event=False, built_early=True),
    "prizes": PageKind("Prizes", "prizes.page.PrizesPage", "trophy", "Ctrl+7"),
    "print": PageKind("Print and share", "printing.page.PrintPage", "printer", "Ctrl+8"),
    "phones": PageKind("Phones", "phones.page.PhonesPage", "smartphone", "Ctrl+9", at_foot=True),
    "rules": PageKind("Event", "event.page.EventPage", "settings", "Ctrl+0", at_foot=True, built_early=True),
}
