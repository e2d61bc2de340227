"""The prize ceremony, scene by scene. No scene gives away a winner who is still to come."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.model import Event
from scorekeeper.event.prizes.awards import Award, awards
from scorekeeper.event.records.players import TEAMS
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.standings import Standing, is_table_relative
from scorekeeper.views.event_days import occasion_text
from scorekeeper.views.guests.shared_names import for_sharing
from scorekeeper.views.players.history import SeriesRecord, broken_records
from scorekeeper.views.room.big_screen import pages
from scorekeeper.views.standings.table import PODIUM, members_text
from scorekeeper.words import capitalized, count, ordinal

_RECAP_LINES, _RECAP_NAMES = 12, 3
_MEMBERS_NAMED = 4


class Honour(NamedTuple):
    title: str
    names: Sequence[str]
    score: str  # what all of the winners did
    own_scores: Sequence[str] = ()  # in place of that, when the winners' figures differ
    receives: str = ""
    remark: str = ""
    footnote: str = ""


class Opening(NamedTuple):
    title: str
    subtitle: str
    occasion: str  # the place and the dates


class Suspense(NamedTuple):
    title: str
    words: str


class Reveal(NamedTuple):
    honour: Honour
    icon: str = "award"
    celebrated: bool = False


class Podium(NamedTuple):
    title: str
    caption: str
    steps: Mapping[int, Honour | None]  # by place; None until it is announced
    latest: int


class Recap(NamedTuple):
    title: str
    honours: Sequence[Honour]


Scene = Opening | Suspense | Reveal | Podium | Recap


def given_in_order(results: Results) -> list[Award]:
    """The organizer's order. Otherwise the extras, then each podium from its lowest step, and the overall last."""
    event = results.event
    chosen = {prize_id: index for index, prize_id in enumerate(event.details.ceremony)}
    plan = {prize.id: index for index, prize in enumerate(event.plan())}  # prizes of two games can share a position
    first_of_contest = {(p.game, p.group): plan[p.id] for p in reversed(event.plan()) if p.kind is PrizeKind.PLACE}

    def turn(prize: Prize) -> tuple[int, ...]:
        is_place = prize.kind is PrizeKind.PLACE
        position = first_of_contest[prize.game, prize.group] if is_place else plan[prize.id]
        return (
            chosen.get(prize.id, -1),
            prize.kind is PrizeKind.OVERALL,
            is_place,
            not prize.group,
            -position,
            -prize.place,
        )

    return sorted((award for award in awards(results) if award.winners), key=lambda award: turn(award.prize))


def scenes(results: Results) -> list[Scene]:
    results = for_sharing(results)
    given = given_in_order(results)
    podiums: dict[tuple[str, str], dict[int, Honour | None]] = defaultdict(dict)
    for prize in (award.prize for award in given if _is_on_a_podium(award.prize)):
        podiums[prize.game, prize.group][prize.place] = None
    details = results.event.details
    found: list[Scene] = [Opening(details.name, "The prizes", occasion_text(details))]
    for award in given:
        steps = podiums[award.prize.game, award.prize.group] if _is_on_a_podium(award.prize) else {}
        found += _presentation(results, award, steps)
    # A record can name a champion, so none is announced until every prize is given.
    records = [_record_honour(record) for record in broken_records(results)]
    found += (Reveal(honour._replace(title=f"A new record! {honour.title}"), "sparkles") for honour in records)
    honours = [_honour(results, award) for award in reversed(given)]
    honours += (honour._replace(title=f"Record: {honour.title}") for honour in records)
    lines = [line for honour in honours for line in _recap_lines(honour)]
    return found + [Recap("Congratulations, everyone", page) for page in pages(lines, _RECAP_LINES)]


def _record_honour(record: SeriesRecord) -> Honour:
    return Honour(record.title, record.best.names, record.best.figure, footnote=record.before)


def _recap_lines(honour: Honour) -> list[Honour]:
    """A prize that many share takes several lines, so that every name can be read."""
    if honour.own_scores:
        return [Honour(honour.title, [name], own) for name, own in zip(honour.names, honour.own_scores, strict=True)]
    return [honour._replace(names=names) for names in pages(honour.names, _RECAP_NAMES)]


def _is_on_a_podium(prize: Prize) -> bool:
    return prize.kind is PrizeKind.PLACE and prize.place <= PODIUM


def _presentation(results: Results, award: Award, steps: dict[int, Honour | None]) -> Iterator[Scene]:
    """Puts the winners on their step, so that the podium fills as the ceremony goes on."""
    prize, honour, contest = award.prize, _honour(results, award), _contest(results, award.prize)
    crowning = prize.place == 1 and prize.kind is PrizeKind.PLACE
    if prize.kind is PrizeKind.OVERALL:
        yield Suspense(award.title, "And the winner is…")
        yield Reveal(honour, "crown", celebrated=True)
    elif crowning and award.passed_down:  # the moment is theirs, but the title is the leader's
        yield Suspense(contest, "And the first prize goes to…")
        yield Reveal(honour._replace(title=prize.title or f"{contest}: first prize"), "trophy", celebrated=True)
    elif crowning:
        yield Suspense(contest, "And the champion is…")
        champion = "champions" if prize.group == TEAMS else "champion"
        title = f"{contest} {'joint champions' if len(award.winners) > 1 else champion}"
        yield Reveal(honour._replace(title=prize.title or title), "trophy", celebrated=True)
    elif len(steps) > 1:
        yield Podium(contest, f"{step_name(award)} goes to…", dict(steps), prize.place)
    else:
        yield Suspense(award.title, "goes to…")
        yield Reveal(honour)
    if len(steps) > 1:
        steps[prize.place] = honour
        caption = " · ".join(filter(None, (step_name(award), honour.remark, honour.receives)))
        yield Podium(contest, "" if crowning else caption, dict(steps), prize.place)


def step_name(award: Award) -> str:
    return award.prize.title or f"{ordinal(award.prize.place)} {'prize' if award.passed_down else 'place'}"


def _contest(results: Results, prize: Prize) -> str:
    event = results.event
    game, group = event.games.get(prize.game), event.divisions().get(prize.group)
    return ": ".join(filter(None, (group, game and game.full_title)))


def _honour(results: Results, award: Award) -> Honour:
    """The award's own note is not used: it can name the winner of a prize that is still to come."""
    remarks = ["Shared"] * (len(award.winners) > 1) + ["Passed down"] * award.passed_down
    honour = Honour(award.title, award.names, award.prize.reason, receives=award.receives, remark=" · ".join(remarks))
    if award.prize.kind is PrizeKind.PLACE:
        return honour._replace(score=_place_score(results, award))
    if award.prize.kind is PrizeKind.CHOICE:
        return honour
    figures = [capitalized(winner.figures) for winner in award.winners]
    if len(set(figures)) > 1:
        return honour._replace(own_scores=figures)
    return honour._replace(score=". ".join(filter(None, (figures[0], award.prize.reason))))


def _place_score(results: Results, award: Award) -> str:
    game = results.event.games[award.prize.game]
    rows = [row for winner in award.winners if (row := results.standing(game.id, winner.player.id, award.prize.group))]
    return score_text(results.event, game, rows)


def score_text(event: Event, game: Game, rows: Sequence[Standing]) -> str:
    """Tied players have the same score, though not always from as many games."""
    if final := rows[0].final:
        return capitalized(rows[0].note if len(rows) == 1 else final.feat)
    relative = is_table_relative(game, event.house)
    score = f"{rows[0].against_table} against the table" if relative else rows[0].average
    if rows[0].members:
        members = "" if rows[1:] else members_text(rows[0].player, rows[0].members, _MEMBERS_NAMED)
        return f"{score} for {members}" if members else f"{score} as a team"
    played = {row.tally.games for row in rows}
    text = f"{score} over {count(min(played), 'game')}" if len(played) == 1 else f"{score} each"
    tie = rows[0].tie
    return f"{text}, {tie.note}" if tie and tie.decided_by else text
