"""The pages of the side bar. Each is imported and built when first opened, which keeps the launch quick."""

from importlib import import_module
from typing import NamedTuple

from scorekeeper.ui.page import Page
from scorekeeper.ui.workspace import Workspace


class PageKind(NamedTuple):
    title: str
    maker: str
    needs_event: bool = True

    def build(self, workspace: Workspace) -> Page:
        module, _, name = self.maker.rpartition(".")
        page: Page = getattr(import_module(f"{__package__}.{module}"), name)(workspace)
        return page


PAGES = {
    "start": PageKind("Start", "pages.start.StartPage", needs_event=False),
    "players": PageKind("Players", "pages.players.PlayersPage"),
    "seating": PageKind("Seating", "pages.seating.SeatingPage"),
    "scores": PageKind("Scores", "scores.page.ScoresPage"),
    "referee": PageKind("Referee", "referee.page.RefereePage", needs_event=False),
    "standings": PageKind("Standings", "pages.standings.StandingsPage"),
    "todo": PageKind("To do", "pages.todo.TodoPage"),
    "prizes": PageKind("Prizes", "pages.prizes.PrizesPage"),
    "print": PageKind("Print", "pages.printing.PrintPage"),
    "rules": PageKind("House rules", "pages.house_rules.HouseRulesPage"),
}
