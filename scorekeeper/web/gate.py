"""The guards that every request passes before any page hears of it."""

import secrets
import time
from base64 import b64encode
from collections.abc import Callable, Collection, Iterable
from functools import partial
from hashlib import sha256
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import dump_cookie
from werkzeug.wrappers import Request, Response

from scorekeeper.views.look import css_variables
from scorekeeper.web import limits
from scorekeeper.web.access import CODE_LENGTH, Access
from scorekeeper.web.throttle import Throttle

PHONE = "scorekeeper.phone"  # in the environ: a hash of the phone's cookie, or empty if it sent none
COOKIE = "scorekeeper-phone"
COOKIE_SECONDS = 90 * 24 * 3600
_CONNECTED_SECONDS = 120  # a phone lies locked on the table for most of a round
_MOST_COUNTED = 1_000
# A phone with no key can load no stylesheet, so its notice carries one, which the policy names by its hash.
_STYLE = css_variables() + (
    "body { margin: 0; background: var(--window); color: var(--text); font: 1.1rem/1.4 system-ui, sans-serif; } "
    "h1, p { margin: 0; padding: 16px; } h1 { background: var(--felt); color: var(--on-felt); font: 1.5rem serif; }"
)
_STYLE_HASH = b64encode(sha256(_STYLE.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{_STYLE_HASH}'; font-src 'self'; "
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-src 'self'; frame-ancestors 'self'"
)
_HEADERS = [
    ("Content-Security-Policy", _POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
]
_NO_KEY = "Scan the QR code on the table card or the big screen, or type the whole address that is printed with it."
_NOTICE = (
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    "<style>{2}</style><title>{0}</title><main><h1>{0}</h1><p>{1}</p></main></html>"
)


class Gate:
    """Mounts the pages under the event's key."""

    def __init__(self, pages: WSGIApplication, access: Access, hosts: Callable[[], Collection[str]]) -> None:
        self._pages, self.access, self._hosts = pages, access, hosts
        self._by_address, self._by_phone = Throttle(limits.ADDRESS_RATE), Throttle(limits.PHONE_RATE)
        self._codes_each, self._codes_in_all = Throttle(limits.WRONG_CODES_EACH), Throttle(limits.WRONG_CODES_IN_ALL)
        self._last_seen: dict[str, float] = {}
        self.reached = False  # whether any request has ever had the key

    def connected(self) -> int:
        """How many phones were heard from lately."""
        for phone, seen in self._last_seen.copy().items():
            if seen < time.monotonic() - _CONNECTED_SECONDS:
                self._last_seen.pop(phone, None)
        return len(self._last_seen)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        headers = list(_HEADERS)
        request = Request(environ, populate_request=False, shallow=True)
        token = request.cookies.get(COOKIE, "")
        phone = sha256(token.encode()).hexdigest()[:24] if token else ""
        if refusal := self._refusal(request, phone):
            return refusal(environ, partial(_start, start_response, [*headers, ("Cache-Control", "no-store")]))
        self.reached = True
        if phone:
            if phone in self._last_seen or len(self._last_seen) < _MOST_COUNTED:
                self._last_seen[phone] = time.monotonic()
        elif request.method == "GET":
            # For the whole host, so that a phone still keeps its sheet after the key is renewed.
            cookie = dump_cookie(COOKIE, secrets.token_urlsafe(24), COOKIE_SECONDS, httponly=True, samesite="Lax")
            headers.append(("Set-Cookie", cookie))
        mount = f"/{self.access.key}"
        environ |= {PHONE: phone, "SCRIPT_NAME": mount, "PATH_INFO": environ["PATH_INFO"][len(mount) :]}
        return self._pages(environ, partial(_start, start_response, headers))

    def body_limit(self, path: str) -> int:
        return limits.MAX_PHOTO_BYTES if _same(path, f"/{self.access.key}/photo") else limits.MAX_BODY_BYTES

    def _refusal(self, request: Request, phone: str) -> Response | None:
        address, host = request.remote_addr or "", request.headers.get("Host", "").lower()
        if not self._by_address.take(address) or (phone and not self._by_phone.take(phone)):
            return _notice(HTTPStatus.TOO_MANY_REQUESTS, "Too much at once", "Wait a moment, and try again.")
        name, _, port = host.partition(":")
        if name not in self._hosts() or not (port or "0").isdecimal():
            return _notice(HTTPStatus.BAD_REQUEST, "That is not the laptop's address", _NO_KEY)
        # A browser names the origin of everything but a plain read.
        reading = request.method in ("GET", "HEAD")
        if request.headers.get("Origin", f"http://{host}" if reading else "") != f"http://{host}":
            return _notice(HTTPStatus.FORBIDDEN, "That came from another site", _NO_KEY)
        path: str = request.environ["PATH_INFO"]
        first, slash, rest = path[1:].partition("/")
        if _same(first, self.access.key):
            return None if slash else self._way_in()
        if len(first) == CODE_LENGTH and not rest:
            return self._try_code(first.lower(), address)
        return _notice(HTTPStatus.NOT_FOUND, "Scan the code to come in", _NO_KEY)

    def _try_code(self, code: str, address: str) -> Response:
        """Once the tries are used up even the right code is refused, or a refusal would still be an answer."""
        if not (self._codes_each.take(address) and self._codes_in_all.take()):
            return _notice(HTTPStatus.TOO_MANY_REQUESTS, "Too many tries", "Scan the QR code, or wait a minute.")
        if not _same(code, self.access.code):
            return _notice(HTTPStatus.NOT_FOUND, "That is not the code", _NO_KEY)
        self._codes_each.give_back(address)
        self._codes_in_all.give_back()
        return self._way_in()

    def _way_in(self) -> Response:
        return Response(status=HTTPStatus.SEE_OTHER, headers={"Location": f"/{self.access.key}/"})


def _start(
    start_response: StartResponse, more: list[tuple[str, str]], status: str, headers: list[tuple[str, str]], *_: object
) -> Callable[[bytes], object]:
    return start_response(status, headers + more)


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(), secret.encode())


def _notice(status: HTTPStatus, title: str, advice: str) -> Response:
    """It says nothing of the event."""
    return Response(_NOTICE.format(title, advice, _STYLE), status, mimetype="text/html")
