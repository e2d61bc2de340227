"""The names of weekdays and months, in the languages that a spreadsheet may have been saved in."""

from datetime import date, datetime
from functools import cache

from scorekeeper.event.names.text import folded

LANGUAGES = ("en", "de", "fr", "es", "it", "nl", "sv", "da", "no", "pt")
_SHORTEST = 3  # letters that a name may be cut to, as in Tues and Sept


class Calendar:
    """Names are in lower case, with and without their accents. Monday and January are 0."""

    def __init__(self) -> None:
        from dateutil import parser

        self.weekdays = _names("days", "wide", LANGUAGES) | _cut_short(_names("days", "wide", ("en",)))
        # Sam and Di are also people, so these count only where no name is expected.
        self.all_weekdays = _names("days", "abbreviated", LANGUAGES) | self.weekdays
        self.months = _names("months", "abbreviated", LANGUAGES) | _names("months", "wide", LANGUAGES)
        spellings = [tuple(name for name, month in self.months.items() if month == each) for each in range(12)]

        class Words(parser.parserinfo):
            MONTHS = spellings  # type: ignore[assignment]
            JUMP = [*parser.parserinfo.JUMP, "de", "er"]  # noqa: RUF012

        self._parser = parser.parser(Words(dayfirst=True))

    def parse(self, text: str, default: datetime) -> date:
        return self._parser.parse(text, default, ignoretz=True).date()


@cache
def calendar() -> Calendar:
    return Calendar()


def _names(kind: str, width: str, languages: tuple[str, ...]) -> dict[str, int]:
    from babel import localedata

    names = {}
    for language in reversed(languages):
        for number, name in localedata.load(language, merge_inherited=False)[kind]["format"][width].items():
            plain = name.lower().rstrip(".").partition("-")[0]
            names[plain] = names[folded(plain)] = number - (kind == "months")
    return names


def _cut_short(names: dict[str, int]) -> dict[str, int]:
    return {name[:end]: number for name, number in names.items() for end in range(_SHORTEST, len(name) + 1)}
