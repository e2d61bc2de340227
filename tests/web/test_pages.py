"""The pages that read without scripts, and what no page gives away."""

import re
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from html import unescape

import pytest

from scorekeeper.desk.commands import events, groups, inbox, players, seating
from scorekeeper.event.inbox.review import Way, review_of
from scorekeeper.event.sheets.sheet import Status
from scorekeeper.web import assets, limits
from tests.support import WEEK_STANDINGS, enter_sheet, player_id
from tests.web.guests import KEY, Guest

PAGES = ["standings", "standings?game=golf", "me", "me?q="]


def average(row):
    return str((Decimal(row["total"]) / row["games"]).quantize(Decimal("0.01"), ROUND_HALF_UP))


def words(reply):
    return unescape(" ".join(re.sub(r"<head>.*</head>|<[^>]+>", " ", reply.text, flags=re.DOTALL).split()))


@pytest.mark.parametrize(("asked", "game"), [("", "rummy"), ("?game=golf", "golf"), ("?game=GOLF", "golf")])
def test_the_standings_read_without_scripts(week, asked, game):
    rows = [f"{r['place']} {r['player']} {r['games']} {average(r)}" for r in WEEK_STANDINGS[game]]
    assert " ".join(rows) in words(Guest(week).get(f"standings{asked}")).replace(" tied", "")


def test_long_standings_come_a_page_at_a_time(week, monkeypatch):
    monkeypatch.setattr(limits, "ROWS_ON_A_PAGE", 5)
    guest, path, names = Guest(week), "standings", []
    while path:
        text = guest.get(path).text
        names += re.findall(r'<th scope="row" class="name">([^<]+)', text)
        path = "".join(re.findall(rf'href="/{KEY}/([^"]+)">The next', text)).replace("&amp;", "&")
    assert names == [row["player"] for row in WEEK_STANDINGS["rummy"]]


def test_a_group_is_placed_among_itself_and_dropped_games_say_so(desk):
    for total in (40, 90):
        enter_sheet(desk, "golf", {"Ann": total, "Ben": total + 20})
    events.set_house_rules(desk, {"drop_worst": "1"})
    juniors = groups.save_group(desk, "", "Juniors", [])
    groups.set_members(desk, juniors.id, [player_id(desk, "Ben")])
    ben = Guest(desk, "Ben")
    page = words(ben.get(f"standings?game=golf&group={juniors.id}"))
    assert "1 Ben 1 dropped 1 60.00" in page and "Ann" not in page
    assert "dropped 110" in words(ben.get("me"))


def test_secret_standings_are_in_no_reply(desk):
    enter_sheet(desk, "golf", {"Ann": 173, "Ben": 219})
    ann = Guest(desk, "Ann")
    inbox.accept(desk, review_of(desk.results, ann.play("golf", {"Ann": [33, *[31] * 8]})), Way.NEW)

    def given_away():
        replies = [words(ann.get(path)) for path in (*PAGES, "names?q=n")]
        replies.append(str(ann.get("setup").json | {"lessons": "have figures of their own"}))
        replies += [str(each["sheet"]["columns"]) for each in (ann.get(f"sheets/{ann.id}").json, ann.send())]
        return set(re.findall(r"\b(173|219|281|227|33)\b", " ".join(replies)))

    assert given_away() == {"173", "219", "281", "227", "33"}
    events.set_secret(desk, True)
    assert given_away() == set()
    assert "secret" in words(ann.get("standings")) and "Ben" not in words(ann.get("standings?game=golf"))


def test_my_table_comes_first_and_my_games_are_listed(week):
    ada, ben, cleo, dev = (player_id(week, name) for name in ("Ada", "Ben", "Cleo", "Dev"))
    seating.make_tables(week, "rummy", {1: [[ada, ben], [cleo, dev]]})
    guest = Guest(week, "Dev")
    assert [row["title"] for row in guest.get("setup").json["now"]] == ["Rummy, table 2"]
    mine = next(row for row in WEEK_STANDINGS["rummy"] if row["player"] == "Dev")
    page = words(guest.get("me"))
    assert f"{mine['place']} Rummy" in page and average(mine) in page and page.count("Rummy sheet") == mine["games"]


def test_names_stay_text_on_every_page(desk):
    name = '<script>"x'
    events.rename_event(desk, name)
    events.set_announcement(desk, name)
    enter_sheet(desk, "golf", {name: 50})
    guest = Guest(desk, name)
    guest.start("golf", [name, f"{name}2"])
    for path in (*PAGES, f"me?q={name}", "nothing"):
        text = guest.get(path).text
        assert "&lt;script&gt;" in text and "<script>" not in text


def test_names_are_found_by_any_part(desk, monkeypatch):
    monkeypatch.setattr(limits, "NAMES_AT_ONCE", 2)
    players.add_players(desk, ["Ann", "Ben", "Zoë Łukasik"])
    guest = Guest(desk)
    assert guest.get("setup").json["names"] == ["Ann", "Ben", "Zoë Łukasik"]
    assert guest.get("names?q=lukas").json["names"] == ["Zoë Łukasik"]


@pytest.mark.parametrize(
    "path",
    ["static/1/..%2Fapp.py", "static/1/../../app.py", "static/1/base.html", "event.scorekeeper", "standings?game=x"],
)
def test_no_route_reaches_a_file(desk, path):
    assert Guest(desk).get(path).status_code == 404


def test_nothing_is_loaded_from_outside(week):
    guest = Guest(week, "Ada")
    texts = [guest.get(path).text for path in ("", *PAGES)]
    texts += [asset.content.decode() for name, asset in assets.assets().items() if name.endswith((".js", ".css"))]
    assert set(re.findall(r"//[\w.-]+\.\w+", " ".join(texts))) == {"//www.w3.org"}  # SVG's namespace


def test_a_finished_game_is_secret_from_phones_that_had_no_hand_in_it(desk):
    ann, ben, stranger = Guest(desk), Guest(desk), Guest(desk)
    events.set_secret(desk, True)
    ann.play("golf", {"Ann": 40, "Ben": 50}, hand_in=False)
    content = ben.follow(ann)["content"]
    assert stranger.follow(ann)["columns"] and not ben.refusal("confirm", column=1, content=content)
    ann.step("hand_in")
    assert len(ann.sheet["columns"]) == len(ben.sheet["columns"]) == 2
    hidden = stranger.step("confirm", column=1, content=stranger.sheet["content"])["sheet"]
    assert (hidden["columns"], hidden["winners"], hidden["mayConfirm"]) == ([], [], False)
    assert "secret" in hidden["status"]


def test_my_next_table_comes_before_the_games_that_i_have_handed_in(week):
    seating.make_tables(week, "rummy", {1: [[player_id(week, name) for name in ("Ada", "Ben")]]})
    ada = Guest(week, "Ada")
    ada.play("golf", {"Ada": 40})
    assert "My table Rummy, table 1 Ada and Ben" in words(ada.get("me"))


def test_the_standings_on_a_phone_give_no_room_number_away(desk):
    enter_sheet(desk, "golf", {"Mike (Room 412)": 40, "Ann": 50})
    page = words(Guest(desk, "Ann").get("standings?game=golf"))
    assert "Mike" in page and "412" not in page


def test_all_that_a_phone_keeps_is_under_150_kb_besides_fonts(week):
    guest = Guest(week, "Ada")
    files = [f"static/{assets.version()}/{name}" for name in assets.assets() if not name.endswith(".ttf")]
    assert 50_000 < sum(len(guest.get(path).data) for path in ("", "setup", *files)) < 150_000


def test_seating_a_second_game_leaves_the_first_games_tables_with_their_day(week):
    ada, ben = (player_id(week, name) for name in ("Ada", "Ben"))
    for game, evening in (("rummy", "2001"), ("rummy", "2002"), ("golf", "2003")):
        seating.make_tables(week, game, {1: [[ada, ben]]}, evening)
    tables = Guest(week).get("setup").json["tables"]
    assert [week.event.sheets[table["id"]].placement.evening for table in tables] == ["2002", "2003"]
    assert {table["date"] for table in tables} == {date.today().isoformat()}


def test_me_agrees_with_the_standings_and_marks_a_void_game_even_in_secret(desk):
    enter_sheet(desk, "rummy", {"Ann": 100, "Ben": 140})
    void = enter_sheet(desk, "rummy", {"Ann": 90, "Ben": 200})
    with desk.change() as draft:
        draft.put(draft.sheet(void.id)._replace(status=Status.VOID))
    events.set_house_rules(desk, {"ranking": "table_relative"})
    groups.set_members(desk, groups.save_group(desk, "", "Juniors", []).id, [player_id(desk, "Ben")])
    ben = Guest(desk, "Ben")
    score = re.search(r"2 Ben 1 (\S+)", words(ben.get("standings")))[1]
    line = f"Against the table, over 1 game {score}"
    assert f"2 Rummy {line} 1 Rummy, Juniors {line}" in words(ben.get("me"))
    events.set_secret(desk, True)
    assert words(ben.get("me")).count("Not in the average: void") == 1
