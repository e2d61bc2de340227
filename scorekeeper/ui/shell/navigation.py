"""The pages of the side bar. Each is imported and built when first opened, which keeps the launch quick."""

from importlib import import_module
from typing import NamedTuple

from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace


class PageKind(NamedTuple):
    title: str
    maker: str
    needs_event: bool = True

    def build(self, workspace: Workspace) -> Page:
        module, _, name = self.maker.rpartition(".")
        page: Page = getattr(import_module(f"scorekeeper.ui.{module}"), name)(workspace)
        return page


PAGES = {
    "start": PageKind("Start", "start.page.StartPage", needs_event=False),
    "players": PageKind("Players", "players.page.PlayersPage"),
    "seating": PageKind("Seating", "seating.page.SeatingPage"),
    "scores": PageKind("Scores", "scores.page.ScoresPage"),
    "referee": PageKind("Referee", "referee.page.RefereePage", needs_event=False),
    "standings": PageKind("Standings", "standings.page.StandingsPage"),
    "todo": PageKind("To do", "today.page.TodoPage"),
    "prizes": PageKind("Prizes", "prizes.page.PrizesPage"),
    "print": PageKind("Print", "printing.page.PrintPage"),
    "rules": PageKind("House rules", "house_rules.page.HouseRulesPage"),
}
