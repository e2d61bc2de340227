"""What a column's heading means, however it is spelled."""

import re
from enum import Enum, StrEnum, auto
from functools import lru_cache

from scorekeeper.event.names.text import folded
from scorekeeper.rules.cards import RANK_PLURALS, RANKS


class Field(StrEnum):
    PLAYER = auto()
    FIRST = auto()
    LAST = auto()
    GAME = auto()
    SHEET = auto()
    SITTING = auto()  # tells one game from another, but is no sheet's number
    ROUND = auto()
    WILD = auto()
    DATE = auto()
    TIMESTAMP = auto()
    SCORE = auto()
    TOTAL = auto()
    AVERAGE = auto()
    GAMES_PLAYED = auto()
    RESULT = auto()  # anything else that is worked out from scores
    EXTRA = auto()  # may be meant to add to the scores
    PENALTY = auto()
    PENALTY_REASON = auto()
    COUNTER = auto()  # usually numbers the rows
    ASIDE = auto()
    NOTE = auto()
    ID = auto()
    ROOM = auto()
    LABEL = auto()
    GROUP = auto()
    TEAM = auto()
    STATUS = auto()
    KEPT = auto()
    VERIFIED = auto()
    ACCEPTED = auto()
    DEALS = auto()
    PLAYER_STATUS = auto()
    PLAYOFFS = auto()
    NO_PRIZE = auto()
    FORMER_NAMES = auto()
    HOUSE = auto()
    OWN_GAMES = auto()
    DISTINCT = auto()
    KEPT_KNOWN = auto()


class Unit(Enum):
    """How a round's heading is worded."""

    BARE = auto()
    ROUND = auto()
    HOLE = auto()
    WILD = auto()


_SPELLINGS = {
    Field.PLAYER: "player, players, name, names, player name, full name, guest, guests, guest name, who, person, "
    "golfer, competitor, participant, contestant, entrant, member",
    Field.FIRST: "first name, first, given name, forename",
    Field.LAST: "last name, last, surname, family name",
    Field.GAME: "game, game type, game name, game played, game no, game number, game nr",
    Field.SHEET: "sheet, sheet no, sheet number, sheet num, sheet nr, sheet id, scoresheet",
    Field.SITTING: "table, table no, table number, tbl, match, match no, session, sitting, heat, day, night, evening, "
    "week, weekday, game id, match id, match number, table id, session id",
    Field.ROUND: "round, rounds, rnd, rd, round no, round number, hole, holes, hole no, hole number, hand, hand no, "
    "hand number, round id, deal",
    Field.WILD: "wild, wilds, wild card, wild cards, wild rank",
    Field.DATE: "date, date played, played on, game date, when",
    Field.TIMESTAMP: "timestamp, submitted, submitted at, start time, completion time, date time, date and time",
    Field.SCORE: "score, scores, points, pts, result, strokes, round score, game score, cards left",
    Field.TOTAL: "total, totals, tot, paper total, total on the paper, final total, total score, total points, "
    "final score, game total, sum",
    Field.AVERAGE: "average, averages, avg, ave, mean, award, median, average score, per game",
    Field.GAMES_PLAYED: "games, played, games played, gp, count, no of games, number of games, rounds played, "
    "wins, games won, losses, games lost",
    Field.RESULT: "computed total, grand total, subtotal, overall, running, running total, cumulative, so far, rank, "
    "ranking, place, position, pos, standing, winner, won, rounds won, holes cleared, best, worst, "
    "best game, lowest, highest, low, high, minimum, maximum, diff, difference, margin, behind, gap, lead, "
    "min, max, leader, front 9, back 9, front nine, back nine, check, net, to par, loser, against table, zeros",
    Field.EXTRA: "bonus, adjustment, adjust, extra, extras, fine, fines",
    Field.PENALTY: "penalty, penalties, penalty points",
    Field.PENALTY_REASON: "penalty reason, reason for penalty, reason for the penalty",
    Field.COUNTER: "no, nr, num, number, row",
    Field.ASIDE: "dealer, par, handicap, hcp, hcap, si, stroke index, yards, "
    "target, best possible, scratch, age, phone, mobile, tel, telephone, paid, fee, entry fee, deposit, amount, cost, "
    "price, owes, prize, winnings, time, year, nights, seat, scorer, scorekeeper, location, "
    "venue, town, city, country, address, zip, postcode, flight, cards, went out, out, signature, initials, "
    "number of players, no of players, minutes, duration, course, example, record, club record",
    Field.NOTE: "note, notes, comment, comments, remark, remarks",
    Field.ID: "id, player id, player no, player number, member id, member no, member number, guest id, guest no, "
    "badge, bib",
    Field.ROOM: "room, room no, room number, cabin, chalet, apartment, villa, email, email address",
    Field.LABEL: "label",
    Field.GROUP: "group, groups, division, category",
    Field.TEAM: "team, team name",
    Field.STATUS: "status, sheet status",
    Field.KEPT: "written as",
    Field.VERIFIED: "verified by",
    Field.ACCEPTED: "accepted rounds",
    Field.DEALS: "deals",
    Field.PLAYER_STATUS: "player status",
    Field.PLAYOFFS: "play off",
    Field.NO_PRIZE: "takes no prize",
    Field.FORMER_NAMES: "former names",
    Field.HOUSE: "house rules",
    Field.OWN_GAMES: "own games",
    Field.DISTINCT: "another game than",
    Field.KEPT_KNOWN: "writing confirmed",
}
# A word that is also somebody's name or a day's, like Dag or Jeu, is left out.
_TRANSLATIONS = {
    Field.PLAYER: "spieler, teilnehmer, joueur, joueurs, nom, jugador, jugadores, nombre, giocatore, nome, jogador, "
    "speler, naam, spelare, spiller, namn, navn, pelaaja, gracz, hráč, jméno, игрок, имя, 名前, 氏名, 姓名, 이름",
    Field.FIRST: "vorname, prénom, voornaam, förnamn, fornavn, imię",
    Field.LAST: "nachname, familienname, nom de famille, apellido, apellidos, cognome, achternaam, efternamn, "
    "etternavn, nazwisko",
    Field.GAME: "spiel, partie, juego, partida, gioco, partita, jogo, spel",
    Field.SITTING: "tisch, tag, jour, mesa, tavolo, giorno, tafel, bord, stół",
    Field.ROUND: "runde, loch, manche, trou, ronda, hoyo, buca, rodada, ronde, omgång, runda, rozdanie, kolo",
    Field.DATE: "datum, fecha, data, dato, дата, 日付, 日期",
    Field.TIMESTAMP: "zeitstempel, horodateur, marca temporal, tijdstempel",
    Field.SCORE: "punkte, ergebnis, résultat, puntos, puntuación, resultado, punti, punteggio, pontos, punten, poäng, "
    "poeng, pisteet, punkty, wynik, очки, 得点, 点数",
    Field.TOTAL: "summe, gesamt, somme, totale, somma, totaal, totalt, summa, yhteensä, razem, celkem, итого, "
    "合計, 合计, 합계",
    Field.AVERAGE: "schnitt, durchschnitt, mittelwert, moyenne, promedio, media, médiane, mediana, gemiddelde, snitt, "
    "keskiarvo, średnia, průměr, среднее, 平均",
    Field.GAMES_PLAYED: "spiele, parties, partidas, partite, gespeeld",
    Field.RESULT: "platz, rang, sieger, gewinner, siege, classement, gagnant, manches gagnées, puesto, posición, "
    "ganador, posizione, vincitore, plaats, winnaar, placering, miejsce, место, 順位",
    Field.ASIDE: "geber, alter, telefon, donneur, téléphone, repartidor, edad, teléfono, mazziere, deler, leeftijd",
    Field.NOTE: "bemerkung, bemerkungen, remarques, notas, opmerking",
    Field.ID: "mitgliedsnr, mitgliedsnummer, startnummer, lidnummer, dossard",
    Field.ROOM: "zimmer, zimmernummer, chambre, habitación, kamer",
}
_RANK_ROUNDS = {RANK_PLURALS[rank]: rank for rank in RANKS} | {f"{rank}s": rank for rank in range(2, 11)}
_RANK_ROUNDS |= {"deuces": 2}
_CARD_NAMES = {
    1: "ace a as ass asso aas",
    11: "jack j js bube valet jota fante boer",
    12: "queen q qs dame dama reina donna vrouw",
    13: "king k ks könig roi rey re heer koning",
}
_CARDS = {word: rank for rank, words in _CARD_NAMES.items() for word in words.split()}
_HOLES = ("hole", "holes", "h", "loch", "trou", "hoyo", "buca")
_ROUND = re.compile(r"(round|rnd|rd|r|hand|deal|hole|h)? ?(?:no )?0?([0-9]{1,2})(?:st|nd|rd|th| 0+| e 00)?(?: (.+))?")
_LONGEST = 120

NAME_FIELDS = frozenset({Field.PLAYER, Field.FIRST, Field.LAST})
DATE_FIELDS = frozenset({Field.DATE, Field.TIMESTAMP})
KEY_FIELDS = NAME_FIELDS | DATE_FIELDS | {Field.GAME, Field.SHEET, Field.SITTING, Field.ROUND, Field.WILD}
EXTRA_FIELDS = frozenset({Field.EXTRA, Field.PENALTY})
SUM_FIELDS = frozenset({Field.TOTAL, Field.AVERAGE, Field.GAMES_PLAYED, Field.RESULT})


@lru_cache(maxsize=16384)
def words_of(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(text).replace("'s", "s"))) if len(text) < _LONGEST else ""


_FIELDS = {
    words_of(each).replace(" ", ""): field
    for field, spellings in (*_TRANSLATIONS.items(), *_SPELLINGS.items())
    for each in spellings.split(", ")
}


def unit_of(word: str) -> Unit:
    return Unit.HOLE if word in _HOLES else Unit.ROUND if word else Unit.BARE


def round_of_card(text: str) -> int | None:
    """A, Jack and King name rounds only among other rounds, as they could also be players."""
    return _CARDS.get(text.casefold().removesuffix(" wild").replace("'", ""))


@lru_cache(maxsize=4096)
def round_heading(text: str) -> tuple[int, Unit] | None:
    words = words_of(text).removesuffix(" wild")
    if words in _RANK_ROUNDS:
        return _RANK_ROUNDS[words], Unit.WILD
    if not (match := _ROUND.fullmatch(words)):
        return None
    word, number, wild = match[1] or "", int(match[2]), match[3]
    if wild and wild != str(number) and (_RANK_ROUNDS | _CARDS).get(wild) != number:
        return None
    return number, Unit.WILD if wild else unit_of(word)


@lru_cache(maxsize=16384)
def field_of(text: str) -> Field | int | None:
    """A field, a round's number, or None for a heading that means nothing by itself."""
    if field := _FIELDS.get(words_of(text).replace(" ", "")):
        return field
    heading = round_heading(text)
    return heading[0] if heading else Field.COUNTER if text == "#" else None
