"""What an import read, so that tomorrow's version of the file can be told apart from corrections made here."""

from typing import NamedTuple

from scorekeeper.event.sheets.entries import Entry
from scorekeeper.event.sheets.sheet import Penalty


class SourceColumn(NamedTuple):
    name: str  # as the file spelled it
    player: str
    entries: tuple[Entry, ...]
    paper_total: int | None = None
    penalty: Penalty | None = None


class Source(NamedTuple):
    id: str  # up to its slash, it is the same for every sheet of one file and of its later versions
    sheet: str  # the sheet that it became, which may have gone since
    file: str
    place: str  # where in the file
    game: str
    number: str
    date: str
    columns: tuple[SourceColumn, ...]

    def with_ids(self, new_ids: dict[str, str]) -> "Source":
        columns = tuple(each._replace(player=new_ids.get(each.player, each.player)) for each in self.columns)
        return self._replace(sheet=new_ids.get(self.sheet, self.sheet), columns=columns)


class SavedAnswer(NamedTuple):
    about: str
    answer: str


class SavedMapping(NamedTuple):
    """What the organizer said of a table, so that tomorrow's version of it asks nothing."""

    id: str  # made from its headings
    headings: tuple[str, ...] = ()
    title: str = ""  # only where tables with these headings were answered differently
    whole: str = ""  # the role of the table itself
    columns: tuple[SavedAnswer, ...] = ()
    rows: tuple[SavedAnswer, ...] = ()
    named: tuple[SavedAnswer, ...] = ()  # for every line, or player, of a name
    ways: tuple[SavedAnswer, ...] = ()  # its game, what a dash means, and so on
    sample: tuple[tuple[str, ...], ...] = ()  # its first rows, by which a later version is known
