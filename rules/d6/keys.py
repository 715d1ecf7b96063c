"""The fixed keys that entries are written with."""

from typing import Literal

AttributeKey = Literal["dexterity", "knowledge", "mechanical", "perception", "strength", "technical"]
Level = Literal["very-easy", "easy", "moderate", "difficult", "very-difficult", "heroic"]
