"""Settings that no command allows together, but that two laptops can each make one half of."""

from collections import Counter

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key
from scorekeeper.event.sheets.sheet import Sheet, Status
from scorekeeper.words import count, listed


def scored_sheets(event: Event, game: Game) -> list[Sheet]:
    idle = (Status.VOID, Status.PRACTICE)
    return [s for s in event.sheets.values() if s.game == game.id and s.status not in idle and s.started]


def clashes(event: Event) -> list[str]:
    """Each could change a prize, and is settled on the Event page."""
    return list(filter(None, [rules_clash(event.house)])) + game_clashes(event)


def rules_clash(house: HouseRules) -> str:
    if len(house.selections) < 2:
        return ""
    rules = listed(f"“{each}”" for each in house.worded(house.selections))
    return f"These house rules cannot go together: {rules}. The first is used until you choose one."


def game_clashes(event: Event) -> list[str]:
    found = []
    if not event.visible_games():
        found.append("Every game is hidden. Show one again.")
    for game in event.games_in_order():
        if game.hidden and (sheets := scored_sheets(event, game)):
            found.append(
                f"{game.title} is hidden, but has scores on {count(len(sheets), 'sheet')}. "
                "Show it again, or make them void."
            )
    games, groups = (game.title for game in event.games_in_order()), (group.name for group in event.groups_in_order())
    for noun, names in (("games", list(games)), ("groups", list(groups))):
        spelled = {name_key(name): name for name in names}
        twice = (spelled[key] for key, times in Counter(map(name_key, names)).items() if times > 1)
        found += [f"Two {noun} are called {name}. Rename or remove one." for name in twice]
    return found
