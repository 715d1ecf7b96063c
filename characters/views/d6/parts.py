"""The D6 sheet's parts, each served at `/characters/<id>/sheet/<name>/`."""

from characters.views.d6 import advance, banners, care, dialogs, options, status, traits, tray
from characters.views.reader import Part

# Drawn with the page, and again after every change at the table: keep them cheap.
LIVE_PANELS = (
    status.wound,
    status.stats,
    banners.banners,
    options.actions,
    traits.trait_panels,
    tray.latest,
)


def _dialog(name: str) -> str:
    return f"characters/d6/dialogs/{name}.html"


PARTS = {
    "page": Part("characters/d6/sheet.html", (*LIVE_PANELS, options.fields)),
    "live": Part("characters/d6/live.html", LIVE_PANELS),
    "untrained": Part("characters/d6/panels/untrained.html", [traits.untrained]),
    "opponents": Part("characters/d6/panels/opponents.html", [options.opponents], for_players=True),
    "advance": Part("characters/d6/advance/tab.html", [advance.tab]),
    "raise-attribute": Part("characters/d6/advance/attribute.html", [advance.attribute], for_players=True),
    "new-specialization": Part(
        "characters/d6/advance/specialization.html", [advance.new_specialization], for_players=True
    ),
    "trait": Part(_dialog("trait"), [dialogs.trait]),
    "hit": Part(_dialog("hit"), [care.falls, dialogs.hit], for_players=True),
    "health": Part(_dialog("health"), [status.wound, care.on_sheet]),
    "character-points": Part(_dialog("character_points")),
    "force-points": Part(_dialog("force_points")),
    "dark-side": Part(_dialog("dark_side"), [dialogs.dark_side]),
}
