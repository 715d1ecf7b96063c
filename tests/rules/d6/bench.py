"""Runs D6 commands with no database, on scripted dice."""

import uuid

import pytest

from rules.core.dice import ScriptedDice
from rules.core.play import Figure, Scene
from rules.core.refusal import Refusal
from rules.d6.build import D6Build
from rules.d6.creation import create
from rules.d6.ruleset import ruleset_of
from rules.d6.system import D6
from rules.d6.table import D6Table
from rules.systems import PHRASEBOOK


def attributes(codes):
    """Six codes in the order DEX KNO MEC PER STR TEC."""
    names = ("dexterity", "knowledge", "mechanical", "perception", "strength", "technical")
    return dict(zip(names, codes.split(), strict=True))


SMUGGLER = {
    "species": "human",
    "attributes": attributes("3D+1 2D+1 3D+2 3D 3D 2D+2"),
    "skills": {"blaster": "5D+1", "dodge": "4D+1", "space-transports": "5D+2", "astrogation": "4D+2"},
    "specializations": [{"skill": "space-transports", "name": "YT-1300"}],
}
JEDI = {
    "species": "human",
    "attributes": attributes("3D 3D 2D 3D 2D 2D"),
    "skills": {"lightsaber": "5D", "dodge": "4D", "willpower": "4D", "search": "4D"},
    "force_sensitive": True,
    "force_skills": {"control": "1D", "sense": "1D", "alter": "1D"},
    "powers": ["control-pain", "life-detection", "telekinesis"],
}


class Bench:
    def __init__(self, **settings):
        self.table = D6Table(settings=settings)
        self.figures = {}
        self.rolls = {}
        self.feed = []

    @property
    def ruleset(self):
        return ruleset_of(self.table)

    def hero(self, build=SMUGGLER, name="Kael", is_npc=False, **changes):
        """A figure whose `sheet` follows the commands. `changes` are fields of the sheet."""
        sheet = create(D6Build(**build), self.ruleset).but(**changes)
        figure = Figure(str(uuid.UUID(int=len(self.figures) + 1)), name, sheet, is_npc)
        self.figures[figure.id] = figure
        return figure

    def do(self, hero, command, /, *faces, by_gm=True, **body):
        """Runs a command, a table's if `hero` is None. It must roll exactly `faces`."""
        spec = D6.commands["character" if hero else "table", command]
        figures = {key: Figure(key, one.name, one.sheet, one.is_npc) for key, one in self.figures.items()}
        dice = ScriptedDice(*faces)
        scene = Scene(self.table, self.ruleset, dice, by_gm, "GM", uuid.uuid4(), figures, dict(self.rolls))
        result = spec.rule(scene, *([figures[hero.id]] if hero else []), spec.body(**body))
        assert not dice.left, f"Dice not rolled: {list(dice.left)}"
        self.table, self.rolls = scene.table, scene.rolls
        for key, figure in figures.items():
            self.figures[key].sheet = figure.sheet
        for line in scene.lines:
            PHRASEBOOK.word([line.text, *line.details], "fr")
            self.feed.append(" · ".join(PHRASEBOOK.word(part, "en") for part in (line.text, *line.details)))
        return result

    def refused(self, hero, command, /, *faces, **body):
        """The codes of a command's refusal."""
        with pytest.raises(Refusal) as caught:
            self.do(hero, command, *faces, **body)
        for language in ("en", "fr"):
            PHRASEBOOK.word([violation.message for violation in caught.value.violations], language)
        return caught.value.codes
