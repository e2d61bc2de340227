"""Proposing a role for each column, from its headings and from what it holds."""

from itertools import pairwise

from scorekeeper.exchange.headers import NAME_FIELDS, Field, Unit, unit_of, words_of
from scorekeeper.exchange.layouts.answers import KEY_ROLES, Role, Topic
from scorekeeper.exchange.layouts.cells import KEY_FIELDS, NUMBER, shape
from scorekeeper.exchange.layouts.contents import Content, content_of
from scorekeeper.exchange.layouts.headed import Headed
from scorekeeper.exchange.layouts.labels import Label, Lexicon
from scorekeeper.exchange.layouts.tables import Line, Table

_BY_FIELD = {
    Field.GAME: Role.GAME,
    Field.SHEET: Role.SHEET,
    Field.SITTING: Role.SHEET,
    Field.ROUND: Role.ROUND,
    Field.DATE: Role.DATE,
    Field.TIMESTAMP: Role.DATE,
}
_BY_CONTENT = {
    Content.ROUNDS: Role.ROUND,
    Content.SITTINGS: Role.SHEET,
    Content.GAMES: Role.GAME,
    Content.DATES: Role.DATE,
}
_VALUES = {Field.SCORE, Field.TOTAL, Field.AVERAGE, Field.RESULT, Field.GAMES_PLAYED, Field.EXTRA, Field.ASIDE}
_DETAILS = set(Field) - KEY_FIELDS - _VALUES
_WORDS = (Content.NAMES, Content.PROSE)


class Columns:
    def __init__(self, table: Table, lexicon: Lexicon) -> None:
        self._table, self._lexicon = table, lexicon
        block, grid = table.block, table.grid
        width = max(len(grid.rows[row]) for row in (*block.headings, *block.body))
        rows = [row for row in table.sample if NUMBER in block.shape(row)] or table.sample
        indexes = range(block.columns.start, min(block.columns.stop, width))
        self._texts = {at: [text for row in rows if (text := grid.cell(row, at))] for at in indexes}
        self._contents = {at: content_of(texts, lexicon) for at, texts in self._texts.items()}

    def propose(self, chosen_rows: dict[int, Role], chosen: dict[int, Role]) -> None:
        table = self._table
        table.columns = Headed(table.block, self._lexicon, self._contents, chosen_rows).lines()
        for line in table.columns:
            line.role = self._by_heading(line)
            if line.index in chosen:
                line.role, line.chosen, line.why = chosen[line.index], True, "it was marked so"
        self._doubt_asides()
        self._doubt_name_headings()
        self._find_pairs()
        self._find_numbered_pairs()
        self._doubt_groups()
        if not table.columns_of(Role.PLAYER):
            self._find_names()
        self._keep_one_round_column()
        table.across = not table.columns_of(Role.PLAYER)
        named = any(line.player for line in table.columns_of(Role.SCORE))
        for line in table.columns:
            self._note_field(line)
            if not table.across or line.role is not Role.SCORE:
                line.player = ""
            elif line.text and not line.player:
                self._find_name_within(line, beside_names=named)

    def _by_heading(self, line: Line) -> Role:
        label, content = line.label, self._contents[line.index]
        field = label.field
        if field in _BY_FIELD and (label.exact or content is not Content.NUMBERS or not label.rest):
            said = _BY_CONTENT.get(content, _BY_FIELD[field])
            if field is Field.SHEET or (field is Field.GAME and said is not Role.ROUND):
                return _BY_FIELD[field]
            return Role.SHEET if said is Role.ROUND and field not in (Field.ROUND, Field.GAME) else said
        if field in NAME_FIELDS and (label.exact or content not in (Content.PROSE, *_BY_CONTENT)):
            return Role.PLAYER
        if field is Field.ROOM or (field in _DETAILS and label.exact):
            return Role.DETAIL
        if label.round is not None and not label.rest:
            return Role.SCORE
        if content in _BY_CONTENT and field in (None, Field.WILD, Field.GAMES_PLAYED):
            return _BY_CONTENT[content]
        if field is Field.WILD or (content in _WORDS and not self._heads_scores(line)):
            return Role.IGNORED
        return Role.SCORE if line.text or content is not Content.NOTHING else Role.IGNORED

    def _heads_scores(self, line: Line) -> bool:
        """Then words under it are mistakes to point out, and not a reason to drop the column."""
        label = line.label
        if label.exact and label.field is Field.TOTAL:
            return True
        says_so = (
            label.field is Field.SCORE
            or (label.names_a_sitting and not label.rest)
            or self._lexicon.is_person(line.text)
        )
        return says_so and NUMBER in shape(self._texts[line.index])

    def _values(self) -> tuple[list[Line], list[Line]]:
        """The columns of scores that are headed like players, and those headed like rounds or games."""
        values = [
            line for line in self._table.columns_of(Role.SCORE) if self._contents[line.index] is not Content.NAMES
        ]
        named = [line for line in values if line.player and line.label.ordinal is None]
        return named, [x for x in values if not x.player and (x.label.round is not None or x.label.names_a_sitting)]

    def _doubt_asides(self) -> None:
        """Beside a column for each player, `Who went out` names only them, and `Players` may count them."""
        named = {line.player for line in self._values()[0]}
        keyed = self._table.columns_of(Role.GAME, Role.SHEET, Role.DATE, Role.ROUND)
        for line in self._table.columns_of(Role.PLAYER) if keyed and len(named) > 1 else ():
            texts = self._texts[line.index]
            counts = words_of(line.text) == "players" and self._contents[line.index] is Content.NUMBERS
            if texts and not line.chosen and (counts or named.issuperset(texts)):
                line.role = Role.IGNORED

    def _doubt_name_headings(self) -> None:
        """`Player` may be the corner of a sheet like the paper, and `Guest` or `Player 2` may be somebody."""
        named, labelled = self._values()
        has_rounds = bool(self._table.columns_of(Role.ROUND))
        has_names = any(self._contents[line.index] is Content.NAMES for line in self._table.columns_of(Role.PLAYER))
        for line in self._table.columns_of(Role.PLAYER):
            content = self._contents[line.index]
            if (
                content is Content.NOTHING
                and has_names
                and not line.chosen
                and line.label.exact
                and line.label.field is Field.PLAYER
            ):
                line.role = Role.IGNORED  # a form that asks for the name itself leaves this empty
            if content is Content.NOTHING and named and not line.chosen and not line.label.exact:
                line.role = Role.IGNORED  # a place for one more player
            if line.chosen or content in (*_WORDS, Content.NOTHING):
                continue
            leads = bool(named) and line.index < named[0].index
            if leads and not labelled and not has_rounds and content is not Content.NUMBERS:
                line.role, has_rounds = _BY_CONTENT.get(content, Role.ROUND), True
            elif not line.label.exact or (named and (has_rounds or not leads)):
                line.role, line.player, line.label = Role.SCORE, line.text, Label(rest=line.text)

    def _find_pairs(self) -> None:
        """As in `Winner, Score, Loser, Score`."""
        pairs = pairwise(self._table.columns)
        names = [
            one
            for one, other in pairs
            if self._contents[one.index] is Content.NAMES and other.label.field is Field.SCORE
        ]
        for line in names if len(names) > 1 else ():
            if not line.chosen:
                line.role = Role.PLAYER

    def _find_numbered_pairs(self) -> None:
        """As in `P1, P2, S1, S2`."""
        numbered = [line for line in self._table.columns if line.label.ordinal and not line.label.names_a_sitting]
        names = [line for line in numbered if self._contents[line.index] is Content.NAMES]
        scores = [line for line in numbered if line.role is Role.SCORE and line not in names]
        paired = [line.label.ordinal for line in names] == [line.label.ordinal for line in scores]
        if len(names) > 1 and paired and not any(line.chosen for line in numbered):
            for name, score in zip(names, scores, strict=True):
                name.role, score.label = Role.PLAYER, Label(Field.SCORE)

    def _doubt_groups(self) -> None:
        """Beside scores, a group that changes from game to game is the table that they sat at."""
        table, cell = self._table, self._table.grid.cell
        names = table.columns_of(Role.PLAYER)
        for line in table.columns_of(Role.DETAIL) if len(names) == 1 and table.columns_of(Role.SCORE) else ():
            if line.label.field is Field.GROUP:
                pairs = {(cell(row, names[0].index), group) for row in table.sample if (group := cell(row, line.index))}
                if len(pairs) > len(dict(pairs)):
                    line.role, line.label = Role.SHEET, line.label._replace(field=Field.SITTING)

    def _find_names(self) -> None:
        """With no heading like Name, the players are whichever way the likelier names run."""
        table, is_person = self._table, self._lexicon.is_person
        named, labelled = self._values()
        across = sum(is_person(line.player) for line in named) / max(len(named), 1)
        for line in table.columns:
            may_hold_names = line.label.field in (None, Field.WILD, *_BY_FIELD) or line.text.lower() == "team"
            if self._contents[line.index] is not Content.NAMES or line.chosen or not may_hold_names:
                continue
            if named and {each.player for each in named}.issuperset(self._texts[line.index]):
                continue  # who dealt, or who won
            down = sum(map(is_person, self._texts[line.index])) / len(self._texts[line.index])
            if len(labelled) > len(named) or (not named and line.label.field in (None, Field.ASIDE)) or down > across:
                line.role = Role.PLAYER
                return
            if named and not table.columns_of(*KEY_ROLES):
                line.role = Role.SHEET if across > down or not line.text else Role.PLAYER
                if across == down and len(named) > 1:
                    options: dict[str, str] = {Role.PLAYER: "The players", Role.SHEET: "The games"}
                    table.ask(
                        Topic.ROLE, table.spot(line), f"What is listed down {line.name}?", options, table.area(line)
                    )
                return

    def _keep_one_round_column(self) -> None:
        """Beside headings that are rounds, a column of rounds counts the tournament's sittings."""
        table = self._table
        named, labelled = self._values()
        headed = sum(line.label.round is not None for line in labelled) > len(named) * (
            not table.columns_of(Role.PLAYER)
        )
        keys = table.columns_of(Role.ROUND)
        keys.sort(
            key=lambda line: (line.chosen, unit_of(words_of(line.text)) is Unit.HOLE, line.label.field is Field.ROUND)
        )
        for line in keys if headed else keys[:-1]:
            once_a_round = not headed and 2 * len(set(self._texts[line.index])) > len(self._texts[keys[-1].index])
            if not line.chosen:
                line.role = Role.SHEET if line.label.field is Field.ROUND and not once_a_round else Role.IGNORED
        if not headed and not keys and not table.columns_of(Role.PLAYER):
            self._find_rounds()
        self._place_counts(has_rounds=headed or bool(keys))

    def _place_counts(self, *, has_rounds: bool) -> None:
        """Beside names, an unknown column that counts up numbers the rows, or the rounds if it starts again."""
        names = self._table.columns_of(Role.PLAYER)
        for line in self._table.columns_of(Role.SCORE) if names else ():
            texts = self._texts[line.index]
            if self._contents[line.index] is Content.COUNTING and line.label.is_unknown and not line.chosen:
                if texts.count("1") > 1 and len(set(texts)) > 4 and not has_rounds:
                    line.role, has_rounds = Role.ROUND, True
                elif line.index < names[0].index:
                    line.leave_out(Role.IGNORED, "it only counts the rows")

    def _find_rounds(self) -> None:
        """The first column of numbers may count them, under any heading but a person's name."""
        for line in self._table.columns_of(Role.SCORE, Role.IGNORED):
            content = self._contents[line.index]
            counts = content is Content.COUNTING or (self._texts[line.index] == ["1"] and not line.text)
            heading = line.label.field in (Field.WILD, Field.ASIDE) or line.label.is_unknown
            if counts and heading and not line.chosen and not self._lexicon.is_person(line.text):
                line.role = Role.ROUND
            if line.role is not Role.IGNORED and content is not Content.NOTHING:
                return

    def _note_field(self, line: Line) -> None:
        field = line.label.field
        if field and line.role in (Role.DETAIL, *KEY_ROLES):
            is_second = self._table.fields.setdefault(field, line.index) != line.index
            if is_second and field in (Field.SHEET, Field.GAME):
                line.label = line.label._replace(field=Field.SITTING)

    def _find_name_within(self, line: Line, *, beside_names: bool) -> None:
        """`Ann's score` is Ann's. Beside other names, even `4` or `Sun` is a name until shown otherwise."""
        label = line.label
        if label.rest and (label.field in (Field.SCORE, Field.TOTAL) or label.game or label.sitting[-1:].isdigit()):
            words = (word.removesuffix("'s").removesuffix("’s") for word in line.text.replace("_", " ").split())
            rest = {*label.rest.split(), *(word.removesuffix("s") for word in label.rest.split())}
            line.player = " ".join(word for word in words if words_of(word).partition(" ")[0] in rest).strip("()[]:,-")
        elif line.chosen or (beside_names and label.field is None and not label.game):
            line.player, line.label = line.text, Label(rest=line.text)
