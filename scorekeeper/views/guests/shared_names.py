"""The results under names that are safe to pass round. All that is made for sharing is built from these."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, product
from string import ascii_uppercase

from scorekeeper.event.model import Event, Record, key_of
from scorekeeper.event.names.room_numbers import has_number, without_numbers
from scorekeeper.event.names.text import name_key, split_label
from scorekeeper.event.records.past import PastEvent, PastGame, PastStanding
from scorekeeper.event.records.players import Group, Player
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import Sheet, Status
from scorekeeper.words import few_of

_EARLY_GAMES = ("first", "second", "third")  # later ones are not remembered
_NUMBERED_TEAM = re.compile(r"(?:(?:team|couple|pair) )?(\d{1,2})", re.IGNORECASE)
_BYGONE = "of that year"


@lru_cache(maxsize=1)  # each printout asks again, as does each guest's statement
def for_sharing(results: Results) -> Results:
    """Every figure and id is the same. Names, and whatever text quotes them, have no number in brackets."""
    event = results.event
    private = {name: player for name, player in _all_names(event) if without_numbers(name) != name}
    teams = [team for team in event.teams_in_order() if _may_tell_a_room(team, event.members_of(team.id))]
    if not private and not teams and not any(has_number(player.label) for player in event.roster):
        return results
    players = _renamed(results)
    shared_teams = [_named_for_members(team, [players[p.id] for p in event.members_of(team.id)]) for team in teams]
    wording = _Wording(
        {name: players[player.id].display if player else without_numbers(name) for name, player in private.items()}
        | {
            team.name: shared.name
            for team, shared in zip(teams, shared_teams, strict=True)
            if not team.name.isdecimal()
        }
    )
    now = {name_key(player.display) for player in players.values()}
    records: list[Record] = [
        *players.values(),
        *shared_teams,
        *(_past(event, past, players, now, wording) for past in event.past.values()),
        *(p._replace(title=wording(p.title), thing=wording(p.thing), reason=wording(p.reason)) for p in event.plan()),
        event.details._replace(name=wording(event.name), place=wording(event.details.place)),
    ]
    return results.after(event.having(*records), map(key_of, records))


def _may_tell_a_room(team: Group, members: Sequence[Player]) -> bool:
    """Its members are listed beside it, so “The 214s” tells as much as “Room 214”. Only “Team 3” tells nothing."""
    number = _NUMBERED_TEAM.fullmatch(team.name)
    if number:
        return any(number[1] in re.findall(r"\d+", player.display) for player in members)
    return has_number(team.name)


def _named_for_members(team: Group, members: list[Player]) -> Group:
    return team._replace(name=few_of([player.display for player in members]) or "A team")


def _all_names(event: Event) -> Iterator[tuple[str, Player | None]]:
    """With the player who has each. Names of today come last, as they outrank the same name from before."""
    for past in event.past.values():
        yield from ((row.name, None) for game in past.games for row in game.standings)
        yield from ((name, None) for award in past.awards for name in award.winners)
    yield from ((name, player) for player in event.roster for name in player.former_names)
    yield from ((name, player) for player in event.roster for name in (player.name, player.display))


class _Wording:
    """Replaces private names in what an organizer wrote, such as the reason for a prize."""

    def __init__(self, names: dict[str, str]) -> None:
        self._names = [(name, names[name]) for name in sorted(names, key=len, reverse=True)]

    def __call__(self, text: str) -> str:
        for private, shared in self._names if has_number(text) else ():
            if private.lower() in text.lower():
                text = shared.join(re.split(re.escape(private), text, flags=re.IGNORECASE))
        return text


def _stripped(player: Player) -> Player:
    name = without_numbers(player.name)
    name, label = (name, player.label) if player.label and not has_number(player.label) else split_label(name)
    return player._replace(name=name, label=label, former_names=())


def _renamed(results: Results) -> dict[str, Player]:
    """Where losing a number leaves namesakes alike, they get new labels."""
    event = results.event
    players = {player.id: _stripped(player) for player in sorted(event.roster)}  # by id, as both laptops have it
    shown = Counter(name_key(player.display) for player in players.values())
    alike = defaultdict(list)
    for player in players.values():
        alike[name_key(player.name)].append(player)
    unclear = {
        key: [player for player in group if not player.label or shown[name_key(player.display)] > 1]
        for key, group in alike.items()
        if len(group) > 1 and any(player.display != event.name_of(player.id) for player in group)
    }
    clear = {p.id: p.display for p in players.values() if name_key(p.name) not in unclear and not has_number(p.display)}
    for key, group in unclear.items():
        memories = {player.id: _memories(results, player, clear) for player in alike[key]}
        holders = Counter(label for labels in memories.values() for label in labels)
        letters = _letters()
        for player in group:
            own = (label for label in memories[player.id] if holders[label] == 1)
            labelled = (player._replace(label=label) for label in chain(own, letters))
            players[player.id] = next(each for each in labelled if name_key(each.display) not in shown)
    return players


def _memories(results: Results, player: Player, names: dict[str, str]) -> list[str]:
    """Like “first game with Ada”: what a guest knows of themselves, and later games do not change."""

    def company(sheet: Sheet) -> list[str]:
        return sorted((names[other] for other in sheet.players if other in names), key=lambda name: (len(name), name))

    played = (sheet for sheet in results.sheets_by_date(player.id) if sheet.started and sheet.status is not Status.VOID)
    early = zip(_EARLY_GAMES, played, strict=False)
    return [f"{which} game with {name}" for which, sheet in early for name in company(sheet)]


def _letters() -> Iterator[str]:
    """For those whom no company sets apart. Their statements say which letter is theirs."""
    for length in count(1):
        yield from (f"player {''.join(letters)}" for letters in product(ascii_uppercase, repeat=length))


def _past(event: Event, past: PastEvent, players: dict[str, Player], now: set[str], wording: _Wording) -> PastEvent:
    """Who is who is settled here by the full names, as the shorter ones could join two people or part one."""

    def returning(row: PastStanding) -> str:
        return event.aliases[row.player].target if row.player in event.aliases else row.player

    def renamed(row: PastStanding, by_id: set[str]) -> PastStanding:
        player, by_name = players.get(returning(row)), event.find_player(row.name)
        if player is None and by_name and by_name.id not in by_id:
            player = players[by_name.id]
        name = without_numbers(row.name)
        if player:
            return row._replace(player=player.id, name=name if name == row.name else player.display)
        return row._replace(name=f"{name} ({_BYGONE})" if name_key(name) in now else name)

    def game(old: PastGame) -> PastGame:
        by_id = set(map(returning, old.standings))
        return old._replace(standings=tuple(renamed(row, by_id) for row in old.standings))

    awards = (
        each._replace(title=wording(each.title), winners=tuple(map(wording, each.winners))) for each in past.awards
    )
    return past._replace(name=wording(past.name), games=tuple(map(game, past.games)), awards=tuple(awards))
