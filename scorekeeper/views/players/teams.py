"""What is said before players are put into a team."""

from collections import Counter
from collections.abc import Iterable, Sequence

from scorekeeper.event.model import Event
from scorekeeper.event.names.couples import Couple
from scorekeeper.event.names.text import name_key
from scorekeeper.event.records.players import Player
from scorekeeper.words import count, few_of


def moves_text(event: Event, joining: Iterable[tuple[Player | None, str]]) -> str:
    """Who would leave another team. Each comes with the name of the one that they join, and is None if new."""
    moves = [
        f"{player.display} from {old.name}"
        for player, team in joining
        if player and (old := event.team_of(player)) and name_key(old.name) != name_key(team)
    ]
    return f"A player is in one team, so this moves {few_of(moves)}." if moves else ""


def couples_moves_text(event: Event, couples: Sequence[Couple]) -> str:
    moves = moves_text(event, ((event.find_player(name), team) for team, names in couples for name in names))
    named = Counter(name for couple in couples for name in couple.names)
    twice = [name for name, times in named.items() if times > 1]
    return f"{moves} {f'{few_of(twice)} will be only in the last team that names them.' * bool(twice)}".strip()


def couples_text(event: Event, couples: Sequence[Couple]) -> str:
    teams = few_of([couple.team for couple in couples])
    return f"{count(len(couples), 'team')}: {teams}. {couples_moves_text(event, couples)}".strip()
