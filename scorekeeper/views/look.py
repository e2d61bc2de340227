"""The look of a good card table, shared by the window, the big screen, phones, paper and the results page."""

from enum import Enum, IntEnum
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import fontpkg_dm_serif_display
import fontpkg_fira_sans

if TYPE_CHECKING:
    from zipfile import ZipFile

# These are the same in light and dark.
FELT = "#14402d"
FELT_DEEP = "#0d2e21"  # the rim of the table
FELT_LIT = "#1f6548"  # its middle, under the lamp
ON_FELT = "#ffffff"
ON_FELT_MUTED = "#c5dccf"
GOLD_ON_FELT = "#f7d676"  # a winner's name
IVORY = "#f7f3e8"
INK = "#1b2620"  # on ivory and on medals
GOLD = "#d9aa35"
SILVER = "#d9dcdc"
BRONZE = "#e2bd98"
SUIT_RED = "#b3261e"
MEDALS = {1: GOLD, 2: SILVER, 3: BRONZE}
TABLE_COLOURS = {
    "felt": FELT,
    "felt_deep": FELT_DEEP,
    "felt_lit": FELT_LIT,
    "on_felt": ON_FELT,
    "on_felt_muted": ON_FELT_MUTED,
    "gold_on_felt": GOLD_ON_FELT,
    "ivory": IVORY,
    "ink": INK,
    "gold": GOLD,
    "silver": SILVER,
    "bronze": BRONZE,
    "suit_red": SUIT_RED,
}


class Palette(NamedTuple):
    """Paper uses the light one."""

    window: str  # behind everything
    base: str  # cards, tables and fields
    band: str  # a total's row, a plain chip
    selected: str
    text: str
    muted: str
    faint: str  # only for what is switched off
    line: str  # between rows, and round cards
    edge: str  # round controls
    accent: str
    on_accent: str
    focus: str
    good: str
    good_fill: str
    bad: str
    bad_fill: str
    warn: str
    warn_fill: str


LIGHT = Palette(
    window=IVORY,
    base="#ffffff",
    band="#f1ecdc",
    selected="#e3f0e7",
    text=INK,
    muted="#525e57",
    faint="#868e88",
    line="#e4decb",
    edge="#968f78",
    accent="#1b6a48",
    on_accent="#ffffff",
    focus="#155fbd",
    good="#1b6a48",
    good_fill="#dff0e6",
    bad="#ab2019",
    bad_fill="#fce5e1",
    warn="#6e4e00",
    warn_fill="#fbefc9",
)
DARK = Palette(
    window="#161d19",
    base="#212a25",
    band="#2b362f",
    selected="#274536",
    text="#f1eee3",
    muted="#b4bfb6",
    faint="#7c8880",
    line="#36423b",
    edge="#6f7d74",
    accent="#74cf9f",
    on_accent="#0c2418",
    focus="#8bc0ff",
    good="#84dcac",
    good_fill="#1f4130",
    bad="#ffaaa3",
    bad_fill="#4d2826",
    warn="#f3d283",
    warn_fill="#433818",
)


class Space(IntEnum):
    """Pixels."""

    TIGHT = 4
    NEAR = 8
    GAP = 16  # between cards, and inside them
    PAGE = 24  # round a page


CARD_RADIUS = 12
CONTROL_RADIUS = 8


class Size(IntEnum):
    """Type, in pixels at the usual text size. Nothing a person must read is smaller than `SMALL`."""

    SMALL = 13
    NOTE = 14
    BODY = 15
    LARGE = 17
    FIGURE = 19
    HEADING = 21
    TITLE = 30
    HERO = 44


SANS, SERIF = "Fira Sans", "DM Serif Display"


class Face(Enum):
    """The font files. The serif has only Latin letters, so a name set in it needs the sans to fall back on."""

    REGULAR = fontpkg_fira_sans.ROOT / "files/FiraSans-Regular.ttf"
    BOLD = fontpkg_fira_sans.ROOT / "files/FiraSans-SemiBold.ttf"
    DISPLAY = fontpkg_dm_serif_display.ROOT / "files/DMSerifDisplay-Regular.ttf"

    @property
    def path(self) -> Path:
        return Path(self.value)

    def css_rule(self, url: str) -> str:
        family, weight = SERIF if self is Face.DISPLAY else SANS, 600 if self is Face.BOLD else 400
        described = f'font-family: "{family}"; font-weight: {weight}; font-display: swap'
        return f"@font-face {{ {described}; src: url({url}); }}\n"


def icon_svg(name: str, ink: str = "currentColor") -> str:
    """A Lucide line icon, 24 units square. The names are at lucide.dev."""
    return _icons().read(f"{name}.svg").decode().replace("currentColor", ink)


@cache
def _icons() -> "ZipFile":
    """Lucide's own reader is private, and opens the archive again for each icon."""
    from zipfile import ZipFile

    package = find_spec("lucide")
    assert package and package.origin
    return ZipFile(Path(package.origin).with_name("lucide.zip"))


def css_variables() -> str:
    """The tokens for a web page, such as `var(--bad-fill)`. The palette follows the reader's light or dark."""
    fixed = {
        **TABLE_COLOURS,
        "card_radius": f"{CARD_RADIUS}px",
        "control_radius": f"{CONTROL_RADIUS}px",
        **{f"space_{space.name.lower()}": f"{space}px" for space in Space},
        **{f"size_{size.name.lower()}": f"{size / 16}rem" for size in Size},
    }
    light, dark = _root_rule(fixed | LIGHT._asdict()), _root_rule(DARK._asdict())
    return f"{light}\n@media screen and (prefers-color-scheme: dark) {{ {dark} }}\n"


def _root_rule(values: dict[str, str]) -> str:
    return ":root { " + " ".join(f"--{name.replace('_', '-')}: {value};" for name, value in values.items()) + " }"
