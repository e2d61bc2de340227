"""Who gets each prize of the plan, and why."""

from collections import defaultdict
from typing import NamedTuple

from scorekeeper.event.award_kinds import Contenders, contenders, prize_title
from scorekeeper.event.model import Event, Player, Prize
from scorekeeper.event.money import money_text, split
from scorekeeper.event.results import Results
from scorekeeper.event.standings import PLAYOFF_NEEDED
from scorekeeper.words import capitalized, listed, ordinal

_NAMES_IN_A_NOTE = 6


class Winner(NamedTuple):
    player: Player
    figures: str
    cents: int
    receives: str


class Award(NamedTuple):
    prize: Prize
    winners: tuple[Winner, ...]
    remarks: str  # on ties and passing down, or why it is not given
    needs_playoff: bool = False
    passed_down: bool = False

    @property
    def title(self) -> str:
        return prize_title(self.prize)

    @property
    def note(self) -> str:
        told = [f"{winner.player.display} {winner.figures}" for winner in self.winners[:_NAMES_IN_A_NOTE]]
        more = len(self.winners) - len(told)
        return (
            f"{'; '.join(told + [f'and {more} more'] * bool(more))}. {self.remarks}".strip() if told else self.remarks
        )

    @property
    def names(self) -> list[str]:
        return [winner.player.display for winner in self.winners]


def prize_text(event: Event, thing: str, cents: int) -> str:
    return " and ".join(filter(None, (thing, money_text(cents, event.setting("currency", "$")) if cents else "")))


def awards(results: Results) -> list[Award]:
    """One award for each prize, in the order of the plan. It has no winners when it is not given."""
    event = results.event
    holders: dict[str, str] = {}  # under one prize each: what a player already has
    contests: dict[object, list[Contenders]] = {}
    places_filled: dict[str, int] = defaultdict(int)
    given: dict[str, Award] = {}
    for prize in _best_first(event.plan()):
        contest = prize.game if prize.kind == "place" else prize.id
        if contest not in contests:
            contests[contest] = contenders(prize, results)
        queue = contests[contest]
        if prize.kind == "place" and places_filled[prize.game] >= prize.place:
            given[prize.id] = Award(prize, (), "Not given: the players tied above it cover this place.")
            continue
        group, passed_over = _next_in_line(queue, {} if prize.kind == "choice" else holders)
        while group and prize.kind == "place" and places_filled[prize.game] + len(group.figures) < prize.place:
            places_filled[prize.game] += len(group.figures)  # a place with no prize of its own
            group, _ = _next_in_line(queue, holders)
        if group is None:
            reason = "Nobody has been chosen yet." if prize.kind == "choice" else "Nobody qualifies yet."
            given[prize.id] = Award(prize, (), "Not given: everyone left has a prize." if passed_over else reason)
            continue
        covered = [prize]
        if prize.kind == "place":
            places_filled[prize.game] += len(group.figures)
            covered = [p for p in _places(event.plan(), prize.game) if prize.place <= p.place <= places_filled[p.game]]
        given[prize.id] = _award(results, covered, group, {player: holders[player.id] for player in passed_over})
        if event.house.one_prize_each == "yes" and prize.kind != "choice":
            holders |= {player.id: prize_title(prize) for player in group.figures}
    return [given[prize.id] for prize in event.plan()]


def _places(plan: list[Prize], game: str) -> list[Prize]:
    return sorted((prize for prize in plan if prize.kind == "place" and prize.game == game), key=lambda p: p.place)


def _best_first(plan: list[Prize]) -> list[Prize]:
    """The plan's order, except that more money beats less, and a higher place in a game beats a lower one."""
    richest = iter(sorted((prize for prize in plan if prize.cents), key=lambda prize: -prize.cents))
    by_worth = [next(richest) if prize.cents else prize for prize in plan]
    highest = {prize.game: iter(_places(plan, prize.game)) for prize in plan}
    return [next(highest[prize.game]) if prize.kind == "place" else prize for prize in by_worth]


def _next_in_line(queue: list[Contenders], holders: dict[str, str]) -> tuple[Contenders | None, list[Player]]:
    passed_over: list[Player] = []
    while queue:
        group = queue.pop(0)
        passed_over += [player for player in group.figures if player.id in holders]
        if free := {player: words for player, words in group.figures.items() if player.id not in holders}:
            return group._replace(figures=free), passed_over
    return None, passed_over


def _award(results: Results, covered: list[Prize], group: Contenders, passed_over: dict[Player, str]) -> Award:
    event, prize, players = results.event, covered[0], list(group.figures)
    splitting = event.house.prize_ties == "split" and len(players) > 1
    pot = sum(each.cents for each in covered)
    shares = split(pot, len(players)) if splitting else [prize.cents] * len(players)
    winners = tuple(
        Winner(player, group.figures[player], cents, prize_text(event, prize.thing, cents))
        for player, cents in zip(players, shares, strict=True)
    )
    sentences, needs_playoff = [], len(players) > 1 and group.tie_note == PLAYOFF_NEEDED
    if prize.reason:
        sentences.append(prize.reason if prize.reason[-1] in ".!?" else f"{prize.reason}.")
    if len(players) > 1 and prize.kind != "choice":
        sentences.append("They are tied, and need a play-off." if needs_playoff else "They are tied, and share it.")
    elif group.tie_note.startswith("tie decided"):
        sentences.append(f"{capitalized(group.tie_note)}.")
    if splitting and pot:
        places = f" for {listed(ordinal(each.place) for each in covered)} place" if len(covered) > 1 else ""
        sentences.append(f"The {prize_text(event, '', pot)}{places} is split between them.")
    row = results.standing(prize.game, players[0].id) if prize.kind == "place" else None
    passed_down = bool(passed_over or (row and row.place and row.place > prize.place))
    if passed_down:
        keeps = listed(
            f"{player.display} keeps {title}" for player, title in list(passed_over.items())[:_NAMES_IN_A_NOTE]
        )
        sentences.append(f"With one prize each it passes down, as {keeps or 'those above have other prizes'}.")
    return Award(prize, winners, " ".join(sentences), needs_playoff, passed_down)


def ceremony_order(event: Event, given: list[Award]) -> list[Award]:
    """The organizer's order; otherwise the extras, and then the places from the lowest up."""
    chosen = {prize_id: index for index, prize_id in enumerate(event.setting("ceremony", ()))}
    usual = sorted(given, key=lambda award: (award.prize.kind == "place", -award.prize.place, -award.prize.position))
    return sorted(usual, key=lambda award: chosen.get(award.prize.id, -1))


def winners_by_prize(given: list[Award]) -> dict[str, list[tuple[str, str]]]:
    """The form in which finalizing remembers the winners: each one's id and name."""
    return {award.prize.id: [(w.player.id, w.player.display) for w in award.winners] for award in given}


def winner_changes(before: dict[str, list[tuple[str, str]]], given: list[Award]) -> list[str]:
    changes = []
    for award in given:
        old = dict(before.get(award.prize.id, ()))
        if old.keys() != {winner.player.id for winner in award.winners}:
            changes.append(
                f"{award.title}: was {listed(old.values()) or 'nobody'}, now {listed(award.names) or 'nobody'}."
            )
    return changes
