"""Checking the lines that should each be one player's: a sum of the others is nobody, whatever it is called."""

from collections import Counter, defaultdict
from itertools import pairwise
from statistics import median

from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.arithmetic import Proof, Sum, runs_on_from
from scorekeeper.exchange.layouts.axis import ENDS, LONGEST_RUN, SUMS, SURE, WORKED_OUT, Axis, scoring
from scorekeeper.exchange.layouts.cells import number
from scorekeeper.exchange.layouts.tables import Line

_SURNAMES = frozenset(
    {"best", "low", "high", "lead", "price", "won", "ave", "net", "gap", "fine", "rank", "cards", "tot"}
)
_FIRST_NAMES = {"max": Sum.HIGHEST, "min": Sum.LOWEST}
_IS_A_PLAYER = "It is a player"


def _may_be_a_name(line: Line) -> bool:
    """Although it reads like a word that names no player: Best, or Pär."""
    return line.text.lower() in _SURNAMES or (line.label.field is Field.ASIDE and not line.text.isascii())


class PlayerLines(Axis):
    def check(self) -> None:
        self._one_score_each = not self.table.across and bool(self.table.columns_of(Role.ROUND))
        self._times_named = Counter(line.player for line in self.lines)
        for line in self.lines:
            if line.player and self.lexicon.label(line.player).field is Field.PLAYER and self.is_empty(line):
                line.leave_out(Role.IGNORED, "it is a place for a player, with no scores")
            elif not line.chosen and not _may_be_a_name(line):
                self._by_word(line)
        self._by_arithmetic(scoring(self.lines))
        self._once_a_sum_always_a_sum()
        self._name_merged_rows()
        self._sums_for_each_player(scoring(self.lines))
        self._suspects([line for line in scoring(self.lines) if not line.chosen])

    def _by_word(self, line: Line) -> None:
        if line.label.field is not Field.TOTAL:
            self.leave_out_by_word(line)
        elif not line.player:
            line.leave_out(Role.DERIVED, WORKED_OUT)
        elif line.is_row:
            line.leave_out(Role.TOTAL if self._one_score_each else Role.DERIVED, WORKED_OUT)
        elif own := [x for x in self.lines if x.label.field is not Field.TOTAL and x.belongs_with(line)]:
            line.leave_out(Role.DERIVED if own[0].label.round is None else Role.TOTAL, WORKED_OUT)

    def _by_arithmetic(self, lines: list[Line]) -> None:
        """Each line against those just before it, and near the ends against all the rest."""
        for line in scoring(lines[:2]):
            if not line.chosen and not self._one_score_each and not self.lexicon.is_person(line.player):
                self._judge(line, [[each for each in scoring(lines) if each.index > line.index]], leading=True)
        lines = scoring(lines)
        run: list[Line] = []
        cleared: set[str] = set()
        for at, line in enumerate(lines):
            if run and line.player and run[-1].label.sitting_key != line.label.sitting_key:
                run = []
            if not line.chosen and line.player not in cleared and not (self._one_score_each and line.player):
                bases = [run, [each for each in run if each.part == run[-1].part]] if len(run) <= LONGEST_RUN else []
                self._judge(line, [*bases, scoring(lines[:at])] if at >= len(lines) - ENDS else bases)
                if line.role is Role.SCORE and line.player and len(run) > 1:
                    cleared.add(line.player)
            if line.role is Role.SCORE:
                run.append(line)
            elif at + 1 < len(lines) and (len(run) > LONGEST_RUN or not self.proof(lines[at + 1], run)):
                run = []

    def _judge(self, line: Line, bases: list[list[Line]], *, leading: bool = False) -> None:
        if not line.player and not line.is_row and not any(self.numbers(line)):
            line.leave_out(Role.IGNORED, "it has no name and no scores")
            return
        for base in filter(None, bases):
            proof = self.proof(line, base, SUMS if leading else (*SUMS, Sum.SPREAD)) if len(base) > 1 else None
            if not proof and not line.is_row and not leading:
                proof = runs_on_from(self.amounts(line), self.amounts(base[-1]))
            if proof:
                self._act_on(line, proof, copied=self.is_copy(line, base))
            if line.role is not Role.SCORE:
                return

    def _act_on(self, line: Line, proof: Proof, *, copied: bool) -> None:
        word = line.text.lower()
        if self._is_numbered(line) and (copied or proof.how not in (Sum.TOTAL, Sum.MEAN)):
            return  # one player can be the best in every round
        if line.player and copied and proof.how in (Sum.MEAN, Sum.MEDIAN) and not _may_be_a_name(line):
            return
        sure = proof.evidence >= (3 if proof.how in (Sum.TOTAL, Sum.RUNNING) else SURE)
        called_so = word in _SURNAMES or (
            word in _FIRST_NAMES and proof.evidence > 2 and not self.lexicon.is_player(word)
        )
        adds_up = proof.how is Sum.TOTAL and not self._one_score_each
        person = self.lexicon.is_person(line.player) and proof.how is not Sum.RUNNING
        if (not line.player and (proof.evidence > 1 or adds_up)) or called_so or (sure and not person and not copied):
            line.leave_out(Role.DERIVED, f"it is {proof.how.value}")
            return
        if person and word not in _FIRST_NAMES:
            doubtful = proof.evidence > 2 and not copied and (proof.how is Sum.TOTAL or not self._is_numbered(line))
        else:
            doubtful = sure or (self._times_named[line.player] == 1 and (proof.evidence > 1 or proof.how is Sum.TOTAL))
        if doubtful and line.player:
            self.table.ask_role(line, f"{line.name} is {proof.how.value}. Is it a player?", _IS_A_PLAYER)

    def _once_a_sum_always_a_sum(self) -> None:
        """Under one player there is nothing to add up, and under others it may be added wrongly."""
        why = {
            x.text: x.why for x in self.lines if x.role is Role.DERIVED and x.player == x.text and x.label.field is None
        }
        for line in scoring(self.lines) if why else ():
            if line.text and line.text in why and not line.chosen and not self.lexicon.is_person(line.text):
                line.leave_out(Role.DERIVED, why[line.text])

    def _is_numbered(self, line: Line) -> bool:
        """Its row gives a sheet's number, as only a player's does."""
        column = self.table.sheet_column
        return bool(line.player and line.is_row and column is not None and self.table.grid.cell(line.index, column))

    def _name_merged_rows(self) -> None:
        """A merged cell names a player once, for all their rounds or games."""
        for above, line in pairwise(scoring(self.lines) if not self.table.across else ()):
            another_game = above.label.sitting_key != line.label.sitting_key and Field.SHEET not in self.table.fields
            if not line.player and (another_game or line.label.round not in (None, above.label.round)):
                line.player = above.player

    def _sums_for_each_player(self, lines: list[Line]) -> None:
        """After a gap, the last rows of a log may each add up one player's rows above."""
        last = [line for line in lines if line.is_row and line.part == lines[-1].part]
        if not 1 < len(last) == len({line.player for line in last}) < len(lines) or any(line.chosen for line in last):
            return
        earlier = defaultdict(list)
        for line in lines[: -len(last)]:
            earlier[line.player].append(line)
        for how in SUMS[:2] if len(last) > 3 else SUMS[:1]:
            several = [line for line in last if len(earlier[line.player]) > 1]
            single = [line for line in last if len(earlier[line.player]) == 1]
            proved = all(self.proof(line, earlier[line.player], [how]) for line in several)
            if several and proved and all(self.is_copy(line, earlier[line.player]) for line in single):
                for line in (*several, *single):
                    line.leave_out(Role.DERIVED, f"it is {how.value}")

    def _suspects(self, lines: list[Line]) -> None:
        varied = any(len(set(self.numbers(line))) > 1 for line in lines[:LONGEST_RUN])
        for line in {line.player or line.text: line for line in reversed(lines)}.values():
            if line.label.field is not None and _may_be_a_name(line):
                self.table.ask_role(line, f"Is {line.name} a player?", _IS_A_PLAYER)
            elif not line.player or self.lexicon.is_person(line.player) or self._is_numbered(line):
                continue
            elif number(line.player) is not None:
                self.table.ask_role(line, f"{line.name} is only a number. Is it a player?", _IS_A_PLAYER)
            elif varied and self._is_constant(line, lines):
                self.table.ask_role(line, f"{line.name} has the same score every time. Is it a player?", _IS_A_PLAYER)
            elif self._is_footnote(line, lines):
                self.table.ask_role(
                    line, f"{line.name} stands apart, with a very low figure. Is it a player?", _IS_A_PLAYER
                )

    def _is_constant(self, line: Line, lines: list[Line]) -> bool:
        values = self.numbers(line)
        if len(values) < SURE or len(set(values)) > 1 or Field.SHEET in self.table.fields:
            return False
        rivals = self.numbers(*(other for other in lines[:LONGEST_RUN] if other is not line))
        return bool(values[0]) or 0 in rivals  # one player may go out in every round

    def _is_footnote(self, line: Line, lines: list[Line]) -> bool:
        if (
            not line.is_row
            or line.part != lines[-1].part
            or line.part == lines[0].part
            or self._times_named[line.player] > 1
        ):
            return False
        mine, usual = self.numbers(line), self.numbers(*lines[:LONGEST_RUN])
        return len(mine) == 1 and not self._one_score_each and 0 <= mine[0] * 3 < median(usual)
