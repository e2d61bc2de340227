"""“Could not change a prize” is never false: each such item is really settled, every way, and the winners compared."""

from collections import defaultdict
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.event.games.game import GOLF, RUMMY, Game, Wins
from scorekeeper.event.prizes.awards import awards
from scorekeeper.event.prizes.kinds import AWARD_KINDS
from scorekeeper.event.records.pairs import Pair, Relation
from scorekeeper.event.records.players import Player
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.review.tasks import Kind, chores
from scorekeeper.event.review.todo import todo, urgent_tasks
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import Severity, State
from scorekeeper.event.sheets.entries import Mark
from scorekeeper.event.sheets.sheet import Kept, Seat, Sheet, Status, Verification
from tests.contests import JUNIORS
from tests.support import results_of, sheet_of

# Short games, so that every way can be tried.
GAMES = [
    RUMMY._replace(rounds=2),
    GOLF._replace(rounds=3),
    Game("darts", "Darts", 3, Wins.HIGH, -2, 6, position=2),
]
NAMES = ["Ada", "Ben", "Cleo", "Dev", "Fern", "Gus", "Ivy", "Diana Davis", "Dianna Davis", "Marty", "Martie"]
CHECKED = Verification("Olga", "")


def span(game, number=1):
    return game.variant.span(results_of().event.house.every_game.round(number))


SPANS = {game.id: span(game) for game in GAMES}


def random_sheet(dice, game, number, skill):
    low, high = SPANS[game.id]
    seats = []
    for name in dice.sample(NAMES, dice.randint(game.min_players, 3)):
        usual = low + round(skill[name] * min(high - low, 40))
        scores = [min(max(usual + dice.randint(-4, 4), low), high) for _ in range(game.rounds)]
        seats.append(Seat(name, tuple(scores), sum(scores)))
    sheet = Sheet(f"{game.id}{number}", game, str(number), seats=tuple(seats))
    at, seat = 0, seats[0]
    match dice.randrange(14):
        case 0 | 1 | 2 | 3:
            return sheet._replace(seats=tuple(each._replace(paper_total=None) for each in seats))
        case 4:
            return sheet.with_seat(at, seat._replace(paper_total=seat.paper_total + dice.randint(-60, 60)))
        case 5:
            return sheet.with_seat(at, Seat(seat.player, (*seat.entries[1:], dice.choice([None, Mark.UNREADABLE]))))
        case 6 if dice.random() < 0.3:
            return sheet._replace(seats=tuple(map(sheet.empty_seat, sheet.players)))
        case 7 if dice.random() < 0.5:
            totals = (sheet.empty_seat(each.player)._replace(paper_total=each.paper_total) for each in seats)
            return sheet._replace(kept=Kept.TOTALS, seats=tuple(totals))
    return sheet._replace(verification=CHECKED)


def random_prize(dice, position, games):
    game = dice.choice(games)
    kinds = [kind for kind, award in AWARD_KINDS.items() if game.checker in award.checkers]
    kind = dice.choice([PrizeKind.PLACE, *kinds, *[PrizeKind.OVERALL] * 3 * (len(games) > 1)])
    prize = Prize(str(position), position, kind, cents=dice.choice([0, 500, 900]))
    prize = prize._replace(group=dice.choice(["", "", JUNIORS.id]))
    if kind is PrizeKind.OVERALL:
        return prize._replace(games=tuple(each.id for each in games))
    return prize._replace(game=game.id, place=dice.randint(1, 3) if kind is PrizeKind.PLACE else 0)


def random_event(seed):
    dice = Random(seed)
    games, skill = dice.sample(GAMES, dice.choice([1, 2])), {name: dice.random() for name in NAMES}
    sheets = [random_sheet(dice, game, number, skill) for game in games for number in range(dice.randint(5, 16))]
    sheets += [dice.choice(sheets)._replace(id="twin", number="99")] * (dice.random() < 0.5)
    people = [
        Player(
            name,
            name,
            withdrawn=dice.random() < 0.1,
            no_prize=dice.random() < 0.1,
            groups=(JUNIORS.id,) * (dice.random() < 0.5),
        )
        for name in NAMES
    ]
    rules = {
        "min_games": dice.choice([1, 1, 2, 3]),
        "ranking": dice.choice(["average", "table_relative"]),
        "count": dice.choice(["complete"] * 4 + ["verified"]),
        "one_prize_each": dice.choice(["no", "yes"]),
        "tie_breaks": ",".join(dice.sample(["most_games", "best_game", "rounds_won", "playoff"], dice.randint(0, 2))),
    } | dice.choice([{}, {}, {"first_games": 2}, {"best_games": 2}, {"drop_worst": 1}])
    prizes = [random_prize(dice, position, games) for position in range(dice.choice([1, 2, 3]))]
    return results_of(people=people, prizes=prizes, **rules).event.having(*games, JUNIORS, *people, *sheets)


def some_scores(game):
    low, high = SPANS[game.id]
    return sorted({low, 0, 2, high})  # a low score that is no zero can matter where a round has one zero only


def with_score(sheet, at, index, score):
    entries = sheet.seats[at].entries
    return sheet.with_seat(at, sheet.seats[at]._replace(entries=(*entries[:index], score, *entries[index + 1 :])))


def slips(sheet):
    yield sheet
    for at, seat in enumerate(sheet.seats):
        for index, score in product(range(sheet.spec.rounds), some_scores(sheet.spec)):
            if sheet.kept is Kept.TOTALS:
                yield sheet.with_seat(at, seat._replace(paper_total=score * sheet.spec.rounds + index))
            else:
                yield with_score(sheet, at, index, score)
    if sheet.kept is Kept.ROUNDS and all(seat.paper_total is not None for seat in sheet.seats):
        yield sheet._replace(kept=Kept.TOTALS)  # the written totals are right


def fillings(sheet):
    """Each player's blanks get one score, in every combination."""
    for scores in product(some_scores(sheet.spec), repeat=len(sheet.seats)):
        columns = (
            seat._replace(entries=tuple(each if isinstance(each, int) else score for each in seat.entries))
            for seat, score in zip(sheet.seats, scores, strict=True)
        )
        yield sheet._replace(seats=tuple(columns))


def merged(event, kept, gone):
    kept, gone = event.players[kept], event.players[gone]
    both = kept._replace(groups=tuple({*kept.groups, *gone.groups}), no_prize=kept.no_prize or gone.no_prize)
    sheets = (sheet.with_players_renamed({gone.id: kept.id}) for sheet in event.sheets.values())
    return event.having(both, *sheets).changed({("players", gone.id): None})


def ways(results, task):
    event = results.event
    if task.kind is Kind.DOUBLE_NAME:
        return [merged(event, *task.pair), merged(event, *reversed(task.pair))]
    if task.kind is Kind.TWIN_SHEETS:
        voided = [event.having(event.sheets[each]._replace(status=Status.VOID)) for each in task.pair]
        return [*voided, event.having(Pair.of(Relation.DISTINCT, *task.pair))]
    is_unfinished = results.sheet(task.sheet.id).state in (State.BLANK, State.IN_PROGRESS)
    versions = fillings(task.sheet) if is_unfinished else slips(task.sheet)
    event = event.having(*two_games(results, task.sheet))
    return (event.having(version._replace(verification=CHECKED)) for version in versions)


def two_games(results, sheet):
    """Or a version that happened to look like another sheet would be held, which is a question of its own."""
    twins = {each for task in todo(results) if sheet.id in task.pair for each in task.pair}
    return [Pair.of(Relation.DISTINCT, sheet.id, other) for other in results.event.sheets.keys() - twins - {sheet.id}]


def winners(results):
    return [{winner.player.id for winner in award.winners} for award in awards(results)]


def cleared(results):
    return [task for task in todo(results) if task.is_chore and not task.could_change_a_prize]


def plans(event):
    """Its own, and each kind of prize by itself, as a bar that is too high hides behind any other prize."""
    games = list({sheet.game: sheet.spec for sheet in event.sheets.values()}.values())
    alone = [
        Prize("alone", 0, kind, games[0].id, place=2 if kind is PrizeKind.PLACE else 0)
        for kind, award in AWARD_KINDS.items()
        if games[0].checker in award.checkers
    ]
    if len(games) > 1:
        alone.append(Prize("alone", 0, PrizeKind.OVERALL, games=tuple(game.id for game in games)))
    return [event.prizes, *({prize.id: prize} for prize in alone)]


def under(plan, results):
    return results.after(replace(results.event, prizes=plan), [])


@pytest.mark.parametrize("seed", range(settings().max_examples // 10))
def test_what_is_said_to_change_no_prize_changes_none(seed):
    results = Results(random_event(seed))
    promises = defaultdict(list)
    for plan in plans(results.event):
        planned = under(plan, results)
        for task in cleared(planned):
            promises[task.identity].append((plan, winners(planned)))
    for task in {task.identity: task for task in todo(results) if task.identity in promises}.values():
        for settled in map(Results, ways(results, task)):
            problems = settled.sheet(task.sheet.id).problems if task.sheet else ()
            if not any(problem.severity is Severity.IMPOSSIBLE for problem in problems):
                for game in settled.event.games:  # once, for every plan to use
                    settled.standings(game)
                for plan, before in promises[task.identity]:
                    assert winners(under(plan, settled)) == before, (task.kind, task.where, plan)


def with_a_final(seed, *, played):
    """It is for whoever qualifies, and its totals are often equal."""
    event, dice = random_event(seed), Random(seed)
    game = next(iter(event.sheets.values())).spec
    event = event.having(event.house.with_settings({f"{game.id}/final": "4"}))
    event = replace(event, prizes={"a": Prize("a", 0, PrizeKind.PLACE, game.id, dice.randint(1, 5) if played else 1)})
    rows = Results(event).finalists(game.id).rows[:4]
    seats = tuple(Seat(row.player.id, (dice.choice([2, 2, 3]),) * game.rounds) for row in rows)
    final = Sheet("final", game, "98", status=Status.FINAL, seats=seats, verification=CHECKED)
    return Results(event.having(*[final] * played)), game


@pytest.mark.parametrize("played", [False, True])
@pytest.mark.parametrize("seed", range(settings().max_examples // 10))
def test_what_is_said_to_change_no_prize_moves_no_final(seed, played):
    results, game = with_a_final(seed, played=played)

    def outcome(results):
        line = [] if played else [(row.place, row.player.id) for row in results.finalists(game.id).rows]
        return line, winners(results)

    for task in cleared(results):
        for settled in map(Results, ways(results, task)):
            problems = settled.sheet(task.sheet.id).problems if task.sheet else ()
            if not any(problem.severity is Severity.IMPOSSIBLE for problem in problems):
                assert outcome(settled) == outcome(results), (task.kind, task.where)


def test_the_random_events_clear_items_of_every_kind():
    kinds = {task.kind for seed in range(40) for task in cleared(Results(random_event(seed)))}
    assert kinds >= {Kind.UNCHECKED, Kind.TOTALS_DIFFER, Kind.UNFINISHED, Kind.STILL_OUT, Kind.DOUBLE_NAME}


@given(st.integers(0, 10**9))
def test_the_badge_counts_what_the_list_calls_urgent(seed):
    results = Results(random_event(seed))
    urgent = [task for task in chores(todo(results)) if task.is_urgent]
    assert sorted(task.where for task in chores(urgent_tasks(results))) == sorted(task.where for task in urgent)


def golf_field(fifth, written):
    """Eli is fifth, behind the three prizes and the next in line."""
    columns = {"Ada": 30, "Ben": 32, "Cleo": 34, "Dev": 36, "Eli": fifth, "Fern": 90}
    sheets = [sheet_of("golf", {name: column}, name) for name, column in columns.items()]
    totals = {sheet.number: sum(sheet.seats[0].entries) for sheet in sheets} | {"Eli": written}
    return [sheet.with_seat(0, sheet.seats[0]._replace(paper_total=totals[sheet.number])) for sheet in sheets]


@pytest.mark.parametrize(
    ("fifth", "written", "prize"),
    [
        ([3] * 8 + [33], None, "Golf: 1st place"),
        ([3] * 8 + [33], 57, None),  # the totals agree
        ([6] * 9, None, None),  # no one slip is enough
        ([6] * 9, 33, "Golf: 3rd place"),
        ([5] * 7 + [0, 4], None, "Golf: 3rd place"),  # only as far as a tie
        ([4] * 8 + [None], None, "Golf: 2nd place"),
        ([5] * 8 + [None], None, None),
    ],
)
def test_what_fifth_place_could_come_to(fifth, written, prize):
    if None in fifth:
        sheets = [*golf_field([9] * 9, 81)[:4], sheet_of("golf", {"Eli": fifth}, "Eli")]
    else:
        sheets = golf_field(fifth, written)
    tasks = [task for task in todo(results_of(*sheets)) if task.sheet]
    assert {task.sheet.number for task in tasks if task.could_change_a_prize} - {"Eli"} == {"Ada", "Ben", "Cleo", "Dev"}
    elis = [task for task in tasks if task.sheet.number == "Eli"]
    assert {(task.could_change_a_prize, task.stake and task.stake.title) for task in elis} == {(bool(prize), prize)}


def test_two_unfinished_sheets_that_only_together_give_enough_games_could_change_a_prize():
    played = [sheet_of("golf", {name: 40 + 9 * n}, f"{name}{n}") for name in ("Ada", "Ben", "Cleo") for n in (1, 2)]
    begun = [sheet_of("golf", {"Eli": [n]}, n) for n in (1, 2)]
    for sheets, could in ((begun[:1], [False]), (begun, [True, True])):
        tasks = todo(results_of(*played, *sheets, min_games=2))
        assert [task.could_change_a_prize for task in tasks if task.kind is Kind.UNFINISHED] == could
