"""Runs an installed app's commands, each as a process of its own. The phone server listens only on this computer."""

import json
import subprocess
import sys
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import pypdfium2

_PATIENCE = 120  # seconds


def _command(*arguments: str | Path) -> list[str | Path]:
    program = Path(sys.executable)
    if not getattr(sys, "frozen", False):
        return [program, "-m", "scorekeeper", *arguments, "--json"]
    return [program.with_name("scorekeeper-cli.exe") if sys.platform == "win32" else program, *arguments, "--json"]


def _run(*arguments: str | Path) -> Any:
    done = subprocess.run(_command(*arguments), input=b"", capture_output=True, timeout=_PATIENCE)
    assert not done.returncode and not done.stderr, done.stderr.decode(errors="replace")
    return json.loads(done.stdout)


def _fetch(url: str) -> str:
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=_PATIENCE)
    connection.request("GET", f"{parts.path}?{parts.query}")
    reply = connection.getresponse()
    assert reply.status == 200, f"{url}: {reply.status}"
    return reply.read().decode()


def command_steps(folder: Path) -> Iterator[str]:
    event, page, blank, photo = (
        folder / name for name in ("cli.scorekeeper", "results.html", "blank.pdf", "blank.jpg")
    )
    _run("demo", event)
    leader = _run("standings", event, "--game", "golf")["standings"][0]
    _run("publish", event, "-o", page)
    assert all(text in page.read_text(encoding="utf-8") for text in (leader["average"], "data:font/ttf", ".podium"))
    yield "published the results page"

    serving = _command("serve", event, "--host", "127.0.0.1", "--port", "0")
    with subprocess.Popen(serving, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            url = json.loads(server.stdout.readline())["url"]
            assert leader["average"] in _fetch(f"{url}standings?game=golf") and _fetch(f"{url}static/1/play.js")
        finally:
            server.terminate()
    yield "served the standings to a phone"

    boxes = _run("report", event, "blank-golf", "--numbered", "-o", blank)["boxes"]
    picture = pypdfium2.PdfDocument(blank.read_bytes())[0].render(scale=3).to_pil()
    for (box,) in boxes[0][:8]:
        left, top, right, bottom = (3 * edge for edge in box)
        middle, gap = round((left + right) / 2), (bottom - top) / 4
        picture.paste("black", (middle - 2, round(top + gap), middle + 2, round(bottom - gap)))
    picture.rotate(3, expand=True, fillcolor="white").save(photo)
    read = _run("read-photo", event, photo)
    assert (read["game"], read["columns"][0]["scores"]) == ("golf", [*[1] * 8, None]), read
    yield "read a column of 1s from a picture of a sheet"
