"""Settings that no command allows together, but that two laptops can each make one half of."""

from collections import Counter, defaultdict

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.rule_book import worded
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import name_key
from scorekeeper.event.scoring.sheet_check import SET_ASIDE
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.words import count, listed


def scored_sheets(event: Event, game: Game) -> list[Sheet]:
    return [s for s in event.sheets.values() if s.game == game.id and s.status not in SET_ASIDE and s.started]


def _rules_clashes(event: Event) -> list[str]:
    games = defaultdict(list)
    for game in event.visible_games():
        if len(keys := event.house.of(game).selections) > 1:
            texts = event.house.texts(game)
            games[listed(f"“{each}”" for each in worded({key: texts[key] for key in keys}))].append(game.title)
    return [
        f"These rules of {listed(titles)} cannot go together: {rules}. The first is used until you choose one."
        for rules, titles in games.items()
    ]


def clashes(event: Event) -> list[str]:
    """Each could change a prize, and is settled on the Event page."""
    found = _rules_clashes(event)
    if not event.visible_games():
        found.append("Every game is hidden. Show one again.")
    for game in event.games_in_order():
        if game.hidden and (sheets := scored_sheets(event, game)):
            found.append(
                f"{game.title} is hidden, but has scores on {count(len(sheets), 'sheet')}. "
                "Show it again, or make them void."
            )
    games, groups = (game.title for game in event.games_in_order()), (group.name for group in event.groups_in_order())
    teams = (team.name for team in event.teams_in_order())
    for noun, names in (("games", list(games)), ("groups", list(groups)), ("teams", list(teams))):
        spelled = {name_key(name): name for name in names}
        twice = (spelled[key] for key, times in Counter(map(name_key, names)).items() if times > 1)
        found += [f"Two {noun} are called {name}. Rename or remove one." for name in twice]
    return found
