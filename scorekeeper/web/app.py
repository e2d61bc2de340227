"""The Flask application. It is only ever reached through the gate."""

from http import HTTPStatus

from flask import Flask, Response, abort, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from scorekeeper.desk.core import Desk
from scorekeeper.errors import ScorekeeperError, StorageError
from scorekeeper.event.inbox.limits import FullError
from scorekeeper.web import api, assets, messages, pages, teaching
from scorekeeper.web.site import Site, reply, site
from scorekeeper.words import count


def make_app(desk: Desk, *, windowless: bool = False) -> Flask:
    """With no window, every change to the event is made by another program."""
    app = Flask(__name__, root_path=str(assets.FOLDER), static_folder=None)
    app.extensions["site"] = served = Site(desk)
    if windowless:
        app.before_request(served.catch_up)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "autoescape": True}
    app.jinja_env.globals |= {
        "icon": assets.icon,
        "suit_icons": assets.suit_icons,
        "site": site,
        "count": count,
        "asset": _asset_address,
    }
    app.add_url_rule("/static/<version>/<name>", view_func=_asset)
    app.register_blueprint(pages.routes)
    app.register_blueprint(api.routes)
    app.register_blueprint(messages.routes)
    app.register_blueprint(teaching.routes)
    app.register_error_handler(ScorekeeperError, _trouble)
    app.register_error_handler(HTTPException, _no_such_page)
    app.after_request(_never_stale)
    return app


def warm_up(app: Flask) -> None:
    """Left to the first phones, each thread would compile the same pages while the organizer was typing."""
    assets.version()
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)


def _asset_address(name: str) -> str:
    return f"{request.script_root}/static/{assets.version()}/{name}"


def _asset(version: str, name: str) -> Response:
    """Any version is answered, for a page that a phone kept from before an upgrade."""
    asset = assets.assets().get(name) or abort(HTTPStatus.NOT_FOUND)
    kept = {"Cache-Control": "private, max-age=31536000, immutable"} if version == assets.version() else {}
    return Response(asset.content, mimetype=asset.mimetype, headers=kept)


def _trouble(error: ScorekeeperError) -> ResponseReturnValue:
    """A storage error names the laptop's files, which are no guest's business."""
    if isinstance(error, StorageError):
        return reply(trouble="The laptop cannot save just now. Tell the organizers."), HTTPStatus.SERVICE_UNAVAILABLE
    status = HTTPStatus.TOO_MANY_REQUESTS if isinstance(error, FullError) else HTTPStatus.BAD_REQUEST
    return reply(trouble=str(error)), status


def _no_such_page(error: HTTPException) -> ResponseReturnValue:
    status = error.code or HTTPStatus.BAD_REQUEST
    return render_template("missing.html", event=site().desk.event, missing=status == HTTPStatus.NOT_FOUND), status


def _never_stale(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    return response
