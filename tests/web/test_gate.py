"""The guards, in front of a page that only says what it was asked for."""

import pytest
from werkzeug.test import Client
from werkzeug.wrappers import Response

from scorekeeper.web import limits
from scorekeeper.web.access import Access
from scorekeeper.web.gate import COOKIE, PHONE, Gate
from scorekeeper.web.limits import Rate
from scorekeeper.web.throttle import Throttle

KEY, CODE = "k" * 26, "abc234"


def echo(environ, start_response):
    return Response(f"page {environ['PATH_INFO']} for {environ[PHONE]}")(environ, start_response)


@pytest.fixture
def gate():
    return Gate(echo, Access(KEY, CODE), lambda: {"localhost"})


@pytest.fixture
def client(gate):
    return Client(gate)


@pytest.mark.parametrize(
    "path", ["/", "/standings", f"/{KEY[:-1]}/", f"/{KEY}x/", f"/x/{KEY}/", f"/{KEY.upper()}/", "/é", f"/{CODE}/rules"]
)
def test_nothing_is_served_without_the_key(gate, client, path):
    reply = client.get(path)
    assert (reply.status_code, gate.reached) == (404, False)
    assert KEY not in reply.text and "Set-Cookie" not in reply.headers


def test_the_key_mounts_the_pages_and_each_phone_is_counted_once(gate, client):
    assert client.get(f"/{KEY}/rules").text == "page /rules for "
    again = [client.get(f"/{KEY}/").text for _ in range(2)]
    assert again[0] == again[1] != "page / for " and gate.connected() == 1
    cookie = client.get_cookie(COOKIE)
    assert cookie.http_only and cookie.value not in again[0]


def test_a_renewed_key_shuts_out_the_old_one_but_knows_the_phone(gate, client):
    client.get(f"/{KEY}/")
    known = client.get(f"/{KEY}/").text
    gate.access = gate.access.renewed()
    assert [client.get(path).status_code for path in (f"/{KEY}/", f"/{CODE}")] == [404, 404]
    assert client.get(f"/{gate.access.key}/").text == known


def test_the_short_code_leads_to_the_key_in_any_case_and_costs_no_tries(client):
    for _ in range(3 * limits.WRONG_CODES_EACH.burst):
        assert client.get(f"/{CODE.upper()}").headers["Location"] == f"/{KEY}/"


def test_after_a_few_wrong_codes_even_the_right_one_waits_but_the_key_works(client):
    statuses = [client.get(f"/{number:06}").status_code for number in range(limits.WRONG_CODES_EACH.burst)]
    assert {*statuses} == {404} and client.get(f"/{CODE}").status_code == 429
    assert client.get(f"/{KEY}/").status_code == 200
    assert client.get(f"/{CODE}", environ_base={"REMOTE_ADDR": "127.0.0.2"}).status_code == 303


def test_wrong_codes_are_limited_across_addresses_too(client):
    tries = range(limits.WRONG_CODES_IN_ALL.burst + 1)
    statuses = [client.get("/zzzzzz", environ_base={"REMOTE_ADDR": f"127.0.1.{each}"}).status_code for each in tries]
    assert statuses[-2:] == [404, 429]


@pytest.mark.parametrize("host", ["elsewhere.test", "localhost.elsewhere.test", "localhost:80@elsewhere.test"])
def test_another_host_name_is_refused(client, host):
    assert client.get(f"/{KEY}/", headers={"Host": host}).status_code == 400


@pytest.mark.parametrize(
    ("origin", "status"),
    [("http://localhost", 200), ("http://elsewhere.test", 403), ("http://localhost:1", 403), ("null", 403), ("", 403)],
)
def test_a_change_must_come_from_the_pages_themselves(client, origin, status):
    assert client.post(f"/{KEY}/", headers={"Origin": origin} if origin else {}).status_code == status


@pytest.mark.parametrize("path", ["/", f"/{KEY}/"])
def test_every_reply_forbids_inline_and_outside_scripts(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "script-src 'self';" in policy and "unsafe" not in policy


def test_one_phone_that_asks_too_often_holds_up_no_other(monkeypatch):
    monkeypatch.setattr(limits, "PHONE_RATE", Rate(3, 0))
    gate = Gate(echo, Access(KEY, CODE), lambda: {"localhost"})
    eager, calm = Client(gate), Client(gate)
    assert [eager.get(f"/{KEY}/").status_code for _ in range(5)] == [200, 200, 200, 200, 429]
    assert [calm.get(f"/{KEY}/").status_code for _ in range(2)] == [200, 200]


def test_turns_come_back_with_time_up_to_the_burst():
    now = [0]
    throttle = Throttle(Rate(2, 1), lambda: now[0])
    assert [throttle.take() for _ in range(3)] == [True, True, False]
    now[0] = 100
    assert [throttle.take() for _ in range(3)] == [True, True, False]
