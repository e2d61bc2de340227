import io
import json
import random

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from scorekeeper.cli import main
from scorekeeper.desk.commands import events, players
from scorekeeper.reports.results_page.publishing import publish
from tests.support import LONG_NAMES
from tests.web.browser import chromium

MARKUP = '<img src=x onerror="alert(name)"> & {{ event }}'


@pytest.fixture
def sample(tmp_path):
    desk = events.create_sample(tmp_path / "sample.scorekeeper", "Olga", players=30, games=60)
    for row, name in zip(desk.results.standings("rummy"), [MARKUP, "W" * 60, *LONG_NAMES], strict=False):
        players.rename_player(desk, row.player.id, name)
    assert main(["set", str(desk.path), "drop_worst=1"]) == 0
    desk.refresh()
    return desk


def test_the_page_reads_on_a_phone_with_no_scripts_and_loads_nothing(sample, tmp_path):
    path, asked = tmp_path / "results.html", []
    logo = io.BytesIO()
    Image.frombytes("RGB", (600, 600), random.Random(1).randbytes(3 * 600 * 600)).save(logo, "PNG")
    publish(sample.results, logo.getvalue(), path)
    assert path.stat().st_size < 1_000_000
    with chromium() as browser:
        page = browser.new_context(viewport={"width": 320, "height": 640}, java_script_enabled=False).new_page()
        page.on("request", lambda request: asked.append(request.url))
        page.goto(path.as_uri())
        for section, game in enumerate(("rummy", "golf"), 1):
            rows = sample.results.standings(game)
            shown = page.locator(f"#contest-{section}")
            assert shown.locator("td bdi").all_inner_texts() == [row.player.display for row in rows]
            assert shown.locator("td b").all_inner_texts() == [row.average for row in rows]
            assert shown.locator(".step-1 b").inner_text() == rows[0].player.display
            assert shown.locator(".race polyline").count() == 8
        leader = sample.results.standings("rummy")[0].tally
        guest = page.locator(page.locator("td a").first.get_attribute("href"))
        guest.locator("summary").click()
        assert guest.locator("s").first.inner_text() == str(max(game.total for game in leader.played))
        assert f"{leader.total} ÷ {leader.games} games" in guest.inner_text()
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"] * 3
        assert [url for url in asked if not url.startswith("data:")] == [path.as_uri()]
        assert (
            page.locator("main img, script").count() == 0 and page.evaluate("document.images[0].naturalHeight") == 200
        )

        page = browser.new_context(color_scheme="dark", bypass_csp=True).new_page()
        page.goto(path.as_uri())
        assert [each["id"] for each in Axe().run(page).response["violations"]] == []


def test_the_publish_command(desk, tmp_path, capsys):
    events.set_secret(desk, True)
    assert main(["publish", str(desk.path), "-o", str(tmp_path / "a.html"), "--json"]) == 0
    told = json.loads(capsys.readouterr().out)
    assert told["file"] == str(tmp_path / "a.html") and "secret" in told["warnings"][0]
    assert "No game has been finished yet." in (tmp_path / "a.html").read_text(encoding="utf-8")
    before = desk.path.read_bytes()
    assert main(["publish", str(desk.path), "-o", str(desk.path)]) == 2 and desk.path.read_bytes() == before
