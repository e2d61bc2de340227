"""What the columns of games, sheets, dates and rounds say of each row."""

from scorekeeper.event.model.names import name_key
from scorekeeper.exchange.headers import Field, Unit, round_of_card, unit_of, words_of
from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.captions import sheet_number
from scorekeeper.exchange.layouts.cells import NUMBER, kind
from scorekeeper.exchange.layouts.labels import Label, Lexicon
from scorekeeper.exchange.layouts.tables import Line, Table


class Keys:
    """Rows must be given in order, as a merged cell says a thing on its first row only."""

    def __init__(self, table: Table, lexicon: Lexicon) -> None:
        self._table, self._lexicon = table, lexicon
        self.columns = table.columns_of(Role.GAME, Role.SHEET, Role.DATE, Role.ROUND)
        self._sheet = next((at for at, key in enumerate(self.columns) if key.index == table.sheet_column), None)
        self._labels: dict[tuple[str, ...], Label] = {}
        self.start(table.caption)

    def start(self, caption: Label) -> None:
        self.caption, self._above = caption, ("",) * len(self.columns)
        self._labels.clear()

    def texts(self, row: int) -> tuple[str, ...]:
        cells = self._table.grid.rows[row]
        return tuple([cells[key.index] if key.index < len(cells) else "" for key in self.columns])

    def filled_down(self, texts: tuple[str, ...]) -> tuple[str, ...]:
        if not all(texts):
            cells = zip(self.columns, texts, self._above, strict=True)
            texts = tuple(text or (above if self._carries(key, texts) else "") for key, text, above in cells)
        self._above = texts
        return texts

    def _carries(self, key: Line, texts: tuple[str, ...]) -> bool:
        """Each numbered sheet has a date of its own, and a row that names its game must give its number."""
        if key.role is Role.ROUND:
            return not self._table.across and self._table.owner == ""
        if self._sheet is None or key.role is Role.GAME:
            return True
        names_game = any(text for each, text in zip(self.columns, texts, strict=True) if each.role is Role.GAME)
        if key.index == self._table.sheet_column:
            return not names_game
        return not names_game and texts[self._sheet] in ("", self._above[self._sheet])

    def label(self, texts: tuple[str, ...]) -> Label:
        """Its `rest` is a cell that should have named a game or a round, but does not."""
        if texts not in self._labels:
            label = Label()
            for key, text in zip(self.columns, texts, strict=True):
                if text and not (key.label.field is Field.TIMESTAMP and Field.DATE in self._table.fields):
                    said = self._said_by(key, text)
                    label = said.under(label)._replace(
                        ordinal=said.ordinal or label.ordinal, rest=said.rest or label.rest
                    )
            self._labels[texts] = label.under(self.caption)._replace(ordinal=label.ordinal)
        return self._labels[texts]

    def _said_by(self, key: Line, text: str) -> Label:
        if key.index == self._table.sheet_column:
            exact = self._table.is_export  # where sheets 1 and 1.0 are two
            return Label(sheet=text if exact else sheet_number(self._lexicon.label(text).sheet or text))
        if key.role is Role.GAME and (game := self._lexicon.game_titled(text)):
            return Label(game=game)
        said = self._lexicon.label(text)
        if key.role is Role.DATE:
            return Label(sitting=said.sitting) if said.sitting and not said.date else Label(date=text)
        if key.role is Role.ROUND:
            return self._round(key, text, said)
        if said.game or (said.names_a_sitting and not said.rest and said.round is None):
            return said._replace(rest="", field=None, round=None)
        if said.round is None and said.ordinal is None and self._names_games(key):
            return Label(rest=text)
        which = said.round if kind(text) == NUMBER and said.round is not None else name_key(text)
        return Label(sitting=f"{words_of(key.text)} {which}".strip(), ordinal=said.round or said.ordinal)

    def _round(self, key: Line, text: str, said: Label) -> Label:
        if card := round_of_card(text):
            return Label(round=card, unit=Unit.WILD)
        if said.round is None and not said.names_a_sitting:
            return Label(round=said.ordinal, unit=Unit.GUESSED) if said.ordinal else Label(rest=text)
        if said.unit is Unit.BARE and key.label.field is Field.ROUND:
            return said._replace(unit=unit_of(words_of(key.text).partition(" ")[0]))
        return said._replace(unit=Unit.WILD if key.label.field is Field.WILD else said.unit, rest="")

    def _names_games(self, key: Line) -> bool:
        """Or else the column only tells one sitting from another."""
        if key.role is not Role.GAME or key.label.field is not Field.GAME:
            return False
        texts = (self._table.grid.cell(row, key.index) for row in self._table.sample)
        return not self._table.across or any(self._lexicon.label(text).game for text in texts)
