"""The games that an event plays, and its groups of players."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from scorekeeper.desk.commands import games, groups
from scorekeeper.event.games.game import Game
from scorekeeper.event.records.players import Group
from scorekeeper.event.review.clashes import game_clashes
from scorekeeper.ui.house_rules.game_form import GameForm
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.marks import Chip
from scorekeeper.ui.kit.panels import Notice, card, page_layout
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, Handler, button, row
from scorekeeper.ui.players.group_form import ask_group
from scorekeeper.ui.workspace.locking import changing
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.views.rules.text import game_summary
from scorekeeper.words import count

T = TypeVar("T")


class GamesPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._guarded = partial(changing, self, workspace)
        desk = workspace.desk
        self._members: Counter[str] = Counter()
        self._clashes = Notice()
        self.games: Table[Game] = Table(
            "Games",
            {"Game": 170, "How it goes": 0, "": 84},
            lambda game: (game.full_title, game_summary(game), Chip("Hidden" * game.hidden)),
            quiet=[1],
            tone=lambda game: "muted" * game.hidden,
            identity=lambda game: game.id,
            wrap=True,
        )
        self.groups: Table[Group] = Table(
            "Groups",
            {"Group": 0, "Players": 80},
            lambda group: (group.name, f"{self._members[group.id]:,}"),
            right=[1],
            identity=lambda group: group.id,
            empty="A group, such as Juniors or First-timers, has its own standings and can have its own prizes.",
            wrap=True,
        )
        change_game = self._with(self.games, self._change_game)
        change_group = self._with(self.groups, lambda group: ask_group(self, desk, group))
        self.games.on_open(lambda _: change_game())
        self.groups.on_open(lambda _: change_group())
        self._hide = button("", self._with(self.games, lambda game: games.set_hidden(desk, game.id, not game.hidden)))
        self._for_own_game = (
            button("&Change the game…", change_game),
            button("Remove the game", self._with(self.games, self._remove_game)),
        )
        self._for_group = button("Change…", change_group), button("Remove", self._with(self.groups, self._remove_group))
        add_game = button("&Add a game…", self._guarded(lambda: GameForm(self, desk, None).open()), small=True)
        add_group = button("Add a gr&oup…", self._guarded(lambda: ask_group(self, desk, None)), small=True)
        cards = row(
            (card((self.games, 1), row(self._hide, *self._for_own_game, STRETCH), title="Games", aside=add_game), 3),
            (card((self.groups, 1), row(*self._for_group, STRETCH), title="Groups", aside=add_group), 2),
            spacing=Space.GAP - Space.TIGHT,
        )
        self.setLayout(page_layout(self._clashes, (cards, 1)))
        self.games.on_current(self._follow_game)

    def _with(self, table: Table[T], action: Callable[[T], object]) -> Handler:
        return self._guarded(lambda: table.with_current(action))

    def _change_game(self, game: Game) -> None:
        if game.is_own:
            GameForm(self, self.workspace.desk, game).open()

    def _remove_game(self, game: Game) -> None:
        prizes = sum(prize.game == game.id for prize in self.model.prizes.values())
        self._ask_to_remove(game.title, prizes, lambda: games.remove_game(self.workspace.desk, game.id))

    def _remove_group(self, group: Group) -> None:
        prizes = sum(prize.group == group.id for prize in self.model.prizes.values())
        self._ask_to_remove(group.name, prizes, lambda: groups.remove_group(self.workspace.desk, group.id))

    def _ask_to_remove(self, name: str, prizes: int, remove: Handler) -> None:
        if prizes:
            text = f"Its {count(prizes, 'prize')} will be removed too."
            Form(self, f"Remove {name}?", text, ok="Remove", action=remove).open()
        else:
            remove()

    def _follow_game(self) -> None:
        if game := self.games.current:
            self._hide.setText("&Play this game again" if game.hidden else "Hi&de this game")
            for each in self._for_own_game:
                each.setVisible(game.is_own)

    def refresh(self) -> None:
        event = self.model
        self._members = Counter(group for player in event.players.values() for group in player.groups)
        self._clashes.say("\n".join(game_clashes(event)), "bad")
        self.games.show_items(event.games_in_order(), always_selected=True)
        self.groups.show_items(event.groups_in_order(), always_selected=True)
        self._follow_game()
        for each in self._for_group:
            each.setVisible(bool(event.groups))

    def present(self, subject: object) -> None:
        self.games.setFocus()
