"""Filling the results page's template, and writing the file."""

import io
from base64 import b64encode
from functools import cache
from pathlib import Path

import uharfbuzz
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image

from scorekeeper.event.scoring.results import Results
from scorekeeper.paths import require_suffix, written_whole
from scorekeeper.progress import Progress, unwatched
from scorekeeper.views import look
from scorekeeper.views.event_days import occasion_text
from scorekeeper.views.geometry import PODIUM_STEPS, SUIT_SHAPES
from scorekeeper.views.guests.shared_names import for_sharing
from scorekeeper.views.keepsakes import winners
from scorekeeper.views.keepsakes.highlights import highlights
from scorekeeper.views.keepsakes.statements import guests_who_played, statement
from scorekeeper.views.standings import race
from scorekeeper.views.standings.trends import trends
from scorekeeper.words import shortened

_TRACK = race.Track(most_days=7, left=16, width=204, top=48, lane=30)  # what a phone has room for
_LOGO_PIXELS = (480, 200)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(shortened=shortened)
    templates.globals.update(suits=SUIT_SHAPES, heights=PODIUM_STEPS, track=_TRACK)
    return templates


def _font_rule(face: look.Face, letters: set[str]) -> str:
    """Only the letters that the page uses, as a whole font would be most of the file."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(set(map(ord, letters)))
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    font = uharfbuzz.subset(uharfbuzz.Face(uharfbuzz.Blob(face.path.read_bytes())), wanted).blob.data
    return face.css_rule(f"data:font/ttf;base64,{b64encode(font).decode()}")


def _small_logo(logo: bytes) -> str:
    """A photograph at the stored size would be most of a megabyte."""
    picture, small = Image.open(io.BytesIO(logo)), io.BytesIO()
    picture.thumbnail(_LOGO_PIXELS)
    picture.save(small, "PNG")
    return b64encode(small.getvalue()).decode()


def results_page(results: Results, logo: bytes | None = None, progress: Progress = unwatched) -> str:
    results = for_sharing(results)
    event, guests, statements = results.event, guests_who_played(results), []
    for done, guest in enumerate(guests):
        progress(done, len(guests))
        statements.append(statement(results, guest))
    contests = [
        (contest, trends(results, game, contest.group), not contest.group and race.race(results, game, _TRACK))
        for contest in winners.contests(results)
        if (game := contest.table.game.id)
    ]
    prizes = [(title, [each for each in given if each.winners]) for title, given in winners.awards_by_game(results)]
    body = _templates().get_template("body.html")
    text = body.render(
        event=event,
        occasion=occasion_text(event.details),
        status=winners.status_text(event),
        figures=winners.event_in_figures(results),
        logo=logo and _small_logo(logo),
        contests=contests,
        prizes=[(title, given) for title, given in prizes if given],
        highlights=highlights(results),
        statements=statements,
        anchors={guest.id: f"guest-{number}" for number, guest in enumerate(guests, 1)},
    )
    fonts = "".join(_font_rule(face, set(text) | set("<>&'\"")) for face in look.Face)
    return _templates().get_template("page.html").render(event=event, body=text, tokens=fonts + look.css_variables())


def publish(results: Results, logo: bytes | None, path: Path, progress: Progress = unwatched) -> None:
    require_suffix(path, ".html", ".htm")
    page = results_page(results, logo, progress)
    with written_whole(path) as scratch:
        scratch.write_text(page, encoding="utf-8")
