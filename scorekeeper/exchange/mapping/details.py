"""The columns that say more of a sheet or a player, as export writes them and an import reads them back."""

import re
from collections.abc import Iterable
from dataclasses import replace

from scorekeeper.errors import RefusedError, UnreadableError
from scorekeeper.event.games.game import BUILT_IN, Game, Wins, like_rummy
from scorekeeper.event.games.house_rules import HouseRules, game_key, split_key
from scorekeeper.event.games.rule_book import parse_settings
from scorekeeper.event.limits import MAX_LABEL, MAX_NOTE
from scorekeeper.event.model import Event
from scorekeeper.event.names.text import clean_text, name_key
from scorekeeper.event.records.players import Group, Player, Playoff
from scorekeeper.event.sheets.sheet import (
    IN_PLAY,
    KEPT_AS,
    STATUSES,
    HoleDeal,
    Kept,
    Method,
    Override,
    Sheet,
    Status,
    Verification,
)
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.mapping.answers import Role
from scorekeeper.exchange.mapping.table import Mapping
from scorekeeper.words import listed, quoted

SHEET_HEADINGS = ("Date", "Sheet status", "Written as", "Verified by", "Accepted rounds", "Deals")
PLAYER_HEADINGS = ("Label", "Player status", "Play-off")
LATER_PLAYER_HEADINGS = ("Groups", "Takes no prize", "Former names")
LATER_SHEET_HEADINGS = ("Writing confirmed", "Another game than")
SHEET_FIELDS = (Field.STATUS, Field.KEPT, Field.VERIFIED, Field.ACCEPTED, Field.DEALS, Field.KEPT_KNOWN, Field.DISTINCT)
PLAYER_FIELDS = (Field.LABEL, Field.PLAYER_STATUS, Field.PLAYOFFS, Field.GROUP, Field.NO_PRIZE, Field.FORMER_NAMES)

_PLAYER_STATUSES = {"playing": "Playing", "withdrawn": "Withdrawn", "gone": "Gone home"}
_SEPARATOR = " | "
_MISADDED = " (the paper is added up wrongly)"
_CHECKED = re.compile(rf"(.+?)(?: \(by ({'|'.join(Method)})\))?({re.escape(_MISADDED)})?", re.DOTALL)
_STOOD_DOWN, _STANDS = "stood down", "stands as seated"  # these share the play-offs' cell
_PLAYOFF = re.compile(rf"(.+) (?:play-off ([0-9]{{1,6}}) position ([0-9]{{1,6}})|final: ({_STOOD_DOWN}|{_STANDS}))")
_ACCEPTED = re.compile(r"([0-9]{1,2}): (.+)")
_DEAL = re.compile(r"hole ([1-9]) best ([0-9]{1,2}) or ([0-9]{1,2}): (.+)")
_GAME = re.compile(
    r"(.+): ([0-9]{1,2}) (\w+)s, (low|high) wins(?:, from (-?[0-9]{1,5}))?(?:, up to (-?[0-9]{1,5}))?"
    r"(, like Rummy)?(, hidden)?"
)


def detail_columns(mapping: Mapping) -> dict[Field, int]:
    columns = reversed(mapping.columns_of([Role.DETAIL]))
    return {field: column for column in columns if (field := mapping.labels[column].field)}


def joined_items(items: Iterable[str]) -> str:
    """A bar within an item is doubled."""
    return _SEPARATOR.join(item.replace("|", "||") for item in items)


def split_items(text: str) -> list[str]:
    return [item.replace("||", "|") for item in text.split(_SEPARATOR) if item]


def _items(text: str, pattern: re.Pattern[str], heading: str) -> list[tuple[str, ...]]:
    matches = [pattern.fullmatch(item) for item in split_items(text)]
    if not all(matches):
        raise UnreadableError(f"{quoted(text)} under “{heading}” is not as export writes it. Clear the cell.")
    return [match.groups("") for match in matches if match]


def _choice(text: str, choices: dict[str, str]) -> str:
    """The key for a choice given by key or by wording. Blank is the first."""
    for key, wording in choices.items():
        if text.lower() in (key, wording.lower(), ""):
            return key
    raise UnreadableError(f"{quoted(text)} should be {listed(choices.values(), 'or')}.")


def sheet_cells(sheet: Sheet, *, disputed: bool) -> list[str]:
    return [
        sheet.date,
        STATUSES[Status.DISPUTED if disputed and sheet.status in IN_PLAY else sheet.status],
        KEPT_AS[sheet.kept],
        _checked_cell(sheet.verification) if sheet.verification else "",
        joined_items(f"{each.round}: {each.note}" for each in sheet.overrides if sheet.override(each.round)),
        joined_items(f"hole {d.hole} best {d.best} or {d.best_no_wrap}: {d.title}" for d in sheet.deals),
    ]


def _checked_cell(checked: Verification) -> str:
    return checked.by + f" (by {checked.method})" * (checked.method is not Method.PAPER) + _MISADDED * checked.misadded


def _read_checked(text: str) -> Verification | None:
    if not (match := _CHECKED.fullmatch(text)):
        return None
    return Verification(clean_text(match[1], "A name"), "", Method(match[2] or Method.PAPER), misadded=bool(match[3]))


def written_as(text: str) -> Kept:
    return Kept(_choice(text, KEPT_AS))


def with_sheet_cells(sheet: Sheet, cells: dict[Field, str]) -> Sheet:
    """Who accepted a round, and when, is filled in by the import."""
    accepted = {int(n): note for n, note in _items(cells.get(Field.ACCEPTED, ""), _ACCEPTED, "Accepted rounds")}
    deals = {int(deal[0]): deal[1:] for deal in _items(cells.get(Field.DEALS, ""), _DEAL, "Deals")}
    return sheet._replace(
        status=Status(_choice(cells.get(Field.STATUS, sheet.status), STATUSES)),
        verification=_read_checked(cells.get(Field.VERIFIED, "")),
        overrides=tuple(
            Override(number, sheet.round_scores(number), clean_text(note, "A note", MAX_NOTE), "", "")
            for number, note in sorted(accepted.items())
        ),
        deals=tuple(
            HoleDeal(hole, clean_text(title, "A deal's name"), "", int(best), int(no_wrap))
            for hole, (best, no_wrap, title) in sorted(deals.items())
            if hole <= sheet.spec.rounds
        ),
    )


def player_cells(player: Player, event: Event) -> list[str]:
    handles = {game.id: game.handle for game in event.games.values()}
    playoffs = (
        f"{handles.get(game, game)} play-off {number} position {spot}" for game, number, spot in player.playoffs
    )
    finals = (
        f"{handles[game]} final: {words}"
        for words, games in ((_STOOD_DOWN, player.stood_down), (_STANDS, player.final_stands))
        for game in games
        if game in handles
    )
    status = "withdrawn" if player.withdrawn else "gone" if player.gone_home else "playing"
    return [player.label, _PLAYER_STATUSES[status], joined_items((*playoffs, *finals))]


def later_player_cells(player: Player, event: Event) -> list[str]:
    groups = joined_items(group.name for group in event.groups_of(player))
    return [groups, "Yes" * player.no_prize, joined_items(player.former_names)]


def with_player_cells(player: Player, cells: dict[Field, str], games: dict[str, Game]) -> Player:
    """Its groups are names, which the import turns into ids."""
    text = cells.get(Field.PLAYER_STATUS, "")
    status = _choice("" if text.lower() == "active" else text, _PLAYER_STATUSES)
    ids = {game.handle: game.id for game in games.values()}
    items = [
        (ids.get(game, game), *rest) for game, *rest in _items(cells.get(Field.PLAYOFFS, ""), _PLAYOFF, "Play-off")
    ]
    listed_groups = cells.get(Field.GROUP, "")
    groups = split_items(listed_groups) if Field.PLAYER_STATUS in cells else re.split(r"[,;|]", listed_groups)
    return player._replace(
        withdrawn=status == "withdrawn" or cells.get(Field.STATUS, "").lower() == "withdrawn",
        gone_home=status == "gone",
        no_prize=_choice(cells.get(Field.NO_PRIZE, ""), {"n": "No", "y": "Yes"}) == "y",
        playoffs=tuple(Playoff(game, int(number), int(spot)) for game, number, spot, final in items if not final),
        stood_down=tuple(sorted({game for game, *_, final in items if final == _STOOD_DOWN})),
        final_stands=tuple(sorted({game for game, *_, final in items if final == _STANDS})),
        groups=tuple(Group.called(name).name for name in groups if name.strip(" -–")),
        former_names=tuple(clean_text(name, "A name", 300) for name in split_items(cells.get(Field.FORMER_NAMES, ""))),
    )


def games_cell(event: Event) -> str:
    return joined_items(
        f"{game.title}: {game.rounds} {game.unit}s, {game.wins} wins"
        + f", from {game.lowest}" * (game.lowest is not None)
        + f", up to {game.highest}" * (game.highest is not None)
        + ", like Rummy" * (game.is_own and game.variant.has_wilds)
        + ", hidden" * game.hidden
        for game in event.games_in_order()
        if game != BUILT_IN.get(game.id)
    )


def _way_of_playing(game: Game) -> tuple[int, Wins, bool]:
    return game.rounds, game.wins, game.is_own and game.variant.has_wilds


def read_games(text: str, event: Event) -> list[Game]:
    """A game that the event has already keeps its id."""
    games = []
    for title, rounds, unit, wins, lowest, highest, like, hidden in _items(text, _GAME, "Own games"):
        title = clean_text(title, "A game's name", MAX_LABEL)
        known = next((game for game in event.games.values() if name_key(game.title) == name_key(title)), None)
        low, high = (int(limit) if limit else None for limit in (lowest, highest))
        described = Game("", title, int(rounds), Wins(wins), low, high, unit=unit)
        game = like_rummy(title, described.rounds) if like else described
        game.variant.require_rounds(game.rounds)
        if known and _way_of_playing(known) != _way_of_playing(game):
            raise RefusedError(f"The file's {title} is not played like this event's. Rename one of them.")
        games.append((known or game._replace(id=game.usual_id))._replace(hidden=bool(hidden)))
    return games


def rules_cell(event: Event) -> str:
    """A game goes by its usual id, which the event that reads this can work out too."""
    house = event.house
    settings = replace(house, one_game=()).differences(HouseRules())
    for game in event.games_in_order():
        settings |= {game_key(game.usual_id, key): text for key, text in house.own_settings(game.id).items()}
    return " ".join(f"{key}={text}" for key, text in settings.items())


def read_rules(text: str, games: Iterable[Game]) -> dict[str, str]:
    ids, settings = {game.usual_id: game.id for game in games}, {}
    for game, assignment in map(split_key, text.split()):
        if game and game not in ids:
            raise UnreadableError(f"{quoted(assignment)} is a rule of a game that the file does not describe.")
        for key, value in parse_settings([assignment]).items():
            settings[game_key(ids[game], key) if game else key] = value
    return settings
