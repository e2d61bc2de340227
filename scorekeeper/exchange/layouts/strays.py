"""Tables that may have nothing to do with the event, judged against the rest of their file."""

import re

from scorekeeper.exchange.headers import NAME_FIELDS
from scorekeeper.exchange.layouts.answers import Role
from scorekeeper.exchange.layouts.cells import NUMBER
from scorekeeper.exchange.layouts.labels import Lexicon
from scorekeeper.exchange.layouts.tables import Table


def about_players(tables: list[Table], lexicon: Lexicon) -> list[Table]:
    """Words with no heading are players if the file has nothing else. Beside figures, someone must know them."""
    sure = [table for table in tables if not table.unsure and not table.why]
    known = set().union(*map(_names_in, sure))
    for table in tables:
        if table.unsure and not table.why:
            names = _names_in(table)
            scored = any(NUMBER in table.block.shape(row) for row in table.sample)
            alone = not sure and (not table.block.headings or table.columns_of(Role.SCORE) or table.findings.questions)
            if not alone and (not scored or 2 * len(names & known) < len(names)):
                table.leave_out("it has no players' scores")
    kept = [table for table in tables if not table.why]
    _doubt_strangers(kept, lexicon)
    _doubt_earlier_years(kept)
    return [table for table in kept if not table.why]


def _names_in(table: Table) -> set[str]:
    return {line.player.casefold() for line in (*table.rows, *table.columns)} - {""}


def _doubt_strangers(tables: list[Table], lexicon: Lexicon) -> None:
    """Figures of nobody who is named elsewhere may be a budget, or a key to the cards' values."""
    plain = [table for table in tables if table.has_rounds or table.fields.keys() & NAME_FIELDS or table.chosen]
    known = set().union(*map(_names_in, plain))
    has_sheets = any(table.has_rounds or table.sheet_column is not None for table in plain)
    for table in set(tables).difference(plain) if known else ():
        names = _names_in(table)
        if table.columns_of(Role.SCORE) and not table.owner and known.isdisjoint(names):
            titles = (
                table.grid.tab,
                *map(table.block.first_cell, table.block.captions),
                *(x.text for x in (*table.rows, *table.columns)),
            )
            of_games = any((said := lexicon.label(title)).game or "game" in said.sitting for title in titles)
            if has_sheets and 2 * sum(map(lexicon.is_person, names)) <= len(names) and not of_games:
                table.leave_out("none of its names is a player's")
            else:
                table.ask_whole(
                    "None of these names is anywhere else in the file. Are they players?", "They are players"
                )


def _doubt_earlier_years(tables: list[Table]) -> None:
    years = {table: match[0] for table in tables if (match := re.search(r"\b(19|20)[0-9]{2}\b", table.grid.tab))}
    latest = max(years.values(), default="")
    for table, year in years.items():
        if year < latest and table.columns_of(Role.SCORE) and not table.chosen and not table.caption.date:
            table.ask_whole(f"By its name, this tab is of {year}, and another is of {latest}.", "Import it")
