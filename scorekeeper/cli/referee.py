"""The commands that need no event. Each reads all of its input before it prints, so an error leaves no half answer."""

from argparse import Namespace

from scorekeeper.cli.output import show
from scorekeeper.event.games.game_rules import GameRules
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.games.rule_book import parse_settings
from scorekeeper.event.seating.measure import SeatingRequest, count_repeats
from scorekeeper.event.seating.search import check_seating_size, plan_seating
from scorekeeper.exchange.files.text import read_deal
from scorekeeper.rules.cards import parse_cards, parse_claim
from scorekeeper.rules.golf.play import move_code
from scorekeeper.rules.golf.solver import best_line
from scorekeeper.rules.rummy.laydown import best_laydown, judge_laydown
from scorekeeper.words import count


def _rules(options: Namespace) -> GameRules:
    return HouseRules().with_settings(parse_settings(options.set)).every_game


def run_hand(options: Namespace) -> int:
    round_ = _rules(options).round(options.round)
    hands = [parse_cards(text, need_suit=False) for text in options.texts]
    for cards in hands:
        points, fault = round_.hand_points(cards), " ".join(round_.hand_faults(cards))
        show(
            options,
            {"points": points} | ({"reason": fault} if fault else {}),
            f"{count(points, 'point')}. {fault}".strip(),
        )
    return int(any(map(round_.hand_faults, hands)))


def run_laydown(options: Namespace) -> int:
    round_ = _rules(options).round(options.round)
    verdicts = [judge_laydown(round_, parse_claim(text)) for text in options.texts]
    for each in verdicts:
        data = {"legal": each.legal, "points": each.points, "qualifies": each.qualifies, "reason": each.reason}
        melds = f" ({each.claim}: {each.arithmetic})" * each.legal
        show(options, data, f"{'Yes' if each.qualifies else 'No'}. {each.reason}{melds}")
    return int(not all(each.qualifies for each in verdicts))


def run_best_laydown(options: Namespace) -> int:
    round_ = _rules(options).round(options.round)
    verdicts = [best_laydown(round_, parse_cards(text)) for text in options.texts]
    for each in verdicts:
        data = {"points": each.points, "qualifies": each.qualifies, "claim": each.claim}
        show(options, data | ({} if each.legal else {"reason": each.reason}), f"{each.reason} {each.claim}".strip())
    return int(not all(each.qualifies for each in verdicts))


def run_golf_best(options: Namespace) -> int:
    wraps = _rules(options).golf_wrap
    for path, deal in [(path, read_deal(path)) for path in options.files]:
        line = best_line(deal, wraps)
        moves = [move_code(move) for move in line.moves]
        show(options, {"best": line.score, "moves": moves}, f"{path.name}: best {line.score}, by {' '.join(moves)}")
    return 0


def run_seat(options: Namespace) -> int:
    check_seating_size(options.players, options.table_size, options.sittings)
    plan = plan_seating(SeatingRequest([range(options.players)] * options.sittings, options.table_size, options.seed))
    sittings = [[[player + 1 for player in table] for table in tables] for tables in plan]
    lines = (
        f"Sitting {number}: " + " | ".join(" ".join(map(str, table)) for table in tables)
        for number, tables in enumerate(sittings, 1)
    )
    repeats = count_repeats(plan)
    show(options, {"sittings": sittings, "repeats": repeats}, *lines, count(repeats, "repeated meeting"))
    return 0
