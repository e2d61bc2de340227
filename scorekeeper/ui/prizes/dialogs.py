"""Putting the prizes in order, and entering a play-off."""

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import prizes
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import Game
from scorekeeper.event.prizes.kinds import on_offer, prize_title
from scorekeeper.event.records.players import Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.standings import playoff_groups
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.ordering import Ordering
from scorekeeper.words import listed, ordinal

_PLAYOFFS_OFFERED = 20


def ask_plan_order(parent: QWidget, desk: Desk) -> None:
    order = Ordering("Prizes, best first", {prize.id: prize_title(desk.event, prize) for prize in on_offer(desk.event)})
    text = "With one prize each, a player keeps the one that is higher here. Between sums of money, the larger is kept."
    Form(
        parent,
        "Put the prizes in order, best first",
        text,
        order,
        ok="Save",
        action=lambda: prizes.order_prizes(desk, order.in_order()),
    ).open()


def _ties(results: Results, game: Game) -> list[list[Player]]:
    """The highest first. Two of a group can play off by themselves, unless a wider play-off has settled it."""
    house = results.event.house
    ties = playoff_groups(results.standings(game.id), game, house)[:_PLAYOFFS_OFFERED]
    for group in sorted({prize.group for prize in results.event.prizes.values()} - {""}):
        undecided = [row for row in results.standings(game.id, group) if row.tie and row.tie.awaits_playoff]
        ties += [tie for tie in playoff_groups(undecided, game, house)[:_PLAYOFFS_OFFERED] if tie not in ties]
    return ties


def ask_playoff(parent: QWidget, desk: Desk) -> None:
    ties = [(game, players) for game in desk.event.visible_games() for players in _ties(desk.results, game)]
    if not ties:
        raise RefusedError("No tie is waiting for a play-off.")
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
