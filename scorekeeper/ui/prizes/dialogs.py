"""Editing a prize, and entering a play-off."""

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import prizes
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.model.records import Prize, PrizeKind, new_id
from scorekeeper.event.prizes.kinds import AWARD_KINDS, prize_title, usual_title
from scorekeeper.event.prizes.money import money_text, parse_money
from scorekeeper.event.scoring.standings import playoff_groups
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.ui.kit.widgets import field, number_box, player_options
from scorekeeper.words import listed, ordinal

_PLAYOFFS_OFFERED = 20


class PrizeForm(Form):
    def __init__(self, parent: QWidget, desk: Desk, prize: Prize | None) -> None:
        self._desk, self._prize = desk, prize or Prize(new_id(), 0, PrizeKind.BEST_GAME, "rummy")
        start = self._prize
        self.kind = Choice("Given for", {key: kind.title for key, kind in AWARD_KINDS.items()}, self._follow)
        self.game = Choice("Game", {game.id: game.title for game in desk.event.visible_games()}, self._follow)
        self.place = number_box("Place", range(1, 101), start.place or 4)
        self.winner = Choice("Winner", {"": "Not chosen yet"} | player_options(desk.event), letters=24)
        self.reason, self.title = (
            field("Reason", start.reason, "like For the best poker face"),
            field("Title", start.title),
        )
        self.thing = field("A thing", start.thing, "like A bottle of wine")
        self.money = field("Or money", money_text(start.cents) * bool(start.cents), "like 20 or 12.50")
        self.currency = field("Currency", desk.event.details.currency)
        for choice, key in (
            (self.kind, start.kind),
            (self.game, start.game),
            (self.winner, next(iter(start.chosen), "")),
        ):
            choice.show_key(key)
        self._form = fields(
            self.kind,
            self.game,
            self.place,
            self.winner,
            self.reason,
            self.title,
            self.thing,
            self.money,
            self.currency,
        )
        super().__init__(
            parent, "Change the prize" if prize else "Add a prize", "", self._form, ok="Save", action=self._save
        )
        self.place.valueChanged.connect(self._follow)
        self._follow()
        (self.kind if not prize else self.winner if prize.kind is PrizeKind.CHOICE else self.thing).setFocus()

    def _described(self) -> Prize:
        return self._prize._replace(kind=PrizeKind(self.kind.key), game=self.game.key, place=self.place.value())

    def _follow(self) -> None:
        games, is_choice = AWARD_KINDS[PrizeKind(self.kind.key)].games(self._desk.event), self.kind.key == "choice"
        self.game.offer({game.id: game.title for game in games})
        for control, shown in (
            (self.game, bool(games)),
            (self.place, self.kind.key == "place"),
            (self.winner, is_choice),
            (self.reason, is_choice),
        ):
            self._form.setRowVisible(control, shown)
        self.title.setPlaceholderText(usual_title(self._desk.event, self._described()))

    def _save(self) -> None:
        prize = self._described()._replace(
            title=self.title.text(),
            thing=self.thing.text(),
            cents=parse_money(self.money.text()),
            chosen=(self.winner.key,) if self.winner.key else (),
            reason=self.reason.text(),
        )
        prizes.save_prize(self._desk, prize, self.currency.text())


def ask_plan_order(parent: QWidget, desk: Desk) -> None:
    order = Ordering("Prizes, best first", {prize.id: prize_title(desk.event, prize) for prize in desk.event.plan()})
    text = "With one prize each, a player keeps the one that is higher here. Between sums of money, the larger is kept."
    Form(
        parent,
        "Put the prizes in order, best first",
        text,
        order,
        ok="Save",
        action=lambda: prizes.order_prizes(desk, order.in_order()),
    ).open()


def ask_playoff(parent: QWidget, desk: Desk) -> None:
    found = (
        (game, playoff_groups(desk.results.standings(game.id), game, desk.event.house))
        for game in desk.event.games_in_order()
    )
    ties = [(game, players) for game, groups in found for players in groups[:_PLAYOFFS_OFFERED]]
    if not ties:
        raise RefusedError("No tie is waiting for a play-off. To use one, tick it under Tie-breaks.")
    finishers = [Choice(f"Came {ordinal(n)}", {}, letters=30) for n in range(1, max(len(tied) for _, tied in ties))]

    def follow() -> None:
        tied = ties[int(tie.key)][1]
        for index, finisher in enumerate(finishers):
            finisher.offer({"": "Choose"} | {player.id: player.display for player in tied})
            form.setRowVisible(finisher, index < len(tied) - 1)

    def save() -> None:
        game, tied = ties[int(tie.key)]
        chosen = [finisher.key for finisher in finishers[: len(tied) - 1]]
        if "" in chosen or len(set(chosen)) < len(chosen):
            raise RefusedError("Choose a different player for each position.")
        prizes.record_playoff(desk, game.id, chosen + [player.id for player in tied if player.id not in chosen])

    options = {str(at): f"{game.title}: {listed(p.display for p in tied)}" for at, (game, tied) in enumerate(ties)}
    tie = Choice("Tie", options, follow, letters=30)
    form = fields(tie, *finishers)
    Form(parent, "Who won the play-off?", "Whoever is left over came last.", form, ok="Save", action=save).open()
    follow()
    finishers[0].setFocus()
