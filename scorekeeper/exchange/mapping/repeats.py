"""The very same scores twice: a form can be sent twice, a row pasted twice, and a tab copied."""

from collections.abc import Hashable, Sequence

from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.scoring.same_game import PAST_CHANCE, is_same_game
from scorekeeper.event.scoring.sheet_check import check_sheet
from scorekeeper.event.sheets.sheet import Kept
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.mapping.answers import Answers, Topic
from scorekeeper.exchange.mapping.cards import Card
from scorekeeper.exchange.mapping.found import Contents, FoundSheet, Question, Remark, Spot
from scorekeeper.exchange.mapping.table import Mapping, Table

ONCE, EACH = "once", "each"
_OPTIONS = {ONCE: "Count it once", EACH: "They are different games"}
_NEARLY_ALL = 0.9


def _settle(spot: Spot, earlier: Spot, answer: str, contents: Contents) -> None:
    where = earlier.cell.lower() if earlier.grid is spot.grid else earlier.grid.title
    if answer:
        contents.left_out.append(Remark(spot, f"This is left out, as it repeats the scores of {where}."))
    else:
        contents.ask(Question(Topic.REPEATS, spot, f"The very same scores are in {where}.", _OPTIONS))


def _sittings_are_games(scores: set[tuple[Hashable, ...]]) -> bool:
    """Whether hardly anybody has two different scores under one game's number, table or day."""
    return len({turn for turn, *_ in scores}) > _NEARLY_ALL * len(scores)


def _key(card: Card, *, is_stamped: bool) -> tuple[Hashable, ...]:
    """Whose turn it was, and then the scores."""
    label = card.label._replace(date=card.label.date.partition(" ")[0]) if is_stamped else card.label
    return (card.player, label, card.row.section), *card.texts.values()


def without_repeated_rows(
    cards: list[Card], table: Table, mapping: Mapping, answers: Answers, contents: Contents
) -> list[Card]:
    """One player's row, before anybody is seated: too long to be equal by chance, sent the same day, or of one game."""
    if answers.repeats == EACH:
        return cards
    is_stamped = any(label.field is Field.TIMESTAMP for label in mapping.labels.values())
    keys = [_key(card, is_stamped=is_stamped) for card in cards]
    one_game_each = _sittings_are_games(set(keys))
    first: dict[Hashable, Card] = {}
    kept = []
    for card, key in zip(cards, keys, strict=True):
        earlier = first.setdefault(key, card)
        rows = earlier.row.at, card.row.at
        is_unlikely = card.last_filled > PAST_CHANCE or (one_game_each and card.label.sitting)
        if rows[0] != rows[1] and (is_stamped or (is_unlikely and card.table is None)):
            _settle(Spot(table.grid, rows[1]), Spot(table.grid, rows[0]), answers.repeats, contents)
        else:
            first[key] = card
            kept.append(card)
    return kept


def without_copies(
    sheets: Sequence[FoundSheet], answer: str, house: HouseRules, contents: Contents
) -> list[FoundSheet]:
    """Where one tab calls them two games, both are imported, and the event holds the second until it is decided."""
    first: dict[Hashable, FoundSheet] = {}
    kept = []
    for found in sheets:
        sheet = found.sheet
        may_be_a_copy = answer != EACH and sheet.kept is not Kept.TOTALS and (answer or not sheet.number)
        earlier = first.setdefault((sheet.game, sheet.content), found) if may_be_a_copy else found
        called_two = (earlier.place, earlier.sheet.date) != (found.place, sheet.date)
        if earlier is found or (called_two and not answer and earlier.spot.grid is found.spot.grid):
            kept.append(found)
        elif is_same_game(earlier.sheet, check_sheet(earlier.sheet, house), sheet, check_sheet(sheet, house)):
            _settle(found.spot, earlier.spot, answer, contents)
        else:
            kept.append(found)
    return kept
