"""Short ways to set up events, and to read what comes out of them."""

import io
import json
from pathlib import Path

from pypdf import PdfReader

from scorekeeper.desk.commands import players, scores, sheets
from scorekeeper.event.games.game import BUILT_IN
from scorekeeper.event.games.house_rules import HouseRules
from scorekeeper.event.inbox.submissions import Origin, Submission, opening
from scorekeeper.event.model import Event
from scorekeeper.event.plain import field_readers
from scorekeeper.event.prizes.kinds import default_plan
from scorekeeper.event.records.details import Details
from scorekeeper.event.records.pairs import Pair, Relation
from scorekeeper.event.records.players import Player
from scorekeeper.event.records.prizes import PrizeKind
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.cells import cell_entry
from scorekeeper.event.sheets.entries import from_plain
from scorekeeper.event.sheets.sheet import Seat, Sheet
from scorekeeper.exchange.mapping.answers import Answers
from scorekeeper.exchange.plan.commit import import_found
from scorekeeper.exchange.plan.model import Choices
from scorekeeper.exchange.reading import read_files

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
WEEK_STANDINGS = json.loads((CASES / "week-standings.json").read_text(encoding="utf-8"))
AWKWARD_NAMES = ["Zoë Łukasik", "Nguyễn Thị Hà", "山田ふみ", "O'Brien <b>& Co", "Σοφία", "Дмитрий", "김민준"]
LONG_NAMES = [f"Maximilian Alexander Featherstonehaugh IV {end}" for end in ("Sr.", "Jr.")]


def spread(total, game="rummy"):
    """Scores for a whole game that add up to the total, and that any table could have."""
    rounds = BUILT_IN[game].rounds
    return [total // rounds + (index < total % rounds) for index in range(rounds)]


def typed(record_type, fields):
    """So that a test can write status="void"."""
    return {name: field_readers(record_type)[name](value) for name, value in fields.items()}


def undo(desk):
    return desk.undo(desk.next_undo)


def redo(desk):
    return desk.redo(desk.next_redo)


def sheet_of(game, columns, number="1", **more):
    """A column is a list of entries, or a total to spread over the game. Players' ids are their names."""
    rounds = BUILT_IN[game].rounds
    lists = {name: spread(each, game) if isinstance(each, int) else each for name, each in columns.items()}
    seats = tuple(
        Seat(name, tuple(map(from_plain, [*each, *[None] * rounds][:rounds]))) for name, each in lists.items()
    )
    return Sheet(f"{game}-{number}", BUILT_IN[game], str(number), seats=seats)._replace(**typed(Sheet, more))


def results_of(*sheet_list, people=(), prizes=None, name="Harbour Week", doubles=False, **rules):
    """Made-up totals repeat, so equal sheets are separate games unless `doubles` leaves that open."""
    records = [Player(each, each) for sheet in sheet_list for each in sheet.players]
    records += [Player(each, each) if isinstance(each, str) else each for each in people]
    house = HouseRules().with_settings({key: str(value) for key, value in rules.items()})
    records += [
        *sheet_list,
        *(default_plan() if prizes is None else (p._replace(kind=PrizeKind(p.kind)) for p in prizes)),
    ]
    results = Results(Event(Details(name=name), house).having(*records))
    return results if doubles else told_apart(results)


def told_apart(results):
    while pairs := [Pair.of(Relation.DISTINCT, a.id, b.id) for a, b in results.twins() if results.original_of(b.id)]:
        results = Results(results.event.having(*pairs))
    return Results(results.event)


def games(game, *tables):
    return [sheet_of(game, table, number) for number, table in enumerate(tables, 1)]


def places(results, game="rummy"):
    return [(row.place, row.player.display) for row in results.standings(game)]


def figures(results, game):
    return [
        {"place": row.place, "player": row.player.display, "games": row.tally.games, "total": row.tally.total}
        for row in results.standings(game)
    ]


def player_id(desk, name):
    return desk.event.find_player(name).id


def sheet_numbered(desk, number, game="rummy"):
    return next(sheet for sheet in desk.event.sheets.values() if (sheet.game, sheet.number) == (game, str(number)))


def enter_sheet(desk, game, columns):
    players.add_players(desk, columns)
    sheet = sheets.new_sheet(desk, game, [player_id(desk, name) for name in columns])
    lists = [spread(each, game) if isinstance(each, int) else each for each in columns.values()]
    texts = {(column, number): str(score) for column, each in enumerate(lists) for number, score in enumerate(each, 1)}
    scores.enter_block(desk, sheet.id, texts)
    return desk.event.sheets[sheet.id]


def correct(desk, number, name, round_number, text, game="rummy"):
    scores.enter_score(desk, sheet_numbered(desk, number, game).id, (player_id(desk, name), round_number), str(text))


def score(desk, number, name, round_number, game="rummy"):
    return cell_entry(sheet_numbered(desk, number, game), (player_id(desk, name), round_number))


def import_file(desk, path, choices=None, **answers):
    return import_found(desk, read_files([path], desk.event, Answers(**answers)), path.name, choices or Choices())


def pdf_pages(pdf):
    """Each page's text on one line."""
    reader = PdfReader(io.BytesIO(pdf) if isinstance(pdf, bytes) else pdf)
    return [" ".join(page.extract_text().split()) for page in reader.pages]


def submission(key, game="golf", columns=(), **says):
    """A phone's sheet, made in one step."""
    return Submission(key).after(opening(Origin.PHONE, BUILT_IN[game], columns) | says, by_table=True)


def submit(desk, key, game="golf", columns=(), **says):
    return desk.submit(key, lambda old, _: old if old.steps else submission(key, game, columns, **says))
