"""The one page that a phone keeps, and those that it fetches and shows within it, which also read without scripts."""

from http import HTTPStatus

from flask import Blueprint, Response, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.errors import RefusedError
from scorekeeper.event.records.players import Player
from scorekeeper.event.review.outlook import why_not_counted
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sheet import IN_PLAY
from scorekeeper.views.guests.secrecy import games_on_show, is_secret, unless_secret
from scorekeeper.views.players.card import companions
from scorekeeper.web import assets, limits
from scorekeeper.web.api import names_matching
from scorekeeper.web.gate import COOKIE_SECONDS
from scorekeeper.web.rows import Row, my_submissions, rows_for_now
from scorekeeper.web.site import ME_COOKIE, site, this_guest
from scorekeeper.words import day, listed

routes = Blueprint("pages", __name__)
_KEPT_SECONDS = 28 * 24 * 3600


@routes.get("/")
def home() -> Response:
    """It holds nothing of the event, so a phone may keep it, and open it with the laptop out of reach."""
    page = make_response(render_template("app.html", release=assets.version()))
    page.headers["Cache-Control"] = f"private, max-age={_KEPT_SECONDS}"
    return page


@routes.get("/standings")
def standings() -> str:
    results = site().desk.results
    event, games = results.event, results.event.visible_games()
    try:
        game = event.game_named(request.args["game"]) if request.args.get("game") else games[0]
    except (RefusedError, IndexError):
        abort(HTTPStatus.NOT_FOUND)
    group = request.args["group"] if request.args.get("group") in event.divisions() else ""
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


@routes.get("/me")
def my_games() -> str:
    results = site().desk.results
    event, me = results.event, this_guest(results.event)
    if not me or "q" in request.args:
        typed = request.args.get("q", "")
        return render_template("who.html", event=event, typed=typed, players=names_matching(event, typed))
    groups = ["", *(group.id for group in event.groups_in_order() if group.id in me.groups)]
    tables = [site().standings(results, game.id, group) for game in games_on_show(event) for group in groups]
    return render_template(
        "me.html",
        event=event,
        me=me,
        now=rows_for_now(event, me, my_submissions(event, me)),
        places=[
            (table, row)
            for table in tables
            for row in table.standings
            if row.player.id == me.id and (row.tally.games or row.final)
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
        reason = why_not_counted(results, sheet, me.id)
        left_out = unless_secret(event, reason, "") if sheet.status in IN_PLAY else reason  # "dropped" tells of a score
        details = " · ".join(filter(None, (day(sheet.date), company and f"with {company}")))
        rows.append(Row(sheet.title, details, "" if total is None else str(total), left_out=left_out))
    return rows


@routes.post("/me")
def choose_me() -> ResponseReturnValue:
    player = site().desk.event.players.get(request.form.get("player", "")) or abort(HTTPStatus.NOT_FOUND)
    onward = redirect(url_for("pages.my_games"), HTTPStatus.SEE_OTHER)
    onward.set_cookie(ME_COOKIE, player.id, COOKIE_SECONDS, httponly=True, samesite="Lax")
    return onward
