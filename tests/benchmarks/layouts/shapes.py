"""The ways to lay out the sheets of one game. Each returns blocks: a caption, and rows of cells."""

from collections import defaultdict
from datetime import datetime, time, timedelta


def _transposed(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def _names(sheets):
    return list(dict.fromkeys(name for played in sheets for name, _ in played.seats))


def _keys(h, *, needed):
    """Columns that tell one sheet from another: each a heading, and its cell for a sheet."""
    ways = [
        [("Sheet", lambda p: p.number)],
        [("Game", lambda p: p.number)],
        [("Match", lambda p: h.sitting.format(p.number))],
        [("Date", h.day), ("Table", lambda p: (p.number - 1) % 2 + 1)],
        [("Day", lambda p: f"{p.day:%A}"), ("Table", lambda p: "AB"[(p.number - 1) % 2])],
        [("Game", lambda p: p.game), ("Sheet", lambda p: p.number), ("Date", h.day)],
    ]
    return h.pick(*ways, *[[], [("Date", h.day)]] * (not needed))


def _key_cells(keys, played, *, blank=False):
    return ["" if blank else cell(played) for _, cell in keys]


def _one_sheet(h, played, total, workings):
    """With a row for each player."""
    rows = [[name, *h.written(played.game, scores), *[sum(scores)] * bool(total)] for name, scores in played.seats]
    columns = _transposed([scores for _, scores in played.seats])
    if len(rows) > 1 and not h.running:
        rows += [[name, *map(work, columns), *[""] * bool(total)] for name, work in workings]
    if played.game == "Golf" and h.chance(0.15):
        rows.insert(0, ["Par", *[h.pick(4, 8)] * 9, *[""] * bool(total)])
    return [h.rounds(played.game) + [total] * bool(total), *rows]


def _caption(h, played):
    return h.pick(
        h.sitting.format(played.number), f"Sheet {played.number}", f"{played.day:%A}, table {played.number}", ""
    )


def block_for_each_sheet(h, sheets):
    total, workings, across = h.pick(h.total, h.total, ""), h.workings(), h.chance(0.6)
    corner = h.pick("Round" if sheets[0].game == "Rummy" else "Hole", "") if across else h.pick(h.name, h.name, "")
    blocks = []
    for played in sheets:
        heading, *rows = _one_sheet(h, played, total, workings)
        rows = [[corner, *heading], *rows]
        blocks.append((_caption(h, played), _transposed(rows) if across else rows))
    return blocks


def row_for_each_player(h, sheets):
    keys, total, merged = _keys(h, needed=False), h.pick(h.total, "Razem", ""), h.chance(0.2)
    workings, gaps, rounds = [] if h.running else h.workings(), h.chance(0.3), h.rounds(sheets[0].game)
    aside = h.pick([], [], ["Notes"], ["Paid"])
    rows = [
        [
            *(heading for heading, _ in keys),
            h.name,
            *rounds,
            *[total] * bool(total),
            *(name for name, _ in workings),
            *aside,
        ]
    ]
    if h.running and total == "Razem":
        rows[0][rows[0].index(total)] = "Total"
    if h.chance(0.2):  # the heading takes two rows
        start = len(keys) + 1
        rows = [[*rows[0][:start], "Rounds"], [*[""] * start, *rows[0][start:]]]
    for played in sheets:
        for at, (name, scores) in enumerate(played.seats):
            worked = [work(scores) for _, work in workings]
            remark = [h.pick("", "played", "ok") if each == "Notes" else 20 for each in aside]
            cells = [name, *h.written(played.game, scores), *[sum(scores)] * bool(total), *worked, *remark]
            rows.append([*_key_cells(keys, played, blank=merged and at > 0), *cells])
        rows += [[]] * gaps
    return [("", rows)]


def row_for_each_round(h, sheets):
    """A column for everybody, and one game under another."""
    names, keys, total, merged = _names(sheets), _keys(h, needed=False), h.pick(h.total, ""), h.chance(0.4)
    rows = [[*(heading for heading, _ in keys), "Round" if sheets[0].game == "Rummy" else "Hole", *names]]
    for played in sheets:
        columns = {name: [*h.written(played.game, scores), sum(scores)] for name, scores in played.seats}
        for at, label in enumerate(h.rounds(played.game) + [total] * bool(total)):
            cells = [columns[name][at] if name in columns else "" for name in names]
            rows.append([*_key_cells(keys, played, blank=merged and at > 0), label, *cells])
    return [("", rows)]


def games_under_merged_headings(h, sheets):
    names, total = _names(sheets), h.pick(h.total, "")
    upper, lower, rows = [h.name], [""], [[name] for name in names]
    for played in sheets:
        labels = h.rounds(played.game) + [total] * bool(total)
        upper += [h.sitting.format(played.number), *[""] * (len(labels) - 1)]
        lower += labels
        seats = dict(played.seats)
        for row in rows:
            scores = seats.get(row[0])
            row += [*h.written(played.game, scores), sum(scores)][: len(labels)] if scores else [""] * len(labels)
    return [("", [upper, lower, *rows])]


def row_for_each_score(h, sheets):
    keys = _keys(h, needed=h.chance(0.7))
    rows = [[*(heading for heading, _ in keys), h.name, "Round" if sheets[0].game == "Rummy" else "Hole", "Score"]]
    by_round = h.chance(0.5)
    for played in sheets:
        cells = [
            [name, at, score]
            for name, scores in played.seats
            for at, score in enumerate(h.written(played.game, scores), 1)
        ]
        rows += [[*_key_cells(keys, played), *each] for each in sorted(cells, key=lambda each: each[1] * by_round)]
    return [("", rows)]


def grid_of_totals(h, sheets):
    """A column for each game or day, or a row for each."""
    names, by_turn = _names(sheets), h.chance(0.5)
    played = defaultdict(dict)
    for sheet in sheets:
        for name, scores in sheet.seats:
            played[name][len(played[name]) + 1 if by_turn else sheet.number] = sum(scores)
    numbers = sorted({number for each in played.values() for number in each})
    days = [sheets[0]._replace(day=sheets[0].day + timedelta(number - 1)) for number in numbers]
    labels = h.pick([h.sitting.format(n) for n in numbers], list(map(h.day, days)), [f"{each.day:%a}" for each in days])
    workings, away = h.workings() * (len(numbers) > 1), h.pick("", "", "", "x", "DNP", "-")
    rows = [[h.name, *labels, *(name for name, _ in workings)]]
    for name in names:
        rows.append(
            [
                name,
                *(played[name].get(n, away) for n in numbers),
                *(work(played[name].values()) for _, work in workings),
            ]
        )
    if any("-" in row for row in rows):
        h.open.setdefault("dash", "blank")
    if h.chance(0.2):
        order = sorted(names, key=lambda name: sum(played[name].values()) / len(played[name]))
        rows = [[*row, order.index(row[0]) + 1 if at else h.pick("Rank", "Platz")] for at, row in enumerate(rows)]
    if h.chance(0.2):
        columns = [[each[n] for each in played.values() if n in each] for n in numbers]
        rows.append(
            [
                "Average",
                *(round(sum(each) / len(each), 1) for each in columns),
                *[""] * (len(rows[0]) - len(numbers) - 1),
            ]
        )
    if h.chance(0.4):
        rows[0][0] = h.pick("Game", "")
        rows = _transposed(rows)
    return [("", rows)]


def log_of_totals(h, sheets):
    keys, counted = _keys(h, needed=False), h.pick([], [], ["#"], ["No"])
    lines = [[*_key_cells(keys, played), name, sum(scores)] for played in sheets for name, scores in played.seats]
    if h.chance(0.2):
        lines.sort(key=lambda line: line[-2])
    heading = [*counted, *(each for each, _ in keys), h.name, h.score]
    return [("", [heading, *([*[at] * len(counted), *line] for at, line in enumerate(lines, 1))])]


def form_answers(h, sheets):
    game, stamp = sheets[0].game, h.pick("%m/%d/%Y %H:%M:%S", "%Y/%m/%d %I:%M:%S %p GMT+1", None)
    style = h.pick("total", "rounds")
    unit = "Round" if game == "Rummy" else "Hole"
    questions = {
        "total": ["What is your name?", h.pick("Your score", "What was your total score?")],
        "rounds": ["Your name", *(f"Scores [{unit} {n}]" for n in range(1, len(sheets[0].seats[0][1]) + 1))],
    }
    rows = [["Timestamp", "Which game did you play?", *questions[style]]]
    for played in sheets:
        answers = {
            "total": [[name, sum(scores)] for name, scores in played.seats],
            "rounds": [[name, *h.written(game, scores)] for name, scores in played.seats] if style == "rounds" else [],
        }
        for at, answer in enumerate(answers[style]):
            sent = datetime.combine(played.day, time(19 - played.number % 2, 7 * at, 30))
            rows.append([sent.strftime(stamp) if stamp else sent, game, *answer])
    return [("", rows)]


def leaderboard(h, sheets):
    played = defaultdict(list)
    for sheet in sheets:
        for name, scores in sheet.seats:
            played[name].append(sum(scores))
    columns = h.pick(
        [("Total", sum)],
        [("Score", sum)],
        [("Score", lambda totals: round(sum(totals) / len(totals)))],
        [("Games", len), ("Total", sum), ("Average", lambda totals: round(sum(totals) / len(totals), 2))],
        [("Best", min)],
    )
    order, ranked = sorted(played, key=lambda name: columns[-1][1](played[name])), h.chance(0.4)
    rows = [[*["Pos"] * ranked, "Name", *(heading for heading, _ in columns)]]
    rows += [[*[at] * ranked, name, *(work(played[name]) for _, work in columns)] for at, name in enumerate(order, 1)]
    return h.pick("Leaderboard", "Standings", "Summary"), rows


SHAPES = [
    block_for_each_sheet,
    block_for_each_sheet,
    row_for_each_player,
    row_for_each_round,
    games_under_merged_headings,
    row_for_each_score,
    grid_of_totals,
    grid_of_totals,
    log_of_totals,
    form_answers,
]
