"""The scripts, styles and fonts. They are served from memory by name, so no request ever names a file."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from scorekeeper.views.geometry import SUIT_SHAPES
from scorekeeper.views.look import FELT_LIT, Face, css_variables, icon_svg

FOLDER = Path(__file__).parent
_FIRST_STYLES = "phone.css"  # the other files are served as part of it


class Asset(NamedTuple):
    content: bytes
    mimetype: str


@cache
def assets() -> dict[str, Asset]:
    scripts, styles = (sorted((FOLDER / "static").glob(kind)) for kind in ("*.js", "*.css"))
    styles.sort(key=lambda path: path.name != _FIRST_STYLES)
    fonts = "".join(face.css_rule(face.path.name) for face in Face)
    return (
        {path.name: Asset(path.read_bytes(), "text/javascript") for path in scripts}
        | {_FIRST_STYLES: Asset(b"".join(path.read_bytes() for path in styles), "text/css")}
        | {face.path.name: Asset(face.path.read_bytes(), "font/ttf") for face in Face}
        | {"look.css": Asset(f"{fonts}{css_variables()}".encode(), "text/css")}
        | {"icon.svg": Asset(icon_svg("spade", FELT_LIT).encode(), "image/svg+xml")}
    )


@cache
def version() -> str:
    """Part of every asset's address, so that a phone can keep them for good and still never runs an old script."""
    pages = [path.read_bytes() for path in sorted((FOLDER / "templates").glob("*.html"))]
    return sha256(b"".join([*pages, *(asset.content for asset in assets().values())])).hexdigest()[:10]


@cache
def icon(name: str) -> Markup:
    drawing = " ".join(icon_svg(name).split()).replace("> <", "><")
    return Markup(drawing[drawing.index("<svg") :].replace("<svg", f'<svg aria-hidden="true" data-icon="{name}"', 1))


@cache
def suit_icons() -> Markup:
    """The suits as the window and paper draw them, named like `suit-h`."""
    icons = []
    for suit, (circles, polygons) in SUIT_SHAPES.items():
        shapes = [f'<circle cx="{x}" cy="{y}" r="{radius}"/>' for x, y, radius in circles]
        points = (" ".join(f"{x},{y}" for x, y in corners) for corners in polygons)
        shapes += [f'<polygon points="{each}"/>' for each in points]
        icons.append(f'<svg aria-hidden="true" data-icon="suit-{suit}" viewBox="0 0 1 1">{"".join(shapes)}</svg>')
    return Markup("".join(icons))
