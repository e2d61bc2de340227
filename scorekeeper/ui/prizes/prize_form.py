"""Adding a prize, or changing one."""

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import prizes
from scorekeeper.desk.core import Desk
from scorekeeper.event.model import Event
from scorekeeper.event.prizes.kinds import AWARD_KINDS, usual_title
from scorekeeper.event.prizes.money import money_text, parse_money
from scorekeeper.event.records.ids import new_id
from scorekeeper.event.records.players import TEAMS
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.ui.kit.theme import scaled
from scorekeeper.ui.kit.widgets import field, number_box, player_options


def _kinds(event: Event, kept: PrizeKind) -> dict[str, str]:
    """Those that this event's games allow."""
    possible = {kind for kind, each in AWARD_KINDS.items() if each.games(event)} | {PrizeKind.CHOICE, kept}
    if len(event.visible_games()) > 1:
        possible.add(PrizeKind.OVERALL)
    return {kind.value: each.title for kind, each in AWARD_KINDS.items() if kind in possible}


class PrizeForm(Form):
    def __init__(self, parent: QWidget, desk: Desk, prize: Prize | None) -> None:
        self._desk, self._prize = desk, prize or Prize(new_id(), 0, PrizeKind.BEST_GAME)
        event, start = desk.event, self._prize
        games = {game.id: game.title for game in event.visible_games()}
        self._kind = Choice("Given for", _kinds(event, start.kind), self._follow)
        self._game = Choice("Game", games, self._follow, letters=24)
        self._games = Ordering("Add up the places in", games, start.games or games, movable=False)
        self._games.setFixedHeight(scaled(14 + 32 * min(len(games), 4)))
        self._group = Choice("Open to", {"": "Everyone"} | event.divisions(), self._follow, letters=24)
        self._place = number_box("Place", range(1, 101), start.place or 1)
        self._winner = Choice("Winner", {"": "Not chosen yet"} | player_options(event, start.chosen), letters=24)
        self._reason = field("Reason", start.reason, "like For the best poker face")
        self._title = field("Title", start.title)
        self._gift = field("Gift", start.thing, "like A bottle of wine")
        self._money = field("Money", money_text(start.cents) * bool(start.cents), "like 20 or 12.50")
        self._currency = field("Currency", event.details.currency)
        self._kind.show_key(start.kind.value)
        self._game.show_key(start.game)
        self._group.show_key(start.group)
        self._winner.show_key(next(iter(start.chosen), ""))
        earned = self._kind, self._game, self._games, self._group, self._place, self._winner, self._reason
        self._form = fields(*earned, self._title, self._gift, self._money, self._currency)
        title, text = (
            "Change the prize" if prize else "Add a prize",
            "The winner can get a gift, money, both or neither.",
        )
        super().__init__(parent, title, text, self._form, ok="Save", action=self._save)
        self._place.valueChanged.connect(self._name_it)
        self._games.list.itemChanged.connect(self._name_it)
        self._follow()
        (self._kind if not prize else self._winner if prize.kind is PrizeKind.CHOICE else self._gift).setFocus()

    def _described(self) -> Prize:
        kind = PrizeKind(self._kind.key)
        return self._prize._replace(
            kind=kind,
            game=self._game.key,
            games=tuple(self._games.in_order(ticked_only=True)) if kind is PrizeKind.OVERALL else (),
            group="" if kind is PrizeKind.CHOICE else self._group.key,
            place=self._place.value(),
        )

    def _follow(self) -> None:
        event, kind = self._desk.event, PrizeKind(self._kind.key)
        games, is_choice = AWARD_KINDS[kind].games(event), kind is PrizeKind.CHOICE
        self._game.offer({game.id: game.title for game in games})
        groups = {key: name for key, name in event.divisions().items() if key != TEAMS or kind is PrizeKind.PLACE}
        self._group.offer({"": "Everyone"} | groups)
        if is_choice:
            self._winner.offer({"": "Not chosen yet"} | player_options(event))
        if self._prize.id not in event.prizes:
            contest = PrizeKind.PLACE, self._game.key, self._group.key
            given = (each.place for each in event.prizes.values() if (each.kind, each.game, each.group) == contest)
            self._place.setValue(max(given, default=0) + 1)
        for control, shown in (
            (self._game, bool(games)),
            (self._games, kind is PrizeKind.OVERALL),
            (self._group, bool(groups) and not is_choice),
            (self._place, kind is PrizeKind.PLACE),
            (self._winner, is_choice),
            (self._reason, is_choice),
        ):
            self._form.setRowVisible(control, shown)
        caption = 2  # of the list of games, which has a row to itself
        self._form.setRowVisible(caption, kind is PrizeKind.OVERALL)
        self._name_it()

    def _name_it(self) -> None:
        self._title.setPlaceholderText(usual_title(self._desk.event, self._described()))

    def _save(self) -> None:
        prize = self._described()._replace(
            title=self._title.text(),
            thing=self._gift.text(),
            cents=parse_money(self._money.text()),
            chosen=(self._winner.key,) if self._winner.key else (),
            reason=self._reason.text(),
        )
        prizes.save_prize(self._desk, prize, self._currency.text())
