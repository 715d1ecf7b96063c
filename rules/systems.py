"""The game systems, and the words of them all."""

from pathlib import Path

from rules.core.phrases import Phrasebook

PHRASEBOOK = Phrasebook(*Path(__file__).parent.glob("*/data/phrases"))
