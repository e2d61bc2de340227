"""Other organizers' spreadsheets: each is read rightly, or asks, and is never misread."""

import csv
import io
import shlex

import openpyxl
import pytest

from scorekeeper.cli import main
from scorekeeper.errors import AmbiguousError, RefusedError, UnreadableError
from scorekeeper.exchange.mapping.answers import parse_roles
from tests.benchmarks.layouts.files import sample
from tests.benchmarks.layouts.judging import Verdict, counted_totals, judge
from tests.exchange.saving import saved, typed
from tests.support import import_file

ANN, BOB = [25, 0, 54, 0, 48, 20, 62, 15, 0, 0, 14, 26, 22], [0, 15, 24, 32, 0, 0, 0, 0, 35, 28, 0, 0, 0]
DI = [5, 6, 7, 8, 9, 30, 11, 12, 3, 14, 15, 6, 17]
ADA, BEN, CY = [3, 5, 0, 7, 2, 9, 4, 1, 6], [8, 2, 6, 4, 10, 0, 3, 5, 7], [1, 9, 2, 8, 3, 7, 4, 6, 1]
R13, H9 = list(range(1, 14)), list(range(1, 10))
RUMMY, GOLF = {"Ann": [286], "Bob": [134]}, {"Ada": [37], "Ben": [45]}
GRID = {"Ann": [190, 200, 215], "Bob": [240, 250]}


def text(*rows):
    """A list within a row is spread over its cells."""
    spread = ([each for cell in row for each in (cell if isinstance(cell, list) else [cell])] for row in rows)
    return "".join(",".join(map(str, row)) + "\n" for row in spread)


def down(*columns):
    """The same, a column at a time."""
    rows = [line.split(",") for line in text(*columns).splitlines()]
    return text(*([row[at] if at < len(row) else "" for row in rows] for at in range(max(map(len, rows)))))


def book(hidden=(), **tabs):
    made = openpyxl.Workbook()
    made.remove(made.active)
    for name, content in tabs.items():
        tab = made.create_sheet(name.replace("_", " "))
        for row in typed(csv.reader(io.StringIO(content))):
            tab.append(row)
    for line in hidden:
        (tab.row_dimensions if isinstance(line, int) else tab.column_dimensions)[line].hidden = True
    return saved(made)


def running(scores):
    return [sum(scores[: at + 1]) for at in range(len(scores))]


def each(work, *columns):
    return [work(values) for values in zip(*columns, strict=True)]


GAME_1 = down(["Round", R13], ["Ann", ANN], ["Bob", BOB])
GAME_2 = down(["Round", R13], ["Ann", BOB], ["Di", DI])
BOTH = {"Ann": [134, 286], "Bob": [134], "Di": [143]}
HOLES = down(["Hole", H9], ["Ada", ADA], ["Ben", BEN])
TOTALS = "Name,Total\nAnn,200\nBob,250\nDi,170\n", "Name,Total\nAnn,190\nBob,240\nDi,230\n"
TWO_TOTALS = {"Ann": [190, 200], "Bob": [240, 250], "Di": [170, 230]}
RISING = down(["Round", R13], ["Cy", "-,8,-,20,-,27,-,41,-,52,-,60,-"], ["Di", "30,-,55,-,61,-,70,-,74,-,81,-,88"])

# Each is a file, everybody's game totals, and the game to give if it is asked for.
READ = {
    "Max alone": (HOLES + "\n" + down(["Hole", H9], ["Max", CY]), GOLF | {"Max": [41]}),
    "a tab for Max": (
        book(Max="Date,Golf\n2026-07-01,41\n", Ada="Date,Golf\n2026-07-01,37\n"),
        {"Max": [41], "Ada": [37]},
    ),
    "eighteen holes and spare columns": (
        text(["Name", [f"Hole {n}" for n in range(1, 33)]], ["Ada", ADA, CY], ["Ben", BEN]),
        {"Ada": [37, 41], "Ben": [45]},
    ),
    "equal totals at a table that plays on": (
        "Table,Name,Golf\n1,Ada,37\n1,Ben,45\n1,Ada,37\n1,Ben,40\n",
        {"Ada": [37, 37], "Ben": [40, 45]},
    ),
    "numbered rows with a tie": ("No,Name,Golf\n1,Ada,37\n2,Ben,45\n2,Cy,45\n", GOLF | {"Cy": [45]}),
    "a heading typed twice": ("Hole,Ada,Ben\n" + HOLES, GOLF),
    "a total still to come": ("Game,Sheet,Player,Total\nGolf,1,Ada,37\nGolf,2,Ben,45\nGolf,3,Ben,\n", GOLF),
    "a total under the dates": (
        text(["Date", "Hole", "Ada"], *(["2026-07-01", *each] for each in enumerate(ADA, 1)), ["Total", 45, 37]),
        {"Ada": [37]},
    ),
    "two games under one number": ("Rummy\nSheet,Name,G1,G2,G3\n1,Ann,200,215,190\n1,Bob,250,240,\n", GRID),
    "a game of totals beside sheets": (
        book(A=GAME_1, Game_2="Rummy\nName,Total\nAnn,190\nBob,240\n"),
        {"Ann": [190, 286], "Bob": [134, 240]},
    ),
    "budget and notes": (book(A=GAME_1, B="Item,Cost\nCups,45\nCards,12\n", C="Read this\nAsk Olga\n"), RUMMY),
    "foreign games": ("Spieler;Spiel 1;Spiel 2;Spiel 3;Summe\nAnn;200;215;190;605\nBob;250;240;;490\n", GRID, "rummy"),
    "game in the corner": ("Game,1,2,3\nAnn,200,215,190\nBob,250,240,\n", GRID, "rummy"),
    "dates under games": (
        "Player,Game 1,Game 2,Game 3\n,1 Jul,2 Jul,3 Jul\nAnn,200,215,190\nBob,250,240,\n",
        GRID,
        "rummy",
    ),
    "both games in a grid": (
        "Name,Rummy 1,Rummy 2,Golf 1,Rummy total\nAnn,200,215,40,415\nBob,250,,50,250\n",
        {"Ann": [40, 200, 215], "Bob": [50, 250]},
    ),
    "both games, merged": (
        "Name,Rummy,,Golf,\n,Mon,Tue,Mon,Tue\nAnn,200,215,40,\nBob,250,,50,52\n",
        {"Ann": [40, 200, 215], "Bob": [50, 52, 250]},
    ),
    "a total for each game": (
        "Name,Rummy,Golf,Total\nAnn,200,40,240\nBob,250,50,300\n",
        {"Ann": [40, 200], "Bob": [50, 250]},
    ),
    "too many for a table": (
        "Name,Mon\n" + "".join(f"Guest {n},{100 + n * n}\n" for n in range(14)),
        {f"Guest {n}": [100 + n * n] for n in range(14)},
        "rummy",
    ),
    "row for each day": (
        "Date,Ann,Bob,Winner\n2026-07-01,200,250,Ann\n2026-07-02,215,240,Ann\n2026-07-02,190,,Ann\nTotal,605,490,\n",
        GRID,
        "rummy",
    ),
    "game rows name the game": (
        "Game,Ann,Bob\nRummy,200,250\nGolf,40,50\nRummy,215,240\n",
        {"Ann": [40, 200, 215], "Bob": [50, 240, 250]},
    ),
    "practice": ("Player,Practice,Game 1,Game 2,Game 3\nAnn,90,200,215,190\nBob,95,250,240,\n", GRID, "rummy"),
    "log with merged names": ("Name,Game,Score\nAnn,1,200\n,2,215\n,3,190\nBob,1,250\n,2,240\n", GRID, "rummy"),
    "log with subtotals": (
        "Name,Day,Score\nAnn,Mon,200\nAnn,Tue,215\nAnn,Wed,190\nAnn Total,,605\n"
        "Bob,Mon,250\nBob,Tue,240\nBob Total,,490\nGrand Total,,1095\n",
        GRID,
        "rummy",
    ),
    "same total twice": (
        "Date,Name,Score\n2026-07-01,Ada,40\n2026-07-01,Ada,40\n2026-07-01,Ada,46\n",
        {"Ada": [40, 40, 46]},
        "golf",
    ),
    "a tab for each player": (
        book(Ann="Game,Score\n1,200\n2,215\n3,190\nTotal,605\n", Bob="Game,Score\n1,250\n2,240\n"),
        GRID,
        "rummy",
    ),
    "a tab of holes for each": (
        book(Ada=text(["Date", H9], ["2026-07-01", ADA]), Ben=text(["Date", H9], ["2026-07-01", BEN])),
        GOLF,
        "golf",
    ),
    "card names": (down(["Wild", "Ace", R13[1:10], "Jack", "Queen", "King"], ["Ann", ANN], ["Bob", BOB]), RUMMY),
    "cards across": (text(["Name", "A", R13[1:10], "J", "Q", "K"], ["Ann", ANN], ["Bob", BOB]), RUMMY),
    "round and dealer": (
        down(["Round", R13], ["Dealer", ["Ann", "Bob"] * 6], ["Wild", R13], ["Ann", ANN], ["Bob", BOB]),
        RUMMY,
    ),
    "score and total under names": (
        down(
            ["", "Round", R13],
            ["Ann", "Score", ANN],
            ["", "Total", running(ANN)],
            ["Bob", "Score", BOB],
            ["", "Total", running(BOB)],
        ),
        RUMMY,
    ),
    "subtotal part way": (
        down(
            ["Round", R13[:7], "Total", R13[7:], "Total"],
            ["Ann", ANN[:7], 209, ANN[7:], 286],
            ["Bob", BOB[:7], 71, BOB[7:], 134],
        ),
        RUMMY,
    ),
    "totals on top": (down(["Hole", "Total", H9], ["Ada", 37, ADA], ["Ben", 45, BEN]), GOLF),
    "Max the player": (down(["Hole", H9], ["Ada", ADA], ["Ben", BEN], ["Max", CY]), GOLF | {"Max": [41]}),
    "names that are words": (
        down(["Hole", H9], ["May", ADA], ["King", BEN], ["Sun", CY]),
        {"May": [37], "King": [45], "Sun": [41]},
    ),
    "rows that are words": (
        text(["Name", H9], ["May", ADA], ["Tom Price", BEN], ["Sun Li", CY]),
        {"May": [37], "Tom Price": [45], "Sun Li": [41]},
    ),
    "par row": (text(["Hole", H9], ["Par", [4] * 9], ["Ada", ADA], ["Ben", BEN]), GOLF),
    "place row": (HOLES + "Total,37,45\nPlace,1,2\nWinner,Ada,\nHandicap,3,4\n", GOLF),
    "side by side with no gap": (down(["Hole", H9], ["Ada", ADA], ["Hole", H9], ["Ben", BEN]), GOLF),
    "two games in a row": (
        text(["Name", H9, "Total", H9, "Total", "Total"], ["Ada", ADA, 37, BEN, 45, 82], ["Ben", BEN, 45, CY, 41, 86]),
        {"Ada": [37, 45], "Ben": [41, 45]},
    ),
    "one total for two games": (
        down(["Hole", H9, H9, "Total"], ["Ada", ADA, BEN, 82], ["Ben", BEN, CY, 86]),
        {"Ada": [37, 45], "Ben": [41, 45]},
    ),
    "games over names": (
        down(["", "Round", R13], ["Game 1", "Ann", ANN], ["", "Bob", BOB], ["Game 2", "Ann", BOB], ["", "Di", DI]),
        BOTH,
    ),
    "captions under one heading": (
        text(["Name", R13], ["Table 1"], ["Ann", ANN], ["Bob", BOB], ["Table 2"], ["Ann", BOB], ["Di", DI]),
        BOTH,
    ),
    "spacer columns": (
        text(["Name", "", R13, "", "Total"], ["Ann", "", ANN, "", 286], ["Bob", "", BOB, "", 134]),
        RUMMY,
    ),
    "a spacer after the keys": ("Game,Sheet,,Player,Total\nGolf,1,,Ada,37\nGolf,2,,Ben,45\n", GOLF),
    "a guest alone": (
        text(["Date", "Hole", "Guest"], *(["2026-07-01", *at] for at in enumerate(ADA, 1))),
        {"Guest": [37]},
    ),
    "roster in the margin": (down(["Players", "Ada", "Ben"], [""], ["Hole", H9], ["Ada", ADA], ["Ben", BEN]), GOLF),
    "facts above": (f"Event:,Harbour Week\nYear:,2026\nSheet:,7,Date:,4 July 2026\n\n{HOLES}", GOLF),
    "rounds of a tournament": (
        text(
            ["Round", "Table", "Name", R13],
            [1, 1, "Ann", ANN],
            [1, 1, "Bob", BOB],
            [2, 1, "Ann", BOB],
            [2, 1, "Di", DI],
        ),
        BOTH,
    ),
    "two tables, unmarked": (
        text(["Name", R13], ["Ann", ANN], ["Bob", BOB], ["Cy", ANN], ["Di", BOB]),
        RUMMY | {"Cy": [286], "Di": [134]},
    ),
    "empty rows of a template": (
        text(["Name", H9, "Total"], ["Ada", ADA, 37], ["Ben", BEN, 45], ["", [""] * 9, 0]),
        GOLF,
    ),
    "golf club totals": ("Pine Hills Golf Club\nName,Total\nAnn,286\nBob,134\n", RUMMY, "rummy"),
    "golf week, rummy sheet": (f"Golf week 2026\n{GAME_1}", RUMMY),
    "other headings further down": (
        "Game,Sheet,Player,Total\nGolf,1,Ada,37\nSheet,Game,Total,Player\n2,Golf,45,Ben\n",
        GOLF,
    ),
    "hidden round": (book(hidden=["B", "C"], A=text(["Name", H9], ["Ada", ADA], ["Ben", BEN])), GOLF),
    "hidden player": (book(hidden=["D"], A=down(["Hole", H9], ["Ada", ADA], ["Ben", BEN], ["Cy", CY])), GOLF),
    "ids that repeat": (
        "Player ID,Name,Score\n7,Pat,40\n9,Pat,60\n7,Pat,44\n",
        {"Pat (Player ID 7)": [40, 44], "Pat (Player ID 9)": [60]},
        "golf",
    ),
    "eighteen holes": (
        down(["Hole", list(range(1, 19)), "Total"], ["Ada", ADA, BEN, 82], ["Ben", BEN, CY, 86]),
        {"Ada": [37, 45], "Ben": [41, 45]},
    ),
    "a numbered sheet and one with none": (
        text(["Sheet 4"], ["Name", R13], ["Ann", ANN], ["Bob", BOB], ["Name", R13], ["Cy", BOB], ["Di", DI]),
        RUMMY | {"Cy": [134], "Di": [143]},
    ),
    "a form with two name columns": (
        "ID,Name,Your name,Golf score\n1,,Ada,37\n2,,Ben,45\n3,,Cy,41\n",
        GOLF | {"Cy": [41]},
    ),
    "names in two rows": (
        down(["Hole", "", H9], ["Ada", "Lind", ADA], ["Ben", "Marsh", BEN]),
        {"Ada Lind": [37], "Ben Marsh": [45]},
    ),
    "places for more players": (down(["Hole", H9], ["Ada", ADA], ["Ben", BEN], ["Player 3"]), GOLF),
    "the best in every hole": (
        text(["Sheet", "Name", H9], [1, "Ada", ADA], [1, "Ben", BEN], [1, "Tot", each(min, ADA, BEN)]),
        GOLF | {"Tot": [21]},
    ),
    "a note of practice": ("Name,Golf,Notes\nAda,37,\nBen,45,\nBen,20,practice\n", GOLF),
    "the lowest of one game each": (
        "Name,G1,G2,Min,Total\nAda,57,,57,57\nBen,,57,57,57\n",
        {"Ada": [57], "Ben": [57]},
        "golf",
    ),
    "full-width": ("Name,Game １,Game ２,Game ３\nAnn,２００,２１５,１９０\nBob,250,240,\n", GRID, "rummy"),
}

# Each is a file, the answers that it needs, and everybody's totals then.
ASKED = {
    "a round with no heading under its game": (
        text(["Name", "Game 1", [""] * 8, "Game 2"], ["", H9, "", H9[1:]], ["Ada", ADA, BEN]),
        "--role K=score --game golf",
        {"Ada": [37, 45]},
    ),
    "a total that is not the score": ("Rummy\nName,Score,Total\nAnn,266,286\nBob,134,134\n", "--role B=ignored", RUMMY),
    "totals beside an average": ("Rummy\nName,Total,Average\nAnn,286,22\nBob,134,10\n", "--role A2:C4=score", RUMMY),
    "players by their ids": ("Golf\nPlayer ID,Score\n7,37\n9,45\n", "--role A=player", {"7": [37], "9": [45]}),
    "a penalty in its game": (HOLES + "Penalty,5,0\nTotal,42,45\n", "--role 11=part --game golf", GOLF | {"Ada": [42]}),
    "a remark": ("Name,Golf,Notes\nAda,37,\nBen,45,\nBen,9,rained off\n", "--role '[rained off]=ignored'", GOLF),
    "totals so far, from nothing": (
        "Golf\nGame,Ada,Ben\n1,30,0\n2,70,45\n3,105,95\n",
        "--scores running --zero blank",
        {"Ada": [30, 35, 40], "Ben": [45, 50]},
    ),
    "sum tab": (book(A="Name,Total\nAnn,420\nBob,134\nDi,143\n", B=GAME_1, C=GAME_2), "--role A!=ignored", BOTH),
    "log with numbered rows": (
        "Rummy\nID,Name,Score\n1,Ann,200\n2,Bob,250\n3,Ann,215\n4,Bob,240\n5,Ann,190\n",
        "--namesakes one",
        GRID,
    ),
    "pairs in a row": (
        "Date,Player 1,Player 2,Score 1,Score 2\n2026-07-01,Ann,Bob,200,250\n"
        "2026-07-02,Bob,Ann,240,215\n2026-07-03,Ann,,190,\n",
        "--role B:C=player --role D:E=score --game rummy",
        GRID,
    ),
    "a total beside its parts": (
        "Rummy\nPlayer,Birds,Eggs,\nAnn,280,6,286\nBob,130,4,134\n",
        "--role B:C=part --role D=total",
        RUMMY,
    ),
    "subtotals beside the total": (
        text(["Golf"], ["Name", H9, "f4", "b5", "Total"], ["Ada", ADA, 15, 22, 37], ["Ben", BEN, 20, 25, 45]),
        "--role K:L=total",
        GOLF,
    ),
    "a row of totals under the games": (
        "Rummy\nGame,Ann,Bob\n1,200,250\n2,215,240\n3,190,\nZork,605,490\n",
        "--role 6=total",
        GRID,
    ),
    "captions in words": (
        text(["Name", R13], ["Game one"], ["Ann", ANN], ["Bob", BOB], ["Second game"], ["Ann", BOB], ["Di", DI]),
        "--role 2,5=ignored",
        BOTH,
    ),
    "mean tab": (book(A=GAME_1, B=GAME_2, C="Player,Score\nBob,134\nDi,143\nAnn,210\n"), "--role C!=ignored", BOTH),
    "rank tab": (book(A=GAME_1, B=GAME_2, C="Player,Points\nBob,1\nDi,2\nAnn,3\n"), "--role C!=ignored", BOTH),
    "grid of the same games": (
        book(A=GAME_1, B=GAME_2, C="Name,Game 1,Game 2\nAnn,286,134\nBob,134,\nDi,,143\n"),
        "--role C!=ignored",
        BOTH,
    ),
    "totals tabs": (book(A=TOTALS[0], B=TOTALS[1]), "--role A!=score --role B!=score --game rummy", TWO_TOTALS),
    "totals tabs and their sum": (
        book(A=TOTALS[0], B=TOTALS[1], Game3="Name,Total\nAnn,390\nBob,490\nDi,400\n"),
        "--role A!=score --role B!=score --role Game3!=ignored --game rummy",
        TWO_TOTALS,
    ),
    "summary under the sheets": (f"{GAME_1}\n{GAME_2}\nAnn,420\nBob,134\nDi,143\n", "--role 31:33=ignored", BOTH),
    "summary under a log": (
        "Name,Score\nAnn,200\nBob,250\nAnn,190\nBob,240\n\nStandings\nAnn,390\nBob,490\n",
        "--role A8:B9=ignored --game rummy",
        {"Ann": [190, 200], "Bob": [240, 250]},
    ),
    "sums under a log": (
        "Name,Score\nAnn,200\nBob,250\nAnn,190\nBob,240\n\nName,Score\nAnn,390\nBob,490\n",
        "--role A7:B9=ignored --game rummy",
        {"Ann": [190, 200], "Bob": [240, 250]},
    ),
    "copied tab": (book(A=GAME_1, Copy_of_A=GAME_1), "--repeats once", RUMMY),
    "sum called a game": (
        "Player,Game 1,Game 2,Game 3,Game 4\nAnn,200,215,190,605\nBob,250,240,,490\n",
        "--role E=derived --game rummy",
        GRID,
    ),
    "sum first": (
        "Player,Zork,Mon,Tue,Wed\nAnn,605,200,215,190\nBob,490,250,240,\n",
        "--role B=ignored --game rummy",
        GRID,
    ),
    "mean, best and rank unnamed": (
        "Player,G1,G2,G3,Xa,Xb,Xc\nAnn,200,215,190,202,190,1\nBob,250,240,,245,240,2\n",
        "--role E:G=derived --game rummy",
        GRID,
    ),
    "games with names": (
        "Player,Beach,Pool,Terrace,Total\nAnn,200,215,190,605\nBob,250,240,,490\n",
        "--role B:D=score --scores totals --game rummy",
        GRID,
    ),
    "rows with names": (
        "Where,Ann,Bob\nBeach,200,250\nPool,215,240\nTerrace,190,\nTotal,605,490\n",
        "--role A=sheet --game rummy",
        GRID,
    ),
    "log with no heading": (
        "2026-07-01,Ann,200\n2026-07-01,Bob,250\n2026-07-02,Ann,215\n2026-07-02,Bob,240\n2026-07-03,Ann,190\n",
        "--role A=date --role B=player --role C=score --game rummy",
        GRID,
    ),
    "winner and loser": (
        "Winner,Score,Loser,Score\nAnn,200,Bob,250\nAnn,215,Bob,240\n",
        "--role A,C=player --game rummy",
        {"Ann": [200, 215], "Bob": [240, 250]},
    ),
    "form with an email": (
        "Timestamp,Email Address,Name,Game,Score,Comments\n7/13/2026 20:01:02,a@x.org,Ann,Rummy,286,fun\n"
        "7/13/2026 20:02:02,b@x.org,Bob,Rummy,134,\n",
        "--role [fun]=score",
        RUMMY,
    ),
    "no heading": (
        text(["Ann", ANN, 286], ["Bob", BOB, 134]),
        "--role A=player --role B:N=score --role O=total --scores rounds",
        RUMMY,
    ),
    "no round labels": (down(["Ann", ANN], ["Bob", BOB]), "--scores rounds", RUMMY),
    "no round labels, with sums": (
        down(["Ann", ANN, 286], ["Bob", BOB, 134]),
        "--scores rounds --role 15=total",
        RUMMY,
    ),
    "unlabelled sums": (down(["Round", R13, ""], ["Ann", ANN, 286], ["Bob", BOB, 134]), "--role 15=total", RUMMY),
    "foreign rounds": (
        down(["Kierros", R13, "Yhteensä"], ["Ann", ANN, 286], ["Bob", BOB, 134]),
        "--role A=round",
        RUMMY,
    ),
    "running beside scores": (
        down(["Round", R13], ["Ann", ANN], ["", running(ANN)], ["Bob", BOB], ["Bob so far", running(BOB)]),
        "--role C=ignored",
        RUMMY,
    ),
    "sum headed 10": (text(["Golf"], ["Name", H9, 10], ["Ada", ADA, 37], ["Ben", BEN, 45]), "--role K=total", GOLF),
    "sum row first": (
        text(["Name", H9], ["Zork", each(sum, ADA, BEN)], ["Ada", ADA], ["Ben", BEN]),
        "--role 2=ignored",
        GOLF,
    ),
    "Max the highest": (
        down(["Hole", H9], ["Ada", ADA], ["Ben", BEN], ["Min", each(min, ADA, BEN)], ["Max", each(max, ADA, BEN)]),
        "--role D:E=derived",
        GOLF,
    ),
    "notes in the margin": (
        down(["Hole", H9], ["Ada", ADA], ["Ben", BEN], [""], ["Prizes", "Cup", "Hat"], ["", 20, 5]),
        "--role E:F=ignored",
        GOLF,
    ),
    "who dealt, in Finnish": (
        down(["Hole", H9], ["Ada", ADA], ["Ben", BEN], ["Jakaja", ["Ada", "Ben"] * 4]),
        "--role D=ignored",
        GOLF,
    ),
    "a log in Finnish": (
        text(
            ["Pelaaja", "Reikä", "Kortit"],
            *([name, *each] for name, scores in (("Ada", ADA), ("Ben", BEN)) for each in enumerate(scores, 1)),
        ),
        "--role B=round --role C=score --game golf",
        GOLF,
    ),
    "a key to the cards": (
        down(["Round", R13], ["Ann", ANN], ["Bob", BOB], [""], ["Card", "Ace", "Face"], ["Points", 1, 10]),
        "--role E1:F3=ignored",
        RUMMY,
    ),
    "games with no heading": (
        "Fumi,200,215,190\nAni,250,240,\n",
        "--role A=player --role B:D=score --scores totals --game rummy",
        {"Fumi": GRID["Ann"], "Ani": GRID["Bob"]},
    ),
    "a name over each run": (
        "Ann\n1 Jul,200\n2 Jul,215\n3 Jul,190\n\nBob\n1 Jul,250\n2 Jul,240\n",
        "--role 1,6=player --role A=date --role B=score --game rummy",
        GRID,
    ),
    "a summary under other names": (
        book(A=TOTALS[0], B=TOTALS[1], C="Name,Total\n1. Ann,390\n2. Di,400\n3. Bob,490\n"),
        "--role C!=ignored --role A!=score --role B!=score --game rummy",
        TWO_TOTALS,
    ),
    "two sheets and their sum": (
        book(
            A=HOLES,
            B=down(["Hole", H9], ["Ada", CY], ["Ben", ADA]),
            C=down(["Hole", H9], ["Ada", each(sum, ADA, CY)], ["Ben", each(sum, BEN, ADA)]),
        ),
        "--role C!=ignored",
        {"Ada": [37, 41], "Ben": [37, 45]},
    ),
    "games that look like totals so far": (
        ",Ann,Bob,Cy\nG1,207,193,\nG2,,,182\nG3,247,318,\nZork,454,511,182\n",
        "--role 5=ignored --game rummy",
        {"Ann": [207, 247], "Bob": [193, 318], "Cy": [182]},
    ),
    "dashes": (GAME_1.replace(",0", ",-"), "--dash zero", RUMMY),
    "dashes for games": ("Rummy\nName,G1,G2,G3\nAnn,200,215,190\nBob,250,240,-\n", "--dash blank", GRID),
    "zeros for games": ("Rummy\nName,G1,G2,G3\nAnn,200,215,190\nBob,250,240,0\n", "--zero blank", GRID),
    "a row of zeros": (text(["Name", H9], ["Ada", ADA], ["Ben", BEN], ["Cy", [0] * 9]), "--zero blank", GOLF),
    "blanks for zeros": (GAME_1.replace(",0", ","), "--empty zero", RUMMY),
    "running": (down(["Round", R13], ["Ann", running(ANN)], ["Bob", running(BOB)]), "--scores running", RUMMY),
    "running, with totals": (
        text(["Name", R13, "Total"], ["Ann", running(ANN), 286], ["Bob", running(BOB), 134]),
        "--scores running",
        RUMMY,
    ),
    "running, with dashes": (RISING, "--dash zero --scores running", {"Cy": [60], "Di": [88]}),
    "running, with zeros": (RISING.replace("-", "0"), "--scores running", {"Cy": [60], "Di": [88]}),
    "summary across": (
        book(A=GAME_1, B=GAME_2, C=",Ann,Bob,Di\nTotal,420,134,143\nGames,2,1,1\n"),
        "--role C!=ignored",
        BOTH,
    ),
    "one player's holes, summed up": (
        book(
            A=down(["Hole", H9], ["Ada", ADA]),
            B=down(["Hole", H9], ["Ada", CY]),
            Summary=down(["Hole", H9], ["Ada", each(sum, ADA, CY)]),
        ),
        "--role Summary!=ignored",
        {"Ada": [37, 41]},
    ),
    "games in the corner": (
        text(["Game 1", R13], ["Ann", ANN], ["Bob", BOB], ["Game 2", R13], ["Ann", BOB], ["Di", DI]),
        "--role 4=heading",
        BOTH,
    ),
    "running in rows": (text(["Name", H9], ["Ada", running(ADA)], ["Ben", running(BEN)]), "--scores running", GOLF),
    "rounds that are games": (
        "Rummy\nName,Round 1,Round 2,Round 3\nAnn,200,215,190\nBob,250,240,\n",
        "--scores totals",
        GRID,
    ),
    "games that are rounds": ("Rummy\n" + GAME_1.replace("Round", "Game"), "--scores rounds", RUMMY),
    "a number for a name": (down(["Hole", H9], ["Ada", ADA], ["Ben", BEN], [4, CY]), "--role D=ignored", GOLF),
    "a surname": (
        text(["Name", H9], ["Ada", ADA], ["Ben", BEN], ["Best", CY]),
        "--role 4=score",
        GOLF | {"Best": [41]},
    ),
    "a penalty": (HOLES + "Penalty,5,0\n", "--role 11=ignored", GOLF),
    "an unknown game": ("Rummy\nName,Mon,Tue,Gala\nAnn,200,215,190\nBob,250,240,\n", "--role D=score", GRID),
    "an unknown score": ("Rummy\nName,Tulos\nAnn,286\nBob,134\n", "--role B=score", RUMMY),
    "a garbled round": (text(["Name", 1, "Tow", R13[2:]], ["Ann", ANN], ["Bob", BOB]), "--role C=score", RUMMY),
    "a sum of one figure": ("Rummy\nName,Score\nAnn,286\nBob,134\nZork,420\n", "--role 5=ignored", RUMMY),
    "a stale summary": (
        book(A=GAME_1, B=GAME_2, C="Name,Total\nAnn,425\nBob,134\nDi,143\n"),
        "--role C!=ignored",
        BOTH,
    ),
    "a wrong leaderboard": (
        book(A=GAME_1, Leaderboard="Name,Total\nAnn,280\nBob,130\n"),
        "--role Leaderboard!=ignored",
        RUMMY,
    ),
    "last year": (book(A=GAME_1, Last_year=GAME_2), "--role 'Last year!=ignored'", RUMMY),
    "a hidden game": (
        book(hidden=["D"], Rummy="Name,G1,G2,G3\nAnn,200,215,190\nBob,250,240,\n"),
        "--role D=score",
        GRID,
    ),
    "sent twice": (
        "Timestamp,Name,Golf score\n2026-07-01 20:01,Ada,37\n2026-07-01 20:02,Ada,37\n2026-07-01 20:09,Ben,45\n",
        "--repeats once",
        GOLF,
    ),
    "pasted twice": (text(["Name", H9], ["Ada", ADA], ["Ben", BEN], ["Ada", ADA]), "--repeats once", GOLF),
    "a line of a log pasted twice": (
        "Match,Name,Golf\n1,Ada,37\n1,Ben,45\n2,Ada,40\n1,Ada,37\n",
        "--repeats once",
        {"Ada": [37, 40], "Ben": [45]},
    ),
    "a row of totals pasted twice": (
        "Rummy\nName,G1,G2,G3\nAnn,200,215,190\nBob,250,240,\nAnn,200,215,190\n",
        "--repeats once",
        GRID,
    ),
    "totals so far": (
        "Rummy\nName,Mon,Tue,Wed\nAnn,200,415,605\nBob,250,490,490\nCy,90,290,400\n",
        "--scores running --zero blank",
        GRID | {"Cy": [90, 110, 200]},
    ),
    "an earlier year": (book(In_2026=GAME_1, In_2025=GAME_2), "--role 'In 2025!=ignored'", RUMMY),
    "a round with no label": (
        text(["Date", "Hole", "Ada"], *(["2026-07-01", n, x] for n, x in zip([*H9, ""], [*ADA, 11], strict=True))),
        "--role 11=ignored",
        {"Ada": [37]},
    ),
    "two rooms": (
        "Name,Room,Golf\nPat,4,37\nPat,9,45\n",
        "--namesakes two",
        {"Pat (Room 4)": [37], "Pat (Room 9)": [45]},
    ),
}

REFUSED = {
    "Ada” has round 1 twice": "Hole,Ada,Ben\n1,3,4\n1,5,6\n3,2,2\n",
    "Ada” says the same": down(["Hole", H9], ["Ada", ADA], ["Ben", BEN], ["Ada", CY]),
    "Golf has no hole 10": text(["Golf"], ["Name", list(range(1, 13))], ["Ada", ADA, BEN[:3]]),
    "What is in column C": down(["Hole", H9], ["Ada", ADA], ["", CY], ["Ben", BEN]),
    "no names were found": down(["Hole", H9], ["Score", ADA]),
    "Spaces alone do not make columns": "Ada Ben Cy\n1 5 0\n6 0 2\n",
    "no player's name": "Name,Golf\nAda,37\n,45\n",
    "may sum up other games": "Name,Games,Total\nAnn,2,420\nBob,1,134\n",
}


def answers_in(flags):
    words = shlex.split(flags)
    given = [(flag.removeprefix("--"), value) for flag, value in zip(words[::2], words[1::2], strict=True)]
    return dict(given) | {"role": parse_roles(*(value for flag, value in given if flag == "role"))}


def totals(desk):
    by_name = {}
    for (_, name), each in counted_totals(desk.results).items():
        by_name[name] = sorted([*by_name.get(name, []), *each])
    return by_name


@pytest.mark.parametrize("layout", READ)
def test_read_with_no_question(desk, load, layout):
    content, right, *game = READ[layout]
    load(content, game="".join(game))
    assert totals(desk) == right
    assert {player.display for player in desk.event.roster} == right.keys()
    assert not load(content, game="".join(game)).adds_something


@pytest.mark.parametrize("layout", ASKED)
def test_asked_and_then_read(desk, load, layout):
    content, flags, right = ASKED[layout]
    with pytest.raises(AmbiguousError, match=f"{flags.split()[0]} "):
        load(content)
    assert not desk.event.players
    load(content, **answers_in(flags))
    assert totals(desk) == right
    assert not load(content).adds_something


@pytest.mark.parametrize("complaint", REFUSED)
def test_refused_with_the_cause(load, complaint):
    with pytest.raises(UnreadableError, match=complaint):
        load(REFUSED[complaint])


def test_a_number_that_several_rows_share_may_say_who_played_together(desk, load):
    content = "Number,Name,Rummy\n1,Ann,250\n1,Bob,240\n2,Cy,90\n2,Ann,160\n2,Bob,230\n"
    with pytest.raises(AmbiguousError, match="What is in “Number”"):
        load(content)
    load(content, role=parse_roles("A=sheet"))
    assert [len(sheet.seats) for sheet in desk.event.sheets.values()] == [2, 3]


def test_a_second_score_for_one_round_is_pointed_out_in_any_column_of_names(load):
    content = "Hole,Home,Score,Away,Score\n1,Ada,1,Ben,2\n1,Cy,3,Ben,4\n"
    with pytest.raises(UnreadableError, match="Row 3: “Ben” has round 1 twice"):
        load(content, game="golf", role=parse_roles("B,D=player", "C,E=score"))


def test_a_total_that_is_no_sum_is_neither_dropped_nor_one_more_game(load):
    with pytest.raises(AmbiguousError, match="“Gala” is not the sum"):
        load("Rummy\nName,Mon,Tue,Gala\nAnn,200,215,190\nBob,250,240,\n", role=parse_roles("D=total"))


@pytest.mark.parametrize(
    ("content", "flags"),
    [
        ("Date,Ann,Bob\n2026-07-01,50,0\n2026-07-02,40,90\n", "--zero blank"),
        ("Round,Player,Score\n1,Ann,50\n2,Ann,40\n2,Bob,90\n", "--role A=sheet"),
        ("Player,R1,R2\nAnn,50,40\nBob,,90\n", "--scores totals"),
        ("Player,Mon,Bid 1,Tue,Bid 2\nAnn,50,x,40,v\nBob,,v,90,x\n", "--role C,E=ignored"),
    ],
)
def test_one_question_settles_a_game_of_your_own(desk, load, content, flags):
    assert main(["add-game", str(desk.path), "Ours", "--rounds", "1", "--wins", "low"]) == 0
    desk.refresh()
    with pytest.raises(AmbiguousError) as asked:
        load(content, game="Ours")
    (question,) = str(asked.value).splitlines()
    assert flags in question.replace('"', "")
    load(content, game="Ours", **answers_in(flags))
    assert totals(desk) == {"Ann": [40, 50], "Bob": [90]}


def test_an_answer_about_dashes_does_not_settle_running_totals(load):
    with pytest.raises(AmbiguousError, match="only ever rise"):
        load(RISING, dash="zero")


def test_one_rising_sheet_among_many_is_held_by_the_event(desk, load):
    load(text(["Sheet", "Name", H9], [1, "Ada", ADA], [2, "Ben", BEN], [3, "Cy", [2, 5, 0, 9, 14, 0, 20, 26, 31]]))
    assert totals(desk) == GOLF and len(desk.event.sheets) == 3


def test_a_running_sheet_beside_one_of_round_scores_is_held_by_the_event(desk, load):
    load(RISING.replace("-", "0") + "\n" + GAME_1)
    assert totals(desk) == RUMMY and len(desk.event.sheets) == 2


def test_running_totals_with_two_slips_are_asked_about(load):
    with pytest.raises(AmbiguousError, match="only ever rise"):
        load(down(["Hole", H9], ["Ada", running(BEN)[:8], 17], ["Ben", running(CY)[:8], 25], ["Cy", running(CY)]))


def test_sheets_too_short_to_tell_alone_are_asked_about_together(load):
    with pytest.raises(AmbiguousError, match="only ever rise"):
        load("Game,Sheet,Player,1,2,3,4\nGolf,1,Ada,3,4,7,9\nGolf,2,Ben,2,5,6,8\n")


@pytest.mark.parametrize("answer", ["", "rounds"])
def test_how_a_sheet_is_written_is_known_only_once_it_is_said(load, answer):
    assert [sheet.kept_known for sheet in load(GAME_1, scores=answer).new_sheets] == [bool(answer)]


def test_an_event_file_is_refused(desk):
    with pytest.raises(RefusedError, match="is an event"):
        import_file(desk, desk.path)


def test_generated_layouts(tmp_path):
    """`python -m tests.benchmarks layouts` tries 2,000."""
    verdicts = {seed: judge(sample(seed), tmp_path)[0] for seed in range(100)}
    assert not [seed for seed, verdict in verdicts.items() if verdict is Verdict.MISREAD]
    assert list(verdicts.values()).count(Verdict.STOPPED) <= 3
