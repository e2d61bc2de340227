"""What the scripts are told. The rules reach them only as tables and sentences that were worked out here."""

from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.event.inbox import limits
from scorekeeper.event.inbox.pending import (
    as_sheet,
    is_accepted,
    is_at_the_table,
    keeper_of,
    names_of,
    players_of,
    rivals_of,
)
from scorekeeper.event.inbox.phone_steps import Phone, fingerprint, has_room_for_followers, may_confirm, may_speak_for
from scorekeeper.event.inbox.submissions import Stage, Submission
from scorekeeper.event.limits import MAX_GAMES
from scorekeeper.event.model import Event
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.scoring.sheet_check import Severity, SheetResult, check_sheet, leaders
from scorekeeper.event.sheets.entries import Entry, to_plain
from scorekeeper.rules.cards import RANK_LETTERS, Card
from scorekeeper.rules.rummy.round import Round
from scorekeeper.rules.rummy.round_check import Hand
from scorekeeper.views.guests.secrecy import is_secret, may_see_scores
from scorekeeper.views.phones.fate import fate_of
from scorekeeper.views.phones.inbox import asker_text, rival_text, submission_title
from scorekeeper.views.sheets.cells import CellKind, total_cells
from scorekeeper.words import capitalized

Json = dict[str, object]
RANK_NAMES = ("Joker", *RANK_LETTERS[1:])
_RANKS = [Card(rank) for rank in range(len(RANK_NAMES))]
_SPARE_DIGITS = 1  # so that a slip is typed and then explained, and never silently cut short
_checked = lru_cache(limits.MAX_OPEN_SHEETS)(check_sheet)  # each phone at a table asks every few seconds


@lru_cache(MAX_GAMES)
def game_reply(rules: GameRules, game: Game) -> Json:
    variant = game.variant
    rounds = [rules.round(number) for number in range(1, game.rounds + 1)]
    lowest, highest = variant.span(rounds[0])
    return {
        "id": game.id,
        "title": game.title,
        "unit": game.unit,
        "rounds": [round_reply(game, each) | _possible(game, each) for each in rounds],
        "wins": game.wins.value,
        "partGame": "part game",
        "noScore": "No hand makes that score." if variant.has_wilds else f"A {game.unit} scores {variant.span_text}.",
        "fewest": game.min_players,
        "most": variant.most_at_a_table,
        "dealt": variant.has_dealer,
        "hand": rules.cards_dealt * variant.has_wilds,
        "ranks": RANK_NAMES if variant.has_wilds else (),
        "zero": "Went out" if variant.one_goes_out else capitalized(variant.zero_feat) if game.zero_title else "",
        "negative": lowest < 0,
        "digits": min(len(str(max(highest, -lowest))) + _SPARE_DIGITS, 5),
    }


def _possible(game: Game, round_: Round) -> Json:
    """What a phone can check by itself. Whether the cards allow all the hands at once is left to the laptop."""
    variant = game.variant
    lowest, highest = variant.span(round_)
    hands = range(lowest, highest) if variant.has_wilds else ()
    possible: Json = {"span": (lowest, highest), "gaps": [n for n in hands if variant.round_faults(round_, {0: n})]}
    for zeros in range(2, variant.most_at_a_table + 1) if variant.one_goes_out else ():
        if faults := variant.round_faults(round_, dict.fromkeys(range(zeros), 0)):
            return possible | {"zeros": {"most": zeros - 1, "message": faults[0].reason}}
    return possible


def round_reply(game: Game, round_: Round) -> Json:
    if not game.variant.has_wilds:
        return {"name": game.round_name(round_.number)}
    return {
        "name": game.round_name(round_.number),
        "wild": RANK_LETTERS[round_.number],
        "wildText": f"{game.wild_name(round_.number)} are wild",
        "wilds": [card.rank for card in _RANKS if round_.is_wild(card)],
        "values": list(map(round_.value, _RANKS)),
    }


def sheet_reply(results: Results, submission: Submission, guest: Phone, others: Sequence[Submission]) -> Json:
    event, phone = results.event, guest.id
    accepted = is_accepted(event, submission)
    is_open = bool(submission.keepers) and not accepted  # one that only a message has told of awaits its own phone
    keeping, at_the_table = submission.keeper == phone != "", is_at_the_table(submission) and is_open
    secret = not may_see_scores(results, submission, phone)
    shown = () if secret else submission.columns
    sheet = as_sheet(event, submission, shown)
    result = _checked(sheet, event.house)
    confirmed = {each.column: each.phone for each in submission.confirmed}
    stranger = phone not in submission.reached and at_the_table and not secret
    people = zip(shown, names_of(event, shown), players_of(event, shown), strict=True)
    rivals = rivals_of(submission, others) if at_the_table else []
    return {
        "game": game_reply(event.house.of(sheet.spec), sheet.spec),
        "title": submission_title(event, submission),
        "status": _status(event, submission, keeping) + " The scores are secret for now." * secret,
        "note": submission.note if at_the_table else "",
        "fate": fate_of(results, submission)._asdict(),
        "date": submission.date,
        "asked": asker_text(submission),
        "asking": submission.asker is not None and submission.asker[0] == phone,
        # A step of its own keeps a follower's sight of the game once that is handed in, and secret from the rest.
        "mustFollow": is_secret(event) and stranger and has_room_for_followers(submission),
        "keeping": keeping,
        "open": at_the_table,
        "delivered": accepted or submission.stage is Stage.HANDED_IN,
        "free": at_the_table and not submission.keeper,
        "mayConfirm": is_open and not secret and may_confirm(submission, phone),
        "keptOnce": is_open and not keeping and phone in submission.keepers,
        "mayRetract": not accepted,
        "content": fingerprint(shown),
        "columns": [
            {
                "name": name,
                "listed": bool(player),
                "confirmed": at in confirmed,
                "confirmedHere": confirmed.get(at) == phone,
                "mayAgree": may_speak_for(submission, guest, name),
                "entries": _entries(column.entries),
            }
            for at, (column, name, player) in enumerate(people)
        ],
        "dealers": sheet.dealers(),
        "asides": [each.aside * (each.kind is CellKind.PART_TOTAL) for each in total_cells(sheet, result)],
        "winners": leaders(sheet, result),
        "problems": [] if accepted else _problems(result, Severity.IMPOSSIBLE),
        "remarks": _problems(result, Severity.NOTICE),
        "rivals": [{"id": rival.id, "text": rival_text(rival, phone)} for rival in rivals],
    }


def _problems(result: SheetResult, severity: Severity) -> list[Json]:
    found = (problem for problem in result.problems if problem.severity is severity)
    return [{"round": problem.round, "columns": problem.seats, "message": problem.message} for problem in found]


def _entries(entries: Sequence[Entry]) -> list[object]:
    return [[card.rank for card in entry.cards] if isinstance(entry, Hand) else to_plain(entry) for entry in entries]


def _status(event: Event, submission: Submission, keeping: bool) -> str:
    sheet = event.accepted.get(submission.id)
    if sheet and (is_accepted(event, submission) or submission.stage is Stage.DISMISSED):
        return f"The organizers have accepted this game, as {sheet.title}. Their sheet is the one that counts."
    if submission.stage is Stage.HANDED_IN:
        return "Handed in, and locked. It counts once the organizers accept it."
    if submission.stage is Stage.DISMISSED:
        return "This game was set aside, and does not count."
    if not submission.keeper:
        return "No phone is keeping this score."
    return "" if keeping else f"You are following. {capitalized(keeper_of(submission))} keeps the score."
