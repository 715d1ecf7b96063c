"""The Saga Edition sheet's parts, each served at `/characters/<id>/sheet/<name>/`."""

from characters.views.reader import Part
from characters.views.saga import advance, banners, checks, options, perks, status, tray

# Drawn with the page, and again after every change at the table: keep them cheap.
LIVE_PANELS = (
    status.head,
    status.stats,
    banners.banners,
    options.circumstances,
    checks.check_panels,
    tray.latest,
)


def _dialog(name: str) -> str:
    return f"characters/saga/dialogs/{name}.html"


PARTS = {
    "page": Part("characters/saga/sheet.html", (*LIVE_PANELS, options.fields)),
    "live": Part("characters/saga/live.html", LIVE_PANELS),
    "untrained": Part("characters/saga/panels/untrained.html", [checks.untrained]),
    "perks": Part("characters/saga/panels/perks.html", [perks.perks]),
    "advance": Part("characters/saga/advance/tab.html", [advance.tab, perks.perks]),
    "level-up": Part("characters/saga/advance/guide.html", [advance.guide], for_players=True),
    "check": Part(_dialog("check"), [checks.dialog]),
    "number": Part(_dialog("number"), [status.number]),
}
