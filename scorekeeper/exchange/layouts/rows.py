"""Proposing a role for each row, and saying whose it is and of what."""

import re

from scorekeeper.exchange.headers import Field, round_of_card
from scorekeeper.exchange.layouts.answers import KEY_ROLES, Role
from scorekeeper.exchange.layouts.captions import caption_of
from scorekeeper.exchange.layouts.cells import DATE, MARK, NUMBER, kind
from scorekeeper.exchange.layouts.keys import Keys
from scorekeeper.exchange.layouts.labels import Label, Lexicon, is_prose
from scorekeeper.exchange.layouts.names import name_columns, name_in
from scorekeeper.exchange.layouts.tables import Line, Table
from scorekeeper.progress import Progress
from scorekeeper.words import listed, quoted

_WORDS = re.compile(r"[^\W\d][\w ./'’()-]*(:.*)?")
_NO_SCORES = "it holds no scores"
_NOT_PLAYERS = (Field.ASIDE, Field.EXTRA)


class Rows:
    def __init__(self, table: Table, lexicon: Lexicon) -> None:
        self._table, self._lexicon, self._keys = table, lexicon, Keys(table, lexicon)
        self._names = name_columns(table)[:1]
        self._values = [line.index for line in table.columns_of(Role.SCORE, Role.TOTAL)]
        notes = [x for x in table.columns if x.role is Role.IGNORED or x.label.field is Field.ASIDE]
        self._notes = [line.index for line in notes if table.sheet_column is None]
        self._part, self._captions, self._owner = 0, 0, table.owner

    def propose(self, chosen: dict[int, Role], progress: Progress) -> None:
        table, block, previous = self._table, self._table.block, None
        for row in block.body:
            if not row % 1024:
                progress(row, len(table.grid.rows))
            self._part += previous != row - 1 or row in block.repeats
            previous = row
            if row in block.repeats:
                if table.rows and table.rows[-1].role not in KEY_ROLES and self._keys.caption.sheet:
                    self._start(Label())  # the caption's number was for the sheet that has ended
                continue
            name = name_in(table, row, self._names[0]) if self._names else ""
            line = self._line(row, name)
            line.part, line.captions = self._part, self._captions
            self._note_owner_and_status(line)
            if row in chosen:
                line.role, line.chosen, line.why = chosen[row], True, "it was marked so"
                line.player, line.label = name or self._owner, line.label._replace(field=None)
            table.rows.append(line)
        if not table.is_export:
            self._drop_footnotes()
            self._drop_title()

    def _note_owner_and_status(self, line: Line) -> None:
        """Where one name stands over the table, another may stand over later rows. A note may say “practice”."""
        table, label = self._table, self._lexicon.label
        if (
            self._owner
            and table.block.is_one_text(line.index)
            and label(line.text).is_unknown
            and not is_prose(line.text)
        ):
            self._owner, line.role = line.text, Role.PLAYER
        elif self._owner:
            line.player = self._owner
        for column in self._notes:
            said = label(table.grid.cell(line.index, column))
            if said.status and not said.rest and line.role is Role.SCORE:
                line.label = line.label._replace(status=said.status)
                table.note(table.spot(line), f"It is marked “{said.status}”, so it does not count.")

    def _drop_title(self) -> None:
        """Of a list with no heading."""
        rows = self._table.rows
        apart = len(rows) > 2 and rows[0].part != rows[1].part == rows[2].part and not rows[0].chosen
        if apart and not self._values and not self._table.block.headings and not self._lexicon.is_person(rows[0].text):
            rows[0].leave_out(Role.IGNORED, "it is a title")

    def _line(self, row: int, name: str) -> Line:
        keys, texts = self._keys, self._keys.texts(row)
        if self._table.is_export:
            return Line(row, True, name, keys.label(texts), player=name)
        if not self._has_scores(row) and (remark := self._remark(row, name, texts)):
            return remark
        corner = self._corner(row) if self._table.across and not any(texts) else ""
        for text in (*texts, corner, name):
            if text and (field := self._word_in(text, is_name=text == name)):
                label = keys.label(tuple(each * (each != text) for each in texts))._replace(
                    field=field, round=None, rest=""
                )
                if text == name and field in _NOT_PLAYERS:
                    label = keys.label(keys.filled_down(texts))._replace(field=field)
                return Line(row, True, text, label, player=name * (name != text))
        text = name or next(filter(None, reversed(texts)), corner)
        return Line(row, True, text, keys.label(keys.filled_down(texts)), player=name)

    def _has_scores(self, row: int) -> bool:
        shape = self._table.block.shapes[row]
        return any(shape[at : at + 1] in (NUMBER, MARK) for at in self._values)

    def _corner(self, row: int) -> str:
        """Whatever stands before the scores."""
        cells = self._table.grid.rows[row][self._table.block.columns.start : min(self._values, default=0)]
        return next(filter(None, cells), "")

    def _word_in(self, text: str, *, is_name: bool) -> Field | None:
        """The word, like Total or Par, that makes a row something other than scores."""
        label = self._lexicon.label(text.partition(":")[0] if ":" in text and kind(text) != DATE else text)
        if not (label.is_sum or (label.exact and label.field in _NOT_PLAYERS)):
            return None
        if not is_name:
            return label.field if label.is_sum or self._table.across else None
        if self._lexicon.is_player(text) or not _WORDS.fullmatch(text):
            return None
        if re.search("total|average|avg", text, re.IGNORECASE) and label.is_sum:
            return label.field
        may_be_a_name = label.is_sum or not text.isascii() or text.lower() in ("price", "fine", "cards")
        numbered = self._table.sheet_column is not None and may_be_a_name  # then arithmetic decides
        return None if not self._values or numbered or (label.rest and text.istitle()) else label.field

    def _remark(self, row: int, name: str, texts: tuple[str, ...]) -> Line | None:
        """A row with no scores may be a caption for the rows under it, or a note. None if it is neither."""
        if self._awaits_scores(row, name, texts):
            return None
        block = self._table.block
        first, caption = block.first_cell(row), caption_of([block.cells(row)], self._lexicon)
        title = self._lexicon.label(first)
        if (
            caption.names_a_sitting
            and not title.is_unknown
            and not (title.rest and is_prose(first) and not caption.date)
        ):
            self._start(caption)
            return Line(
                row, True, first, caption, Role.DATE if caption.date else Role.GAME if caption.game else Role.SHEET
            )
        badly_filled = any(texts) and any(self._table.grid.cell(row, at) for at in self._values)
        if (
            (any(map(str.isalnum, name)) or badly_filled)
            and not is_prose(name or first)
            and DATE not in block.shape(row)
        ):
            return None
        return Line(row, True, first, Label(), Role.IGNORED, why=_NO_SCORES)

    def _awaits_scores(self, row: int, name: str, texts: tuple[str, ...]) -> bool:
        """It names a round, a numbered sheet or a player."""
        lexicon = self._lexicon
        keyed = list(zip(self._keys.columns, texts, strict=True))
        for key, text in keyed:
            if key.role is Role.ROUND and (lexicon.label(text).round or round_of_card(text)):
                return True
        of_no_game = any(key.role is Role.GAME and lexicon.label(text).is_unknown for key, text in keyed if text)
        if of_no_game and not any(self._table.grid.cell(row, at) for at in self._values):
            return False
        if self._table.sheet_column is not None and sum(map(bool, texts)) > 1:
            return True
        if not any(map(str.isalnum, name)) and self._values and not any(texts):
            return False
        if not name or kind(name) == DATE or self._table.block.first_cell(row).endswith(":"):
            return False
        rows = self._table.rows
        headed = self._table.block.headings and (not rows or self._part == rows[0].part)
        in_the_list = not self._values and (bool(headed) or not is_prose(name))
        is_keyed = any(text and (key.role is Role.DATE or kind(text) != DATE) for key, text in keyed)
        return is_keyed or in_the_list or lexicon.is_person(name)

    def _start(self, caption: Label) -> None:
        """A caption that follows another adds to it. One that follows scores keeps only their game and day."""
        old, rows = self._keys.caption, self._table.rows
        if rows and rows[-1].role not in KEY_ROLES:
            old = Label(game=old.game, date=old.date)
        self._keys.start(caption.under(old))
        self._part += 1
        self._captions += 1

    def _drop_footnotes(self) -> None:
        """Words after a gap at the foot are not a player who has yet to play."""
        rows = self._table.rows
        last_part = next((line.part for line in reversed(rows) if self._has_scores(line.index)), self._part)
        for line in reversed(rows if self._values else ()):
            if self._has_scores(line.index):
                break
            alone = self._table.block.is_one_text(line.index) and not self._lexicon.is_player(line.player)
            if alone and line.player and not line.chosen and line.part > last_part:
                line.leave_out(Role.IGNORED, _NO_SCORES)


def complain_of_unknown_games(table: Table, lexicon: Lexicon) -> None:
    titles = listed((game.title for game in lexicon.games.values()), "or")
    for key in table.columns_of(Role.GAME):
        for line in table.rows_of(Role.SCORE):
            if line.label.rest and line.label.rest == table.grid.cell(line.index, key.index):
                table.complain(line.index, key.index, f"{quoted(line.label.rest)} under {key.name} should be {titles}.")
                line.leave_out(Role.IGNORED, "its game is not known")
