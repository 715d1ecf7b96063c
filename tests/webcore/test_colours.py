"""axe cannot judge text over the page's gradient, so the tokens are checked here."""

import re
from itertools import product

import pytest

from webcore.assets import STATIC

INKS = ["text", "dim", "gold", "force", "dark", "ok", "hurt"]
GROUNDS = ["bg", "glow", "panel", "raised"]


def themes():
    source = (STATIC / "css/00-tokens.css").read_text(encoding="utf-8")
    dark, light = (dict(re.findall(r"--([\w-]+): #(\w+);", part)) for part in source.split("light), print"))
    return {"dark": dark, "light": dark | light}


def luminance(colour):
    digits = colour if len(colour) == 6 else "".join(digit * 2 for digit in colour)
    channels = [byte / 255 for byte in bytes.fromhex(digits)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first, second):
    darker, lighter = sorted([luminance(first), luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_text_and_field_edges_meet_wcag_aa(theme):
    tokens = themes()[theme]
    for ink, ground in [*product(INKS, GROUNDS), ("on-primary", "primary"), ("on-dark", "dark")]:
        assert contrast(tokens[ink], tokens[ground]) >= 4.5, (ink, ground)
    for ground in GROUNDS:
        assert contrast(tokens["edge"], tokens[ground]) >= 3, ground
