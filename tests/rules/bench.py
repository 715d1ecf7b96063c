"""Runs commands with no database, on scripted dice."""

import uuid

import pytest

from rules.core.dice import ScriptedDice
from rules.core.play import Figure, Scene
from rules.core.refusal import Refusal
from rules.systems import PHRASEBOOK


class GameBench:
    game = None

    def __init__(self, **settings):
        self.table = self.game.table.model(settings=settings)
        self.figures = {}
        self.rolls = {}
        self.feed = []

    @property
    def ruleset(self):
        return self.game.ruleset(self.table)

    def seat(self, sheet, name, is_npc=False):
        """A figure whose `sheet` follows the commands."""
        figure = Figure(str(uuid.UUID(int=len(self.figures) + 1)), name, sheet, is_npc)
        self.figures[figure.id] = figure
        return figure

    def do(self, hero, command, /, *faces, by_gm=True, **body):
        """Runs a command, a table's if `hero` is None. It must roll exactly `faces`."""
        spec = self.game.commands["character" if hero else "table", command]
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
