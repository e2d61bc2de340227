"""Finding the tables that only sum up, rank or repeat the others. They are a check, and never scores."""

from collections import Counter
from collections.abc import Mapping
from statistics import median

from scorekeeper.event.model.names import name_key
from scorekeeper.event.model.sheet import Kept
from scorekeeper.exchange.headers import Field
from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.arithmetic import Sum
from scorekeeper.exchange.layouts.cells import amount
from scorekeeper.exchange.layouts.fitting import Figures, Fit, Ledger
from scorekeeper.exchange.layouts.found import Contents
from scorekeeper.exchange.layouts.labels import names_a_summary
from scorekeeper.exchange.layouts.tables import Table

_MOST_TRIED = 40  # in a file of many tables, those at either end


class Summaries:
    def __init__(self, read: Mapping[Table, Contents]) -> None:
        self._sheets = {table: contents.sheets for table, contents in read.items() if contents.sheets}
        only_totals = [
            table
            for table, sheets in self._sheets.items()
            if not table.chosen and not table.is_export and all(each.sheet.kept is Kept.TOTALS for each in sheets)
        ]
        self._tried = only_totals[:_MOST_TRIED] + only_totals[_MOST_TRIED:][-_MOST_TRIED:]
        self._figures = {table: _figures(table) for table in self._tried}
        self._named = [table for table in self._tried if self._figures[table] and _is_named(table)]
        few = len(self._sheets) <= _MOST_TRIED
        self._single = [
            table for table, sheets in self._sheets.items() if few and len(sheets) == 1 and table.has_rounds
        ]
        wanted = len(self._sheets) > 1 and (self._tried or self._single)
        self._ledger = Ledger(self._sheets if wanted else {}, set(self._named))

    def check(self) -> None:
        """Twice over, as one summary spoils the sums of another until it is found."""
        for table in reversed(self._single):
            self._check_rounds(table)
        for table in [*self._named, *reversed(self._tried), *reversed(self._tried)]:
            if not table.why:
                self._try_to_prove(table)
        for table in self._tried:
            if not table.why:
                self._doubt(table)

    def _leave_out(self, table: Table, why: str) -> None:
        self._ledger.gone.add(table)
        table.leave_out(why, summary=True)

    def _check_rounds(self, table: Table) -> None:
        """One sheet may add up others round by round, or be another again as running totals."""
        seats = self._sheets[table][0].sheet.seats
        scores = {seat.player: [float(each) for each in seat.entries if isinstance(each, int)] for seat in seats}
        if table.chosen or len(seats) < 2 or not all(len(each) > 4 for each in scores.values()):
            return
        rises = all(each == sorted(each) and each[0] < each[-1] for each in scores.values())
        fit = self._ledger.best_fit(table, {name: each[-1] if rises else sum(each) for name, each in scores.items()})
        if fit and fit.share == 1 and fit.in_full and fit.how is Sum.TOTAL and (fit.several or rises):
            self._leave_out(table, f"it is {(Sum.RUNNING if rises else Sum.TOTAL).value}, and agrees with the scores")

    def _try_to_prove(self, table: Table) -> None:
        fits = [self._ledger.best_fit(table, figures) for figures in self._figures[table]]
        proofs = [fit for fit in fits if fit and self._is_proof(table, fit)]
        if proofs and len(proofs) == len(fits):
            how = proofs[0].how.value if proofs[0].several else "a copy of other totals"
            self._leave_out(table, f"it is {how}, and agrees with the scores")
        elif fits and all(self._ledger.explains_under_other_names(table, each) for each in self._figures[table]):
            self._leave_out(table, "it sums up the others under other names, and agrees with the scores")
        elif self._repeats_others(table):
            self._leave_out(table, "it repeats the totals of other games, and agrees with them")

    def _is_proof(self, table: Table, fit: Fit) -> bool:
        """The more that the table looks like a game of its own, the less may be left to chance."""
        if fit.share < 1 or table in self._named:
            return fit.share == 1
        if fit.how is Sum.RANK or (fit.how is Sum.TOTAL if fit.several else fit.in_full):
            return fit.players > 1
        return fit.several and fit.players > 5 if self._is_labelled(table) else fit.players > 2

    def _is_labelled(self, table: Table) -> bool:
        return all(each.place or each.sheet.date for each in self._sheets[table])

    def _totals(self, table: Table) -> Counter[tuple[str, int]]:
        seats = (seat for each in self._sheets[table] for seat in each.sheet.seats)
        return Counter((seat.player, seat.paper_total) for seat in seats if seat.paper_total is not None)

    def _in_full(self, table: Table) -> Counter[tuple[str, int]]:
        """Its players' totals on sheets that have their rounds."""
        names = {name for name, _ in self._totals(table)}
        return Counter((name, x.total) for name in names for x in self._ledger.elsewhere(table, name) if x.in_full)

    def _repeats_others(self, table: Table) -> bool:
        """A grid or a list of game totals, beside the sheets or the log that they come from."""
        mine = self._totals(table)
        others = [(name, each) for name in {name for name, _ in mine} for each in self._ledger.elsewhere(table, name)]
        games = {each.game for name, each in others if (name, each.total) in mine}
        everything = Counter((name, each.total) for name, each in others if each.game in games)
        is_twin = mine == everything and len(self._sheets[table]) > 1
        return mine.total() > 3 and (is_twin or mine <= self._in_full(table))

    def _doubt(self, table: Table) -> None:
        """It is not proved to be a summary, but may be one that is out of date or wrongly added."""
        columns = self._figures[table]
        fits = [fit for figures in columns if (fit := self._ledger.best_fit(table, figures))]
        if columns and _sums_up_by_its_headings(table):
            self._leave_out(table, "it is a table of standings" + ", though the scores do not bear it out" * bool(fits))
            return
        mine = self._totals(table)
        repeated = (mine & self._in_full(table)).total()
        if (
            any(self._is_close(table, fit) for fit in fits)
            or 2 * repeated > max(mine.total(), 2)
            or (table in self._named and self._has_games_to_sum_up(table))
            or any(self._is_outsized(table, figures) for figures in columns)
        ):
            text = "This looks like a summary of the other scores, but the figures do not prove it."
            table.ask_whole(text, "It holds games of its own")
            self._ledger.gone.add(table)
            self._sheets[table].clear()

    def _is_close(self, table: Table, fit: Fit) -> bool:
        adds_up = fit.how is Sum.TOTAL and (fit.several or fit.in_full)
        return fit.share >= 0.5 if adds_up else fit.share == 1 and not self._is_labelled(table)

    def _has_games_to_sum_up(self, table: Table) -> bool:
        played = (each for name, _ in self._totals(table) for each in self._ledger.elsewhere(table, name))
        return any(table.caption.game in ("", each.game) for each in played)

    def _is_outsized(self, table: Table, figures: Figures) -> bool:
        game, ratios = self._sheets[table][0].sheet.game, []
        for name, figure in figures.items():
            totals = [each.total for each in self._ledger.elsewhere(table, name) if each.game == game]
            if len(totals) > 1 and max(totals) > 0:
                ratios.append(figure / max(totals))
        return len(ratios) > 1 and median(ratios) > 1.5 and not self._is_labelled(table)


def _figures(table: Table) -> list[Figures]:
    """For each column, or row, that has one figure for each player. None at all for a log or a grid of games."""
    rows, columns = table.rows_of(Role.SCORE), table.columns_of(Role.SCORE)
    players, lines = (columns, rows) if table.across else (rows, columns)
    names = [name_key(line.player) for line in players]
    if len(set(names)) < len(names) or table.sheet_column is not None:
        return []
    lines = [line for line in lines[:50] if any(table.amounts(line, players))]
    if len(lines) > 4 or (len(lines) > 1 and not all(line.label.game or line.is_unknown for line in lines)):
        return []
    return [
        {name: value for name, value in zip(names, table.amounts(line, players), strict=True) if value}
        for line in lines
    ]


def _is_named(table: Table) -> bool:
    titles = [cell for row in table.block.captions for cell in table.block.cells(row)]
    return any(
        map(names_a_summary, titles if table.grid.alone else [*titles, table.grid.tab])
    ) or _sums_up_by_its_headings(table)


def _sums_up_by_its_headings(table: Table) -> bool:
    """A total beside an average, or beside a count of games, is of several games."""
    scores = table.columns_of(Role.SCORE)
    if table.columns_of(Role.SHEET, Role.DATE, Role.ROUND):
        return False
    if not all(line.label.field is Field.TOTAL or line.label.game for line in scores):
        return False
    counts = [line for line in table.columns if line.label.field is Field.GAMES_PLAYED]
    several = any((amount(text) or 0) > 1 for line in counts for text in table.texts(line, table.rows[:200]))
    return several or (len(scores) == 1 and any(line.label.field is Field.AVERAGE for line in table.columns))
