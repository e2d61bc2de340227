"""The pages. All but the game and the Referee read without scripts."""

from http import HTTPStatus
from typing import NamedTuple

from flask import Blueprint, Response, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import RUMMY
from scorekeeper.event.inbox.pending import is_at_the_table, names_of, players_of
from scorekeeper.event.inbox.submissions import Submission
from scorekeeper.event.model import Event
from scorekeeper.event.records.players import Player
from scorekeeper.event.review.outlook import why_not_counted
from scorekeeper.event.scoring.results import Results
from scorekeeper.rules.cards import RED_SUITS, SUIT_NAMES, SUIT_SYMBOLS, SUITS
from scorekeeper.rules.rummy.round import ROUNDS
from scorekeeper.views.guests.secrecy import games_on_show, is_secret, unless_secret
from scorekeeper.views.phones.inbox import progress, submission_title, table_title
from scorekeeper.views.players.card import companions
from scorekeeper.views.rules.text import rules_sections
from scorekeeper.web import limits
from scorekeeper.web.api import names_matching
from scorekeeper.web.gate import COOKIE_SECONDS
from scorekeeper.web.replies import RANK_NAMES, round_reply
from scorekeeper.web.site import ME_COOKIE, Table, site, this_guest, this_phone
from scorekeeper.words import day, listed

routes = Blueprint("pages", __name__)
_PLAY_KEPT_SECONDS = 6 * 3600


class Row(NamedTuple):
    title: str
    detail: str
    side: str = ""
    link: str = ""  # the part of the game page's address after the #


def _game_row(event: Event, submission: Submission) -> Row:
    people = listed(names_of(event, submission.columns))
    return Row(submission_title(event, submission), people, progress(event, submission), f"sheet={submission.id}")


def _table_row(event: Event, table: Table) -> Row:
    if table.kept:
        return _game_row(event, table.kept)
    people = listed(map(event.name_of, table.sheet.players))
    return Row(table_title(table.sheet), people, link=f"table={table.sheet.id}")


def _my_rows(event: Event, me: Player | None, tables: list[Table]) -> list[Row]:
    """What this phone keeps or its guest is playing in, where they sit next, and then what is handed in."""
    mine = [
        each
        for each in site().phones_sheets(event)
        if each.keeper == this_phone() != "" or (me and me.id in players_of(event, each.columns))
    ]
    seated = [_table_row(event, table) for table in tables if me and me.id in table.sheet.players]
    playing = [_game_row(event, each) for each in mine if is_at_the_table(each)]
    waiting = [_game_row(event, each) for each in mine if not is_at_the_table(each)]
    coming = [row for row in seated if row not in waiting]
    return list(dict.fromkeys(playing + coming + waiting))[: limits.GAMES_ON_A_PAGE]


@routes.get("/")
def home() -> str:
    event = site().desk.event
    me = this_guest(event)
    tables = site().tables(event, me)
    mine = _my_rows(event, me, tables)
    tonight = [row for table in tables if (row := _table_row(event, table)) not in mine]
    playing = [each for each in site().phones_sheets(event) if is_at_the_table(each) or not each.sheet]
    others = [
        row for each in playing[: limits.GAMES_ON_A_PAGE] if (row := _game_row(event, each)) not in mine + tonight
    ]
    return render_template("home.html", event=event, me=me, mine=mine, tonight=tonight, others=others)


@routes.get("/play")
def play() -> Response:
    """It holds nothing that changes, so a phone may keep it, and reopen a game out of range."""
    page = make_response(render_template("play.html", event=site().desk.event))
    page.headers["Cache-Control"] = f"private, max-age={_PLAY_KEPT_SECONDS}"
    return page


@routes.get("/photo")
def photo() -> str:
    return render_template("photo.html", event=site().desk.event, most=limits.MAX_PHOTO_BYTES)


@routes.get("/standings")
def standings() -> str:
    results = site().desk.results
    event, games = results.event, results.event.visible_games()
    try:
        game = event.game_named(request.args["game"]) if request.args.get("game") else games[0]
    except (RefusedError, IndexError):
        abort(HTTPStatus.NOT_FOUND)
    group = request.args["group"] if request.args.get("group") in event.groups else ""
    table = None if is_secret(event) else site().standings(results, game.id, group)
    first = max(request.args.get("from", 0, int), 0)
    return render_template(
        "standings.html",
        event=event,
        me=this_guest(event),
        games=games,
        game=game,
        group=group,
        table=table,
        first=first,
        step=limits.ROWS_ON_A_PAGE,
    )


@routes.get("/rules")
def rules() -> str:
    event = site().desk.event
    return render_template("rules.html", event=event, sections=rules_sections(event))


@routes.get("/referee")
def referee() -> str:
    event = site().desk.event
    deck = {
        "rounds": [round_reply(RUMMY, event.house.of(RUMMY).round(number)) for number in range(1, ROUNDS + 1)],
        "ranks": RANK_NAMES,
        "suits": [{"code": s, "symbol": SUIT_SYMBOLS[s], "name": SUIT_NAMES[s], "red": s in RED_SUITS} for s in SUITS],
        "most": event.house.of(RUMMY).round(1).turn_size,
    }
    return render_template("referee.html", event=event, deck=deck)


@routes.get("/me")
def my_games() -> str:
    results = site().desk.results
    event, me = results.event, this_guest(results.event)
    if not me or "q" in request.args:
        typed = request.args.get("q", "")
        return render_template("who.html", event=event, typed=typed, players=names_matching(event, typed))
    tables = [site().standings(results, game.id) for game in games_on_show(event)]
    return render_template(
        "me.html",
        event=event,
        me=me,
        now=_my_rows(event, me, site().tables(event, me)),
        places=[
            (table, row) for table in tables for row in table.standings if row.player.id == me.id and row.tally.games
        ],
        played=_played_rows(results, me),
        secret=is_secret(event),
    )


def _played_rows(results: Results, me: Player) -> list[Row]:
    """Anyone can pick any name, so with secret standings no total is shown."""
    event, rows = results.event, []
    for sheet in [each for each in reversed(results.sheets_by_date(me.id)) if each.started][: limits.ROWS_ON_A_PAGE]:
        total = unless_secret(event, results.sheet(sheet.id).totals[sheet.players.index(me.id)], None)
        company = listed(companions(event, sheet, me.id))
        left_out = unless_secret(event, why_not_counted(results, sheet, me.id), "")
        details = (day(sheet.date), company and f"with {company}", left_out)
        rows.append(Row(sheet.title, " · ".join(filter(None, details)), "" if total is None else str(total)))
    return rows


@routes.post("/me")
def choose_me() -> ResponseReturnValue:
    player = site().desk.event.players.get(request.form.get("player", "")) or abort(HTTPStatus.NOT_FOUND)
    onward = redirect(url_for("pages.my_games"), HTTPStatus.SEE_OTHER)
    onward.set_cookie(ME_COOKIE, player.id, COOKIE_SECONDS, httponly=True, samesite="Lax")
    return onward
