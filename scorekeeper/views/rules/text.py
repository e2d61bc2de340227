"""The rules in a few sentences, worded for this event's games and house rules."""

from collections import defaultdict
from collections.abc import Sequence

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import TIE_BREAKS, GameRules, TieBreak
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.games.rule_book import RULES, Counting, PrizeTies, Topic, worded
from scorekeeper.event.games.variants import Checker
from scorekeeper.event.model import Event
from scorekeeper.event.prizes.kinds import games_of, on_offer
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.event.scoring.standings import is_table_relative, tie_breaks_for
from scorekeeper.rules.cards import RANK_PLURALS, parse_claim
from scorekeeper.rules.rummy.laydown import judge_laydown
from scorekeeper.views.rules.examples import OWN_PLACE_ROUND
from scorekeeper.words import count, listed, spelled

CONTEST = "Standings and prizes"


def _wrap(rules: GameRules) -> str:
    return "King and ace are neighbours." if rules.golf_wrap else "King and ace are not neighbours."


def _span(game: Game) -> str:
    return f"A {game.unit}'s score is {game.variant.span_text}."


def game_summary(game: Game) -> str:
    """Like “9 holes, and the lowest total wins”."""
    return f"{count(game.rounds, game.unit)}, and the {game.wins.best_word} total wins"


def play_text(game: Game, house: HouseRules) -> str:
    """How it is played, in brief."""
    return " ".join(f"{each}." for each in (f"A game is {game_summary(game)}", *unusual_rules(game, house)))


def reminder(game: Game, rules: GameRules) -> str:
    """For the foot of a blank sheet."""
    if game.checker is Checker.GOLF:
        return f"Write the number of cards left in the columns, from 0 to 35. {_wrap(rules)} The lowest total wins."
    if game.checker is Checker.RUMMY:
        return (
            f"Ace 1 · 2 to 9 as marked · 10, jack, queen, king 10 · any wild {rules.wild_points}. "
            f"Jokers are always wild. Opening takes {rules.opening_points} points. Ace is low. "
            "The lowest total wins."
        )
    return f"{_span(game)} The {game.wins.best_word} total wins."


def selection_text(rules: GameRules) -> str:
    """Which of a player's games are averaged. Empty when all are."""
    if limit := rules.first_games or rules.best_games:
        games = "game counts" if limit == 1 else f"{limit:,} games count"
        return f"Only each player's {'first' if rules.first_games else 'best'} {games}."
    if rules.drop_worst:
        games = "game is" if rules.drop_worst == 1 else f"{rules.drop_worst:,} games are"
        return f"Each player's worst {games} dropped, but they always keep {count(rules.min_games, 'game')}."
    return ""


def tie_break_text(tie_breaks: Sequence[TieBreak]) -> str:
    return f"Ties go to {', then '.join(TIE_BREAKS[each] for each in tie_breaks)}." if tie_breaks else ""


def rules_sections(event: Event) -> dict[str, list[str]]:
    """Each game that the event plays, by its full title, and then `CONTEST`."""
    games = {game.full_title: game_rules(game, event.house.of(game)) for game in event.visible_games()}
    return games | {CONTEST: games.get(CONTEST, []) + contest_rules(event)}


def game_rules(game: Game, rules: GameRules) -> list[str]:
    if game.checker is Checker.RUMMY:
        return _rummy_rules(game, rules)
    if game.checker is Checker.GOLF:
        return [
            "The deal: seven columns of five, face up. The other 17 cards are the draw pile; turn its first card.",
            "The play: move an uncovered card that is one rank above or below the top discard, in any suit. "
            f"{_wrap(rules)} When you are stuck, turn the next card. There is no redeal.",
            "The score: a point for each card left in the columns. Nine holes make a game, and the lowest total wins.",
        ]
    return [f"A game is {game_summary(game)}. {_span(game)}"]


def _wilds(rounds: int) -> str:
    told = [f"{RANK_PLURALS[number]} in round {number}" for number in range(1, rounds + 1)]
    return listed(told) if rounds <= 3 else f"{told[0]}, {told[1]}, and so on up to {RANK_PLURALS[rounds]}"


def _rummy_rules(game: Game, rules: GameRules) -> list[str]:
    round_, wild = rules.round(OWN_PLACE_ROUND), rules.wild_points
    example = judge_laydown(round_, parse_claim("4c 4d 4s / 5h 6h 7h"))
    own_place = (
        f"A wild in a meld counts {wild}, but in its own place in a run it counts its face value, "
        "unless declared as another card"
        if rules.rummy.own_place_at_face
        else f"A wild in a meld always counts {wild}, even in its own place in a run"
    )
    has_example = example.legal and game.rounds >= OWN_PLACE_ROUND
    worked = f" In round 5, three fours with the 5, 6 and 7 of hearts make {example.points}." * has_example
    naturals = (
        f"A meld needs {count(rules.min_naturals, 'card')} other than wilds."
        if rules.min_naturals
        else "A meld may hold any number of wilds."
    )
    return [
        "The aim: get rid of your cards by laying them down in sets and runs. What you still hold counts against you, "
        f"and the lowest total after {count(game.rounds, 'round')} wins the game.",
        f"The deal: 2 to {rules.most_at_a_table(game)} players, {count(rules.decks, 'deck')} and "
        f"{count(rules.jokers, 'joker')}. Deal cards face up until a jack picks the first dealer; the deal then passes "
        f"left. Everyone gets {spelled(rules.cards_dealt)} cards, and one is turned up. The dealer plays first.",
        f"Wilds: {_wilds(game.rounds)}. Jokers are always wild. A wild stands for any card.",
        "A turn: take the top discard or the top of the stock, lay down if you can, and discard one.",
        "Melds: a set is three or more of a rank. A run is three or more in sequence in one suit. Ace is low only. "
        f"{naturals}",
        f"Points: an ace is 1, two to nine are as marked, ten to king are 10, and a wild in the hand is {wild}.",
        f"Opening: your first lay-down in a round must be worth at least {rules.opening_points}. {own_place}.{worked}",
        "Once open: lay more melds at once if you wish. From your next turn you may add to melds on the table, or take "
        "a wild by supplying the card it stands for. That wild must be played in the same turn.",
        "Going out: whoever plays their last card scores 0, and needs no discard. The others score what they hold. If "
        "the stock runs out, play goes round once more and everyone scores what they hold.",
    ]


def ranking_text(game: Game, house: HouseRules) -> str:
    """How its places are won."""
    rules, tie_breaks = house.of(game), tie_breaks_for(game, house)
    wins = "leads" if rules.final else "wins"
    of = f"against the table {wins}: each total less its table's average" * is_table_relative(game, house)
    all_played = "Every game that you play counts towards that" + (
        ", and towards the tie-break of most games." if TieBreak.MOST_GAMES in tie_breaks else "."
    )
    sentences = (
        f"The {game.wins.best_word} average {of or f'of game totals {wins}'}.",
        selection_text(rules),
        f"You need {count(rules.min_games, 'game')} for a place.",
        all_played * bool(rules.selections),
        tie_break_text(tie_breaks),
        f"The first {rules.final} then play a final, and its {game.wins.best_word} total wins the title. "
        "The finalists take the first places, with equal totals parted by their places before it." * bool(rules.final),
    )
    return " ".join(filter(None, sentences))


def _rankings(event: Event) -> list[str]:
    games, ways = event.visible_games(), defaultdict(list)
    for game in games:
        ways[ranking_text(game, event.house)].append(game.title)
    if len(ways) != 1:
        return [f"{listed(titles)}: {way}" for way, titles in ways.items()]
    separately = f"{listed(game.title for game in games)} are ranked separately. " * (len(games) > 1)
    return [separately + next(iter(ways))]


def _extras(event: Event) -> list[str]:
    groups = listed(group.name for group in event.groups_in_order())
    overall = dict.fromkeys(
        listed(game.title for game in games_of(event, prize))
        for prize in on_offer(event)
        if prize.kind is PrizeKind.OVERALL
    )
    teams = "Teams are placed too, by the mean of the averages of their players who have a place. A team needs two."
    return [
        *[f"Players in {groups} are also placed within their group."] * bool(groups),
        *[teams] * event.has_teams,
        *(
            f"The overall champion has the lowest sum of places in {each}, and needs a place in each."
            for each in overall
        ),
    ]


def event_rules(event: Event) -> str:
    """Those that belong to no one game."""
    house = event.house
    still = any(tie_breaks_for(game, house) for game in event.visible_games())
    return (
        "A game counts when you have played all of it and its sheet is "
        f"{'checked' if house.count is Counting.VERIFIED else 'entered'}. "
        f"{'Players still tied' if still else 'Tied players'} share the place"
        f"{' and split its money' * (house.prize_ties is PrizeTies.SPLIT)}."
        + " Each player gets one prize, their best; any other passes down."
        * house.one_prize_each
    )


def contest_rules(event: Event) -> list[str]:
    return list(filter(None, (*_rankings(event), event_rules(event), " ".join(_extras(event)))))


def unusual_rules(game: Game, house: HouseRules) -> list[str]:
    """Of its rules of play, for those who know the game already."""
    usual = HouseRules().texts()
    rules = ((RULES[key], text) for key, text in house.texts(game).items() if text != usual[key])
    return worded({rule.key: text for rule, text in rules if rule.topic is Topic.PLAY and rule.applies_to(game)})
