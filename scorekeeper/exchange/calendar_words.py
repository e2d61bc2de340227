"""The days of the week and the months, in the languages that a spreadsheet may have been saved in."""

from scorekeeper.event.model.names import folded

_WEEKS = (
    "monday tuesday wednesday thursday friday saturday sunday",
    "mon tue/tues wed/weds thu/thur/thurs fri sat sun",
    "montag dienstag mittwoch donnerstag freitag samstag/sonnabend sonntag",
    "lundi mardi mercredi jeudi vendredi samedi dimanche",
    "lunes martes miércoles jueves viernes sábado domingo",
    "lunedì martedì mercoledì giovedì venerdì sabato domenica",
    "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
    "måndag tisdag/tirsdag onsdag torsdag fredag lördag/lørdag söndag/søndag",
)
_SHORT_WEEKS = (
    "mo/ma tu/di we/mi/wo th/do fr/vr sa/za su/so/zo",
    "lun mar mer/mié jeu/jue/gio ven/vie sam/sáb dim/dom",
)
_YEARS = (
    "januar februar märz/mär/mrz april mai juni juli august september oktober/okt november dezember/dez",
    "janvier/janv février/févr mars avril/avr mai juin juillet/juil août septembre octobre novembre décembre/déc",
    "enero/ene febrero marzo abril/abr mayo junio julio agosto/ago septiembre octubre noviembre diciembre/dic",
    "gennaio febbraio marzo aprile maggio giugno/giu luglio/lug agosto settembre ottobre/ott novembre dicembre",
    "januari februari maart/mrt april mei/maj juni juli augustus/augusti september oktober november december",
)


def _places(lists: tuple[str, ...]) -> dict[str, int]:
    places = {word: at for words in lists for at, ways in enumerate(words.split()) for word in ways.split("/")}
    return places | {folded(word): at for word, at in places.items()}


WEEKDAYS = _places(_WEEKS)  # Monday is 0
SHORT_WEEKDAYS = _places(_SHORT_WEEKS)  # these are also names, so they count only in a run, or before a date
OTHER_MONTHS = _places(_YEARS)  # January is 0


def days_in_a_row(texts: list[str]) -> set[int]:
    """Where three or more shortened days follow one another, as in `Mo, Di, Mi`."""
    days = [SHORT_WEEKDAYS.get(text.lower().rstrip(".")) for text in texts]
    starts = [
        at for at, day in enumerate(days) if day is not None and days[at + 1 : at + 3] == [(day + 1) % 7, (day + 2) % 7]
    ]
    return {start + step for start in starts for step in range(3)}
