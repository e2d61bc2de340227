"""Who gets each prize of the plan, and why."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.event.games.game_rules import TIE_BREAKS
from scorekeeper.event.games.rule_book import PrizeTies
from scorekeeper.event.model import Event
from scorekeeper.event.names.room_numbers import without_numbers
from scorekeeper.event.names.text import alphabetical, split_label
from scorekeeper.event.prizes.kinds import Contenders, contenders, on_offer, prize_title
from scorekeeper.event.prizes.money import money_text, split
from scorekeeper.event.records.details import Announced
from scorekeeper.event.records.players import TEAMS, Player
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.standings import Tie
from scorekeeper.words import listed, ordinal

_NAMES_IN_A_NOTE = 6


class Winner(NamedTuple):
    player: Player
    figures: str
    cents: int
    gift: str  # the thing and the money
    members: tuple[Player, ...] = ()  # if `player` stands in for a team

    @property
    def receives(self) -> str:
        return f"{self.gift} for the team" if self.members and self.gift else self.gift

    @property
    def people(self) -> tuple[Player, ...]:
        return self.members or (self.player,)


class Award(NamedTuple):
    prize: Prize
    title: str
    winners: tuple[Winner, ...]
    remarks: str  # on ties and passing down, or why it is not given
    needs_playoff: bool = False
    passed_down: bool = False
    vacant: bool = False  # there is nobody left to give it to

    @property
    def note(self) -> str:
        told = [f"{winner.player.display} {winner.figures}" for winner in self.winners[:_NAMES_IN_A_NOTE]]
        more = len(self.winners) - len(told)
        return (
            f"{'; '.join(told + [f'and {more} more'] * bool(more))}. {self.remarks}".strip() if told else self.remarks
        )

    @property
    def receives(self) -> str:
        """What the winners get, in their order when the odd cents make it differ."""
        shares = [winner.gift for winner in self.winners]
        if self.prize.group == TEAMS and any(shares):
            if len(set(shares)) > 1:
                return f"{listed(shares)} for the teams"
            return f"{shares[0]} for {'each' if len(shares) > 1 else 'the'} team"
        return (
            listed(shares) if len(set(shares)) > 1 else shares[0] + " each" * (len(shares) > 1) if any(shares) else ""
        )

    @property
    def names(self) -> list[str]:
        return [winner.player.display for winner in self.winners]


def prize_text(event: Event, thing: str, cents: int) -> str:
    return " and ".join(filter(None, (thing, money_text(cents, event.details.currency) if cents else "")))


@lru_cache(maxsize=1)  # each page asks again, and a player's card does so for every player
def awards(results: Results) -> Sequence[Award]:
    """One award for each prize, in the order of the plan. It has no winners when it is not given."""
    giving, given = _Giving(results), {}
    while giving.pending:
        prize = giving.best_left()
        given[prize.id] = giving.give(prize)
    return [given[prize.id] for prize in giving.plan]


class _Giving:
    """Hands out the prizes best first, so that under one prize each a player keeps the better one."""

    def __init__(self, results: Results) -> None:
        self._results, self.plan = results, on_offer(results.event)
        self.pending = list(self.plan)
        self._holders: dict[str, str] = {}  # under one prize each: what a player already has
        self._queues: dict[str, list[Contenders]] = {}
        self._places_filled: dict[str, int] = defaultdict(int)

    def _due(self, prize: Prize) -> Prize:
        """Within a game, a higher place always goes first."""
        return _places(self.pending, prize)[0] if prize.kind is PrizeKind.PLACE else prize

    def _is_covered(self, prize: Prize) -> bool:
        """By a tie for a higher place."""
        return prize.kind is PrizeKind.PLACE and self._places_filled[_contest(prize)] >= prize.place

    def best_left(self) -> Prize:
        """The plan's order, except that between sums of money the larger share for each winner is the better."""
        for prize in map(self._due, self.pending):
            if self._is_covered(prize):  # or, being worth nothing, it would hold up the places below it
                return prize
        first = self._due(self.pending[0])
        if not first.cents or first.group == TEAMS or not self._results.event.house.one_prize_each:
            return first
        rivals = (prize for prize in map(self._due, self.pending) if prize.cents)
        return max(
            rivals, key=lambda prize: max((winner.cents for winner in self._consider(prize)[0].winners), default=0)
        )

    def _consider(self, prize: Prize) -> tuple[Award, list[Contenders], int]:
        """The award if it were given now, with the queue and the number of places that it would leave."""
        contest, title = _contest(prize), prize_title(self._results.event, prize)
        if contest not in self._queues:
            self._queues[contest] = contenders(prize, self._results)
        queue, filled = list(self._queues[contest]), self._places_filled[contest]
        if self._is_covered(prize):
            who = "teams" if prize.group == TEAMS else "players"
            pooled = ", and split its money" * bool(
                prize.cents and self._results.event.house.prize_ties is PrizeTies.SPLIT
            )
            return (
                Award(prize, title, (), f"Not given: the {who} tied above it cover this place{pooled}."),
                queue,
                filled,
            )
        group, passed_over = self._next_in_line(queue, prize)
        while group and filled + len(group.figures) < prize.place:  # a place with no prize of its own
            filled += len(group.figures)
            group, _ = self._next_in_line(queue, prize)
        if group is None:
            reason = _why_vacant(self._results.event, prize, passed_over)
            return Award(prize, title, (), reason, vacant=True), queue, filled
        filled += len(group.figures)
        covered = [prize] + [p for p in _places(self.plan, prize) if 0 < prize.place < p.place <= filled]
        keeping = {player: self._holders.get(player.id, "") for player in passed_over}
        return _award(self._results, covered, group, keeping), queue, filled

    def _next_in_line(self, queue: list[Contenders], prize: Prize) -> tuple[Contenders | None, list[Player]]:
        """The organizers' choice goes to whoever they chose."""
        passed_over: list[Player] = []
        while queue:
            group = queue.pop(0)
            barred = {p for p in group.figures if p.no_prize or p.id in self._holders}
            if prize.kind is PrizeKind.CHOICE:
                barred = set()
            passed_over += [player for player in group.figures if player in barred]
            if free := {player: words for player, words in group.figures.items() if player not in barred}:
                return group._replace(figures=free), passed_over
        return None, passed_over

    def give(self, prize: Prize) -> Award:
        award, self._queues[_contest(prize)], self._places_filled[_contest(prize)] = self._consider(prize)
        # The turn was the first pending prize's. If a higher place took it, that place's turn passes to this one.
        first, at = self.pending[0], self.pending.index(prize)
        if _contest(first) == _contest(prize):
            self.pending[at], at = first, 0
        del self.pending[at]
        if self._results.event.house.one_prize_each and prize.kind is not PrizeKind.CHOICE and prize.group != TEAMS:
            self._holders |= {winner.player.id: award.title for winner in award.winners}
        return award


def _contest(prize: Prize) -> str:
    """The places of one game, for everyone or for one group, are given from one queue."""
    return f"{prize.game}/{prize.group}" if prize.kind is PrizeKind.PLACE else prize.id


def _places(plan: list[Prize], like: Prize) -> list[Prize]:
    return sorted((prize for prize in plan if _contest(prize) == _contest(like)), key=lambda prize: prize.place)


def _why_passed_down(passed_over: dict[Player, str], above: list[Player]) -> str:
    """`passed_over` are those who were next in line, with the prize that each keeps instead."""
    keeps = [f"{player.display} keeps {title}" for player, title in passed_over.items() if title]
    none = [player.display for player in passed_over or above if player.no_prize][:_NAMES_IN_A_NOTE]
    declines = f"{listed(none)} {'take' if len(none) > 1 else 'takes'} no prize"
    reasons = keeps[:_NAMES_IN_A_NOTE] or ["those above have other prizes"] * (not none)
    opening = "With one prize each it passes down" if reasons else "It passes down"
    return f"{opening}, as {listed(reasons + [declines] * bool(none))}."


def _why_vacant(event: Event, prize: Prize, passed_over: list[Player]) -> str:
    if passed_over and prize.group == TEAMS:
        return "Not given: the teams that are left take no prize."
    if passed_over:
        return f"Not given: everyone left has a prize{' or takes none' * any(p.no_prize for p in passed_over)}."
    if prize.kind is PrizeKind.CHOICE:
        return "Not given: nobody was chosen." if event.is_final else "Nobody has been chosen yet."
    return "Not given: nobody qualified." if event.is_final else "Nobody qualifies yet."


def _turn_for_odd_cents(player: Player) -> tuple[tuple[str, str], str]:
    """No label has a say, as what is shared has other labels and must show the same sums."""
    return alphabetical(split_label(without_numbers(player.name))[0]), player.id


def _award(results: Results, covered: list[Prize], group: Contenders, passed_over: dict[Player, str]) -> Award:
    event, prize, players = results.event, covered[0], list(group.figures)
    splitting = event.house.prize_ties is PrizeTies.SPLIT and len(players) > 1
    pot = sum(each.cents for each in covered)
    amounts = split(pot, len(players)) if splitting else [prize.cents] * len(players)
    members = {player: event.members_of(player.id) for player in players}
    in_turn = sorted(players, key=lambda player: min(map(_turn_for_odd_cents, members[player] or [player])))
    shares = dict(zip(in_turn, amounts, strict=True))
    winners = tuple(
        Winner(
            player,
            group.figures[player],
            shares[player],
            prize_text(event, prize.thing, shares[player]),
            members[player],
        )
        for player in players
    )
    tie = group.tie or Tie()
    sentences, needs_playoff = [], len(players) > 1 and tie.awaits_playoff
    if prize.reason:
        sentences.append(prize.reason if prize.reason[-1] in ".!?" else f"{prize.reason}.")
    if len(players) > 1 and prize.kind is not PrizeKind.CHOICE:
        undecided = "They tied, and had no play-off." if event.is_final else "They are tied, and need a play-off."
        sentences.append(undecided if needs_playoff else "They are tied, and share it.")
    elif tie.decided_by:
        sentences.append(f"Tie decided by {TIE_BREAKS[tie.decided_by]}.")
    if splitting and pot and not needs_playoff:
        places = f" for {listed(ordinal(each.place) for each in covered)} place" if len(covered) > 1 else ""
        sentences.append(f"The {prize_text(event, '', pot)}{places} is split between them.")
    rows = results.standings(prize.game, prize.group) if prize.kind is PrizeKind.PLACE else []
    place = next((row.place for row in rows if row.player == players[0]), None) or 0
    passed_down = bool(passed_over) or place > prize.place
    if passed_down:
        sentences.append(_why_passed_down(passed_over, [row.player for row in rows[: max(place - 1, 0)]]))
    return Award(prize, prize_title(event, prize), winners, " ".join(sentences), needs_playoff, passed_down)


def winners_of(given: Sequence[Award]) -> tuple[Announced, ...]:
    """The form in which finalizing remembers them."""
    return tuple(Announced(award.prize.id, w.player.id, w.player.display) for award in given for w in award.winners)


def winner_changes(before: Sequence[Announced], given: Sequence[Award]) -> list[str]:
    changes = []
    for award in given:
        old = {each.player: each.name for each in before if each.prize == award.prize.id}
        if old.keys() != {winner.player.id for winner in award.winners}:
            changes.append(
                f"{award.title}: was {listed(old.values()) or 'nobody'}, now {listed(award.names) or 'nobody'}."
            )
    return changes


def changes_since_final(event: Event, given: Sequence[Award]) -> list[str]:
    announced = event.details.announced
    return [] if announced is None or event.is_final else winner_changes(announced, given)
