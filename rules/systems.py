"""The game systems, and the words of them all."""

from pathlib import Path
from typing import Literal

from rules.core.phrases import Phrasebook
from rules.core.system import GameSystem
from rules.d6.system import D6
from rules.saga.system import SAGA

SystemKey = Literal["d6", "saga"]
SYSTEMS: dict[str, GameSystem] = {"d6": D6, "saga": SAGA}

PHRASEBOOK = Phrasebook(*Path(__file__).parent.glob("*/data/phrases"))
