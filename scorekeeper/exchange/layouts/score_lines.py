"""Checking the lines that should each be one round or one game, and placing those that nothing names."""

from collections import defaultdict
from statistics import median

from scorekeeper.exchange.headers import Field, Unit
from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.arithmetic import Proof, Sum, ranks, runs_on_from
from scorekeeper.exchange.layouts.axis import ENDS, SUMS, SURE, WORKED_OUT, Axis, scoring
from scorekeeper.exchange.layouts.tables import Line
from scorekeeper.exchange.layouts.totals import place_totals, rounds_before
from scorekeeper.words import quoted

_MOST_COMPARED = 200  # unknown lines that are each tried against the whole table


class ScoreLines(Axis):
    def check(self) -> None:
        for line in self.lines:
            if not line.chosen:
                self.leave_out_by_word(line)
                if line.text.lower() in ("min", "max"):  # elsewhere these may be players
                    line.leave_out(Role.DERIVED, WORKED_OUT)
        live = scoring(self.lines)
        self._has_round_rows = any(line.is_row and line.label.round for line in live)
        self._totals = [x for x in live if x.label.field is Field.TOTAL and x.label.round is None and not x.chosen]
        totals = set(self._totals)
        self._unknown = self._unknown_among([line for line in live if line not in totals])
        apart = {*totals, *self._unknown}
        self._known = [line for line in live if line not in apart]
        self._summed = False  # the unknown lines have a sum beside them
        self._last_may_be_a_sum()
        self._unknown_may_be_sums()
        self._score_words()
        self._place_unknown()
        self._totals += [line for line in live if line.role is Role.TOTAL]
        place_totals(self, sorted(self._totals, key=lambda line: line.index))

    def _unknown_among(self, lines: list[Line]) -> list[Line]:
        """Under “Game”, any words name a game, unless the other games are numbered or dated."""
        unknown = [x for x in lines if x.is_unknown or (x.is_row and not x.chosen and self._is_oddly_named(x))]
        if 2 * len(unknown) > len(lines) and not self.table.columns_of(Role.ROUND):
            unknown = [line for line in unknown if line.is_unknown]
        for line in unknown:
            if self.is_empty(line) and (not line.is_row or len(unknown) < len(lines) or line.text):
                line.leave_out(Role.IGNORED, "it holds no scores")
        return scoring(unknown)

    def _is_oddly_named(self, line: Line) -> bool:
        if line.label.round is not None or line.label.field is not None:
            return False
        if self._has_round_rows:
            return True
        if not line.text:
            return not self.table.columns_of(Role.DATE, Role.SHEET, Role.GAME)
        return self.lexicon.label(line.text).is_unknown and len(line.text) > 1

    def _any_proof(self, line: Line, others: list[Line]) -> Proof | None:
        mine, theirs = self.amounts(line), list(map(self.amounts, others))
        running = runs_on_from(mine, theirs[-1])
        return running or self.proof(line, others, (*SUMS, Sum.SPREAD, Sum.COUNT, Sum.ZEROS)) or ranks(mine, theirs)

    def _last_may_be_a_sum(self) -> None:
        """`Game 4`, or hole `10`, may only be worked out from the ones before."""
        while len(self._known) > 2 and not (last := self._known[-1]).chosen:
            is_round = last.label.round is not None
            before = rounds_before(last, self._known) if is_round else self._known[:-1]
            proof = self.proof(last, before) if len(before) > 1 else None
            adds = proof and proof.how is Sum.TOTAL
            if proof and is_round:
                whole = any(game.rounds == len(before) for game in self.lexicon.games.values())
                if adds and whole and sum(map(bool, self.numbers(*before))) > 3 * proof.evidence:
                    last.role, last.label = Role.TOTAL, last.label._replace(round=None)
            elif proof and adds and proof.evidence > 1:
                last.leave_out(Role.DERIVED, f"it is {proof.how.value}")
            elif proof and (adds or proof.evidence >= SURE) and not self.is_copy(last, before):
                self.table.ask_role(last, f"{last.name} is {proof.how.value}. Is it a game of its own?", "It is a game")
            elif (
                not is_round
                and len(self.crossing) > 2
                and (rank := ranks(self.amounts(last), list(map(self.amounts, before))))
            ):
                last.leave_out(Role.DERIVED, f"it is {rank.how.value}")
            if last.role is Role.SCORE:
                return
            self._known.pop()

    def _unknown_may_be_sums(self) -> None:
        known, unknown, total = self._known, self._unknown, self._totals[:1]
        for at, line in enumerate(unknown):
            run = rounds_before(line, known)
            if len(run) > 1 and self.proof(line, run, [Sum.TOTAL]) and not self._totals:
                line.role = Role.TOTAL
            elif known:
                bases = [run, known, total] if len(unknown) < _MOST_COMPARED else [run]
                self._leave_out_if(
                    line, next(filter(None, (self._any_proof(line, base) for base in bases if base)), None)
                )
            elif len(unknown) == 1 and total:
                self._leave_out_if(line, self._any_proof(line, total))
            elif at == 0 or at >= len(unknown) - ENDS:
                others = scoring(unknown[:at] or unknown[1:])
                proof = self.proof(line, others) if len(others) > 1 else None
                if proof and proof.evidence >= (2 if proof.how is Sum.TOTAL else SURE):
                    self._leave_out_if(line, proof)
                    self._summed |= proof.how is Sum.TOTAL
                elif len(others) > 1:
                    self._leave_out_if(line, ranks(self.amounts(line), list(map(self.amounts, others))))
        self._unknown = scoring(unknown)

    def _leave_out_if(self, line: Line, proof: Proof | None) -> None:
        if proof:
            line.leave_out(Role.DERIVED, f"it is {proof.how.value}")

    def _score_words(self) -> None:
        """Beside rounds, `Score` is their total. Beside a total, it is either the game's own or something else."""
        plain = [line for line in self._known if line.label.is_plain_score and not line.chosen]
        beside_others = len(plain) < len(self._known)
        if len(self.table.columns_of(Role.PLAYER)) > 1 and not beside_others:
            return
        for line in plain:
            rival = self._totals[0] if self._totals else plain[0]
            if beside_others and not self._totals:
                self._totals.append(line)
            elif rival is line or (line.text == rival.text and not beside_others):
                continue
            elif beside_others or self._any_proof(line, [rival]):
                line.leave_out(Role.DERIVED, WORKED_OUT)
            elif self._runs_on_for_each_player(rival, line) or self._runs_on_for_each_player(line, rival):
                (rival if self._runs_on_for_each_player(rival, line) else line).leave_out(
                    Role.DERIVED, "it is a running total"
                )
            elif not self.table.columns_of(Role.ROUND):
                self.table.ask_role(
                    line, f"Does {line.name} hold the scores, or only {rival.name}?", f"{line.name} does"
                )
        self._totals = scoring(self._totals)
        self._known = [line for line in scoring(self._known) if line not in self._totals[-1:]]

    def _runs_on_for_each_player(self, total: Line, score: Line) -> bool:
        totals, scores = defaultdict(list), defaultdict(list)
        for row, value, step in zip(self.crossing, self.amounts(total), self.amounts(score), strict=True):
            totals[row.player].append(value)
            scores[row.player].append(step)
        return any(runs_on_from(totals[player], scores[player]) for player in totals)

    def _place_unknown(self) -> None:
        known, unknown = self._known, self._unknown
        everything = [*known, *unknown]
        summed = self._summed or (
            len(everything) > 1 and any(self.proof(x, everything, [Sum.TOTAL]) for x in self._totals[:3])
        )
        series = len(unknown) > 1 and all(line.label.ordinal or not line.text for line in unknown)
        if unknown and not known and (summed or series or unknown[0].is_row or (len(unknown) > 2 and not self._totals)):
            for at, line in enumerate(unknown, 1):
                line.label = line.label._replace(round=line.label.ordinal or at, unit=Unit.GUESSED, rest="")
            return
        rounds = {line.label.round for line in known if line.label.round is not None}
        lengths = {times * game.rounds for game in self.lexicon.games.values() for times in (1, 2)}
        whole = len(rounds) in lengths and len(rounds) == max(rounds)
        for line in unknown:
            if not self.numbers(line):
                line.leave_out(Role.IGNORED, "it holds no scores")
            elif summed and not rounds:
                line.label = line.label._replace(sitting=line.name.lower())
            elif line.is_row:
                self.table.ask_role(
                    line, f"{line.name} is no round or game, nor a sum of them.", "It holds scores" * (not whole)
                )
            elif rounds and not whole and self._stands_in_a_gap(line, rounds):
                self.table.ask_role(line, f"Which round is {line.name}?", "The one that is missing there")
            elif self._has_spilled(line):
                self._complain_of_spill(line)
            elif not rounds and self._could_be_scores(line):
                self._ask_if_scores(line)
            else:
                line.leave_out(Role.IGNORED, "its heading names no round or game")

    def _ask_if_scores(self, line: Line) -> None:
        """The only figures of a table are read meanwhile, in case they prove to be a summary."""
        only = not self._known and not self._totals and sum(map(self._could_be_scores, self._unknown)) == 1
        labelled = self.table.columns_of(Role.DATE, Role.SHEET, Role.GAME, Role.ROUND) or self.crossing[-1].captions
        if not (only and labelled and self._is_log()):
            self.table.ask_role(line, f"Does {line.name} hold the scores of a game?")
        if only:
            line.role = Role.SCORE

    def _is_log(self) -> bool:
        players = [row.player for row in self.crossing if row.player]
        return 4 * len(set(players)) <= 3 * len(players)

    def _stands_in_a_gap(self, line: Line, rounds: set[int]) -> bool:
        indexes = [each.index for each in self._known]
        return min(indexes) - (1 not in rounds) <= line.index <= max(indexes) + 1 or (
            len(rounds) < max(rounds) == len(rounds) + 1 and not line.text
        )

    def _has_spilled(self, line: Line) -> bool:
        last_heading = max((each.index for each in self.table.columns if each.text), default=line.index)
        return line.index == last_heading + 1 and 2 * len(self.numbers(line)) <= len(self.crossing) + 1

    def _complain_of_spill(self, line: Line) -> None:
        advice = "A name with a comma in it needs quotation marks."
        for row, text in zip(self.crossing, self.table.texts(line, self.crossing), strict=True):
            if text:
                self.table.complain(row.index, line.index, f"{quoted(text)} is past the last heading. {advice}")
        line.leave_out(Role.IGNORED, "it has no heading")

    def _could_be_scores(self, line: Line) -> bool:
        mine, usual = self.numbers(line), self.numbers(*(self._known or self._totals)[:20])
        accounted_for = len(self._known) > 1 and any(self.proof(x, self._known, [Sum.TOTAL]) for x in self._totals[:3])
        if not usual and (self.table.columns_of(Role.ROUND) or self._is_log()):
            return True  # or the table would pass for a roster
        if accounted_for or self.table.columns_of(Role.ROUND) or (usual and self.table.sheet_column is not None):
            return False
        if usual:
            return not line.text or abs(median(usual)) / 3 <= abs(median(mine)) <= abs(median(usual)) * 3
        counts = len(mine) > 2 and mine == [mine[0] + step for step in range(len(mine))]
        return 10 <= median(mine) <= 1400 and not counts


def place_chosen_rounds(lines: list[Line]) -> None:
    """A line that the organizer calls scores, between two rounds, is the round between them."""
    for at, line in enumerate(lines):
        if line.chosen and line.label.round is None:
            before, after = (
                each[0].label.round if each else None for each in (lines[max(at - 1, 0) : at], lines[at + 1 : at + 2])
            )
            if before or after:
                line.label = line.label._replace(round=before + 1 if before else (after or 0) - 1, field=None)
