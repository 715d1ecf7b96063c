"""The demo's party."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from characters.models import Character
from swd6.demo.stage import Stage


class Party(NamedTuple):
    smuggler: Character
    jedi: Character
    mechanic: Character
    scout: Character
    medic: Character


def gather_party(stage: Stage) -> Party:
    return Party(
        smuggler=stage.hero(
            stage.player,
            "smuggler",
            "Dax Orrin",
            concept=pgettext("demo hero", "Smuggler"),
            description=_("A patched flight jacket, an easy grin, and one eye always on the exit."),
            background=_(
                "Dax ran spice until he opened a crate and found refugees in it. He landed them "
                "somewhere safe, and has owed a Hutt the price of that cargo ever since."
            ),
            notes=_("Owes Gorzo the Hutt 12,000 credits. The harbour master knows more than she says."),
        ),
        jedi=stage.hero(
            stage.gm,
            "jedi-apprentice",
            "Ysane Tavrel",
            concept=pgettext("demo hero", "Jedi apprentice"),
            description=_("A grey travelling cloak, and a calm that takes visible effort."),
            background=_(
                "Her teacher vanished halfway through her training. She follows his trail from port to "
                "port, and each dead end leaves her a little angrier."
            ),
        ),
        mechanic=stage.hero(
            stage.gm,
            "wookiee-mechanic",
            "Rrowak",
            concept=pgettext("demo hero", "Mechanic"),
            description=_("Over two metres of singed fur, hung with tools."),
            background=_(
                "Rrowak spent six years in an Imperial shipyard, building one small flaw into every hull. "
                "He left in the only ship that he had built properly."
            ),
        ),
        scout=stage.hero(
            stage.gm,
            "ewok-scout",
            "Pikka",
            concept=pgettext("demo hero", "Scout"),
            description=_("Small and silent, with a scout trooper’s visor for a necklace."),
            background=_(
                "Pikka tracked a strange metal beast to its lair and climbed inside. It took off. "
                "She is still collecting stories to tell when she gets home."
            ),
        ),
        medic=stage.hero(
            stage.gm,
            "mon-calamari-medic",
            "Ulmar Keth",
            concept=pgettext("demo hero", "Medic"),
            description=_("Steady hands, a soft voice and a very worn medical bag."),
            background=_(
                "Once the surgeon of a luxury liner, Ulmar treated a wounded Rebel and would not give "
                "up her name. His own has been on a wanted list ever since."
            ),
        ),
    )
