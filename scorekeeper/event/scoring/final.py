"""A game's final: who is in it, and the places that it gives."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from math import inf
from typing import NamedTuple

from scorekeeper.event.games.game import Game
from scorekeeper.event.games.game_rules import TieBreak
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.scoring.standings import InFinal, Standing, Tie, break_ties, final_order

_BY_PLACES = "level on points, so the standings before it decide"


class Finalists(NamedTuple):
    """Who would play the final, as the standings are."""

    seats: int
    sure: Sequence[Standing]
    tied: Sequence[Standing]  # more than there are seats left for, so the organizer picks

    @property
    def seats_left(self) -> int:
        return self.seats - len(self.sure)

    @property
    def rows(self) -> list[Standing]:
        return [*self.sure, *self.tied]

    def settled_by(self, seated: Collection[str]) -> "Finalists":
        """With no tie, if the right number of the tied are among these."""
        picked = [row for row in self.tied if row.player.id in seated]
        return Finalists(self.seats, [*self.sure, *picked], []) if len(picked) == self.seats_left else self

    def misfits(self, seated: Collection[str]) -> set[str]:
        """The players who should have a seat and have none, or the other way round."""
        sure, tied = ({row.player.id for row in rows} for rows in (self.sure, self.tied))
        is_a_fair_pick = len(tied.intersection(seated)) == self.seats_left
        return (sure ^ (set(seated) - tied)) | (set() if is_a_fair_pick else tied)


def in_line(rows: Sequence[Standing], game: str) -> list[Standing]:
    """Those who could be given a seat, best first."""
    return [row for row in rows if row.place and game not in row.player.stood_down]


def finalists(candidates: Sequence[Standing], seats: int) -> Finalists:
    if not 0 < seats < len(candidates) or candidates[seats].place != candidates[seats - 1].place:
        return Finalists(seats, candidates[:seats], [])
    tied = [row for row in candidates if row.place == candidates[seats].place]
    return Finalists(seats, candidates[: candidates.index(tied[0])], tied)


def after_final(
    before: Sequence[Standing],
    totals: Mapping[str, int | None],
    game: Game,
    house: HouseRules,
    champions: Collection[str] | None = None,
) -> list[Standing]:
    """`totals` has None for a part-player. For a group, `champions` are those who won the final among everyone."""

    def order(row: Standing) -> tuple[object, ...]:
        return *final_order(row, game), row.place or inf

    entered = [
        row._replace(final=InFinal(totals[row.player.id], row.place))
        if row.player.id in totals and not row.player.withdrawn
        else row
        for row in before
    ]
    playoff = [each for each in house.of(game).tie_breaks if each is TieBreak.PLAYOFF]
    rows: list[Standing] = []
    for _, equal in groupby(sorted((row for row in entered if row.place or row.final), key=order), key=order):
        level = {row.player.id: row for row in equal}
        for group, tie in break_ties([(row.player, row.tally) for row in level.values()], game, playoff):
            place = len(rows) + 1
            rows += [_placed(level[player.id], place, tie) for player, _ in group]
    if champions is None:
        champions = [row.player.id for row in rows if row.place == 1]
    scored = [row.final.total for row in rows if row.final]
    return [_noted(row, champions, scored) for row in rows] + [row for row in entered if not (row.place or row.final)]


def _placed(row: Standing, place: int, tie: Tie | None) -> Standing:
    """What parted equal averages still explains the order of those who were not in the final."""
    if not tie and not row.final and row.tie and row.tie.decided_by:
        tie = row.tie
    return row._replace(place=place, tie=tie, note=tie.note if tie else "")


def _noted(row: Standing, champions: Collection[str], scored: list[int | None]) -> Standing:
    if not row.final:
        return row
    total = row.final.total
    if total is None:
        feat = "played part of the final"
    elif row.player.id in champions:
        feat = f"{'jointly ' * (len(champions) > 1)}won the final with {total}"
    else:
        feat = f"scored {total} in the final"
    tie = row.note or _BY_PLACES * (total is not None and scored.count(total) > 1)
    return row._replace(final=row.final._replace(feat=feat), note=f"{feat}, {tie}" if tie else feat)
