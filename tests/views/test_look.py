from itertools import product
from xml.etree import ElementTree

import pytest

from scorekeeper.views import look


def luminance(colour):
    channels = [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def too_faint(inks, grounds, least=4.5):
    return [(ink, ground) for ink, ground in product(inks, grounds) if contrast(ink, ground) < least]


def test_the_measure_of_contrast_agrees_with_the_published_figures():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert too_faint(["#767676", "#777777"], ["#ffffff"]) == [("#777777", "#ffffff")]


@pytest.mark.parametrize("p", [look.LIGHT, look.DARK], ids=["light", "dark"])
def test_every_ink_can_be_read_on_every_ground(p):
    grounds = [p.window, p.base, p.band, p.selected, p.good_fill, p.bad_fill, p.warn_fill]
    assert too_faint([p.text, p.muted, p.accent, p.focus, p.good, p.bad, p.warn], grounds) == []
    assert too_faint([p.on_accent], [p.accent]) == []
    assert too_faint([p.edge], [p.base], least=3) == []


def test_words_can_be_read_on_felt_and_on_medals():
    felts = [look.FELT, look.FELT_DEEP, look.FELT_LIT]
    assert too_faint([look.ON_FELT, look.ON_FELT_MUTED, look.GOLD_ON_FELT], felts) == []
    assert too_faint([look.ON_FELT], [look.SUIT_RED]) == []
    assert too_faint([look.INK, look.FELT], [look.IVORY, *look.MEDALS.values()]) == []


def test_the_fonts_and_icons_are_installed():
    assert all(face.path.is_file() for face in look.Face)
    assert ElementTree.fromstring(look.icon_svg("trophy", look.GOLD)).get("stroke") == look.GOLD


def test_web_pages_get_both_palettes():
    light, dark = look.css_variables().split("@media")
    assert f"--bad-fill: {look.LIGHT.bad_fill};" in light and "--space-gap: 16px;" in light
    assert f"--bad-fill: {look.DARK.bad_fill};" in dark
