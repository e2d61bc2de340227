"""The commands and their flags. Building the parser imports nothing heavy."""

import argparse
from pathlib import Path

from scorekeeper import __version__
from scorekeeper.reports.request import KINDS, PAPERS

# Each command's module, which holds `run_<command>`.
COMMANDS = (
    dict.fromkeys(("new", "demo", "set", "export", "merge"), "changing")
    | dict.fromkeys(("standings", "awards", "check"), "asking")
    | dict.fromkeys(("report", "publish"), "printing")
    | dict.fromkeys(("add-game", "records"), "contest")
    | dict.fromkeys(("hand", "laydown", "best-laydown", "golf-best", "seat"), "referee")
    | {"read-photo": "photos", "serve": "serving"}
    | {"import": "importing"}
)


def _add_import_flags(command: argparse.ArgumentParser) -> None:
    command.add_argument("files", nargs="+", type=Path, metavar="FILE")
    command.add_argument("--game", default="", metavar="NAME", help="for a file that does not say")
    command.add_argument("--encoding", default="", metavar="NAME", help="for text that is not Unicode, like cp1250")
    for flag, choices, settles in (
        ("--dates", ("dmy", "mdy"), "dates like 03/04/2026"),
        ("--dash", ("zero", "blank"), "a dash in place of a score"),
        ("--scores", ("rounds", "running", "totals"), "numbers that could be any of these"),
        ("--empty", ("zero", "blank"), "empty cells where a 0 would fit"),
        ("--zero", ("score", "blank"), "a whole game of 0"),
        ("--repeats", ("once", "each"), "the very same scores twice"),
        ("--namesakes", ("one", "two"), "one name with two ids or rooms"),
        ("--lists", ("keep", "split"), "several names in one cell of a roster"),
        ("--changed", ("take", "keep", "add"), "sheets that are here already with other scores"),
    ):
        command.add_argument(flag, choices=choices, default="", help=f"for {settles}")
    command.add_argument("--role", action="append", default=[], metavar="CELLS=ROLE", help="like D=ignored or 5=score")
    command.add_argument("--same", action="append", default=[], metavar="NAME=PLAYER", help="two names of one person")


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scorekeeper", description="With no command, or only an event file, opens the window.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"Scorekeeper {__version__}")
    parser.add_argument("--json", action="store_true", help="print JSON only")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add(name: str, does: str, *, event: bool = True, rules: bool = False) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=does, description=does, allow_abbrev=False)
        command.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print JSON only")
        if event:
            command.add_argument("event", type=Path, metavar="EVENT")
        if rules:
            command.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="a house rule")
        return command

    new = add("new", "make an event", rules=True)
    new.add_argument("--name", metavar="TEXT")
    new.add_argument("--from", dest="old", type=Path, metavar="OLD", help="the event before it in a series")
    demo = add("demo", "make a sample event")
    for flag, default in (("--players", 12), ("--games", 12), ("--seed", 1)):
        demo.add_argument(flag, type=int, default=default, metavar="N")
    rules = add("set", "change house rules")
    rules.add_argument("--game", metavar="NAME", help="otherwise every game's")
    rules.add_argument("rules", nargs="+", metavar="KEY=VALUE")
    _add_import_flags(add("import", "add players or sheets from spreadsheets, all or nothing"))
    add("export", "write a .csv or .xlsx file").add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    add("merge", "bring in another copy's work").add_argument("other", type=Path, metavar="OTHER")
    own = add("add-game", "add a game of your own")
    own.add_argument("name", metavar="NAME")
    own.add_argument("--like", choices=("rummy",), type=str.lower, help="a variation, which needs no other flag")
    own.add_argument("--rounds", type=int, metavar="N")
    own.add_argument("--wins", choices=("low", "high"), type=str.lower, help="which total wins")
    for end in ("lowest", "highest"):
        own.add_argument(f"--{end}", type=int, metavar="N", help=f"the {end} score of one round")
    standings = add("standings", "list the standings")
    standings.add_argument("--game", metavar="NAME", help="otherwise the event's first")
    among = standings.add_mutually_exclusive_group()
    among.add_argument("--group", metavar="NAME", help="only its players, placed among themselves")
    among.add_argument("--teams", action="store_true", help="rank the teams")
    add("records", "list the champions and records of this event and the earlier ones")
    add("awards", "list the prize winners")
    add("check", "list what is unresolved")
    report = add("report", "write a PDF")
    kinds = [*KINDS, "blank-rummy", "blank-golf", "blank"]
    report.add_argument("kind", choices=kinds, metavar="KIND", help=", ".join(kinds))
    report.add_argument("--game", metavar="NAME", help="of a blank sheet")
    report.add_argument("--each", action="store_true", help="a statement for each guest, in the folder given by -o")
    report.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.pdf")
    report.add_argument("--paper", choices=PAPERS, type=str.lower, default="letter")
    report.add_argument("--copies", type=int, default=1, metavar="N", help="of a blank sheet")
    report.add_argument("--numbered", action="store_true", help="number the blank sheets and record them as handed out")
    report.add_argument("--plain", action="store_true", help="blank sheets without corner codes")
    publish = add("publish", "write the results as one web page")
    publish.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.html")
    reading = add("read-photo", "read photographed sheets, and change nothing")
    reading.add_argument("images", nargs="+", type=Path, metavar="IMAGE")
    serve = add("serve", "serve the phone pages until interrupted")
    serve.add_argument("--host", metavar="ADDRESS", help="the one address to listen on; otherwise all of them")
    serve.add_argument("--port", type=int, metavar="N", help="0 picks a free one; otherwise the event's usual one")
    serve.add_argument("--allow-host", action="append", default=[], metavar="NAME", help="a name for this computer")
    for name, does, what in (
        ("hand", "score hands", "CARDS"),
        ("laydown", "judge opening lay-downs", "CLAIM"),
        ("best-laydown", "find the most that each hand can lay down", "HAND"),
    ):
        cards = add(name, does, event=False, rules=True)
        cards.add_argument("--round", type=int, choices=range(1, 14), required=True, metavar="N")
        cards.add_argument("texts", nargs="+", metavar=what)
    golf = add("golf-best", "find each deal's best possible score", event=False, rules=True)
    golf.add_argument("files", nargs="+", type=Path, metavar="DEAL_FILE")
    seat = add("seat", "plan the seating of players 1 to N", event=False)
    for flag, name in (("--players", "N"), ("--table-size", "S"), ("--sittings", "K")):
        seat.add_argument(flag, type=int, required=True, metavar=name)
    seat.add_argument("--seed", type=int, default=0, metavar="N")
    return parser
