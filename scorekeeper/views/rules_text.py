"""The rules in a few sentences, worded for this event's house rules."""

from scorekeeper.event.model.games import Game
from scorekeeper.event.model.house_rules import RULES, Counting, HouseRules, PrizeTies, Ranking
from scorekeeper.rules.cards import parse_claim
from scorekeeper.rules.rummy.grouping import points_of
from scorekeeper.rules.rummy.laydown import judge_laydown
from scorekeeper.words import count


def _wrap(house: HouseRules) -> str:
    return "King and ace are neighbours." if house.wraps else "King and ace are not neighbours."


def reminder(game: Game, house: HouseRules) -> str:
    """For the foot of a blank sheet."""
    if not game.variant.has_wilds:
        return f"Write the number of cards left in the columns, from 0 to 35. {_wrap(house)} The lowest total wins."
    return (
        "Ace 1 · 2 to 9 as marked · 10, jack, queen, king 10 · any wild 15. Jokers are always wild. "
        f"Opening takes {house.opening_points} points. Ace is low. Write each round's score, not a running total: "
        "0 for going out, x for a player who is away. The lowest total wins."
    )


def rules_sections(house: HouseRules) -> dict[str, list[str]]:
    example = points_of(judge_laydown(house.round(5), parse_claim("4c 4d 4s / 5h 6h 7h")).melds)
    own_place = (
        "A wild in a meld counts 15, but in its own place in a run it counts its face value, "
        "unless declared as another card"
        if house.wild_in_own_place == "face"
        else "A wild in a meld always counts 15, even in its own place in a run"
    )
    worked = f" In round 5, three fours with the 5, 6 and 7 of hearts make {example}." * (house.min_naturals <= 2)
    naturals = (
        f"A meld needs {count(house.min_naturals, 'card')} other than wilds."
        if house.min_naturals
        else "A meld may hold any number of wilds."
    )
    ranked = (
        "Rummy goes to the lowest average against the table: each total less its table's average. "
        "Golf goes to the lowest average."
        if house.ranking is Ranking.TABLE_RELATIVE
        else "Rummy and Golf are ranked separately. The lowest average of game totals wins."
    )
    first = f" Only each player's first {count(house.first_games, 'game counts', 'games count')}." * bool(
        house.first_games
    )
    ties = (
        f"Ties go to {RULES['tie_breaks'].wording(house)}. Players still tied" if house.tie_breaks else "Tied players"
    )
    return {
        "Progressive Rummy": [
            f"2 to 6 players, {count(house.decks, 'deck')} and {count(house.jokers, 'joker')}. "
            "There are 13 rounds: aces are "
            "wild in the first, twos in the second, and so on up to kings. Jokers are always wild.",
            "Deal cards face up: the first jack picks the dealer, and the deal then passes left. Everyone gets seven "
            "cards and one is turned up. The dealer plays first. A turn is: draw one, lay "
            "down if you can, discard one.",
            "A set is three or more of a rank. A run is three or more in sequence in one suit. Ace is low only. "
            f"A wild stands for any card. {naturals}",
            "An ace is 1, two to nine are as marked, ten to king are 10, and a wild in the hand is 15.",
            f"Your first lay-down in a round must be worth at least {house.opening_points}. {own_place}.{worked}",
            "Once open, you may lay more melds at once. From your next turn you may add to melds on the table, or take "
            "a wild by supplying the card it stands for. That wild must be played in the same turn.",
            "Whoever plays their last card scores 0, and needs no discard. The others score "
            "what they hold. If the stock "
            "runs out, play goes round once more and everyone scores what they hold. The lowest total wins the game.",
        ],
        "Golf solitaire": [
            "Lay out seven columns of five, face up. The other 17 cards are the draw pile; turn its first card.",
            "Play an uncovered card that is one rank above or below the top discard, in any suit. "
            f"{_wrap(house)} When you are stuck, turn the next card. There is no redeal.",
            "Score one point for each card left in the columns. Nine holes make a game, and the lowest total wins.",
        ],
        "Standings and prizes": [
            ranked + first,
            "A game counts when you have played all of it and its sheet is "
            f"{'verified' if house.count is Counting.VERIFIED else 'entered'}. "
            f"You need {count(house.min_games, 'game')} for a place.",
            f"{ties} share the place{' and split its money' * (house.prize_ties is PrizeTies.SPLIT)}."
            + " Each player gets one prize, their best; any other passes down." * house.one_prize_each,
        ],
    }
