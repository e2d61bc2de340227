"""What the rows of headings say of each column, between them."""

from collections.abc import Mapping

from scorekeeper.exchange.calendar_words import days_in_a_row
from scorekeeper.exchange.headers import NAME_FIELDS, Field, Unit, round_of_card, unit_of, words_of
from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.blocks import Block
from scorekeeper.exchange.layouts.cells import NUMBER, kind
from scorekeeper.exchange.layouts.contents import Content
from scorekeeper.exchange.layouts.labels import Label, Lexicon
from scorekeeper.exchange.layouts.tables import Line

_COUNTED_BY = {Field.GAME: Role.SHEET, Field.SHEET: Role.SHEET, Field.SITTING: Role.SHEET, Field.ROUND: Role.ROUND}

Heading = tuple[str, Label]


class Headed:
    """`contents` has every column of the block. `chosen` has the roles that the organizer gave to rows."""

    def __init__(
        self, block: Block, lexicon: Lexicon, contents: Mapping[int, Content], chosen: Mapping[int, Role]
    ) -> None:
        self._block, self._lexicon, self._contents, self._chosen = block, lexicon, contents, chosen

    def lines(self) -> list[Line]:
        if not self._block.headings:
            return [Line(at, False, "", Label()) for at in self._contents]
        *uppers, lowest = self._block.headings
        lines = [
            Line(at, False, text, label, player=text * self._is_a_name(lowest, text, label))
            for at, (text, label) in zip(self._contents, self._headings(lowest), strict=True)
        ]
        for row in reversed(uppers):
            for line, heading in zip(lines, self._spread(row, lines), strict=True):
                self._put_under(line, row, *heading)
        return lines

    def _is_a_name(self, row: int, text: str, label: Label) -> bool:
        if self._chosen.get(row) is Role.PLAYER:
            return not label.is_sum
        return kind(text) != NUMBER and (label.is_unknown or self._lexicon.is_player(text))

    def _put_under(self, line: Line, row: int, text: str, upper: Label) -> None:
        own = text == self._block.grid.cell(row, line.index)  # and not one that spreads from the left
        if own and (not line.text or (upper.exact and line.label.is_unknown and not line.player)):
            line.text, line.label = text, upper
        elif line.text:
            line.label = line.label.under(upper)
            if own and upper.is_sum and line.label.round is None and line.label.field in (None, Field.SCORE):
                line.label = line.label._replace(field=upper.field)
        likelier = not line.player or self._lexicon.is_person(text) > self._lexicon.is_person(line.player)
        if not (text and line.text and self._is_a_name(row, text, upper)):
            return
        if line.player and own and line.player.isalpha() and text.isalpha():
            line.player = f"{text} {line.player}"
        elif likelier:
            line.player = text
        if line.label.field is Field.ROUND and self._contents[line.index] is Content.NUMBERS:
            line.label = line.label._replace(field=Field.SCORE)  # what their hand scored

    def _headings(self, row: int) -> list[Heading]:
        texts = [self._block.grid.cell(row, at) for at in self._contents]
        headings = [(text, self._lexicon.label(text)) for text in texts]
        among_rounds = sum(label.round is not None for _, label in headings) > 4
        corner, days = self._corner(row, headings), days_in_a_row(texts)
        role = self._chosen.get(row) or (_COUNTED_BY.get(corner[1].field) if corner[1].field else None)
        for at, (text, label) in enumerate(headings):
            bare = label.round is not None and label.unit is Unit.BARE
            if among_rounds and (card := round_of_card(text)):
                label = Label(round=card, unit=Unit.WILD)
            elif at in days:
                label = Label(sitting=text.lower())
            elif bare and role is Role.ROUND:
                label = label._replace(unit=unit_of(words_of(corner[0])))
            elif bare and corner[1].field is Field.SHEET:
                label = Label(sheet=text)
            elif bare and role in (Role.GAME, Role.SHEET):
                label = Label(sitting=f"game {label.round}", ordinal=label.round)
            headings[at] = text, label
        return headings

    def _corner(self, row: int, headings: list[Heading]) -> Heading:
        """The word that says what bare numbers count, as in `Game, 1, 2, 3`. It heads no column of its own."""
        if not any(label.field in NAME_FIELDS for _, label in headings) or row != self._block.headings[-1]:
            for (text, label), content in zip(headings, self._contents.values(), strict=True):
                if (
                    label.exact
                    and label.field in _COUNTED_BY
                    and (content is Content.NAMES or row != self._block.headings[-1])
                ):
                    return text, label
        return "", Label()

    def _spread(self, row: int, lines: list[Line]) -> list[Heading]:
        """An upper heading spreads to its right, as a merged cell does, or stands over the middle of its rounds."""
        spread = self._headings(row)
        for at in reversed(range(1, len(lines))):
            left = lines[at - 1].label.round
            if left is not None and lines[at].label.round == left + 1 and not spread[at - 1][0]:
                spread[at - 1] = spread[at]
        for at in range(1, len(lines)):
            before = spread[at - 1][1]
            if not spread[at][0] and not before.is_sum and before.field not in NAME_FIELDS:
                spread[at] = spread[at - 1]
        return spread
